//! `forts stats`.

use serde::Serialize;

use super::failure::Failure;
use super::output::{print, print_json, warn};
use crate::engine::Side;
use crate::store::{Score, Stats, Store};
use crate::toml_file::Place;

const RECENT: usize = 40;

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    score: Score,
    unreadable: usize,
}

pub(super) fn run(store: &Store, as_json: bool) -> Result<(), Failure> {
    let stats = Stats::load(store, || false);
    let totals = Totals { score: stats.score(|_| true), unreadable: stats.unreadable.len() };
    for error in &stats.unreadable {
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
    let winners = stats.winners();
    let recent = winners[winners.len().saturating_sub(RECENT)..]
        .iter()
        .map(|&winner| if winner == Side::You { 'W' } else { 'L' });
    let recent = (!winners.is_empty()).then(|| ("Recent", recent.chain(" (newest last)".chars()).collect()));
    let folder = store.games().ok().map(|folder| ("Records", Place(&folder, None).to_string()));
    lines.push(String::new());
    lines.extend(
        stats.highlights().into_iter().chain(recent).chain(folder).map(|(name, value)| format!("{name:13}{value}")),
    );
    lines.join("\n") + "\n"
}
