//! What play is asked to do, and what it tells the rest of the game.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bevy::prelude::*;

use crate::{
    app::clock::Stopwatch,
    rules::{Board, Cell, Ending, FirstClick, Gesture, Habits, Layout, Mark, Move, Status},
};

#[derive(Clone, Debug)]
pub enum Request {
    Gesture(Gesture, Cell, Habits),
    NewGame(Board),
    /// The same mines again.
    Repeat,
    /// Applies to a game that has not started.
    ChooseRules(FirstClick, Ending),
    /// Stops the clock as of this time.
    Pause(Duration),
    Resume,
}

/// The one way into a game. Requests are taken in order, all in the frame that made them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Request>);

#[derive(Event)]
pub struct MinesLaid(pub Arc<Layout>);

/// Cells that open together. Each wave sets off the next, until a flood has run out.
#[derive(Event)]
pub struct RevealWave(pub Vec<Cell>);

#[derive(Event)]
pub struct MarksChanged {
    pub cells: Vec<Cell>,
    pub mark: Mark,
}

/// A move has run its course, even if it changed nothing.
#[derive(Event)]
pub struct MoveMade {
    pub action: Move,
    pub opened: u32,
}

/// All that the player may know of the game, beside its cells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub board: Board,
    pub first_click: FirstClick,
    pub ending: Ending,
    pub status: Status,
    pub mines_left: i32,
    pub next_flag_decides: bool,
    pub stopwatch: Stopwatch,
}
