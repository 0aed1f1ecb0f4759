//! The numbers that a game starts from.

use std::ops::RangeInclusive;

use super::{Rules, SetupError, Size};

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

    /// The values allowed on a board of this width and height, or on the largest board if they make none.
    pub(crate) fn range(self, width: i64, height: i64) -> RangeInclusive<u16> {
        match self {
            Self::Width | Self::Height => 2..=LONGEST_SIDE,
            Self::Forts => match (Self::Width.check(width, 0, 0), Self::Height.check(height, 0, 0)) {
                (Ok(width), Ok(height)) => 1..=width * height,
                _ => 1..=MOST_CELLS,
            },
            Self::Specials => 0..=99,
        }
    }

    pub(crate) fn check(self, value: i64, width: i64, height: i64) -> Result<u16, SetupError> {
        let range = self.range(width, height);
        let error = SetupError { field: self, least: *range.start(), most: *range.end() };
        u16::try_from(value).ok().filter(|value| range.contains(value)).ok_or(error)
    }
}

/// The rules, board size, forts and specials that both players get. It exists only once checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    size: Size,
    forts: u16,
    specials: u16,
}

impl Setup {
    /// Checks a setup.
    ///
    /// # Errors
    /// Unless width and height are 2 to 100, forts 1 to the number of cells, and specials 0 to 99.
    pub fn new(rules: Rules, width: u16, height: u16, forts: u16, specials: u16) -> Result<Self, SetupError> {
        Self::from_numbers(rules, [width, height, forts, specials].map(i64::from))
    }

    /// Checks numbers as people type them, in the order of [`Field::ALL`].
    pub(crate) fn from_numbers(rules: Rules, numbers: [i64; 4]) -> Result<Self, SetupError> {
        let [width, height, forts, specials] =
            Field::ALL.map(|field| field.check(numbers[field as usize], numbers[0], numbers[1]));
        Ok(Self { rules, size: Size { width: width?, height: height? }, forts: forts?, specials: specials? })
    }

    /// The numbers in the order of [`Field::ALL`].
    pub(crate) fn numbers(self) -> [i64; 4] {
        [self.size.width, self.size.height, self.forts, self.specials].map(i64::from)
    }

    pub(crate) fn rules(self) -> Rules {
        self.rules
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    pub(crate) fn forts(self) -> u16 {
        self.forts
    }

    pub(crate) fn specials(self) -> u16 {
        self.specials
    }
}

impl Default for Setup {
    /// Classic on 8×8, with 8 forts and 2 specials.
    fn default() -> Self {
        Self { rules: Rules::Classic, size: Size { width: 8, height: 8 }, forts: 8, specials: 2 }
    }
}
