//! The game on the board, with its record and its clock.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::Scoreboard;
use crate::{
    app::old::core::{clock::Stopwatch, state::GameState},
    record::{GameEvent, MOST_EVENTS, Origin, Record, Timed, history::GameSummary},
    rules::{Game, Layout, Move, Options, Status},
    settings::Settings,
    storage::autosave::SaveRequest,
};

/// The pointer is recorded about as often as a screen shows it.
const POINTER_MS: u32 = 15;
/// A running clock is stored this often.
const CLOCK_MS: u32 = 900;

/// What is drawn or spoken does not read this: it has the cells and the scoreboard.
#[derive(Resource)]
pub struct Session {
    pub(super) game: Game,
    record: Record,
    stopwatch: Stopwatch,
    paused: bool,
    /// The events that undo can take back, and the moves that it has.
    undoable: Vec<usize>,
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
    /// At the record's end. A game that is under way is paused.
    pub(super) fn new(record: Record) -> Self {
        let mut session = Self::at_start(record);
        for (index, action) in session.record.moves().collect::<Vec<_>>() {
            let before = session.game.status();
            let changed = session.game.play(action);
            session.note_change(index, changed, before);
        }
        session.stopwatch = Stopwatch::stopped_at(session.record.clock_ms);
        session.paused = session.is_under_way();
        session
    }

    pub(super) fn at_start(record: Record) -> Self {
        Self {
            game: record.start(),
            record,
            stopwatch: default(),
            paused: false,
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
        !self.paused && !self.game.status().is_over() && self.record.events.len() < MOST_EVENTS
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.game.status() == Status::Playing && self.record.has_own_moves()
    }

    /// Until then the settings still change its rules.
    fn has_started(&self) -> bool {
        self.game.status().is_over() || self.is_under_way()
    }

    /// Call it before the move is made.
    pub(super) fn record_move(&mut self, action: Move, now: Duration) {
        self.record.clock_ms = self.stopwatch.ms(now);
        self.record.events.push(Timed { ms: self.record.clock_ms, event: GameEvent::Move(action) });
        self.mark(Unsaved::Events);
    }

    /// Call it after the move is made.
    pub(super) fn conclude_move(&mut self, changed: bool, before: Status) {
        self.note_change(self.record.events.len() - 1, changed, before);
        if changed {
            self.undone.clear();
        }
    }

    /// Dates the ending of a game that is over, and returns its result.
    pub(super) fn end(&mut self, ended_ms: i64) -> Option<GameSummary> {
        self.record.ended = Some(ended_ms);
        self.mark(Unsaved::Whole);
        self.result = GameSummary::of(&self.record);
        self.result
    }

    pub(super) fn lay(&mut self, layout: Arc<Layout>, started: i64) {
        if self.record.layout.is_none() {
            self.game.lay(layout.clone());
            (self.record.layout, self.record.started) = (Some(layout), started);
            self.mark(Unsaved::Whole);
        }
    }

    /// It is stored with the next move or the next second.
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

    /// Returns the game as it was before. Out of a loss, the game goes on under `new_id`.
    pub(super) fn undo(&mut self, new_id: u64) -> Option<Game> {
        let index = self.undoable.pop_if(|_| !self.paused && self.game.status() != Status::Won)?;
        if let GameEvent::Move(action) = self.record.events[index].event {
            self.undone.push(action);
        }
        // The loss stays in the history, so what follows is another copy of the deal.
        if self.result.take().is_some() {
            (self.record.id, self.record.ended) = (new_id, None);
            self.mark(Unsaved::Whole);
        }
        self.record.events.truncate(index);
        self.saved_events = self.saved_events.min(index);
        self.record.assisted = true;
        self.mark(Unsaved::Events);
        Some(std::mem::replace(&mut self.game, self.record.game()))
    }

    /// The moves that were undone, the latest last.
    pub(super) fn undone(&mut self) -> &mut Vec<Move> {
        &mut self.undone
    }

    pub(super) fn assist(&mut self) {
        if !self.record.assisted && !self.game.status().is_over() {
            self.record.assisted = true;
            self.mark(Unsaved::Events);
        }
    }

    pub(super) fn choose_rules(&mut self, settings: Settings) {
        let old = self.record.options;
        let new = match self.record.layout {
            None => settings.options(old.board, old.seed),
            Some(_) => Options { ending: settings.ending, ..old },
        };
        if !self.has_started() && new != old {
            self.record.options = new;
            self.game = self.record.game();
            self.mark(Unsaved::Whole);
        }
    }

    pub(super) fn pause(&mut self, time: Duration) {
        self.paused = self.game.status() == Status::Playing;
        self.stopwatch.set_running(false, time);
    }

    pub(super) fn resume(&mut self) {
        self.paused = false;
    }

    pub(super) fn run_clock(&mut self, now: Duration) {
        self.stopwatch.set_running(!self.paused && self.is_under_way(), now);
    }

    /// For a replay, whose clock is not the player's.
    pub(super) fn show_time(&mut self, ms: u32) {
        self.stopwatch = Stopwatch::fixed_at(ms);
    }

    /// What has changed since the last call. `is_last` stores a running clock at once.
    pub(super) fn take_save_request(
        &mut self,
        now: Duration,
        is_last: bool,
    ) -> Option<SaveRequest> {
        let clock_ms = self.stopwatch.ms(now);
        let allowed = if self.stopwatch.is_running() && !is_last { CLOCK_MS } else { 0 };
        if clock_ms.abs_diff(self.record.clock_ms) > allowed {
            self.mark(Unsaved::Events);
        }
        let unsaved = std::mem::replace(&mut self.unsaved, Unsaved::Nothing);
        if unsaved == Unsaved::Nothing {
            return None;
        }
        self.record.clock_ms = clock_ms;
        let from = std::mem::replace(&mut self.saved_events, self.record.events.len());
        let (events, assisted) = (self.record.events[from..].to_vec(), self.record.assisted);
        Some(match unsaved {
            Unsaved::Whole => SaveRequest::Whole(self.record.clone()),
            _ => SaveRequest::Events { from, events, clock_ms, assisted },
        })
    }

    pub(super) fn scoreboard(&self) -> Scoreboard {
        let status = self.game.status();
        Scoreboard {
            mode: self.record.options.into(),
            origin: self.record.origin,
            status,
            has_started: self.has_started(),
            has_mines: self.record.layout.is_some(),
            is_at_stake: self.record.origin == Origin::Fresh
                && status == Status::Playing
                && self.record.ended.is_none(),
            mines_left: self.game.mines_left(),
            next_flag_decides: self.game.next_flag_decides(),
            stopwatch: self.stopwatch,
            can_undo: !self.undoable.is_empty() && status != Status::Won,
            can_redo: !self.undone.is_empty(),
            can_bring_back: false,
            result: self.result,
        }
    }

    pub(super) fn state(&self) -> GameState {
        match self.game.status() {
            Status::Won => GameState::Won,
            Status::Lost(_) => GameState::Lost,
            _ if self.paused => GameState::Paused,
            _ => GameState::Playing,
        }
    }

    /// The given moves and the opening that started the game cannot be taken back.
    fn note_change(&mut self, event: usize, changed: bool, before: Status) {
        if event < self.record.given
            || (before, self.game.status()) == (Status::Ready, Status::Playing)
        {
            self.undoable.clear();
        } else if changed {
            self.undoable.push(event);
        }
    }

    fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }
}
