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
    /// 1 for the user, and from 2 up for the CPU players.
    fn number(&self) -> u8;

    fn name(&self) -> &'static str;

    fn specials(&self) -> &'static [&'static dyn Special];

    fn owns(&self, special: &'static dyn Special) -> bool {
        self.specials().contains(&special)
    }
}

/// A player that decides for itself. It inherits its whole turn, and says only when it wants its special.
pub(crate) trait Cpu: Player {
    /// Whether the user may face it under these rules.
    fn plays(&self, _rules: Rules) -> bool {
        true
    }

    /// Whether its moves take too long for the thousands of games behind a win chance.
    fn thinks_ahead(&self) -> bool {
        false
    }

    /// Asked only when the special is allowed.
    fn wants_special(&self, own_count: u16, other_count: u16) -> bool;

    /// [`Self::wants_special`] in words, for its card.
    fn timing(&self) -> &'static str;

    /// Where it sends a standard shot.
    fn aim(&self, board: &Board, dice: &mut Dice) -> Option<Coord> {
        board.random_possible(dice)
    }

    /// [`Self::aim`] in words, for its card.
    /// It says what it makes of clues; without any, every player shoots at random.
    fn method(&self) -> &'static str {
        "any cell that can hold a fort"
    }

    /// What a player should know before facing it in this setup, for its card.
    fn warning(&self, _setup: Setup) -> Option<&'static str> {
        None
    }

    /// The special that it uses with these tallies, if any. It takes those of its list in turn.
    fn special_for(&self, own: Tally, other: Tally) -> Option<&'static dyn Special> {
        let uses = own.can_pay() && self.wants_special(own.count(), other.count());
        if uses { self.specials().iter().copied().cycle().nth(own.spent.into()) } else { None }
    }

    /// Its action as the mover, or `None` when the game is over.
    fn decide(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        if view.winner().is_some() {
            return None;
        }
        if let Some(special) = self.special_for(view.tally(view.mover()), view.tally(view.mover().other()))
            && let Some(picks) = special.random_picks(view.target(), dice)
        {
            return Some(Action::special(special, picks));
        }
        self.aim(view.target(), dice).map(Action::shot)
    }
}

/// The CPU players that the user can face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Player 2, who uses Random Scatter whenever it may.
    Aggressive,
    /// Player 3, who uses Random Precision when its count is below the user's.
    Tactical,
    /// Player 4, who plays as well as the coach, with the user's specials. The game offers it under Scout only.
    Cunning,
}

impl Opponent {
    pub(crate) const ALL: [Self; 3] = [Self::Aggressive, Self::Tactical, Self::Cunning];

    /// Those that the user may face under these rules.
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
