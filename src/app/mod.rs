//! The state machine. It receives commands and the current time, and changes its state. It knows nothing about the
//! layout, and never draws.

mod aim;
mod animation;
mod battle;
mod battle_menus;
mod bindings;
mod command;
mod context;
mod cursors;
mod first_screen;
mod form;
mod game_over;
mod go_to_field;
mod help;
mod key;
mod keyboard;
mod menu;
mod navigation;
mod opponents;
mod puzzle;
mod replay;
mod scene;
mod screen;
mod screen_logic;
mod stats;
mod task;
mod transition;

use std::time::{Duration, Instant};

pub(crate) use aim::{Aim, special_key};
pub(crate) use animation::Effect;
pub(crate) use battle::Battle;
pub(crate) use bindings::Binding;
pub(crate) use command::{Arrow, Command, FormField};
pub(crate) use context::{Context, local_date};
pub(crate) use first_screen::{FirstScreen, Tab};
pub(crate) use form::Form;
pub(crate) use game_over::GameOver;
pub(crate) use help::Topic;
pub(crate) use key::{Key, is_non_latin_letter};
pub(crate) use menu::{Menu, Note};
pub(crate) use opponents::{Odds, Opponents};
pub(crate) use puzzle::{PuzzleInPlay, PuzzleScreen};
pub(crate) use replay::Replay;
pub(crate) use scene::{BoardScene, Scene};
pub(crate) use screen::Screen;
pub(crate) use stats::StatsScreen;
pub(crate) use transition::{Start, Transition};

use crate::store::SaveStatus;
use command::cycled;
use keyboard::LastLetter;
use screen_logic::ScreenLogic;

/// While something moves or a thread works, the app asks to be woken this often. Otherwise only input wakes it.
const FRAME_TIME: Duration = Duration::from_millis(20);

#[derive(Debug)]
pub(crate) struct App {
    screens: Vec<Screen>,
    /// This is the help's topic while the help is open.
    help: Option<Topic>,
    /// The last input, if that was a letter with a job and a cell's name could begin with it.
    last_letter: Option<LastLetter>,
    context: Context,
}

impl App {
    pub(crate) fn new(context: Context, first: Transition) -> Self {
        let mut app = Self { screens: Vec::new(), help: None, last_letter: None, context };
        app.go(first);
        app
    }

    /// Returns the screen on show, or `None` once the program is done.
    pub(crate) fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub(crate) fn menu(&self) -> Option<&Menu> {
        self.context.menu.as_ref()
    }

    pub(crate) fn help(&self) -> Option<Topic> {
        self.help
    }

    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    /// Returns why the game or the puzzle that is open is not saved, if it is not.
    pub(crate) fn failure(&self) -> Option<String> {
        self.save_status()?.failure()
    }

