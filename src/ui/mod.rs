//! Draws the app with ratatui, and turns input into the app's commands.

mod click_map;
mod draw_state;
mod glyphs;
mod input;
mod palette;
mod screens;
mod session;
#[cfg(test)]
mod tests;
mod widgets;

use std::time::{Duration, Instant};

use ratatui::Frame;
use ratatui::layout::{Position, Size};

pub(crate) use input::Input;
pub(crate) use palette::{Abilities, Depth};
pub use session::Session;

use crate::app::{App, Arrow, Command, Key, Transition};
use crate::engine::{Coord, Side};
use draw_state::DrawState;
use palette::Palette;
use screens::too_small;

pub(crate) struct Ui {
    pub(crate) app: App,
    abilities: Abilities,
    window: Size,
    state: DrawState,
    /// This is the cell that the last input picked, if that input was a click.
    picked: Option<(Side, Coord)>,
}

impl Ui {
    pub(crate) fn new(app: App, mut abilities: Abilities, window: Size) -> Self {
        let display = app.context().display;
        abilities.has_unicode &= !display.ascii;
        Self { app, abilities, window, state: DrawState::new(Palette::new(display.theme, abilities)), picked: None }
    }

    /// Returns where the last frame drew what is selected.
    pub(crate) fn selection(&self) -> Position {
        self.state.selection
    }

    /// Lets time pass, and returns how long to wait for input before calling again. Call it before each frame.
    pub(crate) fn tick(&mut self, now: Instant) -> Option<Duration> {
        if too_small::applies(self.window) { None } else { self.app.tick(now) }
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        let theme = self.app.context().display.theme;
        if theme != self.state.palette.theme {
            self.state.palette = Palette::new(theme, self.abilities);
        }
        screens::draw(frame, &self.app, &mut self.state);
        if !self.abilities.has_unicode {
            glyphs::make_ascii(frame.buffer_mut());
        }
    }

    pub(crate) fn handle(&mut self, input: Input, now: Instant) {
        let picked = self.picked.take();
        match input {
            Input::Resize(size) => self.window = size,
            // While the window is too small to show the game, only `q` works.
            Input::Key(Key::Char('q')) if too_small::applies(self.window) => self.run(Command::Go(Transition::Quit)),
            _ if too_small::applies(self.window) => {}
            Input::Key(key) => self.press(key, now),
            Input::Stray(key) if self.app.command_for(key).is_some_and(|command| command.only_moves()) => {
                self.press(key, now)
            }
            Input::DoubtfulEsc if self.app.is_aiming() => self.press(Key::Esc, now),
            Input::Stray(key) => {
                self.app.interrupt(now);
                self.app.skip(key);
            }
            Input::DoubtfulEsc => {}
            Input::Click(position) => self.click(position, picked, now),
            Input::Wheel(position, arrow) => self.turn_wheel(position, arrow),
            Input::Paste(text) => {
                self.app.interrupt(now);
                self.app.type_text(text.trim());
            }
        }
    }

    fn press(&mut self, key: Key, now: Instant) {
        if !self.app.interrupt(now) {
            self.app.skip(key);
            return;
        }
        match self.app.command_for(key) {
            Some(scroll @ Command::ScrollHelp(_)) => {
                self.app.skip(key);
                self.run(scroll);
            }
            _ => self.app.press(key),
        }
    }

    /// Handles a click. `picked` is the cell that was picked by a click just before it, if any.
    fn click(&mut self, position: Position, picked: Option<(Side, Coord)>, now: Instant) {
        if !self.app.interrupt(now) {
            return;
        }
        let Some(command) = self.state.clicks.command_at(position) else { return };
        if let Command::PickCell(side, cell) = command {
            self.state.boards[side].stay_put_for(cell);
            if picked == Some((side, cell)) {
                self.run(Command::PickCellAgain(side, cell));
                return;
            }
            self.picked = Some((side, cell));
        }
        self.run(command);
    }

    fn turn_wheel(&mut self, position: Position, arrow: Arrow) {
        let is_vertical = matches!(arrow, Arrow::Up | Arrow::Down);
        let boards = &mut self.state.boards;
        let has_boards = self.app.menu().is_none() && Side::BOTH.iter().any(|&side| boards[side].is_on_screen());
        let command = if self.app.help().is_some() {
            is_vertical.then(|| Command::ScrollHelp(arrow.step()))
        } else if has_boards {
            let side = Side::BOTH.into_iter().find(|&side| boards[side].contains(position));
            side.and_then(|side| Some(Command::MoveCursor(side, boards[side].scroll(position, arrow)?)))
        } else {
            is_vertical.then_some(Command::Move(arrow))
        };
        if let Some(command) = command {
            self.run(command);
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::ScrollHelp(rows) => self.state.help.rows = self.state.help.rows.saturating_add_signed(rows as i16),
            _ => self.app.update(command),
        }
    }
}
