//! A game that saves itself after every turn.

use std::path::Path;

use super::folder::Store;
use super::save::{ResumeError, Save};
use crate::engine::{Action, Game, Refusal, Side};

#[derive(Debug)]
pub(crate) struct SavedGame {
    game: Game,
    save: Save,
    /// If the last attempt to save failed, this is the reason.
    failure: Option<String>,
    /// True once [`Self::take_failure`] has returned that reason.
    is_failure_told: bool,
}

impl SavedGame {
    /// Takes a new game. Nothing is written before its first turn.
    pub(crate) fn start(store: &Store, game: Game) -> Self {
        Self { game, save: Save::new(store), failure: None, is_failure_told: false }
    }

    pub(crate) fn resume(store: &Store, path: &Path) -> Result<Self, ResumeError> {
        let (save, game) = Save::resume(store, path)?;
        let mut resumed = Self { game, save, failure: None, is_failure_told: false };
        // A record may end on the user's move.
        if resumed.game.view().mover() == Side::Cpu && resumed.game.view().winner().is_none() {
            resumed.game.answer();
            resumed.write();
        }
        Ok(resumed)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.failure.is_some()
    }

    /// Takes the reason why the game could not be saved. While saving keeps failing for the same reason, that reason is
    /// returned only once, and once more after the last turn.
    pub(crate) fn take_failure(&mut self) -> Option<String> {
        let reason = self.failure.as_ref().filter(|_| !self.is_failure_told)?;
        self.is_failure_told = true;
        Some(format!("This game is not saved: {reason}."))
    }

    /// Plays a turn. The game goes on even if it cannot be saved.
    pub(crate) fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        self.game.play(action)?;
        self.write();
        if self.game.view().winner().is_some() {
            // The player may have forgotten an early failure, and is about to leave the game.
            self.is_failure_told = false;
        }
        Ok(())
    }

    /// Notes that the game was played with the coach, and saves that.
    pub(crate) fn mark_as_coached(&mut self) {
        if !self.save.is_coached {
            self.save.is_coached = true;
            if !self.game.history().is_empty() {
                self.write();
            }
        }
    }

    /// Tries again if the last attempt failed, and returns whether all is saved now.
    pub(crate) fn retry(&mut self) -> bool {
        if self.is_unsaved() {
            self.write();
        }
        !self.is_unsaved()
    }

    fn write(&mut self) {
        let failure = self.save.write(&self.game).err().map(|error| error.to_string());
        if failure != self.failure {
            self.failure = failure;
            self.is_failure_told = false;
        }
    }
}

/// Tries once more to save, for the ways of leaving that cannot ask the player: Ctrl-C, a signal or a closed window.
impl Drop for SavedGame {
    fn drop(&mut self) {
        self.retry();
    }
}
