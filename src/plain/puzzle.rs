//! A puzzle or a lesson as a dialogue.

use std::io;

use jiff::civil::Date;

use super::console::{self, Typed, say, say_all};
use super::next::{self, Next};
use super::{board, moves};
use crate::config::Preset;
use crate::engine::{Dice, Rules};
use crate::narration::mistake;
use crate::narration::puzzle as words;
use crate::puzzle::{Attempt, Ending, Source};
use crate::store::{SavedPuzzle, Stats, Store};
use crate::words::capitalised;

const COMMANDS: [&str; 5] = [
    "b2, or shot b2: a shot at that cell. linear a1 d4: the Linear, if the puzzle has one.",
    board::COMMANDS,
    "status: what is left. last: the last move again. hint: a hint, and the move if you ask again.",
    "again: start the puzzle again. next: go on to another, once this one is over.",
    next::COMMANDS,
];

pub(super) fn play(source: Source, store: &Store, dice: &mut Dice, today: fn() -> Date) -> io::Result<Next> {
    let mut saved = SavedPuzzle::start(store, source, Attempt::new(source.challenge()), today());
    say(format!("{}.", words::title(saved.source())))?;
    if saved.ending().is_some() {
        say("You have solved this one before.")?;
        tell_standing(&saved, today())?;
    } else {
        introduce(saved.attempt(), source, store)?;
    }
    let mut was_warned = false;
    loop {
        say_all(saved.take_failure())?;
        let line = console::prompt()?;
        let is_next = matches!(&line, Typed::Words(words) if words == "next") && saved.ending().is_some();
        let next = if is_next { Some(after(&saved, today(), dice.seed())) } else { Next::asked_by(&line, store) };
        match (next, line) {
            (_, Typed::End) => return Ok(Next::Quit),
            (Some(next), _) if next::may_leave(saved.retry(), &mut was_warned)? => return Ok(next),
            (None, Typed::Words(line)) => answer(&mut saved, &line, today())?,
            (None, Typed::Refused(reason)) => say(capitalised(&reason) + ".")?,
            _ => {}
        }
    }
}

fn after(saved: &SavedPuzzle, today: Date, seed: u32) -> Next {
    saved.next(today, seed).map_or(Next::Game(Preset::first_of(Rules::Scout).game, seed), Next::Puzzle)
}

fn introduce(attempt: &Attempt, source: Source, store: &Store) -> io::Result<()> {
    let challenge = attempt.challenge();
    say(format!("Conquer every fort within the moves: {}. {}", words::goal(challenge), words::NO_LUCK))?;
    say(format!(
        "Type a cell from A1 to {} to shoot at it. Type hint, help or quit at any time.",
        challenge.board.size().last()
    ))?;
    say_all(
        challenge
            .special
            .map(|special| format!("For the {}, type its ends, as in {}.", special.name(), special.example())),
    )?;
    if source.level().is_some() && Stats::load(store, || false).is_new_to_scout() {
        say("New to clues? Type lessons.")?;
    }
    say(words::idea(source))?;
    say_all(board::clues(&challenge.board))
}

fn answer(saved: &mut SavedPuzzle, line: &str, today: Date) -> io::Result<()> {
    let attempt = saved.attempt();
    let board = &attempt.on_show().board;
    match line.split_once(' ').unwrap_or((line, "")) {
        ("", _) => Ok(()),
        ("help" | "?", "") => say_all(COMMANDS),
        ("board", "") => say_all(board::grid(board, None)),
        ("row", number) => say(board::row(board, number)),
        ("column", letters) => say(board::column(board, letters)),
        ("clues", "") => say_all(board::clues(board)),
        ("last", "") => tell_last_move(attempt),
        ("next", "") => say("This one is not over yet. Type hint if you are stuck."),
        ("status" | "hint", "") if saved.ending().is_some() => say("This attempt is over. Type next, again or quit."),
        ("status", "") => tell_standing(saved, today),
        ("hint", "") => say(words::help(saved.ask_for_help())),
        ("again", "") => {
            saved.restart();
            say(format!("From the start: {}.", words::goal(saved.attempt().challenge())))?;
            say_all(board::clues(&saved.attempt().challenge().board))
        }
        _ => match moves::play_in_puzzle(saved, line, today) {
            Ok(()) => {
                tell_last_move(saved.attempt())?;
                tell_standing(saved, today)
            }
            Err(reason) => say(format!("{}. Type help for all commands.", capitalised(&reason))),
        },
    }
}

fn tell_last_move(attempt: &Attempt) -> io::Result<()> {
    say(words::last_step(attempt).unwrap_or_else(|| "No move has been made yet.".to_owned()))?;
    let strike = attempt.steps().last().filter(|step| step.made.special().is_some());
    say_all(strike.map(|step| board::strike(&step.outcome)))
}

fn tell_standing(saved: &SavedPuzzle, today: Date) -> io::Result<()> {
    let attempt = saved.attempt();
    match saved.ending() {
        None => say(format!("Still to go: {}.", words::goal(attempt.challenge()))),
        Some(Ending::Solved) => {
            let effort = vec![format!("Solved: {}.", words::effort(saved.effort()))];
            say_all(saved.solved().map_or(effort, words::share))?;
            say_all(saved.solved().and_then(words::why_no_streak))?;
            say(match saved.next(today, 0) {
                Some(Source::Lesson(_)) => "Type next for the next lesson.",
                Some(Source::Daily(_)) => "Type next for the next unsolved day, or again to play this one again.",
                Some(Source::Level(..)) => "Type next for another puzzle, or again to play this one again.",
                None => "That was the last lesson. Type next for a game of Scout, or puzzle for today's puzzle.",
            })
        }
        Some(Ending::Failed) => {
            if let Some(mistake) = attempt.mistake() {
                say(format!("Out of moves. {} {}", mistake::which(mistake), mistake::why(mistake, board::cells)))?;
            }
            say("Type clues or board to see the puzzle as it was before that move, or again for another try.")
        }
    }
}
