//! The replay screen.

use ratatui::style::Style;

use super::canvas::{Canvas, indented};
use super::{coach, frames, graph, heading, log, status};
use crate::app::{Context, Replay};
use crate::engine::Side;
use crate::layout::{Desk, take_columns};

pub(super) fn draw(canvas: &mut Canvas, replay: &Replay, context: &Context) {
    let (palette, layout, scene) = (canvas.palette, replay.layout(context), replay.scene());
    let (shown, moves) = (scene.history.len(), replay.whole().len());
    let stage = match scene.view.winner() {
        Some(Side::You) => palette.side(Side::You, "Replay: You win"),
        Some(Side::Cpu) => palette.side(Side::Cpu, "Replay: You lose"),
        None if shown == moves => palette.strong("Replay: unfinished"),
        None => palette.strong("Replay"),
    };
    let meter = replay.review().map(|review| coach::meter(&palette, Some(review.at(shown))));
    heading::draw(canvas, layout.heading, &scene, stage, meter.unwrap_or_default());
    frames::boards(canvas, &scene, &layout);

    let (label, mut bar) = replay.progress_row(&layout);
    let sign = palette.key(if replay.is_playing() { " ▸ " } else { "   " });
    canvas.left(label, &[sign, palette.plain(format!("Move {shown} of {moves}"))]);
    let done = (usize::from(bar.width) * shown).checked_div(moves).unwrap_or(0) as u16;
    canvas.fill(take_columns(&mut bar, done), '━', Style::new().fg(palette.accent));
    canvas.fill(bar, '─', Style::new().fg(palette.line));

    let desk = Desk::for_review(layout.desk, layout.desk.height > 3, 60);
    let row = indented(desk.note);
    if scene.fort_number(scene.boards.focus, scene.boards.cursor()).is_some() {
        let row = if row.is_empty() { indented(desk.status) } else { row };
        canvas.clear(row);
        canvas.left(row, &status::cursor(&palette, &scene, row.width));
    } else if let Some(review) = replay.review() {
        canvas.left(row, &graph::turning_point(&palette, review, scene.view, replay.whole(), row.width));
    }
    log::draw(canvas, &scene, &desk, &["No move yet. → steps on, and Space plays.".to_owned()]);
    graph::draw(canvas, &desk, replay.review(), Some(shown));
}
