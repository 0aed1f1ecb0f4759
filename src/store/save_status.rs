//! Why a game or a puzzle is not saved, and whether the player has been told.

use std::cell::Cell;
use std::fmt::Display;

#[derive(Debug, Default)]
pub(crate) struct SaveStatus {
    failure: Option<String>,
    is_told: Cell<bool>,
}

impl SaveStatus {
    /// If the last attempt to save failed, returns a sentence with the cause and the cure.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Returns the failure, unless it has been returned here before. So one that lasts is told only once.
    pub(crate) fn take_untold(&self) -> Option<String> {
        let was_told = self.is_told.replace(true);
        self.failure.clone().filter(|_| !was_told)
    }

    /// Makes a failure count as untold again. A player who is about to leave may have forgotten it.
    pub(crate) fn tell_again(&self) {
        self.is_told.set(false);
    }

    /// Notes how an attempt to save ended. `subject` begins the sentence, as in "This game".
    pub(super) fn update(&mut self, subject: &str, error: Option<impl Display>) {
        let failure = error.map(|error| format!("{subject} is not saved: {error}"));
        let failure = failure.map(|text| if text.ends_with('?') { text } else { text + "." });
        if failure != self.failure {
            *self = Self { failure, is_told: Cell::new(false) };
        }
    }
}
