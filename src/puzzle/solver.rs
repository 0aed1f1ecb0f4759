//! Finds out whether a win is certain, by trying every move against every outcome.
//!
//! A *placement* is one way in which the forts can lie. A win is *certain* if the player can win in the moves that are
//! left, whichever placement is true. A move is *sure* if the win is still certain after each of its outcomes, so a
//! sure move may miss. A *family* is all the strikes that cover the same possible forts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::cells::{Cells, cells_of, set_of};
use super::challenge::Challenge;
use super::strikes::{self, Family, Strike};
use crate::engine::{Action, Coord, Dimensions, Forts, Mark};

#[derive(Debug)]
struct Placement {
    forts: Cells,
    /// This has what a shot at each cell would show, in reading order.
    shots: Vec<Mark>,
    /// One strike can conquer at most this many of the placement's forts.
    best_strike: u32,
}

/// What the player knows after some moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Knowledge {
    /// These are the indices of the placements that still fit. There is always at least one.
    placements: Vec<usize>,
    /// These cells were conquered at the start, by a strike, or by a shot that hit. A shot that missed is left out,
    /// because the solver never repeats a shot that can tell it nothing.
    taken: Cells,
    pub(super) moves: u8,
    has_special: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Attack {
    Shot(Coord),
    Strike(Cells),
}

#[derive(Debug)]
pub(super) struct Solver {
    size: Dimensions,
    placements: Vec<Placement>,
    strikes: Arc<[Strike]>,
    families: Vec<Family>,
    start: Knowledge,
    known: RefCell<HashMap<Knowledge, bool>>,
}

impl Solver {
    /// `placements` must be all that fit the challenge, and `strikes` all that its special can make.
    pub(super) fn new(challenge: &Challenge, placements: &[Cells], strikes: &Arc<[Strike]>) -> Self {
        let board = &challenge.board;
        let size = board.size();
        let families = strikes::families(strikes, placements.iter().fold(0, |all, forts| all | forts));
        let placement = |&forts: &Cells| {
            let placed = Forts::at(size, cells_of(size, forts).collect());
            Placement {
                forts,
                shots: size.cells().map(|cell| board.shot_at(cell, &placed)).collect(),
                best_strike: families.iter().map(|family| (family.reach & forts).count_ones()).max().unwrap_or(0),
            }
        };
        let start = Knowledge {
            placements: (0..placements.len()).collect(),
            taken: set_of(size, board.conquered().iter().copied()),
            moves: challenge.moves,
            has_special: challenge.special.is_some(),
        };
        Self {
            size,
            placements: placements.iter().map(placement).collect(),
            strikes: Arc::clone(strikes),
            families,
            start,
            known: RefCell::default(),
        }
    }

    pub(super) fn size(&self) -> Dimensions {
        self.size
    }

    pub(super) fn start(&self) -> Knowledge {
        self.start.clone()
    }

    /// Returns one of the placements that still fit, including its conquered forts.
    pub(super) fn placement(&self, knowledge: &Knowledge) -> Forts {
        Forts::at(self.size, cells_of(self.size, self.placements[knowledge.placements[0]].forts).collect())
    }

    /// Returns the fresh cells that hold a fort in every placement.
    pub(super) fn certain_forts(&self, knowledge: &Knowledge) -> Cells {
        knowledge.placements.iter().fold(!knowledge.taken, |all, &placement| all & self.placements[placement].forts)
    }

    /// Returns the fresh cells that hold a fort in some placement.
    pub(super) fn possible_forts(&self, knowledge: &Knowledge) -> Cells {
        knowledge.placements.iter().fold(0, |any, &placement| any | self.placements[placement].forts) & !knowledge.taken
    }

    pub(super) fn is_certain(&self, knowledge: &Knowledge) -> bool {
        if let Some(answer) = self.at_a_glance(knowledge) {
            return answer;
        }
        if let Some(&answer) = self.known.borrow().get(knowledge) {
            return answer;
        }
        let answer = self.sure_moves(knowledge).next().is_some();
        self.known.borrow_mut().insert(knowledge.clone(), answer);
        answer
    }

    /// Returns whether a player who could see the forts would win, wherever they are.
    pub(super) fn could_win_knowing_all(&self, knowledge: &Knowledge) -> bool {
        let is_won =
            |&placement: &usize| self.is_certain(&Knowledge { placements: vec![placement], ..knowledge.clone() });
        knowledge.placements.iter().all(is_won)
    }

