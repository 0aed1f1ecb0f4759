//! The words for the row under a board: what the cursor is on, and what is being aimed.

use ratatui::text::{Line, Span};

use crate::app::{Aim, BoardScene};
use crate::engine::{Preview, Refusal, Side};
use crate::narration::{self, CellWords};
use crate::ui::palette::Palette;
use crate::ui::widgets::first_fitting;
use crate::words::{counted, percent};

pub(super) fn cell(board: &BoardScene, width: u16, palette: &Palette) -> Line<'static> {
    let cursor = board.cursor;
    let CellWords { mut brief, more } = match board.fort_number(cursor) {
        Some(number) => CellWords { brief: format!("fort #{number}"), more: ", still standing".to_owned() },
        None => narration::cell(board.chart, cursor),
    };
    if let Some(chances) = board.chances.filter(|_| board.chart.is_possible(cursor)) {
        brief += &format!(", {} to hit", percent(chances.of(board.chart, cursor)));
    }
    let whose = if board.side == Side::You { "Your " } else { "" };
    let line = |words: String| Line::from(vec![palette.key(format!("{whose}{cursor}  ")), palette.plain(words)]);
    first_fitting(width, [line(format!("{brief}{more}")), line(brief)])
}

/// The go-to field, while it is open.
pub(super) fn go_to(aim: &Aim, board: &BoardScene, palette: &Palette) -> Option<Line<'static>> {
    Some(Line::from(vec![
        palette.plain("Go to "),
        palette.key(aim.typed.clone()?),
        Span::styled("_", palette.solid(palette.accent)),
        palette.quiet(format!("  A1 to {}", board.chart.size().last())),
    ]))
}

/// The special being aimed, followed by the first of `endings` that fits.
pub(super) fn aiming(
    aim: &Aim,
    board: &BoardScene,
    endings: &[String],
    width: u16,
    palette: &Palette,
) -> Option<Line<'static>> {
    let name = aim.special?.name();
    let place = match (aim.picks.first(), aim.picking()) {
        (Some(start), _) => format!(" {start} to {}", board.cursor),
        (None, Some(_)) => format!(" {}", board.cursor),
        (None, None) => String::new(),
    };
    let effect = match aim.preview(board.chart) {
        Some(Ok(Preview::Cells(cells))) => counted(cells.len(), "cell"),
        Some(Ok(Preview::Random(cells))) => counted(cells, "random cell"),
        None | Some(Err(Refusal::SameEnds)) => format!("pick the {}", aim.picking()?),
        Some(Err(_)) => "no fresh cell".to_owned(),
    };
    let line = |place: &str, ending: &str| {
        Line::from(vec![palette.key(format!("{name}{place}")), palette.plain(format!(": {effect}.{ending}"))])
    };
    let with_place = endings.iter().map(|ending| line(&place, ending));
    let without_place = endings.last().map(|ending| line("", ending));
    Some(first_fitting(width, with_place.chain(without_place).chain([line(&place, "")])))
}
