//! A setup and an opponent: everything that is chosen before a game, except its seed.

use crate::engine::{Game, Opponent, Rules, Setup, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matchup {
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
}

impl Matchup {
    /// Returns the same matchup under these rules. An opponent that does not play them is replaced by the default one.
    pub(crate) fn under(self, rules: Rules) -> Self {
        let opponent = if self.opponent.cpu().plays(rules) { self.opponent } else { Self::default().opponent };
        Self { setup: self.setup.with_rules(rules), opponent }
    }

    pub(crate) fn start(self, seed: u32) -> Game {
        Game::new(self.setup, self.opponent, seed)
    }
}

impl Default for Matchup {
    fn default() -> Self {
        Self { setup: Setup::default(), opponent: Opponent::Tactical }
    }
}

impl From<&View> for Matchup {
    fn from(view: &View) -> Self {
        Self { setup: view.setup(), opponent: view.opponent() }
    }
}
