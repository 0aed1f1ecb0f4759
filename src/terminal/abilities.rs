//! What the terminal can do, going by the environment.

use std::env;
use std::io::{self, IsTerminal};

use ratatui::layout::Size;

use crate::ui::{Abilities, Depth};

/// These terminals have only the 16 basic colours, or give no sign of more. Any other is taken to have at least 256.
const SIXTEEN_COLOURS: [&str; 10] = ["", "ansi", "cons25", "cygwin", "linux", "rxvt", "screen", "sun", "tmux", "xterm"];

fn variable(name: &str) -> Option<String> {
    env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().to_lowercase())
}

/// Says why a full-screen game cannot run here, if it cannot.
pub(crate) fn check() -> Result<(), &'static str> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err("the game needs a terminal for input and output; to play through a pipe, add --plain")
    } else if variable("TERM").is_some_and(|term| term == "dumb") {
        Err("the game needs a terminal that can move its cursor, and TERM is dumb; add --plain to play by lines")
    } else {
        Ok(())
    }
}

pub(super) fn detect() -> Abilities {
    let term = variable("TERM").unwrap_or_default();
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_utf8 = locale.map_or(cfg!(windows), |locale| locale.contains("utf-8") || locale.contains("utf8"));
    // The fonts of the Linux console lack half of the game's characters.
    Abilities { depth: depth(&term), has_unicode: is_utf8 && !term.starts_with("linux") }
}

fn depth(term: &str) -> Depth {
    let claims_full = variable("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit");
    // GNU screen hands down the COLORTERM of the terminal around it, but garbles full colour.
    let is_gnu_screen = variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());
    let has_few = SIXTEEN_COLOURS.contains(&term) || term.starts_with("vt") && term != "vte" || has_few_in_name(term);
    if variable("NO_COLOR").is_some() {
        Depth::NoColour
    } else if claims_full && is_gnu_screen {
        Depth::Indexed
    } else if claims_full || term.contains("direct") || (cfg!(windows) && term.is_empty()) {
        Depth::Full
    } else if has_few && !term.contains("256") {
        Depth::Sixteen
    } else {
        Depth::Indexed
    }
}

fn has_few_in_name(term: &str) -> bool {
    ["-color", "-8color", "-16color", "-mono", ".linux"].iter().any(|ending| term.ends_with(ending))
}

/// Returns the size to assume for a terminal that reports none, as on a serial line.
pub(super) fn assumed_size() -> Size {
    let number = |name| variable(name)?.parse().ok().filter(|&number| number > 0);
    Size::new(number("COLUMNS").unwrap_or(80), number("LINES").unwrap_or(24))
}
