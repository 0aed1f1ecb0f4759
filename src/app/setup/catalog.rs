//! The list of what there is to play.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::app::context::Match;
use crate::config::{Preset, Settings};
use crate::engine::{Rules, Side, View};
use crate::narration;
use crate::puzzle::{Lesson, Source};
use crate::store::Progress;
use crate::words::{capitalised, counted};

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) summary: String,
    /// Whether it is a variation of the entry above it.
    pub(crate) is_nested: bool,
    pub(crate) target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Continue(PathBuf),
    Game(Match),
    Lesson(&'static Lesson),
    DailyPuzzle,
    /// A puzzle of the level that the screen holds.
    PuzzleByLevel,
}

impl Target {
    /// Whether it starts puzzles of this kind.
    pub(super) fn leads_to(&self, source: Source) -> bool {
        match source {
            Source::Lesson(_) => matches!(self, Self::Lesson(_)),
            Source::Daily(_) => *self == Self::DailyPuzzle,
            Source::Level(..) => *self == Self::PuzzleByLevel,
        }
    }
}

pub(super) fn unfinished(path: PathBuf, view: &View) -> Entry {
    let summary = format!(
        "{}, turn {}: you {}, {} {}",
        narration::board(view.setup()),
        view.next_turn(),
        view.count(Side::You),
        view.opponent().name(),
        view.count(Side::Cpu),
    );
    Entry { name: "Continue".to_owned(), summary, is_nested: false, target: Target::Continue(path) }
}

/// Each ruleset, with its presets under it.
pub(super) fn games(settings: &Settings) -> Vec<Entry> {
    let mut entries = Vec::new();
    for rules in Rules::ALL {
        entries.push(Entry {
            name: rules.name().to_owned(),
            summary: rules.summary().to_owned(),
            is_nested: false,
            target: Target::Game(standard(rules, settings)),
        });
        entries.extend(variations(rules).map(|preset| Entry {
            name: capitalised(preset.name()),
            summary: preset.summary.clone(),
            is_nested: true,
            target: Target::Game(preset.into()),
        }));
    }
    entries
}

/// The lessons, which belong under Scout, and then the puzzles.
pub(super) fn puzzles(progress: &Progress, today: fn() -> Date) -> [Entry; 3] {
    let all = Lesson::all();
    let left = progress.lessons_left();
    let lessons = match left.len() {
        0 => "All done. Take them again?".to_owned(),
        count if count == all.len() => "New to Scout? Learn it in 5 minutes".to_owned(),
        count => format!("{} of {} done", all.len() - count, all.len()),
    };
    let daily = match progress.has_days().then(today) {
        Some(today) if progress.is_solved_on_its_day(today) => {
            format!("Solved today. Streak: {}", counted(progress.streak(today), "day"))
        }
        Some(today) if progress.streak(today) > 0 => {
            format!("Today's waits. Streak: {}", counted(progress.streak(today), "day"))
        }
        _ => "A sure win to find, new every day".to_owned(),
    };
    let entry = |name: &str, summary, is_nested, target| Entry { name: name.to_owned(), summary, is_nested, target };
    [
        entry("Lessons", lessons, true, Target::Lesson(left.first().copied().unwrap_or(&all[0]))),
        entry("Puzzles", daily, false, Target::DailyPuzzle),
        entry("By level", "As many more as you like".to_owned(), true, Target::PuzzleByLevel),
    ]
}

/// What a ruleset's own entry starts: the configured game, or else the preset of that name, or else the default.
fn standard(rules: Rules, settings: &Settings) -> Match {
    let configured = Match::from(settings);
    if configured.setup.rules() == rules && variations(rules).all(|preset| configured != preset.into()) {
        return configured;
    }
    Preset::named(rules.name()).map_or(Match::from(&Settings::default()), Match::from)
}

fn variations(rules: Rules) -> impl Iterator<Item = &'static Preset> {
    let presets = Preset::all().into_iter();
    presets.filter(move |&preset| preset.setup.rules() == rules && Preset::named(rules.name()) != Some(preset))
}
