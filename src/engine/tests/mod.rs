//! The engine against its rules, and the helpers that other modules' tests build games with.

mod golden;
mod properties;
mod rates;
mod rules;
mod scout;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::players::{Human, Player};
use super::*;

pub(crate) fn cell(name: &str) -> Coord {
    name.parse().unwrap()
}

pub(crate) fn cells(names: &str) -> Vec<Coord> {
    names.split_whitespace().map(cell).collect()
}

/// A game against Tactical with the forts in the named places.
pub(crate) fn staged(rules: Rules, (width, height): (u16, u16), specials: u16, yours: &str, cpus: &str) -> Game {
    let setup = Setup::new(rules, width, height, cells(yours).len() as u16, specials).unwrap();
    let forts = |names| Forts::checked(setup, cells(names)).unwrap();
    Game::with_forts(setup, BySide::new(forts(yours), forts(cpus)), Opponent::Tactical, 1)
}

/// Makes moves for both sides in turn, spelled as in a record.
pub(crate) fn make(game: &mut Game, moves: &[&str]) {
    for made in moves {
        game.apply(made.parse().unwrap()).unwrap_or_else(|refusal| panic!("{made}: {refusal}"));
    }
}

/// The same cases on every run, and no files written.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4711), failure_persistence: None, ..ProptestConfig::default() }
}

/// A new game with any rules and opponent, on a board with sides of up to `longest`.
pub(crate) fn any_game(longest: u16) -> impl Strategy<Value = Game> {
    let choices = (prop::sample::select(&Rules::ALL[..]), prop::sample::select(&Opponent::ALL[..]));
    (choices, 2..=longest, 2..=longest, 0.0..1.0f64, 0..5u16, any::<u32>()).prop_map(
        |((rules, opponent), width, height, share, specials, seed)| {
            let forts = 1 + (share.powi(3) * f64::from(width * height)) as u16;
            let opponent = if opponent.cpu().plays(rules) { opponent } else { Opponent::Tactical };
            Game::new(Setup::new(rules, width, height, forts, specials).unwrap(), opponent, seed)
        },
    )
}

/// Any action of the user's, allowed or not.
pub(crate) fn any_action(size: Dimensions, dice: &mut Dice) -> Action {
    let special = Human.specials().get(dice.below(12));
    let mut pick = || {
        let mut place = |length: u16| dice.below(usize::from(length) + 1) as u16;
        Coord::new(place(size.width), place(size.height))
    };
    match special {
        Some(&special) => Action::special(special, special.picks().iter().map(|_| pick()).collect()),
        None => Action::shot(pick()),
    }
}

/// Plays random actions until `turns` turns are played or the game is over.
pub(crate) fn play_at_random(game: &mut Game, turns: usize) {
    let mut dice = Dice::seeded(game.seed().into());
    while game.view().winner().is_none() && game.view().turns() < turns {
        let _ = game.play(&any_action(game.view().setup().size(), &mut dice));
    }
}

/// Two games with the same public history, whose standing forts lie elsewhere on both boards.
pub(crate) fn twins(rules: Rules) -> [Game; 2] {
    [("A1 H8 G7 F8", "B2 C4 H8 G8"), ("A1 H6 F7 G8", "B2 D3 H6 F7")].map(|(yours, cpus)| {
        let mut game = staged(rules, (8, 8), 2, yours, cpus);
        make(&mut game, &["shot B2", "shot B1", "shot D4", "shot A1", "shot A1", "shot A3"]);
        game
    })
}
