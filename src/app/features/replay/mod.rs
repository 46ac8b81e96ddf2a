//! Plays the record that is on the board: its controls, its keys, and the marks of its review.

mod controls;
mod marks;
mod playback;
mod pointer;
mod seek_bar;

use bevy::{input::keyboard::Key, prelude::*};
pub use marks::ReviewMarks;
pub use playback::Playback;
pub use pointer::{Arrow, TrailLine};

use self::{marks::NextMark, playback::PlaybackCommand};
use crate::app::{
    core::{AppSystems, Screen},
    game::{Scoreboard, Session, ShownGame, WatchRecord},
    input::{AddBinding, Binding, Scope},
    widgets::{Icon, StatusBar, StatusButton},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        playback::plugin,
        marks::plugin,
        controls::plugin,
        seek_bar::plugin,
        pointer::plugin,
    ));
    app.add_observer(watch_game);
    app.add_systems(Update, offer_replay.in_set(AppSystems::AmendStatus));

    app.add_binding(
        Binding::command("key-watch", Scope::Board).on('v', WatchGame).like_button("watch"),
    );
    let in_replay = |description| Binding::command(description, Scope::Only(Screen::Replay));
    app.add_binding(
        in_replay("key-replay-play")
            .on(Key::Space, PlaybackCommand::PlayOrPause)
            .like_button("replay-play")
            .on_unlisted(Key::Enter, PlaybackCommand::PlayOrPause),
    );
    app.add_binding(
        in_replay("key-replay-step")
            .repeating()
            .on(Key::ArrowLeft, PlaybackCommand::StepBack)
            .like_button("replay-back")
            .on(Key::ArrowRight, PlaybackCommand::StepForward)
            .like_button("replay-forward"),
    );
    app.add_binding(
        in_replay("key-replay-speed")
            .on(Key::ArrowUp, PlaybackCommand::Faster)
            .like_button("replay-faster")
            .on(Key::ArrowDown, PlaybackCommand::Slower)
            .like_button("replay-slower"),
    );
    app.add_binding(
        in_replay("key-replay-ends")
            .on(Key::Home, PlaybackCommand::ToEvent(0))
            .on(Key::End, PlaybackCommand::ToEvent(usize::MAX)),
    );
    app.add_binding(in_replay("replay-mark").on('n', NextMark).like_button("replay-mark"));
}

/// Watches the game that has just ended.
#[derive(Event, Clone)]
struct WatchGame;

fn watch_game(_: On<WatchGame>, shown: ShownGame, own: Res<Session>, mut commands: Commands) {
    if !shown.is_replay() && own.game().status().is_over() {
        commands.trigger(WatchRecord(own.record().clone()));
    }
}

fn offer_replay(scoreboard: Res<Scoreboard>, mut bar: ResMut<StatusBar>) {
    if scoreboard.result.is_some() {
        let button = StatusButton::new("watch", WatchGame);
        bar.game.buttons.push(StatusButton { order: 30, icon: Some(Icon::Play), ..button });
    }
}
