//! How one cell looks, from three columns wide up to a large tile.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::art::{self, Picture};
use super::canvas::Canvas;
use super::palette::Palette;
use crate::app::{Effect, Scene};
use crate::engine::{Action, Clue, Coord, Intent, Mark, Side};
use crate::layout::BoardLayout;
use crate::words::percent;

/// The coach's shades, each with the least chance that it stands for.
const SHADES: [(f64, char); 3] = [(0.35, '▓'), (0.2, '▒'), (0.1, '░')];

const CROSS: [char; 4] = ['╲', '╱', '╱', '╲'];
const SIGHTS: [char; 4] = ['┌', '┐', '└', '┘'];
const BADGE: [char; 4] = ['╭', '╮', '╰', '╯'];

/// What applies to a cell besides its mark.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    pub(super) is_cursor: bool,
    pub(super) is_aimed: bool,
    pub(super) is_last: bool,
    /// Whether it lies at the distance of the clue under the cursor.
    pub(super) is_on_ring: bool,
    pub(super) effect: Option<Effect>,
}

pub(super) struct Face {
    glyph: char,
    /// What stands to its left and right.
    flanks: Option<[char; 2]>,
    /// On a large tile, what stands diagonally around it to make it larger: top left, top right, and the two below.
    corners: Option<[char; 4]>,
    style: Style,
    tile: Option<Color>,
    /// Shown in place of the glyph where there is room: a fort's number, or a chance.
    detail: Option<String>,
    is_fort: bool,
    shade: Option<char>,
    is_cursor: bool,
}

impl Face {
    pub(super) fn new(scene: &Scene, side: Side, cell: Coord, extras: Extras, palette: &Palette) -> Self {
        let (chart, tiles) = (scene.view.chart(side), palette.tiles);
        let mark = if let Some(Effect::Landed(mark)) = extras.effect { mark } else { chart.mark(cell) };
        let (glyph, style, tile) = ('x', Style::new().fg(palette.miss), tiles.map(|tiles| tiles.taken));
        let mut face = Self {
            glyph,
            flanks: None,
            corners: None,
            style,
            tile,
            detail: None,
            is_fort: false,
            shade: None,
            is_cursor: extras.is_cursor,
        };
        // What a side has conquered takes that side's colour.
        let conqueror = Style::new().fg(palette.of(side.other())).bold();
        match mark {
            Mark::Fresh => face.freshen(scene, side, cell, extras, palette),
            Mark::Fort => (face.glyph, face.style, face.is_fort) = ('0', conqueror, true),
            Mark::Miss => face.corners = Some(CROSS),
            Mark::Clue(steps) => {
                face.glyph = char::from(b'0' + steps);
                let clue = Clue { cell, steps };
                if chart.is_open(clue) {
                    (face.style, face.corners) = (Style::new().fg(palette.clue).bold(), Some(BADGE));
                } else if chart.explanation(clue).is_some() {
                    face.flanks = Some(['(', ')']);
                }
            }
        }
        if extras.is_last || matches!(extras.effect, Some(Effect::Landed(_))) {
            (face.style, face.tile) = (conqueror.underlined(), tiles.map(|tiles| tiles.last));
        }
        match extras.effect {
            Some(Effect::Flash) => {
                face = Self {
                    glyph: '*',
                    flanks: None,
                    corners: Some(CROSS),
                    detail: None,
                    is_fort: false,
                    shade: None,
                    ..face
                };
                face.highlight(palette.of(side.other()), palette);
            }
            Some(Effect::Fallen) => {
                face.flanks = Some(['!', '!']);
                face.style = Style::new().fg(palette.accent).bold();
            }
            _ if extras.is_cursor => {
                face.flanks = Some(['[', ']']);
                face.highlight(palette.accent, palette);
            }
            _ => {}
        }
        face
    }

    fn freshen(&mut self, scene: &Scene, side: Side, cell: Coord, extras: Extras, palette: &Palette) {
        let (is_possible, tiles) = (scene.view.chart(side).is_possible(cell), palette.tiles);
        let strong = |colour| Style::new().fg(colour).bold();
        (self.glyph, self.style) = (if is_possible { '·' } else { ' ' }, Style::new().fg(palette.text));
        if is_possible {
            self.tile = tiles.map(|tiles| tiles.fresh[usize::from((cell.column() + cell.row()) % 2)]);
        }
        let advice = scene.advice.filter(|_| side == Side::Cpu);
        if let Some(advice) = advice.filter(|_| scene.view.setup().rules().leaves_clues()) {
            let chance = advice.chances.of(cell);
            if let Some(&(_, shade)) = SHADES.iter().find(|shade| chance >= shade.0) {
                (self.glyph, self.shade, self.detail) = (shade, Some(shade), Some(percent(chance)));
                self.style = Style::new().fg(palette.coach);
            }
        }
        let mut mark = |glyph, colour| (self.glyph, self.style, self.detail) = (glyph, strong(colour), None);
        if extras.is_aimed {
            mark('+', palette.accent);
            (self.tile, self.shade, self.corners) = (tiles.map(|tiles| tiles.aimed), None, Some(SIGHTS));
        } else if advice.is_some_and(|advice| is_suggested(&advice.action, cell)) {
            mark('*', palette.coach);
            (self.flanks, self.shade) = (Some(['*', '*']), None);
        } else if extras.is_on_ring && is_possible {
            mark('?', palette.accent);
            (self.tile, self.corners) = (tiles.map(|tiles| tiles.ring), Some(SIGHTS));
        }
        if let Some(number) = scene.fort_number(side, cell) {
            (self.glyph, self.style, self.is_fort) = ('#', strong(palette.of(side)), true);
            self.detail = Some(format!("#{number}"));
        }
    }

