//! Tells a proof as steps that a person can check one at a time.

use super::{
    Trio,
    tally::{MOST_CLUES, Tally},
};
use crate::{
    rules::Cell,
    solver::{
        Fact,
        clue::{Clue, Patch},
        counting::Puzzle,
    },
    support::work::Work,
};

/// Nobody follows a longer story, so it is summed up in one step.
const MOST_STEPS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// All of the clue's cells are this.
    Single(Clue, Fact),
    /// `more` exhausts `fewer`.
    Pair {
        more: Clue,
        fewer: Clue,
    },
    /// The second 1-2 of a 1-2-1 or a 1-2-2-1. With its mine, all the other cells of the run are safe.
    OtherEnd {
        more: Clue,
        fewer: Clue,
        safe: Vec<Cell>,
    },
    Trio(Trio),
    /// The groups use up the mines, or the safe cells, so every other cell is this.
    UsesUp(Tally, Fact),
    Suppose(Cell, Fact),
    /// Under what was supposed, this clue cannot be met.
    Breaks(Clue),
    /// Under what was supposed, the groups take more mines than are left, or more safe cells.
    Overruns(Tally, Fact),
    /// Under what was supposed, every way to place the mines breaks a number.
    NoWay,
    /// The latest supposition has failed, so its cell is this.
    Instead(Cell, Fact),
}

impl Step {
    /// The clues that it compares with each other.
    pub fn compared(&self) -> Vec<Clue> {
        match *self {
            Self::Pair { more, fewer } | Self::OtherEnd { more, fewer, .. } => vec![more, fewer],
            Self::Trio(Trio { middle, sides: [first, second], .. }) => vec![middle, first, second],
            _ => Vec::new(),
        }
    }

    /// What it shows, or supposes, of each cell that it names.
    pub fn facts(&self) -> Vec<(Cell, Fact)> {
        let all = |patch: Patch, fact| patch.cells().map(move |cell| (cell, fact));
        match *self {
            Self::Single(clue, fact) => all(clue.unknown, fact).collect(),
            Self::Pair { more, fewer } => {
                let results = more.exhausts(fewer).into_iter().flatten();
                results.flat_map(|(patch, fact)| all(patch, fact)).collect()
            }
            Self::OtherEnd { more, fewer, ref safe } => {
                let mine = all(more.unknown.away_from(fewer.at()), Fact::Mine);
                mine.chain(safe.iter().map(|&cell| (cell, Fact::Safe))).collect()
            }
            Self::Trio(trio) => trio.facts(),
            Self::Suppose(cell, fact) | Self::Instead(cell, fact) => vec![(cell, fact)],
            _ => Vec::new(),
        }
    }
}

/// Leads a puzzle that has no solution to a contradiction, splitting into cases only where it must.
///
/// `left` is the count of mines before anything was supposed, if the story may use it. The clues
/// `beside` the puzzle are not needed, but a reader sees them, and they can spare a split.
pub async fn to_contradiction(
    puzzle: Puzzle,
    beside: Vec<Clue>,
    left: Option<i32>,
    work: &mut Work,
) -> Vec<Step> {
    if let Some(steps) = by_cases(Story { puzzle: puzzle.clone(), beside }, left, work).await {
        return steps;
    }
    for scarce in [Fact::Mine, Fact::Safe] {
        if let Some(left) = left
            && let Some(tally) = Tally::of_parts(scarce, &puzzle, left, work).await
            && tally.overruns(scarce)
        {
            return vec![Step::Overruns(tally, scarce)];
        }
    }
    vec![Step::NoWay]
}

/// What is left to settle at one point of a story.
#[derive(Clone)]
struct Story {
    puzzle: Puzzle,
    beside: Vec<Clue>,
}

async fn by_cases(mut story: Story, left: Option<i32>, work: &mut Work) -> Option<Vec<Step>> {
    let (mut steps, mut open_cases) = (Vec::new(), Vec::new());
    let most_clues = if left.is_some() { MOST_CLUES } else { MOST_STEPS };
    while steps.len() < MOST_STEPS && story.puzzle.clues.len() <= most_clues {
        let mut step = next_step(&story, left)?;
        work.spend(story.puzzle.clues.len().pow(3)).await;
        match step {
            Step::Suppose(cell, fact) => open_cases.push((story.clone(), cell, fact)),
            Step::Breaks(_) | Step::Overruns(..) => {
                steps.push(step);
                let Some((before, cell, fact)) = open_cases.pop() else { return Some(steps) };
                (story, step) = (before, Step::Instead(cell, fact.opposite()));
            }
            _ => {}
        }
        for (cell, fact) in step.facts() {
            story.puzzle = story.puzzle.given(cell, fact);
            story.beside.iter_mut().for_each(|clue| *clue = clue.given(cell, fact));
        }
        steps.push(step);
    }
    None
}

fn next_step(Story { puzzle, beside }: &Story, left: Option<i32>) -> Option<Step> {
    let clues = &puzzle.clues;
    let broken = || {
        clues.iter().chain(beside).find(|clue| !clue.can_be_met()).map(|&clue| Step::Breaks(clue))
    };
    let overrun = || {
        [Fact::Mine, Fact::Safe].into_iter().find_map(|scarce| {
            let tally = Tally::taking_most(scarce, puzzle, left?);
            tally.overruns(scarce).then_some(Step::Overruns(tally, scarce))
        })
    };
    let single_beside = || {
        let is_in_puzzle = |cell| clues.iter().any(|clue| clue.unknown.contains(cell));
        let mut of_use = beside.iter().filter(|clue| clue.unknown.cells().any(is_in_puzzle));
        of_use.find_map(|&clue| Some(Step::Single(clue, clue.forced_fact()?)))
    };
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
    broken().or_else(overrun).or_else(single).or_else(pair).or_else(single_beside).or_else(split)
}
