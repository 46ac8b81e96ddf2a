//! Launches that go wrong.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use minesweeper::{
    app::core::{GameState, assets::LoadFailure},
    storage::Store,
};
use tempfile::tempdir;

use crate::{harness::Harness, support::at};

/// The game's command, with no display and a data folder of its own.
pub fn game_command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.arg("--data-dir").arg(folder).current_dir(std::env::temp_dir());
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DBUS_SESSION_BUS_ADDRESS"] {
        command.env_remove(name);
    }
    command.env_remove("PULSE_SERVER").env_remove("PULSE_RUNTIME_PATH");
    command.env_remove("AT_SPI_BUS_ADDRESS");
    command.env("XDG_RUNTIME_DIR", folder).env("LANGUAGE", "en");
    command
}

#[track_caller]
pub fn assert_refuses(command: &mut Command, code: i32, says: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(says) && !message.contains("panicked"), "{message}");
    assert_eq!(output.status.code(), Some(code));
}

#[test]
fn options_are_checked_before_the_display() {
    let folder = tempdir().unwrap();
    assert_refuses(
        game_command(folder.path()).args(["--size", "5x5", "--mines", "25"]),
        2,
        "1 to 24",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_is_explained() {
    let folder = tempdir().unwrap();
    assert_refuses(&mut game_command(folder.path()), 1, "no display");
    assert_refuses(game_command(folder.path()).env("WAYLAND_DISPLAY", "absent"), 1, "no display");
}

#[test]
fn a_damaged_asset_fails_by_name() {
    let folder = tempdir().unwrap();
    let game = Harness::unloaded(Store::new(Some(folder.path().into())), Default::default(), "");
    let registry = game.get::<EmbeddedAssetRegistry>();
    registry.insert_asset(PathBuf::new(), Path::new("sheets/dark.png"), &b"not a picture"[..]);
    let game = game.loaded();
    assert_eq!(game.state(), GameState::Failed);
    assert!(game.get::<LoadFailure>().0.contains("sheets/dark.png"));
}

#[test]
fn each_damaged_file_is_named_and_the_game_starts() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    fs::write(folder.path().join("history.jsonl"), "?").unwrap();
    let mut game = Harness::in_folder(folder.path());
    game.sync().assert_shows("A saved file was damaged. It was set aside as damaged/1-settings.json, and what could be read is kept.");
    assert!(game.press("Close").said().contains("damaged/1-history.jsonl"));
    assert!(game.open(at(5, 5)).game().opened() > 0);
}
