//! Win rates and game lengths against those of an independent model of the rules.

use super::*;
use Opponent::{Aggressive, Tactical};

const GAMES: u32 = 10_000;

fn check(rules: Rules, [side, forts, specials]: [u16; 3], seats: [Opponent; 2], wins: f64, mean_moves: f64) {
    let setup = Setup::new(rules, side, side, forts, specials).unwrap();
    let results: Vec<(bool, f64)> = (0..GAMES)
        .map(|seed| {
            let game = Game::between(seats[0], seats[1], setup, seed);
            (game.view().winner() == Some(Side::You), game.view().moves_made() as f64)
        })
        .collect();
    let games = f64::from(GAMES);
    let won = 100.0 * results.iter().filter(|result| result.0).count() as f64 / games;
    let mean = results.iter().map(|result| result.1).sum::<f64>() / games;
    let variance = results.iter().map(|result| (result.1 - mean).powi(2)).sum::<f64>() / games;
    // Three and a half standard errors of both samples together, plus the rounding of the reference.
    let allowed = |variance: f64| 3.5 * (variance * (1.0 / games + 1.0 / 40_000.0)).sqrt() + 0.05;
    assert!((won - wins).abs() < allowed(wins * (100.0 - wins)), "{setup:?} {seats:?}: won {won}%");
    assert!((mean - mean_moves).abs() < allowed(variance), "{setup:?} {seats:?}: {mean} moves");
}

#[test]
fn classic_matches_the_reference() {
    check(Rules::Classic, [8, 8, 2], [Aggressive, Aggressive], 61.8, 4.6);
    check(Rules::Classic, [8, 8, 2], [Tactical, Aggressive], 14.6, 11.3);
    check(Rules::Classic, [8, 8, 2], [Tactical, Tactical], 50.1, 39.5);
    check(Rules::Classic, [10, 10, 3], [Aggressive, Tactical], 96.6, 5.9);
    check(Rules::Classic, [5, 3, 0], [Tactical, Tactical], 53.75, 33.4);
}

#[test]
fn scout_matches_the_reference() {
    check(Rules::Scout, [10, 8, 2], [Aggressive, Tactical], 10.4, 31.1);
    check(Rules::Scout, [10, 8, 2], [Tactical, Tactical], 52.5, 26.5);
    check(Rules::Scout, [10, 8, 0], [Aggressive, Aggressive], 53.3, 59.4);
}
