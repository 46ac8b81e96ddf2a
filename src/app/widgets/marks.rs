//! The colours and pictures of what a proof draws, and its swatches in a sentence.

use bevy::{prelude::*, text::TextBackgroundColor};

use super::{Ink, TextStyle};
use crate::solver::{
    Fact,
    explanation::{Shade, Sign},
};

/// A picture of `assets/art/marks.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkPicture(pub u16);

impl MarkPicture {
    pub const COUNT: u32 = 13;
    /// Around a number that cannot be met.
    pub const AT_FAULT: Self = Self(12);

    pub fn of_pencil(fact: Fact) -> Self {
        Self(10 + fact as u16)
    }

    pub fn of_shade(shade: Shade) -> Self {
        Self(shade as u16)
    }

    pub fn of_sign(sign: Sign) -> Self {
        Self(match sign {
            Sign::Proved(Fact::Safe) => 6,
            Sign::Proved(Fact::Mine) => 7,
            Sign::Supposed(Fact::Safe) => 8,
            Sign::Supposed(Fact::Mine) => 9,
        })
    }
}

/// All are light, so that they stand out from a covered cell and take dark lines in every theme.
pub fn shade_color(shade: Shade) -> Color {
    match shade {
        Shade::Blue => Color::srgb_u8(0x8f, 0xc1, 0xff),
        Shade::Yellow => Color::srgb_u8(0xff, 0xe6, 0x5c),
        Shade::Purple => Color::srgb_u8(0xd9, 0xa6, 0xff),
        Shade::Orange => Color::srgb_u8(0xff, 0xab, 0x52),
        Shade::Green => Color::srgb_u8(0x9b, 0xf0, 0x94),
        Shade::Red => Color::srgb_u8(0xff, 0x8f, 0x8f),
    }
}

fn shade_of(character: char) -> Option<Shade> {
    Shade::ALL.into_iter().find(|shade| shade.swatch() == character)
}

/// Splits a sentence at its first swatch. The text node shows what comes before, and its spans the rest.
pub fn split_at_swatch(sentence: &str) -> (&str, &str) {
    sentence.split_at(sentence.find(|it| shade_of(it).is_some()).unwrap_or(sentence.len()))
}

/// Gives a text node the rest of its sentence, with each swatch on its colour.
pub fn spawn_spans(text: &mut ChildSpawnerCommands, mut rest: &str, style: TextStyle, ink: Ink) {
    while let Some(shade) = rest.chars().next().and_then(shade_of) {
        let (swatch, after) = rest.split_at(shade.swatch().len_utf8());
        let (words, later) = split_at_swatch(after);
        let paint = (TextColor(Color::BLACK), TextBackgroundColor(shade_color(shade)));
        text.spawn((TextSpan::new(swatch), style, paint));
        text.spawn((TextSpan::new(words), style, ink));
        rest = later;
    }
}
