//! From crossterm's events to the app's input.

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::app::{Input, Key};

/// No more of a window than this is drawn on, whatever size it claims.
const LARGEST_WINDOW: (u16, u16) = (1000, 400);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Event {
    Input(Input),
    Interrupt,
    Suspend,
    Ignored,
}

impl Event {
    pub(super) fn resize(width: u16, height: u16) -> Self {
        Self::Input(Input::Resize { width: width.min(LARGEST_WINDOW.0), height: height.min(LARGEST_WINDOW.1) })
    }
}

pub(super) fn translate(event: event::Event) -> Event {
    match event {
        event::Event::Key(key) => from_key(key),
        event::Event::Mouse(mouse) => from_mouse(mouse).map_or(Event::Ignored, Event::Input),
        event::Event::Paste(text) => Event::Input(Input::Paste(text)),
        event::Event::Resize(width, height) => Event::resize(width, height),
        event::Event::FocusGained | event::Event::FocusLost => Event::Ignored,
    }
}

fn from_key(event: KeyEvent) -> Event {
    let held = event.modifiers - KeyModifiers::SHIFT;
    // On Windows, AltGr arrives as Ctrl and Alt together, with the character that it made.
    let is_typed = held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Event::Ignored,
        KeyCode::Char('c' | 'C') if held == KeyModifiers::CONTROL => return Event::Interrupt,
        KeyCode::Char('z' | 'Z') if held == KeyModifiers::CONTROL => return Event::Suspend,
        KeyCode::Char('h') if held == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(typed) if held.is_empty() || (is_typed && !typed.is_alphabetic() && typed != ' ') => {
            Key::Char(typed.to_ascii_lowercase())
        }
        _ if !held.is_empty() => return Event::Ignored,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return Event::Ignored,
    };
    Event::Input(Input::Key(key))
}

fn from_mouse(event: MouseEvent) -> Option<Input> {
    let at = Position::new(event.column, event.row);
    let wheel = |across, down| match event.modifiers.contains(KeyModifiers::SHIFT) {
        true => Input::Wheel { at, across: across + down, down: 0 },
        false => Input::Wheel { at, across, down },
    };
    Some(match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
        MouseEventKind::Down(MouseButton::Right) => Input::Key(Key::Esc),
        MouseEventKind::ScrollUp => wheel(0, -1),
        MouseEventKind::ScrollDown => wheel(0, 1),
        MouseEventKind::ScrollLeft => wheel(-1, 0),
        MouseEventKind::ScrollRight => wheel(1, 0),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(typed: char, modifiers: KeyModifiers) -> Event {
        from_key(KeyEvent::new(KeyCode::Char(typed), modifiers))
    }

    #[test]
    fn a_press_acts_once_though_windows_reports_its_release_too() {
        let enter = |kind| from_key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(enter(KeyEventKind::Press), Event::Input(Input::Key(Key::Enter)));
        assert_eq!(enter(KeyEventKind::Release), Event::Ignored);
    }

    #[test]
    fn signs_and_digits_work_with_shift_or_altgr_and_letters_with_caps_lock() {
        let key = |typed| Event::Input(Input::Key(Key::Char(typed)));
        assert_eq!(pressed('?', KeyModifiers::CONTROL | KeyModifiers::ALT), key('?'));
        assert_eq!(pressed('2', KeyModifiers::SHIFT), key('2'));
        assert_eq!(pressed('Q', KeyModifiers::SHIFT), key('q'));
    }

    #[test]
    fn chords_are_not_taken_for_their_keys() {
        assert_eq!(pressed(' ', KeyModifiers::CONTROL), Event::Ignored);
        assert_eq!(pressed(' ', KeyModifiers::CONTROL | KeyModifiers::ALT), Event::Ignored);
        assert_eq!(pressed('q', KeyModifiers::ALT), Event::Ignored);
        assert_eq!(from_key(KeyEvent::new(KeyCode::Enter, KeyModifiers::ALT)), Event::Ignored);
    }
}
