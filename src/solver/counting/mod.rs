//! Counts the layouts that fit the numbers and the total of mines.
//!
//! Each [`Part`] of the frontier is counted alone. The parts meet only in the total, which they share
//! with the interior: the unknown cells that touch no number.
//!
//! # An example
//!
//! This 7x2 board has 3 mines, and two open cells that each show a 1:
//!
//! ```text
//! a 1 b 1 c . .
//! a a b c c . .
//! ```
//!
//! Cells that touch the same numbers are interchangeable, so they form a [`Group`], and all that
//! matters is how many mines a group holds. Here `a` touches the left 1, `c` the right, and `b` both.
//! The numbers link the three groups into one part. The four dots are the interior.
//!
//! There are two ways to meet the numbers. Either `b` holds one mine, in either of its 2 cells, or `a`
//! and `c` hold one each, in 3 x 3 = 9 ways. It is tempting to stop here and give `b` a mine in 2
//! layouts of 11. But the two cases leave different numbers of mines for the interior, which has
//! 6 ways to hold two and only 4 to hold one. So a part keeps a count for each number of mines,
//! and each count is weighted by the ways to place the rest:
//!
//! ```text
//! a b c   mines   ways   mines left   ways in the interior   layouts
//! 0 1 0     1       2        2             C(4, 2) = 6       2 x 6 = 12
//! 1 0 1     2       9        1             C(4, 1) = 4       9 x 4 = 36
//! ```
//!
//! All 48 layouts are equally likely. A cell's risk is the mines that its group holds on average,
//! shared among the group's cells:
//!
//! ```text
//! a, c        36 / 48                 over 3 cells = 1/4
//! b           12 / 48                 over 2 cells = 1/8
//! interior    (2 x 12 + 36) / 48      over 4 cells = 5/16
//! ```
//!
//! A real position differs in three ways. A part has too many cases to list, so `part` merges those
//! that leave its unfinished numbers the same needs. There are several parts, so `combine` multiplies
//! their counts, as polynomials in the number of mines, before it weights them. And the counts would
//! overflow, so [`LayoutCount::weigh`] works with chances that have the same ratios.

mod bounds;
mod combine;
mod groups;
mod part;
mod sample;
mod weight;

pub use groups::Group;
pub use part::Part;
pub use sample::{NoLayout, draw_layout};

use super::{
    clue::{Clue, Contradiction, Fact},
    knowledge::Knowledge,
};
use crate::{rules::Cell, support::work::Work};

/// The work that an answer for the player may take: about half a second.
pub const FULL_EFFORT: u64 = 50_000_000;

#[derive(Clone)]
pub struct Puzzle {
    pub clues: Vec<Clue>,
    /// All unknown cells, and the mines among them.
    pub unknown: u32,
    pub mines: i32,
}

impl Puzzle {
    /// What is left of it once an unknown cell is known.
    pub fn given(mut self, cell: Cell, fact: Fact) -> Self {
        self.clues.iter_mut().for_each(|clue| *clue = clue.given(cell, fact));
        Self {
            unknown: self.unknown - 1,
            mines: self.mines - i32::from(fact == Fact::Mine),
            ..self
        }
    }
}

/// The layouts that fit a [`Puzzle`], and the facts and risks that follow from them.
pub struct LayoutCount {
    pub parts: Vec<Part>,
    /// The groups of parts that were too much work. They count as interior, which allows more
    /// layouts than there are, and so never proves a false fact.
    uncounted: Vec<Group>,
    pub interior: i32,
    pub mines: i32,
    pub interior_fact: Option<Fact>,
    pub interior_risk: f64,
    /// The logarithm of the number of layouts.
    pub ln_layouts: f64,
    pub exact: bool,
    effort: u64,
}

