//! Turning the pages of a proof, and what the board shows meanwhile.

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        board::{Look, Viewport},
        coach::{ActiveExplanation, Highlights, Light, ShadeLayer, SignLayer},
        core::{Device, GameState, Screen, WindowLayout},
        game::Session,
        persistence::GameHistory,
        widgets::{MarkPicture, Overhang},
    },
    record::Origin,
    rules::{Ending, Move},
    solver::{
        Fact,
        explanation::{Shade, Sign},
    },
};
use winit::keyboard::ModifiersState;

use crate::{
    coaching::signs,
    harness::Harness,
    platform::Shared,
    support::{at, game_with},
};

pub const COUNT_PROOF: &str = include_str!("../fixtures/cases/count-proof.mine");
pub const REDUCED_PAIR: &str = include_str!("../fixtures/cases/reduced-pair.mine");

fn on(position: &str) -> Harness {
    let mut game = Harness::new("");
    game.receive(Shared::Text(position.into()));
    game
}

#[test]
fn pages_turn_both_ways_and_one_action_gives_the_answer() {
    let mut game = on(REDUCED_PAIR);
    game.press("Hint").assert_shows("1 of 4");
    let next = game.control("Next");
    game.press("Next").press("Next").press("Previous step").assert_shows("2 of 4");
    assert!(game.said().ends_with("Step 2 of 4.") && game.control("Next") == next);
    game.holding(ModifiersState::SHIFT, |game| game.keys("TT")).assert_shows("1 of 4");
    game.press("Answer").assert_shows("So the red ▩ cell is a mine.");
    game.key(Key::Escape).keys("g").assert_shows("4 of 4");
    assert_eq!(game.keys("g").moves(), []);
    assert_eq!(game.press("Flag it").look(at(15, 14)), Look::Flag);
}

#[test]
fn groups_are_drawn_in_their_shades_with_their_counts() {
    let mut game = on(REDUCED_PAIR);
    let [blue, yellow] = [Shade::Blue, Shade::Yellow].map(|it| MarkPicture::of_shade(it).0);
    assert_eq!(game.keys("t").keys("tt").tiles::<ShadeLayer>(), [blue, blue, yellow]);
    assert!(["≤1", "1", "=1", "=2"].iter().all(|figure| game.shows(figure)));
    assert_eq!(
        game.keys("t").tiles::<SignLayer>(),
        [MarkPicture::of_sign(Sign::Proved(Fact::Mine)).0]
    );
    assert_eq!((game.keys("p").all::<Light>(), game.shown_tile_layers()), (vec![], 0));
}

#[test]
fn a_supposed_cell_takes_no_click_and_any_other_does() {
    let mut game = on(COUNT_PROOF);
    let layout = game.game().layout().unwrap().clone();
    let mut pages = 0..20;
    let mine = loop {
        pages.next().expect("a real mine is supposed safe");
        let looks_safe =
            |&(cell, sign): &(_, _)| sign == Sign::Supposed(Fact::Safe) && layout.is_mine(cell);
        if let Some((cell, _)) = signs(game.keys("t")).into_iter().find(looks_safe) {
            break cell;
        }
    };
    game.open(mine)
        .flag(mine)
        .assert_shows("A dashed cell is only supposed, so it takes no click.");
    assert_eq!(game.moves(), []);
    assert_eq!(signs(game.flag(at(0, 15))), []);
    assert_eq!(game.open(mine).state(), GameState::Lost);
}

#[test]
fn the_view_holds_each_page_above_the_bar_and_gets_its_zoom_back() {
    let long_row = format!("20x1x1\nm1{}", "H".repeat(18));
    for (width, height, position) in
        [(320.0, 320.0, COUNT_PROOF), (360.0, 640.0, &long_row), (568.0, 260.0, &long_row)]
    {
        let mut game = Harness::on(Device { touch: true, ..default() }, "");
        game.resize(width, height, 2.0).receive(Shared::Text(position.into()));
        let (side, mut least) = (game.get::<Viewport>().cell_pixels(), f32::MAX);
        while !game.get::<ActiveExplanation>().is_on_last_page() {
            game.keys("t").settle().settle();
            let (viewport, mut seen) =
                (game.get::<Viewport>(), game.get::<WindowLayout>().board_area);
            seen.max.y -= if width <= height { game.get::<Overhang>().0 } else { 0.0 };
            let extent = game.get::<Highlights>().shown().unwrap().extent.unwrap();
            let proof = viewport.cell_rect(extent.from).union(viewport.cell_rect(extent.to));
            assert_eq!(seen.union(proof), seen);
            least = least.min(viewport.cell_pixels());
        }
        assert!(least < side);
        assert_eq!(game.key(Key::Escape).settle().get::<Viewport>().cell_pixels(), side);
    }
}

