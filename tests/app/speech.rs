//! What a screen reader is told.

use accesskit::{NodeId, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems, ActionRequest},
    input::keyboard::Key,
    prelude::*,
};
use minesweeper::{
    app::{core::Pacing, shell::Speech},
    rules::Ending,
    support::i18n::Language,
};

use crate::{gallery::tour, harness::Harness, support::*};

impl Harness {
    pub fn said(&self) -> &str {
        &self.get::<Speech>().0
    }

    fn request(&mut self, action: accesskit::Action, target: Entity) -> &mut Self {
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(target.to_bits()));
        let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
        self.app.world_mut().write_message(ActionRequest(request));
        self.settle()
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
    assert_eq!(game.settle().said(), "You won in 3.00 seconds!\nYour first record!");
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
fn a_screen_reader_can_press_a_control() {
    let mut game = Harness::new("");
    let button = game.find("Difficulty").entity;
    assert!(game.request(accesskit::Action::Click, button).said().starts_with("Difficulty"));
}

/// What a screen reader finds, in the order in which Bevy hands it to AccessKit.
fn tree(game: &mut Harness) -> Vec<String> {
    fn read(
        nodes: Query<(Entity, &AccessibilityNode, Option<&ChildOf>), With<Node>>,
        children: Query<&Children>,
    ) -> Vec<String> {
        let is_on_window = |parent: Option<&ChildOf>| parent.is_none_or(|it| !nodes.contains(it.0));
        let roots = nodes.iter().filter(|&(.., parent)| is_on_window(parent));
        let trees = roots.map(|(root, ..)| {
            let all = [root].into_iter().chain(children.iter_descendants_depth_first(root));
            let shown = nodes.iter_many(all).filter(|(_, node, _)| !node.is_hidden());
            let named =
                shown.filter_map(|(_, it, _)| Some((it.role(), it.label().or(it.value())?)));
            named.map(|(role, name)| format!("{role:?} {name}")).collect::<Vec<_>>()
        });
        let mut trees: Vec<_> = trees.filter(|tree| !tree.is_empty()).collect();
        assert_eq!(trees.len(), 1, "the order of several trees would be arbitrary");
        trees.remove(0)
    }
    game.app.world_mut().run_system_cached(read).unwrap()
}

#[test]
fn the_tree_has_the_counter_the_clock_and_the_verdict_in_reading_order() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    assert_eq!(
        tree(game.open(at(1, 1)).wait(3.0).lose()),
        [
            "Application Minefield",
            "Button Difficulty: Custom",
            "Label Mines left: 1.",
            "Button New game",
            "Label Seconds: 3.",
            "Button Hint",
            "Button Pause",
            "Button Menu",
            "Label You lost: you opened a mine.",
            "Label 12% cleared in 3.00 seconds.",
            "Button New game",
            "Button Why?",
            "Button Watch",
            "Button Undo",
            "Button Figures of this game",
        ]
    );
}

#[test]
fn a_request_that_comes_late_in_a_frame_asks_for_the_next() {
    let mut game = Harness::new("");
    let (action, target_tree) = (accesskit::Action::Click, TreeId::ROOT);
    let target_node = NodeId(game.settle().find("Menu").entity.to_bits());
    assert_eq!(game.get::<Pacing>().next_frame(), None);
    let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
    let arrive = move |mut requests: MessageWriter<ActionRequest>| {
        requests.write(ActionRequest(request.clone()));
    };
    game.app.add_systems(PostUpdate, arrive.in_set(AccessibilitySystems::Update)).update();
    assert!(game.get::<Pacing>().next_frame().is_some());
}

#[test]
fn radio_buttons_are_in_a_group_after_its_note() {
    let mut game = Harness::new("");
    let tree = tree(game.open(at(5, 5)).show("Settings").press("Never ends it"));
    let group = [
        "Label From the next game",
        "RadioGroup The last flag",
        "RadioButton Decides the game",
        "RadioButton Never ends it",
    ];
    assert!(tree[..2] == ["Button Back", "Heading Settings"], "{tree:?}");
    assert!(tree.windows(4).any(|part| part == group), "{tree:?}");
    let chosen = ["Decides the game", "Never ends it"].map(|name| game.find(name).entity);
    assert_eq!(
        chosen.map(|radio| game.spoken_node(radio).toggled()),
        [Some(Toggled::False), Some(Toggled::True)]
    );
}

#[test]
fn asking_for_progress_says_that_a_game_is_paused_or_over() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    assert_eq!(
        game.open(at(1, 1)).keys("p").keys("i").said(),
        "Paused.\nMines left: 1.\nSeconds: 0."
    );
    assert!(
        game.keys("p").lose().keys("i").said().starts_with("You lost: you opened a mine.\nMines")
    );
}

#[test]
fn the_seek_bar_has_a_value_that_a_screen_reader_can_step() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    game.open(at(1, 1)).wait(2.0).open(at(1, 0)).wait(6.0).lose().keys("v");
    let bar = game.find("Seek bar").entity;
    let node = game.request(accesskit::Action::Increment, bar).spoken_node(bar);
    assert_eq!((node.numeric_value(), node.value()), (Some(2.0), Some("2.00 of 8.00 seconds")));
}

#[test]
fn every_control_is_named_in_the_chosen_language() {
    tour(Language::from_tag("zh-CN").unwrap(), true, false, |game, scene| {
        for control in game.controls() {
            let is_exempt = ["", "English"].contains(&control.name.as_str());
            assert!(is_exempt || !control.name.is_ascii(), "{scene}: {}", control.name);
        }
    });
}
