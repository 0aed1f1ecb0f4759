//! Named setups, from `assets/presets.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::{Opponent, Rules, Setup};
use crate::words::choose;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    name: String,
    pub(crate) summary: String,
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
}

#[derive(Deserialize)]
struct File {
    preset: Vec<Written>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    summary: String,
    rules: String,
    width: u16,
    height: u16,
    forts: u16,
    specials: u16,
    opponent: String,
}

impl Preset {
    pub(crate) fn all() -> Vec<&'static Self> {
        static ALL: LazyLock<Vec<Preset>> =
            LazyLock::new(|| parse(include_str!("../../assets/presets.toml")).expect("the built-in presets are valid"));
        ALL.iter().collect()
    }

    pub(crate) fn name(&'static self) -> &'static str {
        &self.name
    }
}

fn parse(text: &str) -> Result<Vec<Preset>, Box<dyn std::error::Error>> {
    let check = |written: Written| {
        let rules = choose(&written.rules, &Rules::ALL, Rules::name)?;
        Ok(Preset {
            setup: Setup::new(rules, written.width, written.height, written.forts, written.specials)?,
            opponent: choose(&written.opponent, &Opponent::ALL, Opponent::name)?,
            name: written.name,
            summary: written.summary,
        })
    };
    toml::from_str::<File>(text)?.preset.into_iter().map(check).collect()
}
