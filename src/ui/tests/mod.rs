//! The app and its drawing together, used as a player uses them: by input, judged by the screen.

mod auto_fire;
mod battle;
mod calendar;
mod cut_text;
mod first_screen;
mod fuzz;
mod key_properties;
mod lists;
mod looks;
mod mouse;
mod names;
mod puzzles;
mod routes;
mod saving;
mod screens;
mod snapshots;
mod stars;

use std::fs;
use std::time::{Duration, Instant};

use jiff::civil::{Date, date};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};

use super::{Abilities, Depth, Input, Session, Ui};
use crate::app::{App, Arrow, Key, Screen, Start, Transition};
use crate::config::{DisplaySettings, Matchup};
use crate::engine::tests::{cell, make, staged};
use crate::engine::{Game, Opponent, Rules, Setup, Side};
use crate::store::{Stats, Store, record};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

thread_local! {
    /// A Monday, until a test lets midnight pass.
    static TODAY: std::cell::Cell<Date> = const { std::cell::Cell::new(date(2027, 3, 8)) };
}

struct Player {
    session: Session,
    folder: tempfile::TempDir,
}

/// Forts that the tests know: A1 B2 C7 H8 for the CPU.
fn known_game(rules: Rules) -> Game {
    staged(rules, (8, 8), 2, "A8 H1 E4 D5", "A1 B2 C7 H8")
}

fn won_game() -> Game {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["linear A1 B2", "random-precision F3 3", "shot D4", "shot B7", "shot H8"]);
    game
}

fn unfinished_game() -> Game {
    let mut game = known_game(Rules::Scout);
    make(&mut game, &["shot E3", "shot B7", "shot H8", "shot A8"]);
    game
}

/// The text of a file, or of all those under a folder but the tests.
fn written_in(path: &std::path::Path) -> String {
    let Ok(entries) = fs::read_dir(path) else { return fs::read_to_string(path).unwrap_or_default() };
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("tests"))
        .map(|path| written_in(&path))
        .collect()
}

fn with_setup(rules: Rules, (width, height): (u16, u16), forts: u16, specials: u16) -> Matchup {
    Matchup { setup: Setup::new(rules, width, height, forts, specials).unwrap(), ..Matchup::default() }
}

impl Player {
    /// At the first screen in an 80×24 window, with these games stored.
    fn with(matchup: Matchup, games: &[Game]) -> Self {
        Self::with_display(matchup, games, |_| {})
    }

    fn with_display(matchup: Matchup, games: &[Game], adjust: fn(&mut DisplaySettings)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        for (day, game) in (10..).zip(games) {
            fs::write(
                folder.path().join(format!("games/2026-01-{day}T12-00-00Z.toml")),
                record::text(game, false, None),
            )
            .unwrap();
        }
        let mut context = Session::context(matchup, folder.path());
        context.today = || TODAY.get();
        adjust(&mut context.display);
        let app = App::new(context, Transition::FirstScreen(Start::Continue(matchup.setup.rules())));
        Self { session: Session::new(app, (80, 24)), folder }
    }

    /// The same game on another terminal.
    fn on(mut self, depth: Depth, has_unicode: bool) -> Self {
        let Ui { app, window, .. } = self.session.ui;
        self.session.ui = Ui::new(app, Abilities { depth, has_unicode }, window);
        self
    }

    fn is_done(&self) -> bool {
        self.session.ui.app.screen().is_none()
    }

    fn new() -> Self {
        Self::with(Matchup::default(), &[])
    }

    /// In the battle of `game`.
    fn playing(game: Game) -> Self {
        let mut player = Self::with(Matchup::default(), &[game]);
        player.press("Enter");
        player
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.session.ui.handle(input, self.session.now);
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Input::Resize(Size::new(width, height)))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            self.session.press(word);
            // Keys do nothing until the list of games is there.
            if let Some(Screen::Stats(_)) = self.session.ui.app.screen() {
                self.settle();
            }
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> Option<Duration> {
        self.session.now += Duration::from_millis(milliseconds);
        self.session.ui.tick(self.session.now)
    }

    /// Waits until nothing moves or thinks.
    fn settle(&mut self) -> &mut Self {
        let started = Instant::now();
        while self.wait(100).is_some() {
            assert!(started.elapsed() < PATIENCE, "it never came to rest:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    fn frame(&mut self) -> Buffer {
        self.session.frame().clone()
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let line = |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned();
        frame.content.chunks(frame.area.width.max(1).into()).map(line).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.settle().text();
        assert!(text.contains(wanted), "{wanted:?} is not on the screen:\n{text}");
        self
    }

    /// Looks for a sentence that may wrap, in the whole window or in the right one of two frames.
    #[track_caller]
    fn reads(&mut self, sentence: &str) -> &mut Self {
        let text = self.settle().text();
        let parts = text.lines().filter_map(|line| line.rsplit("││").next());
        let joined = parts.map(|part| part.trim_matches(['│', '┃', ' '])).collect::<Vec<_>>().join(" ");
        assert!(joined.contains(sentence), "{sentence:?} is not on the screen:\n{text}");
        self
    }

    /// Keys that make some words go away. They must be there before, so that the check can fail.
    #[track_caller]
    fn removes(&mut self, words: &str, keys: &str) -> &mut Self {
        self.sees(words).press(keys).misses(words)
    }

    #[track_caller]
    fn misses(&mut self, unwanted: &str) -> &mut Self {
        let text = self.settle().text();
        assert!(!text.contains(unwanted), "{unwanted:?} is on the screen:\n{text}");
        self
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let text = self.sees(words).text();
        let place =
            |(y, line): (usize, &str)| Some(Position::new(line[..line.find(words)?].chars().count() as u16, y as u16));
        self.send(Input::Click(text.lines().enumerate().find_map(place).unwrap()))
    }

    /// Where the last frame drew a cell's mark.
    fn place_of(&self, side: Side, name: &str) -> Position {
        self.session.ui.state.boards[side].position_of(cell(name)).unwrap()
    }

    /// How a cell and its two neighbouring columns look now.
    fn look_of(&mut self, side: Side, name: &str) -> [Cell; 3] {
        let frame = self.frame();
        let at = self.place_of(side, name);
        [at.x - 1, at.x, at.x + 1].map(|x| frame[(x, at.y)].clone())
    }

    /// The cells of the CPU's board that show `glyph`, in reading order.
    fn cells_showing(&mut self, glyph: &str) -> String {
        let frame = self.frame();
        let names = self.session.ui.state.boards[Side::Cpu].cells().map(|(cell, _)| cell.to_string());
        names.filter(|name| frame[self.place_of(Side::Cpu, name)].symbol() == glyph).collect::<Vec<_>>().join(" ")
    }

    fn stats(&self) -> Stats {
        Stats::load(&Store::new(Some(self.folder.path().into())), || false)
    }

    /// The user's moves in the newest record.
    fn moves(&self) -> Vec<String> {
        let game = self.stats().games.last().map(|game| record::load(&game.path).unwrap().game);
        game.iter().flat_map(|game| game.history().iter().step_by(2)).map(|report| report.made.to_string()).collect()
    }
}
