//! What a screen reader is told.

use accesskit::{NodeId, TreeId};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input::keyboard::Key,
    input_focus::InputFocus,
};
use minesweeper::{
    app::old::{
        speech::Speech,
        ui::{Action, Screen},
    },
    rules::Ending,
};

use crate::{harness::Harness, support::*};

impl Harness {
    pub fn said(&self) -> &str {
        &self.get::<Speech>().0
    }

    fn focused_name(&self) -> String {
        let entity = self.get::<InputFocus>().get().unwrap();
        self.app.world().get::<AccessibilityNode>(entity).unwrap().label().unwrap().into()
    }
}

#[test]
fn moves_the_cursor_and_the_verdict_are_spoken() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    assert_eq!(game.key(Key::Space).said(), "Opened 1 cell.\n1, row 2, column 2.");
    assert_eq!(game.keys("wa").said(), "Covered, row 1, column 1.");
    assert_eq!(game.keys("r").said(), "Right: Covered.\nDown: Covered.\nDown right: 1.");
    assert_eq!(game.keys("f").said(), "Mines left: 0.\nFlag, row 1, column 1.");
    assert_eq!(game.key(Key::Space).said(), "Nothing changed.\nFlag, row 1, column 1.");
    assert!(game.wait(3.0).keys("i").said().starts_with("Mines left: 0.\nSeconds: 3."));
    game.keys("sd").stroke(Key::Character("c".into())).app.update();
    assert_eq!(game.said(), "Opened 7 cells.\n1, row 2, column 2.");
    assert_eq!(
        game.settle().said(),
        "You won in 3.00 seconds. A new best!\n\
         3BV 1 · 0.33/s · 4 clicks · 25% efficient"
    );
}

#[test]
fn boards_that_look_alike_sound_alike() {
    let transcript = |mine| {
        let mut game = Harness::playing(game_with(3, 3, &[mine], Ending::Classic));
        game.key(Key::Space);
        "rwarfrfnnrnisdr"
            .chars()
            .map(|key| game.keys(&key.to_string()).said().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(transcript((0, 0)), transcript((2, 1)));
}

#[test]
fn a_paused_board_is_silent() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    assert_eq!(game.key(Key::Space).keys("p").keys("rwn").said(), "Paused.");
    assert_eq!(game.focused_name(), "Resume");
}

#[test]
fn every_control_has_a_name_in_the_chosen_language() {
    let mut game = Harness::new("--lang zh-CN");
    for screen in [
        Screen::Board,
        Screen::Levels,
        Screen::Custom,
        Screen::Menu,
        Screen::Share,
        Screen::Settings,
        Screen::Help,
    ] {
        game.app.world_mut().trigger(Action::Show(screen));
        let count = game.settle().controls().len();
        let mut names: Vec<_> = (0..count).map(|_| game.key(Key::Tab).focused_name()).collect();
        assert!(names.iter().all(|name| !name.is_ascii()), "{names:?}");
        names.sort();
        names.dedup();
        assert_eq!(names.len(), count, "{names:?}");
    }
}

#[test]
fn a_screen_reader_can_press_a_control() {
    let mut game = Harness::new("");
    let target_node = NodeId(game.key(Key::Tab).get::<InputFocus>().get().unwrap().to_bits());
    let (action, target_tree) = (accesskit::Action::Click, TreeId::ROOT);
    let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
    game.app.world_mut().write_message(ActionRequest(request));
    assert_eq!(game.settle().said(), "Difficulty");
}
