//! What the status bar says of the game itself, of dealing, of a backup and of notices.

use bevy::prelude::*;

use super::result::describe_result;
use crate::{
    app::{
        core::{AppSystems, GameState, Localization, Notices, Screen},
        game::{AcceptDeal, BringBack, CancelDealing, Dealing, MoveMade, Scoreboard},
        persistence::{Backup, Direction, GameHistory},
        widgets::{Arrangement, Icon, Priority, StatusBar, StatusButton, StatusLine, Tone},
    },
    rules::{self, Guesses},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dismiss_notice_on::<MoveMade>);
    app.add_observer(dismiss_notice_on::<CloseNotice>);
    app.add_systems(
        Update,
        (
            (describe_game, describe_dealing, show_notice).chain().in_set(AppSystems::WriteStatus),
            show_backup.after(AppSystems::AmendStatus).before(AppSystems::UpdateUi),
        ),
    );
}

#[derive(Event, Clone)]
struct CloseNotice;

fn dismiss_notice_on<E: Event>(_: On<E>, mut notices: ResMut<Notices>) {
    notices.dismiss();
}

fn describe_game(
    scoreboard: Res<Scoreboard>,
    state: Res<State<GameState>>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    use rules::Status::{Lost, Ready, Won};
    let has_begun = scoreboard.stopwatch.has_begun();
    let (key, tone) = match scoreboard.status {
        Won | Lost(_) => return bar.begin(describe_result(&scoreboard, &history, &words)),
        _ if *state == GameState::Paused => ("status-paused", Tone::Quiet),
        Ready if scoreboard.has_mines && scoreboard.mode.guesses == Guesses::Luck => {
            ("status-ready-laid", Tone::Plain)
        }
        Ready if scoreboard.mode.no_guess.is_some() => ("status-ready-no-guess", Tone::Quiet),
        Ready => ("status-ready", Tone::Quiet),
        _ if scoreboard.next_flag_decides => ("status-last-flag", Tone::Warning),
        _ if !has_begun => ("status-given", Tone::Quiet),
        _ => return bar.begin(default()),
    };
    let mut status = StatusLine::new(Arrangement::Play, words.get(key), tone);
    if scoreboard.can_bring_back && !has_begun {
        let button = StatusButton::new("bring-back-short", BringBack);
        status.buttons.push(StatusButton { icon: Some(Icon::Back), ..button });
    }
    bar.begin(status);
}

fn describe_dealing(
    dealing: Res<Dealing>,
    scoreboard: Res<Scoreboard>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let status = match &*dealing {
        Dealing::Idle => return,
        Dealing::Busy { job, .. } => StatusLine {
            detail: format!("{}%", job.percent_done()),
            spoken: Some(words.get("status-dealing")),
            buttons: vec![StatusButton::new("cancel", CancelDealing)],
            on_escape: Some(CancelDealing.into()),
            ..StatusLine::new(Arrangement::Message, words.get("status-dealing"), Tone::Plain)
        },
        Dealing::Unmet { offer, .. } => {
            let mut status =
                StatusLine::new(Arrangement::Message, words.get("status-unmet"), Tone::Bad);
            if let Some(offer) = offer {
                let mut button = StatusButton::new("offer-any-logic", AcceptDeal::Offer);
                if offer.board != scoreboard.mode.board {
                    let count = offer.board.mines().into();
                    button.label = words.with("offer-mines", [("count", count)]).into();
                }
                status.buttons.push(button);
            }
            status.with(StatusButton::new("allow-guessing", AcceptDeal::WithGuesses))
        }
    };
    bar.offer(Priority::Task, status);
}

fn show_notice(
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
    mut bar: ResMut<StatusBar>,
) {
    // Under a page nobody sees it, so it must not count as shown.
    if screen.is_page() {
        return;
    }
    let Some(notice) = notices.show() else { return };
    let arrangement =
        if notice.buttons.is_empty() { Arrangement::Prose } else { Arrangement::Message };
    let tone = if notice.is_warning { Tone::Bad } else { Tone::Plain };
    let buttons =
        notice.buttons.iter().map(|(key, handler)| StatusButton::new(key, handler.clone()));
    let status = StatusLine {
        spoken: notice.spoken.clone(),
        buttons: buttons.collect(),
        ..StatusLine::new(arrangement, notice.text.clone(), tone)
    };
    bar.offer(Priority::Notice, status.closed_by(CloseNotice));
}

/// An import or export shows below the game's own line. A screen reader hears each quarter.
fn show_backup(backup: Res<Backup>, words: Res<Localization>, mut bar: ResMut<StatusBar>) {
    let Some((direction, percent)) = backup.0 else { return };
    let key = if direction == Direction::Import { "status-importing" } else { "status-exporting" };
    let line = |percent: usize| words.with(key, [("percent", percent.into())]);
    let spoken = format!("{}\n{}", bar.game.headline, line(percent / 25 * 25));
    (bar.game.detail, bar.game.spoken) = (line(percent), Some(spoken.trim().into()));
}
