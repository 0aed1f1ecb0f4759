//! The rules of the game, free of I/O, clocks and threads.
//!
//! A [`Game`] keeps the forts hidden. Everything else works from its [`View`], which holds only what both players see.
//!
//! ```
//! use csc_forts::engine::{Action, Game, Opponent, Rules, Setup, Side};
//!
//! let setup = Setup::new(Rules::Classic, 5, 5, 3, 1)?;
//! let mut game = Game::new(setup, Opponent::Tactical, 4711);
//!
//! // One Precision in the middle covers all of a 5×5 board.
//! game.play(&Action::precision("C3".parse()?))?;
//!
//! assert_eq!(game.view().winner(), Some(Side::You));
//! assert_eq!(game.view().count(Side::You), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod coord;
mod dice;
mod dimensions;
mod error;
mod forts;
mod game;
mod moves;
mod outcome;
pub(crate) mod players;
pub(crate) mod reasoning;
mod rules;
mod setup;
mod side;
pub(crate) mod specials;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use action::{Action, Preview};
pub use board::Mark;
pub use coord::Coord;
pub use error::{ParseActionError, ParseCellError, Refusal, SetupError};
pub use game::Game;
pub use outcome::Outcome;
pub use players::Opponent;
pub use rules::Rules;
pub use setup::Setup;
pub use side::Side;
pub use view::View;

pub(crate) use action::Intent;
pub(crate) use board::{Board, Clue};
pub(crate) use dice::Dice;
pub(crate) use dimensions::Dimensions;
pub(crate) use error::ParseMoveError;
pub(crate) use forts::{FEW_FORTS, Forts};
pub(crate) use moves::{Move, Report};
pub(crate) use rules::FARTHEST_CLUE;
pub(crate) use setup::{Field, Fields, Numbers};
pub(crate) use side::BySide;
pub(crate) use tally::Tally;
