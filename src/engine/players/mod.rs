//! The players: a trait for all of them, a subtrait for those that decide for themselves, and a file for each.

mod aggressive;
mod cunning;
mod human;
mod tactical;

use std::fmt::Debug;

pub(crate) use aggressive::Aggressive;
pub(crate) use cunning::Cunning;
pub(crate) use human::Human;
pub(crate) use tactical::Tactical;

use super::specials::Special;
use super::{Action, Board, Coord, Dice, Rules, Setup, Tally, View};

pub(crate) trait Player: Debug + Sync {
    /// Returns 1 for the user, and 2 or more for a CPU player.
    fn number(&self) -> u8;

    fn name(&self) -> &'static str;

    fn specials(&self) -> &'static [&'static dyn Special];

    fn owns(&self, special: &'static dyn Special) -> bool {
        self.specials().contains(&special)
    }
}

/// A player that decides for itself. The provided methods play its whole turn, so an implementor only has to say when
/// it wants to use its special.
pub(crate) trait Cpu: Player {
    /// Returns whether the user may play against this player under these rules.
    fn plays(&self, _rules: Rules) -> bool {
        true
    }

    /// Returns whether this player is too slow for the thousands of games that a win chance needs.
    fn thinks_ahead(&self) -> bool {
        false
    }

    /// Returns whether this player wants to use its special now. It is asked only when the special is allowed.
    fn wants_special(&self, own_count: u16, other_count: u16) -> bool;

    /// Describes [`Self::wants_special`] for the player's card, as in "whenever it can".
    fn timing(&self) -> &'static str;

    /// Chooses the cell for a standard shot.
    fn aim(&self, board: &Board, dice: &mut Dice) -> Option<Coord> {
        board.random_possible(dice)
    }

    /// Describes [`Self::aim`] for the player's card. Only Scout shows it, because without clues everybody shoots at
    /// random.
    fn method(&self) -> &'static str {
        "any cell that can hold a fort"
    }

    /// Returns a warning for the player's card, if this setup calls for one.
    fn warning(&self, _setup: Setup) -> Option<&'static str> {
        None
    }

    /// Returns the special that this player would use now, if any. A player with several specials uses them in turn.
    fn special_for(&self, own: Tally, other: Tally) -> Option<&'static dyn Special> {
        let uses = own.can_pay() && self.wants_special(own.count(), other.count());
        if uses { self.specials().iter().copied().cycle().nth(own.spent.into()) } else { None }
    }

    /// Chooses the next action. Returns `None` when the game is over.
    fn decide(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        if view.winner().is_some() {
            return None;
        }
        if let Some(special) = self.special_for(view.tally(view.mover()), view.tally(view.mover().other()))
            && let Some(picks) = special.random_picks(view.target_board(), dice)
        {
            return Some(Action::special(special, picks));
        }
        self.aim(view.target_board(), dice).map(Action::shot)
    }
}

/// The CPU players that the user can play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Player 2, who uses Random Scatter whenever it may.
    Aggressive,
    /// Player 3, who uses Random Precision when its fort count is below the user's.
    Tactical,
    /// Player 4, who reasons from every clue and has the user's specials. The game offers it under Scout only.
    Cunning,
}

impl Opponent {
    pub(crate) const ALL: [Self; 3] = [Self::Aggressive, Self::Tactical, Self::Cunning];

    /// Returns the opponents that play under these rules.
    pub(crate) fn playing(rules: Rules) -> Vec<Self> {
        Self::ALL.into_iter().filter(|opponent| opponent.cpu().plays(rules)).collect()
    }

    pub(crate) fn cpu(self) -> &'static dyn Cpu {
        match self {
            Self::Aggressive => &Aggressive,
            Self::Tactical => &Tactical,
            Self::Cunning => &Cunning,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.cpu().name()
    }
}
