//! The command line: options, subcommands and exit statuses.

mod options;
mod replay;
mod simulate;
mod stats;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::app::{App, Context};
use crate::config::{Config, ConfigError};
use crate::engine::Dice;
use crate::store::Store;
use crate::terminal;
use crate::toml_file::FileError;
use options::{Command, Options};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Record(#[from] FileError),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs `forts` with the arguments of this process.
///
/// The status is 0 when done, 2 for a bad option or file, and 1 for any other failure.
pub fn run() -> ExitCode {
    match dispatch(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as in `forts stats | head -1`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "forts: {failure}");
            ExitCode::from(if matches!(failure, Failure::Io(_)) { 1 } else { 2 })
        }
    }
}

fn dispatch(options: Options) -> Result<(), Failure> {
    let config = Config::load(options.overrides())?;
    let settings = config.settings;
    let store = Store::new(options.data_dir.clone());
    let mut dice = Dice::seeded(rand::random());
    let context = |dice| Context::new(settings, store.clone(), options.seed, dice);
    match &options.command {
        None => show(App::play(context(dice), options.sets_up_a_game())),
        Some(Command::Config) => print(&config.to_toml()),
        Some(Command::Replay { file, json }) => {
            let game = replay::load(file.as_deref(), &store)?;
            if *json { print_json(&replay::Replay::of(&game)) } else { show(App::replay(context(dice), game)) }
        }
        Some(Command::Stats { json }) => stats::run(&store, *json),
        &Some(Command::Simulate { you, games, json }) => {
            simulate::run(&settings, you, options.seed.unwrap_or_else(|| dice.seed()), games, json)
        }
    }
}

fn show(app: App) -> Result<(), Failure> {
    terminal::check().map_err(|why| Failure::Usage(why.to_owned()))?;
    Ok(terminal::run(app)?)
}

fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(text.as_bytes()).and_then(|()| out.flush())?)
}

fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(&(serde_json::to_string(value).map_err(io::Error::other)? + "\n"))
}
