//! A special on its way to being fired.

use crate::engine::specials::Special;
use crate::engine::{Action, Chart, Coord, Dice, Refusal};

#[derive(Debug)]
pub(crate) struct Aim {
    pub(crate) special: &'static dyn Special,
    /// The cells picked so far. The cursor is always the next one.
    pub(super) picks: Vec<Coord>,
}

/// What confirming now would do.
#[derive(Debug)]
pub(crate) enum Preview {
    /// It would pick the cursor's cell, and ask for another.
    Picking,
    Cells(Vec<Coord>),
    /// So many cells, drawn only when it is fired.
    Random(usize),
    Refused(Refusal),
}

impl Aim {
    pub(crate) fn picks(&self) -> &[Coord] {
        &self.picks
    }

    /// The name of the cell being picked.
    pub(crate) fn picking(&self) -> Option<&'static str> {
        self.special.picks().get(self.picks.len()).copied()
    }

    /// The action, if the cursor completes it.
    pub(super) fn action(&self, cursor: Coord) -> Option<Action> {
        self.all_picks(cursor).map(|picks| Action::special(self.special, picks))
    }

    fn all_picks(&self, cursor: Coord) -> Option<Vec<Coord>> {
        let wanted = self.special.picks().len();
        let picks: Vec<Coord> = self.picks.iter().copied().chain([cursor]).take(wanted).collect();
        (picks.len() == wanted).then_some(picks)
    }

    pub(crate) fn preview(&self, cursor: Coord, chart: &Chart) -> Preview {
        let Some(picks) = self.all_picks(cursor) else { return Preview::Picking };
        // Any dice will do: they show how many cells a draw takes, and the game's own dice decide which.
        match self.special.strike(&self.special.resolve(&picks, chart, &mut Dice::seeded(0)), chart) {
            Ok(cells) if picks.is_empty() => Preview::Random(cells.len()),
            Ok(cells) => Preview::Cells(cells),
            Err(refusal) => Preview::Refused(refusal),
        }
    }
}
