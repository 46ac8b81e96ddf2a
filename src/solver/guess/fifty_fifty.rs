//! Fifty-fifties: mines that can lie in two ways which no number will ever tell apart.

use crate::{
    rules::Cell,
    solver::{
        clue::{Fact, step},
        counting::{Group, LayoutCount},
        knowledge::Knowledge,
    },
    support::work::Work,
};

/// With more unknown cells that could tell, a fifty-fifty is too unlikely to be worth a count.
const MOST_WITNESSES: usize = 2;

/// One of two cells that hold a mine at most, and that nothing else can ever tell apart. Waiting
/// cannot improve its odds, and what it shows may spare a guess elsewhere.
pub fn unavoidable(knowledge: &Knowledge, group: &Group) -> Option<Cell> {
    let (cell, _) = twins(group).find(|&(a, b)| witnesses(knowledge, a, b).next().is_none())?;
    knowledge.clues_on(cell).any(|clue| clue.need == 1).then_some(cell)
}

/// A fifty-fifty that may lie ahead. To open any of its cells and survive is to rule it out.
pub struct Looming {
    pub cells: Vec<Cell>,
    pub chance: f64,
}

pub async fn looming(
    knowledge: &Knowledge,
    count: &LayoutCount,
    group: &Group,
    work: &mut Work,
) -> Vec<Looming> {
    let mut found = Vec::new();
    let pairs = twins(group).map(|(a, b)| (vec![a], vec![b], witnesses(knowledge, a, b).collect()));
    let squares = group.cells.cells().filter_map(|corner| square(knowledge, corner));
    for (mines, safe, witnesses) in pairs.chain(squares).collect::<Vec<(_, _, Vec<_>)>>() {
        if witnesses.len() > MOST_WITNESSES {
            continue;
        }
        let mut supposed = knowledge.clone();
        work.spend(knowledge.size().area() as usize / 8).await;
        mines.iter().chain(&witnesses).for_each(|&cell| supposed.learn(cell, Fact::Mine));
        safe.iter().for_each(|&cell| supposed.learn(cell, Fact::Safe));
        if let Ok(mut one_way) = LayoutCount::exhaust(&mut supposed, work).await {
            one_way.weigh(work).await;
            let chance = (2.0 * (one_way.ln_layouts - count.ln_layouts).exp()).min(1.0);
            found.push(Looming { cells: [mines, safe, witnesses].concat(), chance });
        }
    }
    found
}

fn twins(group: &Group) -> impl Iterator<Item = (Cell, Cell)> {
    let later = move |a| group.cells.cells().filter(move |&b| a < b).map(move |b| (a, b));
    group.cells.cells().flat_map(later)
}

/// The unknown cells that touch one of the two and not the other.
fn witnesses(knowledge: &Knowledge, a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let only = |own, other| knowledge.unknown_around(own).away_from(other).cells();
    only(a, b).chain(only(b, a))
}

/// The two diagonals of the 2x2 that starts at `corner`, and the cells that touch only one.
fn square(knowledge: &Knowledge, corner: Cell) -> Option<(Vec<Cell>, Vec<Cell>, Vec<Cell>)> {
    let at = |ways: &[(i32, i32)]| ways.iter().map(|&way| step(corner, way)).collect::<Vec<_>>();
    let (one, other) = (at(&[(0, 0), (1, 1)]), at(&[(1, 0), (0, 1)]));
    let mut tips = at(&[(-1, -1), (2, -1), (-1, 2), (2, 2)]);
    let is_hidden = one.iter().chain(&other).all(|&cell| knowledge.is_unknown(cell))
        && !tips.iter().any(|&tip| knowledge.is_open(tip));
    tips.retain(|&tip| knowledge.is_unknown(tip));
    is_hidden.then_some((one, other, tips))
}
