//! From crossterm's events to the game's.

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::app::{Arrow, Key, is_non_latin_letter};
use crate::ui::Input;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Input(Input),
    /// The window's size has changed, or the player has asked for everything to be drawn again.
    Redraw,
    Suspend,
    Quit,
}

impl Event {
    /// Turns a key into a stray key, which makes no move. Any other event stays as it is.
    pub(super) fn stray(self) -> Self {
        match self {
            Self::Input(Input::Key(key)) => Self::Input(Input::Stray(key)),
            other => other,
        }
    }
}

impl From<Key> for Event {
    fn from(key: Key) -> Self {
        Self::Input(Input::Key(key))
    }
}

/// Translates one of crossterm's events. Returns `None` if it means nothing to the game.
pub(super) fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) => from_key(key),
        event::Event::Mouse(mouse) => from_mouse(mouse).map(Event::Input),
        event::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        event::Event::Resize(..) => Some(Event::Redraw),
        event::Event::FocusGained | event::Event::FocusLost => None,
    }
}

fn from_key(event: KeyEvent) -> Option<Event> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    // On Windows, AltGr arrives as Ctrl and Alt together, with the character that it made.
    let is_alt_gr = held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => return from_control_key(letter),
        KeyCode::Char(sign) if is_alt_gr && !sign.is_alphabetic() && sign != ' ' => Key::Char(sign),
        _ if !held.is_empty() => return None,
        KeyCode::Char(typed) => Key::Char(typed.to_ascii_lowercase()),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(key.into())
}

fn from_control_key(letter: char) -> Option<Event> {
    match letter.to_ascii_lowercase() {
        'c' => Some(Event::Quit),
        // With a non-Latin layout, Windows reports that layout's own letter, so any such key might be Ctrl-C. All of
        // them quit, because Ctrl-C must always work.
        _ if is_non_latin_letter(letter) => Some(Event::Quit),
        'l' => Some(Event::Redraw),
        'z' => Some(Event::Suspend),
        'h' => Some(Key::Backspace.into()),
        // Ctrl-J is a line feed, which some terminals send for Enter.
        'j' => Some(Key::Enter.into()),
        _ => None,
    }
}

fn from_mouse(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
    let arrow = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => return Some(Input::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => return Some(Input::Key(Key::Esc)),
        MouseEventKind::ScrollUp if is_shifted => Arrow::Left,
        MouseEventKind::ScrollDown if is_shifted => Arrow::Right,
        MouseEventKind::ScrollUp => Arrow::Up,
        MouseEventKind::ScrollDown => Arrow::Down,
        MouseEventKind::ScrollLeft => Arrow::Left,
        MouseEventKind::ScrollRight => Arrow::Right,
        _ => return None,
    };
    Some(Input::Wheel(position, arrow))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(typed: char, modifiers: KeyModifiers) -> Option<Event> {
        from_key(KeyEvent::new(KeyCode::Char(typed), modifiers))
    }

    #[test]
    fn a_press_acts_once_though_windows_reports_its_release_too() {
        let enter = |kind| from_key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(enter(KeyEventKind::Press), Some(Key::Enter.into()));
        assert_eq!(enter(KeyEventKind::Release), None);
    }

    #[test]
    fn signs_and_digits_work_with_shift_or_altgr_and_letters_with_caps_lock() {
        let key = |typed| Some(Key::Char(typed).into());
        assert_eq!(pressed('?', KeyModifiers::CONTROL | KeyModifiers::ALT), key('?'));
        assert_eq!(pressed('2', KeyModifiers::SHIFT), key('2'));
        assert_eq!(pressed('Q', KeyModifiers::SHIFT), key('q'));
    }

    #[test]
    fn ctrl_c_quits_under_a_cyrillic_or_greek_layout() {
        assert_eq!(
            ['с', 'С', 'ψ'].map(|letter| pressed(letter, KeyModifiers::CONTROL)),
            [const { Some(Event::Quit) }; 3]
        );
        assert_eq!(pressed('ö', KeyModifiers::CONTROL), None);
    }

    #[test]
    fn chords_are_not_taken_for_their_keys() {
        assert_eq!(pressed(' ', KeyModifiers::CONTROL), None);
        assert_eq!(pressed(' ', KeyModifiers::CONTROL | KeyModifiers::ALT), None);
        assert_eq!(pressed('q', KeyModifiers::ALT), None);
        assert_eq!(from_key(KeyEvent::new(KeyCode::Enter, KeyModifiers::ALT)), None);
    }
}
