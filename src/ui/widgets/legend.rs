//! What the signs on the boards mean.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span, Text};

use super::board::Sign;
use crate::ui::palette::Palette;

pub(crate) struct Legend<'a> {
    pub(crate) signs: BTreeSet<Sign>,
    /// True if the coach colours the cells by their chance.
    pub(crate) shows_chances: bool,
    pub(crate) palette: &'a Palette,
}

impl Legend<'_> {
    /// Returns a line for each sign.
    pub(crate) fn entries(&self) -> Vec<Line<'static>> {
        let palette = self.palette;
        let entry = |(glyph, meaning)| palette.bold(format!("{glyph} ")) + palette.quiet(meaning);
        let mut entries: Vec<Line> = self.signs.iter().filter_map(|sign| sign.legend()).map(entry).collect();
        if self.shows_chances {
            let swatch = |likelihood: usize| match palette.tiles {
                Some(tiles) => Span::styled("█", tiles.likely[likelihood]),
                None => Span::styled("•", palette.chance_ink(Some(likelihood))),
            };
            entries.push(Line::from_iter((0..3).map(swatch)) + palette.quiet(" low to high chance"));
        }
        entries
    }

    /// Puts the entries side by side, in rows of `width` columns. No entry is split between two rows.
    pub(crate) fn text(&self, width: u16) -> Text<'static> {
        const GAP: &str = "  ";
        let mut rows: Vec<Line> = Vec::new();
        for entry in self.entries() {
            match rows.last_mut() {
                Some(row) if row.width() + GAP.len() + entry.width() <= width.into() => {
                    row.push_span(GAP);
                    row.extend(entry);
                }
                _ => rows.push(entry),
            }
        }
        rows.into()
    }
}
