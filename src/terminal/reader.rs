//! Waits for crossterm's events, and undoes what terminals do to Esc and Enter.
//!
//! *An ordinary ratatui program needs none of this file.* It can call `crossterm::event::read` in its loop. This game
//! does more only because a misread key can fire a shot that cannot be taken back.
//!
//! The trouble is that Esc is also the first byte of other keys. Alt-F has the same bytes as Esc followed by `f`, and
//! tmux hands those over together. The rest of an escape sequence also arrives as letters if a slow connection delivers
//! it in two parts, or if it follows a sequence that never ended. So a key that is joined to an Esc, or that ends such
//! a sequence, is marked as *stray*, and may only move the cursor or type a cell's name.
//!
//! This does not catch everything. After Alt-[, crossterm swallows the Esc of a later Alt key, which then acts as a
//! plain key.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::events::{Event, translate};
use crate::app::Key;
use crate::ui::Input;

/// Input that is already waiting is seen within this time. With a wait of zero, crossterm sees none.
const SHORTEST_WAIT: Duration = Duration::from_micros(4);
/// The rest of an escape sequence may take this long to arrive. So an Esc on its own is handled this much later.
const REST_OF_SEQUENCE: Duration = Duration::from_millis(25);
/// Bytes that were sent together arrive within this time.
const TOGETHER: Duration = Duration::from_millis(3);
const LINE_FEED: KeyEvent = KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL);
/// A mouse that has been silent for this long has no report on its way.
const MOUSE_AT_REST: Duration = Duration::from_millis(150);
/// While Esc is held down, input never pauses. A batch then ends after this time, so that frames are still drawn.
const LONGEST_BATCH: Duration = Duration::from_millis(50);
const LONGEST_CLICK: Duration = Duration::from_secs(1);

/// More reports from the mouse may come until this time. It is a static, because the panic hook needs it too.
static MOUSE_BUSY_UNTIL: Mutex<Option<Instant>> = Mutex::new(None);

struct Arrival {
    event: event::Event,
    /// True if the event may be the rest of an escape sequence, and not a key that the player pressed.
    is_after_esc: bool,
}

pub(super) struct Reader {
    ready: Vec<Event>,
    /// This event was read to see what follows an Esc or an `O`. It is the next to be taken in.
    read_ahead: Option<Arrival>,
    last_arrival: Instant,
    was_enter: bool,
}

impl Reader {
    /// Starts reading. This also starts crossterm's watch for resizes, so call it before asking for the window's size.
    pub(super) fn start() -> io::Result<Self> {
        event::poll(Duration::ZERO)?;
        Ok(Self { ready: Vec::new(), read_ahead: None, last_arrival: Instant::now(), was_enter: false })
    }

    /// Waits for events, and returns all that have come. If `wait` is `None`, the program sleeps until there is one.
    pub(super) fn next_batch(&mut self, mut wait: Option<Duration>) -> io::Result<Vec<Event>> {
        let mut started = None;
        while let Some(arrival) = self.next_arrival(wait)? {
            let started = *started.get_or_insert_with(Instant::now);
            self.take_in(arrival)?;
            if self.read_ahead.is_some() && started.elapsed() > LONGEST_BATCH {
                break;
            }
            wait = Some(SHORTEST_WAIT);
        }
        Ok(std::mem::take(&mut self.ready))
    }

    fn next_arrival(&mut self, wait: Option<Duration>) -> io::Result<Option<Arrival>> {
        if self.read_ahead.is_some() {
            return Ok(self.read_ahead.take());
        }
        Ok(read(wait)?.map(|event| Arrival { event, is_after_esc: false }))
    }

    fn take_in(&mut self, Arrival { event, is_after_esc }: Arrival) -> io::Result<()> {
        let is_after_a_pause = self.last_arrival.elapsed() > REST_OF_SEQUENCE;
        self.last_arrival = Instant::now();
        let Some(mut key) = event.as_key_press_event() else {
            self.ready.extend(translate(event));
            return Ok(());
        };
        // Some terminals send Enter as CR and then LF. The LF is dropped, because it would be a second Enter.
        let ends_cr_lf = self.was_enter && key == LINE_FEED && !is_after_a_pause;
        self.was_enter = key.code == KeyCode::Enter;
        let esc = esc_before(key);
        match key.code {
            _ if ends_cr_lf => {}
            KeyCode::Esc => self.take_in_esc(is_after_a_pause)?,
            // No command uses `[`, so it must begin an escape sequence whose Esc was swallowed.
            KeyCode::Char('[') if esc.is_none() => self.take_in_sequence()?,
            _ if esc.is_some() || is_after_esc => {
                self.ready.extend(esc.map(Event::Input));
                key.modifiers -= KeyModifiers::ALT;
                self.ready.extend(translate(event::Event::Key(key)).map(Event::stray));
            }
            // `O` and then at once a capital letter is also an escape sequence that lost its Esc, and is thrown away.
            // `O` and then a digit is the name of a cell, such as O5.
            KeyCode::Char('O') => {
                let next = read(Some(TOGETHER))?;
                if !typed(next.as_ref()).is_some_and(|next| next.is_ascii_uppercase()) {
                    self.ready.push(Key::Char('o').into());
                    self.read_ahead = next.map(|event| Arrival { event, is_after_esc: false });
                }
            }
            _ => self.ready.extend(translate(event)),
        }
        Ok(())
    }

