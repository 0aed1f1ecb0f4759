//! Why the coach suggests its move.

use crate::coach::{Advice, Reason};
use crate::engine::{Action, Chart, Coord};
use crate::words::{all_of, percent};

pub(crate) struct Reasons {
    pub(crate) in_full: String,
    /// For a line of 80 columns.
    pub(crate) short: String,
    /// For one of 40.
    pub(crate) shortest: String,
}

/// "Shoot C4.", "Precision at C3.": unlike "Shot at C4", it cannot be taken for a move already made.
pub(crate) fn order(action: &Action) -> String {
    match action.shot_cell() {
        Some(cell) => format!("Shoot {cell}."),
        None => action.describe() + ".",
    }
}

pub(crate) fn reasons(advice: &Advice, chart: &Chart) -> Reasons {
    let hit = percent(advice.outlook.forts);
    let shortest = match advice.action.used_special() {
        None => format!("{hit} to hit"),
        Some(_) => format!("{:.1} forts", advice.outlook.forts),
    };
    let same = |words: String| Reasons { in_full: words.clone(), short: words, shortest: shortest.clone() };
    let reasons = match advice.reason {
        Reason::AllAlike => same(format!("all shots are equally good, at {hit}")),
        Reason::SaveSpecials => same("all shots are equal; keep the specials for the finish".to_owned()),
        Reason::Likely(cell) => same(likely(cell, &hit, chart)),
        Reason::Telling { cell, likelier } => {
            let other = percent(advice.chances.of(chart, likelier));
            let gain = match chart.clues_pointing_at(cell).next() {
                Some(clue) => format!("a miss would sort out the ring of {}", clue.cell),
                None => "it scouts new ground".to_owned(),
            };
            Reasons {
                in_full: format!(
                    "only {hit} to hit, but {gain}. {likelier} has {other}, but can wait: new clues may settle it for free"
                ),
                short: format!("{hit}, to scout; {likelier} ({other}) can wait: clues may settle it"),
                shortest: format!("{hit}, to scout"),
            }
        }
        Reason::Finish { strikes: 1, chance } => same(format!("{} to win on the spot", percent(chance))),
        Reason::Finish { strikes, chance } => {
            same(format!("{strikes} specials in a row give {} to win", percent(chance)))
        }
        Reason::LastCall => same("fire while your count can still pay".to_owned()),
        Reason::NothingElse => same("the specials cover all that is left".to_owned()),
    };
    let roughly = if advice.chances.is_rough() { " (roughly)" } else { "" };
    Reasons { in_full: reasons.in_full + roughly, short: reasons.short + roughly, ..reasons }
}

/// What makes a cell as likely as any.
fn likely(cell: Coord, hit: &str, chart: &Chart) -> String {
    let mut clues: Vec<_> =
        chart.clues_pointing_at(cell).map(|clue| (chart.candidates(clue).count(), clue.cell)).collect();
    clues.sort_by_key(|&(candidates, _)| candidates);
    match clues.as_slice() {
        [] if chart.open_clues().is_empty() => format!("{hit}; no clue is open, and this one would tell most"),
        [] => format!("{hit} to hit, as much as on any ring"),
        [(1, clue), ..] => format!("the only cell left for the clue at {clue}"),
        [(candidates, clue)] => format!("{hit} to hit: one of {candidates} cells for the clue at {clue}"),
        [first, second, ..] => format!("{hit} to hit, where the rings of {} cross", all_of([first.1, second.1])),
    }
}
