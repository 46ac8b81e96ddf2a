//! All that is one step away from the board.

use bevy::prelude::*;

use crate::app::{
    core::{OpenScreen, Screen},
    game::{BringBack, Redo, RepeatBoard, Scoreboard, Undo},
    input::{AddBinding, Binding, Scope},
    widgets::{Icon, InSlot, Slot, equal_columns, menu_entry, page, space},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_menu);
    app.add_binding(Binding::command("menu", Scope::Board).on('m', OpenScreen(Screen::Menu)));
}

/// It offers only what can be done now. No move can be made while it is open.
fn spawn_menu(scoreboard: Res<Scoreboard>, mut commands: Commands) {
    commands.spawn(page(Screen::Menu, "menu", Slot::MenuGame, Slot::MenuPages));
    if scoreboard.can_undo || scoreboard.can_redo {
        let mut pair = commands.spawn((InSlot(Slot::MenuGame, 10), equal_columns(space::S)));
        if scoreboard.can_undo {
            pair.with_child(menu_entry(Icon::Undo, "undo", (), Undo));
        }
        if scoreboard.can_redo {
            pair.with_child(menu_entry(Icon::Redo, "redo", (), Redo));
        }
    }
    if scoreboard.can_bring_back {
        let entry = menu_entry(Icon::Back, "bring-back", (), BringBack);
        commands.spawn((InSlot(Slot::MenuGame, 20), entry));
    }
    let entry = menu_entry(Icon::Repeat, "repeat", (), RepeatBoard);
    commands.spawn((InSlot(Slot::MenuGame, 30), entry));
}
