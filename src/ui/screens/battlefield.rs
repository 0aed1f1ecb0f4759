//! The layout that the battle, the result and the replay share: two boards, their legend, and some rows for text.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::text::Line;

use super::is_roomy;
use crate::app::{BoardScene, Command, Scene};
use crate::engine::{BySide, Side};
use crate::ui::draw_state::DrawState;
use crate::ui::widgets::{BoardPanel, BoardWidget, Legend, Note, Scale, WrappedText};

/// Even small boards get this width together, so that the sentences under them have room.
const USUAL_WIDTH: u16 = 100;
const MOST_FOOT_ROWS: u16 = 10;

pub(super) struct Battlefield<'a> {
    pub(super) scene: &'a Scene<'a>,
    /// Each note stands in the lower edge of its side's border.
    pub(super) notes: BySide<Note>,
    /// This stands in the upper edge of the user's border.
    pub(super) heading: Option<Line<'static>>,
    /// The screen needs this many rows above the boards.
    pub(super) head_rows: u16,
    /// The screen needs this many rows for its text under the boards. The legend is left out if it would take any of them.
    pub(super) text_rows: u16,
}

/// What the battlefield leaves to its screen.
pub(super) struct Rest {
    /// The rows above the boards.
    pub(super) head: Rect,
    /// The rows under the boards and the legend.
    pub(super) foot: Rect,
    /// A line that the panels had no room for.
    pub(super) left_out: Option<Line<'static>>,
}

impl Battlefield<'_> {
    /// Draws the boards and the legend.
    pub(super) fn draw(self, frame: &mut Frame, area: Rect, state: &mut DrawState) -> Rest {
        let scene = self.scene;
        let palette = state.palette;
        let has_borders = is_roomy(area);
        // Scout's legend is longer, so it gets two more rows. Otherwise the coach would have none.
        let roomy_rows = if scene.view.setup().rules().leaves_clues() { 6 } else { 4 };
        let foot_rows = if has_borders { self.text_rows.max(roomy_rows) } else { self.text_rows };
        let Areas { head, boards, foot, scale } = layout(area, scene, self.head_rows, foot_rows);

        let mut left_out = None;
        for side in Side::BOTH {
            let panel = BoardPanel { scene, side, palette: &palette };
            let place = boards[side];
            let note = self.notes[side].clone();
            let heading = self.heading.clone().filter(|_| side == Side::You);
            let block = if has_borders {
                panel.border(place.width, heading, note)
            } else {
                left_out = left_out.or(panel.left_out_of_caption());
                panel.caption(place.width)
            };
            frame.render_widget(&block, place);
            draw_board(frame, block.inner(place), &scene.boards[side], scale, state);
        }

        let target = &scene.boards[Side::Cpu];
        let legend = Legend {
            signs: &state.boards[Side::You].signs | &state.boards[Side::Cpu].signs,
            shows_chances: target.chances.is_some() && !target.board.open_clues().is_empty(),
            palette: &palette,
        };
        let legend = WrappedText::new(legend.text(foot.width)).centered();
        let legend_rows = legend.rows(foot.width);
        if legend_rows + self.text_rows > foot.height {
            return Rest { head, foot, left_out };
        }
        let [legend_area, text_area] =
            Layout::vertical([Constraint::Length(legend_rows), Constraint::Fill(1)]).areas(foot);
        frame.render_widget(legend, legend_area);
        Rest { head, foot: text_area, left_out }
    }
}

struct Areas {
    head: Rect,
    boards: BySide<Rect>,
    foot: Rect,
    scale: Scale,
}

/// Lays out the boards, which grow until only `head_rows` are left above them and `foot_rows` under them.
fn layout(area: Rect, scene: &Scene, head_rows: u16, foot_rows: u16) -> Areas {
    let board = scene.view.setup().size();
    let border = if is_roomy(area) { Size::new(2, 2) } else { Size::new(0, 1) };
    let most =
        Size::new(area.width / 2 - border.width, area.height.saturating_sub(head_rows + foot_rows + border.height));
    let scale = Scale::fitting(board, most);
    let panel_width = scale.size_of(board).width + border.width;
    let panel_rows = scale.size_of(board).height.min(most.height) + border.height;

    let area = area.centered_horizontally(Constraint::Max(USUAL_WIDTH.max(2 * (panel_width + border.width))));
    let rows = [Constraint::Length(head_rows), Constraint::Length(panel_rows), Constraint::Max(MOST_FOOT_ROWS)];
    let [head, boards, foot] = Layout::vertical(rows).flex(Flex::Center).areas(area);

    // Where a narrow window cannot show both boards whole, the one with the cursor gets the larger share.
    let focused = panel_width.clamp(area.width / 2, area.width * 3 / 5);
    let share =
        |side| if side == scene.focus && !is_roomy(area) { Constraint::Length(focused) } else { Constraint::Fill(1) };
    let [cpu, you] = Layout::horizontal([share(Side::Cpu), share(Side::You)]).areas(boards);
    Areas { head, boards: BySide::new(you, cpu), foot: foot.inner(Margin::new(border.width / 2, 0)), scale }
}

/// Draws one board, and makes its cells clickable.
pub(super) fn draw_board(frame: &mut Frame, area: Rect, scene: &BoardScene, scale: Scale, state: &mut DrawState) {
    let board_state = &mut state.boards[scene.side];
    frame.render_stateful_widget(BoardWidget { scene, scale, palette: &state.palette }, area, board_state);
    for (cell, place) in board_state.cells() {
        state.clicks.add(place, Command::PickCell(scene.side, cell));
    }
    if scene.has_focus {
        state.selection = board_state.position_of(scene.cursor).unwrap_or_default();
    }
}
