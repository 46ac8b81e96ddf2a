//! A Wayland desktop: Weston, filling an X display through which a test points, types and looks.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use bevy::prelude::*;
use minesweeper::settings::Theme;

use crate::{
    display::{Display, Running, eventually},
    startup::game_command,
};

const SOCKET: &str = "wayland-test";
/// Before scaling. It has room for the window, its title bar and Weston's panel.
const SIZE: UVec2 = uvec2(960, 760);

pub struct Weston {
    folder: PathBuf,
    size: UVec2,
    _server: Running,
}

impl Weston {
    /// The folder holds its socket, and the game's data.
    pub fn start(folder: &Path, scale: u32) -> (Self, Display) {
        let size = SIZE * scale;
        let display = Display::of_size(size);
        let options = format!(
            "--backend=x11-backend.so --no-config --idle-time=0 --socket={SOCKET} \
             --width={} --height={} --scale={scale}",
            SIZE.x, SIZE.y
        );
        let mut command = display.command("weston");
        command.args(options.split(' ')).env("XDG_RUNTIME_DIR", folder).stderr(Stdio::null());
        let server = Running(command.spawn().expect("Weston is installed"));
        eventually("Weston listens", || folder.join(SOCKET).exists());
        display.xdotool("mousemove 0 0");
        (Self { folder: folder.into(), size, _server: server }, display)
    }

    /// The game gets no `DISPLAY`, so a window that appears is Wayland's.
    pub fn launch(&self, args: &str) -> Running {
        let mut command = game_command(&self.folder);
        command.args(args.split_whitespace()).env("HOME", self.folder.join("home"));
        Running(command.env("WAYLAND_DISPLAY", SOCKET).env_remove("DISPLAY").spawn().unwrap())
    }

    pub fn client(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("XDG_RUNTIME_DIR", &self.folder).env("WAYLAND_DISPLAY", SOCKET);
        command.stderr(Stdio::null());
        command
    }

    /// Waits for the game in its light theme, and returns the corner below its title bar. Weston puts
    /// a window where it likes, but this one is large enough to cross the middle of the screen.
    pub fn find_window(&self, display: &Display) -> UVec2 {
        let mut corner = None;
        eventually("a window opens", || {
            let screenshot = display.screenshot();
            let is_game = |&pixel: &UVec2| screenshot.shows_background(pixel, Theme::Light);
            let top = (0..self.size.y).map(|y| uvec2(self.size.x / 2, y)).find(is_game);
            corner = top.and_then(|top| (0..top.x).map(|x| top.with_x(x)).find(is_game));
            corner.is_some()
        });
        corner.unwrap()
    }
}
