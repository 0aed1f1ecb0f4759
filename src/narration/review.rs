//! The review in sentences.

use super::advice::{clue_gain, expected_forts};
use crate::coach::{Foreseen, Grade, Graph, Review, Timing, TurningPoint, Verdict, Why};
use crate::engine::{Action, Game, Side};
use crate::words::{capitalised, counted, percent};

/// A chance above this is a certainty, but for rounding errors.
const SURE_HIT: f64 = 1.0 - 1e-9;
/// A best shot with at least this chance to hit needs no other reason.
const LIKELY_HIT: f64 = 0.5;
/// A shot that is this much less likely to hit than the best one can only be good because of its clue.
const LARGE_GAP: f64 = 0.3;

/// Returns the words that open a verdict, such as "Weak move."
pub(crate) fn heading(verdict: &Verdict) -> String {
    match verdict.why {
        Why::EarlyStrike => "Good, but early.".to_owned(),
        _ => format!("{} move.", capitalised(verdict.grade.name())),
    }
}

/// Explains a verdict. With its heading, the text fits two rows of 80 columns, or four of 40.
pub(crate) fn reason(verdict: &Verdict) -> String {
    let other = verdict.better.as_ref().map_or_else(|| "any shot".to_owned(), name);
    let was_better = format!("{} was better", capitalised(&other));
    match verdict.why {
        Why::LikelyShot { chance } if chance > SURE_HIT => "It was sure to hit.".to_owned(),
        Why::LikelyShot { chance } if chance >= LIKELY_HIT => {
            format!("Its chance to hit was {}, and no cell had much more.", percent(chance))
        }
        Why::LikelyShot { chance } => format!(
            "No cell had much more than its {} chance to hit, and its clue would narrow the search well.",
            percent(chance)
        ),
        Why::TellingShot { chance, ring } => format!(
            "Its chance to hit was only {}, but its clue would {}. Likelier cells could wait.",
            percent(chance),
            clue_gain(ring)
        ),
        Why::TimelyStrike { forts, timing } => {
            let why_now = match timing {
                Timing::Finish { .. } => "your specials were likely to finish the game".to_owned(),
                _ => why_now(timing),
            };
            format!("This strike could expect {}. The time was right: {why_now}.", expected_forts(forts))
        }
        Why::UselessShot => {
            format!("The clues ruled this cell out, and its own clue could tell nothing new. {was_better}.")
        }
        Why::UnlikelyShot { chance, better, clue } => {
            let chances = format!("Its chance to hit was {}, but {other} had {}.", percent(chance), percent(better));
            match (verdict.grade, clue) {
                (Grade::Weak, Some(clue)) => format!("{chances} Its clue {}.", poor_clue(clue)),
                (Grade::Weak, None) => {
                    format!("{chances} Its clue would not narrow the search enough to make up for that.")
                }
                _ if better - chance > LARGE_GAP => format!("{chances} Your clue made up for most of that."),
                _ => chances,
            }
        }
        Why::UntellingShot { clue } => {
            let narrower = format!("The clue from {other} would narrow the search more.");
            match clue {
                Some(clue) => format!("{narrower} Yours {}.", poor_clue(clue)),
                None => narrower,
            }
        }
        Why::StrikeWasDue(timing) => format!("{was_better}: {}.", why_now(timing)),
        Why::EarlyStrike => format!("Save your specials until they can finish the game. {was_better} for now."),
        Why::CostlyStrike { forts } => format!(
            "This strike could expect {}, too little for its cost of 1 fort count. {was_better}.",
            expected_forts(forts)
        ),
        Why::PoorStrike { forts, better } => {
            let (mut own, mut others) = (expected_forts(forts), expected_forts(better));
            if own == others {
                own = counted(format!("{forts:.2}"), "fort");
                others = counted(format!("{better:.2}"), "fort");
            }
            format!("Your strike could expect {own}, but {other} could expect {others}.")
        }
    }
}

/// Names a move and its kind, as in "a shot at F4" or "a strike with Precision at C3".
fn name(action: &Action) -> String {
    match action.used_special() {
        Some(_) => format!("a strike with {}", action.describe()),
        None => format!("a {}", action.describe()),
    }
}

fn why_now(timing: Timing) -> String {
    match timing {
        Timing::Finish { strikes: 1, chance } => format!("its chance to win at once was {}", percent(chance)),
        Timing::Finish { strikes, chance } => {
            format!("with {strikes} specials in a row, your chance to win was {}", percent(chance))
        }
        Timing::LastCall => "a turn later, your fort count could be too low to use your specials".to_owned(),
        Timing::NothingElse => "your specials could cover every cell that was left".to_owned(),
    }
}

/// Finishes a sentence about a clue that tells little.
fn poor_clue(clue: Foreseen) -> String {
    match clue {
        Foreseen::ConqueredFort(fort) => format!("would most likely just point to the conquered fort at {fort}"),
        Foreseen::Steps(steps) => format!("was easy to guess ({steps}), so it could tell little"),
        Foreseen::EitherSteps(one, other) => format!("was easy to guess ({one} or {other}), so it could tell little"),
    }
}

/// Sums up the grades, as in "5 best, 2 good, 1 weak."
pub(crate) fn play(review: &Review) -> String {
    let grades: Vec<Grade> = review.verdicts.iter().flatten().map(|verdict| verdict.grade).collect();
    let count =
        |wanted: Grade| format!("{} {}", grades.iter().filter(|&&grade| grade == wanted).count(), wanted.name());
    let counts =
        if grades.is_empty() { "all shots were equally good".to_owned() } else { Grade::ALL.map(count).join(", ") };
    match review.stride {
        1 => format!("{counts}."),
        stride => format!("{counts}. In this long game, only 1 shot in {stride} was judged."),
    }
}

/// Tells which move decided the game, as in "Turning point: turn 4, Tactical's shot. Your win chance fell from…".
pub(crate) fn turning_point(graph: &Graph, game: &Game, review: &Review) -> String {
    let Some(TurningPoint { index, before, after }) = graph.turning_point else {
        return "No single move clearly turned this game.".to_owned();
    };
    let report = &game.history()[index];
    let deed = report.made.special().map_or("shot", |special| special.name());
    let opponent = game.view().opponent().name();
    let has_risen = after > before;
    let cause = match report.by {
        Side::Cpu if has_risen => format!("{opponent}'s failed {deed}"),
        Side::Cpu => format!("{opponent}'s {deed}"),
        Side::You if has_risen => format!("your {deed}"),
        Side::You if review.is_weak(index) => format!("your weak {deed}"),
        Side::You => format!("bad luck with your {deed}"),
    };
    let turn = index / 2 + 1;
    let change = if has_risen { "rose" } else { "fell" };
    format!(
        "Turning point: turn {turn}, {cause}. Your win chance {change} from {} to {}.",
        percent(before),
        percent(after)
    )
}
