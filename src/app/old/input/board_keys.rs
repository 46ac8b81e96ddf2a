//! Playing by keyboard: the cursor, and the view that follows it.

use bevy::prelude::*;

use super::{Backlog, Focus, mouse::Pointer};
use crate::{
    app::old::{
        board::{Cells, Look},
        core::{preferences::Preferences, state::GameState},
        game::{MoveMade, Request, Requests, Scoreboard},
        ui::{Action, WindowLayout},
        view::Viewport,
    },
    rules::{Cell, Gesture, GestureOptions, Size, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_observer(move_view);
    app.add_observer(use_cursor);
    app.add_observer(follow_moves);
    app.add_systems(OnEnter(GameState::Restarting), center_cursor);
}

/// The cell that keys act on.
#[derive(Resource, Default)]
pub struct Cursor(pub Cell);

/// Directions are those of the screen.
#[derive(Event, Clone, Copy)]
pub(super) enum BoardKey {
    Act(Gesture),
    Step(IVec2),
    ToEdge(IVec2),
    /// To the next covered cell that touches a number.
    ToFrontier {
        backward: bool,
    },
    Pan(IVec2),
    Zoom(f32),
    ResetZoom,
}

fn move_view(
    key: On<BoardKey>,
    (pointer, cursor, focus): (Res<Pointer>, Res<Cursor>, Res<Focus>),
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut backlog: ResMut<Backlog>,
) {
    match *key {
        BoardKey::Pan(direction) => {
            viewport.pan(-direction.as_vec2() * layout.board_area.size() / 4.0)
        }
        BoardKey::Zoom(factor) => {
            let at_cursor = focus.visible.then(|| viewport.cell_rect(cursor.0).center());
            let anchor = at_cursor.or(pointer.position).unwrap_or(layout.board_area.center());
            viewport.zoom(factor, anchor);
        }
        BoardKey::ResetZoom => {
            viewport.reset_zoom();
            backlog.waiting = true;
        }
        _ => {}
    }
}

fn use_cursor(
    key: On<BoardKey>,
    (mut cursor, mut focus): (ResMut<Cursor>, ResMut<Focus>),
    mut viewport: ResMut<Viewport>,
    cells: Cells,
    (preferences, scoreboard): (Res<Preferences>, Res<Scoreboard>),
    (mut requests, mut backlog): (ResMut<Requests>, ResMut<Backlog>),
) {
    let size = viewport.drawn_size();
    let from = viewport.drawn(cursor.0);
    let is_at_risk = scoreboard.status == Status::Playing
        && !matches!(cells.look(cursor.0), Some(Look::Number(_)));
    let to = match *key {
        BoardKey::Step(direction) => moved(from, direction, size),
        BoardKey::ToEdge(direction) => moved(from, direction * i32::from(u16::MAX), size),
        BoardKey::ToFrontier { backward } => {
            let area = size.area();
            let ahead = (1..area).map(|steps| if backward { area - steps } else { steps });
            ahead
                .map(|steps| size.cell((size.index(from) + steps) % area))
                .find(|&place| is_frontier(viewport.drawn(place), &cells))
                .unwrap_or(from)
        }
        // The cursor could not be seen, so this key only shows it.
        BoardKey::Act(_) if !focus.visible && is_at_risk => from,
        BoardKey::Act(gesture) => {
            let chord_if_open = gesture == Gesture::Open;
            let gesture_options =
                GestureOptions { chord_if_open, question_marks: preferences.question_marks };
            requests.push_back(Request::Gesture(gesture, cursor.0, gesture_options));
            // The next key may be a jump, which has to see the cells that this move opens.
            backlog.waiting = true;
            from
        }
        BoardKey::Pan(_) | BoardKey::Zoom(_) | BoardKey::ResetZoom => return,
    };
    cursor.0 = viewport.drawn(to);
    viewport.bring_into_view(cursor.0);
    *focus = Focus { action: Some(Action::Board), visible: true };
}

fn moved(from: Cell, by: IVec2, size: Size) -> Cell {
    let along =
        |at: u16, by: i32, end: u16| (i32::from(at) + by).clamp(0, i32::from(end) - 1) as u16;
    Cell::new(along(from.x, by.x, size.width), along(from.y, by.y, size.height))
}

fn is_frontier(cell: Cell, cells: &Cells) -> bool {
    let is_number = |neighbor| matches!(cells.look(neighbor), Some(Look::Number(_)));
    matches!(cells.look(cell), Some(Look::Covered | Look::Question))
        && cells.size().neighbors(cell).any(is_number)
}

/// The keyboard picks up where the mouse left off.
fn follow_moves(made: On<MoveMade>, focus: Res<Focus>, mut cursor: ResMut<Cursor>) {
    if !focus.visible {
        cursor.0 = made.action.cell();
    }
}

fn center_cursor(scoreboard: Res<Scoreboard>, mut cursor: ResMut<Cursor>) {
    cursor.0 = scoreboard.mode.board.size().center();
}
