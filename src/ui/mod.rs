//! Drawing. Everything here reads the [`App`] and changes nothing but a buffer.

mod art;
mod battle;
mod board;
mod canvas;
mod cell;
mod coach;
mod face;
mod frames;
mod game_over;
mod glyphs;
mod graph;
mod heading;
mod log;
mod opponent_select;
mod palette;
mod popups;
mod prompt;
mod replay;
mod setup;
mod stats;
mod status;
#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(crate) use palette::Depth;

use crate::app::{App, Screen};
use crate::config::Theme;
use crate::layout;
use canvas::Canvas;
use palette::Palette;

/// Draws the app as well as one terminal can show it.
pub(crate) struct Ui {
    depth: Depth,
    has_unicode: bool,
    /// Kept so that a theme is parsed once and not in every frame.
    palette: Option<(Theme, Palette)>,
}

impl Ui {
    pub(crate) fn new(depth: Depth, has_unicode: bool) -> Self {
        Self { depth, has_unicode, palette: None }
    }

    pub(crate) fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        let context = app.context();
        let (display, window) = (context.settings.display, context.window);
        self.palette.take_if(|(theme, _)| theme.name() != display.theme.name());
        let (_, palette) = self.palette.get_or_insert_with(|| (display.theme, Palette::new(display.theme, self.depth)));
        let canvas = &mut Canvas::new(buffer, *palette, display.ascii || !self.has_unicode);
        if layout::is_too_small(window) {
            return too_small(canvas, window);
        }
        match (app.help(), app.screen()) {
            (Some(help), _) => popups::help(canvas, help, window),
            (None, Screen::Setup(screen)) => setup::draw(canvas, screen, context),
            (None, Screen::OpponentSelect(screen)) => opponent_select::draw(canvas, screen, context),
            (None, Screen::Battle(screen)) => battle::draw(canvas, screen, context),
            (None, Screen::GameOver(screen)) => game_over::draw(canvas, screen, context),
            (None, Screen::Replay(screen)) => replay::draw(canvas, screen, context),
            (None, Screen::Stats(screen)) => stats::draw(canvas, screen, context),
        }
        for hint in app.hints() {
            let palette = canvas.palette;
            canvas.left(hint.area, &[palette.key(hint.label), palette.plain(" "), palette.plain(hint.text)]);
        }
    }
}

fn too_small(canvas: &mut Canvas, window: Rect) {
    let (width, height) = layout::SMALLEST;
    let note = format!("Need {width}×{height}: this window is too small ({}×{})", window.width, window.height);
    let lines = canvas::wrapped(&note, window.width);
    for (row, line) in layout::centred(window, window.width, lines.len() as u16).rows().zip(lines) {
        canvas.centre(row, &[canvas.palette.strong(line)]);
    }
}
