//! The specials: one trait, and a file for each that implements it.

mod linear;
mod precision;
mod random_precision;
mod random_scatter;
mod scatter;

use std::fmt::Debug;

pub(crate) use linear::Linear;
pub(crate) use precision::Precision;
pub(crate) use random_precision::RandomPrecision;
pub(crate) use random_scatter::RandomScatter;
pub(crate) use scatter::Scatter;

use super::{Board, Coord, Dice, Refusal, Setup};

/// This lists every special that a saved game can name.
pub(super) const ALL: [&dyn Special; 5] = [&Scatter, &Precision, &Linear, &RandomScatter, &RandomPrecision];

/// Everything that defines one use of a special: the cells that were picked or chosen at random, and the size of the
/// square if the dice chose one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) cells: Vec<Coord>,
    pub(crate) side_length: Option<u16>,
}

impl Target {
    pub(crate) fn at(cells: &[Coord]) -> Self {
        Self { cells: cells.to_vec(), side_length: None }
    }
}

/// A move that conquers many cells at once. It lowers the fort count of the side that uses it by 1.
pub(crate) trait Special: Debug + Sync {
    fn name(&self) -> &'static str;

    /// Says in a few words what the special strikes, as in "a 5×5 square".
    fn summary(&self, setup: Setup) -> String;

    /// Returns the cells that `target` covers, fresh or not, in the order in which they are struck.
    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal>;

    /// Names the cells that the player must pick, in order, such as "start" and "end".
    fn picks(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns whether dice decide which cells the special takes. If so, it must override the next two methods too.
    fn is_random(&self) -> bool {
        false
    }

    /// Turns the player's picks into a target, by rolling the dice for whatever they leave open.
    fn resolve(&self, picks: &[Coord], _board: &Board, _dice: &mut Dice) -> Target {
        Target::at(picks)
    }

    /// Returns the average number of forts that the special would conquer. `chance` gives each cell's chance of holding
    /// one.
    fn expected_forts(&self, picks: &[Coord], board: &Board, chance: &dyn Fn(Coord) -> f64) -> f64 {
        self.strike(&Target::at(picks), board).unwrap_or_default().into_iter().map(chance).sum()
    }

    /// Picks random fresh cells, for a CPU player that does not aim. Returns `None` if too few are left.
    fn random_picks(&self, board: &Board, dice: &mut Dice) -> Option<Vec<Coord>> {
        let wanted = self.picks().len();
        Some(dice.draw(board.fresh().to_vec(), wanted)).filter(|picks| picks.len() == wanted)
    }

    /// Describes one use of the special, as in "Precision at C3".
    fn describe(&self, _target: &Target) -> String {
        self.name().to_owned()
    }

    /// Returns the special's name in a saved game, such as `random-scatter`.
    fn keyword(&self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }

    /// Shows how to type the special, with cells that every board has.
    fn example(&self) -> String {
        let cells = (0..self.picks().len() as u16).map(|place| format!(" {}", Coord::new(place, place)));
        self.keyword() + &cells.collect::<String>()
    }

    /// Returns the cells that `target` conquers. Both the preview while aiming and the strike itself come from here.
    fn strike(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        if let Some(&cell) = target.cells.iter().find(|&&cell| !board.size().contains(cell)) {
            return Err(Refusal::OffBoard(cell));
        }
        let mut cells = self.covers(target, board)?;
        cells.retain(|&cell| board.is_fresh(cell));
        if cells.is_empty() { Err(Refusal::NothingFresh) } else { Ok(cells) }
    }

    /// Returns the refusal for a target that does not suit this special, as in "Precision needs one centre".
    fn needs(&self, what: &str) -> Refusal {
        Refusal::Impossible(format!("{} needs {what}", self.name()))
    }
}

impl PartialEq for dyn Special {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for dyn Special {}
