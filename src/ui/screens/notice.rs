//! A line over the bottom of any screen. It says why something did not happen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::Clear;

use crate::ui::palette::Palette;
use crate::ui::widgets::WrappedText;

pub(super) fn draw(frame: &mut Frame, area: Rect, text: &str, palette: &Palette) {
    let notice = WrappedText::new(palette.warn(text)).centered();
    let rows = Constraint::Length(notice.rows(area.width));
    let [area] = Layout::vertical([rows]).flex(Flex::End).areas(area);
    frame.render_widget(Clear, area);
    frame.buffer_mut().set_style(area, palette.base());
    frame.render_widget(notice, area);
}
