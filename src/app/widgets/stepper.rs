//! A value between a minus and a plus.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Emphasis, Icon, Ink, Phrase, Repeatable, SpokenName, TextStyle, centered, control, icon, row,
    space, text,
};
use crate::app::core::Handler;

#[derive(Clone, Copy)]
pub enum Step {
    Down,
    Up,
}

impl Step {
    /// The next of the ascending `stops` from a value, which need not be one of them.
    pub fn along(self, stops: &[u16], value: u16) -> u16 {
        let next = match self {
            Self::Down => stops.iter().rfind(|&&stop| stop < value).or(stops.first()),
            Self::Up => stops.iter().find(|&&stop| stop > value).or(stops.last()),
        };
        next.copied().unwrap_or(value)
    }
}

/// Its owner fills in the value's [`Phrase`], which it finds by `marker`.
pub fn stepper<E: Into<Handler>>(
    [down, up]: [&'static str; 2],
    marker: impl Bundle,
    event: fn(Step) -> E,
) -> impl Bundle {
    let button = |glyph, name: &'static str, step| {
        (
            control(Role::Button, Emphasis::Raised, centered(default())),
            (SpokenName(name.into()), event(step).into(), Repeatable),
            children![icon(glyph, Ink::TEXT)],
        )
    };
    let value =
        (text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT), TextLayout::no_wrap(), marker);
    (
        Node { flex_shrink: 0.0, ..row(space::NONE) },
        children![
            button(Icon::Minus, down, Step::Down),
            (centered(Node { width: px(60), ..default() }), children![value]),
            button(Icon::Plus, up, Step::Up),
        ],
    )
}
