//! The names that players have for each kind of step.

use clap::{ValueEnum, builder::PossibleValue};
use serde::{Deserialize, Serialize};

use super::{Premises, Step};
use crate::{
    rules::Cell,
    solver::{
        Fact,
        clue::{Clue, step},
    },
};

/// From the easiest. It is stored and typed as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Pattern {
    AllMines,
    AllSafe,
    /// These four are numbers side by side, along a straight wall of covered cells.
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of those four, once flags are taken off the numbers.
    Reduced,
    /// Any other step from two numbers.
    Overlap,
    Three,
    /// Four numbers or more.
    Chain,
    /// It needs the count of mines.
    Count,
}

impl Pattern {
    pub const ALL: [Self; 11] = [
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduced,
        Self::Overlap,
        Self::Three,
        Self::Chain,
        Self::Count,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::AllMines => "all-mines",
            Self::AllSafe => "all-safe",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduced => "reduced",
            Self::Overlap => "overlap",
            Self::Three => "three",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    pub(super) fn of_single(fact: Fact) -> Self {
        if fact == Fact::Mine { Self::AllMines } else { Self::AllSafe }
    }
}

impl From<Pattern> for &str {
    fn from(pattern: Pattern) -> Self {
        pattern.name()
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::from_str(&name, false)
    }
}

impl ValueEnum for Pattern {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// How a player reads two numbers of which one exhausts the other.
pub(super) struct Reading {
    pub pattern: Pattern,
    /// The pattern along a wall, whether or not flags had to be taken off first.
    pub wall: Option<Pattern>,
    /// The pair, and for a 1-2-1 or a 1-2-2-1 the pair at its other end.
    pub steps: Vec<Step>,
}

pub(super) fn read_pair(premises: Premises, more: Clue, fewer: Clue) -> Reading {
    let is_as_shown =
        |clue: &Clue| premises.view.number(clue.at()).map(i32::from) == Some(clue.need);
    let as_shown = along_wall(more, fewer, |cell| premises.clue(cell).filter(is_as_shown));
    let (pattern, found) = match as_shown {
        Some((wall, _)) => (wall, as_shown),
        None => match along_wall(more, fewer, |cell| premises.clue(cell)) {
            None => (Pattern::Overlap, None),
            reduced => (Pattern::Reduced, reduced),
        },
    };
    let mut steps = vec![Step::Pair { more, fewer }];
    steps.extend(found.and_then(|(_, last_two)| Some(other_end((more, fewer), last_two?))));
    Reading { pattern, wall: found.map(|(wall, _)| wall), steps }
}

fn other_end(first: (Clue, Clue), (more, fewer): (Clue, Clue)) -> Step {
    let mines = [first, (more, fewer)].map(|(two, one)| two.unknown.away_from(one.at()));
    let with_mines = |clue: Clue| {
        mines
            .iter()
            .flat_map(|mines| mines.cells())
            .fold(clue, |clue, cell| clue.given(cell, Fact::Mine))
    };
    let filled = [first.0, more, fewer].map(with_mines).into_iter().filter(|clue| clue.need == 0);
    let mut safe: Vec<_> = filled.flat_map(|clue| clue.unknown.cells()).collect();
    safe.sort_unstable();
    safe.dedup();
    Step::OtherEnd { more, fewer, safe }
}

/// The run of numbers that starts at `fewer` and goes on through `more`, and its last two.
fn along_wall(
    more: Clue,
    fewer: Clue,
    clue_at: impl Fn(Cell) -> Option<Clue>,
) -> Option<(Pattern, Option<(Clue, Clue)>)> {
    let (from, to) = (fewer.at(), more.at());
    let along = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    if along.0.abs() + along.1.abs() != 1 {
        return None;
    }
    let depth = |cell: Cell| if along.0 == 0 { cell.x } else { cell.y };
    let wall = depth(more.unknown.cells().next()?);
    let run = [0, 1, 2, 3].map(|steps| {
        let clue = clue_at(step(from, (along.0 * steps, along.1 * steps)))?;
        clue.unknown.cells().all(|cell| depth(cell) == wall).then_some(clue)
    });
    let pair_at = |two: usize| {
        run[two].zip(run[two + 1]).filter(|(more, fewer)| more.exhausts(*fewer).is_some())
    };
    match run.map(|clue| clue.map_or(0, |clue| clue.need)) {
        [1, 2, 1, _] if pair_at(1).is_some() => Some((Pattern::OneTwoOne, pair_at(1))),
        [1, 2, 2, 1] if pair_at(2).is_some() => Some((Pattern::OneTwoTwoOne, pair_at(2))),
        [1, 2, ..] => Some((Pattern::OneTwo, None)),
        [1, 1, ..] => Some((Pattern::OneOne, None)),
        _ => None,
    }
}
