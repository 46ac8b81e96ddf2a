//! Draws one of the counted layouts, each with the same chance.
//!
//! Counting goes up from the groups to the whole board. A draw goes down the same way, and takes
//! each turn by the weight of the layouts behind it: first how many mines the frontier holds, then
//! how two joined parts share theirs, and last how many each group of a part has.

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{LayoutCount, combine::Weights, weight::Series};
use crate::{
    rules::{Cell, Layout, View},
    solver::{Contradiction, Fact, knowledge::Knowledge},
    support::work::Work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLayout {
    Contradiction(Contradiction),
    /// The layouts are too much work to count.
    TooTangled,
}

/// A uniform draw among the layouts that fit the view and what is `given` of its covered cells.
pub async fn draw_layout(
    view: &View,
    given: &[(Cell, Fact)],
    rng: &mut impl Rng,
    work: &mut Work,
) -> Result<Layout, NoLayout> {
    let mut knowledge = Knowledge::of(view, work).await;
    given.iter().for_each(|&(cell, fact)| knowledge.learn(cell, fact));
    let count =
        LayoutCount::exhaust(&mut knowledge, work).await.map_err(NoLayout::Contradiction)?;
    let mut mines = count.draw_frontier(rng, work).await.ok_or(NoLayout::TooTangled)?;

    let (inside, mut interior) = (count.mines as usize - mines.len(), Vec::new());
    for cell in knowledge.size().cells() {
        if knowledge.fact(cell) == Some(Fact::Mine) {
            mines.push(cell);
        } else if knowledge.is_interior(cell) {
            interior.push(cell);
        }
        work.spend(2).await;
    }
    mines.extend(&*interior.partial_shuffle(rng, inside).0);
    Ok(Layout::new(knowledge.size(), mines))
}

impl LayoutCount {
    /// The mines beside the numbers. `None` unless every layout can be counted.
    async fn draw_frontier(&self, rng: &mut impl Rng, work: &mut Work) -> Option<Vec<Cell>> {
        if !self.exact {
            return None;
        }
        let Weights { of_edge, counted, tree, rest, .. } = self.weights(work).await?;
        let (whole, levels) = tree.split_last()?;
        let mut counts = vec![draw_count(&whole[0], |count| rest.at(count), rng)?];
        for level in levels.iter().rev() {
            let mut shares = Vec::with_capacity(level.len());
            for (siblings, both) in level.chunks(2).zip(counts) {
                if let [left, right] = siblings {
                    let share = draw_count(left, |count| right.at(both - count), rng)?;
                    shares.extend([share, both - share]);
                } else {
                    shares.push(both);
                }
                work.spend(10 + siblings[0].weights.len()).await;
            }
            counts = shares;
        }

        let mut mines = Vec::new();
        for ((part, (forward, _)), count) in self.parts.iter().zip(&counted).zip(counts) {
            mines.extend(part.draw(count, forward, &of_edge, rng, work).await?);
        }
        Some(mines)
    }
}

/// A count of mines, by its own weight times that which the `rest` of the board gives it.
fn draw_count(own: &Series<f64>, rest: impl Fn(i32) -> f64, rng: &mut impl Rng) -> Option<i32> {
    let counts: Vec<_> = own.iter().collect();
    Some(counts.choose_weighted(rng, |&(count, weight)| weight * rest(count)).ok()?.0)
}
