//! The line beside the board: what to do, what went wrong, and how the game ended.

use bevy::prelude::*;

use super::{
    Palette,
    style::Type,
    widgets::{Kit, centered, growing},
};
use crate::{
    app::{
        Flow,
        clock::Clock,
        play::{MoveMade, Scoreboard},
        preferences::{Preferences, Words},
        state::GameState,
    },
    rules::{Loss, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.add_observer(dismiss_notice);
    app.add_systems(Update, show_status.in_set(Flow::Draw));
}

/// The key of a message that stays until the next move.
#[derive(Resource, Default)]
pub struct Notice(pub Option<&'static str>);

#[derive(Component)]
pub struct StatusLine;

pub fn spawn(footer: &mut ChildSpawnerCommands, kit: &Kit) {
    let line = kit.text("", Type::Bold, kit.palette().muted);
    footer.spawn((
        centered(growing(default())),
        children![(StatusLine, line, TextLayout::justify(Justify::Center))],
    ));
}

fn dismiss_notice(_: On<MoveMade>, mut notice: ResMut<Notice>) {
    notice.0 = None;
}

fn show_status(
    (scoreboard, state, clock): (Res<Scoreboard>, Res<State<GameState>>, Res<Clock>),
    notice: Res<Notice>,
    (words, preferences): (Res<Words>, Res<Preferences>),
    line: Single<(&mut Text, &mut TextColor), With<StatusLine>>,
) {
    let palette = Palette::of(preferences.theme());
    let (message, color) = match (notice.0, scoreboard.status) {
        (Some(key), _) => (words.get(key), palette.bad),
        (_, Status::Ready) => (words.get("status-ready"), palette.muted),
        (_, Status::Playing) if *state == GameState::Paused => {
            (words.get("status-paused"), palette.muted)
        }
        (_, Status::Playing) if scoreboard.next_flag_decides => {
            (words.get("status-last-flag"), palette.text)
        }
        (_, Status::Playing) => (String::new(), palette.muted),
        (_, Status::Won) => {
            let seconds = format!("{:.2}", scoreboard.stopwatch.elapsed(clock.now()).as_secs_f64());
            (words.with("status-won", [("seconds", seconds.into())]), palette.good)
        }
        (_, Status::Lost(Loss::OpenedMine(_))) => (words.get("status-opened-mine"), palette.bad),
        (_, Status::Lost(Loss::ChordedMine(_))) => (words.get("status-chorded-mine"), palette.bad),
        (_, Status::Lost(Loss::WrongFlags(count))) => {
            (words.with("status-wrong-flags", [("count", count.into())]), palette.bad)
        }
    };
    let (mut text, mut text_color) = line.into_inner();
    text.set_if_neq(Text(message));
    text_color.set_if_neq(TextColor(color));
}
