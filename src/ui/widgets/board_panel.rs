//! What surrounds one side's board: whose it is, its count and its specials.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::text::{long_or_short, padded};
use crate::app::Scene;
use crate::engine::Side;
use crate::ui::palette::Palette;
use crate::words::counted;

pub(crate) struct BoardPanel<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) side: Side,
    pub(crate) palette: &'a Palette,
}

impl BoardPanel<'_> {
    /// A frame of this width, with `note` in its lower edge.
    pub(crate) fn frame(&self, width: u16, note: Line<'static>) -> Block<'static> {
        let palette = self.palette;
        let view = self.scene.view;
        let tally = view.tally(self.side);
        let mut count = palette.side(self.side, "Count ") + self.count();
        // A spent fort that is conquered later is one like any other.
        let spent = tally.hidden() - tally.count();
        if spent > 0 {
            count.push_span(palette.plain(format!(", {spent} spent")));
        }
        let count = padded(count).right_aligned();
        let owner = match self.side {
            Side::You => "Your board".to_owned(),
            Side::Cpu => format!("{}'s board", view.opponent().name()),
        };
        let room = width.saturating_sub(count.width() as u16 + 2);
        let title = long_or_short(room, padded(palette.side(self.side, owner)), padded(self.name()));

        let block = palette.frame().title(title).title(count).title_bottom(padded(note));
        if tally.specials == 0 || view.winner().is_some() {
            return block;
        }
        block.title_bottom(padded(palette.quiet(counted(tally.specials_left(), "special"))).right_aligned())
    }

    /// One row in place of the frame.
    pub(crate) fn caption(&self, width: u16) -> Block<'static> {
        let line = |between: &'static str| self.name() + self.palette.plain(between) + self.count();
        Block::new().title(long_or_short(width, line(": count "), line(" ")).centered())
    }

    fn name(&self) -> Span<'static> {
        self.palette.side(self.side, self.scene.view.player(self.side).name())
    }

    /// "8 → 6" for a moment after it has fallen.
    fn count(&self) -> Span<'static> {
        let count = self.scene.view.count(self.side);
        match self.scene.landed.map(|report| report.counts_before[self.side]) {
            Some(before) if before != count => self.palette.key(format!("{before} → {count}")).reversed(),
            _ => self.palette.side(self.side, count.to_string()),
        }
    }
}
