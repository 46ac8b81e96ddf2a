//! What one tab starts with and keeps over a reload: the options in its address, and its game.

use bevy::prelude::*;
use clap::{CommandFactory, Parser};

use super::host;
use crate::{
    app::{core::SettingChanged, game::Session},
    cli::{Bookmark, Cli, Launch},
    record::Record,
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drop_language_option);
    app.add_systems(Last, keep_bookmark);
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
    let bookmark = host::bookmark().and_then(|json| serde_json::from_str(&json).ok());
    Ok(Launch { bookmark, ..cli.launch()? })
}

/// Left in the address, it would undo the player's choice at the next reload.
fn drop_language_option(changed: On<SettingChanged>) {
    if let Choice::Language(_) = changed.0 {
        host::parameter("lang", false);
    }
}

fn keep_bookmark(session: Res<Session>, mut kept: Local<Option<Bookmark>>) {
    let &Record { id, deal, options, .. } = session.record();
    let bookmark = Bookmark { id, deal, board: options.board };
    if kept.replace(bookmark) != Some(bookmark)
        && let Ok(json) = serde_json::to_string(&bookmark)
    {
        host::keep_bookmark(&json);
    }
}
