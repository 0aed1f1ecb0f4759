//! The part of plain mode's conversation that belongs to a puzzle or a lesson.

use std::io;

use jiff::civil::Date;

use super::board;
use super::console::{say, say_all};
use super::moves::{self, Request};
use crate::english::capitalised;
use crate::narration::{self, mistake};
use crate::puzzle::{Attempt, Challenge, Ending, Source};
use crate::store::{SavedPuzzle, Stats, Store};

const COMMANDS: [&str; 5] = [
    "hint: a hint. Type it again for the move.",
    "status: the forts and the moves that are left.",
    "last: the last move again.",
    "again: start this puzzle again.",
    "next: go on to the next one, once this one is over.",
];

pub(super) fn introduce(saved: &SavedPuzzle, store: &Store, today: Date) -> io::Result<()> {
    say(format!("{}.", narration::puzzle::title(saved.source())))?;
    if saved.ending().is_some() {
        say("You have solved this one before.")?;
        tell_standing(saved, today)
    } else {
        tell_task(saved.attempt().challenge(), saved.source(), store)
    }
}

fn tell_task(challenge: &Challenge, source: Source, store: &Store) -> io::Result<()> {
    let last_cell = challenge.board.size().last();
    say(format!(
        "Conquer every fort within the moves: {}. {}",
        narration::puzzle::goal(challenge),
        narration::puzzle::NO_LUCK
    ))?;
    say(format!("Type a cell from A1 to {last_cell} to shoot at it. Type hint, help or quit at any time."))?;
    if let Some(special) = challenge.special {
        say(format!("For the {}, type its ends, as in {}.", special.name(), special.example()))?;
    }
    if source.level().is_some() && Stats::load(store, || false).is_new_to_scout() {
        say("New to clues? Type lessons.")?;
    }
    say(narration::puzzle::idea(source))?;
    say_all(board::clues(&challenge.board))
}

pub(super) fn help(challenge: &Challenge) -> io::Result<()> {
    if let Some(special) = challenge.special {
        say(format!("{}: a special that strikes {}.", special.example(), special.summary(challenge.board.setup())))?;
    }
    say_all(COMMANDS)
}

/// Answers a command that only a puzzle has. Returns `None` if `line` is not one.
pub(super) fn answer(saved: &mut SavedPuzzle, line: &str, today: Date) -> Option<io::Result<()>> {
    Some(match line.split_once(' ').unwrap_or((line, "")) {
        ("mine", "") | ("my", _) => say("In a puzzle you have no board of your own. Type board, or row and a number."),
        ("last", "") => tell_last_move(saved.attempt()),
        ("status" | "hint", "") if saved.ending().is_some() => say("This attempt is over. Type next, again or quit."),
        ("status", "") => tell_standing(saved, today),
        ("hint", "") => say(narration::puzzle::given_hint(saved.ask_for_hint())),
        ("again", "") => restart(saved),
        _ => return None,
    })
}

pub(super) fn play(saved: &mut SavedPuzzle, request: Request, today: Date) -> io::Result<()> {
    if let Err(reason) = moves::play_in_puzzle(saved, request, today) {
        return say(capitalised(&reason) + ".");
    }
    tell_last_move(saved.attempt())?;
    tell_standing(saved, today)
}

fn restart(saved: &mut SavedPuzzle) -> io::Result<()> {
    saved.restart();
    let challenge = saved.attempt().challenge();
    say(format!("From the start: {}.", narration::puzzle::goal(challenge)))?;
    say_all(board::clues(&challenge.board))
}

fn tell_last_move(attempt: &Attempt) -> io::Result<()> {
    say(narration::puzzle::last_step(attempt).unwrap_or_else(|| "No move has been made yet.".to_owned()))?;
    let strike = attempt.steps().last().filter(|step| step.made.special().is_some());
    say_all(strike.map(|step| board::strike(&step.outcome)))
}

fn tell_standing(saved: &SavedPuzzle, today: Date) -> io::Result<()> {
    let attempt = saved.attempt();
    match saved.ending() {
        None => say(format!("Still to go: {}.", narration::puzzle::goal(attempt.challenge()))),
        Some(Ending::Solved) => {
            let effort = vec![format!("Solved: {}.", narration::puzzle::effort(saved.effort()))];
            say_all(saved.solved().map_or(effort, narration::puzzle::share))?;
            say_all(saved.solved().and_then(narration::puzzle::why_no_streak))?;
            say(match saved.next(today, 0) {
                Some(Source::Lesson(_)) => "Type next for the next lesson.",
                Some(Source::Daily(_)) => "Type next for the next unsolved day, or again to play this one again.",
                Some(Source::Level(..)) => "Type next for another puzzle, or again to play this one again.",
                None => "That was the last lesson. Type next for a game of Scout, or puzzle for today's puzzle.",
            })
        }
        Some(Ending::Failed) => {
            if let Some(made) = attempt.mistake() {
                say(format!("Out of moves. {} {}", mistake::which(made), mistake::why(made, board::cells)))?;
            }
            say("Type clues or board to see the puzzle as it was before that move, or again for another try.")
        }
    }
}
