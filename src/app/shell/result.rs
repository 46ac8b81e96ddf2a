//! What the status bar says of a game that is over, and the keys that go on from there.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        core::{AppSystems, Clock, GameState, Localization, Pacing, seconds},
        game::{PlayDaily, RepeatBoard, Restart, Scoreboard, Undo},
        input::{AddBinding, Binding, Scope},
        persistence::GameHistory,
        widgets::{Arrangement, Icon, StatusBar, StatusButton, StatusLine, Tone},
    },
    record::{Daily, history::GameSummary},
    rules::{self, Guesses, Loss},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GuardedUntil>();
    app.add_observer(press_main_button);
    app.add_systems(OnEnter(GameState::Won), guard_keys);
    app.add_systems(OnEnter(GameState::Lost), guard_keys);
    app.add_systems(Update, wake_after_guard.in_set(AppSystems::UpdateUi));
    app.add_binding(
        Binding::command("key-go-on", Scope::Result)
            .on(Key::Space, PressMainButton)
            .on(Key::Enter, PressMainButton),
    );
}

/// A key this soon after the end was still meant for a cell, and a tap for the switch below them.
const GUARD_TIME: Duration = Duration::from_millis(500);

#[derive(Resource, Default)]
pub(super) struct GuardedUntil(Duration);

impl GuardedUntil {
    pub fn is_up(&self, clock: &Clock) -> bool {
        clock.now() < self.0
    }
}

#[derive(Event, Clone)]
struct PressMainButton;

fn guard_keys(clock: Res<Clock>, mut guard: ResMut<GuardedUntil>) {
    guard.0 = clock.now() + GUARD_TIME;
}

/// Without a frame then, a key that came an hour later could not be told from one that had waited.
fn wake_after_guard(clock: Res<Clock>, guard: Res<GuardedUntil>, mut pacing: ResMut<Pacing>) {
    if guard.is_up(&clock) {
        pacing.draw_at(guard.0);
    }
}

fn press_main_button(
    _: On<PressMainButton>,
    clock: Res<Clock>,
    guard: Res<GuardedUntil>,
    bar: Res<StatusBar>,
    mut commands: Commands,
) {
    if let Some(handler) = &bar.shown().on_enter
        && clock.heard_until() >= guard.0
    {
        handler.run(&mut commands);
    }
}

pub(super) fn describe_result(
    scoreboard: &Scoreboard,
    history: &GameHistory,
    words: &Localization,
) -> StatusLine {
    // The history knows of help in other copies of the deal, too.
    let result = scoreboard.result.and_then(|result| history.get(result.id));
    let status = match (scoreboard.status, result) {
        (rules::Status::Lost(loss), _) => {
            let undo = StatusButton::new("undo", Undo);
            StatusLine {
                detail: result
                    .map(|result| progress(scoreboard, result, words))
                    .unwrap_or_default(),
                ..StatusLine::new(
                    Arrangement::Result,
                    cause(loss, scoreboard.mode.guesses, words),
                    Tone::Bad,
                )
            }
            .with(StatusButton {
                icon: Some(Icon::Undo),
                is_icon_only: true,
                is_spare: true,
                ..undo
            })
        }
        (_, Some(win)) => {
            let headline = words.with("status-won", [("seconds", seconds(win.stats.ms).into())]);
            let (detail, tone) = standing(win, history, words);
            StatusLine {
                detail,
                // Its words may still change, and a screen reader should hear them once.
                spoken: (!history.is_checked()).then(String::new),
                ..StatusLine::new(Arrangement::Result, headline, tone)
            }
        }
        // The position was given that way, so nobody has won it here.
        (_, None) => StatusLine::new(Arrangement::Result, words.get("status-cleared"), Tone::Plain)
            .with(StatusButton::new("play-board", RepeatBoard)),
    };
    match (Daily::of(scoreboard.origin, scoreboard.mode), scoreboard.status) {
        // The face still starts an ordinary game.
        (Some(daily), rules::Status::Lost(_)) => status.with_main("daily-retry", PlayDaily(daily)),
        _ => status.with_main("new-game", Restart),
    }
}

fn cause(loss: Loss, guesses: Guesses, words: &Localization) -> String {
    match loss {
        Loss::OpenedMine(_) | Loss::ChordedMine(_) if guesses == Guesses::Strict => {
            words.get("status-unproved")
        }
        Loss::OpenedMine(_) => words.get("status-opened-mine"),
        Loss::ChordedMine(_) => words.get("status-chorded-mine"),
        Loss::WrongFlags(count) => words.with("status-wrong-flags", [("count", count.into())]),
    }
}

fn progress(scoreboard: &Scoreboard, loss: &GameSummary, words: &Localization) -> String {
    let percent = 100 * scoreboard.opened / scoreboard.mode.board.safe_cells();
    words.with(
        "status-progress",
        [("percent", percent.into()), ("seconds", seconds(loss.stats.ms).into())],
    )
}

/// How a win stands to the player's record.
fn standing(win: &GameSummary, history: &GameHistory, words: &Localization) -> (String, Tone) {
    let with_time = |key, ms| words.with(key, [("seconds", seconds(ms).into())]);
    if !history.counts(win) {
        return (words.get("status-won-practice"), Tone::Good);
    } else if win.assisted {
        return (words.get("status-won-assisted"), Tone::Good);
    }
    match history.best_ms_apart_from(win.mode, win.id) {
        Some(best) if best <= win.stats.ms => (with_time("status-best-is", best), Tone::Good),
        // Another window may have set a better one.
        _ if !history.is_checked() => (String::new(), Tone::Good),
        Some(best) => (with_time("status-new-best", best), Tone::Triumph),
        None => (words.get("status-first-best"), Tone::Triumph),
    }
}
