//! Waits for crossterm's events, and undoes what terminals do to Esc and Enter.
//!
//! Esc is also the first byte of other keys, so two things go wrong. tmux holds an Esc back and hands it over with the
//! next key: crossterm then reports Alt and that key or, for an arrow, Esc, `[` and a letter. And in a long burst or
//! on a slow line a read can end just after the first byte of an arrow, which gives those same three events.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

use super::events::{Event, translate};
use crate::app::Key;
use crate::ui::Input;

/// How long the rest of a sequence may take. An Esc on its own is late by this much.
const REST_OF_SEQUENCE: Duration = Duration::from_millis(25);
/// Bytes that were sent together arrive within this time.
const TOGETHER: Duration = Duration::from_millis(3);
const LINE_FEED: KeyEvent = KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL);

pub(super) struct Reader {
    ready: VecDeque<Event>,
    last_arrival: Instant,
    was_enter: bool,
}

impl Reader {
    /// This starts crossterm's watch for resizes, so call it before asking for the size.
    pub(super) fn start() -> io::Result<Self> {
        event::poll(Duration::ZERO)?;
        Ok(Self { ready: VecDeque::new(), last_arrival: Instant::now(), was_enter: false })
    }

    /// The next event, or `None` if `wait` passes first. Without a limit the program sleeps until there is one.
    pub(super) fn next(&mut self, wait: Option<Duration>) -> io::Result<Option<Event>> {
        let deadline = wait.map(|wait| Instant::now() + wait);
        let mut left = wait;
        while self.ready.is_empty() {
            let Some(event) = read(left)? else { break };
            self.take_in(event)?;
            left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        }
        Ok(self.ready.pop_front())
    }

    fn take_in(&mut self, event: event::Event) -> io::Result<()> {
        let is_after_a_pause = self.last_arrival.elapsed() > REST_OF_SEQUENCE;
        self.last_arrival = Instant::now();
        let Some(mut key) = event.as_key_press_event() else {
            self.ready.extend(translate(event));
            return Ok(());
        };
        if key.code == KeyCode::Esc {
            self.was_enter = false;
            return self.take_in_esc(is_after_a_pause);
        }
        if let Some(esc) = esc_before(key) {
            self.ready.push_back(Event::Input(esc));
            key.modifiers -= KeyModifiers::ALT;
        }
        let ends_cr_lf = self.was_enter && key == LINE_FEED && !is_after_a_pause;
        if !ends_cr_lf {
            self.ready.extend(translate(event::Event::Key(key)));
        }
        self.was_enter = key.code == KeyCode::Enter;
        Ok(())
    }

    fn take_in_esc(&mut self, is_after_a_pause: bool) -> io::Result<()> {
        let next = read(Some(REST_OF_SEQUENCE))?;
        let came_together = self.last_arrival.elapsed() < TOGETHER;
        if !matches!(typed(next.as_ref()), Some('[' | 'O')) {
            self.ready.push_back(Key::Esc.into());
            return next.map_or(Ok(()), |next| self.take_in(next));
        }
        // A read that is cut short needs a burst before it, or a gap after it.
        let esc = if is_after_a_pause && came_together { Input::Key(Key::Esc) } else { Input::DoubtfulEsc };
        self.ready.push_back(Event::Input(esc));
        self.ready.extend(rest_of_sequence()?.map(Event::from));
        Ok(())
    }
}

fn read(wait: Option<Duration>) -> io::Result<Option<event::Event>> {
    let is_ready = wait.map_or(Ok(true), event::poll)?;
    is_ready.then(event::read).transpose()
}

fn typed(event: Option<&event::Event>) -> Option<char> {
    event?.as_key_press_event()?.code.as_char()
}

/// The Esc that Alt may stand for. Windows tells the two apart itself.
fn esc_before(key: KeyEvent) -> Option<Input> {
    if !cfg!(unix) || !key.modifiers.contains(KeyModifiers::ALT) {
        return None;
    }
    match key.code {
        KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace => Some(Input::Key(Key::Esc)),
        // A terminal reports a real Alt with such a key, but tmux also makes Alt-Home of Esc and Home.
        _ => Some(Input::DoubtfulEsc),
    }
}

/// Reads up to a sequence's final character. One that is none of the game's keys is dropped.
fn rest_of_sequence() -> io::Result<Option<Key>> {
    let mut rest = String::new();
    while !rest.ends_with(|last| ('@'..='~').contains(&last)) {
        let Some(next) = typed(read(Some(REST_OF_SEQUENCE))?.as_ref()) else { break };
        rest.push(next);
    }
    Ok(match rest.as_str() {
        "A" => Some(Key::Up),
        "B" => Some(Key::Down),
        "C" => Some(Key::Right),
        "D" => Some(Key::Left),
        "Z" => Some(Key::BackTab),
        "H" | "1~" => Some(Key::Home),
        "F" | "4~" => Some(Key::End),
        "5~" => Some(Key::PageUp),
        "6~" => Some(Key::PageDown),
        // The start of a paste, whose text must not act as keys.
        "200~" => {
            while read(Some(REST_OF_SEQUENCE))?.is_some() {}
            None
        }
        _ => None,
    })
}
