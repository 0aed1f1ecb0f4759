//! The review in sentences.

use crate::coach::{Fault, Review, TurningPoint, Verdict};
use crate::engine::{Action, Game, Side};
use crate::words::percent;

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
    let grades: Vec<&str> = review.verdicts.iter().flatten().map(grade).collect();
    let count = |wanted| format!("{} {wanted}", grades.iter().filter(|&&grade| grade == wanted).count());
    let counts = if grades.is_empty() {
        "all shots were equal".to_owned()
    } else {
        ["best", "good", "weak"].map(count).join(", ")
    };
    match review.stride {
        1 => counts,
        stride => format!("{counts}, judging 1 shot in {stride}"),
    }
}

/// "Turning point: turn 4, Tactical's shot. Win chance 64% to 31%."
pub(crate) fn turning_point(point: TurningPoint, game: &Game, review: &Review) -> String {
    let report = &game.history()[point.index];
    let deed = report.made.special().map_or("shot", |special| special.name());
    let cause = match report.by {
        Side::Cpu => format!("{}'s {deed}", game.view().opponent().name()),
        Side::You if point.after > point.before => format!("your {deed}"),
        Side::You if review.is_weak(point.index) => format!("your weak {deed}"),
        Side::You => format!("bad luck with your {deed}"),
    };
    let turn = point.index / 2 + 1;
    format!("Turning point: turn {turn}, {cause}. Win chance {} to {}.", percent(point.before), percent(point.after))
}
