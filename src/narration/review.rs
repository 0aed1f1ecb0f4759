//! The review in sentences.

use crate::coach::{Fault, Luck, Review, TurningPoint, Verdict};
use crate::engine::{Action, Game, Side, View};
use crate::words::{counted, percent};

/// "best", "good" or "weak".
pub(crate) fn grade(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good { .. } => "good",
        Verdict::Weak { .. } => "weak",
    }
}

/// The verdict as a heading, and what more there is to say: "Weak:" and " a 12% cell, while F4 had 50%."
pub(crate) fn verdict(verdict: &Verdict) -> (&'static str, String) {
    match verdict {
        Verdict::Best => ("Best move.", String::new()),
        Verdict::Good { better } => ("Good move.", format!(" The coach liked {} best.", name(better))),
        Verdict::Weak { fault: why, better } => ("Weak:", format!(" {}", fault(*why, better))),
    }
}

/// "F4", "Precision at C3".
fn name(action: &Action) -> String {
    match action.shot_cell() {
        Some(cell) => cell.to_string(),
        None => action.describe(),
    }
}

fn fault(fault: Fault, better: &Action) -> String {
    let other = name(better);
    match fault {
        Fault::Useless => format!("it could neither hit nor tell anything. {other} was better."),
        Fault::Unlikely { chance, better } => {
            format!("a {} cell, while {other} had {}.", percent(chance), percent(better))
        }
        Fault::Untelling => format!("its clue could tell little, and one at {other} much more."),
        Fault::MissedFinish { better } => format!("{other} had {} to win on the spot.", percent(better)),
        Fault::Waited => format!("{other} could not wait: your count was at risk."),
        Fault::PoorStrike { forts, better } => format!("it could expect {forts:.1} forts, and {other} {better:.1}."),
        Fault::NotWorthIt { forts } => {
            format!("{forts:.1} forts to expect do not pay for it. {other} was better.")
        }
    }
}

/// "5 best, 2 good, 1 weak".
pub(crate) fn play(review: &Review) -> String {
    if review.verdicts().next().is_none() {
        return "no choice mattered".to_owned();
    }
    let count = |wanted| format!("{} {wanted}", review.verdicts().filter(|verdict| grade(verdict) == wanted).count());
    ["best", "good", "weak"].map(count).join(", ")
}

/// "you took 8 forts (6.5 to expect), Tactical 5 (6.1 to expect)".
pub(crate) fn luck(review: &Review, view: &View) -> String {
    let you = review.luck[Side::You];
    let cpu = review.luck[Side::Cpu];
    let opponent = view.opponent().name();
    format!(
        "you took {} ({:.1} to expect), {opponent} {} ({:.1} to expect)",
        counted(you.taken, "fort"),
        you.expected,
        cpu.taken,
        cpu.expected
    )
}

/// "you +1.5 forts, CPU -1.1".
pub(crate) fn short_luck(review: &Review) -> String {
    let gain = |Luck { taken, expected }| f64::from(taken) - expected;
    format!("you {:+.1} forts, CPU {:+.1}", gain(review.luck[Side::You]), gain(review.luck[Side::Cpu]))
}

/// "Turning point: move 4, Tactical's shot at B7, 64% → 31%.", with `to` between the chances.
pub(crate) fn turning_point(point: TurningPoint, game: &Game, to: &str) -> String {
    let report = &game.history()[point.index];
    let whose = match report.by {
        Side::You => "your".to_owned(),
        Side::Cpu => format!("{}'s", game.view().opponent().name()),
    };
    let swing = format!("{} {to} {}", percent(point.before), percent(point.after));
    format!("Turning point: move {}, {whose} {}, {swing}.", point.index + 1, report.made.describe())
}
