//! What the tests of the data folder share.

#[cfg(unix)]
mod drafts;
mod games;
mod progress;
mod records;
mod replacing;
mod stats;
mod theme;

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::Offset;
use proptest::prelude::*;

use super::save::{ResumeError, Save};
use super::*;
use crate::config::{ConfiguredTheme, Theme};
use crate::engine::tests::{any_game, cell, make, play_at_random, seeded, staged};
use crate::engine::{Action, Coord, Game, Opponent, Rules, Setup, Side};
use crate::puzzle::{Attempt, Lesson, Source};

fn store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into()));
    (folder, store)
}

fn after(turns: usize) -> Game {
    let mut game = Game::new(Setup::new(Rules::Classic, 12, 12, 9, 0).unwrap(), Opponent::Tactical, 5);
    (0..turns as u16).for_each(|turn| game.play(&Action::shot(Coord::new(turn, 0))).unwrap());
    game
}

fn solve(store: &Store, source: Source, today: Date) -> SavedPuzzle {
    let mut saved = SavedPuzzle::start(store, source, Attempt::new(source.challenge()), today);
    while let Some(hint) = saved.attempt().hint() {
        saved.play(&hint.action, today).unwrap();
    }
    saved
}
