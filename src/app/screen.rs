//! The screens. Each owns its data, so none can be shown without it.

use super::battle::Battle;
use super::game_over::GameOver;
use super::opponents::Opponents;
use super::puzzle::PuzzleScreen;
use super::replay::Replay;
use super::setup::SetupScreen;
use super::state::State;
use super::stats::StatsScreen;

#[derive(Debug)]
pub(crate) enum Screen {
    Setup(Box<SetupScreen>),
    Opponents(Opponents),
    Battle(Box<Battle>),
    GameOver(Box<GameOver>),
    Replay(Box<Replay>),
    Stats(StatsScreen),
    Puzzle(Box<PuzzleScreen>),
}

impl Screen {
    pub(super) fn state(&self) -> &dyn State {
        match self {
            Self::Setup(state) => state.as_ref(),
            Self::Opponents(state) => state,
            Self::Battle(state) => state.as_ref(),
            Self::GameOver(state) => state.as_ref(),
            Self::Replay(state) => state.as_ref(),
            Self::Stats(state) => state,
            Self::Puzzle(state) => state.as_ref(),
        }
    }

    pub(super) fn state_mut(&mut self) -> &mut dyn State {
        match self {
            Self::Setup(state) => state.as_mut(),
            Self::Opponents(state) => state,
            Self::Battle(state) => state.as_mut(),
            Self::GameOver(state) => state.as_mut(),
            Self::Replay(state) => state.as_mut(),
            Self::Stats(state) => state,
            Self::Puzzle(state) => state.as_mut(),
        }
    }
}
