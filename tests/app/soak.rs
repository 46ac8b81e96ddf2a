//! Seeded random input of every kind: no panic, no stuck state, no drift from the rules, no leak.

use std::collections::HashSet;

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use minesweeper::{
    app::{
        core::{GameState, Screen},
        game::{Replay, Session},
    },
    record::Record,
    rules::Level,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    gallery::pages, harness::Harness, platform::Shared, random_play::assert_components_equal_rules,
    support::at,
};

const KEYS: [Key; 13] = [
    Key::Space,
    Key::Enter,
    Key::Tab,
    Key::Escape,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::End,
    Key::Home,
    Key::F2,
    Key::F3,
    Key::Delete,
];
const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
/// A position without mines, an impossible one, a daily board and something that is none of these.
const PASTED: [&str; 4] = ["7x2x3\nH1H1HHH\nHHHHHHH", "3x1x1\nH3H", "daily-2026-12-24", "MS1-"];

fn random_input(game: &mut Harness, rng: &mut Xoshiro256PlusPlus) {
    let size = game.all::<Window>()[0].size();
    let point = vec2(rng.random_range(-9.0..size.x + 9.0), rng.random_range(-9.0..size.y + 9.0));
    let (button, finger) = (*BUTTONS.choose(rng).unwrap(), rng.random_range(0..2));
    let phase = *[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended].choose(rng).unwrap();
    match rng.random_range(0..100) {
        0..30 => game.point(point).click(button),
        30..36 => game.down(button),
        36..44 => game.point(point).up(button),
        44..52 => game.touch(finger, phase, point),
        52..62 => game.key(KEYS.choose(rng).unwrap().clone()),
        62..76 => game
            .keys(&char::from(*b"wasdfcnritttgouybvpmeqx129+-0".choose(rng).unwrap()).to_string()),
        76..78 => game.wheel(rng.random_range(-3.0..3.0), rng.random_range(-3.0..3.0)),
        78..80 => game.lose_focus(),
        80..85 => game.wait(rng.random_range(0.0..3.0)),
        85 => game.resize(
            rng.random_range(320.0..1300.0),
            rng.random_range(320.0..900.0),
            rng.random_range(1.0..2.0),
        ),
        86 => game.receive(Shared::Text(PASTED.choose(rng).unwrap().to_string())),
        _ => {
            // Giant boards would only make the run slow.
            let mut controls = game.controls();
            controls.retain(|control| !control.name.ends_with("0 more"));
            game.lose_focus()
                .point(controls.choose(rng).unwrap().rect.center())
                .click(MouseButton::Left)
                .settle()
        }
    };
}

/// Returns the last game, and the screens that it came by.
fn soak(seed: u64, inputs: u32) -> (Record, HashSet<Screen>) {
    let rule = ["luck", "strict", "fair"][seed as usize % 3];
    let (mut game, mut rng) =
        (Harness::new(&format!("--guesses {rule}")), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut seen = HashSet::new();
    for input in 0..inputs {
        random_input(&mut game, &mut rng);
        seen.insert(game.screen());
        if input % 10 == 0 {
            assert_components_equal_rules(game.settle());
        }
    }
    // In an exercise F2 only gives the next one, and on the Learn pages it does nothing.
    game.lose_focus().resize(880.0, 640.0, 1.0).key(Key::F2);
    if game.screen() == Screen::Exercise || game.screen().is_about_learning() {
        game.sync().key(Key::Escape).key(Key::Escape).leave_pages().key(Key::F2);
    }
    game.keys("10").open(at(5, 5));
    assert!(game.screen() == Screen::Game && !game.app.world().contains_resource::<Replay>());
    assert!(
        game.game().options().board == Level::Beginner.board() && game.state() != GameState::Paused
    );
    assert!(game.game().opened() > 0, "seed {seed} is stuck");
    (game.get::<Session>().record().clone(), seen)
}

/// The entities, images and meshes after each round of restarts.
fn counts_over_restarts(rounds: usize, restarts: usize) -> Vec<(usize, usize, usize)> {
    let mut game = Harness::new("--level expert");
    let round = |_| {
        (0..restarts).for_each(|_| _ = game.open(at(5, 5)).keys("t").key(Key::F2));
        let world = game.sync().settle().app.world_mut();
        let entities = world.query::<Entity>().iter(world).count();
        (entities, world.resource::<Assets<Image>>().len(), world.resource::<Assets<Mesh>>().len())
    };
    (0..rounds).map(round).collect()
}

#[test]
fn random_input_breaks_nothing() {
    soak(1, 1200);
}

#[test]
fn a_run_of_random_input_can_be_repeated() {
    assert_eq!(soak(2, 150), soak(2, 150));
}

#[test]
fn restarts_leave_nothing_behind() {
    let counts = counts_over_restarts(2, 10);
    assert_eq!(counts[0], counts[1]);
}

#[test]
#[ignore = "takes minutes: cargo test --release --test app long -- --ignored --nocapture"]
fn long_random_input_breaks_nothing() {
    let seen: HashSet<_> = (0..10).flat_map(|seed| soak(seed, 10_000).1).collect();
    let others = [Screen::Game, Screen::Replay, Screen::Exercise, Screen::Details, Screen::Misfit];
    let missed: Vec<_> = pages().chain(others).filter(|screen| !seen.contains(screen)).collect();
    assert_eq!(missed, []);
}

/// Its name puts it first: memory that another test has freed would hide a leak.
#[test]
#[ignore = "takes minutes"]
#[cfg(target_os = "linux")]
fn long_memory_stays_flat_over_restarts() {
    let resident_kb = || {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap()
    };
    let mut game = Harness::new("--level expert");
    let [before, after] = [100, 1000].map(|restarts| {
        (0..restarts).for_each(|_| _ = game.open(at(5, 5)).key(Key::F2));
        game.sync();
        resident_kb()
    });
    println!("{before} kB after 100 restarts, {after} kB after 1000 more");
    assert!(after < before + before / 10);
}
