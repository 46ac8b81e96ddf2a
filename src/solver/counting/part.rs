//! Every way to meet one part's numbers, as a graph with a layer of edges for each group.
//!
//! A node is what the unfinished clues still need. Ways that leave the same needs share a node, which
//! is what makes a long frontier cheap.

use std::ops::Range;

use rand::{Rng, seq::IndexedRandom};
use rustc_hash::FxHashMap;

use super::{
    groups::{Group, WIDEST},
    weight::{Series, Weight},
};
use crate::{
    rules::Cell,
    solver::clue::{Clue, Contradiction, Fact},
    support::work::{Limit, Work},
};

/// These bound the memory of one part at about 200 MB.
const MOST_NODES_IN_LAYER: usize = 100_000;
const MOST_EDGES: usize = 3_000_000;
const MOST_WEIGHTS: u32 = 8_000_000;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    /// How many of the group's cells are mines.
    mines: u8,
}

/// A node has a weight for each count of mines on the way to it. A dead end has none.
#[derive(Clone, Copy, Default)]
struct Node {
    fewest: u32,
    counts: u32,
    first_weight: u32,
    is_live: bool,
}

impl Node {
    fn weights(self) -> Range<usize> {
        self.first_weight as usize..(self.first_weight + self.counts) as usize
    }
}

/// Where a clue's need is kept in a node, and how many of its cells are still to come.
#[derive(Clone, Copy, Default)]
pub struct Tracked {
    shift: u8,
    room: Option<u8>,
}

pub struct Part {
    pub groups: Vec<Group>,
    edges: Vec<Edge>,
    nodes: Vec<Node>,
    /// For each group, its edges and the nodes that they lead to.
    layers: Vec<(Range<usize>, Range<usize>)>,
}

impl Part {
    pub fn new(groups: Vec<Group>) -> Self {
        let (edges, nodes) = (Vec::with_capacity(4 * groups.len()), vec![Node::default()]);
        Self { edges, nodes, layers: Vec::with_capacity(groups.len()), groups }
    }

    /// Builds the graph, and gives each group the fact that the numbers alone prove. `false` if that
    /// is too much work.
    pub async fn explore(
        &mut self,
        clues: &[Clue],
        tracked: &mut [Tracked],
        limit: Limit,
        work: &mut Work,
    ) -> Result<bool, Contradiction> {
        // Four bits for each unfinished clue.
        let (mut needs, mut next_needs) = (vec![0_u128], Vec::new());
        let mut node_of = FxHashMap::default();
        let mut used_shifts = 0_u32;
        for group in &self.groups {
            let (mut entering, mut ones) = (0_u128, 0_u128);
            for index in group.clues.iter() {
                let (clue, tracked) = (clues[index], &mut tracked[index]);
                if tracked.room.is_none() {
                    let free = used_shifts.trailing_ones();
                    if free as usize == WIDEST {
                        return Ok(false);
                    }
                    used_shifts |= 1 << free;
                    tracked.shift = 4 * free as u8;
                    entering |= (clue.need as u128) << tracked.shift;
                }
                let room = tracked.room.unwrap_or(clue.unknown.len() as u8);
                tracked.room = Some(room - group.cells.len() as u8);
                ones |= 1 << tracked.shift;
            }

            let (first_edge, first_node) = (self.edges.len(), self.nodes.len());
            for (from, need) in (first_node - needs.len()..).zip(&needs) {
                let (need, mut fewest, mut most) = (need | entering, 0, group.cells.len() as u8);
                for Tracked { shift, room } in group.clues.iter().map(|clue| tracked[clue]) {
                    let need = (need >> shift) as u8 & 15;
                    fewest = need.saturating_sub(room.unwrap_or(0)).max(fewest);
                    most = need.min(most);
                }
                for mines in fewest..=most {
                    let next = need - ones * u128::from(mines);
                    let to = *node_of.entry(next).or_insert_with(|| {
                        next_needs.push(next);
                        (first_node + next_needs.len() - 1) as u32
                    });
                    self.edges.push(Edge { from: from as u32, to, mines });
                }
                work.spend(6).await;
            }
            if next_needs.is_empty() {
                return Err(Contradiction::Number(group.cells.center));
            } else if next_needs.len() > MOST_NODES_IN_LAYER
                || self.edges.len() > MOST_EDGES
                || work.is_past(limit)
            {
                return Ok(false);
            }
            for Tracked { shift, room } in group.clues.iter().map(|clue| tracked[clue]) {
                if room == Some(0) {
                    used_shifts &= !(1 << (shift / 4));
                }
            }
            self.nodes.resize(first_node + next_needs.len(), Node::default());
            self.layers.push((first_edge..self.edges.len(), first_node..self.nodes.len()));
            std::mem::swap(&mut needs, &mut next_needs);
            next_needs.clear();
            node_of.clear();
        }
        self.find_live_nodes(work).await;
        Ok(self.place_weights(work).await)
    }

