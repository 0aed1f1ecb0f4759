//! ratatui's `Terminal`, on standard output.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::clipboard::CopyToClipboard;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::{execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::abilities;
use crate::ui::Ui;

/// The game draws on at most this much of a window, whatever size the window claims.
const LARGEST: Size = Size::new(1000, 400);
/// This buffer is large enough for most frames to go out in one write.
const BUFFER_BYTES: usize = 1 << 16;

pub(super) struct Window {
    /// The terminal is never dropped. If the window has been closed, its `Drop` prints an error, and that panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// This size is used for a terminal that reported none from the start.
    assumed: Option<Size>,
}

impl Window {
    /// Creates the terminal with a fixed viewport, so that the game, and not ratatui, handles a size that cannot be
    /// true.
    pub(super) fn open() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()));
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) })?;
        let assumed = Rect::from(terminal.size()?).is_empty().then(abilities::assumed_size);
        Ok(Self { terminal: ManuallyDrop::new(terminal), assumed })
    }

    /// Resizes to the window's present size, and returns that size. The next frame is then drawn in full.
    pub(super) fn reset(&mut self) -> io::Result<Size> {
        let reported = self.terminal.size()?;
        let size = self.assumed.filter(|_| Rect::from(reported).is_empty()).unwrap_or(reported);
        let area = Rect::from(size).intersection(LARGEST.into());
        // Output from another program may have left a style on, and ratatui assumes that there is none.
        queue!(self.terminal.backend_mut(), SetAttribute(Attribute::Reset))?;
        self.terminal.resize(area)?;
        Ok(area.into())
    }

    /// Asks the terminal to copy `text`. It may refuse without saying so, which is why the text is also printed on
    /// leaving.
    pub(super) fn copy(&mut self, text: &str) {
        let _ = execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) -> io::Result<()> {
        self.terminal.draw(|frame| ui.draw(frame))?;
        // The cursor stays hidden, but screen readers and magnifiers follow it all the same.
        self.terminal.set_cursor_position(ui.selection())
    }
}
