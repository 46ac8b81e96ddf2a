//! Which patterns a no-guess board takes, for a player who always makes the easiest step.

use std::collections::BTreeMap;

use super::{Record, review::LARGEST_FOR_MISTAKES};
use crate::{
    rules::{Layout, Seen, View},
    solver::{
        Analysis, Fact,
        knowledge::Knowledge,
        proof::{self, Goal, Pattern},
    },
    support::work::Work,
};

/// How often each pattern is needed, beyond those of one number. `None` unless it is a no-guess board,
/// and small enough to solve anew for each step.
pub async fn patterns_needed(record: &Record, work: &mut Work) -> Option<BTreeMap<Pattern, u32>> {
    let (board, layout) = (record.options.board, record.board_layout()?);
    record.options.no_guess.filter(|_| board.size().area() <= LARGEST_FOR_MISTAKES)?;
    let (start, mut near) = record.first_open()?;
    let mut knowledge =
        Knowledge::of(&record.game_after(record.given.max(start + 1)).view(), work).await;
    let mut view = record.start().view();
    let mut needed = BTreeMap::new();
    loop {
        take_single_steps(&mut knowledge, layout, &mut view, work).await;
        if knowledge.is_settled_by_total() {
            return Some(needed);
        }
        let analysis = Analysis::of(&view, work).await.ok()?;
        let proof = proof::find(&view, &analysis, Goal::AnyDeduction, near, work).await?;
        *needed.entry(proof.pattern).or_default() += 1;
        proof.proved().into_iter().for_each(|(cell, fact)| knowledge.learn(cell, fact));
        near = proof.cell;
    }
}

/// Opens and flags all that single numbers prove, and brings the view up to date.
async fn take_single_steps(
    knowledge: &mut Knowledge,
    layout: &Layout,
    view: &mut View,
    work: &mut Work,
) {
    loop {
        if let Some(cell) = knowledge.take_safe() {
            knowledge.open(cell, layout.number(cell));
        } else if knowledge.try_single() != Ok(true) {
            break;
        }
    }
    for cell in layout.size().cells() {
        if knowledge.is_open(cell) {
            view.cells[cell] = Seen::Number(layout.number(cell));
        } else if knowledge.fact(cell) == Some(Fact::Mine) {
            view.cells[cell] = Seen::Flag;
        }
    }
    work.spend(layout.size().area() as usize).await;
}
