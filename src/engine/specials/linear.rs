//! Linear: ten points along a line.

use super::{Special, Target};
use crate::engine::{Board, Coord, Refusal, Setup};

const POINTS: i32 = 10;

#[derive(Debug)]
pub(crate) struct Linear;

impl Linear {
    pub(crate) const MOST_CELLS: usize = POINTS as usize;
}

impl Special for Linear {
    fn name(&self) -> &'static str {
        "Linear"
    }

    fn summary(&self, _: Setup) -> String {
        format!("a line, up to {POINTS} cells")
    }

    fn picks(&self) -> &'static [&'static str] {
        &["start", "end"]
    }

    fn describe(&self, target: &Target) -> String {
        format!("{} from {} to {}", self.name(), target.cells[0], target.cells[1])
    }

    fn covers(&self, target: &Target, _: &Board) -> Result<Vec<Coord>, Refusal> {
        let (&[start, end], None) = (target.cells.as_slice(), target.side_length) else {
            return Err(self.needs("a start and an end"));
        };
        if start == end {
            return Err(Refusal::SameEnds);
        }
        let point = |i| Coord::new(along(start.column(), end.column(), i), along(start.row(), end.row(), i));
        let mut cells: Vec<Coord> = (1..=POINTS).map(point).collect();
        cells.dedup();
        Ok(cells)
    }
}

/// Returns one coordinate of the line's `point`, from 1 to 10. Integer division rounds toward the start, as the rule
/// asks. It also reaches the end exactly, which adding 0.1 ten times would not.
fn along(start: u16, end: u16, point: i32) -> u16 {
    let start = i32::from(start);
    let end = i32::from(end);
    (start + point * (end - start) / POINTS) as u16
}
