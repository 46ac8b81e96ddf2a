//! A whole game with a screen reader. The player has the keys and AT-SPI, and never sees the board.

use std::collections::{BTreeMap, BTreeSet};

use tempfile::tempdir;

use crate::{bus::Bus, display::Display, screen_reader::ScreenReader};

/// A row and a column, counted from 1 as they are spoken.
type Place = (usize, usize);

struct Player<'a> {
    keyboard: &'a Display,
    reader: &'a ScreenReader,
    cursor: Place,
    /// What each cell was last called.
    heard: BTreeMap<Place, String>,
}

impl Player<'_> {
    /// Presses keys, and listens to where they leave the cursor.
    fn press(&mut self, keys: &str, words: &str) {
        self.keyboard.xdotool(&format!("key --delay 0 {keys}"));
        let announcement = self.reader.hear(words);
        let sentence = announcement.lines().rfind(|line| line.contains(", row ")).unwrap();
        let (look, place) = sentence.trim_end_matches('.').split_once(", row ").unwrap();
        let (row, column) = place.split_once(", column ").unwrap();
        self.cursor = (row.parse().unwrap(), column.parse().unwrap());
        self.heard.insert(self.cursor, look.into());
    }

    fn go_to(&mut self, (row, column): Place) {
        let keys = [
            "Down ".repeat(row.saturating_sub(self.cursor.0)),
            "Up ".repeat(self.cursor.0.saturating_sub(row)),
            "Right ".repeat(column.saturating_sub(self.cursor.1)),
            "Left ".repeat(self.cursor.1.saturating_sub(column)),
        ];
        if self.cursor != (row, column) {
            self.press(&keys.concat(), &format!(", row {row}, column {column}."));
        }
    }

    fn read_board(&mut self) {
        self.press("End", ", row ");
        self.press("Page_Down", ", row ");
        let (rows, columns) = self.cursor;
        for row in (1..=rows).rev() {
            (1..=columns).for_each(|column| self.go_to((row, column)));
        }
    }

    fn cells(&self, look: &str) -> impl Iterator<Item = Place> {
        self.heard.iter().filter(move |(_, heard)| *heard == look).map(|(&place, _)| place)
    }

    /// For each open cell, its covered neighbours and how many mines they hold.
    fn clues(&self) -> Vec<(BTreeSet<Place>, usize)> {
        let clue = |(&(row, column), look): (&Place, &String)| {
            let number: usize = if look == "Empty" { 0 } else { look.parse().ok()? };
            let is_near = |&(r, c): &Place| r.abs_diff(row) <= 1 && c.abs_diff(column) <= 1;
            let flags = self.cells("Flag").filter(is_near).count();
            Some((self.cells("Covered").filter(is_near).collect(), number - flags))
        };
        self.heard.iter().filter_map(clue).collect()
    }

    /// A cell that one clue decides, or one clue less another within it, and whether it is a mine.
    fn deduce(&self) -> (Place, bool) {
        let clues = self.clues();
        for (outer, outer_mines) in &clues {
            for (inner, inner_mines) in clues.iter().filter(|(inner, _)| inner.is_subset(outer)) {
                let (rest, mines) = (outer - inner, outer_mines - inner_mines);
                if let Some(&place) = rest.first().filter(|_| mines == 0 || mines == rest.len()) {
                    return (place, mines > 0);
                }
            }
        }
        panic!("nothing follows from {:?}", self.heard);
    }
}

#[test]
#[ignore = "needs Xvfb, D-Bus and AT-SPI"]
fn a_game_in_a_real_window_is_won_from_what_a_screen_reader_gets() {
    let (display, folder) = (Display::start(), tempdir().unwrap());
    let bus = Bus::start(folder.path());
    let reader = ScreenReader::start(&bus);
    let _game = display.launch(folder.path(), "--seed 3", 1.0);
    reader.find("Mines left: 10.");
    reader.press("Minefield");
    let mut player =
        Player { keyboard: &display, reader: &reader, cursor: (0, 0), heard: BTreeMap::new() };
    player.press("space", ", row ");

    reader.press("Pause");
    reader.hear("Paused.");
    reader.press("Resume");
    reader.press("Menu");
    assert_eq!(["Settings", "Redo"].map(|name| reader.description(name)), ["", "Unavailable"]);
    reader.press("Back");
    reader.find("Minefield");

    player.read_board();
    loop {
        let (place, is_mine) = player.deduce();
        player.go_to(place);
        if is_mine && player.cells("Flag").count() == 9 {
            break;
        }
        // A flood may have opened it since it was last heard.
        if player.heard[&place] == "Covered" {
            player.press(if is_mine { "f" } else { "space" }, ", row ");
        }
    }
    // The last flag ends the game.
    display.xdotool("key f");
    reader.hear("You won");
    reader.press("New game");
    reader.hear("New game, 10 by 10");
}
