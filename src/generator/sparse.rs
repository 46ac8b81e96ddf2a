//! On a sparse board, nearly every layout needs less than the logic asked for. A sweep sees that in a
//! twentieth of the time of a repair's play, which would change nothing.

use super::sweep::Sweep;
use crate::{
    rules::{Board, Logic, Options},
    support::work::Work,
};

/// With a greater share of mines, few layouts are too easy.
const SPARSE: f64 = 0.12;

pub struct EasyCheck {
    board: Board,
    /// The level below the one that was asked for.
    easier: Logic,
}

impl EasyCheck {
    /// `None` where a check would not repay its time.
    pub fn of(options: Options) -> Option<Self> {
        let easier = match options.no_guess? {
            Logic::Pairs => Logic::Single,
            Logic::Deep => Logic::Pairs,
            Logic::Any | Logic::Single | Logic::Hard => return None,
        };
        (options.board.density() <= SPARSE).then_some(Self { board: options.board, easier })
    }

    /// Only the least that the play would cost is charged to `work`, and the sweep's own work is not.
    /// So the search gets at least as far as by playing, and a seed that finds its board late keeps it.
    pub async fn rejects(self, mut sweep: Sweep, work: &mut Work) -> bool {
        let is_easy = !sweep.has_fifty_fifty()
            && sweep.hardest_step(self.easier, &mut Work::default()).await.is_some();
        if is_easy {
            // To set up, to open each safe cell, and to look at each cell at the end.
            let area = self.board.size().area() as usize;
            work.spend(area / 4 + 3 * self.board.safe_cells() as usize + area).await;
        }
        is_easy
    }
}
