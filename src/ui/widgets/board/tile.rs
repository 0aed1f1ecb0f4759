//! One cell, from a single character up to a large tile with a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType, Fill, Widget};

use super::face::{Content, Face};
use super::scale::Scale;
use crate::engine::Side;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::picture::Picture;
use crate::words::percent;

const FORT: &str = include_str!("../../../../assets/art/fort.txt");
const RUIN: &str = include_str!("../../../../assets/art/ruin.txt");
const CROSS: &str = include_str!("../../../../assets/art/cross.txt");
/// In a picture, this stands where the cell's label goes.
const LABEL_PLACE: &str = "0";
/// The coach's shades, each with the least chance that it stands for.
const SHADES: [(f64, &str); 3] = [(0.35, "▓"), (0.2, "▒"), (0.1, "░")];

/// Its area is the cell's face. A tile also draws in the row above that, and a narrow cursor to both sides.
pub(super) struct Tile<'a> {
    pub(super) face: Face,
    /// Whose board it is on.
    pub(super) side: Side,
    pub(super) scale: Scale,
    pub(super) palette: &'a Palette,
}

/// The middle of a face.
pub(super) fn label_position(face: Rect) -> Position {
    Position::new(face.x + face.width / 2, face.y + (face.height - 1) / 2)
}

