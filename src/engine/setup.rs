//! The numbers that a game starts from.

use std::ops::{Index, IndexMut, RangeInclusive};

use super::{Dimensions, Rules, SetupError};

const LONGEST_SIDE: u16 = 100;
const MOST_CELLS: u16 = LONGEST_SIDE * LONGEST_SIDE;

/// One of the four numbers of a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Width,
    Height,
    Forts,
    Specials,
}

impl Field {
    pub(crate) const ALL: [Self; 4] = [Self::Width, Self::Height, Self::Forts, Self::Specials];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::Forts => "forts",
            Self::Specials => "specials",
        }
    }
}

/// One value for each [`Field`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fields<T> {
    pub(crate) width: T,
    pub(crate) height: T,
    pub(crate) forts: T,
    pub(crate) specials: T,
}

impl<T> Fields<T> {
    pub(crate) fn from_fn(value: impl Fn(Field) -> T) -> Self {
        Self {
            width: value(Field::Width),
            height: value(Field::Height),
            forts: value(Field::Forts),
            specials: value(Field::Specials),
        }
    }
}

impl<T> Index<Field> for Fields<T> {
    type Output = T;

    fn index(&self, field: Field) -> &T {
        match field {
            Field::Width => &self.width,
            Field::Height => &self.height,
            Field::Forts => &self.forts,
            Field::Specials => &self.specials,
        }
    }
}

impl<T> IndexMut<Field> for Fields<T> {
    fn index_mut(&mut self, field: Field) -> &mut T {
        match field {
            Field::Width => &mut self.width,
            Field::Height => &mut self.height,
            Field::Forts => &mut self.forts,
            Field::Specials => &mut self.specials,
        }
    }
}

/// The numbers of a setup before they are checked. `None` stands for anything that is not a whole number that fits a
/// `u16`.
pub(crate) type Numbers = Fields<Option<u16>>;

impl Numbers {
    /// Returns the values that `field` allows. While the width or the height is wrong, the forts may fill the largest
    /// board.
    pub(crate) fn range(self, field: Field) -> RangeInclusive<u16> {
        match field {
            Field::Width | Field::Height => 2..=LONGEST_SIDE,
            Field::Forts => match (self.check(Field::Width), self.check(Field::Height)) {
                (Ok(width), Ok(height)) => 1..=width * height,
                _ => 1..=MOST_CELLS,
            },
            Field::Specials => 0..=99,
        }
    }

    pub(crate) fn check(self, field: Field) -> Result<u16, SetupError> {
        let range = self.range(field);
        let error = SetupError { field, least: *range.start(), most: *range.end() };
        self[field].filter(|value| range.contains(value)).ok_or(error)
    }
}

/// The rules, the board size, and the numbers of forts and specials that both players get. A `Setup` is always valid.
///
/// ```
/// use csc_forts::engine::{Rules, Setup};
///
/// let setup = Setup::new(Rules::Scout, 10, 6, 4, 1)?;
/// assert_eq!((setup.rules(), setup.width(), setup.height()), (Rules::Scout, 10, 6));
/// assert_eq!((setup.forts(), setup.specials()), (4, 1));
/// # Ok::<(), csc_forts::engine::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    size: Dimensions,
    forts: u16,
    specials: u16,
}

impl Setup {
    /// Creates a setup, and checks its numbers.
    ///
    /// # Errors
    /// Returns a [`SetupError`] unless the width and the height are 2 to 100, the forts are 1 to the number of cells,
    /// and the specials are 0 to 99.
    pub fn new(rules: Rules, width: u16, height: u16, forts: u16, specials: u16) -> Result<Self, SetupError> {
        let numbers = Fields { width, height, forts, specials };
        Self::from_numbers(rules, Numbers::from_fn(|field| Some(numbers[field])))
    }

    pub(crate) fn from_numbers(rules: Rules, numbers: Numbers) -> Result<Self, SetupError> {
        let size = Dimensions { width: numbers.check(Field::Width)?, height: numbers.check(Field::Height)? };
        Ok(Self { rules, size, forts: numbers.check(Field::Forts)?, specials: numbers.check(Field::Specials)? })
    }

    pub(crate) fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub(crate) fn numbers(self) -> Fields<u16> {
        Fields { width: self.size.width, height: self.size.height, forts: self.forts, specials: self.specials }
    }

    /// Returns the rules that the game is played by.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Returns the number of columns on each board.
    pub fn width(self) -> u16 {
        self.size.width
    }

    /// Returns the number of rows on each board.
    pub fn height(self) -> u16 {
        self.size.height
    }

    /// Returns the number of forts that each side starts with.
    pub fn forts(self) -> u16 {
        self.forts
    }

    /// Returns the number of specials that each side starts with.
    pub fn specials(self) -> u16 {
        self.specials
    }

    pub(crate) fn size(self) -> Dimensions {
        self.size
    }
}

impl Default for Setup {
    /// Returns Classic on an 8×8 board, with 8 forts and 2 specials.
    fn default() -> Self {
        Self { rules: Rules::Classic, size: Dimensions { width: 8, height: 8 }, forts: 8, specials: 2 }
    }
}