    /// Returns whether the win is certain, if counting forts and moves is enough to know. Otherwise it returns `None`.
    fn at_a_glance(&self, knowledge: &Knowledge) -> Option<bool> {
        let standing = (self.placements[knowledge.placements[0]].forts & !knowledge.taken).count_ones();
        let moves = u32::from(knowledge.moves);
        if standing <= moves && knowledge.placements.len() == 1 {
            return Some(true);
        }
        if !knowledge.has_special || moves == 0 {
            // With fewer moves than forts, the player loses. With equally many, every shot must hit, and that is not
            // certain while several placements fit.
            return (standing >= moves).then_some(false);
        }
        if moves == 1 {
            let possible = self.possible_forts(knowledge);
            return Some(self.families.iter().any(|family| family.reach & possible == possible));
        }
        let is_out_of_reach = |&placement: &usize| standing > moves - 1 + self.placements[placement].best_strike;
        knowledge.placements.iter().any(is_out_of_reach).then_some(false)
    }

    /// Returns the sure moves that can hit or tell something: first the shots in reading order, then one strike of each
    /// family.
    pub(super) fn sure_moves(&self, knowledge: &Knowledge) -> impl Iterator<Item = Action> {
        let possible = self.possible_forts(knowledge);
        let shots = cells_of(self.size, !knowledge.taken).filter(move |&cell| {
            let tells = |&placement: &usize| self.shows(placement, cell) != self.shows(knowledge.placements[0], cell);
            let achieves = possible & set_of(self.size, [cell]) != 0 || knowledge.placements.iter().any(tells);
            achieves && self.is_sure(knowledge, Attack::Shot(cell))
        });
        let families = self.families.iter().filter(move |family| knowledge.has_special && family.reach & possible != 0);
        // A family is tried first as if it struck only the possible forts. If that is not sure, none of its real
        // strikes is.
        let strikes =
            families.filter(|family| self.is_sure(knowledge, Attack::Strike(family.reach))).filter_map(|family| {
                family
                    .members
                    .iter()
                    .map(|&index| &self.strikes[index])
                    .find(|strike| self.is_sure(knowledge, Attack::Strike(strike.cells)))
            });
        shots.map(Action::shot).chain(strikes.map(|strike| strike.action.clone()))
    }

    fn is_sure(&self, knowledge: &Knowledge, attack: Attack) -> bool {
        let outcomes = self.outcomes(knowledge, attack);
        // An outcome that fails at a glance saves searching the others, so all are glanced at first.
        outcomes.iter().all(|next| self.at_a_glance(next) != Some(false))
            && outcomes.iter().all(|next| self.is_certain(next))
    }

    /// Chooses the outcome that the player gets. An outcome without a certain win comes first, and then the one with
    /// the most placements.
    pub(super) fn worst_outcome(&self, knowledge: &Knowledge, attack: Attack) -> Knowledge {
        let outcomes = self.outcomes(knowledge, attack).into_iter();
        let worst = outcomes.max_by_key(|next| (!self.is_certain(next), next.placements.len()));
        worst.expect("a state has a placement, and that gives an outcome")
    }

    /// Returns what the player would know after each result that the move could have.
    fn outcomes(&self, knowledge: &Knowledge, attack: Attack) -> Vec<Knowledge> {
        let looks_alike = |one: usize, other: usize| match attack {
            Attack::Shot(cell) => self.shows(one, cell) == self.shows(other, cell),
            Attack::Strike(cells) => self.placements[one].forts & cells == self.placements[other].forts & cells,
        };
        let mut outcomes: Vec<Knowledge> = Vec::new();
        for &placement in &knowledge.placements {
            if let Some(outcome) = outcomes.iter_mut().find(|outcome| looks_alike(outcome.placements[0], placement)) {
                outcome.placements.push(placement);
                continue;
            }
            let taken = match attack {
                Attack::Shot(cell) => set_of(self.size, [cell]) & self.placements[placement].forts,
                Attack::Strike(cells) => cells,
            };
            outcomes.push(Knowledge {
                placements: vec![placement],
                taken: knowledge.taken | taken,
                moves: knowledge.moves - 1,
                has_special: knowledge.has_special && matches!(attack, Attack::Shot(_)),
            });
        }
        outcomes
    }

    fn shows(&self, placement: usize, cell: Coord) -> Mark {
        self.placements[placement].shots[self.size.index(cell)]
    }
}
