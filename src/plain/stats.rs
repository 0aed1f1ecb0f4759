//! The statistics in sentences.

use jiff::civil::Date;

use crate::english::counted;
use crate::store::{Score, Stats};

pub(super) fn sentences(stats: &Stats, today: Date) -> Vec<String> {
    let Score { won, lost, unfinished } = stats.score(|_| true);
    let mut lines =
        vec![format!("You have won {}, lost {lost}, and left {unfinished} unfinished.", counted(won, "game"))];
    for (opponent, rules, Score { won, lost, .. }) in stats.table() {
        if won + lost > 0 {
            lines.push(format!("In {} against {}, you have won {won} and lost {lost}.", rules.name(), opponent.name()));
        }
    }
    if won + lost > 0 {
        lines.push(format!("Your streak of games is {}.", stats.streak()));
    }
    if !stats.unreadable.is_empty() {
        lines.push(format!(
            "{} could not be read. Run forts stats to see why.",
            counted(stats.unreadable.len(), "game")
        ));
    }
    lines.push(match &stats.progress {
        Ok(progress) => {
            let score = progress.score(today);
            let solved = counted(score.solved, "daily puzzle");
            let [streak, best] = [score.streak, score.best_streak].map(|days| counted(days, "day"));
            format!("You have solved {solved}. Your streak is {streak}, and your best streak is {best}.")
        }
        Err(error) => format!("Your puzzles could not be read: {error}."),
    });
    lines
}
