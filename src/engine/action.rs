//! What a player asks for, before any dice are rolled.

use super::specials::{Linear, Precision, Scatter, Special, Target};
use super::{Chart, Coord, Dice, Move, Refusal};

/// A standard shot or one of Player 1's specials, to hand to [`Game::play`](super::Game::play).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) Intent);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Shot(Coord),
    /// A special with the cells that its player picked for it.
    Special(&'static dyn Special, Vec<Coord>),
}

/// What an action would strike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Preview {
    /// These fresh cells.
    Cells(Vec<Coord>),
    /// So many fresh cells, which are drawn only when it is played.
    Random(usize),
}

impl Action {
    /// A standard shot at a fresh cell.
    pub fn shot(cell: Coord) -> Self {
        Self(Intent::Shot(cell))
    }

    /// Ten fresh cells at random.
    pub fn scatter() -> Self {
        Self::special(&Scatter, Vec::new())
    }

    /// The 5×5 square around `centre`.
    pub fn precision(centre: Coord) -> Self {
        Self::special(&Precision, vec![centre])
    }

    /// Up to ten cells from `start` to `end`.
    pub fn linear(start: Coord, end: Coord) -> Self {
        Self::special(&Linear, vec![start, end])
    }

    pub(crate) fn special(special: &'static dyn Special, picks: Vec<Coord>) -> Self {
        Self(Intent::Special(special, picks))
    }

    /// The cells that its player picked.
    pub(crate) fn picks(&self) -> &[Coord] {
        match &self.0 {
            Intent::Shot(cell) => std::slice::from_ref(cell),
            Intent::Special(_, picks) => picks,
        }
    }

    /// "shot at C4", "Precision at C3".
    pub(crate) fn describe(&self) -> String {
        match &self.0 {
            Intent::Shot(cell) => Move::Shot(*cell).describe(),
            Intent::Special(special, picks) if picks.is_empty() => special.name().to_owned(),
            Intent::Special(special, picks) => special.describe(&Target::at(picks)),
        }
    }

    /// What it would strike on `chart`, whether or not it can be paid for.
    pub(crate) fn preview(&self, chart: &Chart) -> Result<Preview, Refusal> {
        // Any dice will do: they show how many cells a draw takes, and the game's own dice decide which.
        let cells = chart.struck_by(&self.resolve(chart, &mut Dice::seeded(0)))?;
        Ok(if self.picks().is_empty() { Preview::Random(cells.len()) } else { Preview::Cells(cells) })
    }

    /// Rolls whatever the action leaves to chance.
    pub(crate) fn resolve(&self, chart: &Chart, dice: &mut Dice) -> Move {
        match &self.0 {
            Intent::Shot(cell) => Move::Shot(*cell),
            Intent::Special(special, picks) => Move::Special(*special, Box::new(special.resolve(picks, chart, dice))),
        }
    }
}
