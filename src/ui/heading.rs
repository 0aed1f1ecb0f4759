//! The line above the boards.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, Spans, fitting, indented, width};
use crate::app::Scene;
use crate::engine::{Setup, Side};

/// The seed gives way unless this much is left for the game's name and setup.
const NAME_AND_SETUP: u16 = 26;

/// "Classic 8×8".
pub(super) fn describe(setup: Setup) -> String {
    format!("{} {}×{}", setup.rules().name(), setup.size().width, setup.size().height)
}

/// The game's name and setup, a word on where it stands, and on the right one of `asides` or else the seed.
pub(super) fn draw(canvas: &mut Canvas, row: Rect, scene: &Scene, stage: Span, asides: Vec<Spans>) {
    let (palette, row) = (canvas.palette, indented(row));
    let seed = [vec![palette.quiet(format!("Seed {}", scene.seed))], Vec::new()];
    let stage = vec![stage, palette.plain("  ")];
    let room = row.width.saturating_sub(width(&stage));
    let right =
        if asides.is_empty() { fitting(room.saturating_sub(NAME_AND_SETUP), seed) } else { fitting(room, asides) };
    let name = vec![palette.side(Side::You, "CSC "), palette.side(Side::Cpu, "FORTS!  ")];
    let setup = vec![palette.quiet(format!("{}  ", describe(scene.view.setup())))];
    let left = [[name, setup.clone(), stage.clone()].concat(), [setup, stage.clone()].concat(), stage];
    canvas.left(row, &fitting(row.width.saturating_sub(width(&right)), left));
    canvas.right(row, &right);
}
