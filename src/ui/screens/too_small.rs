//! What a window shows that is too small for the game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Size};

use crate::ui::palette::Palette;
use crate::ui::widgets::WrappedText;

const SMALLEST: Size = Size::new(40, 12);

pub(crate) fn applies(window: Size) -> bool {
    window.width < SMALLEST.width || window.height < SMALLEST.height
}

pub(super) fn draw(frame: &mut Frame, palette: &Palette) {
    let need = palette.key(format!("Need {}×{}", SMALLEST.width, SMALLEST.height));
    let note = WrappedText::new(vec![need.into(), palette.quiet("Enlarge the window").into()]).centered();
    frame.render_widget(note, frame.area().centered_vertically(Constraint::Length(3)));
}
