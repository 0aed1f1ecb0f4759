//! A short list of commands to choose from, in a box over a screen.

use super::bindings::{self, Binding, Priority};
use super::command::{Command, wrapped};
use super::key::Key;
use super::transition::Transition;

#[derive(Debug)]
pub(crate) struct Menu {
    pub(crate) title: &'static str,
    pub(crate) entries: Vec<MenuEntry>,
    pub(crate) selected: usize,
    pub(crate) note: Note,
}

#[derive(Debug)]
pub(crate) struct MenuEntry {
    /// This key chooses the entry at once.
    pub(crate) key: Option<char>,
    pub(crate) label: &'static str,
    pub(crate) detail: String,
    command: Command,
}

/// The text under a menu's entries.
#[derive(Debug)]
pub(crate) enum Note {
    Plain(String),
    Warning(String),
    /// This text shows while all is saved. Otherwise the reason for the failure takes its place.
    IfSaved(String),
}

impl MenuEntry {
    pub(super) fn new(label: &'static str, detail: impl Into<String>, command: Command) -> Self {
        Self { key: None, label, detail: detail.into(), command }
    }

    pub(super) fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }
}

impl Menu {
    pub(super) fn new(title: &'static str, entries: Vec<MenuEntry>, note: Note) -> Self {
        Self { title, entries, selected: 0, note }
    }

    /// Returns the menu that asks before the player leaves something that could not be saved.
    pub(super) fn unsaved(transition: Transition) -> Self {
        let entries = vec![
            MenuEntry::new("Stay", "", Command::Back),
            MenuEntry::new("Try again", "save, then leave", Command::TryAgain(transition.clone())),
            MenuEntry::new("Leave anyway", "lose unsaved moves", Command::GoUnsaved(transition)).key('q'),
        ];
        Self::new("Leave without saving?", entries, Note::IfSaved("All is saved now.".to_owned()))
    }

    /// Returns the same question after "Try again" has failed, with that entry still selected.
    pub(super) fn still_unsaved(transition: Transition) -> Self {
        Self { title: "Saving failed again. Leave?", selected: 1, ..Self::unsaved(transition) }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut rows = vec![
            bindings::up_down("pick an entry").hint("pick", Priority::Medium),
            bindings::tab("pick the next entry"),
            bindings::enter("choose the picked entry").hint("choose", Priority::Top),
        ];
        for entry in &self.entries {
            rows.extend(entry.key.map(|key| Binding::letter(key, entry.label, entry.command.clone())));
        }
        rows.push(bindings::esc("close the menu").hint("close", Priority::High));
        rows.push(Binding::new("Backspace", "close the menu", &[(Key::Backspace, Command::Back)]));
        rows.push(bindings::help());
        if bindings::command_for(&rows, Key::Char('q')).is_none() {
            rows.push(bindings::quit());
        }
        rows
    }

    /// Moves the selection, or returns the command that was chosen.
    pub(super) fn update(&mut self, command: Command) -> Option<Command> {
        let step = match command {
            Command::Move(arrow) => arrow.step(),
            Command::Next => 1,
            Command::Previous => -1,
            Command::Confirm => return Some(self.entries[self.selected].command.clone()),
            Command::Pick(index) => return Some(self.entries.get(index)?.command.clone()),
            shortcut => return Some(shortcut),
        };
        self.selected = wrapped(self.selected, step, self.entries.len());
        None
    }
}
