//! What one cell shows, whatever its size.

use ratatui::style::{Color, Style};

use super::palette::Palette;
use crate::app::{Effect, Scene};
use crate::coach::Advice;
use crate::engine::{Action, Chart, Clue, Coord, Intent, Mark, Side};
use crate::words::percent;

/// The coach's shades, each with the least chance that it stands for.
const SHADES: [(f64, char); 3] = [(0.35, '▓'), (0.2, '▒'), (0.1, '░')];

/// What applies to a cell besides its mark.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    pub(super) is_cursor: bool,
    pub(super) is_aimed: bool,
    pub(super) is_last: bool,
    /// Whether it is a candidate of the clue under the cursor.
    pub(super) is_candidate: bool,
    /// Whether it is a candidate of any open clue.
    pub(super) is_pointed_at: bool,
    pub(super) effect: Option<Effect>,
}

/// What surrounds a glyph on a large tile, to make it larger.
#[derive(Clone, Copy)]
pub(super) enum Outline {
    Cross,
    Sights,
    Badge,
}

#[derive(Default)]
pub(super) struct Face {
    pub(super) glyph: char,
    /// Shown in place of the glyph where there is room: a fort's number, or a chance.
    pub(super) detail: Option<String>,
    /// What stands to the glyph's left and right.
    pub(super) flanks: Option<[char; 2]>,
    pub(super) outline: Option<Outline>,
    /// What the rest of the cell is filled with.
    pub(super) shade: Option<char>,
    pub(super) style: Style,
    pub(super) tile: Option<Color>,
    pub(super) is_fort: bool,
    pub(super) is_cursor: bool,
}

impl Face {
    pub(super) fn new(scene: &Scene, side: Side, cell: Coord, extras: Extras, palette: &Palette) -> Self {
        // What a side has conquered takes that side's colour.
        let (chart, conqueror) = (scene.view.chart(side), palette.of(side.other()));
        let (mark, is_last) = match extras.effect {
            Some(Effect::Landed(mark)) => (mark, true),
            _ => (chart.mark(cell), extras.is_last),
        };
        let taken =
            Self { style: palette.miss.into(), tile: palette.tiles.map(|tiles| tiles.taken), ..Self::default() };
        let mut face = match mark {
            Mark::Fresh => Self::fresh(scene, side, cell, extras, palette).unwrap_or(Self { glyph: ' ', ..taken }),
            Mark::Fort => Self { is_fort: true, ..taken.with('0', conqueror) },
            Mark::Miss => Self { glyph: 'x', outline: Some(Outline::Cross), ..taken },
            Mark::Clue(steps) => taken.clue(chart, Clue { cell, steps }, palette),
        };
        if is_last {
            face = Self { tile: palette.tiles.map(|tiles| tiles.last), ..face }.tinted(conqueror);
            face.style = face.style.underlined();
        }
        match extras.effect {
            Some(Effect::Flash) => {
                Self { glyph: '*', outline: Some(Outline::Cross), ..Self::default() }.lit(conqueror, palette)
            }
            Some(Effect::Fallen) => Self { flanks: Some(['!', '!']), ..face }.tinted(palette.accent),
            _ if extras.is_cursor => {
                Self { flanks: Some(['[', ']']), outline: None, shade: None, is_cursor: true, ..face }
                    .lit(palette.accent, palette)
            }
            _ => face,
        }
    }

    /// `None` for a ruled-out cell with nothing to show.
    fn fresh(scene: &Scene, side: Side, cell: Coord, extras: Extras, palette: &Palette) -> Option<Self> {
        let (tiles, advice) = (palette.tiles, scene.advice.filter(|_| side == Side::Cpu));
        let tile = tiles.map(|tiles| tiles.fresh[usize::from((cell.column() + cell.row()) % 2)]);
        let plain = Self { glyph: '·', style: palette.text.into(), tile, ..Self::default() };
        let sighted =
            |face: Self, glyph, tile| Self { outline: Some(Outline::Sights), tile, ..face.with(glyph, palette.accent) };
        if let Some(number) = scene.fort_number(side, cell) {
            return Some(Self {
                detail: Some(format!("#{number}")),
                is_fort: true,
                ..plain.with('#', palette.of(side))
            });
        }
        if extras.is_aimed {
            return Some(sighted(plain, '+', tiles.map(|tiles| tiles.aimed)));
        }
        if advice.is_some_and(|advice| is_suggested(&advice.action, cell)) {
            return Some(Self { shade: Some('*'), ..plain.with('*', palette.coach) });
        }
        let plain = if extras.is_pointed_at { plain.with('•', palette.clue) } else { plain };
        let shaded = plain.shaded(advice.filter(|_| scene.view.setup().rules().leaves_clues()), cell, palette);
        if extras.is_candidate {
            return Some(sighted(shaded, '?', tiles.map(|tiles| tiles.ring)));
        }
        scene.view.chart(side).is_possible(cell).then_some(shaded)
    }

    fn clue(self, chart: &Chart, clue: Clue, palette: &Palette) -> Self {
        let glyph = char::from(b'0' + clue.steps);
        if chart.is_open(clue) {
            Self { outline: Some(Outline::Badge), ..self.with(glyph, palette.clue) }
        } else {
            Self { glyph, flanks: chart.explanation(clue).map(|_| ['(', ')']), ..self }
        }
    }

    fn shaded(self, advice: Option<&Advice>, cell: Coord, palette: &Palette) -> Self {
        let chance = advice.map_or(0.0, |advice| advice.chances.of(cell));
        match SHADES.into_iter().find(|&(least, _)| chance >= least) {
            Some((_, glyph)) => {
                Self { glyph, shade: Some(glyph), detail: Some(percent(chance)), style: palette.coach.into(), ..self }
            }
            None => self,
        }
    }

    fn with(self, glyph: char, colour: Color) -> Self {
        Self { glyph, detail: None, ..self }.tinted(colour)
    }

    fn tinted(self, colour: Color) -> Self {
        Self { style: Style::new().fg(colour).bold(), ..self }
    }

    fn lit(self, colour: Color, palette: &Palette) -> Self {
        Self { style: palette.block(colour), tile: palette.tiles.map(|_| colour), ..self }
    }

    /// The detail if it fits in `room`, or else the glyph, which is put in `spare` to save an allocation a cell.
    pub(super) fn label<'a>(&'a self, room: u16, spare: &'a mut [u8; 4]) -> &'a str {
        self.detail.as_deref().filter(|detail| detail.len() <= room.into()).unwrap_or(self.glyph.encode_utf8(spare))
    }
}

fn is_suggested(Action(intent): &Action, cell: Coord) -> bool {
    match intent {
        Intent::Shot(aimed) => *aimed == cell,
        Intent::Special(_, picks) => picks.contains(&cell),
    }
}
