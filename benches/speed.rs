//! Every speed on the performance page that needs no terminal: `cargo bench --bench speed [-- WORD]`.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use csc_forts::engine::{Action, Coord, Game, Opponent, Rules, Setup, Side, View};
use csc_forts::internals;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const WINDOW: (u16, u16) = (80, 24);

fn main() -> Outcome {
    let wanted = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let groups = [
        ("frames", frames as fn() -> Outcome),
        ("engine", engine),
        ("waits", waits),
        ("records", records),
        ("puzzles", puzzles),
        ("cunning", cunning),
    ];
    groups.into_iter().filter(|(name, _)| name.contains(&wanted)).try_for_each(|(_, group)| group())
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| timed(&mut work)).collect();
    times.sort();
    times[runs / 2]
}

/// Plays a whole game, with steady play for the user's side.
fn played(setup: Setup, seed: u32) -> Game {
    let mut game = Game::new(setup, Opponent::Tactical, seed);
    for turn in 0.. {
        if internals::steady_action(game.view(), turn).is_none_or(|action| game.play(&action).is_err()) {
            break;
        }
    }
    game
}

fn frames() -> Outcome {
    let data = tempfile::tempdir()?;
    for (side, window) in [(8, WINDOW), (100, WINDOW), (8, (200, 55))] {
        let mut session = internals::first_screen(Setup::new(Rules::Classic, side, side, 8, 2)?, data.path(), window);
        session.press("Enter Enter");
        let mut keys = ["Right", "Left"].into_iter().cycle();
        let time = median(20_001, || keys.next().map(|key| session.press(key).frame().area));
        println!("a key and its frame, {side}x{side} board in {}x{}: {time:.1?}", window.0, window.1);
    }
    Ok(())
}

fn engine() -> Outcome {
    for (side, games) in [(10, 100_000), (100, 1000)] {
        let setup = Setup::new(Rules::Classic, side, side, 10, 0)?;
        let mut moves = 0;
        let time = timed(|| moves = (0..games).map(|seed| internals::cpu_game(setup, seed)).sum());
        println!(
            "Classic {side}x{side}, CPU against CPU: {:.1} million moves/s",
            moves as f64 / time.as_secs_f64() / 1e6
        );
    }
    let mut slowest = Duration::ZERO;
    for (forts, opponent) in
        [1, 30, 1000, 5000].into_iter().flat_map(|n| [(n, Opponent::Aggressive), (n, Opponent::Tactical)])
    {
        let setup = Setup::new(Rules::Scout, 100, 100, forts, 2)?;
        // Each turn counts with its best of three runs, so that a pause of the machine is not taken for the engine's.
        let run = || {
            let mut game = Game::new(setup, opponent, 1);
            let shots = (0..100).flat_map(|row| (0..100).map(move |column| Action::shot(Coord::new(column, row))));
            shots.map(|shot| timed(|| game.play(&shot))).collect::<Vec<_>>()
        };
        let [one, two, three] = [run(), run(), run()];
        slowest =
            slowest.max((0..one.len()).map(|turn| one[turn].min(two[turn]).min(three[turn])).max().unwrap_or_default());
    }
    println!("Scout 100x100, slowest turn of eight games: {slowest:.1?}");
    Ok(())
}

/// Plays a game in which the user shoots at random and keeps every special. That leaves the coach the most to work out.
fn played_at_random(setup: Setup, opponent: Opponent, turns: usize) -> Game {
    let mut game = Game::new(setup, opponent, 2);
    let mut cells = game.view().fresh_cells(Side::Cpu);
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    for cell in cells.into_iter().take(turns) {
        let _ = game.play(&Action::shot(cell));
    }
    game
}

/// Plays a game in which the user follows the clues but only shoots. Returns it with the positions in which the coach has
/// to play out a risky strike, or `None` if there are none.
fn played_past_risky_strikes(setup: Setup, opponent: Opponent, seed: u32) -> Option<(Game, Vec<View>)> {
    let mut game = Game::new(setup, opponent, seed);
    let mut positions = Vec::new();
    for turn in 0.. {
        if internals::has_risky_strike(game.view()) {
            positions.push(game.view().clone());
        }
        if internals::steady_shot(game.view(), turn).is_none_or(|shot| game.play(&shot).is_err()) {
            break;
        }
    }
    (!positions.is_empty()).then_some((game, positions))
}

fn waits() -> Outcome {
    for sides in [&[8, 10, 16, 20, 30][..], &[100]] {
        let mut positions = Vec::new();
        let mut games = Vec::new();
        for setup in setups(sides) {
            let area = usize::from(setup.width() * setup.height());
            for (opponent, turns) in
                [(Opponent::Aggressive, 0), (Opponent::Tactical, 0), (Opponent::Tactical, area / 8)]
            {
                positions.push(played_at_random(setup, opponent, turns).view().clone());
            }
            games.extend([played(setup, 1), played_at_random(setup, Opponent::Tactical, area)]);
        }
        print_waits(&format!("sides of {sides:?}"), &positions, &games);

        for opponent in [Opponent::Tactical, Opponent::Cunning] {
            risky_strikes(sides, opponent)?;
        }
    }
    Ok(())
}

