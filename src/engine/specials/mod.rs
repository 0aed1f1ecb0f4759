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

/// Every special that a record can name.
pub(super) const ALL: [&dyn Special; 5] = [&Scatter, &Precision, &Linear, &RandomScatter, &RandomPrecision];

/// All that fixes one use of a special: the cells that were picked or drawn, and the side of a square if one was rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) cells: Vec<Coord>,
    pub(crate) side: Option<u16>,
}

impl Target {
    pub(crate) fn at(cells: &[Coord]) -> Self {
        Self { cells: cells.to_vec(), side: None }
    }
}

/// A strike that takes many cells and costs one fort count.
pub(crate) trait Special: Debug + Sync {
    fn name(&self) -> &'static str;

    /// What it strikes, in a few words.
    fn summary(&self, setup: Setup) -> String;

    /// The cells that `target` covers, fresh or not, in the order in which they are struck.
    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal>;

    /// The names of the cells that its player picks, in order.
    fn picks(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether dice decide which cells it takes. Such a special overrides the next two methods too.
    fn is_random(&self) -> bool {
        false
    }

    /// Rolls whatever the picks leave open.
    fn resolve(&self, picks: &[Coord], _board: &Board, _dice: &mut Dice) -> Target {
        Target::at(picks)
    }

    /// The forts to expect from it before any dice are rolled, given each cell's `chance` of holding one.
    fn expected_forts(&self, picks: &[Coord], board: &Board, chance: &dyn Fn(Coord) -> f64) -> f64 {
        self.strike(&Target::at(picks), board).unwrap_or_default().into_iter().map(chance).sum()
    }

    /// Fresh cells to pick, for a player who does not aim it. `None` if there are too few.
    fn random_picks(&self, board: &Board, dice: &mut Dice) -> Option<Vec<Coord>> {
        let wanted = self.picks().len();
        Some(dice.draw(board.fresh().to_vec(), wanted)).filter(|picks| picks.len() == wanted)
    }

    /// One use of it in words, as in "Precision at C3".
    fn describe(&self, _target: &Target) -> String {
        self.name().to_owned()
    }

    /// Its name in a record.
    fn keyword(&self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }

    /// How to type a use of it, with cells that every board has.
    fn example(&self) -> String {
        let cells = (0..self.picks().len() as u16).map(|place| format!(" {}", Coord::new(place, place)));
        self.keyword() + &cells.collect::<String>()
    }

    /// The cells that `target` conquers. The preview while aiming and the strike itself both come from here.
    fn strike(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        if let Some(&cell) = target.cells.iter().find(|&&cell| !board.size().contains(cell)) {
            return Err(Refusal::OffBoard(cell));
        }
        let mut cells = self.covers(target, board)?;
        cells.retain(|&cell| board.is_fresh(cell));
        if cells.is_empty() { Err(Refusal::NothingFresh) } else { Ok(cells) }
    }

    /// The refusal for a recorded target that it cannot have made.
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
