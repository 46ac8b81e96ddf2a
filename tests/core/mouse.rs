//! The mouse table.

use minesweeper::rules::{Button, Gesture, Gesture::*, Mouse};

/// A capital is a press, and a small letter a release.
fn gestures(events: &str) -> Vec<Gesture> {
    let mut mouse = Mouse::default();
    let made = events.chars().filter_map(|event| {
        let button = match event.to_ascii_lowercase() {
            'l' => Button::Left,
            'r' => Button::Right,
            _ => Button::Middle,
        };
        if event.is_uppercase() { mouse.press(button) } else { mouse.release(button) }
    });
    let made = made.collect();
    assert!(mouse.is_idle(), "{events} leaves a button held");
    made
}

#[test]
fn single_buttons() {
    assert_eq!(gestures("Ll"), [Open]);
    assert_eq!(gestures("Rr"), [Flag]);
    assert_eq!(gestures("Mm"), [Chord]);
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    assert_eq!(gestures("LRlr"), [Chord]);
    assert_eq!(gestures("LRrl"), [Chord]);
    assert_eq!(gestures("RLlr"), [Flag, Chord]);
    assert_eq!(gestures("RLrl"), [Flag, Chord]);
}

#[test]
fn one_held_button_chords_at_each_click_of_the_other() {
    assert_eq!(gestures("LRrRrl"), [Chord, Chord]);
    assert_eq!(gestures("RLlLlr"), [Flag, Chord, Chord]);
}

#[test]
fn a_release_with_no_press_does_nothing() {
    assert_eq!(gestures("lrm"), []);
}
