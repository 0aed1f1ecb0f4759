//! `forts stats`.

use std::io;

use serde::Serialize;

use crate::app::local_date;
use crate::engine::Side;
use crate::english::counted;
use crate::narration;
use crate::output::{print, print_json, warn};
use crate::store::{Bests, PuzzleScore, Score, Stats, Store};
use crate::toml_file::Place;

const RECENT: usize = 40;

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    score: Score,
    unreadable: usize,
    /// This is `None` if `puzzles.toml` cannot be read.
    puzzles: Option<PuzzleScore>,
}

pub(super) fn run(store: &Store, as_json: bool) -> io::Result<()> {
    let stats = Stats::load(store, || false);
    let puzzles = stats.progress.as_ref().ok().map(|progress| progress.score(local_date()));
    let totals = Totals { score: stats.score(|_| true), unreadable: stats.unreadable.len(), puzzles };
    for error in stats.unreadable.iter().chain(stats.progress.as_ref().err()) {
        warn(format!("unreadable: {error}"));
    }
    if as_json { print_json(&totals) } else { print(&report(&stats, &totals, store)) }
}

fn report(stats: &Stats, totals: &Totals, store: &Store) -> String {
    let Score { won, lost, unfinished } = totals.score;
    let mut lines = vec![
        format!("{won} won, {lost} lost, {unfinished} unfinished, {} unreadable\n", totals.unreadable),
        format!("{:20}{:>6}{:>6}{:>12}", "", "won", "lost", "unfinished"),
    ];
    for (opponent, rules, Score { won, lost, unfinished }) in stats.table() {
        lines.push(format!("{:9}{:11}{won:6}{lost:6}{unfinished:12}", rules.name(), opponent.name()));
    }
    lines.push(format!("\nGame streak  {}", stats.streak()));
    let winners = stats.winners();
    if !winners.is_empty() {
        let letter = |&winner: &Side| if winner == Side::You { 'W' } else { 'L' };
        let recent: String = winners[winners.len().saturating_sub(RECENT)..].iter().map(letter).collect();
        lines.push(format!("Recent       {recent} (newest last)"));
    }
    let coached = stats.games.iter().filter(|game| game.is_coached).count();
    if coached > 0 {
        lines
            .push(format!("Coached      {}, not counted for a fastest win or a best streak", counted(coached, "game")));
    }
    lines.extend(totals.puzzles.map(|score| format!("Puzzles      {}", narration::puzzle::score(score))));
    lines.extend(store.games().ok().map(|folder| format!("Records      {}", Place(&folder, None))));
    for Bests { setup, opponent, fastest_win, longest_streak } in stats.all_bests() {
        lines.push(format!("\n{}, against {}", narration::setup(setup).replace('×', "x"), opponent.name()));
        lines.push(format!("Fastest win  {}", counted(fastest_win, "turn")));
        lines.push(format!("Best streak  {longest_streak} won in a row"));
    }
    lines.join("\n") + "\n"
}
