//! All the ways in which the standing forts can lie, given a board.
//!
//! A *placement* is one way to place the standing forts. A cell is *possible* if it is not conquered and no clue rules
//! it out. A clue is *open* if it is below 9 and no conquered fort lies at its distance, and its *candidates* are the
//! possible cells at that distance.
//!
//! A placement *fits* if all its forts are on possible cells, and each open clue has a fort on one of its candidates.
//! All the placements that fit are equally likely. A candidate of any clue is called *bound*, and every other possible
//! cell is *free*.
//!
//! The bound cells are decided one after another. After each, only two things matter for the rest: which clues are
//! still unmet, and how many forts are left. Merging the paths that agree on both gives a small graph, from which
//! every cell's chance and a fair sample can be read exactly.

use std::collections::HashMap;

use super::draws::{at_least, exact_if_sure, fewest};
use crate::engine::{Board, Clue, Coord, Dice, Dimensions, Forts, Mark};

/// This keeps the graph quick to build, and its memory to a few megabytes.
const MOST_NODES: usize = 40_000;

/// A set of clues, one bit each.
type Clues = u64;
/// No more open clues than this are weighed.
pub(crate) const MOST_CLUES: usize = Clues::BITS as usize;

#[derive(Debug)]
pub(crate) struct Placements {
    bound: Vec<Coord>,
    free_cells: usize,
    /// The nodes are stored layer by layer. A node in layer `n` has decided the first `n` bound cells.
    nodes: Vec<Node>,
    /// True if some clues were left out to keep the graph small.
    is_rough: bool,
}

#[derive(Debug)]
struct Node {
    layer: usize,
    unmet: Clues,
    left: u16,
    /// This is the chance that a placement drawn without regard to the clues comes through here.
    reach: f64,
    /// This is the chance that such a placement goes on from this node to meet every clue.
    fit: f64,
    /// This is the part of `fit` in which the next cell holds a fort.
    fit_with_fort: f64,
    /// This is the index of the node that follows if the next cell is empty.
    if_empty: Option<u32>,
    if_fort: Option<u32>,
}

impl Node {
    fn new(layer: usize, unmet: Clues, left: u16) -> Self {
        Self { layer, unmet, left, reach: 0.0, fit: 0.0, fit_with_fort: 0.0, if_empty: None, if_fort: None }
    }

    fn next(&self, fort: bool) -> Option<u32> {
        if fort { self.if_fort } else { self.if_empty }
    }
}

/// Draws whole placements.
pub(crate) struct Sampler<'a> {
    placements: &'a Placements,
    size: Dimensions,
    free: Vec<Coord>,
    conquered_forts: Vec<Coord>,
}

impl Placements {
    pub(crate) fn fitting(board: &Board) -> Self {
        let mut clues = board.open_clues().to_vec();
        clues.sort_by_cached_key(|&clue| board.candidates(clue).count());
        let mut kept = clues.len().min(MOST_CLUES);
        loop {
            match Self::meeting(board, &clues[..kept]) {
                Some(placements) => return Self { is_rough: kept < clues.len(), ..placements },
                None => kept /= 2,
            }
        }
    }

    /// Builds the graph for `clues`. Returns `None` if it would be too large, which cannot happen with no clues.
    fn meeting(board: &Board, clues: &[Clue]) -> Option<Self> {
        let (bound, meets) = bound_cells(board, clues);
        let all = meets.iter().fold(0, |all, meets| all | meets);
        let mut placements = Self {
            free_cells: board.possible().len() - bound.len(),
            bound,
            nodes: vec![Node { reach: 1.0, ..Node::new(0, all, board.forts_standing()) }],
            is_rough: false,
        };
        placements.grow(&meets)?;
        for at in (0..placements.nodes.len()).rev() {
            let node = &placements.nodes[at];
            let is_last = node.layer == placements.bound.len();
            let with_fort = placements.fit_by(node, true);
            placements.nodes[at].fit = if is_last { 1.0 } else { placements.fit_by(node, false) + with_fort };
            placements.nodes[at].fit_with_fort = with_fort;
        }
        Some(placements)
    }

    fn grow(&mut self, meets: &[Clues]) -> Option<()> {
        let mut still_meetable = vec![0; meets.len() + 1];
        for layer in (0..meets.len()).rev() {
            still_meetable[layer] = still_meetable[layer + 1] | meets[layer];
        }
        let mut merged = HashMap::new();
        let mut layer_start = 0;
        for layer in 0..meets.len() {
            let layer_end = self.nodes.len();
            merged.clear();
            for (at, fort) in (layer_start..layer_end).flat_map(|at| [(at, false), (at, true)]) {
                let node = &self.nodes[at];
                let chance = self.chance_of(node, fort);
                let unmet = if fort { node.unmet & !meets[layer] } else { node.unmet };
                if chance == 0.0 || unmet & !still_meetable[layer + 1] != 0 {
                    continue;
                }
                let left = node.left - u16::from(fort);
                let reach = node.reach * chance;
                let next = *merged.entry((unmet, left)).or_insert_with(|| {
                    self.nodes.push(Node::new(layer + 1, unmet, left));
                    self.nodes.len() - 1
                });
                self.nodes[next].reach += reach;
                if fort {
                    self.nodes[at].if_fort = Some(next as u32);
                } else {
                    self.nodes[at].if_empty = Some(next as u32);
                }
            }
            layer_start = layer_end;
            if self.nodes.len() > MOST_NODES {
                return None;
            }
        }
        Some(())
    }

    /// Returns the chance that the cell decided at `node` holds a fort, or that it does not. The clues are ignored
    /// here.
    fn chance_of(&self, node: &Node, fort: bool) -> f64 {
        let share = f64::from(node.left) / (self.bound.len() - node.layer + self.free_cells) as f64;
        if fort { share } else { 1.0 - share }
    }

