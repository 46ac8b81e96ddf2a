//! Joins the parts and the interior through the total of mines.

use super::{
    LayoutCount,
    weight::{Series, Weight},
};
use crate::{
    solver::clue::{Contradiction, Fact},
    support::work::{Limit, Work},
};

/// Each part's forward weights and totals.
type Counted<W> = Vec<(Vec<W>, Series<W>)>;

/// The layouts, added up from the groups to the whole board.
pub(super) struct Weights {
    /// Of each count of mines, for each size of group.
    pub of_edge: [[f64; 9]; 9],
    pub counted: Counted<f64>,
    /// The parts' totals, and then their joins level by level.
    pub tree: Vec<Vec<Series<f64>>>,
    /// What the interior makes of each count of mines on the frontier.
    pub rest: Series<f64>,
    ln_layouts_per_weight: f64,
}

impl LayoutCount {
    /// Finds the facts that need the total.
    pub async fn apply_total(&mut self, work: &mut Work) -> Result<(), Contradiction> {
        let (fewest, most) = self.frontier_mines();
        let (mines, interior) = (self.mines, self.interior);
        if mines < fewest || mines > most + interior {
            return Err(Contradiction::Total);
        }
        if mines >= most && mines - fewest <= interior {
            // The interior can take up whatever the parts leave.
            self.interior_fact = Fact::given_what_can_be(mines > fewest, mines - most < interior);
            return Ok(());
        }
        let (of_edge, limit) = ([[true; 9]; 9], work.allow(self.effort));
        let (counted, _) = self.count_parts(&of_edge, work).await;
        let Some(tree) = join(&counted, limit, work).await else {
            self.exact = false;
            return Ok(());
        };
        let all = &tree[tree.len() - 1][0];
        let fits = all.iter().map(|(count, _)| (0..=interior).contains(&(mines - count)));
        let rest = Series { first: all.first, weights: fits.collect() };
        if !self.share_out(&counted, &tree, rest, &of_edge, work).await {
            return Err(Contradiction::Total);
        }
        Ok(())
    }

    /// Finds each cell's risk, and the number of layouts.
    pub async fn weigh(&mut self, work: &mut Work) {
        let Some(Weights { of_edge, counted, tree, rest, ln_layouts_per_weight }) =
            self.weights(work).await
        else {
            self.exact = false;
            return;
        };
        let weight = self.share_out(&counted, &tree, rest, &of_edge, work).await;
        self.ln_layouts = weight.ln() + ln_layouts_per_weight;
        self.exact &= weight > 1e-25;
    }

    /// `None` if that is too much work.
    ///
    /// Counts would overflow, so each layout is weighed as if every cell were a mine with one
    /// chance. All layouts with the right total weigh the same, so this changes no ratio.
    pub(super) async fn weights(&self, work: &mut Work) -> Option<Weights> {
        let cells = self.parts.iter().flat_map(|part| &part.groups).map(|group| group.cells.len());
        let (mines, interior) = (f64::from(self.mines), f64::from(self.interior));
        let safe = f64::from(cells.sum::<i32>()) + interior - mines;
        let mut ln_odds = ((mines + 0.5) / (safe + 0.5)).ln();
        let limit = work.allow(self.effort);
        while !work.is_past(limit) {
            let chance = 1.0 / (1.0 + (-ln_odds).exp());
            let of_edge = binomials(chance);
            let (counted, ln_scale) = self.count_parts(&of_edge, work).await;

            // The chance is good once it makes the true total likely: then no tail is needed.
            let (mut mean, mut variance) = (interior * chance, interior * chance * (1.0 - chance));
            for (part_mean, part_variance) in counted.iter().map(|(_, totals)| moments(totals)) {
                (mean, variance) = (mean + part_mean, variance + part_variance);
            }
            work.spend(100 + 4 * counted.len()).await;
            if (mines - mean).powi(2) > 36.0 * variance + 1e-6 {
                ln_odds += ((mines - mean) / variance).clamp(-1.0, 1.0);
                continue;
            }

            let mut counted = counted;
            let ln_scale = ln_scale + counted.iter_mut().map(normalize).sum::<f64>();
            let tree = join(&counted, limit, work).await?;
            let rest = self.interior_weights(&tree[tree.len() - 1][0], chance);
            let ln_one_layout = mines * chance.ln() + safe * (1.0 - chance).ln();
            let ln_layouts_per_weight = ln_scale - ln_one_layout;
            return Some(Weights { of_edge, counted, tree, rest, ln_layouts_per_weight });
        }
        None
    }

    async fn count_parts<W: Weight>(
        &self,
        of_edge: &[[W; 9]; 9],
        work: &mut Work,
    ) -> (Counted<W>, f64) {
        let (mut counted, mut ln_scale) = (Vec::with_capacity(self.parts.len()), 0.0);
        for part in &self.parts {
            let (weights, ln_part_scale) = part.forward(of_edge, work).await;
            let totals = part.totals(&weights);
            counted.push((weights, totals));
            ln_scale += ln_part_scale;
        }
        (counted, ln_scale)
    }

