//! The go-to field, in which the player types a cell's name.

use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::key::Key;
use crate::engine::{Coord, Dimensions, Refusal};

/// The field takes this many characters, which is more than any cell's name has.
const LONGEST_TEXT: usize = 6;

#[derive(Clone, Debug, Default)]
pub(crate) struct GoToField {
    /// Capital letters and digits.
    pub(crate) text: String,
    /// Why the text names no cell. Enter sets this, and a change of the text clears it.
    pub(crate) error: Option<String>,
}

impl GoToField {
    /// Adds a letter or a digit, or starts a new name with it.
    pub(super) fn push(&mut self, typed: char) {
        // `g` can come before any name, which is the only way to reach column Q.
        let is_complete = self.text == "G" || self.has_column_then_row();
        if self.error.take().is_some() || (is_complete && typed.is_ascii_alphabetic()) {
            self.text.clear();
        }
        if self.text.len() < LONGEST_TEXT {
            self.text.push(typed.to_ascii_uppercase());
        }
    }

    pub(super) fn erase(&mut self) {
        self.text.pop();
        self.error = None;
    }

    /// Returns the cell that the text names. If a board of this size has no such cell, the field notes why.
    pub(super) fn confirm(&mut self, size: Dimensions) -> Option<Coord> {
        // The row may come first, as in 2B.
        let (row, column) = self.text.split_at(self.text.find(char::is_alphabetic).unwrap_or(0));
        let is_row_first = column.chars().all(char::is_alphabetic);
        let name = if is_row_first { format!("{column}{row}") } else { self.text.clone() };
        self.error = Some(match name.parse() {
            Ok(cell) if size.contains(cell) => return Some(cell),
            Ok(cell) => Refusal::OffBoard(cell).to_string(),
            Err(_) => format!("{} is not a cell", self.text),
        });
        None
    }

    pub(super) fn has_digit(&self) -> bool {
        self.text.contains(char::is_numeric)
    }

    fn has_column_then_row(&self) -> bool {
        let column = self.text.trim_end_matches(char::is_numeric);
        self.has_digit() && !column.is_empty() && column.chars().all(char::is_alphabetic)
    }

    /// Returns the keys that work while the field is open. None of them fires.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut enter = Binding::new("Enter", "go to that cell", &[(Key::Enter, Command::Confirm)]);
        // Any other Space is dropped, so that `b 2` and `2 b` are names too.
        if self.text.contains(char::is_alphabetic) && self.text.ends_with(char::is_numeric) {
            enter = bindings::enter("go there (Space too)");
        }
        vec![
            Binding::new("a-z 0-9", "type a cell, such as b2", &[]),
            bindings::backspace(),
            enter.hint("go there", Priority::Top),
            bindings::esc("stop typing").hint("cancel", Priority::Top),
            bindings::help(),
            bindings::arrows("stop typing, and move"),
        ]
    }
}
