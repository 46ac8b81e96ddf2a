//! Sends the mouse events of Expert recordings to a real window, which must get their stats.
//!
//! `RECORDINGS` names their folder. `SPEED` is how many times faster they are sent; 10 if unset.

use std::{env, fmt::Write, fs, path::Path};

use minesweeper::{
    app::board::Viewport,
    formats::{self, Format},
    record::{GameEvent, GameStats, Record},
    rules::{Button, Level},
    storage::{Store, games},
};
use tempfile::tempdir;

use crate::{
    display::{Display, eventually},
    harness::Harness,
};

/// The rules that the recordings were made under.
const SETTINGS: &str = r#"{"version": 1, "ending": "classic", "click_chords": false}"#;

fn script(record: &Record, viewport: &Viewport, speed: f64) -> String {
    let number = |button| {
        [Button::Left, Button::Middle, Button::Right].iter().position(|&b| b == button).unwrap() + 1
    };
    let (mut script, mut ms) = (String::new(), 0);
    for timed in &record.events {
        if timed.ms > ms {
            writeln!(script, "sleep {:.4}", f64::from(timed.ms - ms) / 1000.0 / speed).unwrap();
            ms = timed.ms;
        }
        match timed.event {
            GameEvent::Pointer(point) => {
                let pixel = point.map_or(bevy::math::vec2(4.0, 70.0), |point| {
                    viewport
                        .position_of(point)
                        .ceil()
                        .min(viewport.cell_rect(point.cell()).max - 1.0)
                });
                writeln!(script, "mousemove {} {}", pixel.x, pixel.y)
            }
            GameEvent::Press(button) => writeln!(script, "mousedown {}", number(button)),
            GameEvent::Release(button) => writeln!(script, "mouseup {}", number(button)),
            GameEvent::Move(_) | GameEvent::Miss => Ok(()),
        }
        .unwrap();
    }
    script
}

fn replay_in_window(record: &Record, viewport: &Viewport, speed: f64, name: &Path) {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    fs::write(path("settings.json"), SETTINGS).unwrap();
    fs::write(path("board.mbf"), Format::Mbf.write(record).unwrap()).unwrap();
    fs::write(path("script"), script(record, viewport, speed)).unwrap();
    let _game = display.launch(folder.path(), path("board.mbf").to_str().unwrap(), 1.0);

    let store = Store::new(Some(folder.path().into()));
    let stored = || Some(pollster::block_on(games::peek(&store)).unwrap()?.ok()?.0);
    eventually("the board is open", || stored().is_some_and(|game| game.layout == record.layout));
    display.xdotool("sleep 3");
    display.xdotool(path("script").to_str().unwrap());
    let outcome = |record: &Record| {
        let (stats, game) = GameStats::of(record);
        (GameStats { ms: 0, ..stats }, game.status())
    };
    eventually(&format!("{} has its stats", name.display()), || {
        stored().is_some_and(|game| outcome(&game) == outcome(record))
    });
}

#[test]
#[ignore = "needs Xvfb and recordings"]
fn expert_recordings_get_their_result_and_click_counts() {
    let speed = env::var("SPEED").map_or(10.0, |speed| speed.parse().unwrap());
    let viewport = Harness::new("--level expert").get::<Viewport>().clone();
    let mut sent = 0;
    for entry in fs::read_dir(env::var_os("RECORDINGS").expect("RECORDINGS is set")).unwrap() {
        let path = entry.unwrap().path();
        if let Ok(record) = formats::read(&path, &fs::read(&path).unwrap())
            && record.options.board == Level::Expert.board()
            && record.has_own_moves()
        {
            replay_in_window(&record, &viewport, speed, &path);
            sent += 1;
        }
    }
    println!("{sent} recordings at {speed} times their speed");
    assert!(sent > 0);
}
