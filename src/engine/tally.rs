//! The fort count, and what it allows.

use super::{Refusal, Setup};

/// One side's account of forts and specials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) forts: u16,
    pub(crate) specials: u16,
    /// Own forts that the other side has conquered.
    pub(crate) lost: u16,
    /// Specials used, each of which cost one from the count.
    pub(crate) spent: u16,
}

impl Tally {
    /// Before the first move.
    pub(crate) fn new(setup: Setup) -> Self {
        Self { forts: setup.forts(), specials: setup.specials(), lost: 0, spent: 0 }
    }

    pub(crate) fn count(self) -> u16 {
        self.forts.saturating_sub(self.lost + self.spent)
    }

    /// The forts that still stand. A spent one is among them.
    pub(crate) fn hidden(self) -> u16 {
        self.forts - self.lost
    }

    pub(crate) fn specials_left(self) -> u16 {
        self.specials - self.spent
    }

    /// The tally after paying for a special, if that is allowed.
    pub(crate) fn pay(self) -> Result<Self, Refusal> {
        if self.specials_left() == 0 {
            Err(Refusal::NoSpecialsLeft)
        } else if self.count() <= 1 {
            Err(Refusal::CountTooLow)
        } else {
            Ok(Self { spent: self.spent + 1, ..self })
        }
    }

    /// The tally after each further special that could be paid for in a row.
    pub(crate) fn payments(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.pay().ok(), |tally| tally.pay().ok())
    }

    pub(crate) fn can_pay(self) -> bool {
        self.pay().is_ok()
    }
}
