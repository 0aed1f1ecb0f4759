//! The win chance over a whole game, and its turning point.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Spans, bottom_edge, fitting, padded, top_edge};
use super::frames::whose;
use super::log::what;
use super::palette::Palette;
use crate::coach::Review;
use crate::engine::{Report, Side, View};
use crate::layout::{Desk, take_columns};
use crate::words::percent;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// `shown` is the move that a replay stands at. What lies beyond it is drawn muted.
pub(super) fn draw(canvas: &mut Canvas, desk: &Desk, review: Option<&Review>, shown: Option<usize>) {
    let (palette, frame, mut plot) = (canvas.palette, desk.side, desk.content(desk.side));
    if desk.boxed {
        canvas.panel(frame, if review.is_some_and(|review| review.rough) { "Rough odds" } else { "Win chance" });
        canvas.right(top_edge(frame), &padded(vec![palette.quiet("with steady play")]));
    }
    let Some(review) = review.filter(|_| !plot.is_empty()) else {
        return canvas.left(plot, &[palette.quiet("thinking")]);
    };
    let axis = take_columns(&mut plot, 5);
    let [top, bottom] = if desk.boxed { ["100%", "  0%"] } else { ["Win", "odds"] };
    canvas.left(axis, &[palette.quiet(top)]);
    canvas.left(Rect { y: axis.bottom() - 1, ..axis }, &[palette.quiet(bottom)]);

    let moves = review.points.last().map_or(0, |point| point.moves);
    // Each move gets an equal share of the columns, and so does the opening.
    let move_at = |column: u16| (usize::from(column) * (moves + 1) / usize::from(plot.width - 1).max(1)).min(moves);
    for column in 0..plot.width {
        let win = review.at(move_at(column)).win;
        let colour = match shown {
            Some(shown) if move_at(column) > shown => palette.line,
            _ => palette.of(if win >= 0.5 { Side::You } else { Side::Cpu }),
        };
        let eighths = ((win * f64::from(8 * plot.height)).round() as u16).max(1);
        for row in 0..plot.height {
            let glyph = EIGHTHS[usize::from(eighths.saturating_sub(8 * row).min(8))];
            canvas.set(plot.x + column, plot.bottom() - 1 - row, glyph, Style::new().fg(colour));
        }
    }
    let turning = review.turning_point.and_then(|point| (0..plot.width).find(|&column| move_at(column) > point.index));
    if let Some(column) = turning.filter(|_| desk.boxed) {
        let (edge, x, label) = (bottom_edge(frame), plot.x + column, palette.quiet(" turning point "));
        match column < plot.width / 2 {
            true => canvas.left(Rect { x, width: edge.right() - x, ..edge }, &[palette.key("▴"), label]),
            false => canvas.right(Rect { width: x + 1 - edge.x, ..edge }, &[label, palette.key("▴")]),
        }
    }
}

/// `history` is the whole game's.
pub(super) fn turning_point(
    palette: &Palette,
    review: &Review,
    view: &View,
    history: &[Report],
    room: u16,
) -> Spans<'static> {
    let Some(point) = review.turning_point else {
        return vec![palette.quiet("No turning point: no move swung the odds")];
    };
    let (report, turn) = (&history[point.index], point.index / 2 + 1);
    let whose = whose(view, report.by).replace("Your", "your");
    let swing = format!("{} → {}", percent(point.before), percent(point.after));
    let name = report.made.special().map_or("shot", |special| special.name());
    let wordings = [
        format!("turn {turn}, {whose} {}: {swing}", what(&report.made).replace("Shot", "shot")),
        format!("turn {turn}, {whose} {name}: {swing}"),
        format!("turn {turn}, {swing}"),
    ];
    fitting(room, wordings.map(|text| vec![palette.key("Turning point  "), palette.plain(text)]))
}
