//! A puzzle line by line: as a dialogue, or as JSON for a bot.

use std::io;

use jiff::civil::Date;

use super::console::{self, Line, say, say_all};
use super::{board, moves};
use crate::engine::{Coord, Dice, Refusal};
use crate::json;
use crate::narration::puzzle as words;
use crate::puzzle::{Attempt, Ending, Source};
use crate::store::{SavedPuzzle, Store};
use crate::words::capitalised;

const COMMANDS: [&str; 5] = [
    "b2, or shot b2: a shot at that cell. linear a1 d4: the Linear, if the puzzle has one.",
    "clues: the open clues, and where their forts can be.",
    "row 4: one row in words. board: the whole board. status: what is left.",
    "hint: a nudge, and then the move. again: start the puzzle again.",
    "quit: leave.",
];

pub(crate) fn dialogue(store: &Store, source: Source, today: fn() -> Date) -> io::Result<()> {
    let mut saved = SavedPuzzle::start(store, source, Attempt::new(source.position()));
    say(format!("Conquer every fort within the moves. {}", words::NO_LUCK))?;
    say("Type a cell, such as b2, to shoot at it. Type hint, help or quit at any time.")?;
    let position = saved.attempt().position();
    say(format!("{}. {}.", words::title(source), words::goal(position)))?;
    say(format!("Cells run from A1 to {}. {}", position.chart.size().last(), words::idea(source)))?;
    say_all(board::clues(&position.chart))?;
    let mut was_warned = false;
    loop {
        say_all(saved.take_failure())?;
        match console::prompt()? {
            Line::Words(line) => answer(&mut saved, &line, today())?,
            Line::Refused(reason) => say(capitalised(&reason) + ".")?,
            Line::Quit if !saved.retry() && !was_warned => {
                was_warned = true;
                say("Your solution could not be saved. Type that again to leave it all the same.")?;
            }
            Line::Quit | Line::End => return Ok(()),
        }
    }
}

fn answer(saved: &mut SavedPuzzle, line: &str, today: Date) -> io::Result<()> {
    let attempt = saved.attempt();
    let chart = &attempt.position().chart;
    match line.split_once(' ').unwrap_or((line, "")) {
        ("", _) => Ok(()),
        ("help" | "?", "") => say_all(COMMANDS),
        ("board", "") => {
            let beaten_by = (attempt.ending() == Some(Ending::Failed)).then(|| attempt.layout());
            say_all(board::grid(chart, beaten_by.as_ref()))
        }
        ("row", number) => say(board::row(chart, number)),
        ("clues", "") => say_all(board::clues(chart)),
        ("status" | "hint", "") if attempt.ending().is_some() => say("This attempt is over. Type again, or quit."),
        ("status", "") => say(format!("Left: {}.", words::goal(attempt.position()))),
        ("hint", "") => say(words::help(saved.ask_for_help())),
        ("again", "") => {
            saved.restart();
            say(format!("From the start: {}.", words::goal(saved.attempt().position())))
        }
        _ => match play(saved, line, today) {
            Ok(()) => tell_move(saved, today),
            Err(reason) => say(format!("{}. Type help for all commands.", capitalised(&reason))),
        },
    }
}

fn play(saved: &mut SavedPuzzle, line: &str, today: Date) -> Result<(), String> {
    // The same lines get the same answers, so `random` has fixed dice.
    let action = moves::parse(line, &saved.attempt().position().chart, &mut Dice::seeded(0))?;
    saved.play(&action, today).map_err(|refusal| match refusal {
        Refusal::GameOver => "this attempt is over".to_owned(),
        refusal => moves::explain(&refusal, &saved.attempt().position().chart),
    })
}

fn tell_move(saved: &SavedPuzzle, today: Date) -> io::Result<()> {
    let attempt = saved.attempt();
    if let Some(step) = attempt.steps().last() {
        say(words::step(step))?;
        say_all(board::fallen(step.outcome.hits()).filter(|_| step.made.special().is_some()))?;
    }
    match (attempt.ending(), saved.solved(today)) {
        (None, _) => say(format!("Left: {}.", words::goal(attempt.position()))),
        (Some(Ending::Solved), Some(solved)) => say_all(words::share(solved)),
        (Some(Ending::Solved), None) => say(format!("Solved: {}.", words::effort(saved.effort()))),
        (Some(Ending::Failed), _) => {
            let layout: Vec<Coord> = attempt.layout().cells().to_vec();
            say(format!("Out of moves. {}", words::slip(attempt).unwrap_or_default()))?;
            say(format!("The forts could hide from it at {}. Type again for another try.", board::cells(&layout)))
        }
    }
}

pub(crate) fn protocol(store: &Store, source: Source, today: fn() -> Date) -> io::Result<()> {
    let mut saved = SavedPuzzle::start(store, source, Attempt::new(source.position()));
    console::send(&json::Puzzle::of(source, saved.attempt().start()))?;
    loop {
        if let Some(failure) = saved.take_failure() {
            console::warn(&failure);
        }
        let played = match console::read()? {
            Line::Words(line) if line.is_empty() => continue,
            Line::Words(line) => play(&mut saved, &line, today()),
            Line::Refused(reason) => Err(reason),
            Line::Quit | Line::End => return Ok(()),
        };
        match played {
            Ok(()) => console::send(&json::PuzzleMove::of(saved.attempt()))?,
            Err(error) => console::send(&json::Error { error })?,
        }
    }
}
