//! The command line: options, subcommands and exit statuses.

mod failure;
mod options;
mod output;
mod replay;
mod simulate;
mod stats;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::app::{App, Context, Start};
use crate::config::Config;
use crate::engine::Dice;
use crate::store::Store;
use crate::terminal;
use crate::words::printable;
use failure::Failure;
use options::{Command, Options};
use output::{print, print_json, warn};

/// Runs `forts` with the arguments of this process.
///
/// The status is 0 when done, 2 for a bad option or file, and 1 for any other failure.
pub fn run() -> ExitCode {
    let options = match Options::try_parse() {
        Ok(options) => options,
        // clap quotes what it refuses, so the message is cleared of whatever a terminal would obey.
        Err(error) if error.use_stderr() => {
            let lines: Vec<String> = error.to_string().lines().map(printable).collect();
            let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    match dispatch(&options) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as in `forts stats | head -1`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure);
            failure.exit_status().into()
        }
    }
}

fn dispatch(options: &Options) -> Result<(), Failure> {
    let config = Config::load(options.overrides())?;
    let store = Store::new(options.data_dir.clone());
    match &options.command {
        None => {
            let start = if options.sets_up_a_game() { Start::NewGame } else { Start::Continue };
            show(options, &config, store, |context| App::play(context, start))
        }
        Some(Command::Config) => print(&config.to_toml()),
        Some(Command::Replay { file, json }) => {
            let game = replay::load(file.as_deref(), &store)?;
            if *json {
                print_json(&replay::Replay::of(&game))
            } else {
                show(options, &config, store, |context| App::replay(context, game))
            }
        }
        Some(Command::Stats { json }) => stats::run(&store, *json),
        &Some(Command::Simulate { you, games, json }) => {
            config.warnings().into_iter().for_each(warn);
            simulate::run(&config.settings, you, options.seed.unwrap_or_else(rand::random), games, json)
        }
    }
}

/// Runs an app on the full screen.
fn show(options: &Options, config: &Config, store: Store, app: impl FnOnce(Context) -> App) -> Result<(), Failure> {
    terminal::check().map_err(|why| Failure::Usage(why.to_owned()))?;
    let mut context = Context::new(config, store, options.seed, Dice::seeded(rand::random()));
    if options.theme.is_none() {
        context.recall_theme();
    }
    Ok(terminal::run(app(context))?)
}