    /// Passes the interior's weights down the tree to each group. Returns the weight of it all.
    async fn share_out<W: Weight>(
        &mut self,
        counted: &Counted<W>,
        tree: &[Vec<Series<W>>],
        rest: Series<W>,
        of_edge: &[[W; 9]; 9],
        work: &mut Work,
    ) -> W {
        let (mut whole, mut as_mine, mut as_safe) = (W::NONE, W::NONE, W::NONE);
        for (count, weight) in tree[tree.len() - 1][0].iter() {
            let (weight, inside) = (W::NONE.plus(weight, rest.at(count)), self.mines - count);
            whole = whole.plus(weight, W::ONE);
            as_mine = as_mine.plus(weight, W::of_count(inside));
            as_safe = as_safe.plus(weight, W::of_count(self.interior - inside));
        }
        W::conclude(as_mine, as_safe, &mut self.interior_fact, &mut self.interior_risk);

        let mut rests = vec![rest];
        for level in tree.iter().rev().skip(1) {
            let mut passed = Vec::with_capacity(level.len());
            for (siblings, rest) in level.chunks(2).zip(rests) {
                if let [left, right] = siblings {
                    passed.push(rest.passed_to(left, right, work).await);
                    passed.push(rest.passed_to(right, left, work).await);
                } else {
                    passed.push(rest);
                }
            }
            rests = passed;
        }
        for ((part, (forward, _)), rest) in self.parts.iter_mut().zip(counted).zip(&rests) {
            part.backward(forward, rest, of_edge, work).await;
        }
        whole
    }

    /// For each count on the frontier, the chance that the interior holds the other mines.
    fn interior_weights(&self, frontier: &Series<f64>, chance: f64) -> Series<f64> {
        let (ln_mine, ln_safe) = (chance.ln(), (1.0 - chance).ln());
        let ln_orders = ln_factorial(self.interior);
        let weight = |(count, _): (i32, f64)| {
            let (mines, safe) = (self.mines - count, self.interior - self.mines + count);
            if mines < 0 || safe < 0 {
                return 0.0;
            }
            let ln_ways = ln_orders - ln_factorial(mines) - ln_factorial(safe);
            (ln_ways + f64::from(mines) * ln_mine + f64::from(safe) * ln_safe).exp()
        };
        Series { first: frontier.first, weights: frontier.iter().map(weight).collect() }
    }
}

/// The parts' totals, joined in pairs level by level until one series is left.
async fn join<W: Weight>(
    counted: &Counted<W>,
    limit: Limit,
    work: &mut Work,
) -> Option<Vec<Vec<Series<W>>>> {
    let mut level: Vec<_> = counted.iter().map(|(_, totals)| totals.clone()).collect();
    if level.is_empty() {
        level.push(Series { first: 0, weights: vec![W::ONE] });
    }
    let mut tree = Vec::new();
    while level.len() > 1 {
        let mut joined = Vec::with_capacity(level.len().div_ceil(2));
        for siblings in level.chunks(2) {
            joined.push(match siblings {
                _ if work.is_past(limit) => return None,
                [left, right] => left.joined(right, work).await,
                _ => siblings[0].clone(),
            });
            work.spend(10).await;
        }
        tree.push(std::mem::replace(&mut level, joined));
    }
    tree.push(level);
    Some(tree)
}

/// Makes a part's totals add up to 1, so that any number of parts can be joined.
fn normalize((_, totals): &mut (Vec<f64>, Series<f64>)) -> f64 {
    let sum: f64 = totals.weights.iter().sum();
    totals.weights.iter_mut().for_each(|weight| *weight /= sum);
    sum.ln()
}

fn moments(series: &Series<f64>) -> (f64, f64) {
    let sum: f64 = series.weights.iter().sum();
    let average = |of: &dyn Fn(f64) -> f64| {
        series.iter().map(|(count, weight)| of(count.into()) * weight).sum::<f64>() / sum
    };
    let mean = average(&|count| count);
    (mean, average(&|count| (count - mean).powi(2)))
}

/// The chance of each count of mines, for each size of group.
fn binomials(chance: f64) -> [[f64; 9]; 9] {
    let mut table = [[0.0; 9]; 9];
    table[0][0] = 1.0;
    for size in 1..9 {
        for mines in 0..size {
            table[size][mines] += table[size - 1][mines] * (1.0 - chance);
            table[size][mines + 1] += table[size - 1][mines] * chance;
        }
    }
    table
}

fn ln_factorial(n: i32) -> f64 {
    if n < 32 {
        return (2..=n).map(f64::from).product::<f64>().ln();
    }
    // Stirling's series, which from here on is as good as a double.
    let n = f64::from(n);
    let tail = (1.0 / 12.0 - (1.0 / 360.0 - 1.0 / 1260.0 / (n * n)) / (n * n)) / n;
    (n + 0.5) * n.ln() - n + std::f64::consts::TAU.ln() / 2.0 + tail
}
