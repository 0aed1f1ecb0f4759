//! Statistics, read from the records each time.

use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::folder::{Store, start_of};
use super::progress::Progress;
use super::record::{self, Record};
use crate::engine::{Opponent, Rules, Setup, Side};
use crate::english::printable;
use crate::toml_file::{self, FileError};

#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub(crate) path: PathBuf,
    /// The time at which the game ended. If the record does not say that, it is the time at which the game began, which
    /// is unknown for a renamed record.
    pub(super) time: Option<Timestamp>,
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
    pub(crate) winner: Option<Side>,
    pub(crate) turns: usize,
    pub(crate) is_coached: bool,
}

impl PastGame {
    pub(crate) fn result(&self) -> &'static str {
        match self.winner {
            Some(Side::You) => "Won",
            Some(Side::Cpu) => "Lost",
            None => "Unfinished",
        }
    }

    /// Returns the local day of the game's `time`. If its record was renamed, it returns the record's name instead.
    pub(crate) fn date(&self) -> String {
        let is_renamed = start_of(&self.path).is_none();
        match self.time {
            Some(time) if !is_renamed => time.to_zoned_datetime(TimeZone::system()).date().to_string(),
            _ => printable(&self.path.file_stem().unwrap_or_default().to_string_lossy()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Score {
    pub(crate) won: usize,
    pub(crate) lost: usize,
    pub(crate) unfinished: usize,
}

/// The best results with one setup against one opponent. Games with the coach do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bests {
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
    /// The fastest win took this many turns.
    pub(crate) fastest_win: usize,
    pub(crate) longest_streak: usize,
}

#[derive(Debug)]
pub(crate) struct Stats {
    /// The games in the order of their `time`, oldest first. A game without a time counts as the oldest.
    pub(crate) games: Vec<PastGame>,
    pub(crate) unreadable: Vec<FileError>,
    pub(crate) progress: Result<Progress, FileError>,
}

impl Stats {
    /// Reads every record and the puzzle progress. It stops early once `is_cancelled` returns true.
    pub(crate) fn load(store: &Store, is_cancelled: impl Fn() -> bool + Sync) -> Self {
        let mut stats = Self { games: Vec::new(), unreadable: Vec::new(), progress: store.progress() };
        let folder = store.games().unwrap_or_default();
        let mut names: Vec<_> = match store.names() {
            Ok(names) => names.collect(),
            Err(error) if error.kind() == ErrorKind::NotFound && toml_file::is_absent(&folder) => Vec::new(),
            Err(error) => {
                stats.unreadable.push(toml_file::unreadable(&folder, &error));
                Vec::new()
            }
        };
        names.sort_unstable();
        let read = |name| {
            let path = folder.join(name);
            let Record { game, is_coached, ended } = record::load(&path)?;
            let view = game.view();
            Ok(PastGame {
                time: ended.or_else(|| start_of(&path)),
                path,
                setup: view.setup(),
                opponent: view.opponent(),
                winner: view.winner(),
                turns: view.turns(),
                is_coached,
            })
        };
        let results: Vec<Result<_, _>> = names.into_par_iter().filter(|_| !is_cancelled()).map(read).collect();
        for result in results {
            match result {
                Ok(game) => stats.games.push(game),
                Err(error) => stats.unreadable.push(error),
            }
        }
        // This sort is stable, so games with the same time stay in the order of their names.
        stats.games.sort_by_key(|game| game.time);
        stats
    }

    /// Returns whether the player has neither played a game of Scout nor finished a lesson.
    pub(crate) fn is_new_to_scout(&self) -> bool {
        self.progress.as_ref().is_ok_and(|progress| progress.lessons.is_empty())
            && self.games.iter().all(|game| game.setup.rules() != Rules::Scout)
    }

    pub(crate) fn score(&self, counts: impl Fn(&PastGame) -> bool) -> Score {
        let with = |winner| self.games.iter().filter(|game| game.winner == winner && counts(game)).count();
        Score { won: with(Some(Side::You)), lost: with(Some(Side::Cpu)), unfinished: with(None) }
    }

    pub(crate) fn score_against(&self, opponent: Opponent, rules: Rules) -> Score {
        self.score(|game| game.opponent == opponent && game.setup.rules() == rules)
    }

    /// Returns the score for each opponent under each ruleset.
    pub(crate) fn table(&self) -> impl Iterator<Item = (Opponent, Rules, Score)> {
        let pairs = Rules::ALL
            .into_iter()
            .flat_map(|rules| Opponent::playing(rules).into_iter().map(move |opponent| (opponent, rules)));
        pairs.map(|(opponent, rules)| (opponent, rules, self.score_against(opponent, rules)))
    }

    /// Returns the winners of the finished games, oldest first.
    pub(crate) fn winners(&self) -> Vec<Side> {
        self.games.iter().filter_map(|game| game.winner).collect()
    }

    /// Returns the present run of wins or losses, as in "3 won in a row".
    pub(crate) fn streak(&self) -> String {
        match self.winners().chunk_by(|a, b| a == b).next_back() {
            Some(run @ [Side::You, ..]) => format!("{} won in a row", run.len()),
            Some(run) => format!("{} lost in a row", run.len()),
            None => "none yet".to_owned(),
        }
    }

    /// Returns the bests for this setup and opponent, or `None` before the first win.
    pub(crate) fn bests(&self, setup: Setup, opponent: Opponent) -> Option<Bests> {
        let is_alike = |game: &&PastGame| game.setup == setup && game.opponent == opponent && game.winner.is_some();
        let games: Vec<&PastGame> = self.games.iter().filter(|game| !game.is_coached).filter(is_alike).collect();
        let runs_of_wins = games.split(|game| game.winner == Some(Side::Cpu));
        let fastest_win = runs_of_wins.clone().flatten().map(|game| game.turns).min()?;
        Some(Bests { setup, opponent, fastest_win, longest_streak: runs_of_wins.map(<[_]>::len).max()? })
    }

    /// Returns the bests for each setup that has been won. The setup that was played last comes first.
    pub(crate) fn all_bests(&self) -> Vec<Bests> {
        let mut played = Vec::new();
        for game in self.games.iter().rev() {
            if !played.contains(&(game.setup, game.opponent)) {
                played.push((game.setup, game.opponent));
            }
        }
        played.into_iter().filter_map(|(setup, opponent)| self.bests(setup, opponent)).collect()
    }
}
