//! Whole games in a real window: `cargo test --test app window -- --ignored`.
//!
//! A headless twin gets the same input, and the window must show its cells pixel for pixel.

use std::{collections::HashMap, fs};

use bevy::prelude::*;
use minesweeper::{
    app::{
        board::Viewport,
        core::{GameState, WindowLayout},
    },
    rules::Cell,
    settings::Theme,
};
use tempfile::{TempDir, tempdir};

use crate::{
    display::{Display, Running, eventually},
    harness::Harness,
    look::tile_image,
    startup::{assert_refuses, game_command},
    support::at,
    weston::Weston,
};

struct Pair {
    twin: Harness,
    game: Running,
    /// Where the window's content begins on the display.
    origin: UVec2,
    display: Display,
    folder: TempDir,
}

fn twin(args: &str, scale: f32) -> Harness {
    let mut twin = Harness::new(args);
    twin.resize(880.0, 640.0, scale);
    twin
}

impl Pair {
    fn launch(args: &str, scale: f32) -> Self {
        let (display, folder) = (Display::start(), tempdir().unwrap());
        let game = display.launch(folder.path(), args, scale);
        Self { twin: twin(args, scale), game, origin: UVec2::ZERO, display, folder }.when_drawn()
    }

    fn launch_on_wayland(args: &str, scale: u32) -> (Weston, Self) {
        let folder = tempdir().unwrap();
        let (weston, display) = Weston::start(folder.path(), scale);
        let (game, twin) = (weston.launch(args), twin(args, scale as f32));
        let origin = weston.find_window(&display);
        (weston, Self { twin, game, origin, display, folder }.when_drawn())
    }

    fn when_drawn(mut self) -> Self {
        self.assert_same_picture();
        self
    }

    fn pixel_of(&self, point: Vec2) -> UVec2 {
        self.origin + (point * self.twin.get::<WindowLayout>().scale).as_uvec2()
    }

    /// Left-clicks all the points in one burst.
    fn click(&mut self, points: impl IntoIterator<Item = Vec2>) {
        let mut script = String::new();
        for point in points {
            let pixel = self.pixel_of(point);
            script += &format!("mousemove {} {} mousedown 1 mouseup 1 ", pixel.x, pixel.y);
            self.twin.point(point).click(MouseButton::Left).settle();
        }
        self.display.xdotool(&(script + "mousemove 0 0"));
    }

    fn open(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let points: Vec<_> = cells.into_iter().map(|cell| self.twin.center_of(cell)).collect();
        self.click(points);
    }

    fn press(&mut self, name: &str) {
        let center = self.twin.control(name).center();
        self.click([center]);
        self.twin.point(Vec2::ZERO);
    }

