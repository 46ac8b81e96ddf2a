//! Sets the mines that are left against groups of cells, in a way that a player can add up.

use crate::{
    rules::Cell,
    solver::{
        Fact,
        clue::Clue,
        counting::{FULL_EFFORT, LayoutCount, Part, Puzzle},
    },
    support::work::Work,
};

/// Choosing the best groups takes time that grows exponentially with this.
pub const MOST_CLUES: usize = 24;

/// Groups that share no cell, so that their mines add up.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub groups: Vec<Holding>,
    /// How many of the cells in question lie in no group.
    pub others: i32,
    /// The mines that a supposition has placed.
    pub supposed: i32,
    /// The mines that are left, those included.
    pub left: i32,
}

/// The cells of one number, or of several that hang together.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    pub numbers: Vec<Cell>,
    pub cells: Vec<Cell>,
    /// For several numbers, it is the least or the most that they allow.
    pub mines: i32,
}

impl Tally {
    /// The groups that take the most of what is `scarce`: mines, or safe cells.
    pub(super) fn taking_most(scarce: Fact, puzzle: &Puzzle, left: i32) -> Self {
        let weight = |clue: Clue| match scarce {
            Fact::Mine => clue.need,
            Fact::Safe => clue.unknown.len() - clue.need,
        };
        let clues: Vec<_> = puzzle.clues.iter().copied().filter(|&clue| weight(clue) > 0).collect();
        let holding = |clue: Clue| Holding {
            numbers: vec![clue.at()],
            cells: clue.unknown.cells().collect(),
            mines: clue.need,
        };
        Self::new(heaviest_apart(&clues, &weight).into_iter().map(holding).collect(), puzzle, left)
    }

    /// The same with a group for each whole part, which a player has to take on trust.
    pub(super) async fn of_parts(
        scarce: Fact,
        puzzle: &Puzzle,
        left: i32,
        work: &mut Work,
    ) -> Option<Self> {
        let count = LayoutCount::of_numbers(puzzle, FULL_EFFORT, work).await.ok()?;
        let holding = |part: &Part| {
            let (fewest, most) = part.mines();
            Holding {
                numbers: part.clues().into_iter().map(|index| puzzle.clues[index].at()).collect(),
                cells: part.groups.iter().flat_map(|group| group.cells.cells()).collect(),
                mines: if scarce == Fact::Mine { fewest } else { most },
            }
        };
        Some(Self::new(count.parts.iter().map(holding).collect(), puzzle, left))
    }

    fn new(mut groups: Vec<Holding>, puzzle: &Puzzle, left: i32) -> Self {
        groups.sort_by_key(|group| group.numbers.first().map(|cell| (cell.y, cell.x)));
        let grouped: usize = groups.iter().map(|group| group.cells.len()).sum();
        let others = puzzle.unknown as i32 - grouped as i32;
        Self { groups, others, supposed: left - puzzle.mines, left }
    }

    /// The mines that it comes to, if none of the other cells is what is `scarce`.
    pub fn total(&self, scarce: Fact) -> i32 {
        let others = if scarce == Fact::Mine { 0 } else { self.others };
        self.supposed + self.groups.iter().map(|group| group.mines).sum::<i32>() + others
    }

    /// Whether it takes more of what is `scarce` than there is.
    pub(super) fn overruns(&self, scarce: Fact) -> bool {
        match scarce {
            Fact::Mine => self.total(scarce) > self.left,
            Fact::Safe => self.total(scarce) < self.left,
        }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.groups.iter().any(|group| group.cells.contains(&cell))
    }
}

/// The clues that share no cell and weigh the most together, and of those the fewest.
fn heaviest_apart(clues: &[Clue], weight: &impl Fn(Clue) -> i32) -> Vec<Clue> {
    let Some((&first, rest)) = clues.split_first() else { return Vec::new() };
    let is_apart = |other: &Clue| other.unknown.away_from(first.at()) == other.unknown;
    let apart: Vec<_> = rest.iter().copied().filter(is_apart).collect();
    let mut with = heaviest_apart(&apart, weight);
    with.push(first);
    if apart.len() == rest.len() {
        return with;
    }
    let without = heaviest_apart(rest, weight);
    let worth =
        |clues: &[Clue]| (clues.iter().copied().map(weight).sum::<i32>(), -(clues.len() as i32));
    if worth(&without) > worth(&with) { without } else { with }
}
