//! Statistics, read from the records each time.

use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::folder::{Store, start_of};
use super::record;
use crate::engine::{Opponent, Rules, Setup, Side};
use crate::toml_file::{FileError, Problem};
use crate::words::{counted, printable};

#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub(crate) path: PathBuf,
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
    pub(crate) winner: Option<Side>,
    pub(crate) turns: usize,
}

impl PastGame {
    pub(crate) fn result(&self) -> &'static str {
        match self.winner {
            Some(Side::You) => "Won",
            Some(Side::Cpu) => "Lost",
            None => "Unfinished",
        }
    }

    /// The day it began, in local time, or its file's name if that was changed.
    pub(crate) fn date(&self) -> String {
        match start_of(&self.path) {
            Some(start) => start.to_zoned(TimeZone::system()).date().to_string(),
            None => printable(&self.path.file_stem().unwrap_or_default().to_string_lossy()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Score {
    pub(crate) won: usize,
    pub(crate) lost: usize,
    pub(crate) unfinished: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Stats {
    /// Oldest first.
    pub(crate) games: Vec<PastGame>,
    pub(crate) unreadable: Vec<FileError>,
}

impl Stats {
    /// Reads every record, until `is_cancelled`.
    pub(crate) fn load(store: &Store, is_cancelled: impl Fn() -> bool + Sync) -> Self {
        let folder = store.games().unwrap_or_default();
        let mut names: Vec<_> = match store.names() {
            Ok(names) => names.collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => {
                let problem = Problem::new(format!("cannot be listed: {error}"));
                return Self { games: Vec::new(), unreadable: vec![problem.in_file(&folder)] };
            }
        };
        names.sort_unstable();
        let read = |name| {
            let path = folder.join(name);
            let game = record::load(&path)?;
            let view = game.view();
            Ok(PastGame {
                path,
                setup: view.setup(),
                opponent: view.opponent(),
                winner: view.winner(),
                turns: view.turns(),
            })
        };
        let results: Vec<Result<_, _>> = names.into_par_iter().filter(|_| !is_cancelled()).map(read).collect();
        let mut stats = Self::default();
        for result in results {
            match result {
                Ok(game) => stats.games.push(game),
                Err(error) => stats.unreadable.push(error),
            }
        }
        stats
    }

    pub(crate) fn score(&self, counts: impl Fn(&PastGame) -> bool) -> Score {
        let with = |winner| self.games.iter().filter(|game| game.winner == winner && counts(game)).count();
        Score { won: with(Some(Side::You)), lost: with(Some(Side::Cpu)), unfinished: with(None) }
    }

    /// The score for each opponent under each ruleset.
    pub(crate) fn table(&self) -> impl Iterator<Item = (Opponent, Rules, Score)> {
        let pairs = Rules::ALL.into_iter().flat_map(|rules| Opponent::ALL.map(|opponent| (opponent, rules)));
        pairs.map(|(opponent, rules)| {
            (opponent, rules, self.score(|game| game.opponent == opponent && game.setup.rules() == rules))
        })
    }

    /// The winners of the finished games, oldest first.
    pub(crate) fn winners(&self) -> Vec<Side> {
        self.games.iter().filter_map(|game| game.winner).collect()
    }

    /// The streaks and the fastest win, each with its name.
    pub(crate) fn highlights(&self) -> [(&'static str, String); 3] {
        let winners = self.winners();
        let runs = || winners.chunk_by(|a, b| a == b);
        let streak =
            |run: &[Side]| format!("{} {} in a row", run.len(), if run[0] == Side::You { "won" } else { "lost" });
        let best = runs().filter(|run| run[0] == Side::You).max_by_key(|run| run.len());
        let fastest = self.games.iter().filter(|game| game.winner == Some(Side::You)).min_by_key(|game| game.turns);
        let fastest = fastest.map(|game| counted(game.turns, "turn"));
        [("Streak", runs().next_back().map(streak)), ("Best streak", best.map(streak)), ("Fastest win", fastest)]
            .map(|(name, value)| (name, value.unwrap_or_else(|| "none yet".to_owned())))
    }
}
