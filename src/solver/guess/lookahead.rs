//! Chooses the guess with the best outlook: all likely cells one move ahead, and the closest further.

use rustc_hash::FxHashMap;

use super::{
    candidates::{Try, candidates},
    fifty_fifty,
    outlook::Position,
};
use crate::{
    rules::Cell,
    solver::{counting::LayoutCount, knowledge::Knowledge},
    support::work::Work,
};

// These weights were fitted on Expert.
/// The share of the wins that a fifty-fifty costs, if a guess now could have ruled it out.
const FIFTY_FIFTY: f64 = 0.4;
/// What each unknown neighbour costs a cell: the more it has, the less its number settles later on.
const NEIGHBOR: f64 = 0.004;

/// So many cells get the longer look, if they score at least this share of the best.
const CONTENDERS: usize = 5;
const CLOSE: f64 = 0.97;
/// The moves after a guess that the longer look counts in full.
const FURTHER: u32 = 1;
const EFFORT: u64 = 10_000_000;

/// A guess, and the factor on its outlook for what that cannot see.
#[derive(Clone, Copy)]
struct Candidate {
    attempt: Try,
    worth: f64,
}

pub async fn best_move(
    knowledge: &Knowledge,
    count: &LayoutCount,
    work: &mut Work,
) -> Option<Cell> {
    let tries = candidates(knowledge, count, work).await;
    let safest = tries.first()?.cell;
    if !count.exact {
        return Some(safest);
    }
    let position = Position { knowledge, count };
    let candidates = with_worth(position, tries, work).await;

    let (before, limit) = (work.spent(), work.allow(EFFORT));
    let (mut scored, mut best_score) = (Vec::new(), 0.0_f64);
    for candidate in candidates {
        if work.is_past(limit) {
            break;
        } else if let Some(score) = candidate.score(position, 0, CLOSE * best_score, work).await {
            scored.push((score, candidate));
            best_score = best_score.max(score);
        }
    }
    scored.retain(|&(score, _)| score >= CLOSE * best_score);
    scored.sort_by_key(|&(score, _)| -(score * 1e9) as i64);
    // Cells with one score are alike by symmetry.
    scored.dedup_by_key(|&mut (score, _)| (score * 1e9) as i64);
    let Some(&(_, leader)) = scored.first() else { return Some(safest) };

    // The longer look takes up to 25 times the work, which only a board of moderate size allows.
    let (mut best, mut best_score) = (leader, 0.0);
    if scored.len() > 1 && work.spent() - before < EFFORT / 25 {
        for (_, candidate) in scored.into_iter().take(CONTENDERS) {
            if let Some(score) = candidate.score(position, FURTHER, best_score + 1e-9, work).await {
                (best, best_score) = (candidate, score);
            }
        }
    }
    Some(best.attempt.cell)
}

impl Candidate {
    async fn score(
        self,
        position: Position<'_>,
        further: u32,
        to_beat: f64,
        work: &mut Work,
    ) -> Option<f64> {
        let outlook = position.outlook(self.attempt, further, to_beat / self.worth, work).await?;
        Some(outlook * self.worth)
    }
}

/// These cells, and those that could rule out a fifty-fifty, the most promising first.
async fn with_worth(
    Position { knowledge, count }: Position<'_>,
    mut tries: Vec<Try>,
    work: &mut Work,
) -> Vec<Candidate> {
    let (mut rules_out, limit) = (FxHashMap::<Cell, f64>::default(), work.allow(EFFORT));
    for group in count.groups() {
        if work.is_past(limit) {
            break;
        }
        for fifty_fifty in fifty_fifty::looming(knowledge, count, group, work).await {
            for cell in fifty_fifty.cells {
                if !rules_out.contains_key(&cell) && knowledge.is_interior(cell) {
                    tries.push(Try { cell, safety: 1.0 - count.interior_risk });
                }
                *rules_out.entry(cell).or_default() += fifty_fifty.chance;
            }
        }
    }
    let candidate = |attempt: Try| {
        let chance = rules_out.get(&attempt.cell).map_or(0.0, |chance| chance.min(1.0));
        let neighbors = f64::from(knowledge.unknown_around(attempt.cell).len());
        Candidate { attempt, worth: (1.0 - NEIGHBOR * neighbors) / (1.0 - FIFTY_FIFTY * chance) }
    };
    let mut candidates: Vec<_> = tries.into_iter().map(candidate).collect();
    candidates.sort_by_key(|it| -(it.attempt.safety * it.worth * 1e9) as i64);
    candidates
}
