//! What a win or a loss shows, and the ways on from it.

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        board::{Look, Viewport},
        core::{Clock, GameState, Pacing, Preferences},
        features::effects::Particle,
        game::Scoreboard,
        widgets::{StatusBar, Tone},
    },
    rules::{Ending, Status},
};

use crate::{harness::Harness, support::*};

pub const HELPED: &str = "With help, so it sets no record.";
pub const PRACTICE: &str = "In practice, so it sets no record.";
const LESSON: &str = "The last flag ends the game. With the classic ending, no flag does.";

impl Harness {
    #[track_caller]
    pub fn assert_won(&mut self, seconds: &str, record: &str) {
        self.assert_shows(&format!("You won in {seconds} seconds!"));
        self.assert_shows(record);
    }

    fn lose_by_flag(&mut self) -> &mut Self {
        self.start(near_corner(Ending::LastFlag));
        self.open(at(1, 1)).flag(at(2, 2))
    }

    fn win_in(&mut self, seconds: f32) -> &mut Self {
        self.start(far_corner());
        self.open(at(3, 3)).wait(seconds).open(at(0, 0))
    }

    fn has_confetti(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Particle>().iter(world).len() > 0
    }
}

#[test]
fn space_and_enter_start_a_new_game_but_not_in_the_first_half_second() {
    let mut game = Harness::new("");
    for key in [Key::Space, Key::Enter] {
        game.open(at(5, 5)).lose().key(key.clone()).wait(0.49).key(key.clone());
        assert_eq!(game.state(), GameState::Lost);
        let (due, now) = (game.get::<Pacing>().next_frame(), game.get::<Clock>().now());
        assert!(due.is_some_and(|due| (due.saturating_sub(now)).as_millis() <= 10));
        assert_eq!(game.wait(0.02).stall(60.0).key(key).game().status(), Status::Ready);
    }
}

#[test]
fn a_key_that_waited_through_a_stall_may_still_belong_to_the_game() {
    let mut game = Harness::new("");
    assert_eq!(game.win_in(1.0).stall(2.0).key(Key::Space).state(), GameState::Won);
}

#[test]
fn space_does_not_throw_away_a_review_or_a_replay() {
    let mut game = Harness::new("");
    game.open(at(5, 5)).lose().wait(1.0).press("Why?").key(Key::Space).key(Key::Escape);
    game.press("Watch").key(Key::End).wait(1.0).key(Key::Space).key(Key::Escape);
    assert_eq!(game.state(), GameState::Lost);
}

#[test]
fn only_a_new_best_gets_the_banner_and_confetti_and_no_ending_moves_the_board() {
    let mut game = Harness::playing(far_corner());
    let board = game.get::<Viewport>().board_rect();
    for (seconds, record, is_best) in [
        (5.0, "Your first record!", true),
        (7.0, "Your best is 5.00 seconds.", false),
        (5.0, "Your best is 5.00 seconds.", false),
        (4.0, "A new best! It was 5.00 s.", true),
    ] {
        game.win_in(seconds).assert_won(&format!("{seconds:.2}"), record);
        assert_eq!(game.get::<StatusBar>().shown().tone == Tone::Triumph, is_best);
        assert_eq!((game.has_confetti(), game.get::<Viewport>().board_rect()), (is_best, board));
    }
}

#[test]
fn a_win_by_the_last_flag_uncovers_the_rest_without_opening_it() {
    let mut game = Harness::playing(near_corner(Ending::LastFlag));
    assert!(game.open(at(1, 1)).get::<StatusBar>().shown().tone == Tone::Warning);
    game.flag(at(0, 0));
    let looks = |game: &mut Harness| [at(0, 0), at(1, 0), at(2, 2)].map(|cell| game.look(cell));
    assert_eq!(looks(&mut game), [Look::Flag, Look::Number(1), Look::Number(0)]);
    assert_eq!(game.game().opened(), 1);
    assert_eq!(looks(game.keys("v").key(Key::End).key(Key::ArrowLeft)), [Look::Covered; 3]);
    assert_eq!(looks(game.key(Key::Escape))[2], Look::Number(0));
    assert_eq!(looks(game.key(Key::F2)), [Look::Covered; 3]);
}

#[test]
fn the_last_flag_is_explained_once_and_stays_the_default() {
    let mut game = Harness::new("");
    game.lose_by_flag().assert_shows(LESSON);
    game.press("Close").assert_shows("Why?");
    assert!(!game.lose_by_flag().shows(LESSON));
    let mut game = game.relaunch("");
    assert!(!game.lose_by_flag().shows(LESSON));
    assert_eq!(game.get::<Preferences>().ending, Ending::LastFlag);
}

#[test]
fn the_explanation_offers_the_classic_ending() {
    let mut game = Harness::new("");
    game.lose_by_flag()
        .press("Classic ending")
        .assert_shows("From the next game, no flag ends it.");
    assert_eq!(game.state(), GameState::Lost);
    assert_eq!(game.key(Key::F2).get::<Scoreboard>().mode.ending, Ending::Classic);
}
