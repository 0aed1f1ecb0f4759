//! The text of a record. It stores what happened, so it opens the same whatever the dice or the CPU players become.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{BySide, Coord, Forts, Game, Numbers, Opponent, Rules, Setup, Side};
use crate::toml_file::{self, Document, Entry, FileError, Number, OptionalTime, Problem};

const FORMAT: u32 = 1;
const MOST_MIB: u64 = 4;

/// All that a record holds before its moves. Keys that it does not know are passed over.
#[derive(Serialize, Deserialize)]
struct Header {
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
    #[serde(default)]
    ended: OptionalTime,
}

/// A game, and what is known about how it was played.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) game: Game,
    /// True if the coach was on at any time.
    pub(crate) is_coached: bool,
    /// The time at which the game ended. It is `None` if the game is unfinished, or if its record does not say.
    pub(crate) ended: Option<Timestamp>,
}

/// The list of moves. It is written last, so that a file that is cut off anywhere lacks this key or its closing
/// bracket.
#[derive(Serialize)]
struct Moves {
    moves: Vec<String>,
}

pub(crate) fn text(game: &Game, is_coached: bool, ended: Option<Timestamp>) -> String {
    let setup = game.view().setup();
    let numbers = setup.numbers();
    let forts = |side| game.secret()[side].cells().iter().map(Coord::to_string).collect();
    let header = Header {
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
        ended: OptionalTime(ended),
    };
    let moves = Moves { moves: game.history().iter().map(|report| report.made.to_string()).collect() };
    // The pretty style gives each move a line, for an error to point at.
    let header = toml::to_string(&header).expect("TOML has numbers, strings and lists");
    let moves = toml::to_string_pretty(&moves).expect("TOML has lists of strings");
    header + &moves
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

    let header: Header = document.deserialize()?;
    let numbers =
        Numbers { width: header.width.0, height: header.height.0, forts: header.forts.0, specials: header.specials.0 };
    let setup =
        Setup::from_numbers(header.rules, numbers).map_err(|error| document.wrong(error.field.key(), &error))?;
    if !header.opponent.cpu().plays(setup.rules()) {
        return Err(document.wrong("opponent", format!("it does not play {}", setup.rules().name())));
    }
    let seed = header.seed.0.ok_or_else(|| document.wrong("seed", format!("it must be 0 to {}", u32::MAX)))?;
    let forts = |key, cells| Forts::checked(setup, cells).map_err(|error| document.wrong(key, error));
    let forts = BySide::new(forts("your_forts", your_forts)?, forts("cpu_forts", cpu_forts)?);

    let mut game = Game::with_forts(setup, forts, header.opponent, seed);
    for (entry, number) in moves.into_iter().zip(1..) {
        game.apply(entry.parse()?)
            .map_err(|refusal| entry.problem(format!("move {number}, {}: {refusal}", entry.written())))?;
    }
    let ended = header.ended.0.filter(|_| game.view().winner().is_some());
    Ok(Record { game, is_coached: header.coached, ended })
}
