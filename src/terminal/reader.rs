//! Waits for events, and mends a key whose escape sequence arrived in two parts.
//!
//! In a long burst or on a slow line, a read can end just after the escape byte. crossterm then reports Esc, and the
//! rest as typed characters, so that an arrow key would open the menu.

use std::io;
use std::time::Duration;

use crossterm::event::{self, KeyCode};

use super::events::{Event, translate};

/// How long the rest of a sequence may take. A true Esc is late by this much.
const REST_OF_SEQUENCE: Duration = Duration::from_millis(25);

type Source = fn(Option<Duration>) -> io::Result<Option<event::Event>>;

pub(super) struct Reader<S = Source> {
    source: S,
    /// What followed a true Esc.
    held_back: Option<event::Event>,
}

impl Reader {
    pub(super) fn start() -> io::Result<Self> {
        event::poll(Duration::ZERO)?;
        let source: Source = |wait| wait.map_or(Ok(true), event::poll)?.then(event::read).transpose();
        Ok(Self { source, held_back: None })
    }
}

impl<S: FnMut(Option<Duration>) -> io::Result<Option<event::Event>>> Reader<S> {
    /// The next event, or `None` if `wait` passes first. Without a limit the program sleeps until there is one.
    pub(super) fn next(&mut self, wait: Option<Duration>) -> io::Result<Option<Event>> {
        let event = match self.held_back.take() {
            None => (self.source)(wait)?,
            held_back => held_back,
        };
        if code(event.as_ref()) == Some(KeyCode::Esc) {
            self.held_back = (self.source)(Some(REST_OF_SEQUENCE))?;
            if self.held_back.take_if(|next| code(Some(next)) == Some(KeyCode::Char('['))).is_some() {
                return Ok(Some(
                    self.rest_of_sequence()?.map_or(Event::Ignored, |key| translate(event::Event::Key(key.into()))),
                ));
            }
        }
        Ok(event.map(translate))
    }

    /// Reads up to the sequence's final character. A sequence that is none of the game's keys is dropped.
    fn rest_of_sequence(&mut self) -> io::Result<Option<KeyCode>> {
        let mut rest = String::new();
        while !rest.ends_with(|last| ('@'..='~').contains(&last)) {
            self.held_back = (self.source)(Some(REST_OF_SEQUENCE))?;
            let Some(KeyCode::Char(next)) = code(self.held_back.as_ref()) else { break };
            self.held_back = None;
            rest.push(next);
        }
        Ok(match rest.as_str() {
            "A" => Some(KeyCode::Up),
            "B" => Some(KeyCode::Down),
            "C" => Some(KeyCode::Right),
            "D" => Some(KeyCode::Left),
            "H" | "1~" => Some(KeyCode::Home),
            "F" | "4~" => Some(KeyCode::End),
            "5~" => Some(KeyCode::PageUp),
            "6~" => Some(KeyCode::PageDown),
            _ => None,
        })
    }
}

fn code(event: Option<&event::Event>) -> Option<KeyCode> {
    Some(event?.as_key_press_event()?.code)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Input, Key};

    /// What the app gets when each of these characters arrives on its own.
    fn keys(typed: &str) -> Vec<Key> {
        let mut codes = typed.chars().map(|typed| if typed == '\x1b' { KeyCode::Esc } else { KeyCode::Char(typed) });
        let mut reader =
            Reader { source: |_| Ok(codes.next().map(|code| event::Event::Key(code.into()))), held_back: None };
        let events = std::iter::from_fn(|| reader.next(None).unwrap());
        events.filter_map(|event| if let Event::Input(Input::Key(key)) = event { Some(key) } else { None }).collect()
    }

    #[test]
    fn a_split_sequence_is_one_key_and_a_true_esc_loses_none() {
        assert_eq!(keys("\x1b[Cq\x1b[6~"), [Key::Right, Key::Char('q'), Key::PageDown]);
        assert_eq!(keys("\x1b[<0;12;3Mq"), [Key::Char('q')]);
        assert_eq!(keys("\x1bq\x1b\x1b[A\x1b"), [Key::Esc, Key::Char('q'), Key::Esc, Key::Up, Key::Esc]);
    }
}
