//! The screens. Each owns its data, so none can be shown without it.

use super::battle::Battle;
use super::first_screen::FirstScreen;
use super::game_over::GameOver;
use super::opponents::Opponents;
use super::puzzle::PuzzleScreen;
use super::replay::Replay;
use super::screen_logic::ScreenLogic;
use super::stats::StatsScreen;

#[derive(Debug)]
pub(crate) enum Screen {
    First(Box<FirstScreen>),
    Opponents(Opponents),
    Battle(Box<Battle>),
    GameOver(Box<GameOver>),
    Replay(Box<Replay>),
    Stats(StatsScreen),
    Puzzle(Box<PuzzleScreen>),
}

impl Screen {
    pub(super) fn logic(&self) -> &dyn ScreenLogic {
        match self {
            Self::First(screen) => screen.as_ref(),
            Self::Opponents(screen) => screen,
            Self::Battle(screen) => screen.as_ref(),
            Self::GameOver(screen) => screen.as_ref(),
            Self::Replay(screen) => screen.as_ref(),
            Self::Stats(screen) => screen,
            Self::Puzzle(screen) => screen.as_ref(),
        }
    }

    pub(super) fn logic_mut(&mut self) -> &mut dyn ScreenLogic {
        match self {
            Self::First(screen) => screen.as_mut(),
            Self::Opponents(screen) => screen,
            Self::Battle(screen) => screen.as_mut(),
            Self::GameOver(screen) => screen.as_mut(),
            Self::Replay(screen) => screen.as_mut(),
            Self::Stats(screen) => screen,
            Self::Puzzle(screen) => screen.as_mut(),
        }
    }
}
