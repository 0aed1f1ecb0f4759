//! The words for the row under a board: what the cursor is on, or what is being aimed. They fit 40 columns.

use ratatui::text::{Line, Span};

use crate::app::{Aim, BoardScene};
use crate::engine::{Preview, Refusal, Side};
use crate::narration;
use crate::ui::palette::Palette;
use crate::words::{counted, percent};

pub(super) fn line(aim: &Aim, board: &BoardScene, palette: &Palette) -> Line<'static> {
    go_to(aim, board, palette).or_else(|| aiming(aim, board, palette)).unwrap_or_else(|| cell(board, palette))
}

fn cell(board: &BoardScene, palette: &Palette) -> Line<'static> {
    let cursor = board.cursor;
    let mut words = match board.fort_number(cursor) {
        Some(number) => format!("fort #{number}"),
        None => narration::cell(board.chart, cursor),
    };
    if let Some(chances) = board.chances.filter(|_| board.chart.is_possible(cursor)) {
        words += &format!(", {} to hit", percent(chances.of(board.chart, cursor)));
    }
    let whose = if board.side == Side::You { "Your " } else { "" };
    palette.key(format!("{whose}{cursor}  ")) + palette.plain(words)
}

fn go_to(aim: &Aim, board: &BoardScene, palette: &Palette) -> Option<Line<'static>> {
    Some(Line::from(vec![
        palette.plain("Go to "),
        palette.key(aim.typed.clone()?),
        Span::styled("_", palette.solid(palette.accent)),
        palette.quiet(format!("  A1 to {}", board.chart.size().last())),
    ]))
}

fn aiming(aim: &Aim, board: &BoardScene, palette: &Palette) -> Option<Line<'static>> {
    let name = aim.special.filter(|_| board.side == Side::Cpu)?.name();
    let effect = match aim.preview(board.chart) {
        Some(Ok(Preview::Cells(cells))) => counted(cells.len(), "cell"),
        Some(Ok(Preview::Random(cells))) => format!("{cells} at random"),
        None | Some(Err(Refusal::SameEnds)) => format!("pick the {}", aim.picking()?),
        Some(Err(_)) => "nothing new".to_owned(),
    };
    Some(palette.key(name) + palette.plain(format!(": {effect}.")))
}
