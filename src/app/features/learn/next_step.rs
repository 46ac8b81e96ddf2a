//! Suggests, once, where to go from Beginner.

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, GameState, Localization, OpenScreen, Screen},
        game::{MoveMade, NewGame, Scoreboard, ShownGame},
        persistence::{GameHistory, Learned, LearningProgress},
        widgets::{Arrangement, Priority, StatusBar, StatusButton, StatusLine, Tone},
    },
    record::{history::GameSummary, learning::Entry},
    rules::{Level, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on::<CloseSuggestion>);
    app.add_observer(close_on::<MoveMade>);
    app.add_systems(OnEnter(GameState::Restarting), suggest_when_due);
    app.add_systems(
        Update,
        show_suggestion.run_if(resource_exists::<Suggestion>).in_set(AppSystems::AmendStatus),
    );
}

const WINS: usize = 3;

#[derive(Resource)]
struct Suggestion;

#[derive(Event, Clone)]
struct CloseSuggestion;

/// It waits for the next board, so as not to hide a win's time.
fn suggest_when_due(
    (shown, scoreboard): (ShownGame, Res<Scoreboard>),
    history: Res<GameHistory>,
    progress: Res<LearningProgress>,
    mut commands: Commands,
) {
    commands.remove_resource::<Suggestion>();
    let is_new_beginner = shown.is_own()
        && scoreboard.status == Status::Ready
        && scoreboard.mode.board == Level::Beginner.board();
    if !is_new_beginner || !progress.is_loaded() || progress.has(Entry::NextStepSuggested) {
        return;
    }
    let wins = || history.games().iter().filter(|game| game.won && history.counts(game));
    let level = |game: &GameSummary| game.mode.board.level();
    let has_moved_on =
        wins().any(|game| matches!(level(game), Some(Level::Intermediate | Level::Expert)));
    if !has_moved_on && wins().filter(|game| level(game) == Some(Level::Beginner)).count() >= WINS {
        commands.insert_resource(Suggestion);
        commands.trigger(Learned(Entry::NextStepSuggested));
    }
}

fn close_on<E: Event>(_: On<E>, mut commands: Commands) {
    commands.remove_resource::<Suggestion>();
}

fn show_suggestion(words: Res<Localization>, mut bar: ResMut<StatusBar>) {
    let status = StatusLine {
        detail: words.get("next-step-note"),
        ..StatusLine::new(Arrangement::Message, words.get("next-step"), Tone::Plain)
    }
    .with(StatusButton::new("learn", OpenScreen(Screen::Learn)))
    .with(StatusButton::new("level-intermediate", NewGame(Level::Intermediate.board())));
    bar.offer(Priority::Lesson, status.closed_by(CloseSuggestion));
}
