//! Pictures from `assets/art`. A file holds several sizes of one picture, largest first, between lines of `---`.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::canvas::Canvas;
use crate::layout::centred;

pub(super) const TITLE: &str = include_str!("../../assets/art/title.txt");
pub(super) const CASTLE: &str = include_str!("../../assets/art/castle.txt");
pub(super) const FORT: &str = include_str!("../../assets/art/fort.txt");
pub(super) const WIN: &str = include_str!("../../assets/art/win.txt");
pub(super) const LOSE: &str = include_str!("../../assets/art/lose.txt");

pub(super) struct Picture {
    pub(super) area: Rect,
    lines: Vec<&'static str>,
}

impl Picture {
    /// The first size that fits in `room` and that the canvas can show, centred.
    pub(super) fn fitting(file: &'static str, room: Rect, canvas: &Canvas) -> Option<Self> {
        let lines: Vec<&str> = file.lines().collect();
        lines.split(|&line| line == "---").find_map(|lines| {
            let (width, height) = (lines.iter().map(|line| line.chars().count()).max()? as u16, lines.len() as u16);
            let can_show = !canvas.ascii_only || lines.iter().all(|line| line.is_ascii());
            let fits = width <= room.width && height <= room.height;
            (can_show && fits).then(|| Self { area: centred(room, width, height), lines: lines.to_vec() })
        })
    }

    /// Its glyphs with their places, blanks left out.
    pub(super) fn glyphs(&self) -> impl Iterator<Item = (u16, u16, char)> {
        let row =
            |(line, y): (&&'static str, u16)| line.chars().zip(self.area.x..).map(move |(glyph, x)| (x, y, glyph));
        self.lines.iter().zip(self.area.y..).flat_map(row).filter(|&(_, _, glyph)| glyph != ' ')
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, colour: Color) {
        self.glyphs().for_each(|(x, y, glyph)| canvas.set(x, y, glyph, colour.into()));
    }
}
