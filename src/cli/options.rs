//! The options and subcommands.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use jiff::civil::Date;

use crate::config::{Overrides, Preset, Theme};
use crate::engine::{Fields, Opponent, Rules};
use crate::english::{choose, one_of};
use crate::puzzle::{Lesson, Level, parse_date};
use crate::simulation::StandIn;

/// CSC Forts! Find the CPU's hidden forts before it finds yours.
#[derive(Debug, Parser)]
#[command(after_help = "Without a command it plays. Options fill in the first screen, and win over config.toml.")]
#[command(name = "forts", version, propagate_version = true, args_override_self = true)]
pub(super) struct Options {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    // The numbers stay text here, so that one check explains a bad one whether it came from an option or the file.
    /// Columns on each board, 2 to 100
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    width: Option<String>,
    /// Rows on each board, 2 to 100
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    height: Option<String>,
    /// Forts on each board, 1 to the number of cells
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    forts: Option<String>,
    /// Specials for each player, 0 to 99
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    specials: Option<String>,
    #[arg(long, global = true, value_name = "NAME", help = names("The CPU player", &Opponent::ALL, Opponent::name))]
    #[arg(value_parser = |word: &str| choose(word, &Opponent::ALL, Opponent::name))]
    opponent: Option<Opponent>,
    #[arg(long, global = true, value_name = "NAME", help = names("The ruleset", &Rules::ALL, Rules::name))]
    #[arg(value_parser = |word: &str| choose(word, &Rules::ALL, Rules::name))]
    rules: Option<Rules>,
    #[arg(long, global = true, value_name = "NAME", help = names("A ready-made setup", &Preset::all(), Preset::name))]
    #[arg(value_parser = |word: &str| choose(word, &Preset::all(), Preset::name))]
    preset: Option<&'static Preset>,
    /// The same seed, setup and moves give the same game; 0 to 4294967295
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = whole_number(0))]
    pub(super) seed: Option<u32>,
    #[arg(long, global = true, value_name = "NAME", help = names("The colours", &Theme::ALL, Theme::name))]
    #[arg(value_parser = |word: &str| choose(word, &Theme::ALL, Theme::name))]
    pub(super) theme: Option<Theme>,
    /// Play line by line, for a screen reader or a pipe
    #[arg(long, global = true)]
    pub(super) plain: bool,
    /// Print JSON, for scripts; with --plain, play as a bot
    #[arg(long, global = true)]
    pub(super) json: bool,
    /// Read the settings from this file
    #[arg(long, global = true, value_name = "FILE", value_parser = path())]
    config: Option<PathBuf>,
    /// Keep games in this folder instead of your data folder
    #[arg(long, global = true, value_name = "DIR", value_parser = path())]
    pub(super) data_dir: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Print the settings in force as TOML
    Config,
    /// Solve today's puzzle, or another
    Puzzle {
        /// The daily puzzle of this day, such as 2027-03-14
        #[arg(long, value_parser = date)]
        date: Option<Date>,
        /// A puzzle of this level, 1 to 5; --seed says which
        #[arg(long, value_name = "N", conflicts_with = "date", allow_negative_numbers = true, value_parser = level)]
        level: Option<Level>,
        /// A lesson in Scout's clues, from 1
        #[arg(long, value_name = "N", conflicts_with_all = ["date", "level"], allow_negative_numbers = true, value_parser = lesson)]
        lesson: Option<&'static Lesson>,
    },
    /// Step through a recorded game
    Replay {
        /// The record [default: the game played last]
        #[arg(value_parser = path())]
        file: Option<PathBuf>,
        /// Judge each move too. The full screen always does
        #[arg(long)]
        review: bool,
    },
    /// Print your results so far
    Stats,
    /// Play many games by computer and print the win rate
    Simulate {
        #[arg(long, value_name = "PLAYER", default_value = "coach", help = names("Who plays your side", &StandIn::all(), StandIn::name))]
        #[arg(value_parser = |word: &str| choose(word, &StandIn::all(), StandIn::name))]
        you: StandIn,
        /// How many games
        #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true, value_parser = whole_number(1))]
        games: u32,
    },
}

fn names<T: Copy>(what: &str, options: &[T], name: fn(T) -> &'static str) -> String {
    format!("{what}: {}", one_of(options.iter().map(|&option| name(option).to_lowercase())))
}

/// Parses a path, and replaces a leading `~` with the home folder. A shell does not do that in `--config=~/x.toml`.
fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.strip_prefix("~") {
        Ok(rest) => etcetera::home_dir().map(|home| home.join(rest)),
        Err(_) => Ok(path),
    })
}

fn date(word: &str) -> Result<Date, String> {
    parse_date(word).map_err(|allowed| format!("it must be {allowed}"))
}

fn level(word: &str) -> Result<Level, String> {
    word.trim().parse().ok().and_then(Level::new).ok_or_else(|| format!("it must be {}", one_of(Level::ALL)))
}

fn lesson(word: &str) -> Result<&'static Lesson, String> {
    Lesson::numbered(word).map_err(|allowed| format!("it must be {allowed}"))
}

fn whole_number(least: u32) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |word| {
        let number = word.trim().parse().ok().filter(|&number| number >= least);
        number.ok_or_else(|| format!("it must be a whole number from {least} to {}", u32::MAX))
    }
}

/// Returns whether a subcommand uses an option. It accepts the other options too, but its help leaves them out.
fn is_used_by(subcommand: &str, option: &str) -> bool {
    let is_setup = ["width", "height", "forts", "specials", "opponent", "rules", "preset", "config"].contains(&option);
    match subcommand {
        "config" => is_setup || ["theme", "data_dir"].contains(&option),
        "simulate" => is_setup || ["seed", "json"].contains(&option),
        "puzzle" => ["seed", "theme", "plain", "json", "config", "data_dir"].contains(&option),
        "replay" => ["theme", "plain", "json", "config", "data_dir"].contains(&option),
        _ => ["json", "data_dir"].contains(&option),
    }
}

/// Fits an option's help to one subcommand.
fn as_seen_by(subcommand: &str, option: Arg) -> Arg {
    match (subcommand, option.get_id().as_str()) {
        (_, id) if !is_used_by(subcommand, id) => option.hide(true),
        ("replay" | "simulate" | "stats", "json") => option.help("Print JSON, for scripts"),
        ("replay", "plain") => option.help("Print the game line by line, for a screen reader or a pipe"),
        _ => option,
    }
}

impl Options {
    pub(super) fn read() -> Result<Self, clap::Error> {
        let command = Self::command();
        let options: Vec<_> = command.get_arguments().cloned().collect();
        let command = command.mut_subcommands(|subcommand| {
            let name = subcommand.get_name().to_owned();
            subcommand.args(options.iter().map(|option| as_seen_by(&name, option.clone())))
        });
        Self::from_arg_matches(&command.try_get_matches()?)
    }

    pub(super) fn overrides(&self) -> Overrides {
        Overrides {
            file: self.config.clone(),
            preset: self.preset,
            numbers: Fields {
                width: self.width.clone(),
                height: self.height.clone(),
                forts: self.forts.clone(),
                specials: self.specials.clone(),
            },
            rules: self.rules,
            opponent: self.opponent,
            theme: self.theme,
        }
    }

    pub(super) fn sets_up_a_game(&self) -> bool {
        let Overrides { preset, numbers, rules, opponent, .. } = self.overrides();
        preset.is_some() || numbers != Fields::default() || rules.is_some() || opponent.is_some() || self.seed.is_some()
    }
}
