//! The fort count, and what it allows.

use super::{Refusal, Setup};

/// One side's account of forts and specials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) forts: u16,
    pub(crate) specials: u16,
    /// This counts the side's own forts that have been conquered.
    pub(crate) lost: u16,
    /// This counts the specials that the side has used. Each lowered its fort count by 1.
    pub(crate) spent: u16,
}

impl Tally {
    /// Returns the tally before the first move.
    pub(crate) fn new(setup: Setup) -> Self {
        Self { forts: setup.forts(), specials: setup.specials(), lost: 0, spent: 0 }
    }

    pub(crate) fn count(self) -> u16 {
        self.forts.saturating_sub(self.lost + self.spent)
    }

    /// Returns the number of forts that still stand. Paying for a special does not lower it.
    pub(crate) fn hidden(self) -> u16 {
        self.forts - self.lost
    }

    pub(crate) fn specials_left(self) -> u16 {
        self.specials - self.spent
    }

    /// Returns the tally after paying for a special, if that is allowed.
    pub(crate) fn pay(self) -> Result<Self, Refusal> {
        if self.specials_left() == 0 {
            Err(Refusal::NoSpecialsLeft)
        } else if self.count() <= 1 {
            Err(Refusal::CountTooLow)
        } else {
            Ok(Self { spent: self.spent + 1, ..self })
        }
    }

    /// Returns the tally after each of the specials that the side could pay for in a row.
    pub(crate) fn payments(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.pay().ok(), |tally| tally.pay().ok())
    }

    pub(crate) fn can_pay(self) -> bool {
        self.pay().is_ok()
    }
}
