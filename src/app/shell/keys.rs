//! The keys for what the game itself can do, and Escape.

use bevy::{input::keyboard::Key, prelude::*};

use crate::app::{
    core::{GoBack, Screen},
    game::{BringBack, Redo, RepeatBoard, Restart, TogglePause, Undo},
    input::{AddBinding, Binding, Scope, Shortcut},
    widgets::StatusBar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(escape);

    let on_board = |description| Binding::command(description, Scope::Board);
    let anywhere = |description| Binding::command(description, Scope::Anywhere);
    app.add_binding(
        on_board("undo")
            .repeating()
            .on('u', Undo)
            .like_button("undo")
            .on(Shortcut::ctrl('z'), Undo),
    );
    app.add_binding(
        on_board("redo")
            .repeating()
            .on('y', Redo)
            .on(Shortcut::ctrl('y'), Redo)
            .on_unlisted(Shortcut::ctrl(Shortcut::shift('z')), Redo),
    );
    app.add_binding(
        on_board("key-pause")
            .on('p', TogglePause)
            .like_button("pause")
            .like_button("resume")
            .on_unlisted(Key::Pause, TogglePause),
    );
    app.add_binding(
        on_board("bring-back-short").on('b', BringBack).like_button("bring-back-short"),
    );
    app.add_binding(anywhere("new-game").on(Key::F2, Restart).like_button("new-game"));
    app.add_binding(anywhere("repeat").on(Key::F3, RepeatBoard));
    app.add_binding(
        anywhere("key-escape")
            .on(Key::Escape, Escape)
            .like_button("back")
            .like_button("close")
            .like_button("replay-close"),
    );
}

#[derive(Event, Clone)]
struct Escape;

/// It closes what is on top: a page, or else the status bar's message, or else a replay.
fn escape(_: On<Escape>, screen: Res<State<Screen>>, bar: Res<StatusBar>, mut commands: Commands) {
    match &bar.shown().on_escape {
        Some(handler) if !screen.is_page() => handler.run(&mut commands),
        _ => commands.trigger(GoBack),
    }
}
