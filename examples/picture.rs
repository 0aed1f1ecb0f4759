//! Remakes the README's picture from the real game's output: `cargo run --example picture`.

use std::error::Error;
use std::fmt::Write;

use csc_forts::engine::Setup;
use csc_forts::internals;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const WINDOW: (u16, u16) = (120, 36);
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const MARGIN: u16 = 12;
/// These keys play a shot and a Linear, and then aim a Precision.
const KEYS: &str = "Enter Enter h2 Enter Enter za5 Enter Enter h5 Enter Enter yf6 Enter";
/// These blocks fill a cell from below, in eighths.
const BLOCKS: &str = "▁▂▃▄▅▆▇█";

/// The layers of the picture, from the back to the front.
#[derive(Default)]
struct Svg {
    fills: String,
    lines: String,
    letters: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let data = tempfile::tempdir()?;
    let mut session = internals::first_screen(Setup::default(), data.path(), WINDOW);
    let screen = session.press(KEYS).frame();
    let paper = screen[(0, 0)].bg;
    let mut svg = Svg::default();
    for position in screen.area.positions() {
        svg.add(&screen[position], position.x * CELL_WIDTH, position.y * CELL_HEIGHT, paper)?;
    }
    let Svg { fills, lines, letters } = svg;
    let width = WINDOW.0 * CELL_WIDTH + 2 * MARGIN;
    let height = WINDOW.1 * CELL_HEIGHT + 2 * MARGIN;
    let picture = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}">
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" rx="10" fill="{paper}"/>
<g shape-rendering="crispEdges">{fills}</g>
<g fill="none" stroke-width="1.5">{lines}</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle">{letters}</g>
</svg>
"#
    );
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/battle.svg"), picture)?)
}

impl Svg {
    fn add(&mut self, cell: &Cell, x: u16, y: u16, paper: Color) -> std::fmt::Result {
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let (ink, back) = if is_reversed { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
        let mut fill = |top: u16, height: u16, colour: Color| {
            writeln!(self.fills, r#"<path d="M{x} {top}h{CELL_WIDTH}v{height}h-{CELL_WIDTH}" fill="{colour}"/>"#)
        };
        if back != paper {
            fill(y, CELL_HEIGHT, back)?;
        }
        // Blocks and borders are drawn as shapes, since fonts leave gaps between them.
        let glyph = cell.symbol().chars().next().unwrap_or(' ');
        if let Some(index) = BLOCKS.chars().position(|block| block == glyph) {
            let height = CELL_HEIGHT * (index as u16 + 1) / 8;
            return fill(y + CELL_HEIGHT - height, height, ink);
        }
        let mut line = |path: &str| writeln!(self.lines, r#"<path d="M{x} {y}{path}" stroke="{ink}"/>"#);
        if cell.modifier.contains(Modifier::UNDERLINED) {
            line("m1 18h8")?;
        }
        match glyph {
            ' ' => Ok(()),
            '▀' => fill(y, CELL_HEIGHT / 2, ink),
            '─' => line("m0 10h10"),
            '│' => line("m5 0v20"),
            '╭' => line("m5 20q0-10 5-10"),
            '╮' => line("m5 20q0-10-5-10"),
            '╰' => line("m5 0q0 10 5 10"),
            '╯' => line("m5 0q0 10-5 10"),
            _ => {
                let weight = if cell.modifier.contains(Modifier::BOLD) { 700 } else { 400 };
                let place = format!(r#"x="{}" y="{}""#, x + CELL_WIDTH / 2, y + CELL_HEIGHT * 3 / 4);
                let code = u32::from(glyph);
                writeln!(self.letters, r#"<text {place} fill="{ink}" font-weight="{weight}">&#{code};</text>"#)
            }
        }
    }
}
