//! The five levels. Changing a number here changes every daily puzzle of that level, which a golden test forbids.

use std::fmt;
use std::ops::RangeInclusive;

use crate::engine::specials::{Linear, Special};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(u8);

/// What a puzzle of one level must be like.
pub(super) struct Recipe {
    pub(super) idea: &'static str,
    /// The board has this many columns, and as many rows.
    pub(super) side: u16,
    pub(super) forts: u16,
    pub(super) moves: u8,
    pub(super) special: Option<&'static dyn Special>,
    pub(super) clues: usize,
    /// At most this many clues may have only one candidate, which gives their fort away.
    pub(super) giveaways: usize,
    pub(super) placements: RangeInclusive<usize>,
    /// At least this many cells where rings cross must hold a fort in no placement, so that the marks do not solve the
    /// puzzle.
    pub(super) decoys: u32,
    /// True if no fixed set of moves may cover every placement, so that the player must act on what a move shows.
    pub(super) must_adapt: bool,
    /// The puzzle may have at most this many sure first moves.
    pub(super) ways_in: usize,
}

static RECIPES: [Recipe; 5] = [
    Recipe {
        idea: "Every shot must hit. Find cells for the two forts that fit all the clues.",
        side: 5,
        forts: 2,
        moves: 2,
        special: None,
        clues: 3,
        giveaways: 1,
        placements: 1..=1,
        decoys: 0,
        must_adapt: false,
        ways_in: 2,
    },
    Recipe {
        idea: "You can miss once. Choose a shot whose clue would show where the forts are.",
        side: 5,
        forts: 2,
        moves: 3,
        special: None,
        clues: 3,
        giveaways: 0,
        placements: 3..=4,
        decoys: 0,
        must_adapt: true,
        ways_in: 4,
    },
    Recipe {
        idea: "You have one shot. A Linear must conquer the other forts.",
        side: 7,
        forts: 3,
        moves: 2,
        special: Some(&Linear),
        clues: 7,
        giveaways: 0,
        placements: 4..=8,
        decoys: 3,
        must_adapt: false,
        ways_in: 2,
    },
    Recipe {
        idea: "You can miss twice. Choose shots whose clues would narrow the search.",
        side: 7,
        forts: 3,
        moves: 5,
        special: None,
        clues: 6,
        giveaways: 0,
        placements: 9..=13,
        decoys: 0,
        must_adapt: true,
        ways_in: 4,
    },
    Recipe {
        idea: "You have two shots and a Linear. Few first moves work.",
        side: 7,
        forts: 3,
        moves: 3,
        special: Some(&Linear),
        clues: 7,
        giveaways: 1,
        placements: 10..=20,
        decoys: 0,
        must_adapt: true,
        ways_in: 4,
    },
];

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) fn new(number: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|level| i32::from(level.0) == number)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// Returns the next level, if there is one.
    pub(crate) fn harder(self) -> Option<Self> {
        Self::new(i32::from(self.0) + 1)
    }

    pub(crate) fn idea(self) -> &'static str {
        self.recipe().idea
    }

    pub(super) fn recipe(self) -> &'static Recipe {
        &RECIPES[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
