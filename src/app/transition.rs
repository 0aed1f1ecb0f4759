//! Where a screen can lead. It only names the way, and `navigation` builds the next screen.

use std::path::PathBuf;
use std::sync::Arc;

use crate::config::{Matchup, Preset};
use crate::engine::{Game, Rules};
use crate::puzzle::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    FirstScreen(Start),
    /// Opens the opponents' cards for this matchup, with the seed if the player typed one.
    ChooseOpponent(Matchup, Option<u32>),
    Play(Matchup, Option<u32>),
    Continue(PathBuf),
    ShowResult,
    Watch(Arc<Game>),
    ShowStats,
    Puzzle(Source),
    Back,
    Quit,
}

/// Where the first screen opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// Opens on the unfinished game if there is one, and otherwise on the tab of these rules.
    Continue(Rules),
    NewGame(Rules),
    /// Opens on the tab of the puzzle that was just left, with its day or lesson selected.
    Puzzle(Source),
}

impl Transition {
    /// Leads to the short game that is offered to a player who is new to Scout.
    pub(super) fn first_scout_game() -> Self {
        Self::Play(Preset::first_of(Rules::Scout).matchup, None)
    }

    /// Returns whether the transition closes the game or the puzzle that is on the screen.
    pub(super) fn leaves(&self) -> bool {
        matches!(self, Self::FirstScreen(_) | Self::Play(..) | Self::Continue(_) | Self::Puzzle(_) | Self::Quit)
    }
}
