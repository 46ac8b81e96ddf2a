//! Draws each animation as a strip: `cargo test --test app frame_strips -- --ignored --nocapture`.

use std::{fs, path::Path};

use bevy::prelude::*;
use minesweeper::settings::Theme;

use crate::{
    contact_sheets::{capture, save_sheet},
    gallery::View,
    harness::{Harness, Machine},
    support::at,
};

const VIEW: View = View(384, 560, false);
const FRAMES: usize = 10;

/// Each goes on from the one before, and has the seconds between its frames.
const MOVES: &[(fn(&mut Harness) -> &mut Harness, f32)] = &[
    (|game| game.open(at(5, 5)), 0.028),
    (|game| game.flag(at(2, 0)), 0.02),
    (|game| game.flag(at(2, 0)), 0.02),
    (|game| game.lose(), 0.07),
    (|game| game.keys("1").open(at(5, 5)).wait(9.0).win(), 0.07),
];

#[test]
#[ignore = "draws pictures"]
fn every_animation() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("frame-strips");
    fs::create_dir_all(&folder).unwrap();
    for theme in Theme::ALL {
        let mut game = Harness::on_machine(Machine { has_renderer: true, ..default() }, "--seed 3");
        let mut frames = Vec::new();
        for &(make, step) in MOVES {
            make(game.dress(theme, VIEW, 1.0).wait(1.0));
            for _ in 0..FRAMES {
                frames.push(capture(&mut game, theme, VIEW));
                game.wait(step);
            }
        }
        save_sheet(&frames, &folder.join(format!("{theme:?}.png").to_lowercase()));
    }
}
