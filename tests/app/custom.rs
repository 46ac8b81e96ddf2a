//! The form for a custom board.

use bevy::{input::keyboard::Key, prelude::*, text::EditableText};
use minesweeper::{app::core::Screen, rules::Board};
use winit::keyboard::ModifiersState;

use crate::{harness::Harness, platform::Shared};

fn form() -> Harness {
    let mut game = Harness::new("");
    game.press("Difficulty").press("Custom");
    game
}

fn board(game: &Harness) -> Board {
    game.game().options().board
}

impl Harness {
    fn entry(&mut self, name: &str) -> String {
        let field = self.find(name).entity;
        self.app.world().get::<EditableText>(field).unwrap().value().to_string()
    }

    fn select_all(&mut self) -> &mut Self {
        self.holding(ModifiersState::CONTROL, |game| game.keys("a"))
    }
}

#[test]
fn three_numbers_with_tabs_between_them_start_a_game_even_in_one_frame() {
    let mut game = form();
    for character in "24\t20\t90\n".chars() {
        game.stroke(match character {
            '\t' => Key::Tab,
            '\n' => Key::Enter,
            digit => Key::Character(digit.to_string().into()),
        });
    }
    game.app.update();
    assert_eq!((board(&game), game.screen()), (Board::new(24, 20, 90).unwrap(), Screen::Game));
}

#[test]
fn a_wrong_entry_stays_as_typed_with_a_note_that_names_its_field() {
    let mut game = form();
    let (range, whole) = ("Enter 1 to 1000", "Enter a whole number");
    for (typed, note) in
        [("2.5", whole), ("-5", range), ("0", range), ("1e2", range), ("99999999999999", range)]
    {
        game.select_all().keys(typed).key(Key::Enter).assert_shows(note);
        assert_eq!((game.entry("Width"), game.screen()), (typed.into(), Screen::Custom));
    }
    game.select_all().keys("３０ ").key(Key::Tab).keys("2").assert_shows("Enter 1 to 59");
    assert!(game.said().starts_with("Mines: Enter 1 to 59"), "{}", game.said());
    let mines = game.find("Mines").entity;
    assert!(game.spoken_node(mines).invalid().is_some());
    game.press("Mines").keys("15").assert_shows("25.0% of the cells are mines.");
    assert_eq!(board(game.key(Key::Enter)), Board::new(30, 2, 15).unwrap());
}

#[test]
fn a_field_has_a_caret_that_keys_and_the_mouse_place() {
    let mut game = form();
    game.keys("135").key(Key::ArrowLeft).key(Key::Backspace).keys("0");
    assert_eq!(game.key(Key::Home).key(Key::Delete).keys("7").entry("Width"), "705");

    let field = game.control("Width");
    let left_end = vec2(field.min.x + 8.0, field.center().y);
    assert_eq!(game.point(left_end).click(MouseButton::Left).keys("1").entry("Width"), "1705");
    game.wait(1.0).click(MouseButton::Left).click(MouseButton::Left);
    assert_eq!(game.keys("9").entry("Width"), "9", "a double click selects");
}

#[test]
fn text_that_is_pasted_into_a_field_is_not_taken_for_a_code() {
    let mut game = form();
    assert_eq!(game.receive(Shared::Text("48\n".into())).entry("Width"), "48");
    assert_eq!(game.screen(), Screen::Custom);
}

#[test]
fn a_custom_board_needs_no_keyboard() {
    let mut game = form();
    for _ in 0..20 {
        // Its name follows its step.
        let far_up = game.controls()[5].name.clone();
        game.press(&far_up);
    }
    game.press("Height: 10 less").press("Mines: 1 more");
    assert_eq!(board(game.press("Play")), Board::new(1000, 10, 71).unwrap());
}

#[test]
fn entries_outlast_a_look_at_the_help_but_not_the_form() {
    let mut game = form();
    assert_eq!(game.keys("12").key(Key::F1).key(Key::Escape).entry("Width"), "12");
    assert_eq!(game.key(Key::Escape).press("Custom").entry("Width"), "20");
}
