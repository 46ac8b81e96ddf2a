//! The cells that are worth a closer look as a guess.

use crate::{
    rules::Cell,
    solver::{counting::LayoutCount, knowledge::Knowledge, shortlist::Shortlist},
    support::work::Work,
};

const FRONTIER_CANDIDATES: usize = 48;
const INTERIOR_CANDIDATES: usize = 6;

/// A cell to open, and the chance that it is safe.
#[derive(Clone, Copy)]
pub struct Try {
    pub cell: Cell,
    pub safety: f64,
}

/// Safest first.
pub async fn candidates(knowledge: &Knowledge, count: &LayoutCount, work: &mut Work) -> Vec<Try> {
    let mut frontier = Shortlist::new(FRONTIER_CANDIDATES);
    for group in count.groups() {
        for cell in group.cells.cells() {
            frontier.offer((group.risk * 1e9) as i64, Try { cell, safety: 1.0 - group.risk });
        }
        work.spend(4).await;
    }
    // Interior cells are equally safe. The fewer new cells one touches, the more its number says.
    let mut interior = Shortlist::new(INTERIOR_CANDIDATES);
    for cell in knowledge.size().cells() {
        if knowledge.is_interior(cell) {
            let around = knowledge.unknown_around(cell);
            let new =
                around.cells().filter(|&neighbor| knowledge.is_interior(neighbor)).count() as i64;
            interior.offer(
                new + i64::from(around.len()),
                Try { cell, safety: 1.0 - count.interior_risk },
            );
            work.spend(10).await;
        }
        work.spend(1).await;
    }
    let mut all: Vec<_> = interior.items().chain(frontier.items()).collect();
    all.sort_by_key(|attempt| -(attempt.safety * 1e9) as i64);
    all
}
