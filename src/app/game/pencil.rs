//! Changes the pencil marks of the game on the board. They are notes, and never moves.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Exercise, Replay, Session, scoreboard::publish};
use crate::{
    app::core::GameState,
    rules::{Cell, Mark, Status},
    solver::Fact,
};

pub(super) fn plugin(app: &mut App) {
    let takes_marks = || in_state(GameState::Playing).and_then(not(resource_exists::<Replay>));
    app.add_observer(pencil_cell.run_if(takes_marks()));
    app.add_observer(replace_pencil.run_if(takes_marks()));
}

#[derive(Event, Clone, Copy)]
pub struct PencilCell(pub Cell, pub Stroke);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    /// Safe, then a mine, then nothing. One finger or one button can so make either mark.
    Cycle,
    ToggleMine,
}

/// These are now all the marks, if the record with this id is still on the board.
#[derive(Event, Clone)]
pub struct ReplacePencil {
    pub id: u64,
    pub marks: BTreeMap<Cell, Fact>,
}

/// These cells now have this mark, or none.
#[derive(Event)]
pub struct PencilChanged(pub Vec<(Cell, Option<Fact>)>);

fn pencil_cell(
    event: On<PencilCell>,
    own: ResMut<Session>,
    exercise: Option<ResMut<Exercise>>,
    mut commands: Commands,
) {
    let (PencilCell(cell, stroke), session) = (*event, shown(own, exercise));
    let is_blank = matches!(session.game().mark(cell), Some(Mark::Blank | Mark::Question));
    if !is_blank || session.game().status() != Status::Playing {
        return;
    }
    let marks = session.pencil_mut();
    let mark = match (marks.remove(&cell), stroke) {
        (Some(Fact::Mine), _) => None,
        (None, Stroke::Cycle) => Some(Fact::Safe),
        _ => Some(Fact::Mine),
    };
    marks.extend(mark.map(|fact| (cell, fact)));
    commands.trigger(PencilChanged(vec![(cell, mark)]));
    // In a given position, the first mark starts the clock.
    publish(&mut commands);
}

fn replace_pencil(
    replace: On<ReplacePencil>,
    own: ResMut<Session>,
    exercise: Option<ResMut<Exercise>>,
    mut commands: Commands,
) {
    let session = shown(own, exercise);
    if session.record().id == replace.id {
        let old = std::mem::replace(session.pencil_mut(), replace.marks.clone());
        let cells = old.keys().chain(replace.marks.keys());
        commands.trigger(PencilChanged(
            cells.map(|cell| (*cell, replace.marks.get(cell).copied())).collect(),
        ));
    }
}

fn shown<'a>(own: ResMut<'a, Session>, exercise: Option<ResMut<'a, Exercise>>) -> &'a mut Session {
    exercise.map_or(own.into_inner(), |exercise| &mut exercise.into_inner().session)
}
