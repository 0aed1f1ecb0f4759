//! Draws one cell's face, from two columns wide up to a large tile.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::art::{self, Picture};
use super::canvas::Canvas;
use super::face::{Face, Outline};
use crate::layout::Scale;

/// The wall of a fort's picture has room for a label this long.
const WALL: u16 = 5;

/// Whether cells are parted by lines. Coloured tiles need half blocks for the gaps between them.
pub(super) fn has_lines(canvas: &Canvas, scale: Scale) -> bool {
    scale.is_tiled() && (canvas.palette.tiles.is_none() || canvas.ascii_only)
}

pub(super) fn draw(canvas: &mut Canvas, face: &Face, scale: Scale, area: Rect) {
    let tile = face.tile.filter(|_| !has_lines(canvas, scale));
    if let Some(tile) = tile {
        canvas.fill(Rect { width: area.width.min(scale.across), ..area }, ' ', Style::new().bg(tile));
        if scale.is_tiled() {
            canvas.fill(Rect { y: area.y - 1, height: 1, ..area }, '▄', tile.into());
        }
    } else if face.is_cursor && scale.is_tiled() {
        canvas.frame(Rect::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2), canvas.palette.accent, true);
    }
    if let Some(shade) = face.shade.filter(|_| !scale.is_narrow()) {
        canvas.fill(area, shade, canvas.palette.coach.into());
    }
    let row = Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area };
    let picture = (face.is_fort && area.height > 1).then(|| Picture::fitting(art::FORT, area, canvas)).flatten();
    match picture {
        Some(picture) => fort(canvas, face, &picture, tile),
        None if is_block(face, scale) => block(canvas, face, scale, row),
        None => glyph(canvas, face, scale, row, face.style),
    }
}

fn fort(canvas: &mut Canvas, face: &Face, picture: &Picture, tile: Option<Color>) {
    let palette = canvas.palette;
    let wall = if face.is_cursor && tile.is_some() { palette.background } else { face.style.fg.unwrap_or_default() };
    picture.draw(canvas, wall);
    let solid = palette.block(wall).bg(tile.unwrap_or(palette.background)).add_modifier(face.style.add_modifier);
    let spare = &mut [0; 4];
    let label = Span::styled(face.label(WALL, spare), if canvas.ascii_only { face.style } else { solid });
    if let Some((_, y, _)) = picture.glyphs().find(|&(_, _, glyph)| glyph == '0') {
        canvas.centre(Rect { y, height: 1, ..picture.area }, &[label]);
    }
}

/// A fort too small for a picture is a solid block. On a flat board only a fallen one is, and only in colour, where it
/// cannot be taken for the cursor.
fn is_block(face: &Face, scale: Scale) -> bool {
    let has_fallen_in_colour = face.glyph == '0' && face.style.fg != Some(Color::Reset);
    face.is_fort && !face.is_cursor && (scale.is_tiled() || has_fallen_in_colour)
}

fn block(canvas: &mut Canvas, face: &Face, scale: Scale, row: Rect) {
    let wall = face.style.fg.unwrap_or_default();
    let solid = canvas.palette.block(wall);
    if !scale.is_narrow() {
        canvas.fill(row, ' ', solid);
    }
    if scale.is_tiled() && !canvas.ascii_only {
        canvas.left(Rect { y: row.y - 1, ..row }, &[Span::styled("▄ ▄", wall)]);
    }
    glyph(canvas, face, scale, row, face.style.patch(solid));
}

fn glyph(canvas: &mut Canvas, face: &Face, scale: Scale, row: Rect, style: Style) {
    // A chance needs a large tile, or its digits could be taken for a clue.
    let has_room = !scale.is_narrow() && (face.is_fort || row.width > 3);
    let spare = &mut [0; 4];
    let label = face.label(if has_room { row.width - 2 * u16::from(face.flanks.is_some()) } else { 1 }, spare);
    let (middle, width) = (row.x + row.width / 2, label.chars().count() as u16);
    let start = middle - (width - 1) / 2;
    canvas.left(Rect { x: start, width, ..row }, &[Span::styled(label, style)]);

    let style = style.remove_modifier(Modifier::UNDERLINED);
    if let Some([left, right]) = face.flanks {
        canvas.set(start - 1, row.y, left, style);
        canvas.set(start + width, row.y, right, style);
    }
    let around = |reach: u16| Rect::new(middle - reach, row.y - 1, 2 * reach + 1, 3);
    match face.outline.filter(|_| scale.down > 3) {
        Some(Outline::Cross) => canvas.corners(around(1), ['╲', '╱', '╱', '╲'], style),
        // In ASCII its corners would be plus signs, which mark a cell as aimed at.
        Some(Outline::Sights) if canvas.ascii_only => {}
        Some(Outline::Sights) => canvas.corners(around(2), ['┌', '┐', '└', '┘'], style),
        Some(Outline::Badge) => canvas.frame(around(2), style.fg.unwrap_or_default(), false),
        None => {}
    }
}