    fn highlight(&mut self, colour: Color, palette: &Palette) {
        (self.style, self.tile) = (palette.block(colour), palette.tiles.map(|_| colour));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout, area: Rect) {
        let is_narrow = layout.scale.across < area.width;
        if let Some(tile) = self.tile.filter(|_| !(layout.scale.is_tiled() && canvas.ascii_only)) {
            canvas.fill(Rect { width: area.width.min(layout.scale.across), ..area }, ' ', Style::new().bg(tile));
            if layout.scale.is_tiled() {
                canvas.fill(Rect { y: area.y - 1, height: 1, ..area }, '▄', Style::new().fg(tile));
            }
        } else if self.is_cursor && layout.scale.is_tiled() {
            canvas.frame(
                Rect::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2),
                canvas.palette.accent,
                true,
            );
        }
        if let Some(shade) = self.shade.filter(|_| !is_narrow && !self.is_cursor) {
            canvas.fill(area, shade, Style::new().fg(canvas.palette.coach));
        }
        match (self.is_fort && area.height > 1).then(|| Picture::fitting(art::FORT, area, canvas)).flatten() {
            Some(picture) => self.draw_fort(canvas, &picture),
            None => {
                self.draw_text(canvas, Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }, is_narrow, layout)
            }
        }
    }

    fn draw_fort(&self, canvas: &mut Canvas, picture: &Picture) {
        let has_bright_tile = self.is_cursor && canvas.palette.tiles.is_some() && !canvas.ascii_only;
        let wall = if has_bright_tile { canvas.palette.background } else { self.style.fg.unwrap_or_default() };
        picture.draw(canvas, wall);
        let Some((_, y, _)) = picture.glyphs().find(|glyph| glyph.2 == '0') else { return };
        let mut style = if canvas.ascii_only {
            self.style
        } else {
            canvas.palette.block(wall).bg(self.tile.unwrap_or(canvas.palette.background))
        };
        style.add_modifier |= self.style.add_modifier;
        canvas.centre(Rect { y, height: 1, ..picture.area }, &[Span::styled(self.label(5), style)]);
    }

    fn draw_text(&self, canvas: &mut Canvas, row: Rect, is_narrow: bool, layout: &BoardLayout) {
        let (middle, mut style) = (row.x + row.width / 2, self.style);
        // Too small for a picture, a fallen fort is a solid block, with battlements where there is a row for them.
        let is_solid =
            self.glyph == '0' && !self.is_cursor && (layout.scale.is_tiled() || style.fg != Some(Color::Reset));
        if is_solid {
            let wall = style.fg.unwrap_or_default();
            style = style.patch(canvas.palette.block(wall));
            if !is_narrow {
                canvas.fill(row, ' ', canvas.palette.block(wall));
            }
            if layout.scale.is_tiled() && !canvas.ascii_only {
                canvas.left(Rect { y: row.y - 1, ..row }, &[Span::styled("▄ ▄", wall)]);
            }
        }
        // A chance needs a large tile, or its digits could be taken for a clue.
        let has_room = !is_narrow && (self.is_fort || row.width > 3);
        let label = self.label(if has_room { row.width - 2 * u16::from(self.flanks.is_some()) } else { 1 });
        let width = label.chars().count() as u16;
        let start = middle - (width - 1) / 2;
        canvas.left(Rect { x: start, width, ..row }, &[Span::styled(label, style)]);
        let style = Style { add_modifier: style.add_modifier - Modifier::UNDERLINED, ..style };
        if let Some(corners) = self.corners.filter(|_| layout.scale.down > 3 && !self.is_cursor) {
            let reach = if corners == CROSS { 1 } else { 2 };
            let (xs, ys) = ([middle - reach, middle + reach], [row.y - 1, row.y + 1]);
            corners.into_iter().enumerate().for_each(|(at, corner)| canvas.set(xs[at % 2], ys[at / 2], corner, style));
        }
        if let Some([left, right]) = self.flanks {
            canvas.set(start - 1, row.y, left, style);
            canvas.set(start + width, row.y, right, style);
        }
    }

    fn label(&self, room: u16) -> String {
        self.detail.clone().filter(|detail| detail.len() <= room.into()).unwrap_or_else(|| self.glyph.into())
    }
}

fn is_suggested(Action(intent): &Action, cell: Coord) -> bool {
    match intent {
        Intent::Shot(aimed) => *aimed == cell,
        Intent::Special(_, picks) => picks.contains(&cell),
    }
}
