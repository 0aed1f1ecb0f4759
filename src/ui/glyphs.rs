//! ASCII for the game's signs, for a terminal that cannot show them.

use ratatui::buffer::Buffer;

/// Replaces every character of a finished frame that is not ASCII, so that no widget needs to know about ASCII. An
/// unknown character, which a file's name may have, becomes `?`.
pub(super) fn make_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let ascii = cell.symbol().parse().ok().and_then(stand_in);
        cell.set_char(ascii.unwrap_or('?'));
    }
}

pub(super) fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '▃' | '▄' => '-',
        '━' | '▅' | '▆' | '▀' => '=',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┼' | '┏' | '┓' | '┗' | '┛' => '+',
        '·' => '.',
        '•' => ':',
        '◆' => '&',
        '×' => 'x',
        '■' | '█' | '▇' => '#',
        '…' => '~',
        '▁' | '▂' => '_',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        _ => return None,
    })
}
