//! Makes moves and takes them back, and tells the board by events.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Finished, Jumped, MarksChanged, MinesLaid, MoveMade, RevealWave, Session, publish, saving,
};
use crate::{
    app::old::{
        core::{clock::Clock, entropy::Entropy},
        persistence::history::GameHistory,
    },
    rules::{Change, Game, Layout, Mark, Move, Status},
    storage::autosave::SaveRequest,
};

/// The player's own move.
pub fn make(world: &mut World, action: Move) {
    let now = world.resource::<Clock>().now();
    let mut session = world.resource_mut::<Session>();
    let before = session.game.status();
    session.record_move(action, now);
    let (changed, opened) = show(world, action);

    let mut session = world.resource_mut::<Session>();
    session.conclude_move(changed, before);
    if session.game.status().is_over() {
        finish(world);
    }
    publish(world);
    world.trigger(MoveMade { action, opened });
}

fn finish(world: &mut World) {
    let (deal, now) =
        (world.resource::<Session>().record().deal, world.resource::<Clock>().wall_ms());
    let ended = world.resource::<GameHistory>().date_ending(deal, now);
    let mut session = world.resource_mut::<Session>();
    let Some(summary) = session.end(ended) else { return };
    let record = session.record().clone();
    saving::queue(world, SaveRequest::Finished(record));
    world.trigger(Finished(summary));
}

/// Plays a move on the board. Returns whether it changed anything, and how many cells it opened.
pub fn show(world: &mut World, action: Move) -> (bool, u32) {
    let changes: Vec<_> = world.resource_mut::<Session>().game.play_in_steps(action).collect();
    let (changed, mut opened) = (!changes.is_empty(), 0);
    for change in changes {
        match change {
            Change::MinesLaid(layout) => {
                lay(world, layout.clone());
                world.trigger(MinesLaid(layout));
            }
            Change::Wave(cells) => {
                opened += cells.len() as u32;
                world.trigger(RevealWave(cells));
            }
            Change::Marked(cells, mark) => world.trigger(MarksChanged { cells, mark }),
        }
        world.flush();
    }
    (changed, opened)
}

pub fn lay(world: &mut World, layout: Arc<Layout>) {
    let started = world.resource::<Clock>().wall_seconds();
    world.resource_mut::<Session>().lay(layout, started);
}

pub fn undo(world: &mut World) {
    saving::collect(world, false);
    let new_id = world.resource_mut::<Entropy>().draw();
    let mut session = world.resource_mut::<Session>();
    let id = session.record().id;
    let Some(before) = session.undo(new_id) else { return };
    if session.record().id != id {
        saving::queue(world, SaveRequest::Forget(id));
    }
    show_jump(world, &before);
}

pub fn redo(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if session.takes_moves()
        && let Some(action) = session.undone().pop()
    {
        let later = std::mem::take(session.undone());
        make(world, action);
        *world.resource_mut::<Session>().undone() = later;
    }
}

/// Brings the board from the game that it `shows` to the session's.
pub fn show_jump(world: &mut World, shows: &Game) {
    let session = world.resource::<Session>();
    let layout = session.record().layout.clone();
    let is_started = shows.status() == Status::Ready && session.game.status() != Status::Ready;
    let (mut opened, mut covered) = (Vec::new(), Vec::new());
    let mut marked = [Mark::Blank, Mark::Flag, Mark::Question]
        .map(|mark| MarksChanged { cells: Vec::new(), mark });
    let pairs = (0..).zip(shows.marks().values().iter().zip(session.game.marks().values()));
    for (index, (&old, &new)) in pairs.filter(|(_, (old, new))| old != new) {
        let cell = shows.size().cell(index);
        match (old, new) {
            (_, None) => opened.push(cell),
            (None, _) => covered.push(cell),
            _ => {}
        }
        let [old, new] = [old, new].map(|mark| mark.unwrap_or(Mark::Blank));
        marked[new as usize].cells.extend((old != new).then_some(cell));
    }

    if let Some(layout) = layout.filter(|_| is_started) {
        world.trigger(MinesLaid(layout));
    }
    marked.into_iter().for_each(|changed| world.trigger(changed));
    world.trigger(Jumped { opened, covered });
    world.flush();
}
