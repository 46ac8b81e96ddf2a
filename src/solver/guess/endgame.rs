//! Perfect play, where few enough layouts are left to try every line.

use rustc_hash::FxHashMap;

use super::GuessReason;
use crate::{
    rules::Cell,
    solver::{counting::LayoutCount, knowledge::Knowledge},
    support::work::{Limit, Work},
};

/// Five times as many triples the time of a game, and wins no more.
const MOST_LAYOUTS: usize = 2000;
const EFFORT: u64 = 10_000_000;

/// One bit for each cell of a region.
type Cells = u64;

/// The best move in the whole position, or in a part that nothing else can affect.
pub async fn best_move(
    knowledge: &Knowledge,
    count: &LayoutCount,
    work: &mut Work,
) -> Option<(Cell, GuessReason)> {
    let limit = work.allow(EFFORT);
    for part in &count.parts {
        work.spend(part.groups.len()).await;
        let (fewest, most) = part.mines();
        if fewest < most || part.groups.len() > Cells::BITS as usize {
            continue;
        }
        let cells: Vec<_> = part.groups.iter().flat_map(|group| group.cells.cells()).collect();
        let is_inside = |neighbor| cells.contains(&neighbor);
        if cells.iter().all(|&cell| knowledge.unknown_around(cell).cells().all(is_inside))
            && let Some(cell) = solve(knowledge, &cells, most, limit, work).await
        {
            return Some((cell, GuessReason::Unavoidable));
        }
    }
    if count.ln_layouts > (MOST_LAYOUTS as f64).ln() || knowledge.unknown() > Cells::BITS {
        return None;
    }
    let mut cells: Vec<_> = count.groups().flat_map(|group| group.cells.cells()).collect();
    for cell in knowledge.size().cells() {
        if knowledge.is_unknown(cell) && !cells.contains(&cell) {
            cells.push(cell);
        }
        work.spend(1).await;
    }
    Some((solve(knowledge, &cells, count.mines, limit, work).await?, GuessReason::WinsMost))
}

async fn solve(
    knowledge: &Knowledge,
    cells: &[Cell],
    mines: i32,
    limit: Limit,
    work: &mut Work,
) -> Option<Cell> {
    if cells.len() > Cells::BITS as usize {
        return None;
    }
    let around = |center: Cell| -> Cells {
        let bit =
            |(n, &cell): (usize, &Cell)| Cells::from(cell != center && cell.touches(center)) << n;
        cells.iter().enumerate().map(bit).sum()
    };
    let rules = |&cell: &Cell| {
        let clues = knowledge.clues_on(cell).map(|clue| (around(clue.at()), clue.need));
        clues.chain([(Cells::MAX >> (Cells::BITS as usize - cells.len()), mines)]).collect()
    };
    let mut layouts = layouts(&cells.iter().map(rules).collect::<Vec<_>>(), limit, work).await?;
    let neighbors = cells.iter().map(|&cell| around(cell)).collect();
    let mut search = Search { neighbors, known: FxHashMap::default(), limit };
    let (_, best) = search.best(&mut layouts, work).await?;
    // With only one layout there is nothing to guess, and no best cell.
    cells.get(best).copied()
}

/// Every layout. Each cell's rules are sets that it belongs to, with their counts of mines.
async fn layouts(rules: &[Vec<(Cells, i32)>], limit: Limit, work: &mut Work) -> Option<Vec<Cells>> {
    let (mut found, mut partial) = (Vec::new(), vec![(0, 0)]);
    while let Some((next, mines)) = partial.pop() {
        if found.len() > MOST_LAYOUTS || work.is_past(limit) {
            return None;
        }
        let Some(own_rules) = rules.get(next) else {
            found.push(mines);
            continue;
        };
        let later = (Cells::MAX << next) << 1;
        for mines in [mines, mines | 1 << next] {
            let fits = |&(set, need): &(Cells, i32)| {
                (0..=(set & later).count_ones() as i32)
                    .contains(&(need - (set & mines).count_ones() as i32))
            };
            if own_rules.iter().all(fits) {
                partial.push((next + 1, mines));
            }
        }
        work.spend(2).await;
    }
    Some(found)
}

struct Search {
    neighbors: Vec<Cells>,
    /// The wins of each set of layouts, by a hash of the set.
    known: FxHashMap<u64, usize>,
    limit: Limit,
}

impl Search {
    /// In how many of these layouts the best play wins, and its first cell.
    async fn best(&mut self, layouts: &mut [Cells], work: &mut Work) -> Option<(usize, usize)> {
        let ever_mine = layouts.iter().fold(0, |any, layout| any | layout);
        let always_mine = layouts.iter().fold(Cells::MAX, |all, layout| all & layout);
        let mut moves = Vec::new();
        for cell in (0..self.neighbors.len()).filter(|cell| always_mine >> cell & 1 == 0) {
            let shown = layouts.iter().filter_map(|&layout| self.shown(cell, layout));
            let (safe, numbers) = shown.fold((0, 0_u16), |(safe, all), n| (safe + 1, all | 1 << n));
            work.spend(1 + layouts.len() / 4).await;
            // A cell that can show only one number tells nothing.
            if numbers.count_ones() > 1 {
                if safe == layouts.len() {
                    moves = vec![(safe, cell)];
                    break;
                }
                moves.push((safe, cell));
            }
        }
        moves.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));

        // With nothing to learn, one layout is as good a bet as another.
        let mut best = (1, (ever_mine & !layouts[0]).trailing_zeros() as usize);
        for (safe, cell) in moves {
            if safe <= best.0 {
                break;
            } else if work.is_past(self.limit) {
                return None;
            }
            layouts.sort_unstable_by_key(|&layout| self.shown(cell, layout));
            work.spend(2 * layouts.len()).await;
            let (mut at_most, dead) = (safe, layouts.len() - safe);
            let around = self.neighbors[cell];
            let alike =
                |a: &Cells, b: &Cells| (a & around).count_ones() == (b & around).count_ones();
            for outcome in layouts[dead..].chunk_by_mut(alike) {
                if at_most > best.0 {
                    at_most -= outcome.len() - self.wins(outcome, work).await?;
                }
            }
            if at_most > best.0 {
                best = (at_most, cell);
            }
        }
        Some(best)
    }

    async fn wins(&mut self, layouts: &mut [Cells], work: &mut Work) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().map(|&layout| scramble(layout)).fold(0, u64::wrapping_add);
        if let Some(&wins) = self.known.get(&key) {
            return Some(wins);
        }
        let (wins, _) = Box::pin(self.best(layouts, work)).await?;
        self.known.insert(key, wins);
        Some(wins)
    }

    fn shown(&self, cell: usize, layout: Cells) -> Option<u32> {
        (layout >> cell & 1 == 0).then(|| (layout & self.neighbors[cell]).count_ones())
    }
}

/// Mixes well enough that a sum of its results stands for a set.
fn scramble(bits: u64) -> u64 {
    let round = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    round(round(round(bits)))
}
