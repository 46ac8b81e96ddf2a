//! Pencil marks: the way to take the pencil, to drop it and to wipe its marks.

mod tiles;

use bevy::{input::keyboard::Key, prelude::*, ui::Checked};
pub use tiles::PencilLayer;

use crate::{
    app::{
        board::Cells,
        core::{AppSystems, GameState, Localization, Notice, Notices, Screen},
        game::{PencilChanged, ReplacePencil, ResumeGame, Scoreboard, ShownGame},
        input::{AddBinding, Binding, Pencil, Scope, TouchMode},
        widgets::{
            Arrangement, Icon, InSlot, Priority, Slot, StatusBar, StatusButton, StatusLine, Tone,
            switch,
        },
    },
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tiles::plugin);
    app.add_observer(toggle_pencil);
    app.add_observer(wipe_pencil.run_if(in_state(GameState::Playing)));
    // As a move does, a stroke clears the bar, which has to show that the pencil is in hand.
    app.add_observer(|_: On<PencilChanged>, mut notices: ResMut<Notices>| notices.dismiss());
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(
        Update,
        amend_status
            .run_if(in_state(GameState::Playing).and_then(in_state(Screen::Game)))
            .in_set(AppSystems::AmendStatus),
    );
    app.add_binding(
        Binding::command("key-pencil", Scope::Board)
            .on('e', TogglePencil)
            .like_button("pencil")
            .like_button("pencil-done"),
    );
    app.add_binding(
        Binding::command("pencil-wipe-all", Scope::Minefield)
            .on(Key::Delete, WipePencil)
            .like_button("pencil-wipe")
            .on_unlisted(Key::Backspace, WipePencil),
    );
}

#[derive(Event, Clone)]
struct TogglePencil;

#[derive(Event, Clone)]
struct WipePencil;

fn add_to_menu(pencil: Res<Pencil>, mut commands: Commands) {
    commands
        .spawn((InSlot(Slot::MenuGame, 55), switch("pencil", "pencil-note", TogglePencil)))
        .insert_if(Checked, || pencil.is_in_hand);
}

fn toggle_pencil(
    _: On<TogglePencil>,
    shown: ShownGame,
    scoreboard: Res<Scoreboard>,
    words: Res<Localization>,
    mut pencil: ResMut<Pencil>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    commands.trigger(ResumeGame);
    if shown.is_own() && scoreboard.status == Status::Playing {
        pencil.is_in_hand = !pencil.is_in_hand;
    } else {
        notices.inform(words.get("notice-no-pencil"));
    }
}

/// A slip of the finger must not cost the player's thinking, so it offers the marks back.
fn wipe_pencil(
    _: On<WipePencil>,
    (shown, cells): (ShownGame, Cells),
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if cells.has_pencil_marks() {
        let (id, marks) = (shown.record().id, shown.record().pencil.clone());
        commands.trigger(ReplacePencil { id, marks: default() });
        let buttons = vec![("pencil-restore", ReplacePencil { id, marks }.into())];
        notices.answer(Notice { text: words.get("notice-wiped"), buttons, ..default() });
    }
}

fn amend_status(
    pencil: Res<Pencil>,
    cells: Cells,
    scoreboard: Res<Scoreboard>,
    touch: Res<TouchMode>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let has_marks = cells.has_pencil_marks();
    let wipe = StatusButton {
        icon: Some(Icon::Eraser),
        is_disabled: !has_marks,
        ..StatusButton::new("pencil-wipe", WipePencil)
    };
    if pencil.is_in_hand {
        let key = if touch.in_use { "status-pencil-touch" } else { "status-pencil" };
        let done = StatusButton {
            order: 60,
            is_accented: true,
            ..StatusButton::new("pencil-done", TogglePencil)
        };
        let status = StatusLine {
            on_escape: Some(TogglePencil.into()),
            buttons: vec![wipe, done],
            ..StatusLine::new(Arrangement::Message, words.get(key), Tone::Plain)
        };
        bar.offer(Priority::Mode, status);
    } else if has_marks && !scoreboard.next_flag_decides {
        let take = StatusButton::new("pencil", TogglePencil);
        bar.game.buttons.push(StatusButton { order: 60, icon: Some(Icon::Pencil), ..take });
        bar.game.buttons.push(StatusButton { is_spare: true, ..wipe });
    }
}
