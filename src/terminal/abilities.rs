//! What the terminal can do, going by the environment.

use std::env;
use std::io::{self, IsTerminal};

use crate::ui::Depth;

fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().to_lowercase())
}

/// Says why a full-screen game cannot run here, if it cannot.
pub(crate) fn check() -> Result<(), &'static str> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err("the game needs a terminal for input and output; run it without a pipe or a redirection")
    } else if variable("TERM").is_some_and(|term| term == "dumb") {
        Err("the game needs a terminal that can move its cursor, and TERM is dumb; use another terminal")
    } else {
        Ok(())
    }
}

pub(super) fn depth() -> Depth {
    let term = variable("TERM").unwrap_or_default();
    let is_full = variable("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit");
    if variable("NO_COLOR").is_some() {
        Depth::NoColour
    } else if is_full || term.contains("direct") || (cfg!(windows) && term.is_empty()) {
        Depth::Full
    } else if term.contains("256") {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

pub(super) fn has_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    locale.map_or(cfg!(windows), |locale| locale.contains("utf-8") || locale.contains("utf8"))
}
