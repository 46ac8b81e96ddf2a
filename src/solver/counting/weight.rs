//! The two ways to add up layouts: `bool` for whether there is any, and `f64` for how many.
//!
//! Only the first can give a fact, so no rounding ever calls a cell certain.

use crate::{solver::clue::Fact, support::work::Work};

pub trait Weight: Copy + Send + Sync {
    const NONE: Self;
    const ONE: Self;

    /// `self + a * b`.
    fn plus(self, a: Self, b: Self) -> Self;
    fn of_count(count: i32) -> Self;
    /// Keeps weights in range, and returns the logarithm of what it divided them by.
    fn rescale(weights: &mut [Self]) -> f64;
    /// Whether this is too small to matter beside `largest`.
    fn is_negligible(self, largest: Self) -> bool;
    fn larger(self, other: Self) -> Self;
    /// Records what the weight of a cell's being a mine, and of its being safe, come to.
    fn conclude(as_mine: Self, as_safe: Self, fact: &mut Option<Fact>, risk: &mut f64);
}

impl Fact {
    pub(super) fn given_what_can_be(mine: bool, safe: bool) -> Option<Self> {
        (mine != safe).then_some(if mine { Self::Mine } else { Self::Safe })
    }
}

impl Weight for bool {
    const NONE: Self = false;
    const ONE: Self = true;

    fn plus(self, a: Self, b: Self) -> Self {
        self | (a & b)
    }

    fn of_count(count: i32) -> Self {
        count > 0
    }

    fn rescale(_: &mut [Self]) -> f64 {
        0.0
    }

    fn is_negligible(self, _: Self) -> bool {
        !self
    }

    fn larger(self, other: Self) -> Self {
        self | other
    }

    fn conclude(as_mine: Self, as_safe: Self, fact: &mut Option<Fact>, _: &mut f64) {
        *fact = Fact::given_what_can_be(as_mine, as_safe);
    }
}

impl Weight for f64 {
    const NONE: Self = 0.0;
    const ONE: Self = 1.0;

    fn plus(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    fn of_count(count: i32) -> Self {
        count.into()
    }

    fn rescale(weights: &mut [Self]) -> f64 {
        let largest = weights.iter().copied().fold(0.0, Self::larger);
        if largest == 0.0 || (1e-30..1e30).contains(&largest) {
            return 0.0;
        }
        weights.iter_mut().for_each(|weight| *weight /= largest);
        largest.ln()
    }

    fn is_negligible(self, largest: Self) -> bool {
        self < largest * 1e-45
    }

    fn larger(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    fn conclude(as_mine: Self, as_safe: Self, _: &mut Option<Fact>, risk: &mut f64) {
        if as_mine + as_safe > 0.0 {
            *risk = as_mine / (as_mine + as_safe);
        }
    }
}

/// A weight for each count of mines, from `first` up.
#[derive(Clone)]
pub struct Series<W> {
    pub first: i32,
    pub weights: Vec<W>,
}

impl<W: Weight> Series<W> {
    pub fn at(&self, count: i32) -> W {
        self.weights.get((count - self.first) as usize).copied().unwrap_or(W::NONE)
    }

    pub fn iter(&self) -> impl Iterator<Item = (i32, W)> {
        (self.first..).zip(self.weights.iter().copied())
    }

    pub fn largest(&self) -> W {
        self.weights.iter().copied().fold(W::NONE, W::larger)
    }

    /// The series of two parts taken together. Cutting its tails keeps a million cells affordable.
    pub async fn joined(&self, other: &Self, work: &mut Work) -> Self {
        let mut weights = vec![W::NONE; self.weights.len() + other.weights.len() - 1];
        for (offset, &own) in self.weights.iter().enumerate() {
            for (sum, &weight) in weights[offset..].iter_mut().zip(&other.weights) {
                *sum = sum.plus(own, weight);
            }
            work.spend(1 + other.weights.len() / 16).await;
        }
        let mut joined = Self { first: self.first + other.first, weights };
        let largest = joined.largest();
        let matters = |weight: &W| !weight.is_negligible(largest);
        let start = joined.weights.iter().position(matters).unwrap_or(0);
        joined.weights.truncate(joined.weights.iter().rposition(matters).unwrap_or(0) + 1);
        joined.weights.drain(..start);
        joined.first += start as i32;
        joined
    }

    /// Given these weights on the count of two parts together, those on each count of `own`.
    pub async fn passed_to(&self, own: &Self, sibling: &Self, work: &mut Work) -> Self {
        let mut weights = Vec::with_capacity(own.weights.len());
        for (count, _) in own.iter() {
            let terms = sibling.iter().map(|(other, weight)| (weight, self.at(count + other)));
            weights.push(terms.fold(W::NONE, |sum, (a, b)| sum.plus(a, b)));
            work.spend(1 + sibling.weights.len() / 8).await;
        }
        W::rescale(&mut weights);
        Self { first: own.first, weights }
    }
}