impl LayoutCount {
    /// Finds the facts that follow from the numbers alone.
    pub async fn of_numbers(
        puzzle: &Puzzle,
        effort: u64,
        work: &mut Work,
    ) -> Result<Self, Contradiction> {
        if let Some(clue) = puzzle.clues.iter().find(|clue| !clue.can_be_met()) {
            return Err(Contradiction::Number(clue.at()));
        }
        let mut count = Self {
            parts: Vec::new(),
            uncounted: Vec::new(),
            interior: puzzle.unknown as i32,
            mines: puzzle.mines,
            interior_fact: None,
            interior_risk: f64::from(puzzle.mines) / f64::from(puzzle.unknown.max(1)),
            ln_layouts: f64::INFINITY,
            exact: true,
            effort,
        };
        let parts = groups::parts(&puzzle.clues, work).await;
        let mut tracked = vec![part::Tracked::default(); puzzle.clues.len()];
        let limit = work.allow(effort);
        for groups in parts {
            // Hard parts may use up the effort, and leave the easy ones what they need.
            let limit =
                if work.is_past(limit) { work.allow(200 * groups.len() as u64) } else { limit };
            let mut part = Part::new(groups);
            if part.explore(&puzzle.clues, &mut tracked, limit, work).await? {
                count.interior -= part.groups.iter().map(|group| group.cells.len()).sum::<i32>();
                count.parts.push(part);
            } else {
                count.exact = false;
                count.uncounted.append(&mut part.groups);
            }
        }
        Ok(count)
    }

    /// Finds every fact.
    pub async fn of(puzzle: &Puzzle, effort: u64, work: &mut Work) -> Result<Self, Contradiction> {
        let mut count = Self::of_numbers(puzzle, effort, work).await?;
        count.apply_total(work).await?;
        Ok(count)
    }

    /// Learns every fact, until what is left has none, and returns the count of that.
    pub async fn exhaust(
        knowledge: &mut Knowledge,
        work: &mut Work,
    ) -> Result<Self, Contradiction> {
        let mut rounds = 0;
        loop {
            knowledge.deduce(work).await?;
            let count = Self::of(&knowledge.puzzle(work).await, FULL_EFFORT, work).await?;
            rounds += 1;
            // An exact count finds all facts at once. Others might trickle in for very long.
            if (!count.exact && rounds > 2) || !count.teach(knowledge, work).await {
                return Ok(count);
            }
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.parts.iter().flat_map(|part| &part.groups).chain(&self.uncounted)
    }

    /// The fewest and the most mines that the parts can hold together.
    pub fn frontier_mines(&self) -> (i32, i32) {
        let add = |(fewest, most), (more_fewest, more)| (fewest + more_fewest, most + more);
        self.parts.iter().map(Part::mines).fold((0, 0), add)
    }

    /// Adds its facts to `knowledge`, and says whether any was new.
    pub async fn teach(&self, knowledge: &mut Knowledge, work: &mut Work) -> bool {
        let before = knowledge.unknown();
        for group in self.groups() {
            if let Some(fact) = group.fact {
                group.cells.cells().for_each(|cell| knowledge.learn(cell, fact));
            }
            work.spend(2).await;
        }
        if let Some(fact) = self.interior_fact {
            for cell in knowledge.size().cells() {
                if knowledge.is_interior(cell) {
                    knowledge.learn(cell, fact);
                }
                work.spend(2).await;
            }
        }
        knowledge.unknown() < before
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::Board, support::work::finish};

    #[track_caller]
    fn assert_close(found: f64, expected: f64) {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }

    #[test]
    fn the_example_in_the_module_comment_is_right() {
        let mut knowledge = Knowledge::new(Board::new(7, 2, 3).unwrap());
        knowledge.open(Cell::new(1, 0), 1);
        knowledge.open(Cell::new(3, 0), 1);
        let mut count =
            finish(async |work| LayoutCount::exhaust(&mut knowledge, work).await).unwrap();
        finish(async |work| count.weigh(work).await);
        assert!(count.exact);
        assert_eq!((count.parts.len(), count.groups().count(), count.interior), (1, 3, 4));

        // The ways for a group of each size to hold no mine, or one.
        let mut ways = [[0.0; 9]; 9];
        for (size, of_size) in ways.iter_mut().enumerate() {
            of_size[0] = 1.0;
            of_size[1] = size as f64;
        }
        let part = &count.parts[0];
        let (weights, _) = finish(async |work| part.forward(&ways, work).await);
        assert_eq!(part.totals(&weights).iter().collect::<Vec<_>>(), [(1, 2.0), (2, 9.0)]);
        assert_close(count.ln_layouts.exp(), 48.0);

        // The groups a, b and c, each by its cell in the top row.
        for (x, size, risk) in [(0, 3, 1.0 / 4.0), (2, 2, 1.0 / 8.0), (4, 3, 1.0 / 4.0)] {
            let group = count.groups().find(|group| group.cells.contains(Cell::new(x, 0))).unwrap();
            assert_eq!(group.cells.len(), size);
            assert_close(group.risk, risk);
        }
        assert_close(count.interior_risk, 5.0 / 16.0);
    }
}
