//! What the three entries of a custom board come to, and what is wrong with each.

use bevy::{ecs::system::SystemParam, prelude::*, text::EditableText};

use crate::{
    app::core::Localization,
    rules::{Board, BoardError, MAX_SIDE, parse_number},
};

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

impl Field {
    pub fn name(self) -> &'static str {
        match self {
            Self::Width => "custom-width",
            Self::Height => "custom-height",
            Self::Mines => "custom-mines",
        }
    }
}

/// Reads the fields. While the page is open, their text is what counts as entered.
#[derive(SystemParam)]
pub struct Form<'w, 's>(Query<'w, 's, (&'static Field, &'static EditableText)>);

impl Form<'_, '_> {
    fn entry(&self, wanted: Field) -> String {
        let field = self.0.iter().find(|&(&field, _)| field == wanted);
        field.map(|(_, text)| text.value().to_string()).unwrap_or_default()
    }

    /// 0 if the entry is not a number.
    pub fn value(&self, field: Field) -> u32 {
        parse_number(&self.entry(field)).unwrap_or(0)
    }

    pub fn entries(&self) -> [String; 3] {
        [Field::Width, Field::Height, Field::Mines].map(|field| self.entry(field))
    }

    pub fn board(&self) -> Result<Board, BoardError> {
        let [width, height, mines] = self.entries();
        Board::parse(&width, &height, &mines)
    }

    pub fn most(&self, field: Field) -> u32 {
        let size = Board::check_size(self.value(Field::Width), self.value(Field::Height));
        match field {
            Field::Mines => size.map_or(MAX_SIDE * MAX_SIDE, |size| size.area()) - 1,
            Field::Width | Field::Height => MAX_SIDE,
        }
    }

    pub fn problem(&self, field: Field, words: &Localization) -> Option<String> {
        if self.entry(field).contains(['.', ',']) {
            Some(words.get("custom-whole"))
        } else if !(1..=self.most(field)).contains(&self.value(field)) {
            Some(words.with("custom-range", [("most", self.most(field).into())]))
        } else if field == Field::Height && self.board() == Err(BoardError::OneCell) {
            Some(words.get("custom-one-cell"))
        } else {
            None
        }
    }
}
