//! Whether the win chance is honest: `cargo bench --bench calibration`.
//!
//! The user's side plays as the win chance assumes: it tries to win at once where that pays, or else uses steady play.
//! The scale from 0 to 100% is split into tenths. A game counts once in each tenth
//! that its win chance passes through, with the first chance that it had there.

use csc_forts::engine::{Game, Opponent, Rules, Setup, SetupError, Side};
use csc_forts::internals::{steady_action, win_chance};
use rayon::prelude::*;

/// Plays a game. Returns the first chance that was shown in each tenth, and whether the game was won.
fn play(setup: Setup, opponent: Opponent, seed: u32) -> ([Option<f64>; 10], bool) {
    let (mut game, mut shown) = (Game::new(setup, opponent, seed), [None; 10]);
    for turn in u64::from(seed) << 32.. {
        if game.view().winner().is_some() {
            break;
        }
        let (chance, first_move) = win_chance(game.view()).expect("these opponents can be played out");
        shown[((chance * 10.0) as usize).min(9)].get_or_insert(chance);
        let Some(action) = first_move.or_else(|| steady_action(game.view(), turn)) else { break };
        game.play(&action).expect("steady play keeps the rules");
    }
    (shown, game.view().winner() == Some(Side::You))
}

fn main() -> Result<(), SetupError> {
    for (name, setup, games) in
        [("Classic 8x8", Setup::default(), 10_000), ("Scout 10x10", Setup::new(Rules::Scout, 10, 10, 8, 2)?, 3600)]
    {
        let opponent = |seed| if seed % 4 == 0 { Opponent::Aggressive } else { Opponent::Tactical };
        let games: Vec<_> = (0..games).into_par_iter().map(|seed| play(setup, opponent(seed), seed)).collect();
        println!("{name}, {} games\n tenth  games  shown    won", games.len());
        for tenth in 0..10 {
            let passed: Vec<(f64, bool)> =
                games.iter().filter_map(|(shown, won)| Some((shown[tenth]?, *won))).collect();
            let mean =
                |value: fn(&(f64, bool)) -> f64| 100.0 * passed.iter().map(value).sum::<f64>() / passed.len() as f64;
            println!(
                "{:5}% {:6} {:5.1}% {:5.1}%",
                10 * tenth,
                passed.len(),
                mean(|game| game.0),
                mean(|game| game.1.into())
            );
        }
    }
    Ok(())
}
