//! What a key means right now: a command from the table of keys that is in use, or else text.

use super::aim::Aim;
use super::bindings::{self, Binding};
use super::command::Command;
use super::key::{Key, is_non_latin_letter};
use super::{App, help};

/// A letter that has just done its job, as `h` steps left. If a digit follows, the letter was a column instead.
#[derive(Debug)]
pub(super) struct LastLetter {
    letter: char,
    aim_before: Aim,
    showed_own_forts: bool,
}

impl App {
    /// Returns the keys that work now.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        if self.help.is_some() { help::bindings() } else { self.bindings_under_help() }
    }

    pub(crate) fn bindings_under_help(&self) -> Vec<Binding> {
        match (self.menu(), self.logic()) {
            (Some(menu), _) => menu.bindings(),
            (None, Some(logic)) => logic.bindings(&self.context),
            (None, None) => Vec::new(),
        }
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        bindings::command_for(&self.bindings(), key)
    }

    pub(crate) fn press(&mut self, key: Key) {
        let command = self.command_for(key);
        self.type_key(key);
        if let Some(command) = command {
            self.run(command);
        }
    }

    /// Takes a key that must not do its job. It can still be part of a cell's name.
    pub(crate) fn skip(&mut self, key: Key) {
        if self.aim_for_names().is_some() {
            self.type_key(key);
        }
    }

    /// Takes typed or pasted text. Over a board it goes to the go-to field, and closes whatever would hide that field.
    pub(crate) fn type_text(&mut self, text: &str) {
        self.last_letter = None;
        if let Some(aim) = self.aim_for_names() {
            if aim.type_text(text) {
                self.help = None;
                self.context.menu = None;
                self.context.notice = None;
            }
        } else if let (None, None, Some(screen)) = (self.help, &self.context.menu, self.screens.last_mut()) {
            self.context.notice = None;
            screen.logic_mut().type_text(text, &mut self.context);
        }
    }

    /// Handles `key` as a possible part of a text, such as a cell's name. Call this before the key's command changes the
    /// aim.
    fn type_key(&mut self, key: Key) {
        match (key, self.last_letter.take()) {
            (Key::Char(digit @ '0'..='9'), Some(LastLetter { letter, aim_before, showed_own_forts })) => {
                self.context.display.show_own_forts = showed_own_forts;
                self.restore(Aim { field: None, ..aim_before });
                self.type_text(&format!("{letter}{digit}"));
            }
            (Key::Backspace, Some(last)) => self.restore(last.aim_before),
            (Key::Char(typed), _) if is_non_latin_letter(typed) => {
                self.context.refuse("switch your keyboard to a Latin layout, or quit with Ctrl-C");
            }
            (Key::Char(typed), _) if !self.has_job(key) => self.type_text(&typed.to_string()),
            (Key::Char(letter @ 'a'..='z'), _) => {
                let showed_own_forts = self.context.display.show_own_forts;
                let aim = self.aim_for_names().cloned();
                self.last_letter = aim.map(|aim_before| LastLetter { letter, aim_before, showed_own_forts });
            }
            _ => {}
        }
    }

    /// Returns whether `key` has a command on the help or on the screen under it. So a player who tries a key while
    /// reading about it does not open the go-to field.
    fn has_job(&self, key: Key) -> bool {
        self.command_for(key).or_else(|| bindings::command_for(&self.bindings_under_help(), key)).is_some()
    }

    fn restore(&mut self, aim_before: Aim) {
        self.context.notice = None;
        if let Some(aim) = self.aim_for_names() {
            *aim = aim_before;
        }
    }

    fn aim_for_names(&mut self) -> Option<&mut Aim> {
        self.logic_mut()?.aim_for_names()
    }
}
