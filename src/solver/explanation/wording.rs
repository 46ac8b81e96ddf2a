//! The sentences of an explanation.

use super::{Advice, Judgement, MoveVerdict};
use crate::{
    rules::{Cell, View},
    solver::{
        Fact,
        clue::Clue,
        proof::{Miscount, Pattern, Proof, Step},
    },
    support::i18n::Translator,
};

/// A guess this many points riskier than the best on offer was a poor one.
const POOR_GUESS: u8 = 5;

/// How a sentence points at a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// By the marks on the board.
    Lit,
    /// As `(x, y)`, from 0.
    Coordinates,
    /// By row and column as they are drawn, from 1.
    Spoken { transposed: bool },
}

pub(super) struct Wording<'a> {
    pub view: &'a View,
    pub words: &'a Translator,
    pub naming: Naming,
}

impl Wording<'_> {
    pub fn where_to_look(&self, proof: &Proof, (from, to): (Cell, Cell)) -> String {
        let middle = Cell::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
        let area = match self.place(middle) {
            Some(place) => self.words.with("name-area-at", [("place", place.into())]),
            None => self.words.get("name-area"),
        };
        let key = match proof.is {
            Fact::Safe if self.view.is_flagged(proof.cell) => "look-for-wrong-flag",
            Fact::Safe => "look-for-safe",
            Fact::Mine => "look-for-mine",
        };
        self.words.with(key, [("area", area.into())])
    }

    pub fn step(&self, step: Step, proof: &Proof) -> String {
        let is_direct = !proof.is_by_supposition();
        let subjects: Vec<_> = step.facts().into_iter().map(|(cell, _)| cell).collect();
        let (cells, count) =
            (("cells", self.cells(&subjects).into()), ("count", subjects.len().into()));
        let sentence = match step {
            Step::Single(clue, fact) => {
                let key = match (fact, is_direct) {
                    (Fact::Safe, true) if self.view.number(clue.at()) == Some(0) => "step-zero",
                    (Fact::Safe, true) => "step-flagged-enough",
                    (Fact::Mine, true) => "step-covered-enough",
                    (Fact::Safe, false) => "step-then-safe",
                    (Fact::Mine, false) => "step-then-mines",
                };
                self.words.with(key, [("number", self.number(clue).into()), cells, count])
            }
            Step::Pair { more, fewer } => {
                let key = match proof.is {
                    Fact::Mine => "step-pair-mines",
                    Fact::Safe if more.need == fewer.need => "step-pair-inside",
                    Fact::Safe => "step-pair-safe",
                };
                let (first, second) = self.two_numbers(more, fewer);
                let sentence = self.words.with(
                    key,
                    [
                        ("more", first.into()),
                        ("fewer", second.into()),
                        ("need", more.need.into()),
                        ("shared", fewer.need.into()),
                        cells,
                        count,
                    ],
                );
                match proof.wall.map(Pattern::name) {
                    Some(name) => self.words.with(
                        "step-pattern",
                        [("name", name.into()), ("reason", capitalized(sentence).into())],
                    ),
                    None => sentence,
                }
            }
            Step::TotalAlone(fact) => self.words.with("step-total-alone", [is(fact)]),
            Step::Suppose(_, fact) => self.words.with("step-suppose", [cells, is(fact)]),
            Step::Instead(_, fact) => self.words.with("step-instead", [cells, is(fact)]),
            Step::Breaks(clue) => {
                let key = if clue.need < 0 { "step-too-many" } else { "step-too-few" };
                self.words.with(key, [("number", self.number(clue).into())])
            }
            Step::Miscounts { left, by } => {
                let (key, bound) = match by {
                    Miscount::NeedsAtLeast(bound) => ("step-total-over", bound),
                    Miscount::HoldsAtMost(bound) => ("step-total-under", bound),
                    Miscount::NeverExactly => ("step-total-never", left),
                };
                let numbers = self.numbers(&proof.because).into();
                self.words.with(
                    key,
                    [("numbers", numbers), ("left", left.into()), ("bound", bound.into())],
                )
            }
            Step::NoWay => {
                self.words.with("step-no-way", [("numbers", self.numbers(&proof.because).into())])
            }
        };
        capitalized(sentence)
    }

    pub fn conclusion(&self, proof: &Proof) -> String {
        let key = match proof.is {
            Fact::Safe if self.view.is_flagged(proof.cell) => "so-wrong-flag",
            Fact::Safe => "so-safe",
            Fact::Mine => "so-mine",
        };
        self.words.with(key, [("cell", self.cells(&[proof.cell]).into())])
    }

    pub fn guess(&self, cell: Cell, percent: u8, exact: bool, in_review: bool) -> String {
        let key = match (in_review, exact) {
            (true, _) => "guess-on-offer",
            (false, true) => "guess",
            (false, false) => "guess-not-exact",
        };
        self.words.with(key, [("cell", self.cells(&[cell]).into()), ("percent", percent.into())])
    }

    pub fn judgement(
        &self,
        Judgement { verdict, cell, percent, lost }: Judgement,
        advice: &Advice,
    ) -> String {
        let best = if let Advice::Guess { percent, .. } = *advice { percent } else { 0 };
        let key = match (verdict, percent) {
            (MoveVerdict::WrongFlag, 0) => "judge-flag-mistake",
            (MoveVerdict::WrongFlag, _) if best == 0 => "judge-flag-needless",
            (MoveVerdict::WrongFlag, _) => "judge-flag-guess",
            (MoveVerdict::NeedlessGuess, 100) => "judge-known-mine",
            (MoveVerdict::NeedlessGuess, _) if lost => "judge-mistake",
            (MoveVerdict::NeedlessGuess, _) => "judge-needless",
            (MoveVerdict::ForcedGuess, _) if percent > best + POOR_GUESS => "judge-poor-guess",
            (MoveVerdict::ForcedGuess, _) if lost => "judge-bad-luck",
            (MoveVerdict::ForcedGuess, _) => "judge-forced",
        };
        let cell = self.cells(&[cell]).into();
        self.words.with(key, [("cell", cell), ("percent", percent.into()), ("best", best.into())])
    }

    fn place(&self, Cell { x, y }: Cell) -> Option<String> {
        match self.naming {
            Naming::Lit => None,
            Naming::Coordinates => Some(format!("({x}, {y})")),
            Naming::Spoken { transposed } => {
                let (row, column) = if transposed { (x + 1, y + 1) } else { (y + 1, x + 1) };
                Some(
                    self.words.with("name-place", [("row", row.into()), ("column", column.into())]),
                )
            }
        }
    }

    /// `lit_key` on the board; elsewhere its `-at` form, with the places.
    fn list(&self, cells: &[Cell], lit_key: &str, at_key: &str) -> String {
        let places: Vec<_> = cells.iter().filter_map(|&cell| self.place(cell)).collect();
        let key = if self.naming == Naming::Lit { lit_key } else { at_key };
        self.words.with(key, [("count", cells.len().into()), ("places", places.join(", ").into())])
    }

    fn cells(&self, cells: &[Cell]) -> String {
        self.list(cells, "name-cells", "name-cells-at")
    }

    fn numbers(&self, cells: &[Cell]) -> String {
        self.list(cells, "name-numbers", "name-numbers-at")
    }

    fn number(&self, clue: Clue) -> String {
        let number = ("number", self.view.number(clue.at()).unwrap_or_default().into());
        match self.place(clue.at()) {
            Some(place) => self.words.with("name-number-at", [number, ("place", place.into())]),
            None => self.words.with("name-number", [number]),
        }
    }

    /// Two lit numbers that are equal need another way to be told apart: the board boxes
    /// the first and circles the second.
    fn two_numbers(&self, first: Clue, second: Clue) -> (String, String) {
        let [one, other] =
            [first, second].map(|clue| self.view.number(clue.at()).unwrap_or_default());
        let name = |key, number: u8| self.words.with(key, [("number", number.into())]);
        match self.naming {
            Naming::Lit if one == other => {
                (name("name-number-boxed", one), name("name-number-circled", other))
            }
            Naming::Lit => (name("name-number-of-two", one), name("name-number-of-two", other)),
            _ => (self.number(first), self.number(second)),
        }
    }
}

fn is(fact: Fact) -> (&'static str, fluent_bundle::FluentValue<'static>) {
    ("is", if fact == Fact::Safe { "safe" } else { "mine" }.into())
}

fn capitalized(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
