//! Buttons. Each takes the event that it triggers.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Emphasis, Icon, Ink, Phrase, SpokenName, TextStyle, centered, centered_text, column, control,
    described, growing, icon, row, space, text,
};
use crate::app::core::Handler;

pub fn button(label: &'static str, handler: impl Into<Handler>) -> impl Bundle {
    let node = centered(Node { padding: UiRect::axes(space::S, px(2)), ..default() });
    (
        control(Role::Button, Emphasis::Raised, node),
        handler.into(),
        children![centered_text(label, TextStyle::Bold, Ink::TEXT)],
    )
}

/// Its label is spoken, and shown as a tooltip.
pub fn icon_button(glyph: Icon, label: &'static str, handler: impl Into<Handler>) -> impl Bundle {
    (
        control(Role::Button, Emphasis::Quiet, centered(default())),
        SpokenName(label.into()),
        handler.into(),
        children![icon(glyph, Ink::TEXT)],
    )
}

/// The box of a button that is a line of a list. Its children are laid out in a row.
pub fn list_button(handler: impl Into<Handler>) -> impl Bundle {
    padded_list_button(space::XS, handler)
}

fn padded_list_button(above_and_below: Val, handler: impl Into<Handler>) -> impl Bundle {
    let node = Node { padding: UiRect::axes(space::M, above_and_below), ..row(space::M) };
    (control(Role::Button, Emphasis::Raised, node), handler.into())
}

/// `note` is added to the empty line of small text under the label, as a marker to fill it by.
pub fn menu_entry(
    glyph: Icon,
    label: &'static str,
    note: impl Bundle,
    handler: impl Into<Handler>,
) -> impl Bundle {
    let line = (text(Phrase::EMPTY, TextStyle::Small, Ink::TEXT), note);
    // With so little padding a note adds no height, and the rows of two columns stay level.
    (padded_list_button(px(2), handler), entry_content(glyph, label, line))
}

/// An entry with a line under its label that says what it does.
pub fn described_entry(
    glyph: Icon,
    label: &'static str,
    note: &'static str,
    handler: impl Into<Handler>,
) -> impl Bundle {
    let line =
        (text(note, TextStyle::Small, Ink::MUTED), Node { margin: px(2).bottom(), ..default() });
    (list_button(handler), entry_content(glyph, label, line), described(label, note))
}

fn entry_content(glyph: Icon, label: &'static str, line: impl Bundle) -> impl Bundle {
    let lines = children![text(label, TextStyle::Bold, Ink::TEXT), line];
    children![icon(glyph, Ink::TEXT), (growing(column(space::NONE)), lines)]
}
