//! The installed game in a real window, on a display of its own. Needs Xvfb, xdotool and xwd.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::startup::game_command;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    /// It has no window manager, which would hold the pointer during a burst.
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1400x1000x24", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server }
    }

    /// Launches the game at this scale factor. Its window is at the display's origin.
    pub fn launch(&self, folder: &Path, args: &str, scale: f32) -> Running {
        let mut command = game_command(folder);
        command.args(args.split_whitespace()).env("DISPLAY", &self.name);
        // As for a new account: what other programs left in the home folder must not be needed.
        command.env("HOME", folder.join("home")).env_remove("PULSE_COOKIE");
        let game =
            Running(command.env("WINIT_X11_SCALE_FACTOR", scale.to_string()).spawn().unwrap());
        self.xdotool("mousemove 0 0");
        let search = ["search", "--onlyvisible", "--name", "Minesweeper", "windowfocus"];
        eventually("a window opens", || {
            self.command("xdotool").args(search).status().unwrap().success()
        });
        game
    }

    pub fn xdotool(&self, script: &str) {
        assert!(
            self.command("xdotool").args(script.split_whitespace()).status().unwrap().success()
        );
    }

    pub fn window_size(&self) -> String {
        let ask = ["search", "--onlyvisible", "--name", "Minesweeper", "getwindowgeometry"];
        let answer = String::from_utf8(self.command("xdotool").args(ask).output().unwrap().stdout);
        answer.unwrap().split_whitespace().last().unwrap_or_default().into()
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot(
            self.command("xwd")
                .args(["-root", "-silent"])
                .output()
                .expect("xwd is installed")
                .stdout,
        )
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name);
        command
    }
}

/// An XWD file of 32-bit pixels.
pub struct Screenshot(Vec<u8>);

impl Screenshot {
    pub fn rgb(&self, pixel: UVec2) -> [u8; 3] {
        let header = |field: usize| u32::from_be_bytes(self.0.as_chunks().0[field]);
        let (header_size, line_size, colors) = (header(0), header(12), header(19));
        let start = (header_size + 12 * colors + pixel.y * line_size + pixel.x * 4) as usize;
        [self.0[start + 2], self.0[start + 1], self.0[start]]
    }
}

#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let give_up = Instant::now() + Duration::from_secs(45);
    while !is_so() {
        assert!(Instant::now() < give_up, "waited in vain until {what}");
        sleep(Duration::from_millis(200));
    }
}