fn risky_strikes(sides: &[u16], opponent: Opponent) -> Outcome {
    let mut positions = Vec::new();
    let mut games = Vec::new();
    // With more forts than this, it takes minutes to play enough games against Cunning.
    let most_forts = if opponent == Opponent::Cunning { 100 } else { u16::MAX };
    for &side in sides {
        for forts in [2, 3, most_forts.min(side * side / 10)] {
            let setup = Setup::new(Rules::Scout, side, side, forts, 2)?;
            for (game, risky) in (0..50).filter_map(|seed| played_past_risky_strikes(setup, opponent, seed)).take(3) {
                positions.extend(risky);
                games.push(game);
            }
        }
    }
    let group = format!("sides of {sides:?}, {} risky strikes against {opponent:?}", positions.len());
    print_waits(&group, &positions, &games);
    Ok(())
}

fn print_waits(group: &str, positions: &[View], games: &[Game]) {
    let advice = positions.iter().map(|view| (timed(|| internals::advice(view)), view.setup()));
    print_slowest(&format!("advice, {group}"), advice);
    // There is no win chance against Cunning.
    let estimated = positions.iter().filter(|view| view.opponent() != Opponent::Cunning);
    let win_chances = estimated.map(|view| (timed(|| internals::win_chance(view)), view.setup()));
    print_slowest(&format!("win chance, {group}"), win_chances);
    let reviews = games.iter().map(|game| (timed(|| internals::review(game)), game.view().setup()));
    print_slowest(&format!("review, {group}"), reviews);
}

fn print_slowest(name: &str, times: impl Iterator<Item = (Duration, Setup)>) {
    if let Some((time, setup)) = times.max_by_key(|&(time, _)| time) {
        println!("slowest {name}: {time:.2?}, in {setup:?}");
    }
}

/// Returns each ruleset on each board, with forts on 1%, 10%, 50% and 90% of it, and with one special or many.
fn setups(sides: &[u16]) -> Vec<Setup> {
    let mut setups = Vec::new();
    for rules in [Rules::Classic, Rules::Scout] {
        for &side in sides {
            for percent in [1, 10, 50, 90] {
                let forts = (u32::from(side * side) * percent / 100).max(2) as u16;
                setups.extend([1, 99].into_iter().flat_map(|specials| Setup::new(rules, side, side, forts, specials)));
            }
        }
    }
    setups
}

fn records() -> Outcome {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let games = full.path().join("games");
    fs::create_dir(&games)?;
    (0..10_000).into_par_iter().try_for_each(|seed| {
        fs::write(games.join(format!("{seed:05}.toml")), internals::record_text(&played(Setup::default(), seed)))
    })?;
    let start = |data: &Path| median(21, || internals::first_screen(Setup::default(), data, WINDOW).frame().area);
    println!("first frame with no games: {:.2?}", start(empty.path()));
    println!("first frame with 10,000 games, pointer deleted: {:.2?}", start(full.path()));
    fs::write(full.path().join("last"), "09999.toml")?;
    println!("first frame with 10,000 games: {:.2?}", start(full.path()));
    let mut list = internals::first_screen(Setup::default(), full.path(), WINDOW);
    list.press("s");
    while !list.frame().content.iter().map(|cell| cell.symbol()).collect::<String>().contains("Past games") {
        std::thread::sleep(Duration::from_millis(10));
    }
    println!("a key in the list of 10,000 games: {:.1?}", median(101, || list.press("Down").frame().area));
    let mut stats = Command::new(env!("CARGO_BIN_EXE_forts"));
    fs::write(full.path().join("empty"), "")?;
    stats.args(["stats", "--data-dir", ".", "--config", "empty"]).current_dir(full.path());
    println!("forts stats over 10,000 games: {:.0?}", median(5, || stats.output()));

    let (longest, path) =
        (played(Setup::new(Rules::Classic, 100, 100, 10_000, 0)?, 1), empty.path().join("longest.toml"));
    fs::write(&path, internals::record_text(&longest))?;
    println!("loading 19,999 moves on 100x100: {:.1?}", median(11, || internals::replay(&path, WINDOW)));
    let mut replay = internals::replay(&path, WINDOW).ok_or("the record does not load")?;
    replay.press("End");
    println!("a step back from its end: {:.1?}", median(101, || replay.press("Left").frame().area));
    Ok(())
}

fn puzzles() -> Outcome {
    for level in 1..=5 {
        let slowest = (0..1000).map(|seed| timed(|| internals::puzzle(level, seed))).max().unwrap_or_default();
        println!("level {level}, slowest of 1,000 to make: {slowest:.1?}");
    }
    Ok(())
}

fn cunning() -> Outcome {
    let presets = [(7, 4, 0), (10, 8, 2), (16, 20, 3)].map(|setup| (setup, 100));
    let largest = [(100, 8, 2), (100, 100, 10), (100, 600, 99)].map(|setup| (setup, 1));
    for ((side, forts, specials), games) in presets.into_iter().chain(largest) {
        let mut slowest = Duration::ZERO;
        for seed in 0..games {
            let mut game = Game::new(Setup::new(Rules::Scout, side, side, forts, specials)?, Opponent::Cunning, seed);
            for turn in 0..400 {
                let Some(action) = internals::steady_action(game.view(), turn) else { break };
                // The faster of two runs counts, so that a pause of the machine is not taken for thinking.
                let mut again = game.clone();
                slowest = slowest.max(timed(|| again.play(&action)).min(timed(|| game.play(&action))));
            }
        }
        println!("Cunning's slowest answer, {side}x{side} with {forts} forts: {slowest:.1?}");
    }
    Ok(())
}
