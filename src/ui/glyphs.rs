//! The only characters beyond ASCII that reach the screen. Each is one column wide.

use ratatui::buffer::Buffer;

/// Goes over a finished frame, so that no widget needs to know about ASCII. Anything unknown, as a file name may
/// hold, becomes `?` and so cannot break the columns.
pub(super) fn restrict(buffer: &mut Buffer, has_unicode: bool) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        match cell.symbol().parse().ok().and_then(stand_in) {
            Some(_) if has_unicode => {}
            ascii => drop(cell.set_char(ascii.unwrap_or('?'))),
        }
    }
}

pub(super) fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '□' | '▃' | '▄' => '-',
        '━' | '▅' | '▆' | '▀' | '▒' => '=',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┼' | '┏' | '┓' | '┗' | '┛' => '+',
        '·' | '░' => '.',
        '•' => ':',
        '◆' => '&',
        '▓' => '%',
        '×' => 'x',
        '╲' => '\\',
        '╱' => '/',
        '■' | '█' | '▇' => '#',
        '◇' => '$',
        '▁' | '▂' => '_',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        _ => return None,
    })
}
