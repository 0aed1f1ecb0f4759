//! The game as the event loop drives it, on ratatui's `TestBackend`: for the tests, the benchmarks and the picture.

use std::path::Path;
use std::time::Instant;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::{Abilities, Depth, Input, Ui};
use crate::app::{App, Context, Key};
use crate::config::{Config, Matchup};
use crate::engine::Dice;
use crate::store::Store;

/// A game without a terminal. Its clock stands still unless it is moved.
pub struct Session {
    pub(super) ui: Ui,
    pub(super) now: Instant,
    terminal: Terminal<TestBackend>,
}

impl Session {
    /// Returns a context with the default settings and this `matchup`. Its dice are seeded, so every run is the same.
    pub(crate) fn context(matchup: Matchup, data: &Path) -> Context {
        let config = Config { matchup: Ok(matchup), ..Config::default() };
        Context::new(&config, Store::new(Some(data.into())), Some(4711), Dice::seeded(1))
    }

    pub(crate) fn new(app: App, (width, height): (u16, u16)) -> Self {
        let ui = Ui::new(app, Abilities { depth: Depth::Full, has_unicode: true }, Size::new(width, height));
        let Ok(terminal) = Terminal::new(TestBackend::new(width, height));
        Self { ui, now: Instant::now(), terminal }
    }

    /// Presses the `keys`, which are separated by spaces. A name such as `Enter` is that key, and any other word is
    /// typed letter by letter.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        use Key::*;
        for word in keys.split_whitespace() {
            let named = [Enter, Esc, Tab, BackTab, Backspace, Left, Right, Up, Down, Home, End, PageUp, PageDown];
            let keys: Vec<Key> = match named.into_iter().find(|key| format!("{key:?}") == word) {
                Some(key) => vec![key],
                None if word == "Space" => vec![Char(' ')],
                None => word.chars().map(Char).collect(),
            };
            for key in keys {
                self.ui.handle(Input::Key(key), self.now);
            }
        }
        self
    }

    /// Draws the next frame.
    pub fn frame(&mut self) -> &Buffer {
        self.ui.tick(self.now);
        self.terminal.backend_mut().resize(self.ui.window.width, self.ui.window.height);
        let Ok(frame) = self.terminal.draw(|frame| self.ui.draw(frame));
        frame.buffer
    }
}
