//! A puzzle in sentences.

use super::game::{forts, shot};
use crate::engine::Move;
use crate::english::{capitalised, counted};
use crate::puzzle::{Attempt, Challenge, Hint, Source};
use crate::store::{Effort, GivenHint, PuzzleScore, Solved, Standing};

pub(crate) const NO_LUCK: &str = "A guess never wins here.";

/// Names a puzzle in full, as in "Daily puzzle 2027-03-14, level 5".
pub(crate) fn title(source: Source) -> String {
    match source {
        Source::Daily(date) => format!("Daily puzzle {date}, {}", short_title(source).to_lowercase()),
        Source::Level(level, seed) => format!("Puzzle of level {level}, seed {seed}"),
        Source::Lesson(lesson) => format!("Lesson {}: {}", lesson.number, lesson.title),
    }
}

/// Names a puzzle briefly, as in "Level 5" or "Lesson 2".
pub(crate) fn short_title(source: Source) -> String {
    match source {
        Source::Lesson(lesson) => format!("Lesson {}", lesson.number),
        _ => source.level().map(|level| format!("Level {level}")).unwrap_or_default(),
    }
}

/// Returns the text of a lesson, or the sentence that introduces a level.
pub(crate) fn idea(source: Source) -> &'static str {
    match source {
        Source::Lesson(lesson) => &lesson.text,
        _ => source.level().map_or("", |level| level.idea()),
    }
}

/// Says what is left of a puzzle, as in "3 forts, 2 moves, one Linear".
pub(crate) fn goal(challenge: &Challenge) -> String {
    let special = challenge.special.map(|special| format!(", one {}", special.name())).unwrap_or_default();
    format!("{}, {}{special}", counted(challenge.board.forts_standing(), "fort"), counted(challenge.moves, "move"))
}

pub(crate) fn last_step(attempt: &Attempt) -> Option<String> {
    let step = attempt.steps().last()?;
    Some(match step.made {
        Move::Shot(cell) => format!("You {}", shot(&attempt.challenge().board, cell)),
        Move::Special(..) => {
            format!("Your {} conquered {}.", step.made.describe(), forts(step.outcome.hits().len() as u16))
        }
    })
}

pub(crate) fn given_hint(given_hint: &GivenHint) -> String {
    match given_hint {
        GivenHint::Nudge(hint) => nudge(hint),
        GivenHint::Move(hint) => format!("The {} is sure to lead to a win.", hint.action.describe()),
        GivenHint::TooLate => "No move can be sure to win any more, so start again.".to_owned(),
    }
}

fn nudge(hint: &Hint) -> String {
    let row = hint.action.picks().first().map_or(0, |cell| cell.row()) + 1;
    match hint.action.used_special() {
        Some(special) => format!("It is time for the {}. Aim it from row {row}.", special.name()),
        None if hint.is_certain_hit => format!("One cell in row {row} must hold a fort, wherever the others are."),
        None => format!("The right shot in row {row} would tell you enough, hit or miss."),
    }
}

/// Says what a solution took, as in "2 tries, no hints".
pub(crate) fn effort(Effort { tries, hints }: Effort) -> String {
    let tries = if tries == 1 { "1 try".to_owned() } else { format!("{tries} tries") };
    let hints = if hints == 0 { "no hints".to_owned() } else { counted(hints, "hint") };
    format!("{tries}, {hints}")
}

/// Gives the present streak and the longest, as in "streak 3 days, best 7".
pub(crate) fn streaks(score: PuzzleScore) -> String {
    format!("streak {}, best {}", counted(score.streak, "day"), score.best_streak)
}

/// Sums up the daily puzzles, as in "12 solved, streak 3 days, best 7".
pub(crate) fn score(score: PuzzleScore) -> String {
    format!("{} solved, {}", score.solved, streaks(score))
}

/// Returns the lines to share, which give no cell away. Only a puzzle that was solved on its own day claims a streak.
pub(crate) fn share(solved: Solved) -> Vec<String> {
    let level = short_title(Source::Daily(solved.date)).to_lowercase();
    let mut lines = vec![
        format!("CSC Forts! {}, {level}", solved.date),
        format!("{}: {}", capitalised(standing(solved.standing)), effort(solved.effort)),
    ];
    if solved.standing == Standing::SolvedOnItsDay {
        lines.push(format!("Streak: {}", counted(solved.streak, "day")));
    }
    lines
}

/// Explains why a solved daily puzzle has no streak, if it has none.
pub(crate) fn why_no_streak(solved: Solved) -> Option<&'static str> {
    (solved.standing != Standing::SolvedOnItsDay).then_some("A puzzle adds to your streak only on its own day.")
}

pub(crate) fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::SolvedOnItsDay => "solved",
        Standing::SolvedLate => "solved late",
        Standing::SolvedEarly => "solved early",
        Standing::Tried => "tried",
    }
}
