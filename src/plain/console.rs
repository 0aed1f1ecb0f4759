//! Lines in and lines out: ASCII only, with no escape codes.

use std::io::{self, BufRead, IsTerminal, Read};

use serde::Serialize;

use crate::english::printable;
use crate::output::print;

const LONGEST_LINE: usize = 1024;

/// One line of input.
pub(super) enum Typed {
    /// The text is in lower case, with single spaces between its words.
    Line(String),
    /// The line cannot be used, for this reason.
    Refused(String),
    /// The line was `quit`.
    Quit,
    End,
}

pub(super) fn read() -> io::Result<Typed> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    // Two more bytes are read than a line may have, to make room for its CR and LF.
    input.by_ref().take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(Typed::End);
    }
    let has_ended = bytes.pop_if(|&mut last| last == b'\n').is_some();
    bytes.pop_if(|&mut last| last == b'\r');
    if bytes.len() > LONGEST_LINE {
        if !has_ended {
            input.skip_until(b'\n')?;
        }
        return Ok(Typed::Refused("that line is over 1 KiB; type one short command on each line".to_owned()));
    }
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    let line = text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(if line == "quit" { Typed::Quit } else { Typed::Line(line) })
}

/// Reads a line from a person, who may end it with a full stop, and type `q` for `quit`. The prompt is printed only on
/// a terminal, so that a pipe gets nothing but whole lines.
pub(super) fn prompt() -> io::Result<Typed> {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        print("> ")?;
    }
    let typed = read()?;
    let Typed::Line(line) = &typed else { return Ok(typed) };
    Ok(match line.strip_suffix('.').unwrap_or(line).trim_end() {
        "q" | "quit" => Typed::Quit,
        line => Typed::Line(line.to_owned()),
    })
}

pub(super) fn say(line: impl AsRef<str>) -> io::Result<()> {
    print(&(ascii(line.as_ref()) + "\n"))
}

pub(super) fn say_all(lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
    lines.into_iter().try_for_each(say)
}

pub(super) fn send(object: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(object)?)
}

fn ascii(text: &str) -> String {
    printable(text).replace('×', " by ").replace(|c: char| !c.is_ascii(), "?")
}
