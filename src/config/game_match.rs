//! All that is chosen before a game, but for its seed.

use crate::engine::{Game, Opponent, Setup, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Match {
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
}

impl Match {
    pub(crate) fn start(self, seed: u32) -> Game {
        Game::new(self.setup, self.opponent, seed)
    }
}

impl Default for Match {
    fn default() -> Self {
        Self { setup: Setup::default(), opponent: Opponent::Tactical }
    }
}

impl From<&View> for Match {
    fn from(view: &View) -> Self {
        Self { setup: view.setup(), opponent: view.opponent() }
    }
}
