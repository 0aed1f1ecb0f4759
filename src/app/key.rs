//! A key, as plain data.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A Latin letter is always in lower case here.
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Returns whether `typed` is a letter of another alphabet, such as Cyrillic. A Latin letter with an accent is not.
pub(crate) fn is_non_latin_letter(typed: char) -> bool {
    typed.is_alphabetic() && !matches!(typed, 'A'..='\u{2FF}' | '\u{1E00}'..='\u{1EFF}')
}
