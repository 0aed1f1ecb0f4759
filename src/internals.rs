//! What the benchmarks, the README's picture and one test need from inside. It is no part of the interface, and may change at any time.
#![allow(missing_docs)]

use std::path::Path;
use std::time::Instant;

use crate::app::{App, Context, Input, Key};
use crate::coach::{self, Advice, Cancel, Odds, Review};
use crate::config::Settings;
use crate::engine::{Action, Dice, Game, Opponent, Setup, View};
use crate::store::{Store, record};
use crate::terminal::{self, Painter};
use crate::ui::{Depth, Ui};

/// The game as the event loop drives it, without a terminal.
pub struct Session {
    app: App,
    ui: Ui,
    painter: Painter,
}

fn context(setup: Setup, data: &Path) -> Context {
    Context::new(Settings { setup, ..Settings::default() }, Store::new(Some(data.into())), Some(4711), Dice::seeded(1))
}

impl Session {
    pub fn play(setup: Setup, data: &Path, window: (u16, u16)) -> Self {
        Self::new(App::play(context(setup, data), true), window)
    }

    pub fn replay(record: &Path, window: (u16, u16)) -> Option<Self> {
        Some(Self::new(App::replay(context(Setup::default(), record), record::load(record).ok()?), window))
    }

    fn new(mut app: App, (width, height): (u16, u16)) -> Self {
        app.handle(Input::Resize { width, height }, Instant::now());
        Self { app, ui: Ui::new(Depth::Full, true), painter: Painter::default() }
    }

    /// Handles `<` and `>` as arrows, `$` as End and a new line as Enter, and returns the codes of the next frame.
    pub fn press(&mut self, keys: &str) -> &[u8] {
        for key in keys.chars() {
            let key = match key {
                '<' => Key::Left,
                '>' => Key::Right,
                '$' => Key::End,
                '\n' => Key::Enter,
                key => Key::Char(key),
            };
            self.app.handle(Input::Key(key), Instant::now());
        }
        self.app.tick(Instant::now());
        self.painter.frame(self.app.context().window, |buffer| self.ui.draw(&self.app, buffer))
    }
}

/// Takes the real terminal and plays.
pub fn play(data: &Path) -> std::io::Result<()> {
    terminal::run(App::play(context(Setup::default(), data), true))
}

pub fn cpu_game(setup: Setup, seed: u32) -> usize {
    Game::between(Opponent::Tactical, Opponent::Tactical, setup, seed).view().moves_made()
}

pub fn record_text(game: &Game) -> String {
    record::text(game)
}

pub fn steady_action(view: &View, seed: u64) -> Option<Action> {
    coach::steady_action(view, &mut Dice::seeded(seed))
}

pub fn advice(view: &View) -> Option<Action> {
    Advice::new(view).map(|advice| advice.action)
}

pub fn win_chance(view: &View) -> Option<f64> {
    Odds::new(view, &Cancel::default()).map(|odds| odds.estimate.win)
}

pub fn review_points(game: &Game) -> Option<usize> {
    Review::new(game, &Cancel::default()).map(|review| review.points.len())
}
