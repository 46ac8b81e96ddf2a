//! All that is one step away from the board.

use bevy::{prelude::*, ui::InteractionDisabled};

use crate::app::{
    core::{OpenScreen, Screen},
    game::{BringBack, Redo, RepeatBoard, Scoreboard, ShownGame, Undo},
    input::{AddBinding, Binding, Scope},
    widgets::{Icon, InSlot, NeverFocusedFirst, Slot, equal_columns, menu_entry, page, space},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_menu);
    app.add_binding(
        Binding::command("menu", Scope::Board)
            .on('m', OpenScreen(Screen::Menu))
            .like_button("menu"),
    );
}

/// Each row keeps its place, and is greyed if it cannot be used. No move can be made while it is open.
/// These rows change the game, so the focus does not begin on them.
fn spawn_menu(scoreboard: Res<Scoreboard>, shown: ShownGame, mut commands: Commands) {
    commands.spawn(page(Screen::Menu, "menu", Slot::MenuGame, Slot::MenuPages));
    let pair = commands.spawn((InSlot(Slot::MenuGame, 10), equal_columns(space::S))).id();
    commands
        .spawn((ChildOf(pair), menu_entry(Icon::Undo, "undo", (), Undo), NeverFocusedFirst))
        .insert_if(InteractionDisabled, || !scoreboard.can_undo);
    commands
        .spawn((ChildOf(pair), menu_entry(Icon::Redo, "redo", (), Redo), NeverFocusedFirst))
        .insert_if(InteractionDisabled, || !scoreboard.can_redo);
    commands
        .spawn((
            InSlot(Slot::MenuGame, 20),
            menu_entry(Icon::Back, "bring-back", (), BringBack),
            NeverFocusedFirst,
        ))
        .insert_if(InteractionDisabled, || !scoreboard.can_bring_back);
    commands
        .spawn((
            InSlot(Slot::MenuGame, 30),
            menu_entry(Icon::Repeat, "repeat", (), RepeatBoard),
            NeverFocusedFirst,
        ))
        .insert_if(InteractionDisabled, || shown.is_exercise());
}
