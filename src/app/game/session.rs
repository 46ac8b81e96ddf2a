//! One game with its record and its clock, and what of it is still to be stored.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Jumped, Scoreboard, stopwatch::Stopwatch};
use crate::{
    app::{
        core::{AppSystems, Clock},
        persistence::SaveQueue,
    },
    record::{GameEvent, MOST_EVENTS, Origin, Record, Timed, history::GameSummary},
    rules::{Cell, Change, Game, Layout, Move, Status},
    settings::Settings,
    solver::Fact,
    storage::autosave::SaveRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, queue_changes.in_set(AppSystems::QueueSaves));
}

/// The pointer is recorded about as often as a screen shows it.
const POINTER_MS: u32 = 15;
/// A running clock is stored this often.
const CLOCK_MS: u32 = 900;

/// As a resource, it is the player's game, even while a replay is on the board. It holds the mines,
/// so what is drawn or spoken reads the cells and the [`Scoreboard`] instead.
#[derive(Resource)]
pub struct Session {
    pub(super) game: Game,
    pub(super) stopwatch: Stopwatch,
    record: Record,
    /// The indices of the events that undo can take back.
    undoable: Vec<usize>,
    /// The moves that undo has taken back, the latest last.
    undone: Vec<Move>,
    result: Option<GameSummary>,
    unsaved: Unsaved,
    saved_events: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    Events,
    Whole,
}

impl Session {
    /// At the record's end.
    pub(super) fn new(record: Record) -> Self {
        let mut session = Self::at_start(record);
        for (index, action) in session.record.moves().collect::<Vec<_>>() {
            let before = session.game.status();
            let changed = session.game.play(action);
            session.note_undoable(index, changed, before);
        }
        session.stopwatch = Stopwatch::stopped_at(session.record.clock_ms);
        session
    }

    /// A game that has ended and is stored already. It keeps its id, by which the history knows it.
    pub(super) fn ended(record: Record) -> Self {
        let (result, saved_events) = (GameSummary::of(&record), record.events.len());
        Self { result, saved_events, unsaved: Unsaved::Nothing, ..Self::new(record) }
    }

