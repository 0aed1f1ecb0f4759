//! The app and its drawing together, used as a player uses them: by input, judged by the screen.

mod battle;
mod fuzz;
mod looks;
mod mouse;
mod screens;
mod snapshots;

use std::fs;
use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;

use super::{Depth, Ui};
use crate::app::{App, Context, Input, Key, Screen};
use crate::config::Settings;
use crate::engine::tests::{cell, staged};
use crate::engine::{Dice, Game, Rules, Setup, Side};
use crate::store::{Stats, Store, record};

struct Player {
    app: App,
    ui: Ui,
    now: Instant,
    folder: tempfile::TempDir,
}

/// Forts that the tests know: A1 B2 C7 H8 for the CPU.
fn known_game(rules: Rules) -> Game {
    staged(rules, (8, 8), 2, "A8 H1 E4 D5", "A1 B2 C7 H8")
}

fn with_setup(rules: Rules, [width, height, forts, specials]: [u16; 4]) -> Settings {
    Settings { setup: Setup::new(rules, width, height, forts, specials).unwrap(), ..Settings::default() }
}

impl Player {
    /// At the first screen in an 80×24 window, with these games stored.
    fn with(settings: Settings, games: &[Game]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("games")).unwrap();
        for (day, game) in (10..).zip(games) {
            fs::write(folder.path().join(format!("games/2026-01-{day}T12-00-00Z.toml")), record::text(game)).unwrap();
        }
        let context = Context::new(settings, Store::new(Some(folder.path().into())), Some(4711), Dice::seeded(1));
        let app = App::play(context, false);
        let mut player = Self { app, ui: Ui::new(Depth::Indexed, true), now: Instant::now(), folder };
        player.resize(80, 24);
        player
    }

    fn new() -> Self {
        Self::with(Settings::default(), &[])
    }

    /// In the battle of `game`.
    fn playing(game: Game) -> Self {
        let mut player = Self::with(Settings::default(), &[game]);
        player.press("Enter");
        player
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.now);
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Input::Resize { width, height })
    }

    /// Keys by name, and any other word letter by letter.
    fn press(&mut self, keys: &str) -> &mut Self {
        use Key::*;
        for word in keys.split_whitespace() {
            let named = [Enter, Esc, Tab, Backspace, Left, Right, Up, Down, Home, End, PageUp, PageDown];
            let keys: Vec<Key> = match named.into_iter().find(|key| format!("{key:?}") == word) {
                Some(key) => vec![key],
                None if word == "Space" => vec![Char(' ')],
                None => word.chars().map(Char).collect(),
            };
            for key in keys {
                self.send(Input::Key(key));
            }
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> Option<Duration> {
        self.now += Duration::from_millis(milliseconds);
        self.app.tick(self.now)
    }

    /// Waits until nothing moves or thinks.
    fn settle(&mut self) -> &mut Self {
        while self.wait(100).is_some() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    fn frame(&mut self) -> Buffer {
        self.wait(0);
        let mut buffer = Buffer::empty(self.app.context().window);
        self.ui.draw(&self.app, &mut buffer);
        buffer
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

    /// The middle of a cell of an unscrolled board, in a battle.
    fn place_of(&self, side: Side, name: &str) -> Position {
        let Screen::Battle(battle) = self.app.screen() else { panic!("no battle is on") };
        let face = battle.layout(self.app.context()).boards[side].face(cell(name));
        Position::new(face.x + face.width / 2, face.y + (face.height - 1) / 2)
    }

    /// How a cell and its two neighbouring columns look now.
    fn look_of(&mut self, side: Side, name: &str) -> [Cell; 3] {
        let (frame, at) = (self.frame(), self.place_of(side, name));
        [at.x - 1, at.x, at.x + 1].map(|x| frame[(x, at.y)].clone())
    }

    /// The cells of the CPU's board that show `glyph`, in reading order.
    fn cells_showing(&mut self, glyph: &str) -> String {
        let frame = self.frame();
        let names = self.app.context().settings.setup.size().cells().map(|cell| cell.to_string());
        names.filter(|name| frame[self.place_of(Side::Cpu, name)].symbol() == glyph).collect::<Vec<_>>().join(" ")
    }

    fn stats(&self) -> Stats {
        Stats::load(&Store::new(Some(self.folder.path().into())), || false)
    }

    /// The user's moves in the newest record.
    fn moves(&self) -> Vec<String> {
        let game = self.stats().games.last().map(|game| record::load(&game.path).unwrap());
        game.iter().flat_map(|game| game.history().iter().step_by(2)).map(|report| report.made.to_string()).collect()
    }
}
