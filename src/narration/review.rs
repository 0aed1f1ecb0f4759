//! The review in sentences.

use super::advice::{ROUGH, WEIGHS_CLUES, expected_forts, why_now};
use super::game::{forts, owner};
use crate::coach::{Cause, Grade, Graph, Review, TurningPoint, Verdict, Why};
use crate::engine::{Action, Game, Side};
use crate::english::{capitalised, estimated_percent, percent};

const CLUE_ALONE: &str = "Your shot could not hit. It was good only because its clue could narrow the search.";

/// Returns the words that open a verdict, such as "Weak move."
pub(crate) fn heading(verdict: &Verdict) -> String {
    match verdict.why {
        Why::EarlyStrike => "Good, but early.".to_owned(),
        _ => format!("{} move.", capitalised(verdict.grade.name())),
    }
}

/// Explains a verdict.
pub(crate) fn reason(verdict: &Verdict) -> String {
    let other = verdict.better.as_ref().map_or_else(|| "a shot".to_owned(), name);
    let subject = capitalised(&other);
    let chances =
        |own, better| format!("Your shot's chance to hit was {}. {subject} had {}.", percent(own), percent(better));
    let reason = match verdict.why {
        Why::LikelyWin { win: 1.0 } => return "It was sure to win.".to_owned(),
        Why::LikelyWin { win } => format!("Its chance to win at once was {}.", percent(win)),
        Why::SoundShot { chance, likelier: None } => format!("Its chance to hit was {}.", percent(chance)),
        Why::SoundShot { chance, likelier: Some(likelier) } => {
            format!("Its chance to hit was {}. {likelier} was likelier, but {WEIGHS_CLUES}.", percent(chance))
        }
        Why::TimelyStrike { forts, timing } => {
            format!("This strike hits {} on average. It was time: {}.", expected_forts(forts), why_now(timing))
        }
        Why::UnlikelyWin { win, better } => {
            format!("Its chance to win at once was {}. {subject} had {}.", percent(win), percent(better))
        }
        Why::NeedlessStrike { win, better } => {
            format!(
                "Its chance to win at once was {}. {subject} had {}, and costs nothing.",
                percent(win),
                percent(better)
            )
        }
        Why::UselessShot { is_ruled_out: true } => format!("A clue ruled this cell out. {subject} was better."),
        Why::UselessShot { is_ruled_out: false } => {
            format!("Every standing fort was needed on another cell to fit the clues. {subject} was better.")
        }
        Why::UnlikelyShot { chance: 0.0, better } => {
            chances(0.0, better) + " Your shot's clue could not tell enough to make up for that."
        }
        Why::UnlikelyShot { chance, better } => chances(chance, better),
        Why::UnlikelyAndUntellingShot { chance, better } => {
            chances(chance, better) + " It would also have left a more useful clue, on average."
        }
        Why::UnlikelyButTellingShot { chance, better } => {
            chances(chance, better) + " But your shot could leave a useful clue, which raised its grade."
        }
        Why::ShotForClueAlone if verdict.grade == Grade::Best => CLUE_ALONE.to_owned(),
        Why::ShotForClueAlone => format!("{CLUE_ALONE} {subject} was a little better."),
        Why::UntellingShot => format!("{subject} would have narrowed the search more, on average."),
        Why::StrikeWasDue(timing) => format!("{subject} was better: {}.", why_now(timing)),
        Why::EarlyStrike => format!(
            "It was worth its cost, but the coach saves its specials to finish the game. It would play {other} first."
        ),
        Why::CostlyStrike { forts } => format!(
            "This strike hits {} on average, too little for its cost of 1 fort count. {subject} was better.",
            expected_forts(forts)
        ),
        Why::PoorStrike { forts, better } => {
            let [own, others] = told_apart(forts, better);
            format!("Your strike hits {own} on average, but {other} hits {others}.")
        }
        Why::PlayedOut { share, ref rival, rival_share } => {
            let [own, rivals] = [share, rival_share].map(|share| estimated_percent(share, true));
            let shares =
                format!("Beforehand, it won {own} of the coach's trial games, and {} won {rivals}.", name(rival));
            let was_shot_better = verdict.grade != Grade::Best && rival.shot_cell().is_some();
            if was_shot_better { shares + " A shot costs no fort count." } else { shares }
        }
    };
    if verdict.is_rough { reason + ROUGH } else { reason }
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

/// Sums up the grades, as in "5 best, 2 good, 1 weak."
pub(crate) fn play(review: &Review) -> String {
    let grades: Vec<Grade> = review.verdicts.iter().flatten().map(|verdict| verdict.grade).collect();
    let count =
        |wanted: Grade| format!("{} {}", grades.iter().filter(|&&grade| grade == wanted).count(), wanted.name());
    let counts = Grade::ALL.map(count).join(", ");
    let unjudged = review.verdicts.len().div_ceil(2) - grades.len();
    match review.stride {
        1 if grades.is_empty() => "all shots had equal chances.".to_owned(),
        1 if unjudged == 0 => format!("{counts}."),
        1 => format!("{counts}, and {unjudged} where all shots had equal chances."),
        stride => format!("{counts}. In this long game, only 1 shot in {stride} was judged."),
    }
}

/// Describes the move that decided the game, as in "Turning point: in turn 4, Tactical's shot hit a fort. Your win
/// chance fell from…".
pub(crate) fn turning_point(graph: &Graph, game: &Game) -> String {
    let Some(TurningPoint { index, before, after, cause }) = graph.turning_point else {
        return "The coach found no move that clearly turned this game.".to_owned();
    };
    let report = &game.history()[index];
    let whose = if report.by == Side::You { "your".to_owned() } else { owner(game.view(), report.by) };
    let result = match report.made.special() {
        Some(special) => format!("{whose} {} hit {}", special.name(), forts(report.forts)),
        None if report.forts > 0 => format!("{whose} shot hit a fort"),
        None => format!("{whose} shot missed"),
    };
    let deed = match cause {
        Cause::Result => result,
        Cause::UsedUpSpecial => result + ", but used up a special",
        Cause::LeftClue => result + ", but left a clue",
        Cause::PassedOver(special) => format!("you shot, where a {} was better", special.name()),
    };
    let turn = index / 2 + 1;
    let change = if after > before { "rose" } else { "fell" };
    format!(
        "Turning point: in turn {turn}, {deed}. Your win chance {change} from {} to {}.",
        percent(before),
        percent(after)
    )
}