#[test]
fn the_last_button_makes_every_move_but_never_a_last_flag_that_may_lose() {
    let mut game = on("3x3x3\nHmH\nmHm\n121");
    game.keys("g").press("Play it");
    assert_eq!([0, 1, 2].map(|x| game.look(at(x, 1))), [Look::Flag, Look::Number(3), Look::Flag]);

    let mut game = on("5x2x2\n1M1Hm\n111HH");
    assert!(matches!(game.keys("g").press("Open all").moves()[..], [Move::Chord(_)]));
    let mut game = on("5x2x2\n1M1Hm\n111HH");
    assert!(game.keys("a").keys("g").said().contains("Press Space on the 1"));
    assert!(matches!(game.key(Key::Space).moves()[..], [Move::Chord(_)]));

    // Both mines by the 2 are proved, and the flag far to the right is wrong.
    let mut game = Harness::playing(game_with(7, 1, &[(0, 0), (2, 0), (4, 0)], Ending::LastFlag));
    game.open(at(1, 0)).flag(at(6, 0)).keys("g").keys("t");
    assert_eq!((game.state(), game.game().mines_left()), (GameState::Playing, 1));
}

/// Beginner, lost on a cell that the numbers showed to be a mine.
fn lost() -> Harness {
    let mut game = Harness::new("--seed 3");
    game.open(at(4, 4)).wait(5.0).open(at(2, 0));
    game
}

#[test]
fn why_rewinds_proves_and_offers_a_retry_also_after_a_relaunch() {
    let mut game = lost().relaunch("").relaunch("");
    assert_eq!((game.state(), game.seconds()), (GameState::Lost, 5.0));
    game.press("Why?")
        .assert_shows("A mistake: the numbers showed that the purple ▦ cell was a mine.");
    let before = game
        .get::<Session>()
        .record()
        .game_after(1 + game.get::<Session>().record().first_open().unwrap().0);
    assert_eq!((game.game(), game.state()), (&before, GameState::Playing));
    assert_eq!([at(2, 0), at(4, 0)].map(|mine| game.look(mine)), [Look::Covered; 2]);

    assert_eq!(game.open(at(2, 0)).game(), &before, "a stray click does nothing");
    while !game.get::<ActiveExplanation>().is_on_last_page() {
        game.key(Key::Space).wait(0.6);
    }
    let (safe, _) =
        *signs(&game).iter().find(|(_, sign)| *sign == Sign::Proved(Fact::Safe)).unwrap();
    game.open(safe);
    assert_eq!((game.screen(), game.moves()), (Screen::Game, vec![Move::Open(safe)]));
    assert_eq!(game.get::<Session>().record().origin, Origin::Repeated);
    assert_eq!(game.sync().get::<GameHistory>().games().len(), 1);
    assert_eq!(game.relaunch("").state(), GameState::Paused);
}

#[test]
fn leaving_a_review_finds_the_loss_and_its_keys() {
    let mut game = lost();
    game.keys("t").key(Key::Escape).assert_shows("You lost: you opened a mine.");
    assert_eq!(
        (game.keys("t").keys("u").state(), game.screen()),
        (GameState::Playing, Screen::Game)
    );
    assert_eq!(game.open(at(2, 0)).keys("g").press("Try again").look(at(2, 0)), Look::Covered);

    // At the end of a replay, the replay itself goes back.
    game.open(at(2, 0)).keys("v").key(Key::End).keys("t");
    assert_eq!((game.screen(), game.look(at(2, 0))), (Screen::Replay, Look::Covered));
    assert!(game.said().contains("A mistake"), "{}", game.said());
}

#[test]
fn a_loss_that_came_back_counts_once_and_goes_with_the_next_game() {
    let mut game = Harness::new("");
    let mut game = (game.open(at(4, 4)).lose().state(), game.relaunch("")).1;
    game.keys("u").win();
    let mut game = game.relaunch("");
    let history = game.sync().get::<GameHistory>();
    let summary = history.summary(history.games()[0].mode);
    assert_eq!((summary.games, summary.wins, summary.practice), (1, 0, 1));
    game.open(at(4, 4)).lose();
    let mut game = game.relaunch("");
    game.key(Key::F2);
    assert_eq!(game.relaunch("").game().opened(), 0);
}
