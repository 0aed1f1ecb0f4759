//! A move that was made, as the library shows it.

use std::fmt;

use super::{Board, Coord, Mark, Move, Side};

/// A move that was made, and what it conquered. It prints as a saved game spells the move, such as `shot C4` or
/// `random-precision E5 3`.
///
/// ```
/// use csc_forts::engine::{Game, Opponent, Rules, Setup, Side};
///
/// // Every cell holds a fort.
/// let mut game = Game::new(Setup::new(Rules::Classic, 2, 2, 4, 0)?, Opponent::Tactical, 1);
/// game.play(&"shot B2".parse()?)?;
///
/// let turn = game.last_turn();
/// assert_eq!((turn[0].by(), turn[1].by()), (Side::You, Side::Cpu));
/// assert_eq!(turn[0].to_string(), "shot B2");
/// assert_eq!(turn[0].conquered(), ["B2".parse()?]);
/// assert_eq!(turn[0].hits(), turn[0].conquered());
/// assert_eq!(turn[0].clue(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    by: Side,
    spelling: String,
    conquered: Vec<Coord>,
    hits: Vec<Coord>,
    clue: Option<u8>,
}

impl Outcome {
    /// `board` is the struck board, at any time after the move.
    pub(crate) fn new(by: Side, made: &Move, board: &Board, conquered: &[Coord]) -> Self {
        Self {
            by,
            spelling: made.to_string(),
            conquered: conquered.to_vec(),
            hits: conquered.iter().copied().filter(|&cell| board.mark(cell) == Mark::Fort).collect(),
            clue: conquered.first().and_then(|&cell| board.mark(cell).steps()),
        }
    }

    /// Returns the side that made the move.
    pub fn by(&self) -> Side {
        self.by
    }

    /// Returns the cells that the move conquered on the other side's board.
    pub fn conquered(&self) -> &[Coord] {
        &self.conquered
    }

    /// Returns those of the conquered cells that held a fort.
    pub fn hits(&self) -> &[Coord] {
        &self.hits
    }

    /// Returns the clue that the move left. Only a standard shot that misses under Scout rules leaves one.
    pub fn clue(&self) -> Option<u8> {
        self.clue
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}
