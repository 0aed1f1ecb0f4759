//! A game or a puzzle for a bot: a move on each line in, a JSON object on each line out.

use std::io;

use jiff::civil::Date;
use serde::Serialize;

use super::console::{self, Typed};
use super::moves::{self, Request};
use crate::engine::{Dice, Game};
use crate::english::excerpt;
use crate::json;
use crate::output::warn;
use crate::puzzle::{Attempt, Source};
use crate::store::{SavedGame, SavedPuzzle, Store};

pub(crate) fn game(game: Game, store: &Store, mut dice: Dice) -> io::Result<()> {
    console::send(&json::Opening::of(game.view()))?;
    let mut saved = SavedGame::start(store, game);
    answer_each_line(|request| {
        moves::play_in_game(&mut saved, request, &mut dice)?;
        saved.status.take_untold().into_iter().for_each(warn);
        Ok(json::Moves::of(saved.game(), saved.game().last_reports()))
    })
}

pub(crate) fn puzzle(source: Source, store: &Store, today: fn() -> Date) -> io::Result<()> {
    let mut saved = SavedPuzzle::start(store, source, Attempt::new(source.challenge()), today());
    console::send(&json::Puzzle::of(source, saved.attempt().start()))?;
    saved.status.take_untold().into_iter().for_each(warn);
    answer_each_line(|request| {
        moves::play_in_puzzle(&mut saved, request, today())?;
        saved.status.take_untold().into_iter().for_each(warn);
        Ok(json::PuzzleMove::of(saved.attempt()))
    })
}

fn answer_each_line<T: Serialize>(mut answer: impl FnMut(Request) -> Result<T, String>) -> io::Result<()> {
    loop {
        let result = match console::read()? {
            Typed::Line(line) if line.is_empty() => continue,
            Typed::Line(line) => match Request::parse(&line) {
                Ok(request) => answer(request),
                Err(error) => Err(format!("\"{}\" is not understood: {error}", excerpt(&line))),
            },
            Typed::Refused(reason) => Err(reason),
            Typed::Quit | Typed::End => return Ok(()),
        };
        match result {
            Ok(object) => console::send(&object)?,
            Err(error) => console::send(&json::Error { error })?,
        }
    }
}
