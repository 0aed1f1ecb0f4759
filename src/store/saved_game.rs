//! A game that saves itself after every turn.

use std::path::Path;

use super::folder::Store;
use super::save::{ResumeError, Save};
use super::save_status::SaveStatus;
use crate::engine::{Action, Game, Refusal, Side};

#[derive(Debug)]
pub(crate) struct SavedGame {
    game: Game,
    save: Save,
    pub(crate) status: SaveStatus,
}

impl SavedGame {
    /// Takes a new game. Nothing is written before its first turn.
    pub(crate) fn start(store: &Store, game: Game) -> Self {
        Self { game, save: Save::new(store), status: SaveStatus::default() }
    }

    pub(crate) fn resume(store: &Store, path: &Path) -> Result<Self, ResumeError> {
        let (save, game) = Save::resume(store, path)?;
        let mut resumed = Self { game, save, status: SaveStatus::default() };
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

    /// Plays a turn. The game goes on even if it cannot be saved.
    pub(crate) fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        self.game.play(action)?;
        self.write();
        if self.game.view().winner().is_some() {
            self.status.tell_again();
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
        if self.status.reason().is_some() {
            self.write();
        }
        self.status.reason().is_none()
    }

    fn write(&mut self) {
        self.status.update("This game", "Keep the game open meanwhile.", self.save.write(&self.game).err().as_ref());
    }
}

/// Tries once more to save, for the ways of leaving that cannot ask the player: Ctrl-C, a signal or a closed window.
impl Drop for SavedGame {
    fn drop(&mut self) {
        self.retry();
    }
}
