//! What a window shows that is too small for the game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Size};

use crate::app::{App, Note, Screen};
use crate::ui::palette::Palette;
use crate::ui::widgets::WrappedText;

const SMALLEST: Size = Size::new(40, 12);

pub(crate) fn applies(window: Size) -> bool {
    window.width < SMALLEST.width || window.height < SMALLEST.height
}

pub(super) fn draw(frame: &mut Frame, app: &App, palette: &Palette) {
    let need = palette.key(format!("Need {}×{}", SMALLEST.width, SMALLEST.height));
    let subject = if matches!(app.screen(), Some(Screen::Puzzle(_))) { "Your progress" } else { "This game" };
    let hides_reason = app.menu().is_some_and(|menu| matches!(menu.note, Note::IfSaved(_))) && app.failure().is_some();
    let advice = if hides_reason {
        palette.warn(format!("{subject} is not saved. Enlarge the window to see why. Ctrl-C quits anyway."))
    } else {
        palette.quiet("Enlarge the window")
    };
    let note = WrappedText::new(vec![need.into(), advice.into()]).centered();
    let rows = Constraint::Length(note.rows(frame.area().width));
    frame.render_widget(note, frame.area().centered_vertically(rows));
}
