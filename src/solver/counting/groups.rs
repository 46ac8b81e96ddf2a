//! Groups the cells that touch the same numbers, and splits the groups into independent parts.

use rustc_hash::FxHashMap;

use crate::{
    rules::Cell,
    solver::clue::{Clue, Fact, Patch},
    support::work::Work,
};

/// The most clues that a count can have begun and not finished.
pub const WIDEST: usize = 32;

/// Up to eight indices: nothing has more neighbours.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Few {
    len: u8,
    items: [u32; 8],
}

impl Few {
    fn push(&mut self, index: usize) {
        self.items[usize::from(self.len)] = index as u32;
        self.len += 1;
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len.into()].iter().map(|&index| index as usize)
    }
}

/// Cells that no number tells apart.
#[derive(Clone, Copy)]
pub struct Group {
    pub cells: Patch,
    pub(super) clues: Few,
    pub fact: Option<Fact>,
    /// The chance that one of its cells is a mine.
    pub risk: f64,
}

/// Each part's groups, in an order that keeps few clues unfinished at a time.
pub async fn parts(clues: &[Clue], work: &mut Work) -> Vec<Vec<Group>> {
    let groups = groups(clues, work).await;
    let mut of_clue = vec![Few::default(); clues.len()];
    for (index, group) in groups.iter().enumerate() {
        group.clues.iter().for_each(|clue| of_clue[clue].push(index));
        work.spend(1).await;
    }

    let mut left: Vec<_> = of_clue.iter().map(|groups| groups.len).collect();
    let mut placed = vec![false; groups.len()];
    let (mut parts, mut begun) = (Vec::new(), Vec::new());
    for first in 0..clues.len() {
        let mut part = Vec::new();
        begun.push(first);
        while let Some(clue) = nearest_to_done(&mut begun, &left) {
            for index in of_clue[clue].iter() {
                if placed[index] {
                    continue;
                }
                placed[index] = true;
                for clue in groups[index].clues.iter() {
                    if left[clue] == of_clue[clue].len {
                        begun.push(clue);
                    }
                    left[clue] -= 1;
                }
                part.push(groups[index]);
            }
            work.spend(8).await;
        }
        if !part.is_empty() {
            parts.push(part);
        }
    }
    parts
}

fn nearest_to_done(begun: &mut Vec<usize>, left: &[u8]) -> Option<usize> {
    if begun.len() <= 2 * WIDEST {
        begun.retain(|&clue| left[clue] > 0);
        return begun.iter().copied().min_by_key(|&clue| left[clue]);
    }
    // This part is too wide to count, so any order will do.
    begun.pop()
}

async fn groups(clues: &[Clue], work: &mut Work) -> Vec<Group> {
    let mut touching = FxHashMap::<Cell, Few>::default();
    touching.reserve(3 * clues.len());
    for (index, clue) in clues.iter().enumerate() {
        clue.unknown.cells().for_each(|cell| touching.entry(cell).or_default().push(index));
        work.spend(10).await;
    }

    let mut groups: Vec<Group> = Vec::with_capacity(2 * clues.len());
    for (index, clue) in clues.iter().enumerate() {
        // A group is made by the first of its clues.
        let (first_new, mut ways) = (groups.len(), clue.unknown.ways);
        for cell in clue.unknown.cells() {
            let (way, clues) = (ways & ways.wrapping_neg(), touching[&cell]);
            ways ^= way;
            if clues.iter().next() != Some(index) {
                continue;
            }
            match groups[first_new..].iter_mut().find(|group| group.clues == clues) {
                Some(group) => group.cells.ways |= way,
                None => {
                    let cells = Patch { ways: way, ..clue.unknown };
                    // An estimate, which counting replaces unless the part is too large to count.
                    let risk = f64::from(clue.need) / f64::from(clue.unknown.len());
                    groups.push(Group { cells, clues, fact: None, risk });
                }
            }
        }
        work.spend(10).await;
    }
    groups
}
