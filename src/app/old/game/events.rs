//! What play is asked to do, and what it tells the rest of the game.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::Transport;
use crate::{
    app::old::core::clock::Stopwatch,
    record::{
        self, Origin, Record,
        history::{GameSummary, Mode},
    },
    rules::{Board, Cell, Gesture, GestureOptions, Layout, Mark, Move, Status},
};

#[derive(Clone, Debug)]
pub enum Request {
    Gesture(Gesture, Cell, GestureOptions),
    /// What the mouse did besides, for the replay and the count of clicks.
    Trace(record::GameEvent),
    NewGame(Board),
    /// The same mines again.
    Repeat,
    /// Watches a record that has moves, and plays one that has none.
    Open(Box<Record>),
    /// Returns to the game that was last dropped.
    BringBack,
    /// Goes on with today's daily board, or starts it.
    Daily,
    /// Applies the settings to a game that has not started.
    ChooseRules,
    /// Stops the clock as of this time.
    Pause(Duration),
    Resume,
    Undo,
    Redo,
    /// The player has been shown a hint or the odds.
    Assist,
    CancelDealing,
    /// Plays what was offered for a board that could not be dealt, or else an ordinary board.
    Settle {
        for_offer: bool,
    },
    /// Watches the game on the board.
    Watch,
    Transport(Transport),
}

/// The one way into a game. Requests are taken in order, all in the frame that made them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Request>);

#[derive(Event)]
pub struct MinesLaid(pub Arc<Layout>);

/// Cells that open together. A flood is a series of these.
#[derive(Event)]
pub struct RevealWave(pub Vec<Cell>);

#[derive(Event)]
pub struct MarksChanged {
    pub cells: Vec<Cell>,
    pub mark: Mark,
}

/// The board has jumped to another position, by undo, a load or a seek. Nothing floods.
#[derive(Event)]
pub struct Jumped {
    pub opened: Vec<Cell>,
    pub covered: Vec<Cell>,
}

/// A move has run its course, even if it changed nothing.
#[derive(Event)]
pub struct MoveMade {
    pub action: Move,
    pub opened: u32,
}

/// The player has won or lost.
#[derive(Event)]
pub struct Finished(pub GameSummary);

/// All that the player may know of the game, beside its cells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub mode: Mode,
    pub origin: Origin,
    pub status: Status,
    /// The player has opened the first cell, or has moved in a given position.
    pub has_started: bool,
    /// The mines are laid. Until then any cell is safe.
    pub has_mines: bool,
    /// A fresh deal is being played, so help makes a difference.
    pub is_at_stake: bool,
    pub mines_left: i32,
    pub next_flag_decides: bool,
    pub stopwatch: Stopwatch,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_bring_back: bool,
    /// Once the game is over.
    pub result: Option<GameSummary>,
}
