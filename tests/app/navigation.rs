//! The way back, and what stays as it was along it.

use bevy::{input::keyboard::Key, input_focus::InputFocusVisible, prelude::*};
use minesweeper::{
    app::{
        board::Viewport,
        core::{Navigation, Screen, TaskResults, WindowLayout},
        game::Replay,
        input::KeyBindings,
        persistence::TransferResult,
    },
    rules::Ending,
};

use crate::{harness::Harness, keeping::deep_in_a_game, platform::Shared, support::*};

#[test]
fn back_retraces_each_step_and_the_clock_waits_until_the_last() {
    let mut game = deep_in_a_game();
    game.show("How to play").press("Keys");
    for screen in [Screen::Help, Screen::Menu, Screen::Game] {
        assert_eq!(game.wait(60.0).press("Back").screen(), screen);
    }
    assert_eq!(game.wait(5.0).seconds(), 15.0);
}

#[test]
fn a_page_that_is_opened_twice_is_closed_once() {
    let mut game = Harness::new("");
    game.key(Key::F1).keys("?").key(Key::F1).key(Key::F1);
    assert_eq!(game.get::<Navigation>().depth(), 2);
}

#[test]
fn a_menu_that_a_key_opens_shows_the_focus_and_gets_it_back_where_it_was() {
    let mut game = Harness::new("");
    assert!(game.keys("m").get::<InputFocusVisible>().0);
    assert_eq!(game.focused_name(), "Daily boards, 0 of 2 won", "the first that is harmless");
    assert_eq!(game.key(Key::ArrowUp).key(Key::ArrowRight).focused_name(), "Share and files");
    assert_eq!(game.key(Key::ArrowDown).focused_name(), "Settings");
    assert_eq!(game.key(Key::Enter).screen(), Screen::Settings);
    assert_eq!(game.key(Key::Escape).focused_name(), "Settings");
    assert_eq!(game.press("Statistics").key(Key::Escape).focused_name(), "Statistics");
}

#[test]
fn closing_a_replay_returns_to_its_list_on_the_same_page() {
    let mut game = Harness::new("");
    for seconds in 1..=12 {
        game.start(far_corner());
        game.open(at(3, 3)).wait(seconds as f32).open(at(0, 0));
    }
    game.key(Key::F2).show("Statistics").press("Games and replays").press("Next page");
    assert_eq!(game.press("Won in 1.00 s").sync().screen(), Screen::Replay);
    assert_eq!(game.press("Menu").press("Back").screen(), Screen::Replay);
    game.press("Close the replay").assert_shows("4–12 of 12");
    let arrows = ["Previous page", "Next page"].map(|name| game.find(name).entity);
    assert_eq!(arrows.map(|arrow| game.spoken_node(arrow).is_disabled()), [false, true]);
    assert!(!game.app.world().contains_resource::<Replay>());
    assert_eq!(game.leave_pages().game().opened(), 0);
}

#[test]
fn a_page_without_controls_scrolls_by_keys_and_by_its_bar() {
    let mut game = Harness::new("");
    let scrolled =
        |game: &mut Harness| game.all::<ScrollPosition>().iter().map(|it| it.y).sum::<f32>();
    game.resize(1024.0, 490.0, 1.0).keys("?").settle();
    let by_arrow = scrolled(game.key(Key::ArrowDown));
    let end = scrolled(game.key(Key::End));
    assert!(0.0 < by_arrow && by_arrow < end && scrolled(game.key(Key::Home)) == 0.0);

    let bar = game.controls().pop().unwrap().rect;
    game.point(bar.min + 4.0).down(MouseButton::Left).point(bar.max).up(MouseButton::Left);
    assert_eq!(scrolled(game.settle()), end);
}

#[test]
fn a_page_that_fits_does_not_scroll() {
    let mut game = Harness::new("");
    assert_eq!(
        game.key(Key::F1).settle().controls().len(),
        3,
        "Back, Tutorial and Keys, and no scroll bar"
    );
}

#[test]
fn controls_outlive_changes_of_setting_language_and_size() {
    // A scroll bar has no name, and comes and goes with the size.
    let entities = |game: &mut Harness| {
        let named = game.controls().into_iter().filter(|it| !it.name.is_empty());
        named.map(|it| it.entity).collect::<Vec<_>>()
    };
    let mut game = Harness::new("");
    let bars = entities(&mut game);
    let page = entities(game.show("Settings"));
    game.press("Classic").press("Question marks").press("简体中文").resize(360.0, 640.0, 2.0);
    assert_eq!(entities(&mut game), page);
    game.key(Key::Escape).key(Key::Escape).keys("3").open(at(5, 5));
    assert_eq!(entities(&mut game), bars);
}

#[test]
fn the_keys_page_lists_every_binding_and_no_key_has_two_meanings_in_a_scope() {
    let mut game = Harness::new("");
    let texts = game.keys("?").texts();
    let mut seen = Vec::new();
    for binding in game.get::<KeyBindings>().iter() {
        assert!(texts.contains(&binding.key_names(game.get())), "{}", binding.description);
        for (key, _) in &binding.keys {
            for &scope in &binding.scopes {
                assert!(!seen.contains(&(key, scope)), "{key:?} in {scope:?}");
                seen.push((key, scope));
            }
        }
    }
    game.assert_shows("U, Ctrl+Z");
}

#[test]
fn a_small_desktop_window_shows_all_of_expert() {
    let mut game = Harness::new("--level expert");
    let area = game.resize(496.0, 376.0, 1.0).get::<WindowLayout>().board_area;
    assert_eq!(area.union(game.get::<Viewport>().board_rect()), area);
}

#[test]
fn a_large_game_comes_back_where_it_was_played() {
    let mut game = Harness::new("--size 200x200 --mines 8000");
    game.key(Key::End).key(Key::PageUp).key(Key::Space);
    let is_in_view = |game: &Harness| {
        game.get::<Viewport>().cell_at(game.center_of(at(199, 0))) == Some(at(199, 0))
    };
    assert!(is_in_view(game.keys("1").keys("b")));
    assert!(is_in_view(&game.relaunch("")));
}

#[test]
fn an_upright_phone_labels_each_step_of_a_hint() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    game.resize(360.0, 640.0, 2.0).open(at(1, 1)).keys("t").assert_shows("Open it");
    game.flag(at(0, 0)).keys("t").assert_shows("Unflag it");
}

#[test]
fn a_file_whose_name_cannot_be_drawn_is_named_by_its_kind_and_spoken_in_full() {
    let mut game = Harness::new("");
    game.receive(Shared::File { name: "我的录像.evf".into(), bytes: vec![4, 0] });
    game.assert_shows("Cannot open the .evf file: it is cut short.");
    assert_eq!(game.said(), "Cannot open 我的录像.evf: it is cut short.");
}

#[test]
fn an_answer_is_drawn_in_the_frame_that_it_wakes() {
    let mut game = Harness::new("");
    game.show("Share and files").get::<TaskResults>().send(TransferResult::Saved);
    game.app.update();
    game.assert_shows("Saved.");
}
