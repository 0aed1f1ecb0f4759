//! The text of a record. It stores what happened, so it opens the same whatever the dice or the CPU players become.

use std::fmt::{self, Write};
use std::path::Path;

use crate::engine::{BySide, Coord, Field, Forts, Game, Move, Opponent, Rules, Setup, Side};
use crate::toml_file::{self, Document, Entry, FileError, Problem};

const FORMAT: i64 = 1;
const MOST_MIB: u64 = 4;

fn forts_key(side: Side) -> &'static str {
    match side {
        Side::You => "your_forts",
        Side::Cpu => "cpu_forts",
    }
}

pub(crate) fn text(game: &Game) -> String {
    let mut text = String::new();
    write(&mut text, game).expect("writing to a string cannot fail");
    text
}

fn write(to: &mut String, game: &Game) -> fmt::Result {
    let view = game.view();
    writeln!(to, "format = {FORMAT}\nrules = {:?}", view.setup().rules().name().to_lowercase())?;
    for (field, value) in Field::ALL.into_iter().zip(view.setup().numbers()) {
        writeln!(to, "{} = {value}", field.key())?;
    }
    writeln!(to, "opponent = {:?}\nseed = {}", view.opponent().name().to_lowercase(), game.seed())?;
    for side in Side::BOTH {
        let cells: Vec<String> = game.secret()[side].cells().iter().map(Coord::to_string).collect();
        writeln!(to, "{} = {cells:?}", forts_key(side))?;
    }
    // Last, so that a file cut off anywhere lacks either this key or its closing bracket.
    writeln!(to, "moves = [")?;
    game.history().iter().try_for_each(|report| writeln!(to, "    \"{}\",", report.made))?;
    writeln!(to, "]")
}

pub(crate) fn load(path: &Path) -> Result<Game, FileError> {
    parse(&toml_file::read(path, MOST_MIB)?).map_err(|problem| problem.in_file(path))
}

/// Replays the text through the checks of live play. Keys that it does not know are left alone.
pub(crate) fn parse(text: &str) -> Result<Game, Problem> {
    let document = Document::parse(text)?;
    let entries = document.entries()?;
    let entry = |key: &str| {
        let missing = || Problem::new(format!("{key} is missing; the file is cut off or is not a game record"));
        entries.iter().find(|entry| entry.key == key).ok_or_else(missing)
    };
    check_format(entry("format")?)?;
    let moves = entry("moves")?;

    let mut numbers = [0; 4];
    for field in Field::ALL {
        numbers[field as usize] = entry(field.key())?.number().unwrap_or(-1);
    }
    let setup = match Setup::from_numbers(entry("rules")?.choice(&Rules::ALL, Rules::name)?, numbers) {
        Ok(setup) => setup,
        Err(error) => return Err(entry(error.field.key())?.wrong(error)),
    };
    let opponent = entry("opponent")?.choice(&Opponent::ALL, Opponent::name)?;
    let seed = entry("seed")?;
    let seed =
        seed.number().and_then(|seed| seed.try_into().ok()).ok_or_else(|| seed.wrong("it must be 0 to 4294967295"))?;
    let [yours, cpus] = Side::BOTH.map(|side| forts(entry(forts_key(side))?, setup));

    let mut game = Game::with_forts(setup, BySide::new(yours?, cpus?), opponent, seed);
    for (item, number) in moves.list()?.zip(1..) {
        let wrong = |why: &dyn fmt::Display| item.problem(format!("move {number}, {}: {why}", item.written()));
        let made: Move = item.string().unwrap_or_default().parse().map_err(|error| wrong(&error))?;
        game.apply(made).map_err(|refusal| wrong(&refusal))?;
    }
    Ok(game)
}

fn check_format(format: &Entry) -> Result<(), Problem> {
    match format.number() {
        Some(FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(format
            .problem(format!("format {newer} is newer than format {FORMAT}, which this version reads; update forts"))),
        _ => Err(format.wrong(format!("it must be {FORMAT}"))),
    }
}

fn forts(entry: &Entry, setup: Setup) -> Result<Forts, Problem> {
    let wrong = |why: &dyn fmt::Display| entry.problem(format!("{}: {why}", entry.key));
    let cell = |item: Entry| item.string().unwrap_or_default().parse().map_err(|error| wrong(&error));
    Forts::checked(setup, entry.list()?.map(cell).collect::<Result<_, _>>()?).map_err(|error| wrong(&error))
}
