//! The text of the row under a board: the go-to field, the aimed special, or what the cursor is on. It fits 40 columns.

use ratatui::text::{Line, Span};

use crate::app::{Aim, BoardScene};
use crate::engine::{Preview, Refusal, Side};
use crate::english::{counted, percent};
use crate::narration;
use crate::ui::palette::Palette;
use crate::ui::widgets::long_or_short;

pub(super) fn line(aim: &Aim, scene: &BoardScene, width: u16, palette: &Palette) -> Line<'static> {
    go_to(aim, scene, width, palette).or_else(|| aiming(aim, scene, palette)).unwrap_or_else(|| cell(scene, palette))
}

fn cell(scene: &BoardScene, palette: &Palette) -> Line<'static> {
    let cursor = scene.cursor;
    let mut text = match scene.fort_number(cursor) {
        Some(number) => format!("fort #{number}"),
        None => narration::cell(scene.board, cursor),
    };
    if let Some(chances) = scene.chances.filter(|_| scene.board.is_possible(cursor)) {
        text += &format!(", {} to hit", percent(chances.of(scene.board, cursor)));
    }
    let whose = if scene.side == Side::You { "Your " } else { "" };
    palette.key(format!("{whose}{cursor}  ")) + palette.plain(text)
}

fn go_to(aim: &Aim, scene: &BoardScene, width: u16, palette: &Palette) -> Option<Line<'static>> {
    let field = aim.field.as_ref()?;
    let label = match aim.special.filter(|special| !special.picks().is_empty()) {
        Some(special) => palette.key(special.name()) + palette.plain(": go to "),
        None => palette.plain("Go to ").into(),
    };
    let line = label + palette.key(field.text.clone()) + Span::styled("_", palette.solid(palette.accent));
    let cells = format!("A1 to {}", scene.board.size().last());
    let Some(error) = &field.error else { return Some(line + palette.quiet(format!("  {cells}"))) };
    let with_advice = palette.warn(format!("{error}. Type {cells}."));
    let narrow = long_or_short(width, with_advice.clone().into(), palette.warn(format!("{error}.")).into());
    Some(long_or_short(width, line + Span::raw("  ") + with_advice, narrow))
}

/// Says what the special that is being aimed would strike, or what it still needs, as in "Precision: 25 cells."
fn aiming(aim: &Aim, scene: &BoardScene, palette: &Palette) -> Option<Line<'static>> {
    let special = aim.special?;
    let effect = match aim.preview(scene.board) {
        Some(Ok(Preview::Cells(cells))) => counted(cells.len(), "cell"),
        Some(Ok(Preview::Random(cells))) => counted(cells, "random cell"),
        None | Some(Err(Refusal::SameEnds)) => format!("pick the {}", aim.picking()?),
        Some(Err(_)) => "no fresh cell".to_owned(),
    };
    Some(palette.key(special.name()) + palette.plain(format!(": {effect}.")))
}
