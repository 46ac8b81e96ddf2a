//! Makes the player's moves, and takes them back.

use bevy::prelude::*;

use super::{
    BoardChanged, CancelDealing, Dealing, MoveMade, MoveTried, ResumeGame, Session, ShownGame,
    scoreboard::publish, shown::is_playing,
};
use crate::{
    app::{
        core::{Clock, Entropy, GameState, Preferences},
        persistence::{GameHistory, SaveQueue},
    },
    record::GameEvent,
    rules::{Cell, Game, Gesture, GestureOptions, Move, Status},
    storage::autosave::SaveRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LockedCells>();
    app.add_observer(take_gesture);
    app.add_observer(undo.run_if(is_playing));
    app.add_observer(redo.run_if(is_playing));
    app.add_observer(note_help.run_if(is_playing));
    app.add_observer(trace);
}

/// A click, a tap or a key on a cell.
#[derive(Event, Clone, Copy)]
pub struct MakeGesture {
    pub gesture: Gesture,
    pub cell: Cell,
    pub options: GestureOptions,
}

/// Cells that take no gesture, since what is drawn on them is not true.
#[derive(Resource, Default)]
pub struct LockedCells(pub Vec<Cell>);

/// A gesture has met one of the [`LockedCells`].
#[derive(Event)]
pub struct GestureRefused;

#[derive(Event, Clone)]
pub struct Undo;

#[derive(Event, Clone)]
pub struct Redo;

/// The player has been shown a hint, the odds or the mines.
#[derive(Event)]
pub struct HelpGiven;

/// What the mouse did besides its moves, for the replay and the count of clicks.
#[derive(Event)]
pub struct RecordMouse(pub GameEvent);

impl MakeGesture {
    /// Its move, or the flags that a click on a number stands for.
    fn moves(self, game: &Game, preferences: &Preferences) -> Vec<Move> {
        let action = self.gesture.to_move(self.cell, game, self.options);
        let flags = match action {
            Move::Open(cell) | Move::Chord(cell) if preferences.click_flags => {
                game.forced_flags(cell)
            }
            _ => Vec::new(),
        };
        if flags.is_empty() { vec![action] } else { flags }
    }
}

fn take_gesture(
    gesture: On<MakeGesture>,
    shown: ShownGame,
    state: Res<State<GameState>>,
    locked: Res<LockedCells>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if shown.is_replay() || *state == GameState::Paused {
        return;
    }
    if locked.0.contains(&gesture.cell) {
        commands.trigger(GestureRefused);
    } else if shown.is_exercise() {
        for action in gesture.moves(shown.game(), &preferences) {
            commands.trigger(MoveTried(action, *gesture));
        }
    } else {
        commands.run_system_cached_with(play_gesture, *gesture);
    }
}

pub(super) fn play_gesture(
    In(made): In<MakeGesture>,
    session: Res<Session>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    mut dealing: ResMut<Dealing>,
    mut commands: Commands,
) {
    let action = made.gesture.to_move(made.cell, session.game(), made.options);
    if dealing.is_busy() {
        dealing.hold(made, clock.heard_until());
    } else if session.game().awaits_dealing(action) {
        *dealing = Dealing::start(session.record().options, made.cell, clock.now());
    } else {
        *dealing = Dealing::Idle;
        for action in made.moves(session.game(), &preferences) {
            commands.run_system_cached_with(make_move, action);
        }
    }
}

pub(super) fn make_move(
    In(action): In<Move>,
    mut session: ResMut<Session>,
    clock: Res<Clock>,
    mut history: ResMut<GameHistory>,
    mut saves: ResMut<SaveQueue>,
    mut commands: Commands,
) {
    if !session.takes_moves() {
        return;
    }
    play_and_announce(&mut session, action, &clock, &mut commands);
    if session.game().status().is_over() {
        let ended = history.date_ending(session.record().deal, clock.wall_ms());
        if let Some(result) = session.end(ended) {
            history.add_finished(result);
            saves.push(SaveRequest::Finished(session.record().clone()));
        }
    }
}

pub(super) fn play_and_announce(
    session: &mut Session,
    action: Move,
    clock: &Clock,
    commands: &mut Commands,
) {
    let before = session.record().layout.clone();
    let changes = session.play(action, clock);
    let status = session.game().status();
    let has_moved_mines = before.is_some() && before != session.record().layout;
    let is_spared = has_moved_mines && !matches!(status, Status::Lost(_));
    let changed = BoardChanged { action, changes, status, is_skipped: false };
    let opened = changed.opened();
    commands.trigger(changed);
    publish(commands);
    commands.trigger(MoveMade { action, opened, is_spared });
}

fn undo(
    _: On<Undo>,
    mut session: ResMut<Session>,
    clock: Res<Clock>,
    mut entropy: ResMut<Entropy>,
    mut saves: ResMut<SaveQueue>,
    mut commands: Commands,
) {
    commands.trigger(CancelDealing);
    // A loss in this very frame has to be stored before the game goes on under another id.
    saves.extend(session.take_changes(clock.now(), false));
    let id = session.record().id;
    if let Some(jump) = session.undo(entropy.draw()) {
        commands.trigger(jump);
    }
    if session.record().id != id {
        saves.push(SaveRequest::Forget(id));
    }
    commands.trigger(ResumeGame);
}

fn redo(_: On<Redo>, session: Res<Session>, mut commands: Commands) {
    commands.trigger(CancelDealing);
    commands.trigger(ResumeGame);
    if let Some(action) = session.next_redo() {
        commands.run_system_cached_with(make_move, action);
    }
}

fn note_help(_: On<HelpGiven>, mut session: ResMut<Session>) {
    session.note_help();
}

fn trace(trace: On<RecordMouse>, clock: Res<Clock>, mut session: ResMut<Session>) {
    session.trace(trace.0, clock.now());
}
