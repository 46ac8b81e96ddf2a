//! Positions that do not know their mines.

use minesweeper::{
    app::{core::Screen, features::odds::OddsLayer, persistence::GameHistory},
    rules::Status,
};

use crate::{
    harness::Harness,
    platform::Shared,
    support::{at, view},
};

fn text(position: &str) -> Shared {
    Shared::Text(position.replace(' ', "\n"))
}

#[test]
fn a_position_comes_up_with_its_odds_and_can_be_played_as_practice() {
    const POSITION: &str = "7x2x3 H1H1HHF HHHHHHH";
    let file = Shared::File { name: "a.mine".into(), bytes: POSITION.replace(' ', "\r\n").into() };
    for shared in [text(POSITION), file] {
        let mut game = Harness::new("");
        game.receive(shared)
            .settle()
            .assert_shows("Practice, on mines drawn to fit this position.");
        assert_eq!(game.game().view(), view(POSITION));
        assert_eq!(game.tiles::<OddsLayer>().iter().filter(|&&percent| percent == 25).count(), 6);
        assert!(game.keys("t").texts().iter().any(|text| text.contains("guess")));
        let mut game = game.relaunch("");
        assert_eq!(game.flag(at(6, 0)).win().game().status(), Status::Won);
        let history = game.get::<GameHistory>();
        assert!(!history.counts(&history.games()[0]));
    }
}

#[test]
fn a_position_that_nothing_fits_names_its_fault_and_leaves_the_game() {
    let mut game = Harness::new("");
    let before = game.open(at(5, 5)).game().clone();
    // The 0 makes the covered cell safe, so it is a 1 that breaks first.
    game.receive(text("5x3x1 11100 1H000 11100")).settle();
    assert_eq!(game.screen(), Screen::Misfit);
    game.assert_shows("The circled 0, in row 2 and column 3, cannot be met.");
    game.receive(text("3x1x1 H3H")).settle();
    game.assert_shows("The circled 3, in row 1 and column 2, cannot be met.");
    game.press("Close").receive(text("3x1x2 H1H")).settle().assert_shows(
        "Cannot open the position: its numbers do not fit the count of mines in its first line, 2.",
    );
    assert_eq!(game.game(), &before);
}
