//! Turns the difference between two frames into escape codes.
//!
//! ratatui's backend is not used for three reasons: it writes codes even when nothing has changed, it spells the 16
//! basic colours in a way that 16-colour terminals do not know, and it measures the width of every cell.

use std::io::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

#[derive(Default)]
pub(crate) struct Painter {
    /// What the terminal shows. A new painter takes it to show nothing that can be kept.
    shown: Buffer,
    next: Buffer,
    codes: Vec<u8>,
}

impl Painter {
    /// Lets `draw` fill the whole window, and returns what to write so that the terminal shows it.
    pub(crate) fn frame(&mut self, window: Rect, draw: impl FnOnce(&mut Buffer)) -> &[u8] {
        self.codes.clear();
        if self.shown.area != window {
            (self.shown, self.next) = (Buffer::empty(window), Buffer::empty(window));
            self.codes.extend(b"\x1b[0m\x1b[2J");
        }
        draw(&mut self.next);
        let (mut cursor, mut pen) = (None, None);
        let changes =
            self.next.content.iter().zip(&self.shown.content).enumerate().filter(|(_, (new, old))| !same(new, old));
        for (index, (cell, _)) in changes {
            let (row, column) = (index / usize::from(window.width), index % usize::from(window.width));
            if cursor != Some((row, column)) {
                let _ = write!(self.codes, "\x1b[{};{}H", row + 1, column + 1);
            }
            if pen != Some(look(cell)) {
                set_look(&mut self.codes, cell);
            }
            self.codes.extend(cell.symbol().as_bytes());
            (cursor, pen) = (Some((row, column + 1)), Some(look(cell)));
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        &self.codes
    }
}

fn look(cell: &Cell) -> (Color, Color, Modifier) {
    (cell.fg, cell.bg, cell.modifier)
}

fn same(one: &Cell, other: &Cell) -> bool {
    // A symbol has at most three bytes, which are not worth a call to `memcmp`.
    look(one) == look(other) && one.symbol().bytes().eq(other.symbol().bytes())
}

fn set_look(codes: &mut Vec<u8>, cell: &Cell) {
    codes.extend(b"\x1b[0");
    for (modifier, code) in
        [(Modifier::BOLD, b";1"), (Modifier::DIM, b";2"), (Modifier::UNDERLINED, b";4"), (Modifier::REVERSED, b";7")]
    {
        if cell.modifier.contains(modifier) {
            codes.extend(code);
        }
    }
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        let _ = match colour {
            Color::Reset => Ok(()),
            Color::Rgb(red, green, blue) => write!(codes, ";{};2;{red};{green};{blue}", base + 8),
            Color::Indexed(index) => write!(codes, ";{};5;{index}", base + 8),
            basic => write!(codes, ";{}", base + offset(basic)),
        };
    }
    codes.push(b'm');
}

/// The bright colours' codes lie 60 above the normal ones.
fn offset(basic: Color) -> usize {
    use Color::*;
    let normal = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright = [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let place = |colours: [Color; 8]| colours.iter().position(|&colour| colour == basic);
    place(normal).or(place(bright).map(|place| place + 60)).unwrap_or(9)
}
