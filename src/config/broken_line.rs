//! Says what is wrong with a line of `config.toml` that is not TOML, in place of the parser's own message.

use super::keys;
use crate::english::one_of;
use crate::toml_file::{ParseProblem, Problem};

pub(super) fn explain(problem: ParseProblem, text: &str) -> Problem {
    match problem {
        ParseProblem::GivenTwice(problem) => problem,
        ParseProblem::NotToml(problem) => {
            let line = problem.line.and_then(|number| text.lines().nth(number - 1)).unwrap_or_default();
            Problem { message: what_is_wrong(line.trim()), ..problem }
        }
    }
}

/// Returns the word that a line begins with, after any bracket or quote.
pub(super) fn first_word(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\t', '[', '"']);
    line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default()
}

fn what_is_wrong(line: &str) -> String {
    if line.starts_with('[') {
        let headers = one_of(keys::headers().iter().map(|header| format!("[{header}]")));
        return format!("a header must be {headers}, on a line of its own");
    }
    let line = line.split('#').next().unwrap_or_default();
    let key = first_word(line).to_lowercase();
    let is_prose = !line.contains('=') && line.split_whitespace().count() > 2;
    let Some(allowed) = keys::allowed(&key).filter(|_| !is_prose) else {
        return "this line is neither a setting nor a comment; write name = value, or begin it with #".to_owned();
    };
    let Some((_, value)) = line.split_once('=') else {
        return format!("the = is missing; write {key} = and then {allowed}");
    };
    match value.split_whitespace().count() {
        0 if keys::number(&key).is_some() => format!("the number after {key} = is missing; write {allowed}"),
        0 => format!("the value after {key} = is missing; write {allowed}"),
        1 => format!("{key} must be {allowed}"),
        _ => format!("{key} must be {allowed}, and a comment after that must begin with #"),
    }
}
