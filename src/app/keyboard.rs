//! What a key means right now. That depends on the screen, on what lies over it, and on what waits for Enter.

use super::bindings::{self, Binding};
use super::command::Command;
use super::key::Key;
use super::{App, help};

impl App {
    /// Returns the keys that work now.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        if self.help.is_some() {
            return help::bindings();
        }
        let usual = self.bindings_under_help();
        let Some(prompt) = &self.prompt else { return usual };
        // The other keys still do their usual jobs, but the key line offers only the answers.
        let usual = usual.into_iter().map(|binding| Binding { hint: None, ..binding });
        bindings::answers(prompt).into_iter().chain(usual).collect()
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

    /// Returns the line to show while something waits for Enter.
    pub(crate) fn prompt(&self) -> Option<String> {
        Some(self.prompt.as_ref()?.text.clone())
    }

    pub(crate) fn press(&mut self, key: Key) {
        let command = self.command_for(key);
        self.stop_waiting();
        match (command, key) {
            (Some(command), _) => self.update(command),
            (None, Key::Char(typed)) => self.type_char(typed),
            (None, _) => {}
        }
    }

    /// Gives Enter its usual meaning again.
    pub(crate) fn stop_waiting(&mut self) {
        self.prompt = None;
    }

    /// Handles a character that no binding uses.
    fn type_char(&mut self, typed: char) {
        if typed.is_alphabetic() && !typed.is_ascii() {
            self.context.refuse("switch your keyboard to a Latin layout, or quit with Ctrl-C");
        } else {
            self.type_text(&typed.to_string());
        }
    }
}
