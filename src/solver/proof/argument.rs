//! Tells a proof as steps that a person can check one at a time.

use crate::{
    rules::Cell,
    solver::{
        Fact,
        clue::{Clue, Patch},
        counting::{FULL_EFFORT, LayoutCount, Puzzle},
    },
    support::work::Work,
};

/// Nobody follows a longer story, so it is summed up as [`Step::NoWay`].
const MOST_STEPS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// All of the clue's cells are this.
    Single(Clue, Fact),
    /// `more` exhausts `fewer`.
    Pair {
        more: Clue,
        fewer: Clue,
    },
    /// No mine is left, or no safe cell.
    TotalAlone(Fact),
    Suppose(Cell, Fact),
    /// Under what was supposed, this clue cannot be met.
    Breaks(Clue),
    /// Under what was supposed, the numbers cannot hold the `left` mines.
    Miscounts {
        left: i32,
        by: Miscount,
    },
    /// Under what was supposed, every way to place the mines breaks a number.
    NoWay,
    /// The latest supposition has failed, so its cell is this.
    Instead(Cell, Fact),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miscount {
    NeedsAtLeast(i32),
    HoldsAtMost(i32),
    NeverExactly,
}

impl Step {
    /// What it shows, or supposes, of each cell.
    pub fn facts(self) -> Vec<(Cell, Fact)> {
        let all = |patch: Patch, fact| patch.cells().map(move |cell| (cell, fact));
        match self {
            Self::Single(clue, fact) => all(clue.unknown, fact).collect(),
            Self::Pair { more, fewer } => {
                let results = more.exhausts(fewer).into_iter().flatten();
                results.flat_map(|(patch, fact)| all(patch, fact)).collect()
            }
            Self::Suppose(cell, fact) | Self::Instead(cell, fact) => vec![(cell, fact)],
            _ => Vec::new(),
        }
    }
}

/// Leads clues that have no solution to a contradiction, splitting into cases only where it must.
pub async fn by_cases(mut clues: Vec<Clue>, work: &mut Work) -> Vec<Step> {
    let (mut steps, mut open_cases) = (Vec::new(), Vec::new());
    while steps.len() < MOST_STEPS && clues.len() <= MOST_STEPS {
        let Some(mut step) = next_step(&clues) else { break };
        work.spend(clues.len().pow(2)).await;
        match step {
            Step::Suppose(cell, fact) => open_cases.push((clues.clone(), cell, fact)),
            Step::Breaks(_) => {
                steps.push(step);
                let Some((before, cell, fact)) = open_cases.pop() else { return steps };
                (clues, step) = (before, Step::Instead(cell, fact.opposite()));
            }
            _ => {}
        }
        steps.push(step);
        for (cell, fact) in step.facts() {
            clues.iter_mut().for_each(|clue| *clue = clue.given(cell, fact));
        }
    }
    vec![Step::NoWay]
}

fn next_step(clues: &[Clue]) -> Option<Step> {
    let broken = || clues.iter().find(|clue| !clue.can_be_met()).map(|&clue| Step::Breaks(clue));
    let single = || clues.iter().find_map(|&clue| Some(Step::Single(clue, clue.forced_fact()?)));
    let pair = || {
        let mut pairs =
            clues.iter().flat_map(|&more| clues.iter().map(move |&fewer| (more, fewer)));
        pairs.find_map(|(more, fewer)| more.exhausts(fewer).map(|_| Step::Pair { more, fewer }))
    };
    let split = || {
        let cells = clues.iter().flat_map(|clue| clue.unknown.cells());
        let mentions =
            |&cell: &Cell| clues.iter().filter(|clue| clue.unknown.contains(cell)).count();
        Some(Step::Suppose(cells.max_by_key(mentions)?, Fact::Mine))
    };
    broken().or_else(single).or_else(pair).or_else(split)
}

/// How a puzzle that denies that a cell `is` something fails to hold the mines that are `left`.
pub async fn by_count(denied: &Puzzle, left: i32, is: Fact, work: &mut Work) -> Step {
    let Ok(count) = LayoutCount::of_numbers(denied, FULL_EFFORT, work).await else {
        return Step::NoWay;
    };
    let (fewest, most) = count.frontier_mines();
    let supposed = i32::from(is == Fact::Safe);
    let by = match (fewest + supposed, most + count.interior + supposed) {
        (fewest, _) if fewest > left => Miscount::NeedsAtLeast(fewest),
        (_, most) if most < left => Miscount::HoldsAtMost(most),
        _ => Miscount::NeverExactly,
    };
    Step::Miscounts { left, by }
}
