//! A sentence with its drawing. Naming a cell also draws it, so the two cannot disagree.

use fluent_bundle::FluentValue;

use super::{Amount, Area, Drawing, Ringed, Shade, Shaded};
use crate::{
    rules::{Cell, View},
    solver::{
        Fact,
        clue::{Clue, Patch},
    },
    support::i18n::Translator,
};

/// Nobody can keep more places in mind, so the rest are only counted.
const MOST_PLACES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub text: String,
    pub drawing: Drawing,
}

/// How a sentence points at a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// By what is drawn on the board.
    Drawn,
    /// As `(x, y)`, from 0.
    Coordinates,
    /// By row and column as they are drawn, from 1.
    Spoken { transposed: bool },
}

/// How to speak to one reader.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub words: &'a Translator,
    pub naming: Naming,
    /// What they play with, as the messages' `$pointer` has it.
    pub pointer: &'static str,
}

impl<'a> Voice<'a> {
    /// For a reader who has no board.
    pub fn plain(words: &'a Translator) -> Self {
        Self { words, naming: Naming::Coordinates, pointer: "none" }
    }
}

pub struct PageWriter<'a> {
    view: &'a View,
    voice: Voice<'a>,
    text: String,
    pub drawing: Drawing,
}

/// A message's argument.
pub(super) type Named = FluentValue<'static>;

impl<'a> PageWriter<'a> {
    pub fn new(view: &'a View, voice: Voice<'a>) -> Self {
        Self { view, voice, text: String::new(), drawing: Drawing::default() }
    }

    /// Adds a sentence.
    pub fn say<const N: usize>(&mut self, key: &str, args: [(&str, FluentValue); N]) {
        let mut sentence = self.voice.words.with(key, args);
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.text = match self.text.is_empty() {
            true => sentence,
            false => join_sentences(self.voice.words, &self.text, &sentence),
        };
    }

    /// Returns the page, and begins an empty one.
    pub fn turn(&mut self) -> Page {
        let mut drawing = std::mem::take(&mut self.drawing);
        drawing.extent = Area::around(drawing.cells());
        Page { text: std::mem::take(&mut self.text), drawing }
    }

    /// Goes on with a page that was turned.
    pub(super) fn resume(&mut self, page: Page) {
        (self.text, self.drawing) = (page.text, page.drawing);
    }

    pub fn pointer(&self) -> (&'static str, Named) {
        ("pointer", self.voice.pointer.into())
    }

    /// Shades these cells, and names them.
    pub fn cells(&mut self, shade: Shade, cells: &[Cell], holds: Option<Amount>) -> Named {
        self.drawing.groups.push(Shaded { shade, cells: cells.into(), holds });
        let count = ("count", cells.len().into());
        match self.places(cells) {
            Some(places) => self.name("name-cells-at", [count, ("places", places.into())]),
            None => {
                let swatch = ("swatch", shade.swatch().to_string().into());
                self.name("name-cells", [count, ("shade", shade.name().into()), swatch])
            }
        }
    }

    pub(super) fn patch(&mut self, shade: Shade, patch: Patch, holds: Amount) -> Named {
        self.cells(shade, &patch.cells().collect::<Vec<_>>(), Some(holds))
    }

    /// Circles or boxes a number, and names it by that.
    pub fn ringed(&mut self, cell: Cell, is_boxed: bool) -> Named {
        self.drawing.numbers.push(Ringed { cell, is_boxed, need: None });
        self.number_name(cell, if is_boxed { "name-number-boxed" } else { "name-number-circled" })
    }

    /// Circles the numbers, and names them together.
    pub(super) fn numbers(&mut self, cells: &[Cell]) -> Named {
        let rings = cells.iter().map(|&cell| Ringed { cell, is_boxed: false, need: None });
        self.drawing.numbers.extend(rings);
        let count = ("count", cells.len().into());
        match self.places(cells) {
            Some(places) => self.name("name-numbers-at", [count, ("places", places.into())]),
            None => self.name("name-numbers", [count]),
        }
    }

    /// Boxes two numbers, and names them together.
    pub(super) fn boxed(&mut self, clues: [Clue; 2]) -> Named {
        for clue in clues {
            self.ringed(clue.at(), true);
            self.show_need(clue);
        }
        match self.places(&clues.map(Clue::at)) {
            Some(places) => {
                self.name("name-numbers-at", [("count", 2.into()), ("places", places.into())])
            }
            None => self.name("name-numbers-boxed", []),
        }
    }

