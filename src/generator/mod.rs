//! Deals boards that can be cleared without a guess, and positions to drill a pattern on, and lays
//! the mines again for a fair or a strict guess.
//!
//! Dealing counts its work and never looks at the time, so a seed gives the same board on every platform.

mod bits;
mod drill;
mod hard;
mod moment;
mod redeal;
mod repair;
mod sketch;
mod sparse;
mod sweep;
mod trial;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::{
    drill::{Position, drill},
    redeal::redeal,
};
use self::{sparse::EasyCheck, sweep::Sweep};
use crate::{
    rules::{Board, Cell, FirstClick, Layout, Logic, Options, draw_mines},
    support::work::Work,
};

/// How many boards are drawn in the hope that one is right as it is.
const DRAWS: u32 = 500;

/// No such board was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unmet {
    /// The nearest options that do give a no-guess board from the same cell.
    pub offer: Option<Options>,
}

/// The mines for a game with these options, opened at `first`.
pub async fn deal(options: Options, first: Cell, work: &mut Work) -> Result<Layout, Unmet> {
    if options.no_guess.is_none() {
        return Ok(Layout::deal(options, first));
    }
    if let Some(layout) = search(options, first, work).await {
        return Ok(layout);
    }
    let mut offer = eased(options, first);
    while let Some(easier) = offer
        && search(easier, first, work).await.is_none()
    {
        offer = eased(easier, first);
    }
    Err(Unmet { offer })
}

/// The same board at any level of logic, or else one with fewer mines.
fn eased(options: Options, first: Cell) -> Option<Options> {
    if options.no_guess != Some(Logic::Any) {
        return Some(Options { no_guess: Some(Logic::Any), ..options });
    }
    let (size, mines) = (options.board.size(), options.board.mines());
    let room = size.area() - size.block(first).count() as u32;
    let fewer = if mines > room { room } else { mines * 3 / 4 };
    let board = Board::new(size.width.into(), size.height.into(), fewer).ok()?;
    Some(Options { board, ..options })
}

async fn search(options: Options, first: Cell, work: &mut Work) -> Option<Layout> {
    let (board, logic) = (options.board, options.no_guess?);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    // Without an opening nearly every board needs a guess, so the first-click rule has no say.
    let options = Options { first_click: FirstClick::Opening, ..options };
    let (area, mines) = (u64::from(board.size().area()), u64::from(board.mines()));
    let has_opening = FirstClick::Opening.clear_cells(board, first).len() > 1;

    if logic == Logic::Hard {
        return hard::search(board, first, &mut rng, work).await;
    }

    // The share of solvable boards falls about exponentially with mines times density squared.
    let is_promising = mines.pow(3) <= 10 * area * area;
    let draws = if is_promising || !has_opening { DRAWS.min((1 << 21) / area as u32) } else { 0 };
    for _ in 0..draws {
        let options = Options { seed: rng.next_u64(), ..options };
        let mut sweep = Sweep::draw(options, first, work).await;
        if !(has_opening && sweep.has_fifty_fifty())
            && let Some(hardest) = sweep.hardest_step(logic, work).await
            && logic.is_met_by(hardest)
        {
            return Some(draw(options, first, work).await);
        }
    }

    let limit = work.allow(20_000_000 + 1500 * area);
    while has_opening && !work.is_past(limit) {
        let options = Options { seed: rng.next_u64(), ..options };
        if let Some(check) = EasyCheck::of(options)
            && check.rejects(Sweep::draw(options, first, &mut Work::default()).await, work).await
        {
            continue;
        }
        let layout = draw(options, first, work).await;
        if let Some(layout) = repair::repair(layout, options, first, &mut rng, limit, work).await {
            return Some(layout);
        }
    }
    None
}

async fn draw(options: Options, first: Cell, work: &mut Work) -> Layout {
    let mut layout = Layout::new(options.board.size(), []);
    for () in draw_mines(options, first, |mine| layout.set_mine(mine, true)) {
        work.spend(3).await;
    }
    layout
}
