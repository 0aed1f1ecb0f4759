//! The text of a record. It stores what happened, so it opens the same whatever the dice or the CPU players become.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::engine::{BySide, Coord, Forts, Game, Numbers, Opponent, Rules, Setup, Side};
use crate::toml_file::{self, Document, Entry, FileError, Number, Problem};

const FORMAT: u32 = 1;
const MOST_MIB: u64 = 4;

/// All that a game starts from. Keys that it does not know are passed over.
#[derive(Serialize, Deserialize)]
struct Start {
    format: Number<u32>,
    #[serde(with = "toml_file::by_name")]
    rules: Rules,
    width: Number<u16>,
    height: Number<u16>,
    forts: Number<u16>,
    specials: Number<u16>,
    #[serde(with = "toml_file::by_name")]
    opponent: Opponent,
    seed: Number<u32>,
    your_forts: Vec<String>,
    cpu_forts: Vec<String>,
    #[serde(default, deserialize_with = "toml_file::switch", skip_serializing_if = "std::ops::Not::not")]
    coached: bool,
}

/// A game, and what is known about how it was played.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) game: Game,
    /// True if the coach was on at any time.
    pub(crate) is_coached: bool,
}

/// The list of moves. It is written last, so that a file that is cut off anywhere lacks this key or its closing
/// bracket.
#[derive(Serialize)]
struct Moves {
    moves: Vec<String>,
}

pub(crate) fn text(game: &Game, is_coached: bool) -> String {
    let setup = game.view().setup();
    let numbers = setup.numbers();
    let forts = |side| game.secret()[side].cells().iter().map(Coord::to_string).collect();
    let start = Start {
        format: Number(Some(FORMAT)),
        rules: setup.rules(),
        width: Number(Some(numbers.width)),
        height: Number(Some(numbers.height)),
        forts: Number(Some(numbers.forts)),
        specials: Number(Some(numbers.specials)),
        opponent: game.view().opponent(),
        seed: Number(Some(game.seed())),
        your_forts: forts(Side::You),
        cpu_forts: forts(Side::Cpu),
        coached: is_coached,
    };
    let moves = Moves { moves: game.history().iter().map(|report| report.made.to_string()).collect() };
    // The pretty style gives each move a line, for an error to point at.
    let start = toml::to_string(&start).expect("TOML has numbers, strings and lists");
    let moves = toml::to_string_pretty(&moves).expect("TOML has lists of strings");
    start + &moves
}

pub(super) fn read(path: &Path) -> Result<String, FileError> {
    toml_file::read(path, MOST_MIB)
}

pub(crate) fn load(path: &Path) -> Result<Record, FileError> {
    parse(&read(path)?).map_err(|problem| problem.in_file(path))
}

/// Reads a record. Its moves are replayed, so they pass the same checks as in live play.
pub(crate) fn parse(text: &str) -> Result<Record, Problem> {
    let document = Document::parse(text)?;
    document.check_format(FORMAT)?;
    let list = |key| {
        document.entry(key).and_then(|entry| entry.list()).ok_or_else(|| document.wrong(key, "write a list in [ and ]"))
    };
    let moves = list("moves")?;
    let cells = |key| list(key)?.into_iter().map(Entry::parse).collect::<Result<Vec<Coord>, _>>();
    let your_forts = cells("your_forts")?;
    let cpu_forts = cells("cpu_forts")?;

    let start: Start = document.deserialize()?;
    let numbers =
        Numbers { width: start.width.0, height: start.height.0, forts: start.forts.0, specials: start.specials.0 };
    let setup = Setup::from_numbers(start.rules, numbers).map_err(|error| document.wrong(error.field.key(), &error))?;
    if !start.opponent.cpu().plays(setup.rules()) {
        return Err(document.wrong("opponent", format!("it does not play {}", setup.rules().name())));
    }
    let seed = start.seed.0.ok_or_else(|| document.wrong("seed", format!("it must be 0 to {}", u32::MAX)))?;
    let forts = |key, cells| Forts::checked(setup, cells).map_err(|error| document.wrong(key, error));
    let forts = BySide::new(forts("your_forts", your_forts)?, forts("cpu_forts", cpu_forts)?);

    let mut game = Game::with_forts(setup, forts, start.opponent, seed);
    for (entry, number) in moves.into_iter().zip(1..) {
        game.apply(entry.parse()?)
            .map_err(|refusal| entry.problem(format!("move {number}, {}: {refusal}", entry.written())))?;
    }
    Ok(Record { game, is_coached: start.coached })
}
