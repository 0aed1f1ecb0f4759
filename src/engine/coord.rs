//! Cells and their names.

use std::fmt;
use std::str::FromStr;

use super::ParseCellError;

const LETTERS: u16 = 26;

/// A cell, named by column letters and a row number. `A1` is the top left one.
///
/// ```
/// use csc_forts::engine::Coord;
///
/// assert_eq!("aa3".parse(), Ok(Coord::new(26, 2)));
/// assert_eq!(Coord::new(2, 3).to_string(), "C4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coord {
    column: u16,
    row: u16,
}

impl Coord {
    /// Returns the cell in this column and row, both counted from 0.
    pub const fn new(column: u16, row: u16) -> Self {
        Self { column, row }
    }

    /// Returns the column, counted from 0.
    pub const fn column(self) -> u16 {
        self.column
    }

    /// Returns the row, counted from 0.
    pub const fn row(self) -> u16 {
        self.row
    }

    /// Returns the number of steps left, right, up and down between two cells of a board.
    pub(crate) fn steps_to(self, other: Self) -> u16 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }

    pub(crate) fn column_name(self) -> String {
        let letter = char::from(b'A' + (self.column % LETTERS) as u8);
        match self.column / LETTERS {
            0 => letter.to_string(),
            rounds => format!("{}{letter}", Self::new(rounds - 1, 0).column_name()),
        }
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), u32::from(self.row) + 1)
    }
}

impl FromStr for Coord {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        parse(name.trim()).ok_or_else(|| ParseCellError(name.chars().take(20).collect()))
    }
}

fn parse(name: &str) -> Option<Coord> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let column = letters.bytes().try_fold(0u16, |column, letter| {
        column.checked_mul(LETTERS)?.checked_add(u16::from(letter.to_ascii_uppercase() - b'A') + 1)
    })?;
    Some(Coord::new(column.checked_sub(1)?, digits.parse::<u16>().ok()?.checked_sub(1)?))
}