    /// Takes the text that waits to be put on the clipboard.
    pub(crate) fn take_clipboard(&mut self) -> Option<String> {
        self.context.clipboard.take()
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Quits without asking. Ctrl-C and signals use this.
    pub(crate) fn quit(&mut self) {
        if !self.save() {
            let reason = self.save_status().and_then(SaveStatus::reason);
            let lines = reason.map(|reason| format!("{reason}\nThe moves that were not saved are lost."));
            self.context.farewell.extend(lines);
        }
        self.screens.clear();
    }

    /// Returns the lines to print after the game has given the terminal back.
    pub(crate) fn farewell(&self) -> Vec<String> {
        self.context.farewell.clone()
    }

    pub(crate) fn is_aiming(&self) -> bool {
        self.logic().is_some_and(ScreenLogic::is_aiming)
    }

    /// Lets time pass, and returns how long to wait for input before calling again. Call it before each frame.
    pub(crate) fn tick(&mut self, now: Instant) -> Option<Duration> {
        self.context.now = now;
        let shows_failure = self.failure().is_some() && self.context.notice == self.failure();
        while let Some(transition) = self.screens.last_mut()?.logic_mut().tick(&mut self.context) {
            self.go(transition);
        }
        // During random fire, saving can work again with no key to clear the notice about its failure.
        if shows_failure && self.failure().is_none() {
            self.context.notice = None;
        }
        // A failure is told here, just before a frame. If it were told as it happened, the next key of a burst would
        // clear the notice before it was drawn.
        if let Some(failure) = self.save_status().and_then(SaveStatus::take_untold) {
            self.context.notice = Some(failure);
        }
        self.logic()?.is_busy().then_some(FRAME_TIME)
    }

    /// Stops any animation, so that a fast player never waits. Call this before each key, click and paste. A key or
    /// a click may do its job only if this returns true.
    pub(crate) fn interrupt(&mut self, now: Instant) -> bool {
        self.context.now = now;
        self.logic_mut().is_some_and(|logic| logic.interrupt())
    }

    /// Handles a command that did not come from a key.
    pub(crate) fn update(&mut self, command: Command) {
        self.last_letter = None;
        self.run(command);
    }

    /// Handles a command. The help gets it first, then the menu, and then the screen. Each may keep it or pass it on.
    fn run(&mut self, command: Command) {
        self.context.notice = None;
        let Some(command) = self.update_help(command) else { return };
        let Some(command) = self.update_menu(command) else { return };
        match command {
            Command::NextTheme => self.context.next_theme(),
            Command::Go(transition) => self.go(transition),
            Command::TryAgain(transition) if !self.save() => {
                self.context.menu = Some(Menu::still_unsaved(transition));
            }
            Command::TryAgain(transition) | Command::GoUnsaved(transition) => self.go_unsaved(transition),
            _ => {
                let Some(screen) = self.screens.last_mut() else { return };
                if let Some(transition) = screen.logic_mut().update(command, &mut self.context) {
                    self.go(transition);
                }
            }
        }
    }

    /// Goes to another screen, but asks first if something would be lost.
    fn go(&mut self, transition: Transition) {
        if transition.leaves() && !self.save() {
            self.context.menu = Some(Menu::unsaved(transition));
        } else {
            self.go_unsaved(transition);
        }
    }

    fn go_unsaved(&mut self, transition: Transition) {
        self.last_letter = None;
        navigation::go(&mut self.screens, transition, &mut self.context);
    }

    /// Tries again to save what could not be saved, and returns whether all is saved now.
    fn save(&mut self) -> bool {
        self.screens.iter_mut().all(|screen| screen.logic_mut().save())
    }

    fn save_status(&self) -> Option<&SaveStatus> {
        self.screens.iter().find_map(|screen| screen.logic().save_status())
    }

    fn update_help(&mut self, command: Command) -> Option<Command> {
        self.help = match (self.help, &command) {
            (None, Command::OpenHelp) => self.logic().map(ScreenLogic::topic),
            (Some(topic), Command::Move(arrow)) => Some(cycled(&Topic::ALL, topic, arrow.step())),
            (Some(topic), Command::Next) => Some(cycled(&Topic::ALL, topic, 1)),
            (Some(topic), Command::Previous) => Some(cycled(&Topic::ALL, topic, -1)),
            (Some(_), Command::PickTab(index)) => Topic::ALL.get(*index).copied(),
            (None, _) | (Some(_), Command::Go(_)) => {
                self.help = None;
                return Some(command);
            }
            (Some(_), _) => None,
        };
        None
    }

    fn update_menu(&mut self, command: Command) -> Option<Command> {
        let Some(menu) = &mut self.context.menu else { return Some(command) };
        let chosen = menu.update(command)?;
        // The menu stays open while the player tries the themes.
        if chosen != Command::NextTheme {
            self.context.menu = None;
        }
        (chosen != Command::Back).then_some(chosen)
    }

    fn logic(&self) -> Option<&dyn ScreenLogic> {
        Some(self.screen()?.logic())
    }

    fn logic_mut(&mut self) -> Option<&mut dyn ScreenLogic> {
        Some(self.screens.last_mut()?.logic_mut())
    }
}
