//! Why a game or a puzzle is not saved, and whether the player has been told.

use std::cell::Cell;
use std::io::{self, ErrorKind};

#[derive(Debug, Default)]
pub(crate) struct SaveStatus {
    reason: Option<String>,
    /// The sentence that asks the player not to leave, if a later attempt can work.
    advice: Option<&'static str>,
    is_told: Cell<bool>,
}

impl SaveStatus {
    /// If the last attempt to save failed, returns a sentence with the cause and the cure.
    pub(crate) fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// Returns the reason together with the advice, for a player who has not left yet.
    pub(crate) fn failure(&self) -> Option<String> {
        let reason = self.reason()?;
        Some(self.advice.map_or(reason.to_owned(), |advice| format!("{reason} {advice}")))
    }

    /// Returns the failure, unless it has been returned here before. So one that lasts is told only once.
    pub(crate) fn take_untold(&self) -> Option<String> {
        let was_told = self.is_told.replace(true);
        self.failure().filter(|_| !was_told)
    }

    /// Makes a failure count as untold again. A player who is about to leave may have forgotten it.
    pub(crate) fn tell_again(&self) {
        self.is_told.set(false);
    }

    /// Notes how an attempt to save ended. `subject` begins the sentence, as in "This game".
    pub(super) fn update(&mut self, subject: &str, advice: &'static str, error: Option<&io::Error>) {
        let reason = error.map(|error| format!("{subject} is not saved: {error}"));
        let reason = reason.map(|text| if text.ends_with('?') { text } else { text + "." });
        // `Other` stands for a missing home folder, or for a file that cannot be read.
        let may_last = error.is_none_or(|error| matches!(error.kind(), ErrorKind::Other | ErrorKind::InvalidFilename));
        if reason != self.reason {
            *self = Self { reason, advice: (!may_last).then_some(advice), is_told: Cell::new(false) };
        }
    }
}