    /// Shows beside a ringed number what it still needs.
    pub(super) fn show_need(&mut self, clue: Clue) {
        let need = self.is_reduced(clue).then_some(clue.need);
        for number in self.drawing.numbers.iter_mut().filter(|it| it.cell == clue.at()) {
            number.need = need;
        }
    }

    /// Two ringed numbers that differ can be named by their digits alone.
    pub(super) fn pair(&mut self, first: Clue, second: Clue) -> [Named; 2] {
        let are_equal = self.shown(first) == self.shown(second);
        let names = [self.ringed(first.at(), false), self.ringed(second.at(), are_equal)];
        self.show_need(first);
        self.show_need(second);
        match are_equal {
            true => names,
            false => [first, second].map(|clue| self.number_name(clue.at(), "name-number")),
        }
    }

    /// "2 mines", or "2 more mines" for a number that has some already.
    pub(super) fn need(&self, clue: Clue) -> Named {
        let key = if self.is_reduced(clue) { "name-more-mines" } else { "name-mines" };
        self.name(key, [("count", clue.need.into())])
    }

    /// "1", or "1 more".
    pub(super) fn allowance(&self, clue: Clue) -> Named {
        match self.is_reduced(clue) {
            true => self.name("name-more", [("count", clue.need.into())]),
            false => clue.need.into(),
        }
    }

    /// "4 − 1 = 3".
    pub(super) fn subtraction(&self, clue: Clue) -> String {
        let (shown, need) = (self.shown(clue), clue.need);
        let terms =
            [("shown", shown.into()), ("has", (shown - need).into()), ("need", need.into())];
        self.voice.words.with("name-subtraction", terms)
    }

    pub fn frame(&mut self, area: Area) -> Named {
        self.drawing.frame = Some(area);
        match self.place(area.middle()) {
            Some(place) => self.name("name-area-at", [("place", place.into())]),
            None => self.name("name-area", []),
        }
    }

    /// For a reader who cannot see the drawing, says which number a figure belongs to.
    pub(super) fn at(&self, figure: String, numbers: &[Cell]) -> String {
        let Some(places) = self.places(numbers) else { return figure };
        self.voice.words.with("name-at", [("figure", figure.into()), ("places", places.into())])
    }

    /// The mines of a group, as a term of a sum.
    pub(super) fn term(&self, mines: i32, shade: Shade) -> String {
        match self.voice.naming {
            Naming::Drawn => format!("{mines}\u{a0}{}", shade.swatch()),
            _ => mines.to_string(),
        }
    }

    pub(super) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&self.voice.words.get("name-between"))
    }

    pub(super) fn shown(&self, clue: Clue) -> i32 {
        self.view.number(clue.at()).unwrap_or_default().into()
    }

    pub(super) fn is_reduced(&self, clue: Clue) -> bool {
        self.shown(clue) != clue.need
    }

    fn number_name(&self, cell: Cell, drawn_key: &str) -> Named {
        let number = ("number", self.view.number(cell).unwrap_or_default().into());
        match self.place(cell) {
            Some(place) => self.name("name-number-at", [number, ("place", place.into())]),
            None => self.name(drawn_key, [number]),
        }
    }

    fn name<const N: usize>(&self, key: &str, args: [(&str, FluentValue); N]) -> Named {
        self.voice.words.with(key, args).into()
    }

    /// `None` where the drawing shows them.
    fn places(&self, cells: &[Cell]) -> Option<String> {
        let named = if cells.len() > MOST_PLACES { &cells[..MOST_PLACES / 2] } else { cells };
        let places: Option<Vec<_>> = named.iter().map(|&cell| self.place(cell)).collect();
        let places = self.list(places?);
        Some(match cells.len() - named.len() {
            0 => places,
            more => {
                let args = [("places", places.into()), ("count", more.into())];
                self.voice.words.with("name-places-and-more", args)
            }
        })
    }

    fn place(&self, Cell { x, y }: Cell) -> Option<String> {
        match self.voice.naming {
            Naming::Drawn => None,
            Naming::Coordinates => Some(format!("({x}, {y})")),
            Naming::Spoken { transposed } => {
                let (row, column) = if transposed { (x + 1, y + 1) } else { (y + 1, x + 1) };
                let place = [("row", row.into()), ("column", column.into())];
                Some(self.voice.words.with("name-place", place))
            }
        }
    }
}

/// Chinese has no space between sentences.
pub(super) fn join_sentences(words: &Translator, first: &str, second: &str) -> String {
    words.with("name-sentences", [("first", first.into()), ("second", second.into())])
}

/// The `$is` of a message.
pub(super) fn is(fact: Fact) -> (&'static str, Named) {
    ("is", if fact == Fact::Safe { "safe" } else { "mine" }.into())
}
