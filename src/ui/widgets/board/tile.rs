//! One cell, from a single character up to a large tile with a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Fill, Widget};

use super::look::Look;
use super::scale::Scale;
use super::sign::Sign;
use crate::engine::Side;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::picture::Picture;

const FORT: &str = include_str!("../../../../assets/art/fort.txt");
const RUIN: &str = include_str!("../../../../assets/art/ruin.txt");
/// In a picture, this stands where the cell's label goes.
const LABEL_PLACE: &str = "0";
/// A cell needs at least these chances of a fort to get each of the coach's three colours.
const LIKELY: [f64; 3] = [0.1, 0.2, 0.35];

/// The widget for one cell. It also draws a little outside its area. A large tile extends into the row above it, and in
/// a narrow tile the cursor's brackets and a star go into the columns beside it.
pub(super) struct Tile<'a> {
    pub(super) look: Look,
    /// The cell is on this side's board.
    pub(super) side: Side,
    pub(super) scale: Scale,
    pub(super) palette: &'a Palette,
}

/// Returns the middle of a tile's area, where its label goes.
pub(super) fn label_position(tile: Rect) -> Position {
    Position::new(tile.x + tile.width / 2, tile.y + (tile.height - 1) / 2)
}

impl Tile<'_> {
    /// Returns the cell's text. A narrow cell has no room for a fort's number, or for the brackets of an explained
    /// clue.
    fn label(&self, width: u16) -> String {
        let room = if self.look.is_cursor || self.look.star.is_some() { width.saturating_sub(2) } else { width };
        let label = match (self.look.sign, self.look.number) {
            (Sign::StandingFort, Some(number)) if number.to_string().len() < room.into() => format!("#{number}"),
            (Sign::ExplainedClue, Some(steps)) if room >= 3 => format!("({steps})"),
            (Sign::OpenClue | Sign::ExplainedClue, Some(steps)) => steps.to_string(),
            (Sign::RuledOut, _) => " ".to_owned(),
            (sign, _) => sign.legend().map_or(" ", |(glyph, _)| glyph).to_owned(),
        };
        if self.look.is_cursor { format!("[{label}]") } else { label }
    }

    /// Returns the index of the coach's colour for this cell, or `None` if it gets none.
    fn likelihood(&self) -> Option<usize> {
        let chance = self.look.chance?;
        LIKELY.iter().rposition(|&least| chance >= least)
    }

    /// Returns the colour of the side that shoots at this board. Conquered cells take that colour.
    fn conqueror(&self) -> Color {
        self.palette.of(self.side.other())
    }

    /// Returns the colour that fills the whole cell to catch the eye, if one does.
    fn highlight(&self) -> Option<Color> {
        match self.look.star.unwrap_or(self.look.sign) {
            _ if self.look.is_cursor || self.look.was_just_conquered => Some(self.palette.accent),
            Sign::Flash => Some(self.conqueror()),
            Sign::Suggested | Sign::Better => Some(self.palette.coach),
            Sign::Mistake => Some(self.palette.warning),
            _ => None,
        }
    }

    fn ink(&self) -> Style {
        let palette = self.palette;
        match self.look.sign {
            Sign::Aimed | Sign::InDoubt => strong(palette.accent),
            Sign::OnRing | Sign::Crossing if self.look.is_pointed_at => strong(palette.accent),
            Sign::Fresh | Sign::OnRing | Sign::Crossing if self.look.chance.is_some() => {
                palette.chance_ink(self.likelihood())
            }
            Sign::Fresh | Sign::RuledOut if palette.tiles.is_some() => palette.muted,
            Sign::Fresh | Sign::RuledOut => palette.text.into(),
            Sign::OnRing | Sign::Crossing => palette.clue.into(),
            Sign::OpenClue if self.look.is_last => strong(self.conqueror()),
            Sign::OpenClue => strong(palette.clue),
            Sign::StandingFort => strong(palette.of(self.side)),
            Sign::ConqueredFort | Sign::Flash | Sign::Suggested | Sign::Better | Sign::Mistake => {
                strong(self.conqueror())
            }
            Sign::Miss | Sign::ExplainedClue | Sign::FarClue if self.look.is_last => self.conqueror().into(),
            Sign::Miss | Sign::ExplainedClue | Sign::FarClue => palette.miss,
        }
    }

    /// Returns the tile's background, if the theme has colours for tiles. If the coach gives the cell a chance, the
    /// colour shows that chance, and not whether the cell is on a ring.
    fn paper(&self) -> Option<Color> {
        let tiles = self.palette.tiles?;
        Some(match (self.look.sign, self.likelihood()) {
            (Sign::Aimed | Sign::InDoubt, _) => tiles.aimed,
            (_, Some(likelihood)) => tiles.likely[likelihood],
            (Sign::Fresh | Sign::OnRing | Sign::Crossing, None) if self.look.chance.is_some() => tiles.chequer,
            (Sign::OnRing, _) => tiles.ring,
            (Sign::Crossing, _) => tiles.crossing,
            (Sign::Fresh, _) if self.look.is_odd && !self.scale.is_large() => tiles.chequer,
            (Sign::Fresh, _) => tiles.fresh,
            _ if self.look.is_last => tiles.last,
            _ => tiles.taken,
        })
    }

    /// Widens `area` by the gap that a coloured tile reaches into: the row above it, or the column left of a narrow
    /// cell.
    fn with_gap(&self, area: Rect) -> Rect {
        match self.palette.tiles {
            Some(_) if self.scale.is_large() => Rect { y: area.y - 1, height: area.height + 1, ..area },
            Some(_) if area.width == 1 => Rect { x: area.x - 1, width: 2, ..area },
            _ => area,
        }
    }

    /// Returns the picture of the cell's fort, if the tile is at least two rows high.
    fn picture(&self, area: Rect) -> Option<Picture> {
        let file = match self.look.sign {
            Sign::StandingFort if area.height > 1 => FORT,
            Sign::ConqueredFort if area.height > 1 => RUIN,
            _ => return None,
        };
        Picture::fitting(file, self.with_gap(area).into(), self.palette.has_unicode)
    }

    fn render_picture(&self, picture: Picture, area: Rect, buffer: &mut Buffer) {
        let wall = self.highlight().or(self.ink().fg).unwrap_or_default();
        let room = self.with_gap(area);
        picture.style(wall).render(room, buffer);
        let middle = room.positions().find(|&at| buffer[at].symbol() == LABEL_PLACE).unwrap_or(label_position(area));
        let is_in_a_wall = buffer[(middle.x + 1, middle.y)].symbol() == "█";
        let style = if is_in_a_wall { self.palette.solid(wall) } else { strong(wall) };
        self.render_label(middle, area.width, style, buffer);
    }

    fn render_mark(&self, area: Rect, buffer: &mut Buffer) {
        // A fort fills its cell, except without colour, where a solid block would be taken for the cursor.
        let is_fort = matches!(self.look.sign, Sign::StandingFort | Sign::ConqueredFort);
        let fill = self.highlight().or(self.ink().fg.filter(|&ink| is_fort && ink != Color::Reset));
        if let Some(paper) = self.paper() {
            let paper = fill.unwrap_or(paper);
            if self.scale.is_large() {
                // Half a row on top makes the gaps between tiles as wide as they are high.
                Fill::new("▄").style(paper).render(Rect { height: 1, ..self.with_gap(area) }, buffer);
            }
            let body = if self.scale.is_large() { area } else { self.with_gap(area) };
            buffer.set_style(body, Style::new().bg(paper));
        }
        let mut style = self.ink();
        if let Some(fill) = fill {
            style = self.palette.solid(fill);
            buffer.set_style(area, style);
        }
        self.render_label(label_position(area), area.width, style, buffer);
    }

    fn render_label(&self, middle: Position, width: u16, style: Style, buffer: &mut Buffer) {
        let label = self.label(width);
        let left = middle.x - (label.chars().count() as u16 - 1) / 2;
        buffer.set_string(left, middle.y, label, style);
        if self.look.star.is_some() {
            // A narrow tile has only one column beside it, so there the star takes the place of the cursor's bracket.
            let after_star = if width > 1 { left } else { middle.x };
            buffer.set_string(after_star - 1, middle.y, "*", style);
        }
        if self.look.is_last {
            buffer[middle].set_style(Style::new().underlined());
        }
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.picture(area) {
            Some(picture) => self.render_picture(picture, area, buffer),
            None => self.render_mark(area, buffer),
        }
    }
}
