//! A short list to choose from, in a box over the battle.

use ratatui::layout::{Position, Rect};

use super::bindings::Command;
use crate::layout::MenuLayout;

#[derive(Debug)]
pub(crate) struct Menu {
    pub(crate) title: &'static str,
    pub(crate) entries: Vec<Entry>,
    pub(crate) selected: usize,
    pub(crate) note: String,
    /// Whether the note is a warning: a reason why the entries are not allowed, or what one of them would lose.
    pub(crate) warns: bool,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) label: String,
    pub(crate) detail: String,
    pub(super) command: Command,
}

impl Entry {
    pub(super) fn plain(label: &str, command: Command) -> Self {
        Self { label: label.to_owned(), detail: String::new(), command }
    }
}

impl Menu {
    pub(crate) fn layout(&self, window: Rect) -> MenuLayout {
        MenuLayout::new(window, self.entries.len())
    }

    pub(super) fn step(&mut self, down: i32) {
        self.selected = (self.selected as i32 + down).rem_euclid(self.entries.len() as i32) as usize;
    }

    pub(super) fn chosen(&self) -> Command {
        self.entries[self.selected].command
    }

    pub(super) fn click(&mut self, at: Position, window: Rect) -> Option<Command> {
        self.selected = self.layout(window).entries.rows().position(|row| row.contains(at))?;
        Some(Command::Confirm)
    }
}
