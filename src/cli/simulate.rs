//! `forts simulate`.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use serde::Serialize;

use super::failure::Failure;
use crate::config::{Matchup, check_pairing};
use crate::english::counted;
use crate::narration;
use crate::output::{print, print_json};
use crate::simulation::{Results, Simulation, StandIn};

const MOST_BARS: usize = 12;
const LONGEST_BAR: u64 = 40;

#[derive(Serialize)]
struct Summary {
    games: u64,
    win_rate: f64,
    /// This is the 95% confidence interval of the win rate.
    win_rate_interval: [f64; 2],
    mean_moves: f64,
    seconds: f64,
    seed: u32,
}

pub(super) fn run(matchup: Matchup, you: StandIn, seed: u32, games: u32, as_json: bool) -> Result<(), Failure> {
    if let StandIn::Cpu(cpu) = you {
        check_pairing(cpu, matchup.setup.rules()).map_err(Failure::Usage)?;
    }
    let simulation = Simulation { setup: matchup.setup, you, opponent: matchup.opponent, seed };
    let show = |line: String| io::stderr().is_terminal().then(|| write!(io::stderr(), "{line:40}\r"));
    let done = AtomicU64::new(0);
    let started = Instant::now();
    let results = simulation.run(games, |more| {
        show(format!("{} of {games} games", done.fetch_add(more, Ordering::Relaxed) + more));
    });
    show(String::new());
    let summary = Summary {
        games: results.games(),
        win_rate: results.win_rate(),
        win_rate_interval: results.interval(),
        mean_moves: results.mean_moves(),
        seconds: started.elapsed().as_secs_f64(),
        seed,
    };
    Ok(if as_json { print_json(&summary) } else { print(&(report(simulation, &summary) + &histogram(&results))) }?)
}

fn report(Simulation { setup, you, opponent, seed }: Simulation, summary: &Summary) -> String {
    let [low, high] = summary.win_rate_interval.map(|rate| rate * 100.0);
    [
        format!("{} against {}: {}", you.name(), opponent.name(), narration::setup(setup).replace('×', "x")),
        format!("{} in {:.2} s, seed {seed}\n", counted(summary.games, "game"), summary.seconds),
        format!("Win rate    {:.1}% (95% confidence: {low:.1}% to {high:.1}%)", summary.win_rate * 100.0),
        format!("Mean moves  {:.1}, counting both sides\n\n", summary.mean_moves),
    ]
    .join("\n")
}

fn histogram(results: &Results) -> String {
    let (Some(&shortest), Some(&longest)) = (results.lengths.keys().next(), results.lengths.keys().next_back()) else {
        return String::new();
    };
    // The user wins on odd moves and the CPU on even ones, so a bar of an odd width would make the shape jagged.
    let step = (longest - shortest + 1).div_ceil(MOST_BARS).next_multiple_of(2);
    let games_from = |first: usize| results.lengths.range(first..first + step).map(|(_, games)| games).sum::<u64>();
    let bars: Vec<(usize, u64)> = (shortest..=longest).step_by(step).map(|first| (first, games_from(first))).collect();
    let most = bars.iter().map(|bar| bar.1).max().unwrap_or(1);
    let line = |&(first, games): &(usize, u64)| {
        let moves = format!("{first}-{}", first + step - 1);
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(most) as usize);
        format!("{moves:>11} {games:>9}  {bar}").trim_end().to_owned() + "\n"
    };
    format!("{:>11} {:>9}\n{}", "Moves", "Games", bars.iter().map(line).collect::<String>())
}