    fn take_in_esc(&mut self, is_after_a_pause: bool) -> io::Result<()> {
        let next = read(Some(REST_OF_SEQUENCE))?;
        let came_together = self.last_arrival.elapsed() < TOGETHER;
        if !matches!(typed(next.as_ref()), Some('[' | 'O')) {
            self.ready.push(Key::Esc.into());
            self.read_ahead = next.map(|event| Arrival { event, is_after_esc: true });
            return Ok(());
        }
        // This is either the Esc key followed by a sequence, or one sequence that was cut in two. The Esc was surely a
        // key if a pause came before it and the next character came at once. Otherwise it is doubtful.
        let esc = if is_after_a_pause && came_together { Input::Key(Key::Esc) } else { Input::DoubtfulEsc };
        self.ready.push(Event::Input(esc));
        self.take_in_sequence()
    }

    /// Reads the rest of an escape sequence, and throws it away unless it is an arrow key. Losing an arrow would make
    /// the next Enter fire at the wrong cell.
    fn take_in_sequence(&mut self) -> io::Result<()> {
        let mut rest = String::new();
        while !rest.ends_with(|last| ('@'..='~').contains(&last)) {
            let Some(next) = typed(read(Some(REST_OF_SEQUENCE))?.as_ref()) else { break };
            rest.push(next);
        }
        let arrows = [("A", Key::Up), ("B", Key::Down), ("C", Key::Right), ("D", Key::Left)];
        if let Some((_, arrow)) = arrows.into_iter().find(|&(name, _)| name == rest) {
            self.ready.push(Event::Input(Input::Stray(arrow)));
        }
        // `200~` starts a paste. Its text is thrown away, because it must not act as keys.
        while rest == "200~" && read(Some(REST_OF_SEQUENCE))?.is_some() {}
        Ok(())
    }
}

/// Reads the release of a click and anything else that the mouse still sends. It would otherwise land on the shell's
/// prompt. Input that is already waiting is read in any case, because a press may be among it.
pub(super) fn wait_for_mouse() {
    let deadline = Instant::now() + LONGEST_CLICK;
    while let Some(longest) = deadline.checked_duration_since(Instant::now()) {
        let busy_until = MOUSE_BUSY_UNTIL.lock().ok().and_then(|until| *until);
        let busy_for = busy_until.map_or(Duration::ZERO, |until| until.saturating_duration_since(Instant::now()));
        let Ok(Some(_)) = read(Some(busy_for.max(TOGETHER).min(longest))) else { return };
    }
}

fn read(wait: Option<Duration>) -> io::Result<Option<event::Event>> {
    let is_ready = wait.map_or(Ok(true), event::poll)?;
    let event = is_ready.then(event::read).transpose()?;
    if let Some(event::Event::Mouse(mouse)) = &event
        && let Ok(mut busy_until) = MOUSE_BUSY_UNTIL.lock()
    {
        let is_held = matches!(mouse.kind, MouseEventKind::Down(_));
        *busy_until = Some(Instant::now() + if is_held { LONGEST_CLICK } else { MOUSE_AT_REST });
    }
    Ok(event)
}

fn typed(event: Option<&event::Event>) -> Option<char> {
    event?.as_key_press_event()?.code.as_char()
}

/// On Unix, Alt with a key can have the same bytes as Esc and then that key. So if `key` has Alt, this returns the Esc
/// that may have come before it. Windows reports the two cases differently, and needs no such guess.
fn esc_before(key: KeyEvent) -> Option<Input> {
    if !cfg!(unix) || !key.modifiers.contains(KeyModifiers::ALT) {
        return None;
    }
    match key.code {
        KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace => Some(Input::Key(Key::Esc)),
        // With any other key, the terminal reports a real Alt. But tmux also turns Esc and Home into Alt-Home.
        _ => Some(Input::DoubtfulEsc),
    }
}
