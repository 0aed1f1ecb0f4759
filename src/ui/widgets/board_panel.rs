//! What surrounds one side's board: whose it is, its count, and what is left to take.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::count::Count;
use super::text::{first_fitting, padded};
use crate::app::Scene;
use crate::engine::Side;
use crate::ui::palette::Palette;
use crate::words::counted;

/// The title leaves this much to the count, which is enough for eight marks.
const COUNT_WIDTH: u16 = 18;

pub(crate) struct BoardPanel<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) side: Side,
    /// A small window has no room for a frame, and gets one row of words instead.
    pub(crate) is_framed: bool,
    pub(crate) palette: &'a Palette,
}

impl BoardPanel<'_> {
    /// The room that it takes from the board.
    pub(crate) fn overhead(is_framed: bool) -> Size {
        if is_framed { Size::new(2, 2) } else { Size::new(0, 1) }
    }

    /// Where the board goes.
    pub(crate) fn inner(&self, area: Rect) -> Rect {
        if self.is_framed {
            return self.palette.frame().inner(area);
        }
        let [_caption, board] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        board
    }

    fn owner(&self) -> String {
        match self.side {
            Side::You => "Your".to_owned(),
            Side::Cpu => format!("{}'s", self.scene.view.opponent().name()),
        }
    }

    /// Longest first.
    fn standing(&self) -> Vec<String> {
        let tally = self.scene.view.tally(self.side);
        let hidden = tally.hidden();
        let outcome = if self.side == Side::Cpu { "win" } else { "lose" };
        match self.scene.view.winner() {
            Some(_) => vec![format!("{} taken, {hidden} standing", tally.lost), format!("{hidden} standing")],
            None => vec![
                format!("{} hidden, {} more to {outcome}", counted(hidden, "fort"), tally.count()),
                format!("{hidden} hidden, {} more to {outcome}", tally.count()),
                format!("{hidden} hidden"),
            ],
        }
    }

    fn render_frame(&self, area: Rect, buffer: &mut Buffer) {
        let palette = self.palette;
        let tally = self.scene.view.tally(self.side);
        let edges = area.inner(Margin::new(1, 0));
        let titles = [format!("{} board", self.owner()), self.scene.view.player(self.side).name().to_owned()];
        let title = first_fitting(
            edges.width.saturating_sub(COUNT_WIDTH),
            titles.map(|title| padded(palette.side(self.side, title))),
        );

        let specials = padded(palette.quiet(counted(tally.specials_left(), "special")));
        let wordings = self.standing().into_iter().map(|words| padded(palette.plain(words)));
        let has_specials = tally.specials > 0 && self.scene.view.winner().is_none();
        let roomy = first_fitting(edges.width.saturating_sub(specials.width() as u16), wordings.clone().take(2));
        let mut block = palette.frame();
        if has_specials && roomy.width() + specials.width() <= edges.width.into() {
            block = block.title_bottom(roomy).title_bottom(specials.right_aligned());
        } else {
            block = block.title_bottom(first_fitting(edges.width, wordings));
        }

        let beside_title = [Constraint::Length(title.width() as u16), Constraint::Fill(1)];
        let [_title, count] = Layout::horizontal(beside_title).areas(Rect { height: 1, ..edges });
        block.title(title).render(area, buffer);
        let before = self.scene.landed.map(|report| report.counts_before[self.side]);
        let before = before.filter(|&before| before != tally.count());
        Count { side: self.side, tally, before, palette }.render(count, buffer);
    }

    fn caption(&self, width: u16) -> Line<'static> {
        let tally = self.scene.view.tally(self.side);
        let count = tally.count();
        let wordings = if self.side == Side::Cpu && self.scene.view.winner().is_none() {
            [format!("Take {count} of {} hidden", tally.hidden()), format!("Take {count} more")]
        } else {
            [format!("{} count {count}", self.owner()), format!("Count {count}")]
        };
        first_fitting(width, wordings.map(|words| self.palette.side(self.side, words))).centered()
    }
}

impl Widget for &BoardPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.is_framed {
            self.render_frame(area, buffer);
        } else {
            self.caption(area.width).render(area, buffer);
        }
    }
}
