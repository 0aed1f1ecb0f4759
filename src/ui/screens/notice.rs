//! Why something did not happen, over the lowest rows of any screen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::Clear;

use crate::ui::palette::Palette;
use crate::ui::widgets::wrapped;

pub(super) fn draw(frame: &mut Frame, area: Rect, notice: &str, palette: &Palette) {
    let notice = wrapped(palette.warn(notice)).style(palette.base()).centered();
    let rows = Constraint::Length(notice.line_count(area.width) as u16);
    let [area] = Layout::vertical([rows]).flex(Flex::End).areas(area);
    frame.render_widget(Clear, area);
    frame.render_widget(notice, area);
}
