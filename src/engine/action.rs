//! What a player asks for, before any dice are rolled.

use std::fmt;
use std::str::FromStr;

use super::error::ParseMoveError;
use super::players::{Human, Player};
use super::specials::{Linear, Precision, Scatter, Special, Target};
use super::{Board, Coord, Dice, Move, ParseActionError, Refusal};
use crate::english::all_of;

/// A standard shot or one of the user's specials, to hand to [`Game::play`](super::Game::play).
///
/// An action prints as a saved game spells it, such as `shot C4`. Parsing ignores case, and reads a cell alone as a
/// shot.
///
/// ```
/// use csc_forts::engine::{Action, Coord};
///
/// let linear = Action::linear(Coord::new(0, 0), Coord::new(3, 3));
/// assert_eq!(linear.to_string(), "linear A1 D4");
/// assert_eq!("Linear a1 d4".parse(), Ok(linear));
/// assert_eq!("c4".parse(), Ok(Action::shot(Coord::new(2, 3))));
/// assert!("precision".parse::<Action>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) Intent);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Shot(Coord),
    /// The action is this special, aimed at the cells that the player picked.
    Special(&'static dyn Special, Vec<Coord>),
}

/// The cells that an action would strike, as returned by [`View::preview`](super::View::preview).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preview {
    /// The action would conquer exactly these cells, which are all fresh (not yet conquered).
    Cells(Vec<Coord>),
    /// The action would conquer this number of fresh cells. Which ones is decided only when it is played.
    Random(usize),
}

impl Action {
    /// Creates a standard shot at `cell`, which must be fresh (not yet conquered) when the shot is played.
    pub fn shot(cell: Coord) -> Self {
        Self(Intent::Shot(cell))
    }

    /// Creates a Scatter, which conquers ten fresh cells at random.
    pub fn scatter() -> Self {
        Self::special(&Scatter, Vec::new())
    }

    /// Creates a Precision, which conquers the 5×5 square around `centre`.
    pub fn precision(centre: Coord) -> Self {
        Self::special(&Precision, vec![centre])
    }

    /// Creates a Linear, which conquers up to ten cells on the line from `start` to `end`.
    pub fn linear(start: Coord, end: Coord) -> Self {
        Self::special(&Linear, vec![start, end])
    }

    pub(crate) fn special(special: &'static dyn Special, picks: Vec<Coord>) -> Self {
        Self(Intent::Special(special, picks))
    }

    pub(crate) fn used_special(&self) -> Option<&'static dyn Special> {
        match self.0 {
            Intent::Shot(_) => None,
            Intent::Special(special, _) => Some(special),
        }
    }

    /// Returns the cells that the player picked, such as the start and the end of a Linear.
    pub(crate) fn picks(&self) -> &[Coord] {
        match &self.0 {
            Intent::Shot(cell) => std::slice::from_ref(cell),
            Intent::Special(_, picks) => picks,
        }
    }

    /// Returns the target cell if the action is a standard shot.
    pub(crate) fn shot_cell(&self) -> Option<Coord> {
        match self.0 {
            Intent::Shot(cell) => Some(cell),
            Intent::Special(..) => None,
        }
    }

    /// Describes the action for a sentence, as in "shot at C4" or "Precision at C3".
    pub(crate) fn describe(&self) -> String {
        match &self.0 {
            Intent::Shot(cell) => Move::Shot(*cell).describe(),
            Intent::Special(special, picks) if picks.is_empty() => special.name().to_owned(),
            Intent::Special(special, picks) => special.describe(&Target::at(picks)),
        }
    }

    /// Returns what the action would strike on `board`. It does not check that the player can pay for it.
    pub(crate) fn preview(&self, board: &Board) -> Result<Preview, Refusal> {
        // The seed does not matter, because for a random special only the number of cells is used.
        let cells = board.struck_by(&self.resolve(board, &mut Dice::seeded(0)))?;
        Ok(if self.used_special().is_some_and(Special::is_random) {
            Preview::Random(cells.len())
        } else {
            Preview::Cells(cells)
        })
    }

    /// Turns the action into a move, by rolling the dice for whatever the action leaves to chance.
    pub(crate) fn resolve(&self, board: &Board, dice: &mut Dice) -> Move {
        match &self.0 {
            Intent::Shot(cell) => Move::Shot(*cell),
            Intent::Special(special, picks) => Move::Special(*special, Box::new(special.resolve(picks, board, dice))),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Intent::Shot(cell) => Move::Shot(*cell).fmt(f),
            Intent::Special(special, picks) => Move::Special(*special, Box::new(Target::at(picks))).fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        if let Ok(cell) = text.parse() {
            return Ok(Self::shot(cell));
        }
        let (special, target) =
            match text.parse().map_err(|error: ParseMoveError| ParseActionError(error.to_string()))? {
                Move::Shot(cell) => return Ok(Self::shot(cell)),
                Move::Special(special, target) => (special, target),
            };
        if !Human.owns(special) {
            return Err(ParseActionError(Refusal::NotOwnSpecial(special.name()).to_string()));
        }
        if target.cells.len() != special.picks().len() || target.side_length.is_some() {
            let picks = all_of(special.picks().iter().map(|pick| format!("its {pick}")));
            let needs = if picks.is_empty() { "no cell".to_owned() } else { picks };
            return Err(ParseActionError(format!("{}; write {}", special.needs(&needs), special.example())));
        }
        Ok(Self::special(special, target.cells))
    }
}