    #[track_caller]
    fn assert_same_picture(&mut self) {
        let (viewport, scale) =
            (self.twin.get::<Viewport>().clone(), self.twin.get::<WindowLayout>().scale);
        let side = viewport.cell_pixels() as u32;
        let mut tiles = HashMap::new();
        let mut expected = Vec::new();
        for cell in self.twin.game().size().cells() {
            let look = self.twin.look(cell);
            let tile = tiles
                .entry(look)
                .or_insert_with(|| tile_image(&self.twin, Theme::Light, look, side));
            let corner = self.origin + (viewport.cell_rect(cell).min * scale).round().as_uvec2();
            for (n, pixel) in (0..).zip(tile.data.as_ref().unwrap().as_chunks::<4>().0) {
                expected.push((corner + uvec2(n % side, n / side), *pixel));
            }
        }
        eventually("the window shows the twin's cells", || {
            let screenshot = self.display.screenshot();
            expected.iter().all(|(place, pixel)| screenshot.shows(*place, pixel))
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_won_in_one_burst_of_clicks() {
    let mut pair = Pair::launch("--seed 7 --level intermediate", 1.0);
    pair.open([at(5, 5)]);
    let game = pair.twin.game().clone();
    pair.open(game.size().cells().filter(|&cell| !game.layout().unwrap().is_mine(cell)));
    assert_eq!(pair.twin.state(), GameState::Won);
    pair.assert_same_picture();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_lost_and_the_level_changed_at_a_fractional_scale() {
    let mut pair = Pair::launch("--seed 3", 1.5);
    pair.open([at(5, 5)]);
    let mine = pair.twin.game().layout().unwrap().mines().next();
    pair.open(mine);
    assert_eq!(pair.twin.state(), GameState::Lost);
    pair.assert_same_picture();

    pair.press("Difficulty");
    pair.press("Expert");
    pair.assert_same_picture();
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn on_wayland_a_game_pauses_for_another_window_and_is_won_at_twice_the_scale() {
    let (weston, mut pair) = Pair::launch_on_wayland("--seed 3", 2);
    pair.open([at(5, 5)]);
    pair.assert_same_picture();

    let other_window = Running(weston.client("weston-flower").spawn().unwrap());
    // The other window is too small to cover both.
    let corners = [at(0, 9), at(9, 0)].map(|cell| pair.pixel_of(pair.twin.center_of(cell)));
    eventually("the board is hidden", || {
        let screenshot = pair.display.screenshot();
        corners.iter().any(|&corner| screenshot.shows_background(corner, Theme::Light))
    });
    drop(other_window);
    eventually("the other window is gone", || {
        let screenshot = pair.display.screenshot();
        corners.iter().all(|&corner| screenshot.shows_background(corner, Theme::Light))
    });
    let (x, y) = corners[0].into();
    pair.display.xdotool(&format!("mousemove {x} {y} click 1 mousemove 0 0"));
    pair.assert_same_picture();

    // The cursor goes to the top right, where there is a mine. The next click hides it again.
    pair.display.xdotool("key Page_Up End f");
    pair.twin.flag(at(9, 0));
    pair.open([at(3, 0)]);
    pair.assert_same_picture();

    pair.open(pair.twin.safe_cells());
    assert_eq!(pair.twin.state(), GameState::Won);
    pair.assert_same_picture();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_comes_back_whole() {
    let mut pair = Pair::launch("--seed 7 --level intermediate", 1.0);
    pair.open([at(5, 5)]);
    let game = pair.twin.game().clone();
    pair.open(game.size().cells().filter(|&cell| !game.layout().unwrap().is_mine(cell)).take(40));
    pair.assert_same_picture();

    pair.display.xdotool("sleep 0.5");
    pair.game.0.kill().and_then(|()| pair.game.0.wait()).unwrap();
    pair.game = pair.display.launch(pair.folder.path(), "", 1.0);
    pair.display.xdotool("sleep 3 mousemove 440 320 click 1 mousemove 0 0");
    pair.assert_same_picture();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_comes_back_at_its_size_as_far_as_the_monitor_allows() {
    let Pair { mut game, display, folder, .. } = Pair::launch("", 1.0);
    let path = folder.path().join("settings.json");
    assert!(!path.exists(), "a window that was left as it opened stores nothing");
    for (width, height, comes_back) in [(700, 500, "700x500"), (1500, 500, "1260x500")] {
        display.xdotool(&format!("search --name Minesweeper windowsize {width} {height}"));
        let stored = format!("\"width\": {width}");
        eventually("the size is stored", || {
            fs::read_to_string(&path).is_ok_and(|text| text.contains(&stored))
        });
        drop(game);
        game = display.launch(folder.path(), "", 1.0);
        eventually(comes_back, || display.window_size() == comes_back);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_have_the_modifiers_that_are_really_held() {
    let mut pair = Pair::launch("", 1.0);
    pair.display.xdotool("keydown Alt_L keydown Shift_L keyup Alt_L keyup Shift_L");
    // Ctrl+F is not the game's. The cursor ends in the corner, and a click hides it again.
    pair.display.xdotool("key f ctrl+f shift+Left shift+Up f click 1");
    pair.twin.flag(at(5, 5)).flag(at(0, 0));
    pair.assert_same_picture();
}

/// With the clock stopped a lone press makes one frame, so the flag shows in it or never.
#[test]
#[ignore = "needs Xvfb"]
fn a_press_is_drawn_without_a_second_event() {
    let mut pair = Pair::launch("", 1.0);
    let point = pair.twin.flag(at(2, 2)).center_of(at(2, 2)).as_uvec2();
    pair.display.xdotool(&format!("mousemove {} {} sleep 3 mousedown 3", point.x, point.y));
    pair.assert_same_picture();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_vulkan_driver_is_explained() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let mut command = game_command(folder.path());
    command.env("DISPLAY", &display.name).env("VK_ICD_FILENAMES", folder.path().join("none.json"));
    assert_refuses(&mut command, 1, "install a Vulkan driver");
}
