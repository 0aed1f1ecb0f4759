//! The cursor of each board, and which of them has the focus.

use super::command::{Arrow, Command, PAGE};
use crate::engine::{BySide, Coord, Dimensions, Mark, Report, Side, View};

#[derive(Clone, Copy, Debug)]
pub(super) struct Cursors {
    pub(super) size: Dimensions,
    pub(super) focus: Side,
    pub(super) cells: BySide<Coord>,
}

impl Cursors {
    pub(super) fn new(size: Dimensions) -> Self {
        Self { size, focus: Side::Cpu, cells: BySide::from_fn(|_| size.middle()) }
    }

    /// Returns the cursor that has the focus.
    pub(super) fn cell(&self) -> Coord {
        self.cells[self.focus]
    }

    pub(super) fn go_to(&mut self, side: Side, cell: Coord) {
        self.focus = side;
        self.cells[side] = cell;
    }

    /// Puts the cursor of the board that a move struck on a cell of that move, so that it scrolls into view.
    pub(super) fn follow(&mut self, report: &Report, view: &View) {
        let side = report.by.other();
        let taken = view.conquered_by(report);
        let fort = taken.iter().find(|&&cell| view.board(side).mark(cell) == Mark::Fort);
        if let Some(cell) = report.made.centre().or(fort.or(taken.first()).copied()) {
            self.cells[side] = cell;
        }
    }

    pub(super) fn update(&mut self, command: Command) {
        match command {
            Command::Move(arrow) => self.shift(arrow, 1),
            Command::Jump(arrow @ (Arrow::Up | Arrow::Down)) => self.shift(arrow, PAGE),
            Command::Jump(arrow) => self.shift(arrow, self.size.width.into()),
            Command::Next => self.focus = self.focus.other(),
            // A click can refer to a frame of the previous game, whose board may have been larger.
            Command::PickCell(side, cell) if self.size.contains(cell) => self.go_to(side, cell),
            Command::MoveCursor(side, cell) if self.size.contains(cell) => self.cells[side] = cell,
            _ => {}
        }
    }

    fn shift(&mut self, arrow: Arrow, cells: i32) {
        let by = arrow.step() * cells;
        self.cells[self.focus] = match arrow {
            Arrow::Left | Arrow::Right => self.size.shifted(self.cell(), by, 0),
            Arrow::Up | Arrow::Down => self.size.shifted(self.cell(), 0, by),
        };
    }
}
