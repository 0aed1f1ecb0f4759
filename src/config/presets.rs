//! Named setups, from `assets/presets.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::file::GameSection;
use super::matchup::Matchup;
use crate::engine::{Rules, Setup};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    name: String,
    pub(crate) summary: String,
    pub(crate) matchup: Matchup,
}

#[derive(Deserialize)]
struct File {
    preset: Vec<Written>,
}

#[derive(Deserialize)]
struct Written {
    name: String,
    summary: String,
    #[serde(flatten)]
    section: GameSection,
}

impl Preset {
    pub(crate) fn all() -> Vec<&'static Self> {
        static ALL: LazyLock<Vec<Preset>> =
            LazyLock::new(|| parse(include_str!("../../assets/presets.toml")).expect("the built-in presets are valid"));
        ALL.iter().collect()
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::all().into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// Returns the presets of one ruleset, with the shortest game first.
    pub(crate) fn of(rules: Rules) -> impl Iterator<Item = &'static Self> {
        Self::all().into_iter().filter(move |preset| preset.matchup.setup.rules() == rules)
    }

    pub(crate) fn first_of(rules: Rules) -> &'static Self {
        Self::of(rules).next().expect("each ruleset has a preset")
    }

    pub(crate) fn name(&'static self) -> &'static str {
        &self.name
    }
}

fn parse(text: &str) -> Result<Vec<Preset>, Box<dyn std::error::Error>> {
    let check = |written: Written| {
        let setup = Setup::from_numbers(written.section.rules, written.section.numbers())?;
        Ok(Preset {
            matchup: Matchup { setup, opponent: written.section.opponent },
            name: written.name,
            summary: written.summary,
        })
    };
    toml::from_str::<File>(text)?.preset.into_iter().map(check).collect()
}
