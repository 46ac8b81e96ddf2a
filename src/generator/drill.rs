//! Finds positions in which one pattern is the way forward.
//!
//! It plays small random boards as a person would, but leaves every step of that pattern alone,
//! until such steps are all that is left. So a drill is a moment of a real game.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    rules::{Board, Cell, Grid, Layout, Options, Seen, View},
    solver::{
        Analysis, Fact,
        clue::step,
        proof::{self, Goal, Pattern, Proof, Step},
    },
    support::work::Work,
};

const SIDE: u32 = 8;
/// With fewer covered cells, trying one would do as well as thinking.
const FEWEST_COVERED: usize = 5;
/// With more, the few open cells of a corner would look the same every time.
const MOST_COVERED: usize = 52;
/// A longer proof is more than a person can hold in mind.
const MOST_NUMBERS: usize = 5;

/// A position with the mines under it. Each of its flags can be proved.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub view: View,
    pub layout: Layout,
}

/// A position whose easiest steps are all of this pattern.
pub async fn drill(pattern: Pattern, seed: u64, work: &mut Work) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    // Long chains are rare among few mines.
    let mines = if pattern == Pattern::Chain { 14..=18 } else { 9..=14 };
    loop {
        let board =
            Board::new(SIDE, SIDE, rng.random_range(mines.clone())).expect("it is a small board");
        let start = board.size().cell(rng.random_range(0..board.size().area()));
        let layout =
            Layout::deal(Options { board, seed: rng.next_u64(), ..Options::default() }, start);
        // Few boards have these numbers in a row, and to look is far quicker than to play.
        if pattern == Pattern::OneTwoTwoOne && !has_one_two_two_one(&layout) {
            work.spend(200).await;
            continue;
        }
        let view = View { board, cells: Grid::filled(board.size(), Seen::Covered) };
        let mut position = Position { view, layout };
        position.play(start);
        if position.play_up_to(pattern, &mut rng, work).await {
            return position;
        }
    }
}

/// Whether the numbers along two mines that lie side by side read 1-2-2-1.
fn has_one_two_two_one(layout: &Layout) -> bool {
    let shows = |cell, number| {
        layout.size().contains(cell) && !layout.is_mine(cell) && layout.number(cell) == number
    };
    layout.mines().any(|mine| {
        [((1, 0), (0, 1)), ((1, 0), (0, -1)), ((0, 1), (1, 0)), ((0, 1), (-1, 0))].into_iter().any(
            |(along, side)| {
                let at = |steps: i32| step(mine, (along.0 * steps, along.1 * steps));
                layout.size().contains(at(1))
                    && layout.is_mine(at(1))
                    && (-1..)
                        .zip([1, 2, 2, 1])
                        .all(|(steps, number)| shows(step(at(steps), side), number))
            },
        )
    })
}

impl Position {
    /// Says whether the game came to the pattern before it ran out.
    async fn play_up_to(&mut self, wanted: Pattern, rng: &mut impl Rng, work: &mut Work) -> bool {
        while self.covered().count() >= FEWEST_COVERED {
            work.spend(300).await;
            let easy = proof::easy_steps(&self.view);
            let others = easy.iter().filter(|(pattern, _)| *pattern != wanted);
            let mut next: Vec<_> =
                others.flat_map(|(_, step)| step.facts()).map(|(cell, _)| cell).collect();
            // Only the deep patterns are worth the search for a deep step.
            if next.is_empty() && (!easy.is_empty() || wanted >= Pattern::Three) {
                match self.first_hint(work).await {
                    Some(proof)
                        if proof.pattern == wanted
                            && is_fair(&proof)
                            && self.covered().count() <= MOST_COVERED =>
                    {
                        return true;
                    }
                    Some(proof) => next.push(proof.cell),
                    None => {}
                }
            }
            if next.is_empty() {
                let safe: Vec<_> =
                    self.covered().filter(|&cell| !self.layout.is_mine(cell)).collect();
                let Some(&lucky_guess) = safe.choose(rng) else { return false };
                next.push(lucky_guess);
            }
            next.into_iter().for_each(|cell| self.play(cell));
        }
        false
    }

    async fn first_hint(&self, work: &mut Work) -> Option<Proof> {
        let analysis = Analysis::of(&self.view, work).await.ok()?;
        proof::find(&self.view, &analysis, Goal::AnyDeduction, Cell::default(), work).await
    }

    fn covered(&self) -> impl Iterator<Item = Cell> {
        self.view.cells.iter().filter(|(_, seen)| **seen == Seen::Covered).map(|(cell, _)| cell)
    }

    /// Flags a mine, or opens a safe cell with its flood.
    fn play(&mut self, cell: Cell) {
        let mut to_play = vec![cell];
        while let Some(cell) = to_play.pop() {
            if self.view.cells[cell] == Seen::Covered {
                let number = Seen::Number(self.layout.number(cell));
                self.view.cells[cell] = if self.layout.is_mine(cell) { Seen::Flag } else { number };
                if self.view.cells[cell] == Seen::Number(0) {
                    to_play.extend(self.layout.size().neighbors(cell));
                }
            }
        }
    }
}

/// Whether a proof is worth drilling, and short enough for that.
fn is_fair(proof: &Proof) -> bool {
    let suppositions = proof.steps.iter().filter(|step| matches!(step, Step::Suppose(..))).count();
    match proof.pattern {
        // This is where a chord is learned, which saves nothing on one cell.
        Pattern::AllSafe => proof.proved_as(Fact::Safe).len() > 1,
        Pattern::Chain => proof.because.len() <= MOST_NUMBERS && suppositions == 1,
        _ => (1..=MOST_NUMBERS).contains(&proof.because.len()) && suppositions == 0,
    }
}
