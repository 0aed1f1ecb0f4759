//! The row that tells what the cursor is on.

use super::canvas::{Spans, leading};
use super::log::clue;
use super::palette::Palette;
use crate::app::Scene;
use crate::engine::{Clue, Mark, Side};
use crate::words::percent;

pub(super) fn cell_name(palette: &Palette, scene: &Scene) -> Spans<'static> {
    vec![palette.key(format!("{}  ", scene.boards.cursor()))]
}

pub(super) fn cursor(palette: &Palette, scene: &Scene, room: u16) -> Spans<'static> {
    let (side, cell) = (scene.boards.focus, scene.boards.cursor());
    let chart = scene.view.chart(side);
    let (what, more) = match (chart.mark(cell), scene.fort_number(side, cell)) {
        (_, Some(number)) => (format!("fort #{number}"), ", still standing".to_owned()),
        (Mark::Fresh, _) if !chart.is_possible(cell) => {
            ("ruled out".to_owned(), ": a clue says that no fort is so near".to_owned())
        }
        (Mark::Fresh, _) => ("fresh".to_owned(), prospects(scene)),
        (Mark::Fort, _) => ("a conquered fort".to_owned(), String::new()),
        (Mark::Miss, _) => ("conquered".to_owned(), ", no fort".to_owned()),
        (Mark::Clue(steps), _) => (clue(steps), meaning(scene, Clue { cell, steps })),
    };
    let board = if side == Side::You { " (your board)" } else { "" };
    let named = [cell_name(palette, scene), vec![palette.plain(what)]].concat();
    leading(room, [named, vec![palette.plain(more)], vec![palette.quiet(board)]])
}

fn meaning(scene: &Scene, clue: Clue) -> String {
    let chart = scene.view.chart(scene.boards.focus);
    match (chart.explanation(clue), chart.candidates(clue).count()) {
        (Some(fort), _) => format!(", which the fort at {fort} explains"),
        _ if !clue.is_exact() => String::new(),
        (None, 1) => ". Only the cell marked ? is left".to_owned(),
        (None, cells) => format!(". It is on one of the {cells} cells marked ?"),
    }
}

/// What speaks for the fresh cell under the cursor.
fn prospects(scene: &Scene) -> String {
    let (side, cell) = (scene.boards.focus, scene.boards.cursor());
    let clues = scene.view.chart(side).open_clues().iter().filter(|clue| clue.points_at(cell));
    let rings = match clues.map(|clue| clue.cell.to_string()).collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => format!(", on the ring of {only}"),
        several => format!(", on {} rings: {}", several.len(), several.join(" ")),
    };
    let chance = scene.advice.filter(|_| side == Side::Cpu).map(|advice| advice.chances.of(cell));
    chance.map(|chance| format!(", {} to hold a fort", percent(chance))).unwrap_or_default() + &rings
}
