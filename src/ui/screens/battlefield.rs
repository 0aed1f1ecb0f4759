//! The layout that the battle, the result and the replay share: two boards, with rows of words around them.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};

use crate::app::{BoardScene, Command, Scene};
use crate::engine::{BySide, Side};
use crate::ui::draw_state::DrawState;
use crate::ui::widgets::{Board, BoardPanel, Scale};

/// A smaller area does without frames and heading.
const SMALLEST_FRAMED: Size = Size::new(60, 17);
/// Small boards still get this width between them, for the sentences below.
const USUAL_WIDTH: u16 = 104;
/// The room between a board and its frame, where there is any to spare.
const BOARD_PADDING: u16 = 4;
const MOST_PANEL_ROWS: u16 = 12;

pub(super) struct Battlefield {
    /// It has no rows in the smallest windows.
    pub(super) heading: Rect,
    boards: BySide<Rect>,
    /// Whatever the boards leave over.
    pub(super) panel: Rect,
    pub(super) status: Rect,
    scale: Scale,
    is_framed: bool,
}

impl Battlefield {
    /// For the battle and its result alike, so that their boards have the same size. Two rows are kept for the last
    /// turn, except in the smallest windows.
    pub(super) fn for_battle(area: Rect, scene: &Scene) -> Self {
        Self::new(area, scene, if has_room_for_frames(area) { 2 } else { 0 })
    }

    /// The boards get all the room that they can use, but for `panel_rows`.
    pub(super) fn new(area: Rect, scene: &Scene, panel_rows: u16) -> Self {
        let board = scene.view.setup().size();
        let is_framed = has_room_for_frames(area);
        let overhead = BoardPanel::overhead(is_framed);
        let heading_rows = if is_framed { 1 } else { 0 };
        let rows = |boards, panel| {
            Layout::vertical([Constraint::Length(heading_rows), boards, panel, Constraint::Length(1)])
                .flex(Flex::Center)
        };

        let [_, most, _, _] = rows(Constraint::Fill(1), Constraint::Length(panel_rows)).areas(area);
        let scale = Scale::fitting(board, Size::new(most.width / 2 - overhead.width, most.height - overhead.height));
        let needed_width = scale.size_of(board).width + overhead.width;
        let board_rows = most.height.min(scale.size_of(board).height + overhead.height);

        let width = USUAL_WIDTH.max(2 * (needed_width + BOARD_PADDING));
        let area = area.centered_horizontally(Constraint::Max(width));
        let [heading, boards, panel, status] =
            rows(Constraint::Length(board_rows), Constraint::Max(MOST_PANEL_ROWS)).areas(area);

        // Where both cannot be seen whole, the board with the cursor gets the larger share.
        let share = |side| {
            let focused = needed_width.clamp(boards.width / 2, boards.width * 5 / 8);
            if side == scene.focus { Constraint::Length(focused) } else { Constraint::Fill(1) }
        };
        let [cpu, you] = Layout::horizontal([share(Side::Cpu), share(Side::You)]).areas(boards);
        let margin = Margin::new(overhead.width / 2, 0);
        Self {
            heading: heading.inner(margin),
            boards: BySide::new(you, cpu),
            panel,
            status: status.inner(margin),
            scale,
            is_framed,
        }
    }

    /// The panel for words without a box, in line with the heading and the status.
    pub(super) fn unboxed_panel(&self) -> Rect {
        Rect { x: self.status.x, width: self.status.width, ..self.panel }
    }

    pub(super) fn draw_boards(&self, frame: &mut Frame, scene: &Scene, state: &mut DrawState) {
        for side in Side::BOTH {
            let palette = state.palette;
            let panel = BoardPanel { scene, side, is_framed: self.is_framed, palette: &palette };
            frame.render_widget(&panel, self.boards[side]);
            draw_board(frame, panel.inner(self.boards[side]), &scene.boards[side], self.scale, state);
        }
    }
}

fn has_room_for_frames(area: Rect) -> bool {
    area.width >= SMALLEST_FRAMED.width && area.height >= SMALLEST_FRAMED.height
}

/// Draws one board, and makes its cells clickable.
pub(super) fn draw_board(frame: &mut Frame, area: Rect, scene: &BoardScene, scale: Scale, state: &mut DrawState) {
    let board_state = &mut state.boards[scene.side];
    frame.render_stateful_widget(Board { scene, scale, palette: &state.palette }, area, board_state);
    for (cell, place) in board_state.cells() {
        state.clicks.add(place, Command::PickCell(scene.side, cell));
    }
    if scene.has_focus {
        state.selection = board_state.position_of(scene.cursor).unwrap_or_default();
    }
}
