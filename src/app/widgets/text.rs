//! Text in the player's language.

use accesskit::Role;
use bevy::{prelude::*, text::LineHeight};

use super::{Ink, role, set_shown};
use crate::app::core::{AppSystems, Localization, assets::Fonts};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (write_text, apply_styles).in_set(AppSystems::Draw));
}

/// What a text says. A `&str` converts to a key and a `String` to ready text. Empty text is hidden.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Text)]
pub enum Phrase {
    /// A message of the Fluent files, which follows the language by itself.
    Key(&'static str),
    /// Its owner keeps it current.
    Ready(String),
}

impl Phrase {
    pub const EMPTY: Self = Self::Ready(String::new());

    pub fn in_language(&self, words: &Localization) -> String {
        match self {
            Self::Key(key) => words.get(key),
            Self::Ready(text) => text.clone(),
        }
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Ready(text)
    }
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum TextStyle {
    Small,
    SmallBold,
    Body,
    Bold,
    Title,
}

pub fn text(phrase: impl Into<Phrase>, style: TextStyle, ink: Ink) -> impl Bundle {
    (phrase.into(), style, ink, role(Role::Label))
}

pub fn centered_text(phrase: impl Into<Phrase>, style: TextStyle, ink: Ink) -> impl Bundle {
    (text(phrase, style, ink), TextLayout::justify(Justify::Center))
}

fn write_text(words: Res<Localization>, mut texts: Query<(Ref<Phrase>, &mut Text, &mut Node)>) {
    for (phrase, mut text, node) in &mut texts {
        if phrase.is_changed() || words.is_changed() {
            text.set_if_neq(Text(phrase.in_language(&words)));
            set_shown(node, !text.is_empty());
        }
    }
}

fn apply_styles(
    fonts: Res<Fonts>,
    mut texts: Query<(&TextStyle, &mut TextFont, &mut LineHeight), Changed<TextStyle>>,
) {
    for (style, mut font, mut line_height) in &mut texts {
        let (size, face) = match style {
            TextStyle::Small => (14.0, &fonts.regular),
            TextStyle::SmallBold => (14.0, &fonts.bold),
            TextStyle::Body => (16.0, &fonts.regular),
            TextStyle::Bold => (16.0, &fonts.bold),
            TextStyle::Title => (22.0, &fonts.bold),
        };
        *font = TextFont::from_font_size(size).with_font(face.clone());
        *line_height = LineHeight::Px(size + 4.0);
    }
}
