//! The grid of one board: labels, lines and cells.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::cell;
use super::face::{Extras, Face};
use crate::app::Scene;
use crate::engine::{Clue, Coord, Mark, Side};
use crate::layout::BoardLayout;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, side: Side, layout: &BoardLayout) {
    let (corner, size) = (scene.boards.corner(side), scene.view.setup().size());
    let cell_at = |place: Coord| size.shifted(corner, place.column().into(), place.row().into());
    labels(canvas, layout, cell_at, (scene.boards.focus == side).then(|| scene.boards.cursor()));
    if cell::has_lines(canvas, layout.scale) {
        lines(canvas, layout);
    }
    let extras = extras(scene, side, layout);
    // The cursor comes last, so that its brackets and outline lie over its neighbours.
    for is_cursor in [false, true] {
        for (place, &extras) in layout.visible.cells().zip(&extras).filter(|(_, extras)| extras.is_cursor == is_cursor)
        {
            let face = Face::new(scene, side, cell_at(place), extras, &canvas.palette);
            cell::draw(canvas, &face, layout.scale, layout.face(place));
        }
    }
    arrows(canvas, layout, corner, cell_at(layout.visible.last()), size.last());
}

/// What applies to each cell in view, in reading order.
fn extras(scene: &Scene, side: Side, layout: &BoardLayout) -> Vec<Extras> {
    let (corner, chart, cursor) = (scene.boards.corner(side), scene.view.chart(side), scene.boards.cursor());
    let mut extras = vec![Extras::default(); layout.visible.area()];
    let mut note = |cell: Coord, change: &dyn Fn(&mut Extras)| {
        let place = Coord::new(cell.column().wrapping_sub(corner.column()), cell.row().wrapping_sub(corner.row()));
        if layout.visible.contains(place) {
            change(&mut extras[layout.visible.index(place)]);
        }
    };
    if let Some(report) = scene.last_strike_on(side) {
        scene.view.conquered_by(report).iter().for_each(|&cell| note(cell, &|extras| extras.is_last = true));
    }
    for cell in chart.open_clues().iter().flat_map(|&clue| chart.candidates(clue)) {
        note(cell, &|extras| extras.is_pointed_at = true);
    }
    if side == scene.in_front {
        scene.effects.iter().for_each(|&(cell, effect)| note(cell, &|extras| extras.effect = Some(effect)));
    }
    if side == scene.boards.focus {
        note(cursor, &|extras| extras.is_cursor = true);
        if let Mark::Clue(steps) = chart.mark(cursor) {
            chart
                .candidates(Clue { cell: cursor, steps })
                .for_each(|cell| note(cell, &|extras| extras.is_candidate = true));
        }
    }
    if side == Side::Cpu {
        scene.aimed.iter().for_each(|&cell| note(cell, &|extras| extras.is_aimed = true));
    }
    extras
}

fn labels(canvas: &mut Canvas, layout: &BoardLayout, cell_at: impl Fn(Coord) -> Coord, cursor: Option<Coord>) {
    let palette = canvas.palette;
    let label = |text, is_cursors| if is_cursors { palette.key(text) } else { palette.quiet(text) };
    for place in (0..layout.visible.width).map(|column| Coord::new(column, 0)) {
        let (cell, face) = (cell_at(place), layout.face(place));
        let name = label(cell.column_name(), cursor.is_some_and(|cursor| cursor.column() == cell.column()));
        canvas.left(Rect::new(face.x + face.width / 2, layout.grid.y - 1, 2, 1), &[name]);
    }
    for place in (0..layout.visible.height).map(|row| Coord::new(0, row)) {
        let (cell, face) = (cell_at(place), layout.face(place));
        let number = label((cell.row() + 1).to_string(), cursor.is_some_and(|cursor| cursor.row() == cell.row()));
        let width = layout.grid.x - layout.frame.x - layout.scale.label_gap();
        canvas.right(Rect::new(layout.frame.x, face.y + (face.height - 1) / 2, width, 1), &[number]);
    }
}

fn lines(canvas: &mut Canvas, layout: &BoardLayout) {
    const CROSSINGS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
    let (grid, style) = (layout.grid, Style::new().fg(canvas.palette.line));
    let third = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length);
    for at in grid.positions() {
        let (x, y) = (at.x - grid.x, at.y - grid.y);
        match (x % layout.scale.across, y % layout.scale.down) {
            (0, 0) => canvas.set(at.x, at.y, CROSSINGS[third(y, grid.height)][third(x, grid.width)], style),
            (0, _) => canvas.set(at.x, at.y, '│', style),
            (_, 0) => canvas.set(at.x, at.y, '─', style),
            _ => {}
        }
    }
}

/// Arrows on the border, wherever there is more of the board than is in view.
fn arrows(canvas: &mut Canvas, layout: &BoardLayout, first: Coord, last: Coord, end: Coord) {
    let (frame, grid, style) = (layout.frame, layout.grid, Style::new().fg(canvas.palette.accent).bold());
    let (left, right) = (frame.x, frame.right() - 1);
    for (has_more, glyph, places) in [
        (first.column() > 0, '◂', [(left, grid.y - 1), (left, grid.y + grid.height / 2)]),
        (last.column() < end.column(), '▸', [(right, grid.y - 1), (right, grid.y + grid.height / 2)]),
        (first.row() > 0, '▴', [(left, grid.y), (right, grid.y)]),
        (last.row() < end.row(), '▾', [(left, grid.bottom() - 1), (right, grid.bottom() - 1)]),
    ] {
        places.into_iter().filter(|_| has_more).for_each(|(x, y)| canvas.set(x, y, glyph, style));
    }
}
