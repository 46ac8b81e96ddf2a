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
    let node = Node { padding: UiRect::axes(space::M, space::XS), ..row(space::M) };
    (control(Role::Button, Emphasis::Raised, node), handler.into())
}

/// An entry of one line, which ends in an empty small text. Its owner finds that by `marker`.
pub fn menu_entry(
    glyph: Icon,
    label: &'static str,
    marker: impl Bundle,
    handler: impl Into<Handler>,
) -> impl Bundle {
    let label = (text(label, TextStyle::Bold, Ink::TEXT), Node { flex_grow: 1.0, ..default() });
    let note = (text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED), marker);
    let texts = (growing(row(space::NONE)), children![label, note]);
    (list_button(handler), children![icon(glyph, Ink::TEXT), texts])
}

/// An entry with a line under its label that says what it does.
pub fn described_entry(
    glyph: Icon,
    label: &'static str,
    note: &'static str,
    handler: impl Into<Handler>,
) -> impl Bundle {
    let line = text(note, TextStyle::Small, Ink::MUTED);
    (two_line_entry(glyph, label, line, handler), described(label, note))
}

/// An entry with an empty line under its label. Its owner finds that line by `marker`.
pub fn noted_entry(
    glyph: Icon,
    label: &'static str,
    marker: impl Bundle,
    handler: impl Into<Handler>,
) -> impl Bundle {
    two_line_entry(
        glyph,
        label,
        (text(Phrase::EMPTY, TextStyle::Small, Ink::TEXT), marker),
        handler,
    )
}

fn two_line_entry(
    glyph: Icon,
    label: &'static str,
    line: impl Bundle,
    handler: impl Into<Handler>,
) -> impl Bundle {
    let line = (line, Node { margin: px(2).bottom(), ..default() });
    let lines = children![text(label, TextStyle::Bold, Ink::TEXT), line];
    (list_button(handler), children![icon(glyph, Ink::TEXT), (growing(column(space::NONE)), lines)])
}
