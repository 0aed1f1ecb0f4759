//! The review in sentences.

use super::advice::{clue_gain, expected_forts};
use crate::coach::{Foreseen, Grade, Graph, Review, Timing, TurningPoint, Verdict, Why};
use crate::engine::{Action, Game, Side};
use crate::english::{capitalised, percent};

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
    let is_weak = verdict.grade == Grade::Weak;
    match verdict.why {
        Why::LikelyShot { chance } => likely_shot(chance),
        Why::TellingShot { chance, ring } => format!(
            "Its chance to hit was only {}, but its clue would {}, and might settle likelier cells too.",
            percent(chance),
            clue_gain(ring)
        ),
        Why::TimelyStrike { forts, timing } => {
            let why_now = match timing {
                Timing::Finish { .. } => "your specials were likely to finish the game".to_owned(),
                _ => why_now(timing),
            };
            format!("This strike hits {} on average. It was time: {why_now}.", expected_forts(forts))
        }
        Why::UselessShot => {
            format!("The clues ruled this cell out, and its own clue could tell nothing new. {was_better}.")
        }
        Why::UnlikelyShot { chance, better, clue } => {
            let about_its_clue = match clue {
                Some(clue) if is_weak => format!(" Its clue {}.", poor_clue(clue)),
                None if is_weak => " Its clue would not narrow the search enough to make up for that.".to_owned(),
                _ if better - chance > LARGE_GAP => " Your clue made up for most of that.".to_owned(),
                _ => String::new(),
            };
            format!("Its chance to hit was {}, but {other} had {}.{about_its_clue}", percent(chance), percent(better))
        }
        Why::UntellingShot { .. } if !is_weak => {
            format!("{} was a little better: its clue would narrow the search more.", capitalised(&other))
        }
        Why::UntellingShot { clue } => {
            let yours = clue.map(|clue| format!(" Yours {}.", poor_clue(clue))).unwrap_or_default();
            format!("The clue from {other} would narrow the search more.{yours}")
        }
        Why::StrikeWasDue(timing) => format!("{was_better}: {}.", why_now(timing)),
        Why::EarlyStrike => {
            let instead = verdict.better.as_ref().map_or_else(|| "a shot".to_owned(), name);
            format!(
                "It was worth its cost, but the coach saves its specials to finish the game. It would play {instead} first."
            )
        }
        Why::CostlyStrike { forts } => format!(
            "This strike hits {} on average, too little for its cost of 1 fort count. {was_better}.",
            expected_forts(forts)
        ),
        Why::PoorStrike { forts, better } => {
            let [own, others] = told_apart(forts, better);
            format!("Your strike hits {own} on average, but {other} hits {others}.")
        }
    }
}

fn likely_shot(chance: f64) -> String {
    let hit = percent(chance);
    if chance > SURE_HIT {
        "It was sure to hit.".to_owned()
    } else if chance >= LIKELY_HIT {
        format!("Its chance to hit was {hit}, and no cell had much more.")
    } else {
        format!("No cell had much more than its {hit} chance to hit, and its clue would narrow the search well.")
    }
}

/// Formats two averages of forts, with a second decimal if they would otherwise read the same.
fn told_apart(one: f64, other: f64) -> [String; 2] {
    let short = [one, other].map(expected_forts);
    if short[0] == short[1] { [one, other].map(|forts| format!("{forts:.2} forts")) } else { short }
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
        Timing::LastCall => "a turn later, your fort count could be too low to use all your specials".to_owned(),
        Timing::NothingElse => "your specials could cover every cell that was left".to_owned(),
    }
}

/// Finishes a sentence about a clue that tells little.
fn poor_clue(clue: Foreseen) -> String {
    match clue {
        Foreseen::ConqueredFort(fort) => format!("would most likely just point to the conquered fort at {fort}"),
        Foreseen::Steps(steps) => format!("would probably say {steps} wherever the forts were"),
        Foreseen::EitherSteps(one, other) => format!("would probably say {one} or {other} wherever the forts were"),
    }
}

/// Sums up the grades, as in "5 best, 2 good, 1 weak."
pub(crate) fn play(review: &Review) -> String {
    let grades: Vec<Grade> = review.verdicts.iter().flatten().map(|verdict| verdict.grade).collect();
    let count =
        |wanted: Grade| format!("{} {}", grades.iter().filter(|&&grade| grade == wanted).count(), wanted.name());
    let counts = Grade::ALL.map(count).join(", ");
    let unjudged = review.verdicts.len().div_ceil(2) - grades.len();
    match review.stride {
        1 if grades.is_empty() => "all shots were equally good.".to_owned(),
        1 if unjudged == 0 => format!("{counts}."),
        1 => format!("{counts}, and {unjudged} where any shot was as good."),
        stride => format!("{counts}. In this long game, only 1 shot in {stride} was judged."),
    }
}

/// Describes the move that decided the game, as in "Turning point: turn 4, Tactical's shot. Your win chance fell from…".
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
