//! Playing by keyboard: the cursor, and its keys.

use bevy::{
    input::keyboard::Key,
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
    window::WindowEvent,
};

use super::{
    AddBinding, Binding, Focus, Minefield, Scope, Shortcut,
    bindings::{arrows, hjkl, wasd},
    focus::{MouseLeads, PointerUsed},
    pencil::{Pencil, pencil},
    picking::{MousePointer, Picker},
    reader::OrderedInput,
};
use crate::{
    app::{
        board::{Cells, Look, Viewport},
        core::{GameState, Preferences},
        game::{MakeGesture, MoveMade, Scoreboard},
    },
    rules::{Cell, Gesture, GestureOptions, Size, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_observer(move_cursor);
    app.add_observer(play_at_cursor);
    app.add_observer(follow_moves);
    app.add_observer(yield_to_moving_pointer);
    app.add_systems(OnEnter(GameState::Restarting), place_cursor);

    let command = |description| Binding::command(description, Scope::Minefield);
    let navigation = |description| Binding::navigation(description, Scope::Minefield);
    let play = |gesture| PlayAtCursor { gesture, with_pencil: false };
    let note = |gesture| PlayAtCursor { gesture, with_pencil: true };
    let open = play(Gesture::Open);
    app.add_binding(
        navigation("key-move")
            .on_directions(arrows(), Shortcut::from, MoveCursor::Step)
            .on_directions(wasd(), Shortcut::from, MoveCursor::Step)
            .on_directions(hjkl(), Shortcut::from, MoveCursor::Step),
    );
    app.add_binding(command("key-open").on(Key::Space, open).on(Key::Enter, open));
    app.add_binding(command("key-flag").on('f', play(Gesture::Flag)));
    app.add_binding(command("key-chord").on('c', play(Gesture::Chord)));
    app.add_binding(
        command("key-pencil-cell")
            .on(Shortcut::shift(Key::Space), note(Gesture::Open))
            .on_unlisted(Shortcut::shift(Key::Enter), note(Gesture::Open))
            .on(Shortcut::shift('f'), note(Gesture::Flag)),
    );
    app.add_binding(
        navigation("key-next")
            .on('n', MoveCursor::ToFrontier { backward: false })
            .on(Shortcut::shift('n'), MoveCursor::ToFrontier { backward: true }),
    );
    app.add_binding(
        navigation("key-edge")
            .on_directions(arrows(), Shortcut::shift, MoveCursor::ToEdge)
            .on_unlisted_directions(wasd(), Shortcut::shift, MoveCursor::ToEdge)
            .on_unlisted_directions(hjkl(), Shortcut::shift, MoveCursor::ToEdge)
            .on(Key::Home, MoveCursor::ToEdge(IVec2::NEG_X))
            .on(Key::End, MoveCursor::ToEdge(IVec2::X))
            .on(Key::PageUp, MoveCursor::ToEdge(IVec2::NEG_Y))
            .on(Key::PageDown, MoveCursor::ToEdge(IVec2::Y)),
    );
}

/// The cell that keys act on.
#[derive(Resource, Default)]
pub struct Cursor(pub Cell);

/// Directions are those of the screen. It also shows the cursor, and gives the cells the focus.
#[derive(Event, Clone, Copy)]
enum MoveCursor {
    Step(IVec2),
    ToEdge(IVec2),
    /// To the next covered cell that touches a number.
    ToFrontier {
        backward: bool,
    },
}

#[derive(Event, Clone, Copy)]
struct PlayAtCursor {
    gesture: Gesture,
    with_pencil: bool,
}

fn move_cursor(
    key: On<MoveCursor>,
    cells: Cells,
    minefield: Single<Entity, With<Minefield>>,
    mut cursor: ResMut<Cursor>,
    mut viewport: ResMut<Viewport>,
    (mut focus, mut focus_visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    mut mouse_leads: ResMut<MouseLeads>,
) {
    let (size, from) = (viewport.drawn_size(), viewport.drawn(cursor.0));
    let to = match *key {
        MoveCursor::Step(direction) => moved(from, direction, size),
        MoveCursor::ToEdge(direction) => moved(from, direction * i32::from(u16::MAX), size),
        MoveCursor::ToFrontier { backward } => {
            let area = size.area();
            let ahead = (1..area).map(|steps| if backward { area - steps } else { steps });
            ahead
                .map(|steps| size.cell((size.index(from) + steps) % area))
                .find(|&place| is_frontier(viewport.drawn(place), &cells))
                .unwrap_or(from)
        }
    };
    cursor.0 = viewport.drawn(to);
    viewport.bring_into_view(cursor.0);
    focus.set(*minefield, FocusCause::Navigated);
    (focus_visible.0, mouse_leads.0) = (true, false);
}

fn play_at_cursor(
    key: On<PlayAtCursor>,
    (cursor, pointer, picker): (Res<Cursor>, Res<MousePointer>, Picker),
    focus: Focus,
    cells: Cells,
    scoreboard: Res<Scoreboard>,
    (preferences, tool): (Res<Preferences>, Res<Pencil>),
    mut commands: Commands,
) {
    let PlayAtCursor { gesture, with_pencil } = *key;
    let options = GestureOptions {
        chord_if_open: gesture == Gesture::Open,
        question_marks: preferences.question_marks,
    };
    let act = |cell, commands: &mut Commands| match with_pencil || tool.is_in_hand {
        true => pencil(gesture, cell, commands),
        false => commands.trigger(MakeGesture { gesture, cell, options }),
    };
    if focus.is_at_pointer() {
        if let Some(cell) = pointer.position.and_then(|position| picker.cell_at(position)) {
            act(cell, &mut commands);
        }
        return;
    }

    let is_at_risk = scoreboard.status == Status::Playing
        && !matches!(cells.look(cursor.0), Some(Look::Number(_)));
    commands.trigger(MoveCursor::Step(IVec2::ZERO));
    // A cursor that could not be seen is only shown, unless the move there is harmless.
    if focus.shows_cursor() || !is_at_risk {
        act(cursor.0, &mut commands);
    }
}

/// Where keys act at the pointer, moving it over the cells also takes the focus from any button.
fn yield_to_moving_pointer(
    input: On<OrderedInput>,
    preferences: Res<Preferences>,
    picker: Picker,
    mut mouse_leads: ResMut<MouseLeads>,
    mut commands: Commands,
) {
    let WindowEvent::CursorMoved(moved) = &input.event else { return };
    mouse_leads.0 = true;
    if preferences.keys_at_pointer && picker.cell_at(moved.position).is_some() {
        commands.trigger(PointerUsed);
    }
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
fn follow_moves(made: On<MoveMade>, focus: Focus, mut cursor: ResMut<Cursor>) {
    if !focus.is_visible() || focus.is_at_pointer() {
        cursor.0 = made.action.cell();
    }
}

fn place_cursor(scoreboard: Res<Scoreboard>, mut cursor: ResMut<Cursor>) {
    cursor.0 = scoreboard.last_played.unwrap_or(scoreboard.mode.board.size().center());
}
