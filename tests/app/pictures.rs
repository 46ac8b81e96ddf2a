//! Draws the manual's pictures, and the frames of the README's film, for `docs/pictures/build`.

use std::{fs, path::Path};

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        core::{ChangeSetting, Device, GameState, OpenScreen, Screen},
        features::statistics::OpenStatistics,
    },
    rules::{Cell, Mark},
    settings::{Choice, Theme},
    solver::{Analysis, Fact},
    support::work::finish,
};

use crate::{
    contact_sheets::capture,
    gallery::{PHONES, View},
    harness::{Harness, Machine},
    platform::Shared,
    proofs::REDUCED_PAIR,
    support::at,
};

const WINDOW: View = View(720, 520, false);

fn launch(device: Device, args: &str) -> Harness {
    Harness::on_machine(Machine { device, has_renderer: true, ..default() }, args)
}

fn save(game: &mut Harness, theme: Theme, view: View, name: &str) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
    fs::create_dir_all(&folder).unwrap();
    let picture = capture(game, theme, view).try_into_dynamic().unwrap();
    picture.to_rgb8().save(folder.join(format!("{name}.png"))).unwrap();
}

/// The mines and the safe cells that are proved, and have yet to be played.
fn proved(game: &Harness) -> [Vec<Cell>; 2] {
    let analysis = finish(async |work| Analysis::of(&game.game().view(), work).await).unwrap();
    [Fact::Mine, Fact::Safe].map(|fact| {
        let is_flagged = |cell| game.game().mark(cell) == Some(Mark::Flag);
        analysis.certain(fact).filter(|&cell| !is_flagged(cell)).collect()
    })
}

fn play_rounds(game: &mut Harness, rounds: usize) -> &mut Harness {
    for _ in 0..rounds {
        let [mines, safe] = proved(game);
        mines.into_iter().fold(&mut *game, |game, mine| game.wait(0.4).flag(mine));
        safe.into_iter().fold(&mut *game, |game, cell| game.wait(0.4).open(cell));
    }
    game
}

#[test]
#[ignore = "draws pictures"]
fn stills() {
    let device = Device { reduced_motion: true, ..default() };
    let mut game = launch(device, "");
    save(play_rounds(game.open(at(5, 5)), 1), Theme::Light, WINDOW, "first-game");
    save(game.trigger(OpenScreen(Screen::Difficulty)), Theme::Light, WINDOW, "levels");
    game.leave_pages().receive(Shared::Text(REDUCED_PAIR.into()));
    save(
        game.dress(Theme::Light, WINDOW, 1.0).keys("+++").keys("t").keys("tt"),
        Theme::Light,
        WINDOW,
        "hint",
    );
    game.key(Key::Escape).keys("0");

    for seconds in [118.0, 96.5, 104.2, 87.9, 91.3, 74.6, 80.1, 69.8] {
        game.keys("2").open(at(8, 8)).wait(seconds).win();
    }
    save(game.sync().trigger(OpenStatistics).sync(), Theme::Dark, WINDOW, "statistics");
    play_rounds(game.leave_pages().keys("2").open(at(8, 8)), 3).lose();
    save(game.keys("v").wait(12.0), Theme::Classic, WINDOW, "replay");

    let mut phone = launch(Device { touch: true, ..device }, "--level beginner-8x8");
    phone.trigger(ChangeSetting(Choice::NoGuess(true))).dress(Theme::Dark, PHONES[0], 1.0);
    save(play_rounds(phone.open(at(4, 4)), 1).keys("o"), Theme::Dark, PHONES[0], "phone");
}

/// A frame's name has its place, and the hundredths of a second for which it is shown.
#[test]
#[ignore = "draws pictures"]
fn film() {
    let (mut game, mut frames) = (launch(default(), "--no-guess"), 0);
    let mut shoot = |game: &mut Harness, count: u32, hundredths: u8| {
        for _ in 0..count {
            save(game, Theme::Light, WINDOW, &format!("film-{frames:03}-{hundredths}"));
            game.wait(f32::from(hundredths) / 100.0);
            frames += 1;
        }
    };
    shoot(game.dress(Theme::Light, WINDOW, 1.0), 1, 60);
    shoot(game.open(at(5, 5)), 7, 4);
    shoot(&mut game, 1, 70);
    for _ in 0..3 {
        shoot(game.keys("t"), 1, 200);
    }
    game.key(Key::Escape);
    let mut last = at(3, 3);
    while game.state() == GameState::Playing {
        let [mines, safe] = proved(&game);
        last = *mines.iter().chain(&safe).min_by_key(|cell| cell.distance_squared(last)).unwrap();
        let played = if mines.contains(&last) { game.flag(last) } else { game.open(last) };
        shoot(played, 3, 6);
    }
    shoot(&mut game, 18, 6);
    shoot(&mut game, 1, 200);
}
