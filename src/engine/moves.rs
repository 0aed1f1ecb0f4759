//! A move, with nothing left to chance, and what came of it.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::error::ParseMoveError;
use super::specials::{self, Special, Target};
use super::{Action, BySide, Coord, Side};

const SHOT: &str = "shot";

/// A move whose dice have been rolled. It prints and parses as saved games spell it: `shot C4`, `linear A1 D4` or
/// `random-precision E5 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Shot(Coord),
    /// The target is boxed to keep a move small, because a long game stores 20,000 moves and nearly all are shots.
    Special(&'static dyn Special, Box<Target>),
}

impl Move {
    pub(crate) fn special(&self) -> Option<&'static dyn Special> {
        match self {
            Self::Shot(_) => None,
            Self::Special(special, _) => Some(*special),
        }
    }

    /// Returns what the player asked for, without what the dice added.
    pub(crate) fn action(&self) -> Action {
        match self {
            Self::Shot(cell) => Action::shot(*cell),
            Self::Special(special, target) => Action::special(*special, target.cells[..special.picks().len()].to_vec()),
        }
    }

    /// Returns the one cell that the move was aimed at. A line or a scatter has none.
    pub(crate) fn centre(&self) -> Option<Coord> {
        match self {
            Self::Shot(cell) => Some(*cell),
            Self::Special(_, target) => (target.cells.len() == 1).then(|| target.cells[0]),
        }
    }

    /// Describes the move for a sentence, as in "shot at C4" or "Precision at C3".
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Shot(cell) => format!("shot at {cell}"),
            Self::Special(special, target) => special.describe(target),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shot(cell) => write!(f, "{SHOT} {cell}"),
            Self::Special(special, target) => {
                f.write_str(&special.keyword())?;
                target.cells.iter().try_for_each(|cell| write!(f, " {cell}"))?;
                target.side_length.map_or(Ok(()), |length| write!(f, " {length}"))
            }
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let mut words = text.split_whitespace();
        let keyword = words.next().ok_or(ParseMoveError::Unknown)?;
        if keyword.eq_ignore_ascii_case(SHOT) {
            return match (words.next(), words.next()) {
                (Some(cell), None) => Ok(Self::Shot(cell.parse()?)),
                _ => Err(ParseMoveError::Unknown),
            };
        }
        let special = specials::ALL.into_iter().find(|special| special.keyword().eq_ignore_ascii_case(keyword));
        let mut words: Vec<&str> = words.collect();
        let side_length = words.last().and_then(|word| word.parse().ok());
        if side_length.is_some() {
            words.pop();
        }
        let special = special.ok_or(ParseMoveError::Unknown)?;
        let cells = words.into_iter().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self::Special(special, Box::new(Target { cells, side_length })))
    }
}

/// A move that was made, and what both players saw come of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) by: Side,
    pub(crate) made: Move,
    /// The cells that this move conquered are this range of the struck board's `conquered()`.
    pub(super) taken: Range<u16>,
    pub(crate) forts: u16,
    pub(crate) clue: Option<u8>,
    pub(crate) counts_before: BySide<u16>,
    pub(crate) counts_after: BySide<u16>,
}

impl Report {
    pub(crate) fn changes_a_count(&self) -> bool {
        self.counts_before != self.counts_after
    }
}
