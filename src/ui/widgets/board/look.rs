//! What each cell of a board shows, whatever its size.

use std::collections::{HashMap, HashSet};

use super::sign::Sign;
use crate::app::{BoardScene, Effect};
use crate::engine::{Clue, Coord, Mark};

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) sign: Sign,
    /// A conquered cell keeps its own sign when it is part of an advised move. That move's star then stands beside it.
    pub(super) star: Option<Sign>,
    /// A clue and a standing fort each show a number.
    pub(super) number: Option<u16>,
    /// True if the cell would be black on a chessboard.
    pub(super) is_odd: bool,
    pub(super) is_cursor: bool,
    /// True if the cell is on the ring of the clue under the cursor.
    pub(super) is_pointed_at: bool,
    /// True if the last move struck the cell.
    pub(super) is_last: bool,
    pub(super) was_just_conquered: bool,
    /// This is the coach's chance of a fort on the cell. It is `None` if the coach is off, if the cell cannot hold a
    /// standing fort, or if no clue makes one cell likelier than another.
    pub(super) chance: Option<f64>,
}

/// Works out the [`Look`] of any cell of one scene. It keeps the scene's lists as sets, so that each cell is quick.
pub(super) struct Looks<'a> {
    scene: &'a BoardScene<'a>,
    last: HashSet<Coord>,
    effects: HashMap<Coord, Effect>,
}

impl<'a> Looks<'a> {
    pub(super) fn new(scene: &'a BoardScene<'a>) -> Self {
        Self { scene, last: scene.last.iter().copied().collect(), effects: scene.effects.iter().copied().collect() }
    }

    pub(super) fn of(&self, cell: Coord) -> Look {
        let scene = self.scene;
        let board = scene.board;
        let effect = self.effects.get(&cell).copied();
        let mark = match effect {
            Some(Effect::Landed(mark)) => mark,
            _ => board.mark(cell),
        };
        let chances = scene.chances.filter(|_| board.is_possible(cell) && !board.open_clues().is_empty());
        Look {
            sign: if effect == Some(Effect::Flash) { Sign::Flash } else { self.sign(cell, mark) },
            star: match mark {
                Mark::Fresh => None,
                _ if scene.suggested.contains(&cell) => Some(Sign::Suggested),
                _ => scene.better.contains(&cell).then_some(Sign::Better),
            },
            number: mark.steps().map(u16::from).or(scene.fort_number(cell)),
            is_odd: (cell.column() + cell.row()) % 2 == 1,
            is_cursor: scene.has_focus && cell == scene.cursor && effect.is_none(),
            is_pointed_at: scene.has_focus && board.clues_pointing_at(cell).any(|clue| clue.cell == scene.cursor),
            is_last: effect.is_some() || self.last.contains(&cell),
            was_just_conquered: effect == Some(Effect::Conquered),
            chance: chances.map(|chances| chances.of(board, cell)),
        }
    }

    fn sign(&self, cell: Coord, mark: Mark) -> Sign {
        let scene = self.scene;
        match mark {
            Mark::Fresh if scene.aimed.contains(&cell) => Sign::Aimed,
            Mark::Fresh if scene.suggested.contains(&cell) => Sign::Suggested,
            Mark::Fresh if scene.better.contains(&cell) => Sign::Better,
            _ if scene.mistaken.contains(&cell) => Sign::Mistake,
            _ if scene.in_doubt.contains(&cell) => Sign::InDoubt,
            Mark::Fort => Sign::ConqueredFort,
            Mark::Miss => Sign::Miss,
            Mark::Clue(steps) if !(Clue { cell, steps }).is_exact() => Sign::FarClue,
            Mark::Clue(steps) if scene.board.is_open(Clue { cell, steps }) => Sign::OpenClue,
            Mark::Clue(_) => Sign::ExplainedClue,
            Mark::Fresh if scene.fort_number(cell).is_some() => Sign::StandingFort,
            Mark::Fresh if !scene.board.is_possible(cell) => Sign::RuledOut,
            Mark::Fresh => match scene.board.clues_pointing_at(cell).count() {
                0 => Sign::Fresh,
                1 => Sign::OnRing,
                _ => Sign::Crossing,
            },
        }
    }
}
