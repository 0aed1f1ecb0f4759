//! The state machine. It takes input and the time, and changes state; it never draws.

mod animation;
mod battle;
mod bindings;
mod boards;
mod game_over;
mod help;
mod hints;
mod input;
mod menu;
mod opponent_select;
mod replay;
mod scene;
mod screen;
mod setup;
mod stats;
mod task;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

pub(crate) use animation::Effect;
pub(crate) use battle::{Battle, Popup, Preview};
pub(crate) use game_over::GameOver;
pub(crate) use help::{Help, HelpLine, Topic};
pub(crate) use hints::Hint;
pub(crate) use input::{Input, Key};
pub(crate) use menu::Menu;
pub(crate) use opponent_select::OpponentSelect;
pub(crate) use replay::Replay;
pub(crate) use scene::Scene;
pub(crate) use screen::Screen;
pub(crate) use setup::{Row, SetupScreen};
pub(crate) use stats::StatsScreen;

use crate::config::Settings;
use crate::engine::{Dice, Game};
use crate::layout;
use crate::store::Store;
use bindings::{Bindings, Command};
use screen::Next;

/// How soon to look again while something moves or thinks. With neither, nothing wakes the program.
const FRAME: Duration = Duration::from_millis(20);

/// What outlasts any one screen.
#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) settings: Settings,
    pub(crate) window: Rect,
    /// From the command line, for the first game only.
    seed: Option<u32>,
    pub(crate) coach_is_on: bool,
    store: Store,
    /// For new seeds and cursor jumps. A game has dice of its own.
    dice: Dice,
    now: Instant,
}

impl Context {
    pub(crate) fn new(settings: Settings, store: Store, seed: Option<u32>, dice: Dice) -> Self {
        Self { settings, window: Rect::default(), seed, coach_is_on: false, store, dice, now: Instant::now() }
    }
}

#[derive(Debug)]
pub(crate) struct App {
    screen: Screen,
    /// The screens that Esc goes back to.
    behind: Vec<Screen>,
    help: Option<Help>,
    context: Context,
    is_done: bool,
}

impl App {
    /// Opens on the setup screen, with the focus on the form or else on an unfinished game.
    pub(crate) fn play(context: Context, wants_new_game: bool) -> Self {
        Self::showing(Screen::Setup(SetupScreen::new(&context, wants_new_game)), context)
    }

    pub(crate) fn replay(context: Context, game: Game) -> Self {
        Self::showing(Screen::Replay(Replay::new(game.into())), context)
    }

    fn showing(screen: Screen, context: Context) -> Self {
        Self { screen, behind: Vec::new(), help: None, context, is_done: false }
    }

    pub(crate) fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) fn help(&self) -> Option<&Help> {
        self.help.as_ref()
    }

    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        let reword = |command| self.screen.state().reword(command).filter(|_| self.help.is_none());
        hints::fit(self.bindings(), layout::hint_row(self.context.window), reword)
    }

    fn bindings(&self) -> Bindings {
        if self.help.is_some() { bindings::READING_HELP } else { self.screen.state().bindings() }
    }

    /// Lets time pass, and tells how long to wait for input before calling again. Call it before each frame.
    pub(crate) fn tick(&mut self, now: Instant) -> Option<Duration> {
        self.context.now = now;
        while let Some(next) = self.screen.state_mut().advance(&self.context) {
            self.go(next);
        }
        self.screen.state_mut().is_busy(&self.context).then_some(FRAME)
    }

    pub(crate) fn handle(&mut self, input: Input, now: Instant) {
        self.context.now = now;
        match input {
            Input::Resize { width, height } => self.context.window = Rect::new(0, 0, width, height),
            // Nothing is done blind, except leaving.
            Input::Key(Key::Char('q')) if layout::is_too_small(self.context.window) => self.obey(Command::Quit),
            _ if layout::is_too_small(self.context.window) => {}
            Input::Key(key) => {
                self.hurry();
                match (bindings::command_for(self.bindings(), key), key) {
                    (Some(command), _) => self.obey(command),
                    (None, Key::Char(typed)) => self.type_text(typed.encode_utf8(&mut [0; 4])),
                    (None, _) => {}
                }
            }
            Input::Paste(text) => self.type_text(text.trim()),
            Input::Click(at) => {
                self.hurry();
                let on_hint = self.hints().into_iter().find(|hint| hint.area.contains(at));
                let command = match (on_hint, &mut self.help) {
                    (Some(hint), _) => hint.command,
                    (None, Some(help)) => return help.click(at, &self.context),
                    (None, None) => self.screen.state_mut().click(at, &mut self.context),
                };
                command.into_iter().for_each(|command| self.obey(command));
            }
            Input::Wheel { at, across, down } => match &mut self.help {
                Some(help) => help.obey(Command::Step(0, down), &self.context),
                None => self.screen.state_mut().scroll(at, across, down, &self.context),
            },
        }
    }

    /// Finishes any animation, so that a fast player never waits and never loses a key.
    fn hurry(&mut self) {
        if let Some(next) = self.screen.state_mut().hurry(&self.context) {
            self.go(next);
        }
    }

    fn type_text(&mut self, text: &str) {
        if self.help.is_none() {
            self.screen.state_mut().type_text(text);
        }
    }

    fn obey(&mut self, command: Command) {
        match (&mut self.help, command) {
            (None, Command::Help) => self.help = Some(Help::new(self.screen.state().topic(), self.bindings())),
            (Some(_), Command::Back) => self.help = None,
            (Some(help), Command::Step(..) | Command::Leap(..)) => help.obey(command, &self.context),
            _ => {
                self.help = None;
                if let Some(next) = self.screen.state_mut().obey(command, &mut self.context) {
                    self.go(next);
                }
            }
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Replace(screen) => (self.screen, self.behind) = (screen, Vec::new()),
            Next::Open(screen) => self.behind.push(std::mem::replace(&mut self.screen, screen)),
            Next::Back => match self.behind.pop() {
                Some(screen) => self.screen = screen,
                None => self.is_done = true,
            },
            Next::Quit => self.is_done = true,
        }
    }
}
