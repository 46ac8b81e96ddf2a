//! Deals a board with several hard moments: times at which no step from one or two numbers is left.
//!
//! Chance hardly ever gives six, so the board is a [`Sketch`] that grows in stages. A stage is played
//! again and again from the one before, until it ends in a hard moment at the right time. After
//! the last moment, further stages finish the board.

use rand::rngs::Xoshiro256PlusPlus;

use super::sketch::Sketch;
use crate::{
    rules::{Board, Cell, Layout, Level},
    support::work::{Limit, Work},
};

/// On Expert, and on any board with more mines.
const MOST_MOMENTS: u32 = 6;
/// Each stage copies the board many times, which on a larger one would take minutes.
const MOST_CELLS: u32 = 100 * 100;
/// How often a stage is played, before the one before it is given up.
const TRIES: u32 = 250;
/// How often each of those plays goes on from where the moment may begin.
const BRANCHES: u32 = 3;
/// A fresh start gets out of a dead end sooner than going back does.
const ATTEMPTS: u32 = 8;
/// How many plays may fail to solve what a stage has dealt, before it is taken to need a guess.
const PROBES: u32 = 20;

/// How many a hard board has at least.
fn hard_moments(board: Board) -> u32 {
    (MOST_MOMENTS * board.mines()).div_ceil(Level::Expert.board().mines()).min(MOST_MOMENTS)
}

pub async fn search(
    board: Board,
    first: Cell,
    rng: &mut Xoshiro256PlusPlus,
    work: &mut Work,
) -> Option<Layout> {
    let area = board.size().area();
    let start = Sketch::new(board, first).filter(|_| area <= MOST_CELLS)?;
    for attempt in 0..ATTEMPTS {
        work.report(attempt.into(), ATTEMPTS.into());
        // Plain draws look the most natural. A large or a sparse board needs more choice.
        let draws = 1 + attempt / 2 + area.ilog2().saturating_sub(8);
        // On Expert the first attempt gets about 50 ms. Changing that changes some seeds' boards.
        let limit = work.allow(u64::from(area.max(480)) * u64::from(12_000 + 1000 * attempt));
        let layout = grow(&start, Plan { board, draws }, rng, limit, work).await;
        if layout.is_some() {
            return layout;
        }
    }
    None
}

#[derive(Clone, Copy)]
struct Plan {
    board: Board,
    /// For [`Sketch::run_dry`].
    draws: u32,
}

async fn grow(
    start: &Sketch,
    plan: Plan,
    rng: &mut Xoshiro256PlusPlus,
    limit: Limit,
    work: &mut Work,
) -> Option<Layout> {
    let (mut stages, mut tries) = (Vec::<Sketch>::new(), 0);
    while !work.is_past(limit) {
        let (last, done) = (stages.last().unwrap_or(start), stages.len() as u32);
        work.report(last.opened.into(), plan.board.safe_cells().into());
        tries += 1;
        if let Some(stage) = play_stage(last, done, plan, rng, work).await
            && let Some(ahead) = probe(&stage, rng, work).await
        {
            if ahead.is_cleared() && done + 1 >= hard_moments(plan.board) {
                return Some(ahead.layout());
            }
            stages.push(stage);
            tries = 0;
        } else if tries == TRIES {
            stages.pop();
            tries = 0;
        }
    }
    None
}

/// The game is cut into one stretch more than it has moments, and each moment may fall in two.
async fn play_stage(
    last: &Sketch,
    done: u32,
    Plan { board, draws }: Plan,
    rng: &mut Xoshiro256PlusPlus,
    work: &mut Work,
) -> Option<Sketch> {
    let (cells, moments) = (board.safe_cells(), hard_moments(board));
    let mut game = last.copy(work).await;
    let soonest = last.opened + cells.div_ceil(40);
    if done >= moments {
        return game.play_to(soonest, rng, work).await.then_some(game);
    }
    let stretches = |count: u32| cells * count / (moments + 1);
    if !game.play_to(stretches(done).max(soonest), rng, work).await {
        return None;
    }
    for _ in 0..BRANCHES {
        let mut game = game.copy(work).await;
        if game.run_dry(stretches(done + 2), draws, rng, work).await
            && game.take_hard_step(work).await
        {
            return Some(game);
        }
    }
    None
}

/// A way to go on from a stage, in which none of its cells needs a guess.
async fn probe(stage: &Sketch, rng: &mut Xoshiro256PlusPlus, work: &mut Work) -> Option<Sketch> {
    for _ in 0..PROBES {
        let mut game = stage.copy(work).await;
        game.play_to(u32::MAX, rng, work).await;
        if game.has_solved(stage) {
            return Some(game);
        }
    }
    None
}
