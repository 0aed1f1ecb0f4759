//! What the command line asks for, and the game that results when that is combined with the file.

use std::path::PathBuf;

use super::file::GameSection;
use super::matchup::Matchup;
use super::presets::Preset;
use super::themes::Theme;
use crate::engine::{Field, Fields, Numbers, Opponent, Rules, Setup, SetupError};
use crate::english::{excerpt, one_of};

#[derive(Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) file: Option<PathBuf>,
    pub(crate) preset: Option<&'static Preset>,
    /// The numbers are kept as they were typed, so that an error can quote them.
    pub(crate) numbers: Fields<Option<String>>,
    pub(crate) rules: Option<Rules>,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) theme: Option<Theme>,
}

impl Overrides {
    /// Combines the options with the file's `[game]` table. `written` has each number's line and text, for an error to
    /// quote.
    pub(super) fn matchup(&self, file: GameSection, written: &Fields<Option<String>>) -> Result<Matchup, String> {
        let section = self.preset.map_or(file, |preset| preset.matchup.into());
        let base = section.numbers();
        let numbers = Numbers::from_fn(|field| {
            self.numbers[field].as_ref().map_or(base[field], |typed| typed.trim().parse().ok())
        });
        let explain = |error: SetupError| {
            let field = error.field;
            let key = field.key();
            let value = base[field].unwrap_or_default();
            let (origin, is_players_own) = match (&self.numbers[field], self.preset, &written[field]) {
                (Some(typed), ..) => (format!("--{key} {}", excerpt(typed)), true),
                (None, Some(preset), _) => (format!("{key} = {value} (preset {})", preset.name()), false),
                (None, None, Some(written)) => (written.clone(), true),
                (None, None, None) => (format!("{key} = {value} (the default)"), false),
            };
            let cure = if is_players_own { String::new() } else { format!("; set it with --{key}") };
            format!("{origin} is not allowed; {}{cure}", limit(&error, numbers))
        };
        let setup = Setup::from_numbers(self.rules.unwrap_or(section.rules), numbers).map_err(explain)?;
        let opponent = self.opponent.unwrap_or(section.opponent);
        check_pairing(opponent, setup.rules())?;
        Ok(Matchup { setup, opponent })
    }
}

/// States the range of a number and, for the forts, the reason for it.
fn limit(error: &SetupError, numbers: Numbers) -> String {
    let range = format!("it must be a whole number from {}", error.allowed());
    match (error.field, numbers.width, numbers.height) {
        (Field::Forts, Some(width), Some(height)) => {
            format!("{range}, because a board of {width} by {height} has {} cells", width * height)
        }
        _ => range,
    }
}

/// Makes sure that a CPU player plays under these rules.
pub(crate) fn check_pairing(opponent: Opponent, rules: Rules) -> Result<(), String> {
    if opponent.cpu().plays(rules) {
        return Ok(());
    }
    let lower_case = |names: Vec<&str>| one_of(names.iter().map(|name| name.to_lowercase()));
    let its_rules =
        lower_case(Rules::ALL.into_iter().filter(|&rules| opponent.cpu().plays(rules)).map(Rules::name).collect());
    let others = lower_case(Opponent::playing(rules).into_iter().map(Opponent::name).collect());
    Err(format!(
        "{} does not play {}; pass --rules {its_rules} (rules = \"{its_rules}\" in config.toml), or choose {others}",
        opponent.name(),
        rules.name(),
    ))
}