    fn fit_by(&self, node: &Node, fort: bool) -> f64 {
        node.next(fort).map_or(0.0, |next| self.chance_of(node, fort) * self.nodes[next as usize].fit)
    }

    pub(super) fn free_cells(&self) -> usize {
        self.free_cells
    }

    pub(crate) fn is_rough(&self) -> bool {
        self.is_rough
    }

    /// Returns each bound cell with its chance of holding a standing fort, and the chance of any one free cell.
    pub(super) fn chances(&self) -> (Vec<(Coord, f64)>, f64) {
        let mut bound: Vec<(Coord, f64)> = self.bound.iter().map(|&cell| (cell, 0.0)).collect();
        let mut forts_on_free_cells = 0.0;
        for node in &self.nodes {
            let share = node.reach / self.nodes[0].fit;
            match bound.get_mut(node.layer) {
                Some((_, chance)) => *chance += share * node.fit_with_fort,
                None => forts_on_free_cells += share * f64::from(node.left),
            }
        }
        (bound, forts_on_free_cells / self.free_cells.max(1) as f64)
    }

    /// Returns the chance that at least `wanted` forts lie on the `struck` cells, of which `free_struck` are free.
    pub(super) fn chance_to_hit(&self, wanted: usize, struck: &[Coord], free_struck: usize) -> f64 {
        let is_struck: Vec<bool> = self.bound.iter().map(|cell| struck.contains(cell)).collect();
        // This splits each node's `reach` by the number of forts that were hit on the way to it, up to `wanted`.
        let mut reach = vec![0.0; self.steps_to_hit(wanted)];
        let index = |at: usize, hits: usize| at * (wanted + 1) + hits.min(wanted);
        reach[0] = 1.0;
        let mut chance = 0.0;
        let mut is_sure = true;
        for (at, node) in self.nodes.iter().enumerate() {
            for hits in 0..=wanted {
                let here = reach[index(at, hits)];
                if here > 0.0 && node.layer == self.bound.len() {
                    chance += here * at_least(wanted - hits, free_struck, node.left.into(), self.free_cells);
                    is_sure &= hits + fewest(free_struck, node.left.into(), self.free_cells) >= wanted;
                }
                for fort in [false, true] {
                    let Some(next) = node.next(fort) else { continue };
                    let hits = hits + usize::from(fort && is_struck[node.layer]);
                    reach[index(next as usize, hits)] += here * self.chance_of(node, fort);
                }
            }
        }
        exact_if_sure(chance / self.nodes[0].fit, is_sure)
    }

    /// Returns the number of steps that [`Self::chance_to_hit`] takes.
    pub(super) fn steps_to_hit(&self, wanted: usize) -> usize {
        self.nodes.len() * (wanted + 1)
    }

    /// Draws a random placement that fits. Returns its forts on bound cells, and the number of its forts on free cells.
    pub(super) fn sample_bound(&self, dice: &mut Dice) -> (Vec<Coord>, usize) {
        let mut node = &self.nodes[0];
        let mut forts = Vec::new();
        for &cell in &self.bound {
            let fort = dice.fraction() * node.fit < node.fit_with_fort;
            let Some(next) = node.next(fort) else { break };
            forts.extend(fort.then_some(cell));
            node = &self.nodes[next as usize];
        }
        (forts, node.left.into())
    }

    /// Returns a sampler of whole placements. `board` must be the board that these placements were made for.
    pub(crate) fn sampler(&self, board: &Board) -> Sampler<'_> {
        let conquered_forts =
            board.conquered().iter().copied().filter(|&cell| board.mark(cell) == Mark::Fort).collect();
        Sampler { placements: self, size: board.size(), free: free_cells(board, &self.bound), conquered_forts }
    }
}

impl Sampler<'_> {
    /// Draws a random placement that fits. It includes the forts that are already conquered.
    pub(crate) fn sample(&self, dice: &mut Dice) -> Forts {
        let (mut forts, left) = self.placements.sample_bound(dice);
        forts.extend(dice.draw(self.free.clone(), left));
        forts.extend(&self.conquered_forts);
        Forts::at(self.size, forts)
    }
}

/// Returns the clues' candidates and, for each of them, the clues that a fort there would meet.
fn bound_cells(board: &Board, clues: &[Clue]) -> (Vec<Coord>, Vec<Clues>) {
    let mut meets_at = HashMap::<Coord, Clues>::new();
    for (bit, &clue) in clues.iter().enumerate() {
        board.candidates(clue).for_each(|cell| *meets_at.entry(cell).or_default() |= 1 << bit);
    }
    // A clue is *begun* once one of its candidates is in `cells`, and *finished* once this loop has added them all.
    // Each clue that is begun but not finished can double the graph, so such clues are taken first.
    let mut cells = Vec::new();
    let mut meets = Vec::new();
    let mut begun: Clues = 0;
    let mut finished: Clues = 0;
    for _ in clues {
        let bit = if begun & !finished == 0 { !finished } else { begun & !finished }.trailing_zeros();
        for cell in board.candidates(clues[bit as usize]) {
            if let Some(met) = meets_at.remove(&cell) {
                cells.push(cell);
                meets.push(met);
                begun |= met;
            }
        }
        finished |= 1 << bit;
    }
    (cells, meets)
}

fn free_cells(board: &Board, bound: &[Coord]) -> Vec<Coord> {
    let mut is_bound = vec![false; board.size().area()];
    bound.iter().for_each(|&cell| is_bound[board.size().index(cell)] = true);
    board.possible().iter().copied().filter(|&cell| !is_bound[board.size().index(cell)]).collect()
}
