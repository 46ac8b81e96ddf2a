//! Counts the layouts that fit the numbers and the total of mines.
//!
//! Each [`Part`] of the frontier is counted alone. The parts meet only in the total, which they share
//! with the interior: the unknown cells that touch no number.

mod bounds;
mod combine;
mod groups;
mod part;
mod weight;

pub use groups::Group;
pub use part::Part;

use super::{
    clue::{Clue, Contradiction, Fact},
    knowledge::Knowledge,
};
use crate::support::work::Work;

/// The work that an answer for the player may take: about half a second.
pub const FULL_EFFORT: u64 = 50_000_000;

#[derive(Clone)]
pub struct Puzzle {
    pub clues: Vec<Clue>,
    /// All unknown cells, and the mines among them.
    pub unknown: u32,
    pub mines: i32,
}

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

    /// Hands over its facts, and says whether it had any.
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
