//! Tables of keys. Each screen has one, which feeds the handler, the key line and the help alike.
//!
//! This file has the type of a table's row, and the rows that several screens share.

use super::command::{Arrow, Command};
use super::key::Key;
use super::transition::Transition;

#[derive(Debug)]
pub(crate) struct Binding {
    /// This names the keys on the screen, as in "Home End".
    pub(crate) label: String,
    /// What the help says about the keys. Each of its lines can have up to 26 characters.
    pub(crate) help: String,
    pub(crate) hint: Option<Hint>,
    pub(super) keys: Vec<(Key, Command)>,
}

/// A word or two for the key line.
#[derive(Debug)]
pub(crate) struct Hint {
    pub(crate) text: String,
    pub(crate) priority: Priority,
}

/// When the key line is full, the hints with the lowest priority are left out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Low,
    Medium,
    High,
    Top,
}

impl Binding {
    pub(super) fn new(label: impl Into<String>, help: impl Into<String>, keys: &[(Key, Command)]) -> Self {
        Self { label: label.into(), help: help.into(), hint: None, keys: keys.to_vec() }
    }

    pub(super) fn letter(letter: char, help: impl Into<String>, command: Command) -> Self {
        Self::new(letter, help, &[(Key::Char(letter), command)])
    }

    pub(super) fn hint(self, text: impl Into<String>, priority: Priority) -> Self {
        Self { hint: Some(Hint { text: text.into(), priority }), ..self }
    }

    /// Returns whether the binding has an arrow key, or one of the letters that stand for the arrows.
    pub(super) fn has_an_arrow(&self) -> bool {
        let is_arrow =
            |key| matches!(key, Key::Left | Key::Right | Key::Up | Key::Down | Key::Char('h' | 'j' | 'k' | 'l'));
        self.keys.iter().any(|&(key, _)| is_arrow(key))
    }

    /// Returns the command for a click on this binding's hint. There is none if its keys mean different things.
    pub(crate) fn click(&self) -> Option<Command> {
        let (_, first) = self.keys.first()?;
        self.keys.iter().all(|(_, other)| other == first).then(|| first.clone())
    }
}

pub(super) fn command_for(bindings: &[Binding], key: Key) -> Option<Command> {
    let mut keys = bindings.iter().flat_map(|binding| &binding.keys);
    keys.find(|(bound, _)| *bound == key).map(|(_, command)| command.clone())
}

const LEFT: Command = Command::Move(Arrow::Left);
const RIGHT: Command = Command::Move(Arrow::Right);
const UP: Command = Command::Move(Arrow::Up);
const DOWN: Command = Command::Move(Arrow::Down);

pub(super) fn arrows(help: &str) -> Binding {
    Binding::new("←↑↓→", help, &[(Key::Left, LEFT), (Key::Right, RIGHT), (Key::Up, UP), (Key::Down, DOWN)])
}

/// Returns the keys that move a board's cursor.
pub(super) fn cursor(hint: &str) -> Vec<Binding> {
    vec![
        arrows("move the cursor").hint(hint, Priority::Medium),
        vi_keys(),
        home_end("go to an end of the row"),
        pages("go ten rows up or down"),
    ]
}

pub(super) fn vi_keys() -> Binding {
    let keys = [(Key::Char('h'), LEFT), (Key::Char('l'), RIGHT), (Key::Char('k'), UP), (Key::Char('j'), DOWN)];
    Binding::new("h j k l", "the same as the arrows", &keys)
}

pub(super) fn up_down(help: &str) -> Binding {
    Binding::new("↑↓", help, &[(Key::Up, UP), (Key::Down, DOWN), (Key::Char('k'), UP), (Key::Char('j'), DOWN)])
}

pub(super) fn down(help: &str) -> Binding {
    Binding::new("↓", help, &[(Key::Down, DOWN), (Key::Char('j'), DOWN)])
}

pub(super) fn left_right(help: &str) -> Binding {
    let keys = [(Key::Left, LEFT), (Key::Right, RIGHT), (Key::Char('h'), LEFT), (Key::Char('l'), RIGHT)];
    Binding::new("←→", help, &keys)
}

pub(super) fn home_end(help: &str) -> Binding {
    let keys = [(Key::Home, Command::Jump(Arrow::Left)), (Key::End, Command::Jump(Arrow::Right))];
    Binding::new("Home End", help, &keys)
}

pub(super) fn pages(help: &str) -> Binding {
    let keys = [(Key::PageUp, Command::Jump(Arrow::Up)), (Key::PageDown, Command::Jump(Arrow::Down))];
    Binding::new("PgUp PgDn", help, &keys)
}

pub(super) fn tab(help: &str) -> Binding {
    Binding::new("Tab", help, &[(Key::Tab, Command::Next), (Key::BackTab, Command::Previous)])
}

/// Binds both Tab and Shift-Tab to the same command, because there are only two boards.
pub(super) fn other_board() -> Binding {
    Binding::new("Tab", "go to the other board", &[(Key::Tab, Command::Next), (Key::BackTab, Command::Next)])
}

pub(super) fn enter(help: &str) -> Binding {
    Binding::new("Enter", help, &[(Key::Enter, Command::Confirm), (Key::Char(' '), Command::Confirm)])
}

pub(super) fn esc(help: &str) -> Binding {
    Binding::new("Esc", help, &[(Key::Esc, Command::Back)])
}

pub(super) fn backspace() -> Binding {
    Binding::new("Backspace", "erase", &[(Key::Backspace, Command::Erase)])
}

pub(super) fn help() -> Binding {
    Binding::letter('?', "rules and keys", Command::OpenHelp).hint("help", Priority::Top)
}

pub(super) fn quit() -> Binding {
    Binding::letter('q', "quit", Command::Go(Transition::Quit)).hint("quit", Priority::Medium)
}
