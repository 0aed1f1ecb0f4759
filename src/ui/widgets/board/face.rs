//! What each cell of a board shows, whatever its size.

use std::collections::{HashMap, HashSet};

use crate::app::{BoardScene, Effect};
use crate::engine::{Clue, Coord, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Fresh,
    RuledOut,
    /// A candidate of an open clue.
    OnRing {
        /// Whether it is a candidate of several.
        is_crossing: bool,
        /// Whether the cursor is on one of them.
        is_asked_for: bool,
    },
    Aimed,
    Suggested,
    Miss,
    OpenClue(u8),
    ExplainedClue(u8),
    /// A clue that gives only a least distance.
    FarClue(u8),
    StandingFort(u16),
    FallenFort,
    Flash,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub(super) content: Content,
    /// Whether it would be black on a chessboard.
    pub(super) is_odd: bool,
    pub(super) is_cursor: bool,
    /// Whether the last move struck it.
    pub(super) is_last: bool,
    pub(super) has_just_fallen: bool,
    /// The coach's chance of a fort there, where cells differ in that.
    pub(super) chance: Option<f64>,
}

/// A scene, arranged for looking up one cell after another.
pub(super) struct Faces<'a> {
    scene: &'a BoardScene<'a>,
    last: HashSet<Coord>,
    effects: HashMap<Coord, Effect>,
}

impl<'a> Faces<'a> {
    pub(super) fn new(scene: &'a BoardScene<'a>) -> Self {
        Self { scene, last: scene.last.iter().copied().collect(), effects: scene.effects.iter().copied().collect() }
    }

    pub(super) fn of(&self, cell: Coord) -> Face {
        let effect = self.effects.get(&cell).copied();
        let chart = self.scene.chart;
        let content = match effect {
            Some(Effect::Flash) => Content::Flash,
            Some(Effect::Landed(mark)) => self.content(cell, mark),
            _ => self.content(cell, chart.mark(cell)),
        };
        let chances = self.scene.chances.filter(|_| chart.is_possible(cell) && !chart.open_clues().is_empty());
        Face {
            content,
            is_odd: (cell.column() + cell.row()) % 2 == 1,
            is_cursor: self.scene.has_focus && cell == self.scene.cursor && effect.is_none(),
            is_last: effect.is_some() || self.last.contains(&cell),
            has_just_fallen: effect == Some(Effect::Fallen),
            chance: chances.map(|chances| chances.of(chart, cell)),
        }
    }

    fn content(&self, cell: Coord, mark: Mark) -> Content {
        match mark {
            Mark::Fresh => self.fresh(cell),
            Mark::Fort => Content::FallenFort,
            Mark::Miss => Content::Miss,
            Mark::Clue(steps) => match (Clue { cell, steps }) {
                clue if !clue.is_exact() => Content::FarClue(steps),
                clue if self.scene.chart.is_open(clue) => Content::OpenClue(steps),
                _ => Content::ExplainedClue(steps),
            },
        }
    }

    fn fresh(&self, cell: Coord) -> Content {
        let scene = self.scene;
        if scene.suggested.contains(&cell) && !scene.aimed.contains(&cell) {
            return Content::Suggested;
        }
        if let Some(number) = scene.fort_number(cell) {
            return Content::StandingFort(number);
        }
        if scene.aimed.contains(&cell) {
            return Content::Aimed;
        }
        if !scene.chart.is_possible(cell) {
            return Content::RuledOut;
        }
        let clues: Vec<Clue> = scene.chart.clues_pointing_at(cell).collect();
        if clues.is_empty() {
            return Content::Fresh;
        }
        let is_asked_for = scene.has_focus && clues.iter().any(|clue| clue.cell == scene.cursor);
        Content::OnRing { is_crossing: clues.len() > 1, is_asked_for }
    }
}
