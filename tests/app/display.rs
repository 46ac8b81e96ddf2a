//! The installed game in a real window, on a display of its own. Needs Xvfb, xdotool and xwd.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use minesweeper::{app::widgets::Palette, settings::Theme};

use crate::startup::game_command;

/// How long a test waits for what should happen at once.
pub const PATIENCE: Duration = Duration::from_secs(45);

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
    pub fn start() -> Self {
        Self::of_size(uvec2(1400, 1000))
    }

    /// It has no window manager, which would hold the pointer during a burst.
    pub fn of_size(size: UVec2) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                &format!("{}x{}x24", size.x, size.y),
                "-noreset",
            ])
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

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name);
        command
    }
}

/// An XWD file of 32-bit pixels.
pub struct Screenshot(Vec<u8>);

impl Screenshot {
    fn header(&self, field: usize) -> u32 {
        u32::from_be_bytes(self.0.as_chunks().0[field])
    }

    pub fn rgb(&self, pixel: UVec2) -> [u8; 3] {
        let (header_size, line_size, colors) = (self.header(0), self.header(12), self.header(19));
        let start = (header_size + 12 * colors + pixel.y * line_size + pixel.x * 4) as usize;
        [self.0[start + 2], self.0[start + 1], self.0[start]]
    }

    /// Whether the pixel has this colour, but for rounding.
    pub fn shows(&self, pixel: UVec2, color: &[u8]) -> bool {
        self.rgb(pixel).iter().zip(color).all(|(a, b)| a.abs_diff(*b) <= 2)
    }

    pub fn shows_background(&self, pixel: UVec2, theme: Theme) -> bool {
        self.shows(pixel, &Palette::of(theme).window.to_srgba().to_u8_array())
    }
}

#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let give_up = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < give_up, "waited in vain until {what}");
        sleep(Duration::from_millis(200));
    }
}
