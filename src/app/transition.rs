//! Where a screen can lead. It only names the way, and `navigation` builds the next screen.

use std::path::PathBuf;
use std::sync::Arc;

use crate::config::{Matchup, Preset};
use crate::engine::{Game, Rules};
use crate::puzzle::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    FirstScreen(Start),
    /// For this game and, if one was typed, this seed.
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
    /// On the unfinished game if there is one, and otherwise on these rules.
    Continue(Rules),
    NewGame(Rules),
    /// On the way to the puzzle just left.
    Puzzle(Source),
}

impl Transition {
    /// The short game that Scout is first offered with.
    pub(super) fn first_scout_game() -> Self {
        Self::Play(Preset::first_of(Rules::Scout).matchup, None)
    }

    /// Whether it drops the game or the puzzle on the screen.
    pub(super) fn leaves(&self) -> bool {
        matches!(self, Self::FirstScreen(_) | Self::Play(..) | Self::Continue(_) | Self::Puzzle(_) | Self::Quit)
    }
}
