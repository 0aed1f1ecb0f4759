//! The menus and the text field of a battle.

use super::Battle;
use crate::app::bindings::Command;
use crate::app::menu::{Entry, Menu};
use crate::app::screen::Next;
use crate::app::{Context, Screen, SetupScreen};
use crate::engine::{Refusal, Side};
use crate::words::counted;

/// Longer than any cell's name.
const LONGEST_NAME: usize = 8;

#[derive(Debug)]
pub(crate) enum Popup {
    Specials(Menu),
    Pause(Menu),
    /// Asks before leaving a game that could not be saved.
    Unsaved(Menu),
    /// The name of a cell, as typed so far.
    GoTo(String),
}

impl Popup {
    pub(crate) fn menu(&self) -> Option<&Menu> {
        match self {
            Self::Specials(menu) | Self::Pause(menu) | Self::Unsaved(menu) => Some(menu),
            Self::GoTo(_) => None,
        }
    }

    pub(super) fn menu_mut(&mut self) -> Option<&mut Menu> {
        match self {
            Self::Specials(menu) | Self::Pause(menu) | Self::Unsaved(menu) => Some(menu),
            Self::GoTo(_) => None,
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Self::GoTo(typed) = self {
            let room = LONGEST_NAME - typed.len();
            typed.extend(text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).take(room));
        }
    }
}

impl Battle {
    pub(super) fn specials_menu(&self) -> Popup {
        let view = self.game.view();
        let (tally, specials) = (view.tally(Side::You), view.player(Side::You).specials());
        let entries = specials.iter().enumerate().map(|(index, special)| Entry {
            label: format!("{} {}", index + 1, special.name()),
            detail: special.summary(view.setup()),
            command: Command::Special(index),
        });
        let note = match tally.pay() {
            Ok(paid) => {
                let (left, from, to) = (counted(tally.specials_left(), "special"), tally.count(), paid.count());
                format!("{left} left. Using one takes your fort count from {from} to {to}.")
            }
            Err(refusal) => format!("Not allowed: {refusal}."),
        };
        Popup::Specials(Menu {
            title: "Specials",
            entries: entries.collect(),
            selected: 0,
            note,
            warns: !tally.can_pay(),
        })
    }

    pub(super) fn pause_menu(&self) -> Popup {
        let entries = [("Resume", Command::Back), ("New game", Command::NewGame), ("Quit", Command::Quit)];
        let note = match (self.is_unsaved, self.game.history().is_empty()) {
            (true, _) => "This game could not be saved.",
            (false, true) => "A game is saved after every turn.",
            (false, false) => "This game is saved. You can continue it at any time.",
        };
        let entries = entries.map(|(label, command)| Entry::plain(label, command)).into();
        Popup::Pause(Menu { title: "Paused", entries, selected: 0, note: note.to_owned(), warns: self.is_unsaved })
    }

    /// Quits or goes to the setup, but asks first if that would lose the game.
    pub(super) fn leave(&mut self, command: Command, context: &Context) -> Option<Next> {
        let has_asked = matches!(self.popup.take(), Some(Popup::Unsaved(_)));
        if self.is_unsaved && !has_asked && self.save.write(&self.game).is_err() {
            let entries = vec![Entry::plain("Keep playing", Command::Back), Entry::plain("Leave anyway", command)];
            let note = "This game could not be saved. If you leave, its unsaved turns are lost.".to_owned();
            self.popup =
                Some(Popup::Unsaved(Menu { title: "Leave this game?", entries, selected: 0, note, warns: true }));
            return None;
        }
        Some(if command == Command::Quit {
            Next::Quit
        } else {
            Next::Replace(Screen::Setup(SetupScreen::new(context, true)))
        })
    }

    /// Lets the popup have a command, and returns what is left for the battle to do.
    pub(super) fn ask_popup(&mut self, command: Command, context: &Context) -> Option<Command> {
        let Some(popup) = &mut self.popup else { return Some(command) };
        let command = match (command, popup.menu()) {
            (Command::Confirm, Some(menu)) => menu.chosen(),
            _ => command,
        };
        match (command, popup) {
            (Command::Back, _) => self.popup = None,
            (Command::Erase, Popup::GoTo(typed)) => drop(typed.pop()),
            (Command::Confirm, Popup::GoTo(typed)) => {
                let typed = std::mem::take(typed);
                self.go_to(&typed, context);
            }
            (Command::Step(_, down), popup) => popup.menu_mut()?.step(down),
            (command, _) => return Some(command),
        }
        None
    }

    /// A wrong name leaves the field open, so that the keys typed next are not taken as commands.
    fn go_to(&mut self, name: &str, context: &Context) {
        match name.parse() {
            _ if name.is_empty() => self.popup = None,
            Ok(cell) if self.game.view().setup().size().contains(cell) => {
                self.boards.look_at(self.boards.focus, cell, &self.layout(context));
                self.popup = None;
            }
            Ok(cell) => self.refuse(&Refusal::OffBoard(cell)),
            Err(_) => self.refuse(&format!("{name} is not a cell")),
        }
    }
}
