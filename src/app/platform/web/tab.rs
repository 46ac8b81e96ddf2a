//! What one tab starts with and keeps over a reload: the options in its address, its game and its tap switch.

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use serde::{Deserialize, Serialize};

use super::host;
use crate::{
    app::{
        core::SettingChanged,
        game::{Exercise, Session},
        input::TouchMode,
    },
    cli::{Bookmark, Cli, Launch},
    record::Record,
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drop_language_option);
    app.add_systems(Last, keep_bookmark);
    // Back on Open, the next tap meant as a flag would open a mine.
    app.world_mut().resource_mut::<TouchMode>().tap_flags =
        Kept::read().is_some_and(|kept| kept.tap_flags);
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Kept {
    #[serde(flatten)]
    game: Bookmark,
    #[serde(default)]
    tap_flags: bool,
}

impl Kept {
    fn read() -> Option<Self> {
        serde_json::from_str(&host::bookmark()?).ok()
    }
}

/// `?level=expert` stands for `--level expert`. Names that are not options belong to someone else.
pub(super) fn launch() -> Result<Launch, clap::Error> {
    let command = Cli::command();
    let options = command.get_arguments().filter_map(|argument| {
        let name = argument.get_long()?;
        // The board's options leave the address, so that a reload resumes the game.
        let value = host::parameter(name, name == "lang")?;
        Some(if value.is_empty() { format!("--{name}") } else { format!("--{name}={value}") })
    });
    let cli = Cli::try_parse_from([command.get_name().into()].into_iter().chain(options))?;
    let bookmark = Kept::read().map(|kept| kept.game);
    Ok(Launch { bookmark, ..cli.launch()? })
}

/// Left in the address, it would undo the player's choice at the next reload.
fn drop_language_option(changed: On<SettingChanged>) {
    if let Choice::Language(_) = changed.0 {
        host::parameter("lang", false);
    }
}

fn keep_bookmark(
    session: Res<Session>,
    exercise: Option<Res<Exercise>>,
    touch: Res<TouchMode>,
    mut kept: Local<Option<Kept>>,
) {
    let &Record { id, deal, options, .. } = session.record();
    // An exercise has a tap switch of its own.
    let tap_flags = kept.filter(|_| exercise.is_some()).map_or(touch.tap_flags, |it| it.tap_flags);
    let now = Kept { game: Bookmark { id, deal, board: options.board }, tap_flags };
    if kept.replace(now) != Some(now)
        && let Ok(json) = serde_json::to_string(&now)
    {
        host::keep_bookmark(&json);
    }
}
