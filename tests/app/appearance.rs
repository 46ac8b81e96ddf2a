//! A real window follows what a Linux desktop's settings portal says.

use bevy::prelude::*;
use minesweeper::settings::Theme;
use tempfile::tempdir;

use crate::{
    bus::Bus,
    display::{Display, eventually},
    screen_reader::ScreenReader,
    weston::Weston,
};

/// The game is idle and gets no input, so each change has to wake it.
#[test]
#[ignore = "needs Xvfb, Weston and D-Bus"]
fn the_window_and_its_title_bar_follow_a_late_answer_and_each_change() {
    let folder = tempdir().unwrap();
    let bus = Bus::start(folder.path());
    let (weston, display) = Weston::start(folder.path(), 1);
    let _game = weston.launch("");
    let corner = weston.find_window(&display);
    let title_bar = corner + uvec2(100, 0) - uvec2(0, 15);
    let turns = |theme: Theme| {
        eventually(&format!("the window is {theme:?}"), || {
            let screenshot = display.screenshot();
            let has_dark_bar = screenshot.rgb(title_bar)[0] < 128;
            screenshot.shows_background(corner, theme) && has_dark_bar == theme.is_dark()
        });
    };

    bus.answer();
    turns(Theme::Dark);
    // "No preference", which is what GNOME says for light.
    bus.change_appearance("color-scheme", 0);
    turns(Theme::Light);
    bus.change_appearance("color-scheme", 1);
    turns(Theme::Dark);
}

#[test]
#[ignore = "needs Xvfb, D-Bus and AT-SPI"]
fn the_window_follows_a_wish_for_less_motion() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let bus = Bus::start(folder.path());
    bus.answer();
    let reader = ScreenReader::start(&bus);
    let _game = display.launch(folder.path(), "", 1.0);
    reader.press("Menu");
    reader.press("Settings");
    assert!(reader.is_switched_on("Animations"));
    bus.change_appearance("reduced-motion", 1);
    eventually("animations are off", || !reader.is_switched_on("Animations"));
}