    /// The indices of its clues in the puzzle.
    pub fn clues(&self) -> Vec<usize> {
        let mut clues: Vec<_> = self.groups.iter().flat_map(|group| group.clues.iter()).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// The fewest and the most mines that it can hold.
    pub fn mines(&self) -> (i32, i32) {
        let Node { fewest, counts, .. } = self.last_node();
        (fewest as i32, (fewest + counts - 1) as i32)
    }

    /// The weight of the ways to each node, and the logarithm of what they were divided by.
    pub async fn forward<W: Weight>(
        &self,
        of_edge: &[[W; 9]; 9],
        work: &mut Work,
    ) -> (Vec<W>, f64) {
        let mut weights = vec![W::NONE; self.last_node().weights().end];
        weights[0] = W::ONE;
        let mut ln_scale = 0.0;
        for (group, (edges, nodes)) in self.groups.iter().zip(&self.layers) {
            let of_edge = &of_edge[group.cells.len() as usize];
            for edge in &self.edges[edges.clone()] {
                let Some((from, to)) = self.ends(edge) else { continue };
                work.spend(1 + from.len() / 4).await;
                for (from, to) in from.zip(to) {
                    weights[to] = weights[to].plus(weights[from], of_edge[usize::from(edge.mines)]);
                }
            }
            ln_scale += W::rescale(&mut weights[self.weights_of(nodes)]);
        }
        (weights, ln_scale)
    }

    /// The weight of each count of mines in the whole part.
    pub fn totals<W: Weight>(&self, forward: &[W]) -> Series<W> {
        Series { first: self.mines().0, weights: forward[self.last_node().weights()].to_vec() }
    }

    /// Tells each group its share, given the weight that the rest of the board puts on each total.
    pub async fn backward<W: Weight>(
        &mut self,
        forward: &[W],
        rest: &Series<W>,
        of_edge: &[[W; 9]; 9],
        work: &mut Work,
    ) {
        let mut weights = vec![W::NONE; forward.len()];
        for (total, index) in (self.mines().0..).zip(self.last_node().weights()) {
            weights[index] = rest.at(total);
        }
        for (index, (edges, nodes)) in self.layers.iter().enumerate().rev() {
            W::rescale(&mut weights[self.weights_of(nodes)]);
            let size = self.groups[index].cells.len();
            let (mut as_mine, mut as_safe) = (W::NONE, W::NONE);
            for edge in &self.edges[edges.clone()] {
                let Some((from, to)) = self.ends(edge) else { continue };
                work.spend(1 + from.len() / 2).await;
                let (own, mut through) = (of_edge[size as usize][usize::from(edge.mines)], W::NONE);
                for (from, to) in from.zip(to) {
                    let onward = W::NONE.plus(own, weights[to]);
                    weights[from] = weights[from].plus(onward, W::ONE);
                    through = through.plus(forward[from], onward);
                }
                as_mine = as_mine.plus(through, W::of_count(edge.mines.into()));
                as_safe = as_safe.plus(through, W::of_count(size - i32::from(edge.mines)));
            }
            let group = &mut self.groups[index];
            W::conclude(as_mine, as_safe, &mut group.fact, &mut group.risk);
        }
    }

    /// One of its ways to hold this many mines, by a walk from its last node back to its first.
    pub async fn draw(
        &self,
        total: i32,
        forward: &[f64],
        of_edge: &[[f64; 9]; 9],
        rng: &mut impl Rng,
        work: &mut Work,
    ) -> Option<Vec<Cell>> {
        let (mut node, mut mines) = (self.nodes.len() as u32 - 1, Vec::new());
        for (group, (edges, _)) in self.groups.iter().zip(&self.layers).rev() {
            let cells: Vec<_> = group.cells.cells().collect();
            let weight = |edge: &&Edge| {
                let from = self.nodes[edge.from as usize];
                let before = total - mines.len() as i32 - i32::from(edge.mines);
                let ways = forward[from.weights()].get((before - from.fewest as i32) as usize);
                ways.unwrap_or(&0.0) * of_edge[cells.len()][usize::from(edge.mines)]
            };
            let arriving: Vec<_> =
                self.edges[edges.clone()].iter().filter(|edge| edge.to == node).collect();
            let edge = arriving.choose_weighted(rng, weight).ok()?;
            mines.extend(cells.sample(rng, edge.mines.into()));
            node = edge.from;
            work.spend(20 + edges.len() / 4).await;
        }
        Some(mines)
    }

    async fn find_live_nodes(&mut self, work: &mut Work) {
        let last = self.nodes.len() - 1;
        self.nodes[last].is_live = true;
        for (group, (edges, _)) in self.groups.iter_mut().zip(&self.layers).rev() {
            let (mut can_be_mine, mut can_be_safe) = (false, false);
            for edge in &self.edges[edges.clone()] {
                if self.nodes[edge.to as usize].is_live {
                    self.nodes[edge.from as usize].is_live = true;
                    can_be_mine |= edge.mines > 0;
                    can_be_safe |= i32::from(edge.mines) < group.cells.len();
                }
            }
            group.fact = Fact::given_what_can_be(can_be_mine, can_be_safe);
            work.spend(edges.len()).await;
        }
    }

    async fn place_weights(&mut self, work: &mut Work) -> bool {
        self.nodes[0].counts = 1;
        let mut used = 1;
        for (edges, nodes) in &self.layers {
            for edge in &self.edges[edges.clone()] {
                let (from, to) =
                    (self.nodes[edge.from as usize], &mut self.nodes[edge.to as usize]);
                if to.is_live {
                    let fewest = from.fewest + u32::from(edge.mines);
                    let end = (fewest + from.counts).max(to.fewest + to.counts);
                    to.fewest = if to.counts == 0 { fewest } else { fewest.min(to.fewest) };
                    to.counts = end - to.fewest;
                }
            }
            for node in &mut self.nodes[nodes.clone()] {
                node.first_weight = used;
                used += node.counts;
                if used > MOST_WEIGHTS {
                    return false;
                }
            }
            work.spend(edges.len()).await;
        }
        true
    }

    /// The weights at a live edge's start, and those at its end that they add to.
    fn ends(&self, edge: &Edge) -> Option<(Range<usize>, std::ops::RangeFrom<usize>)> {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let offset = || from.fewest + u32::from(edge.mines) - to.fewest;
        to.is_live.then(|| (from.weights(), (to.first_weight + offset()) as usize..))
    }

    fn weights_of(&self, nodes: &Range<usize>) -> Range<usize> {
        self.nodes[nodes.start].weights().start..self.nodes[nodes.end - 1].weights().end
    }

    fn last_node(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }
}
