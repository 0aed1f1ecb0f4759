//! One try at a puzzle. The forts have no fixed places: each move gets the worst outcome that some placement gives.

use super::cells::set_of;
use super::challenge::Challenge;
use super::mistake::{Cause, Mistake};
use super::solver::{Attack, Knowledge, Solver};
use super::{placements, strikes};
use crate::engine::{Action, Dice, Move, Outcome, Refusal, Side};

#[derive(Debug)]
pub(crate) struct Attempt {
    start: Challenge,
    solver: Solver,
    challenge: Challenge,
    knowledge: Knowledge,
    steps: Vec<Step>,
    mistake: Option<Mistake>,
}

/// A move that was made.
#[derive(Debug)]
pub(crate) struct Step {
    pub(crate) made: Move,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    Failed,
}

/// A sure move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) action: Action,
    /// True if the move is a shot that hits in every placement.
    pub(crate) is_certain_hit: bool,
}

impl Attempt {
    /// Starts an attempt. At least one placement must fit `start`, and none of its forts may be conquered yet.
    pub(crate) fn new(start: Challenge) -> Self {
        let placements = placements::fitting(&start.board, usize::MAX).unwrap_or_default();
        let solver = Solver::new(&start, &placements, &strikes::all(start.board.setup(), start.special));
        Self { challenge: start.clone(), knowledge: solver.start(), start, solver, steps: Vec::new(), mistake: None }
    }

    pub(crate) fn restart(&mut self) {
        self.challenge = self.start.clone();
        self.knowledge = self.solver.start();
        self.steps.clear();
        self.mistake = None;
    }

    pub(crate) fn start(&self) -> &Challenge {
        &self.start
    }

    pub(crate) fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.challenge.board.forts_standing() == 0 {
            Some(Ending::Solved)
        } else {
            (self.challenge.moves == 0).then_some(Ending::Failed)
        }
    }

    /// Returns the move that gave away the sure win, once the attempt has failed.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref().filter(|_| self.ending() == Some(Ending::Failed))
    }

    /// Returns the position to show the player: the present one or, after a failure, the one before the mistake.
    pub(crate) fn on_show(&self) -> &Challenge {
        self.mistake().map_or(&self.challenge, |mistake| &mistake.before)
    }

    pub(crate) fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        match (action.used_special(), self.challenge.special) {
            _ if self.ending().is_some() => return Err(Refusal::GameOver),
            (Some(_), None) => return Err(Refusal::NoSpecialsLeft),
            (Some(used), Some(given)) if used != given => {
                return Err(Refusal::Impossible(format!("this puzzle's special is a {}", given.name())));
            }
            _ => {}
        }
        let before = self.challenge.clone();
        let board = &mut self.challenge.board;
        // A puzzle's specials leave nothing to the dice.
        let made = action.resolve(board, &mut Dice::seeded(0));
        let cells = board.struck_by(&made)?;
        let attack = match made {
            Move::Shot(cell) => Attack::Shot(cell),
            Move::Special(..) => Attack::Strike(set_of(board.size(), cells.iter().copied())),
        };
        let knowledge_before = self.knowledge.clone();
        self.knowledge = self.solver.worst_outcome(&knowledge_before, attack);
        board.apply(&made, &self.solver.placement(&self.knowledge))?;
        let outcome = Outcome::new(Side::You, &made, board, &cells);
        self.challenge.moves = self.knowledge.moves;
        if made.special().is_some() {
            self.challenge.special = None;
        }
        self.steps.push(Step { made: made.clone(), outcome: outcome.clone() });
        if self.mistake.is_none() && !self.solver.is_certain(&self.knowledge) {
            let cause = Cause::of(&made, &self.solver, &knowledge_before, &self.knowledge);
            let after = self.challenge.clone();
            self.mistake = Some(Mistake { number: self.steps.len(), made, outcome, before, after, cause });
        }
        Ok(())
    }

    /// Returns the sure move that is easiest to see. Returns `None` if no move is sure any more, or the attempt is
    /// over.
    pub(crate) fn hint(&self) -> Option<Hint> {
        if self.ending().is_some() {
            return None;
        }
        let is_shot_among = |action: &Action, cells| {
            let picks = set_of(self.challenge.board.size(), action.picks().iter().copied());
            action.used_special().is_none() && picks & cells != 0
        };
        let certain = self.solver.certain_forts(&self.knowledge);
        let possible = self.solver.possible_forts(&self.knowledge);
        let sure_moves = self.solver.sure_moves(&self.knowledge);
        let action = sure_moves.min_by_key(|action| {
            (!is_shot_among(action, certain), !strikes::is_straight(action), !is_shot_among(action, possible))
        })?;
        Some(Hint { is_certain_hit: is_shot_among(&action, certain), action })
    }
}
