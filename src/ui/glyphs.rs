//! The only characters beyond ASCII that reach the screen. Each is one column wide.

/// What to show for `glyph`. Anything unknown, as a file name may hold, becomes `?` and so cannot break the columns.
pub(super) fn shown(glyph: char, ascii_only: bool) -> char {
    let stand_in = match glyph {
        ' '..='~' => return glyph,
        '─' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '┏' | '┓' | '┗' | '┛' => {
            '+'
        }
        '·' | '░' => '.',
        '•' => ':',
        '▓' => '%',
        '×' => 'x',
        '╲' => '\\',
        '╱' => '/',
        '■' | '█' | '▇' => '#',
        '□' | '▃' | '▄' => '-',
        '◇' => '$',
        '▁' | '▂' => '_',
        '▅' | '▆' | '▀' | '▒' => '=',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        _ => return '?',
    };
    if ascii_only { stand_in } else { glyph }
}