    pub(super) fn at_start(record: Record) -> Self {
        Self {
            game: record.start(),
            stopwatch: default(),
            record,
            undoable: Vec::new(),
            undone: Vec::new(),
            result: None,
            unsaved: Unsaved::Whole,
            saved_events: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn takes_moves(&self) -> bool {
        !self.game.status().is_over() && self.record.events.len() < MOST_EVENTS
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.game.status() == Status::Playing && self.record.has_own_work()
    }

    /// The settings change the rules of a game that has not started.
    fn has_started(&self) -> bool {
        self.game.status().is_over() || self.is_under_way()
    }

    /// Records the move and makes it.
    pub(super) fn play(&mut self, action: Move, clock: &Clock) -> Vec<Change> {
        self.record.clock_ms = self.stopwatch.ms(clock.now());
        self.record.events.push(Timed { ms: self.record.clock_ms, event: GameEvent::Move(action) });
        self.mark(Unsaved::Events);

        let before = self.game.status();
        let redealt = self.record.redeal(&mut self.game, action);
        if redealt.is_some() {
            self.mark(Unsaved::Whole);
        }
        let mut changes = Vec::from_iter(redealt.map(Change::MinesLaid));
        changes.extend(self.game.play_in_steps(action));
        if let Some(Change::MinesLaid(layout)) = changes.first() {
            self.lay(layout.clone(), clock);
        }
        self.note_undoable(self.record.events.len() - 1, !changes.is_empty(), before);
        if self.next_redo() == Some(action) {
            self.undone.pop();
        } else if !changes.is_empty() {
            self.undone.clear();
        }
        changes
    }

    /// Dates the ending of a game that is over, and returns its result.
    pub(super) fn end(&mut self, ended_ms: i64) -> Option<GameSummary> {
        self.record.ended = Some(ended_ms);
        self.mark(Unsaved::Whole);
        self.result = GameSummary::of(&self.record);
        self.result
    }

    pub(super) fn lay(&mut self, layout: Arc<Layout>, clock: &Clock) {
        if self.record.layout.is_none() {
            self.game.lay(layout.clone());
            (self.record.layout, self.record.started) = (Some(layout), clock.wall_seconds());
            self.mark(Unsaved::Whole);
        }
    }

    /// Records what the mouse did between moves. That alone is not worth a write, so it is stored
    /// along with the next move or the running clock.
    pub(super) fn trace(&mut self, event: GameEvent, now: Duration) {
        let (ms, events) = (self.stopwatch.ms(now), &mut self.record.events);
        if !self.stopwatch.is_running() || events.len() > MOST_EVENTS / 4 {
            return;
        }
        match (&mut events[self.saved_events..], event) {
            ([.., last @ Timed { event: GameEvent::Pointer(_), .. }], GameEvent::Pointer(_))
                if ms < last.ms + POINTER_MS =>
            {
                last.event = event;
            }
            ([.., Timed { event: last, .. }], GameEvent::Pointer(None)) if *last == event => {}
            _ => events.push(Timed { ms, event }),
        }
    }

    /// Takes back the last move. Out of a loss, the game goes on under `new_id`.
    pub(super) fn undo(&mut self, new_id: u64) -> Option<Jumped> {
        if !self.can_undo() {
            return None;
        }
        let index = self.undoable.pop()?;
        if let GameEvent::Move(action) = self.record.events[index].event {
            self.undone.push(action);
        }
        // The loss stays in the history, so what follows is another copy of the deal.
        if self.result.take().is_some() {
            (self.record.id, self.record.ended) = (new_id, None);
            self.mark(Unsaved::Whole);
        }
        self.record.take_back(index, &self.game);
        self.saved_events = self.saved_events.min(index);
        self.record.assisted = true;
        let has_covered_numbers = !self.record.covered_again.is_empty();
        self.mark(if has_covered_numbers { Unsaved::Whole } else { Unsaved::Events });
        Some(self.jump_to(index))
    }

    /// Puts the game where it was after this many events.
    pub(super) fn jump_to(&mut self, events: usize) -> Jumped {
        let game = self.record.game_after(events);
        let jump = Jumped::between(&self.game, &game, self.record.layout.clone());
        self.game = game;
        jump
    }

    pub(super) fn pencil_mut(&mut self) -> &mut BTreeMap<Cell, Fact> {
        self.mark(Unsaved::Whole);
        &mut self.record.pencil
    }

    fn can_undo(&self) -> bool {
        !self.undoable.is_empty() && self.game.status() != Status::Won
    }

    pub(super) fn next_redo(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    pub(super) fn note_help(&mut self) {
        if !self.record.assisted && !self.game.status().is_over() {
            self.record.assisted = true;
            self.mark(Unsaved::Events);
        }
    }

    /// Returns whether that changed the game.
    pub(super) fn choose_rules(&mut self, settings: Settings) -> bool {
        let old = self.record.options;
        let new = match self.record.layout {
            None => settings.options(old.board, old.seed),
            Some(_) => settings.options_for(&self.record),
        };
        if self.has_started() || new == old {
            return false;
        }
        self.record.options = new;
        self.game = self.record.game();
        self.mark(Unsaved::Whole);
        true
    }

    /// What has changed since the last call. `is_last` stores a running clock at once.
    pub(super) fn take_changes(&mut self, now: Duration, is_last: bool) -> Option<SaveRequest> {
        let clock_ms = self.stopwatch.ms(now);
        let allowed = if self.stopwatch.is_running() && !is_last { CLOCK_MS } else { 0 };
        if clock_ms.abs_diff(self.record.clock_ms) > allowed {
            self.mark(Unsaved::Events);
        }
        if self.unsaved == Unsaved::Nothing {
            return None;
        }
        self.record.clock_ms = clock_ms;
        let request = if self.unsaved == Unsaved::Whole {
            SaveRequest::Whole(self.record.clone())
        } else {
            let (from, assisted) = (self.saved_events, self.record.assisted);
            let events = self.record.events[from..].to_vec();
            SaveRequest::Events { from, events, clock_ms, assisted }
        };
        (self.unsaved, self.saved_events) = (Unsaved::Nothing, self.record.events.len());
        Some(request)
    }

    pub(super) fn scoreboard(&self, can_bring_back: bool) -> Scoreboard {
        let status = self.game.status();
        Scoreboard {
            mode: self.record.options.into(),
            origin: self.record.origin,
            status,
            has_started: self.has_started(),
            has_mines: self.record.layout.is_some(),
            is_at_stake: (self.record.origin == Origin::Fresh || self.record.daily().is_some())
                && status == Status::Playing
                && self.record.ended.is_none(),
            mines_left: self.game.mines_left(),
            opened: self.game.opened(),
            next_flag_decides: self.game.next_flag_decides(),
            last_played: self.record.own_moves().next_back().map(|(_, action)| action.cell()),
            stopwatch: self.stopwatch,
            can_undo: self.can_undo(),
            can_redo: !self.undone.is_empty(),
            can_bring_back,
            result: self.result,
        }
    }

    /// The given moves and the opening that started the game cannot be taken back.
    fn note_undoable(&mut self, event: usize, changed: bool, before: Status) {
        let is_opening = (before, self.game.status()) == (Status::Ready, Status::Playing);
        if event < self.record.given || is_opening {
            self.undoable.clear();
        } else if changed {
            self.undoable.push(event);
        }
    }

    fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }
}

fn queue_changes(
    mut session: ResMut<Session>,
    clock: Res<Clock>,
    exits: MessageReader<AppExit>,
    mut saves: ResMut<SaveQueue>,
) {
    saves.extend(session.take_changes(clock.now(), !exits.is_empty()));
}
