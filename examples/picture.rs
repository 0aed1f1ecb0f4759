//! Remakes the README's picture from the real game's output: `cargo run --example picture`.

use std::error::Error;
use std::fmt::Write;

use csc_forts::engine::Setup;
use csc_forts::internals::Session;
use vt100::{Cell, Color};

const WINDOW: (u16, u16) = (120, 36);
const CELL: (u16, u16) = (10, 20);
/// The dark theme; a shot, a Linear and their answers; then own forts shown and a Precision aimed.
const KEYS: &str = "t\n\ngh2\n\n3ga4\n\ngh7\n\nv2gc3\n";

fn main() -> Result<(), Box<dyn Error>> {
    let (data, mut terminal) = (tempfile::tempdir()?, vt100::Parser::new(WINDOW.1, WINDOW.0, 0));
    terminal.process(Session::play(Setup::default(), data.path(), WINDOW).press(KEYS));
    let screen = terminal.screen();
    let paper = colours(screen.cell(0, 0).ok_or("the screen is empty")?).1;
    let (mut fills, mut lines, mut letters) = (String::new(), String::new(), String::new());
    for (row, column) in (0..WINDOW.1).flat_map(|row| (0..WINDOW.0).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let ((ink, back), x, y) = (colours(cell), column * CELL.0, row * CELL.1);
        let mut fill =
            |top, height, colour: &str| writeln!(fills, r#"<path d="M{x} {top}h10v{height}h-10" fill="{colour}"/>"#);
        if back != paper {
            fill(y, 20, &back)?;
        }
        // Blocks and borders are drawn as shapes, since fonts leave gaps between them.
        let mut line = |path: &str| writeln!(lines, r#"<path d="M{x} {y}{path}" stroke="{ink}"/>"#);
        match cell.contents() {
            "" | " " => {}
            "█" => fill(y, 20, &ink)?,
            "▀" => fill(y, 10, &ink)?,
            "▄" => fill(y + 10, 10, &ink)?,
            "─" => line("m0 10h10")?,
            "│" => line("m5 0v20")?,
            "╭" => line("m5 20q0-10 5-10")?,
            "╮" => line("m5 20q0-10-5-10")?,
            "╰" => line("m5 0q0 10 5 10")?,
            "╯" => line("m5 0q0 10-5 10")?,
            text => {
                let weight = if cell.bold() { 700 } else { 400 };
                let code = text.chars().next().map_or(32, u32::from);
                if cell.underline() {
                    line("m1 18h8")?;
                }
                writeln!(
                    letters,
                    r#"<text x="{}" y="{}" fill="{ink}" font-weight="{weight}">&#{code};</text>"#,
                    x + 5,
                    y + 15
                )?;
            }
        }
    }
    let (width, height) = (WINDOW.0 * CELL.0 + 24, WINDOW.1 * CELL.1 + 24);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 {width} {height}">
<rect x="-12" y="-12" width="{width}" height="{height}" rx="10" fill="{paper}"/>
<g shape-rendering="crispEdges">{fills}</g>
<g fill="none" stroke-width="1.5">{lines}</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" text-anchor="middle">{letters}</g>
</svg>
"#
    );
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/battle.svg"), svg)?)
}

/// The ink and the paper.
fn colours(cell: &Cell) -> (String, String) {
    let hex = |colour| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => "gray".to_owned(),
    };
    let (ink, paper) = (hex(cell.fgcolor()), hex(cell.bgcolor()));
    if cell.inverse() { (paper, ink) } else { (ink, paper) }
}
