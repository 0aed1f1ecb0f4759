//! Many games on the real engine, on all cores.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::coach::Advice;
use crate::engine::{Dice, Game, Opponent, Setup, Side};

const BATCHES: u32 = 1000;

/// Who plays the user's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StandIn {
    Coach,
    Cpu(Opponent),
}

impl StandIn {
    pub(crate) fn all() -> Vec<Self> {
        Opponent::ALL.map(Self::Cpu).into_iter().chain([Self::Coach]).collect()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Coach => "Coach",
            Self::Cpu(cpu) => cpu.name(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simulation {
    pub(crate) setup: Setup,
    pub(crate) you: StandIn,
    pub(crate) opponent: Opponent,
    pub(crate) seed: u32,
}

/// The totals of many games. They are sums of whole numbers, so the order in which threads finish cannot change them.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub(crate) wins: u64,
    /// This maps each length in moves to the number of games of that length. The board limits the map's size, however
    /// many games there are.
    pub(crate) lengths: BTreeMap<usize, u64>,
}

impl Simulation {
    /// Plays `games` games. After each batch, it calls `progress` with the number of games in that batch.
    pub(crate) fn run(self, games: u32, progress: impl Fn(u64) + Sync) -> Results {
        let first_seed = Dice::seeded(self.seed.into()).seed();
        // A game can take a microsecond, so threads report in batches and do not queue up at a shared counter.
        let batch = games.div_ceil(BATCHES).max(1);
        let play_batch = |index: u32| {
            let mut results = Results::default();
            for number in (index * batch..games).take(batch as usize) {
                let game = self.play(first_seed.wrapping_add(number));
                results.wins += u64::from(game.view().winner() == Some(Side::You));
                *results.lengths.entry(game.view().moves_made()).or_default() += 1;
            }
            progress(results.games());
            results
        };
        (0..games.div_ceil(batch)).into_par_iter().map(play_batch).reduce(Results::default, Results::merge)
    }

    /// Plays one whole game.
    pub(crate) fn play(self, seed: u32) -> Game {
        match self.you {
            StandIn::Coach => {
                let mut game = Game::new(self.setup, self.opponent, seed);
                while let Some(advice) = Advice::new(game.view()) {
                    game.play(&advice.choice.action).expect("the coach suggests only what the rules allow");
                }
                game
            }
            StandIn::Cpu(you) => Game::between(you, self.opponent, self.setup, seed),
        }
    }
}

impl Results {
    fn merge(mut self, other: Self) -> Self {
        self.wins += other.wins;
        other.lengths.into_iter().for_each(|(moves, games)| *self.lengths.entry(moves).or_default() += games);
        self
    }

    pub(crate) fn games(&self) -> u64 {
        self.lengths.values().sum()
    }

    pub(crate) fn moves(&self) -> u64 {
        self.lengths.iter().map(|(&moves, games)| moves as u64 * games).sum()
    }

    pub(crate) fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games() as f64
    }

    pub(crate) fn mean_moves(&self) -> f64 {
        self.moves() as f64 / self.games() as f64
    }

    /// Returns Wilson's 95% interval for the win rate. Unlike the usual formula, it also holds for rates near 0 and 1.
    pub(crate) fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let games = self.games() as f64;
        let rate = self.win_rate();
        let spread = Z * (rate * (1.0 - rate) * games + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|spread| ((self.wins as f64 + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}
