//! The command line: options, subcommands and exit statuses.

mod failure;
mod options;
mod simulate;
mod stats;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use crate::app::{App, Context, Start, Transition, local_date};
use crate::config::Config;
use crate::engine::Dice;
use crate::english::printable;
use crate::output::{print, print_json, warn};
use crate::plain::Dialogue;
use crate::puzzle::Source;
use crate::store::{Stats, Store, record};
use crate::{json, plain, terminal};
use failure::Failure;
use options::{Command, Options};

/// Runs `forts` with the arguments of this process.
///
/// The status is 0 when done, 2 for a bad option or file, and 1 for any other failure.
pub fn run() -> ExitCode {
    let options = match Options::read() {
        Ok(options) => options,
        // clap quotes the argument that it refuses, so control characters are removed from its message.
        Err(error) if error.use_stderr() => {
            let lines: Vec<String> = error.to_string().lines().map(printable).collect();
            let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    match dispatch(&options) {
        Ok(()) => ExitCode::SUCCESS,
        // The program that reads our output has stopped reading, as in `forts stats | head -1`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure);
            failure.exit_status().into()
        }
    }
}

fn dispatch(options: &Options) -> Result<(), Failure> {
    let store = Store::new(options.data_dir.clone());
    match &options.command {
        None => play(options, &load_config(options, &store)?, store),
        Some(Command::Config) if options.json => Err(Failure::Usage("config prints TOML; leave out --json".to_owned())),
        Some(Command::Config) => Ok(print(&load_config(options, &store)?.to_toml().map_err(Failure::Usage)?)?),
        &Some(Command::Puzzle { date, level, lesson }) => {
            let source = match (level, options.seed) {
                (Some(level), seed) => Source::Level(level, seed.unwrap_or_else(rand::random)),
                (None, None) => lesson.map_or_else(|| Source::Daily(date.unwrap_or_else(local_date)), Source::Lesson),
                (None, Some(_)) => {
                    return Err(Failure::Usage("this puzzle has no seed; use --seed with --level".to_owned()));
                }
            };
            puzzle(source, options, store)
        }
        Some(Command::Replay { file, review }) => replay(file.clone(), *review, options, store),
        Some(Command::Stats) => Ok(stats::run(&store, options.json)?),
        &Some(Command::Simulate { you, games }) => {
            let config = Config::load(&options.overrides())?;
            config.search.passed_over.iter().for_each(warn);
            simulate::run(
                config.matchup.map_err(Failure::Usage)?,
                you,
                options.seed.unwrap_or_else(rand::random),
                games,
                options.json,
            )
        }
    }
}

/// Returns the settings in force, with the theme that the player last chose on the screen.
fn load_config(options: &Options, store: &Store) -> Result<Config, Failure> {
    let mut config = Config::load(&options.overrides())?;
    config.search.passed_over.extend(store.unreadable_theme().map(|error| format!("{error}.")));
    if options.theme.is_none()
        && let Some(theme) = store.remembered_theme(&config.theme_in_file)
    {
        config.use_chosen_theme(theme);
    }
    Ok(config)
}

fn play(options: &Options, config: &Config, store: Store) -> Result<(), Failure> {
    let matchup = config.matchup.clone().map_err(Failure::Usage)?;
    if options.plain {
        let seed = options.seed.unwrap_or_else(rand::random);
        // The seed also decides the shots of the `random` command, so that the same lines give the same game.
        let dice = Dice::seeded(!u64::from(seed));
        config.search.passed_over.iter().for_each(warn);
        if options.json {
            return Ok(plain::protocol::game(matchup.start(seed), &store, dice)?);
        }
        return Ok(Dialogue::new(config, &store, dice, local_date).begin_with_game(seed)?);
    }
    if options.json {
        return Err(Failure::Usage("the full screen prints no JSON; a bot plays with --plain --json".to_owned()));
    }
    let rules = matchup.setup.rules();
    let start = if options.sets_up_a_game() { Start::NewGame(rules) } else { Start::Continue(rules) };
    show(options, config, store, Transition::FirstScreen(start))
}

fn puzzle(source: Source, options: &Options, store: Store) -> Result<(), Failure> {
    match (options.plain, options.json) {
        (true, true) => plain::protocol::puzzle(source, &store, local_date)?,
        (true, false) => {
            // The settings matter only to a game that may follow, so a mistake in them does not stop the puzzle.
            let config = Config::load(&options.overrides()).inspect_err(|error| warn(error)).unwrap_or_default();
            config.search.passed_over.iter().for_each(warn);
            Dialogue::new(&config, &store, Dice::seeded(rand::random()), local_date).begin_with_puzzle(source)?;
        }
        (false, true) => print_json(&json::Puzzle::of(source, &source.challenge()))?,
        (false, false) => show(options, &load_config(options, &store)?, store, Transition::Puzzle(source))?,
    }
    Ok(())
}

fn replay(file: Option<PathBuf>, wants_review: bool, options: &Options, store: Store) -> Result<(), Failure> {
    let none_yet = || match Stats::load(&store, || false).unreadable.pop() {
        Some(error) => Failure::File(error),
        None => Failure::Usage("there is no game to replay yet; play one first, or name a record".to_owned()),
    };
    let game = record::load(&file.or_else(|| store.last()).ok_or_else(none_yet)?)?.game;
    if options.json && wants_review {
        print_json(&json::Moves::reviewed(&game))?;
    } else if options.json {
        print_json(&json::Moves::of(&game, game.history()))?;
    } else if options.plain || terminal::check().is_err() {
        plain::replay(&game, wants_review)?;
    } else {
        show(options, &load_config(options, &store)?, store, Transition::Watch(Arc::new(game)))?;
    }
    Ok(())
}

/// Runs the game on the full screen.
fn show(options: &Options, config: &Config, store: Store, first: Transition) -> Result<(), Failure> {
    terminal::check().map_err(|why| Failure::Usage(why.to_owned()))?;
    let context = Context::new(config, store, options.seed, Dice::seeded(rand::random()));
    let farewell = terminal::run(App::new(context, first))?;
    Ok(farewell.into_iter().try_for_each(|text| print(&(text + "\n")))?)
}
