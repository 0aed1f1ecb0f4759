//! What surrounds one side's board: its owner, the fort count and the specials.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::text::{long_or_short, padded};
use crate::app::Scene;
use crate::engine::Side;
use crate::english::counted;
use crate::narration;
use crate::ui::palette::Palette;

pub(crate) struct BoardPanel<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) side: Side,
    pub(crate) palette: &'a Palette,
}

impl BoardPanel<'_> {
    /// Returns a border of this width, with `note` in its lower edge.
    pub(crate) fn border(&self, width: u16, note: Line<'static>) -> Block<'static> {
        let palette = self.palette;
        let view = self.scene.view;
        let tally = view.tally(self.side);
        let count = padded(palette.side(self.side, "Fort count ") + self.count()).right_aligned();
        let owner = palette.side(self.side, format!("{} board", narration::owner(view, self.side)));
        let room = width.saturating_sub(count.width() as u16 + 2);
        let title = long_or_short(room, padded(owner), padded(self.name()));

        let block = palette.border().title(title).title(count).title_bottom(padded(note));
        if tally.specials == 0 || view.winner().is_some() {
            return block;
        }
        let specials = format!("{} left", counted(tally.specials_left(), "special"));
        block.title_bottom(padded(palette.quiet(specials)).right_aligned())
    }

    /// Returns the single row that a small window has in place of the border.
    pub(crate) fn caption(&self, width: u16) -> Block<'static> {
        let owner = if self.side == Side::You { "Your" } else { "Their" };
        let long = self.palette.side(self.side, owner) + self.palette.plain(" fort count ") + self.count();
        let short = self.name() + Span::raw(" ") + self.count();
        Block::new().title(long_or_short(width, long, short).centered())
    }

    fn name(&self) -> Span<'static> {
        self.palette.side(self.side, self.scene.view.player(self.side).name())
    }

    /// Returns the fort count. For a moment after it has dropped, this reads like "8 → 6".
    fn count(&self) -> Span<'static> {
        let count = self.scene.view.count(self.side);
        match self.scene.landed.map(|report| report.counts_before[self.side]) {
            Some(before) if before != count => self.palette.key(format!("{before} → {count}")).reversed(),
            _ => self.palette.side(self.side, count.to_string()),
        }
    }
}
