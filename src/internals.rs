//! What the benchmarks, the README's picture and one test need from inside. It is no part of the interface, and may
//! change at any time.
#![allow(missing_docs)]

use std::path::Path;
use std::time::Instant;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::app::{App, Context, Key, Start, Transition};
use crate::coach::{Advice, Cancel, Estimate, Graph, Review, Steady, Verdict};
use crate::config::Config;
use crate::engine::{Action, Dice, Game, Opponent, Setup, View};
use crate::puzzle::{Attempt, Level, Source};
use crate::simulation::{Simulation, StandIn};
use crate::store::{Store, record};
use crate::terminal;
use crate::ui::{Abilities, Depth, Input, Ui};

/// The game as the event loop drives it, without a terminal.
pub struct Session {
    ui: Ui,
    terminal: Terminal<TestBackend>,
}

fn context(setup: Setup, data: &Path) -> Context {
    let mut config = Config::default();
    config.settings.setup = setup;
    Context::new(&config, Store::new(Some(data.into())), Some(4711), Dice::seeded(1))
}

fn first_screen(setup: Setup, data: &Path) -> App {
    App::new(context(setup, data), Transition::FirstScreen(Start::NewGame(setup.rules())))
}

impl Session {
    pub fn play(setup: Setup, data: &Path, window: (u16, u16)) -> Self {
        Self::new(first_screen(setup, data), window)
    }

    pub fn replay(record: &Path, window: (u16, u16)) -> Option<Self> {
        Some(Self::new(
            App::new(context(Setup::default(), record), Transition::Watch(record::load(record).ok()?.game.into())),
            window,
        ))
    }

    fn new(app: App, (width, height): (u16, u16)) -> Self {
        let ui = Ui::new(app, Abilities { depth: Depth::Full, has_unicode: true }, Size::new(width, height));
        let Ok(terminal) = Terminal::new(TestBackend::new(width, height));
        Self { ui, terminal }
    }

    /// Handles `<` and `>` as arrows, `$` as End and a new line as Enter, and returns the next frame.
    pub fn press(&mut self, keys: &str) -> &Buffer {
        for key in keys.chars() {
            let key = match key {
                '<' => Key::Left,
                '>' => Key::Right,
                '$' => Key::End,
                '\n' => Key::Enter,
                key => Key::Char(key),
            };
            self.ui.handle(Input::Key(key), Instant::now());
        }
        self.ui.tick(Instant::now());
        let Ok(frame) = self.terminal.draw(|frame| self.ui.draw(frame));
        frame.buffer
    }
}

/// Takes the real terminal and plays.
pub fn play(data: &Path) -> std::io::Result<()> {
    terminal::run(first_screen(Setup::default(), data)).map(drop)
}

pub fn cpu_game(setup: Setup, seed: u32) -> usize {
    Game::between(Opponent::Tactical, Opponent::Tactical, setup, seed).view().moves_made()
}

pub fn record_text(game: &Game) -> String {
    record::text(game, false)
}

pub fn steady_action(view: &View, seed: u64) -> Option<Action> {
    { Steady::WITH_PRECISIONS }.action(view, &mut Dice::seeded(seed))
}

pub fn advice(view: &View) -> Option<Action> {
    Advice::new(view).map(|advice| advice.action)
}

pub fn win_chance(view: &View) -> Option<f64> {
    Estimate::new(view, &Cancel::default()).map(|estimate| estimate.win)
}

/// The review and its graph, as `forts replay --review` makes them. Gives the review's stride.
pub fn review(game: &Game) -> Option<usize> {
    Graph::new(game, &Cancel::default())?;
    Some(Review::new(game, &Cancel::default())?.stride)
}

/// A puzzle of a level from 1 to 5, ready for its first move.
pub struct Puzzle(Attempt);

impl Puzzle {
    pub fn new(level: i32, seed: u32) -> Option<Self> {
        Some(Self(Attempt::new(Source::Level(Level::new(level)?, seed).position())))
    }

    pub fn hint(&self) -> Option<Action> {
        Some(self.0.hint()?.action)
    }

    pub fn play(&mut self, action: &Action) -> bool {
        self.0.play(action).is_ok()
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }
}

/// Plays a game with the coach, or a CPU player, in the user's seat. Gives its best moves, and those with any verdict.
pub fn best_moves(you: Option<Opponent>, setup: Setup, seed: u32) -> (usize, usize) {
    let you = you.map_or(StandIn::Coach, StandIn::Cpu);
    let game = Simulation { setup, you, opponent: Opponent::Tactical, seed }.play(seed);
    let verdicts: Vec<Verdict> =
        Review::in_full(&game).into_iter().flat_map(|review| review.verdicts).flatten().collect();
    (verdicts.iter().filter(|&verdict| *verdict == Verdict::Best).count(), verdicts.len())
}
