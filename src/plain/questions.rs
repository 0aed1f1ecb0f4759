//! The questions that set up a new game.

use std::io;

use super::console::{self, Typed};
use crate::config::Matchup;
use crate::engine::{Field, Numbers, Opponent, Rules, Setup};
use crate::english::{capitalised, choose, one_of};

/// Asks for each setting, and offers the `present` one as the default. Returns `None` if the player quits meanwhile.
pub(super) fn new_game(present: Matchup) -> io::Result<Option<Matchup>> {
    let setup = present.setup;
    let Some(rules) = ask_name("Rules", &Rules::ALL, Rules::name, setup.rules())? else { return Ok(None) };
    let mut numbers = Numbers::from_fn(|field| Some(setup.numbers()[field]));
    for field in Field::ALL {
        let range = numbers.range(field);
        let default = setup.numbers()[field].min(*range.end());
        let question = format!("{}, {} to {}", capitalised(field.key()), range.start(), range.end());
        let answer = ask(&question, &default.to_string(), |answer| {
            numbers[field] = answer.parse().ok();
            numbers.check(field).map_err(|error| error.to_string())
        })?;
        if answer.is_none() {
            return Ok(None);
        }
    }
    let opponent = ask_name("Opponent", &Opponent::playing(rules), Opponent::name, present.under(rules).opponent)?;
    Ok(Setup::from_numbers(rules, numbers).ok().zip(opponent).map(|(setup, opponent)| Matchup { setup, opponent }))
}

fn ask_name<T: Copy>(what: &str, options: &[T], name: fn(T) -> &'static str, default: T) -> io::Result<Option<T>> {
    let question = format!("{what}, {}", one_of(options.iter().map(|&option| name(option))));
    ask(&question, name(default), |answer| choose(answer, options, name))
}

/// Asks until `check` accepts the answer.
fn ask<T>(question: &str, default: &str, mut check: impl FnMut(&str) -> Result<T, String>) -> io::Result<Option<T>> {
    loop {
        console::say(format!("{question}? Enter keeps {default}."))?;
        let answer = match console::prompt()? {
            Typed::Line(line) if line.is_empty() => check(default),
            Typed::Line(line) => check(&line),
            Typed::Refused(reason) => Err(reason),
            Typed::Quit | Typed::End => return Ok(None),
        };
        match answer {
            Ok(value) => return Ok(Some(value)),
            Err(reason) => console::say(capitalised(&reason) + ".")?,
        }
    }
}
