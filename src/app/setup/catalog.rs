//! The list of what there is to play.

use std::path::PathBuf;

use crate::app::context::Match;
use crate::config::{Preset, Settings};
use crate::engine::{Rules, Side, View};
use crate::narration;
use crate::words::capitalised;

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
