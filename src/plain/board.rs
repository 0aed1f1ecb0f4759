//! A board in words, and as a grid for whoever asks.

use crate::engine::{Board, Clue, Coord, Forts, Mark, Outcome};
use crate::english::{all_of, counted, one_of};
use crate::narration;

/// A list names at most this many cells, because a listener cannot remember more.
const LONGEST_LIST: usize = 12;

/// Draws a board as lines of text, with a legend. Standing forts show their numbers if `forts` is given.
pub(super) fn grid(board: &Board, forts: Option<&Forts>) -> Vec<String> {
    let size = board.size();
    let mark = |cell| match (board.mark(cell), forts.and_then(|forts| forts.number(cell))) {
        (Mark::Fresh, Some(number)) => format!("#{number}"),
        (Mark::Fresh, None) if board.is_possible(cell) => ".".to_owned(),
        (Mark::Fresh, None) => "-".to_owned(),
        (Mark::Fort, _) => "0".to_owned(),
        (Mark::Miss, _) => "x".to_owned(),
        (Mark::Clue(steps), _) => steps.to_string(),
    };
    let widest = size.cells().map(|cell| mark(cell).len().max(cell.column_name().len())).max().unwrap_or(1);
    let line = |label: String, row: u16, text: &dyn Fn(Coord) -> String| {
        let cells: String =
            (0..size.width).map(|column| format!(" {:>widest$}", text(Coord::new(column, row)))).collect();
        format!("{label:>3}{cells}")
    };
    let mut lines = vec![line(String::new(), 0, &Coord::column_name)];
    lines.extend((0..size.height).map(|row| line((row + 1).to_string(), row, &mark)));
    let scout = if board.setup().rules().leaves_clues() { ", - is ruled out, 1 to 9 are clues" } else { "" };
    let has_numbers = size.cells().any(|cell| mark(cell).starts_with('#'));
    let numbers = if has_numbers { ", # and a number is a standing fort" } else { "" };
    lines.push(format!("A dot is a fresh cell, x is a miss, 0 is a conquered fort{numbers}{scout}."));
    lines
}

/// Reads out a row, as in "Row 4: A to C fresh, D clue 2, E ruled out."
pub(super) fn row(board: &Board, forts: Option<&Forts>, typed: &str) -> String {
    let size = board.size();
    let Some(number) = typed.parse().ok().filter(|number| (1..=size.height).contains(number)) else {
        return format!("Name a row from 1 to {}, as in row 1.", size.height);
    };
    let cells: Vec<Coord> = size.cells().filter(|cell| cell.row() == number - 1).collect();
    format!("Row {number}: {}.", runs(board, forts, &cells, Coord::column_name))
}

/// Reads out a column, as in "Column C: 1 and 2 fresh, 3 clue 2, 4 ruled out."
pub(super) fn column(board: &Board, forts: Option<&Forts>, typed: &str) -> String {
    let is_in_it = |cell: &Coord| cell.column_name().eq_ignore_ascii_case(typed);
    let cells: Vec<Coord> = board.size().cells().filter(is_in_it).collect();
    if cells.is_empty() {
        return format!("Name a column from A to {}, as in column a.", board.size().last().column_name());
    }
    format!("Column {}: {}.", typed.to_uppercase(), runs(board, forts, &cells, |cell| (cell.row() + 1).to_string()))
}

/// Describes a line of cells. Neighbours that are alike are told together.
fn runs(board: &Board, forts: Option<&Forts>, cells: &[Coord], name: fn(Coord) -> String) -> String {
    let state = |cell| match (board.mark(cell), forts.and_then(|forts| forts.number(cell))) {
        (Mark::Fresh, Some(number)) => format!("standing fort {number}"),
        (Mark::Fresh, None) if board.is_possible(cell) => "fresh".to_owned(),
        (Mark::Fresh, None) => "ruled out".to_owned(),
        (Mark::Fort, _) => "conquered fort".to_owned(),
        (Mark::Miss, _) => "miss".to_owned(),
        (Mark::Clue(steps), _) => format!("clue {steps}"),
    };
    let describe = |run: &[Coord]| {
        let names = match *run {
            [first, _, .., last] => format!("{} to {}", name(first), name(last)),
            _ => all_of(run.iter().copied().map(name)),
        };
        format!("{names} {}", state(run[0]))
    };
    cells.chunk_by(|&a, &b| state(a) == state(b)).map(describe).collect::<Vec<_>>().join(", ")
}

/// Lists the open clues with their candidates, the clue with the fewest first. Then it lists the other possible cells.
pub(super) fn clues(board: &Board) -> Vec<String> {
    if !board.setup().rules().leaves_clues() {
        return vec!["These rules leave no clues. Type new and choose scout for a game that does.".to_owned()];
    }
    if board.forts_standing() == 0 {
        return vec!["Every fort on this board is conquered.".to_owned()];
    }
    let mut open = board.open_clues().to_vec();
    open.sort_by_cached_key(|&clue| board.candidates(clue).count());
    let mut lines: Vec<String> = open.iter().map(|&clue| describe_clue(board, clue)).collect();

    let with_rings = |wanted: fn(usize) -> bool| -> Vec<Coord> {
        let possible = board.size().cells().filter(|&cell| board.is_possible(cell));
        possible.filter(|&cell| wanted(board.clues_pointing_at(cell).count())).collect()
    };
    let crossings = with_rings(|rings| rings > 1);
    if !crossings.is_empty() {
        lines.push(format!("More than one clue points at {}.", cells(&crossings)));
    }
    if open.is_empty() {
        lines.push("No clue points at a standing fort.".to_owned());
    }
    let others = with_rings(|rings| rings == 0);
    match others.len() {
        0 => {}
        1..=LONGEST_LIST => lines.push(format!("Not ruled out, but on no clue's ring: {}.", cells(&others))),
        count => lines.push(format!(
            "{count} cells are not ruled out, but are on no clue's ring. Type row and a number to hear them."
        )),
    }
    lines
}

fn describe_clue(board: &Board, clue: Clue) -> String {
    let mut candidates: Vec<Coord> = board.candidates(clue).collect();
    candidates.sort_by_key(|&cell| board.size().index(cell));
    format!("{} from {}: a fort is at {}.", narration::distance(clue.steps), clue.cell, one_of(candidates))
}

/// Lists cells as in "A1, B2 and C3". A long list is cut short.
pub(super) fn cells(cells: &[Coord]) -> String {
    let names = cells.iter().take(LONGEST_LIST).map(Coord::to_string);
    let rest = cells.len().saturating_sub(LONGEST_LIST);
    all_of(names.chain((rest > 0).then(|| counted(rest, "other cell"))))
}

/// Says how many cells a special struck, and where it found its forts.
pub(super) fn strike(outcome: &Outcome) -> String {
    let struck = format!("It struck {}", counted(outcome.conquered().len(), "cell"));
    match outcome.hits() {
        [] => format!("{struck}."),
        [only] => format!("{struck}, and the fort was at {only}."),
        several => format!("{struck}, and the forts were at {}.", cells(several)),
    }
}
