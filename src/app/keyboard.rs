//! What a key means right now. That depends on the screen, on what lies over it, and on what waits for Enter: a prompt,
//! or a cell's name that the player has typed.

use super::aim::Aim;
use super::bindings::{self, Binding, Priority};
use super::checkpoint::Checkpoint;
use super::command::{Command, Prompt};
use super::key::{Key, is_non_latin_letter};
use super::typed_name::{Keystroke, TypedName};
use super::{App, help};
use crate::engine::Coord;

impl App {
    /// Returns the keys that work now.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        if self.help.is_some() {
            return help::bindings();
        }
        let usual = self.bindings_under_help();
        let answers = match (&self.prompt, self.named_cell()) {
            (Some(prompt), _) => bindings::answers(prompt),
            (None, Some(cell)) => name_bindings(cell.ok()),
            (None, None) => return usual,
        };
        // The other keys still do their usual jobs, but the key line offers only the answers.
        let usual = usual.into_iter().map(|binding| Binding { hint: None, ..binding });
        answers.into_iter().chain(usual).collect()
    }

    pub(crate) fn bindings_under_help(&self) -> Vec<Binding> {
        match (self.menu(), self.logic()) {
            (Some(menu), _) => menu.bindings(),
            (None, Some(logic)) => logic.bindings(&self.context),
            (None, None) => Vec::new(),
        }
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        // Backspace takes back even the first letter of a name, before anything waits for Enter.
        if key == Key::Backspace && self.name.checkpoint().is_some() && self.menu().is_none() {
            return Some(Command::TakeBackName);
        }
        bindings::command_for(&self.bindings(), key)
    }

    /// Returns the line to show while something waits for Enter.
    pub(crate) fn prompt(&self) -> Option<String> {
        if let Some(prompt) = &self.prompt {
            return Some(prompt.text.clone());
        }
        Some(match self.named_cell()? {
            Ok(cell) => format!("Enter moves the cursor to {cell}."),
            Err(why) => why,
        })
    }

    /// Returns the aim from before the name that waits for Enter, if one does. The screen shows this aim, because the
    /// special that the `2` of `b2` has chosen is not what Enter would fire.
    pub(crate) fn aim_before_name(&self) -> Option<&Aim> {
        self.name.waiting()?;
        Some(&self.name.checkpoint()?.aim)
    }

    pub(crate) fn press(&mut self, key: Key) {
        let name = self.name_after(key);
        match (self.command_for(key), key) {
            (Some(command), _) => self.update(command),
            (None, Key::Char(typed)) => self.type_char(typed),
            (None, _) => self.stop_waiting(),
        }
        self.name = name;
    }

    /// Takes a key that must not do its job. It still counts as part of a name, or else the rest of `b2` and Enter
    /// would fire a Precision.
    pub(crate) fn skip(&mut self, key: Key) {
        let name = self.name_after(key);
        self.stop_waiting();
        self.name = name;
    }

    /// Gives Enter its usual meaning again. Whatever the keys of a name have done stays done.
    pub(crate) fn stop_waiting(&mut self) {
        self.prompt = None;
        self.name = TypedName::default();
    }

    /// Takes back what the keys of `name` did, and then moves the cursor to its cell.
    pub(super) fn go_to_name(&mut self, name: &TypedName) {
        let (Some(text), Some(mut checkpoint)) = (name.waiting(), name.checkpoint().cloned()) else { return };
        match checkpoint.aim.cell_named(&text) {
            Ok(cell) => checkpoint.aim.go_to(cell),
            // The prompt also catches the second Enter, which was meant to fire at that cell.
            Err(why) => self.prompt = Some(Prompt::refusal(why)),
        }
        self.restore(checkpoint);
    }

    pub(super) fn take_back(&mut self, name: &TypedName) {
        if let Some(checkpoint) = name.checkpoint() {
            self.restore(checkpoint.clone());
        }
    }

    fn restore(&mut self, checkpoint: Checkpoint) {
        if let Some(screen) = self.screens.last_mut() {
            screen.logic_mut().restore(checkpoint, &mut self.context);
        }
    }

    /// Returns the cell whose name waits for Enter, or a sentence that says why the board has no such cell.
    fn named_cell(&self) -> Option<Result<Coord, String>> {
        Some(self.aim_before_name()?.cell_named(&self.name.waiting()?))
    }

    /// Returns the typed name as it will be after `key`. Call this before the key does its job.
    fn name_after(&self, key: Key) -> TypedName {
        let is_covered = self.help.is_some() || self.menu().is_some();
        let checkpoint = self.logic().filter(|_| !is_covered).and_then(|logic| logic.checkpoint(&self.context));
        match (key, checkpoint) {
            (Key::Char(symbol @ ('a'..='z' | '0'..='9')), Some(before)) => {
                let has_job = !matches!(self.command_for(key), None | Some(Command::Ask(_)));
                let mut name = self.name.clone();
                name.push(Keystroke { symbol, has_job, before });
                name
            }
            (Key::Backspace, Some(_)) => self.name.after_backspace(),
            _ => TypedName::default(),
        }
    }

    /// Handles a character that no binding uses.
    fn type_char(&mut self, typed: char) {
        if is_non_latin_letter(typed) {
            self.stop_waiting();
            self.context.refuse("switch your keyboard to a Latin layout, or quit with Ctrl-C");
        } else {
            self.type_text(&typed.to_string());
        }
    }
}

/// Returns the keys for a name that waits for Enter. `cell` is `None` if the name is off the board.
fn name_bindings(cell: Option<Coord>) -> Vec<Binding> {
    let mut enter = bindings::enter_for(Command::GoToName, "go there");
    if let Some(cell) = cell {
        enter = enter.hint(format!("go to {cell}"), Priority::Top);
    }
    let erase = Binding::new("Backspace", "take the name back", &[(Key::Backspace, Command::TakeBackName)]);
    vec![enter, erase.hint("cancel", Priority::Top)]
}