impl Tile<'_> {
    /// A chance or a number has more digits than a narrow cell holds, so the label depends on the width.
    fn label(&self, width: u16) -> String {
        let room = if self.face.is_cursor { width.saturating_sub(2) } else { width };
        let fitting = |long: String, short: &str| if long.len() <= room.into() { long } else { short.to_owned() };
        let label = match self.face.content {
            Content::Fresh => self.shade().filter(|_| width == 1).unwrap_or("·").to_owned(),
            Content::RuledOut => " ".to_owned(),
            Content::OnRing { is_crossing: false, is_asked_for: false } => "•".to_owned(),
            Content::OnRing { is_crossing: true, is_asked_for: false } => "◆".to_owned(),
            Content::OnRing { is_crossing: false, is_asked_for: true } => "?".to_owned(),
            Content::OnRing { is_crossing: true, is_asked_for: true } if width == 1 => "◆".to_owned(),
            Content::OnRing { is_crossing: true, is_asked_for: true } => "◆?".to_owned(),
            Content::Aimed => "+".to_owned(),
            Content::Suggested | Content::Flash => "*".to_owned(),
            Content::Miss => "x".to_owned(),
            Content::OpenClue(steps) | Content::FarClue(steps) => steps.to_string(),
            Content::ExplainedClue(steps) => fitting(format!("({steps})"), &steps.to_string()),
            Content::StandingFort(number) => fitting(format!("#{number}"), "#"),
            Content::FallenFort if self.face.has_just_fallen => fitting("!0!".to_owned(), "0"),
            Content::FallenFort => "0".to_owned(),
        };
        if self.face.is_cursor { format!("[{label}]") } else { label }
    }

    fn shade(&self) -> Option<&'static str> {
        let chance = self.face.chance?;
        SHADES.into_iter().find(|&(least, _)| chance >= least).map(|(_, shade)| shade)
    }

    /// What a side has conquered takes that side's colour.
    fn conqueror(&self) -> Color {
        self.palette.of(self.side.other())
    }

    /// The colour that fills the whole cell to catch the eye, if one does.
    fn highlight(&self) -> Option<Color> {
        match self.face.content {
            _ if self.face.is_cursor || self.face.has_just_fallen => Some(self.palette.accent),
            Content::Flash => Some(self.conqueror()),
            Content::Suggested => Some(self.palette.coach),
            _ => None,
        }
    }

    fn ink(&self) -> Style {
        let palette = self.palette;
        match self.face.content {
            Content::Fresh | Content::RuledOut if self.shade().is_some() => palette.coach.into(),
            Content::Fresh | Content::RuledOut if palette.tiles.is_some() => palette.muted,
            Content::Fresh | Content::RuledOut => palette.text.into(),
            Content::OnRing { is_asked_for: true, .. } | Content::Aimed => strong(palette.accent),
            Content::OpenClue(_) if self.face.is_last => strong(self.conqueror()),
            Content::OnRing { .. } | Content::OpenClue(_) => strong(palette.clue),
            Content::StandingFort(_) => strong(palette.of(self.side)),
            Content::FallenFort | Content::Flash | Content::Suggested => strong(self.conqueror()),
            Content::Miss | Content::ExplainedClue(_) | Content::FarClue(_) if self.face.is_last => {
                self.conqueror().into()
            }
            Content::Miss | Content::ExplainedClue(_) | Content::FarClue(_) => palette.miss,
        }
    }

    /// The colour of the tile, in a theme that has tiles.
    fn paper(&self) -> Option<Color> {
        let tiles = self.palette.tiles?;
        Some(self.highlight().unwrap_or(match self.face.content {
            Content::Fresh if self.face.is_odd && !self.scale.is_tiled() => tiles.chequer,
            Content::Fresh => tiles.fresh,
            Content::OnRing { is_crossing: false, .. } => tiles.ring,
            Content::OnRing { is_crossing: true, .. } => tiles.crossing,
            Content::Aimed => tiles.aimed,
            _ if self.face.is_last => tiles.last,
            _ => tiles.taken,
        }))
    }

    /// The face with the gap that a coloured tile reaches into: the row above, or the column left of a narrow cell.
    fn with_gap(&self, area: Rect) -> Rect {
        match self.palette.tiles {
            Some(_) if self.scale.is_tiled() => Rect { y: area.y - 1, height: area.height + 1, ..area },
            Some(_) if area.width == 1 => Rect { x: area.x - 1, width: 2, ..area },
            _ => area,
        }
    }

    fn render_fort(&self, file: &'static str, area: Rect, buffer: &mut Buffer) {
        let wall = self.highlight().or(self.ink().fg).unwrap_or_default();
        let room = self.with_gap(area);
        let mut middle = label_position(area);
        let mut style = self.palette.solid(wall);
        match Picture::fitting(file, room.into(), self.palette.has_unicode) {
            Some(picture) => {
                picture.style(wall).render(room, buffer);
                middle = room.positions().find(|&at| buffer[at].symbol() == LABEL_PLACE).unwrap_or(middle);
                let is_in_a_wall = buffer[(middle.x + 1, middle.y)].symbol() == "█";
                // A large picture in the cursor's colour is cursor enough.
                if !is_in_a_wall && (!self.face.is_cursor || area.height > 1) {
                    style = strong(wall);
                }
            }
            // Without colour, a solid block would be taken for the cursor.
            None if wall == Color::Reset && !self.face.is_cursor => style = strong(wall),
            None => buffer.set_style(self.with_gap(area), style),
        }
        self.render_label(middle, area.width, style, buffer);
    }

    fn render_mark(&self, area: Rect, buffer: &mut Buffer) {
        let style = self.highlight().map_or(self.ink(), |colour| self.palette.solid(colour));
        if let Some(paper) = self.paper() {
            if self.scale.is_tiled() {
                // Half a row on top makes the gaps between tiles as wide as they are high.
                Fill::new("▄").style(paper).render(Rect { height: 1, ..self.with_gap(area) }, buffer);
            }
            let body = if self.scale.is_tiled() { area } else { self.with_gap(area) };
            buffer.set_style(body, Style::new().bg(paper));
        }
        if self.highlight().is_some() {
            buffer.set_style(area, style);
        } else if let Some(shade) = self.shade().filter(|_| self.face.content != Content::Aimed) {
            self.render_chance(shade, area, buffer);
        }
        if area.height >= 3 && !self.face.is_cursor {
            self.render_outline(area, style, buffer);
        }
        self.render_label(label_position(area), area.width, style, buffer);
    }

    /// The number where there is a second row for it, and a shade elsewhere.
    fn render_chance(&self, shade: &str, area: Rect, buffer: &mut Buffer) {
        match self.face.chance {
            Some(chance) if area.height > 1 => {
                let middle = label_position(area);
                buffer.set_string(middle.x - 1, middle.y + 1, percent(chance), strong(self.palette.coach));
            }
            _ => Fill::new(shade).style(self.palette.coach).render(area, buffer),
        }
    }

    /// A single character is lost on a large tile, so it gets something around it.
    fn render_outline(&self, area: Rect, style: Style, buffer: &mut Buffer) {
        let middle = label_position(area);
        let around = Rect::new(middle.x - 2, middle.y - 1, 5, 3);
        match self.face.content {
            Content::OpenClue(_) => {
                Block::bordered().border_type(BorderType::Rounded).border_style(style).render(around, buffer);
            }
            Content::Miss | Content::Flash => {
                Picture::fitting(CROSS, around.into(), true).map(|cross| cross.style(style)).render(around, buffer);
            }
            _ => {}
        }
    }

    fn render_label(&self, middle: Position, width: u16, style: Style, buffer: &mut Buffer) {
        let label = self.label(width);
        let left = middle.x - (label.chars().count() as u16 - 1) / 2;
        for (glyph, x) in label.chars().zip(left..) {
            buffer[(x, middle.y)].set_char(glyph).set_style(style);
        }
        if self.face.is_last {
            buffer[middle].set_style(Style::new().underlined());
        }
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.face.content {
            Content::StandingFort(_) => self.render_fort(FORT, area, buffer),
            Content::FallenFort => self.render_fort(RUIN, area, buffer),
            _ => self.render_mark(area, buffer),
        }
    }
}
