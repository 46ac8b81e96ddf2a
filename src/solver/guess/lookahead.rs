//! Scores a guess by the chance to survive both it and the move after it.

use rustc_hash::FxHashMap;

use super::fifty_fifty;
use crate::{
    rules::Cell,
    solver::{counting::LayoutCount, knowledge::Knowledge, shortlist::Shortlist},
    support::work::Work,
};

// These weights were tuned on Expert.
/// A cell is scored if it is at least this safe, as a share of the safest.
const SAFE_ENOUGH: f64 = 0.9;
/// What it is worth that a guess leads to a safe cell.
const PROGRESS: f64 = 0.12;
/// The weight of the second safest cell after a guess.
const RUNNER_UP: f64 = 0.1;

const FRONTIER_CANDIDATES: usize = 48;
const INTERIOR_CANDIDATES: usize = 6;
const EFFORT: u64 = 10_000_000;

pub async fn best_move(
    knowledge: &Knowledge,
    count: &LayoutCount,
    work: &mut Work,
) -> Option<Cell> {
    let mut candidates = candidates(knowledge, count, work).await;
    let &(safest, _) = candidates.first()?;
    if !count.exact {
        return Some(safest);
    }
    let (mut rules_out, limit) = (FxHashMap::<Cell, f64>::default(), work.allow(EFFORT));
    for group in count.groups() {
        if work.is_past(limit) {
            break;
        }
        for fifty_fifty in fifty_fifty::looming(knowledge, count, group, work).await {
            for cell in fifty_fifty.cells {
                if !rules_out.contains_key(&cell) && knowledge.is_interior(cell) {
                    candidates.push((cell, 1.0 - count.interior_risk));
                }
                *rules_out.entry(cell).or_default() += fifty_fifty.chance;
            }
        }
    }
    // A fifty-fifty halves the wins, so a cell that rules one out is worth more than its safety says.
    let bonus =
        |cell: Cell| 1.0 / (1.0 - rules_out.get(&cell).map_or(0.0, |chance| chance.min(1.0)) / 2.0);
    candidates.sort_by_cached_key(|&(cell, safety)| -(safety * bonus(cell) * 1e9) as i64);
    let enough = SAFE_ENOUGH * candidates[0].1 * bonus(candidates[0].0);

    let (mut best, limit) = (None::<(Cell, f64)>, work.allow(EFFORT));
    for (cell, safety) in candidates {
        if work.is_past(limit) || best.is_some() && safety * bonus(cell) < enough {
            break;
        }
        let to_beat = best.map_or(0.0, |(_, score)| score + 1e-9) / bonus(cell);
        if let Some(score) = score(knowledge, count, (cell, safety), to_beat, work).await {
            best = Some((cell, score * bonus(cell)));
        }
    }
    Some(best.map_or(safest, |(cell, _)| cell))
}

/// The cells worth scoring, each with its chance of being safe, safest first.
async fn candidates(
    knowledge: &Knowledge,
    count: &LayoutCount,
    work: &mut Work,
) -> Vec<(Cell, f64)> {
    let mut frontier = Shortlist::new(FRONTIER_CANDIDATES);
    for group in count.groups() {
        for cell in group.cells.cells() {
            frontier.offer((group.risk * 1e9) as i64, (cell, 1.0 - group.risk));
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
            interior.offer(new + i64::from(around.len()), (cell, 1.0 - count.interior_risk));
            work.spend(10).await;
        }
        work.spend(1).await;
    }
    let mut all: Vec<_> = interior.items().chain(frontier.items()).collect();
    all.sort_by_key(|&(_, safety)| -(safety * 1e9) as i64);
    all
}

/// A guess's score. `None` if it cannot beat `to_beat`, or the cell can show only one number.
async fn score(
    knowledge: &Knowledge,
    count: &LayoutCount,
    (cell, safety): (Cell, f64),
    to_beat: f64,
    work: &mut Work,
) -> Option<f64> {
    let (mut survival, mut progress, mut untried, mut outcomes) = (0.0, 0.0, safety, 0);
    for need in 0..=knowledge.unknown_around(cell).len() {
        let at_best = (survival + untried) * (1.0 + PROGRESS * (progress + untried));
        if at_best < to_beat {
            return None;
        } else if untried < 1e-3 {
            break;
        }
        let mut next = knowledge.clone();
        work.spend(knowledge.size().area() as usize / 8).await;
        next.open_with_need(cell, need as i8);
        let Ok(mut after) = LayoutCount::exhaust(&mut next, work).await else { continue };
        after.weigh(work).await;
        let chance = (after.ln_layouts - count.ln_layouts).exp().min(untried);
        untried -= chance;
        outcomes += 1;
        if next.has_safe() || next.unknown() == 0 {
            progress += chance;
            survival += chance;
        } else {
            survival += chance * next_safety(&next, &after);
        }
    }
    let score = survival * (1.0 + PROGRESS * progress);
    (outcomes > 1 && score > to_beat).then_some(score)
}

/// Mostly the safety of the safest useful cell, and partly that of the runner-up.
fn next_safety(knowledge: &Knowledge, count: &LayoutCount) -> f64 {
    let interior = if count.interior > 0 { 1.0 - count.interior_risk } else { 0.0 };
    let (mut first, mut second) = (interior, interior);
    for group in count.groups() {
        let safety = 1.0 - group.risk;
        for cell in group.cells.cells() {
            if safety > second && !is_dead(knowledge, cell) {
                (first, second) = (first.max(safety), first.min(safety));
            }
        }
    }
    if first == 0.0 {
        return count.groups().map(|group| 1.0 - group.risk).fold(0.0, f64::max);
    }
    first - RUNNER_UP * (first - second)
}

/// Whether a number already says what this cell would show.
fn is_dead(knowledge: &Knowledge, cell: Cell) -> bool {
    let around = knowledge.unknown_around(cell);
    around.is_empty()
        || knowledge.clues_on(cell).any(|clue| {
            clue.unknown.len() == around.len() + 1 && around.away_from(clue.at()).is_empty()
        })
}
