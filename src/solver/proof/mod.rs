//! Finds the simplest reason why a cell is certain.

mod argument;
mod deep;
mod easy;
mod pattern;
mod search;
mod tally;
mod trio;

pub use argument::Step;
pub(crate) use easy::easy_steps;
pub use pattern::Pattern;
pub use search::{Goal, find};
pub use tally::{Holding, Tally};
pub use trio::Trio;

use super::{
    Analysis, Fact,
    clue::{Clue, Patch},
};
use crate::rules::{Cell, Seen, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub cell: Cell,
    pub is: Fact,
    /// The numbers that prove it. None can be dropped, unless whittling ran out of work.
    pub because: Vec<Cell>,
    /// The flags that it builds on, each of them provably right.
    pub given: Vec<Cell>,
    pub pattern: Pattern,
    /// For [`Pattern::Reduced`] too, the pattern that the numbers make along a wall.
    pub wall: Option<Pattern>,
    pub steps: Vec<Step>,
    /// If it uses the total: the cells in question, or on a large board the nearest of them.
    pub covered: Vec<Cell>,
}

impl Proof {
    pub fn uses_total(&self) -> bool {
        self.pattern == Pattern::Count
    }

    /// Whether it supposes the opposite, and follows that until it fails.
    pub fn is_by_supposition(&self) -> bool {
        matches!(self.steps[0], Step::Suppose(..))
    }

    /// Every cell that its steps prove, its own first.
    pub fn proved(&self) -> Vec<(Cell, Fact)> {
        let mut proved = vec![(self.cell, self.is)];
        if let [Step::UsesUp(tally, is)] = &self.steps[..] {
            let others = self.covered.iter().filter(|&&cell| cell != self.cell && !tally.has(cell));
            proved.extend(others.map(|&cell| (cell, *is)));
        } else if !self.is_by_supposition() {
            let facts = self.steps.iter().flat_map(|step| step.facts());
            proved.extend(facts.filter(|&(cell, _)| cell != self.cell));
        }
        proved
    }

    /// A number that has all its flags, and whose chord opens just the cells that are proved safe.
    pub fn chord(&self, view: &View) -> Option<Cell> {
        let (size, safe) = (view.board.size(), self.proved_as(Fact::Safe));
        size.neighbors(*safe.first()?).find(|&number| {
            let around = |seen| size.neighbors(number).filter(move |&it| view.cells[it] == seen);
            view.number(number) == Some(around(Seen::Flag).count() as u8)
                && around(Seen::Covered).count() == safe.len()
                && around(Seen::Covered).all(|cell| safe.contains(&cell))
        })
    }

    pub fn proved_as(&self, fact: Fact) -> Vec<Cell> {
        self.proved().into_iter().filter(|&(_, is)| is == fact).map(|(cell, _)| cell).collect()
    }
}

/// What a proof may start from: the numbers, and the flags that are provably right.
#[derive(Clone, Copy)]
struct Premises<'a> {
    view: &'a View,
    /// Without one, every flag is known to be right.
    analysis: Option<&'a Analysis>,
}

impl Premises<'_> {
    fn is_given(self, cell: Cell) -> bool {
        self.view.cells.get(cell) == Some(&Seen::Flag)
            && self.analysis.is_none_or(|analysis| analysis.fact(cell) == Some(Fact::Mine))
    }

    fn is_in_question(self, cell: Cell) -> bool {
        matches!(self.view.cells.get(cell), Some(Seen::Covered | Seen::Flag))
            && !self.is_given(cell)
    }

    fn clue(self, at: Cell) -> Option<Clue> {
        let &Seen::Number(number) = self.view.cells.get(at)? else { return None };
        let unknown = Patch::around(at, |cell| self.is_in_question(cell));
        let given = Patch::around(at, |cell| self.is_given(cell));
        (!unknown.is_empty()).then(|| Clue { unknown, need: i32::from(number) - given.len() })
    }

    fn clues_on(self, cell: Cell) -> impl Iterator<Item = Clue> {
        self.view.board.size().neighbors(cell).filter_map(move |at| self.clue(at))
    }

    /// The other clues that share a cell with this one.
    fn clues_beside(self, clue: Clue) -> Vec<Clue> {
        let mut beside = Vec::new();
        for other in clue.unknown.cells().flat_map(|cell| self.clues_on(cell)) {
            if other != clue && !beside.contains(&other) {
                beside.push(other);
            }
        }
        beside
    }

    fn proof(
        self,
        (cell, is): (Cell, Fact),
        pattern: Pattern,
        clues: &[Clue],
        steps: Vec<Step>,
    ) -> Proof {
        let because: Vec<_> = clues.iter().map(|clue| clue.at()).collect();
        let near = because.iter().flat_map(|&at| self.view.board.size().neighbors(at));
        let mut given: Vec<_> = near.filter(|&cell| self.is_given(cell)).collect();
        given.sort_unstable();
        given.dedup();
        Proof { cell, is, because, given, pattern, wall: None, steps, covered: Vec::new() }
    }
}
