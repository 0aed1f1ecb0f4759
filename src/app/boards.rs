//! The cursor and the scrolling of both boards, shared by battle, game over and replay.

use ratatui::layout::Position;

use super::bindings::Command;
use crate::engine::{BySide, Coord, Mark, Move, Report, Side, Size, View};
use crate::layout::BattleLayout;

/// The view keeps this many cells around the cursor in sight, which is enough for a Precision.
const MARGIN: u16 = 2;
const WHEEL_STEP: i32 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Boards {
    size: Size,
    /// The board that the cursor is on.
    pub(crate) focus: Side,
    cursors: BySide<Coord>,
    /// The top left cell in view.
    corners: BySide<Coord>,
}

impl Boards {
    pub(super) fn new(size: Size) -> Self {
        let corners = BySide::from_fn(|_| Coord::new(0, 0));
        Self { size, focus: Side::Cpu, cursors: corners, corners }
    }

    pub(crate) fn cursor(&self) -> Coord {
        self.cursors[self.focus]
    }

    pub(crate) fn corner(&self, side: Side) -> Coord {
        self.corners[side]
    }

    /// Puts a board's cursor on a cell, and scrolls so that its surroundings show.
    pub(super) fn look_at(&mut self, side: Side, cell: Coord, layout: &BattleLayout) {
        self.cursors[side] = cell;
        self.scroll_to_cursor(side, MARGIN, layout);
    }

    /// Brings a move into view on the board that it struck.
    pub(super) fn look_at_move(&mut self, report: &Report, view: &View, layout: &BattleLayout) {
        let (side, taken) = (report.by.other(), view.conquered_by(report));
        let fort = taken.iter().find(|&&cell| view.chart(side).mark(cell) == Mark::Fort);
        if let Some(cell) = centre_of(&report.made).or(fort.or(taken.first()).copied()) {
            self.cursors[side] = cell;
            self.scroll_to_cursor(side, MARGIN + 1, layout);
        }
    }

    /// Keeps both cursors in view after the window has changed.
    pub(super) fn fit(&mut self, layout: &BattleLayout) {
        Side::BOTH.into_iter().for_each(|side| self.scroll_to_cursor(side, 0, layout));
    }

    fn scroll_to_cursor(&mut self, side: Side, margin: u16, layout: &BattleLayout) {
        let scrolled = |corner: u16, cursor: u16, visible: u16, length: u16| {
            let margin = margin.min((visible - 1) / 2);
            corner
                .max((cursor + margin + 1).saturating_sub(visible))
                .min(cursor.saturating_sub(margin))
                .min(length - visible)
        };
        let (corner, cursor, visible) = (self.corners[side], self.cursors[side], layout.boards[side].visible);
        self.corners[side] = Coord::new(
            scrolled(corner.column(), cursor.column(), visible.width, self.size.width),
            scrolled(corner.row(), cursor.row(), visible.height, self.size.height),
        );
    }

    /// Obeys a command that moves the cursor, and passes over any other.
    pub(super) fn obey(&mut self, command: Command, layout: &BattleLayout) {
        let (across, down) = match command {
            Command::Step(across, down) => (across, down),
            Command::Leap(across, down) => {
                (across * i32::from(self.size.width), down * i32::from(layout.boards[self.focus].visible.height))
            }
            Command::OtherBoard => return self.focus = self.focus.other(),
            _ => return,
        };
        self.look_at(self.focus, self.size.shifted(self.cursor(), across, down), layout);
    }

    fn board_at(&self, at: Position, layout: &BattleLayout) -> Option<Side> {
        [self.focus, self.focus.other()].into_iter().find(|&side| layout.boards[side].frame.contains(at))
    }

    /// Moves the cursor to a clicked cell, without scrolling it from under the pointer. On the cursor's own cell
    /// the click means Enter.
    pub(super) fn click(&mut self, at: Position, layout: &BattleLayout) -> Option<Command> {
        let side = self.board_at(at, layout)?;
        let place = layout.boards[side].place_at(at)?;
        let cell = self.size.shifted(self.corners[side], place.column().into(), place.row().into());
        let was_there = (self.focus, self.cursor()) == (side, cell);
        (self.focus, self.cursors[side]) = (side, cell);
        was_there.then_some(Command::Confirm)
    }

    /// Scrolls the board under the pointer, and drags its cursor along at the edge.
    pub(super) fn scroll(&mut self, at: Position, across: i32, down: i32, layout: &BattleLayout) {
        let side = self.board_at(at, layout).unwrap_or(self.focus);
        let board = layout.boards[side];
        // A plain wheel goes sideways over the column labels, and where there is no other way to go.
        let is_sideways = across == 0 && (at.y + 1 == board.grid.y || board.visible.height == self.size.height);
        let (across, down) = if is_sideways { (down, 0) } else { (across, down) };
        let corners = Size {
            width: self.size.width - board.visible.width + 1,
            height: self.size.height - board.visible.height + 1,
        };
        let corner = corners.shifted(self.corners[side], across * WHEEL_STEP, down * WHEEL_STEP);
        let within = |cursor: u16, corner: u16, visible: u16| cursor.clamp(corner, corner + visible - 1);
        let cursor = self.cursors[side];
        self.corners[side] = corner;
        self.cursors[side] = Coord::new(
            within(cursor.column(), corner.column(), board.visible.width),
            within(cursor.row(), corner.row(), board.visible.height),
        );
    }
}

/// The one cell that a move was aimed at, if it has one.
pub(super) fn centre_of(made: &Move) -> Option<Coord> {
    match made {
        Move::Shot(cell) => Some(*cell),
        Move::Special(_, target) => (target.cells.len() == 1).then(|| target.cells[0]),
    }
}
