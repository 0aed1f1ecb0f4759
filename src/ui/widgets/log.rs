//! The latest moves, in plain words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::{first_fitting, wrapped};
use crate::app::Scene;
use crate::engine::{Move, Report, Side};
use crate::narration;
use crate::ui::palette::Palette;

const ROWS_FOR_WRAPPING: u16 = 4;

/// A sentence for each move, or the whole last turn in brief if there is only one row.
pub(crate) struct Log<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) palette: &'a Palette,
}

impl Log<'_> {
    /// One move, as fully as it fits.
    pub(crate) fn line(&self, report: &Report, width: u16) -> Line<'static> {
        let words = self.words(report, u16::MAX);
        first_fitting(width, [words + self.palette.quiet(self.counts(report)), self.words(report, width)])
    }

    fn words(&self, report: &Report, width: u16) -> Line<'static> {
        let in_full = self.sentence(report, narration::deed(self.scene.view, report));
        let brief = self.sentence(report, narration::short_deed(report));
        let shorter = match (&report.made, report.clue) {
            (Move::Shot(cell), Some(steps)) => {
                format!("missed at {cell}. Nearest fort: {}.", narration::distance(steps))
            }
            (Move::Shot(_), None) => narration::short_deed(report),
            (Move::Special(special, _), _) => {
                format!("took {} with {}.", narration::forts(report.forts), special.name())
            }
        };
        first_fitting(width, [in_full, self.sentence(report, shorter), brief])
    }

    fn sentence(&self, report: &Report, deed: String) -> Line<'static> {
        let name = self.palette.side(report.by, self.scene.view.player(report.by).name());
        let deed = if report.forts > 0 { self.palette.bold(deed) } else { self.palette.plain(deed) };
        Line::from(vec![name, " ".into(), deed])
    }

    /// "  Tactical 8 → 6  You 8 → 7".
    fn counts(&self, report: &Report) -> String {
        let change = |side: Side| {
            let before = report.counts_before[side];
            let after = report.counts_after[side];
            (before != after).then(|| format!("  {} {before} → {after}", self.scene.view.player(side).name()))
        };
        [report.by.other(), report.by].into_iter().filter_map(change).collect()
    }

    fn last_turn(&self, width: u16) -> Line<'static> {
        let history = self.scene.history;
        let (first, second) = match history {
            [] => return Line::default(),
            [.., only] if only.by == Side::You => return self.line(only, width),
            [only] => return self.line(only, width),
            [.., first, second] => (first, second),
        };
        let answer = self.sentence(second, narration::short_deed(second));
        let room = width.saturating_sub(answer.width() as u16 + 1);
        let mut line = self.words(first, room) + Span::raw(" ");
        line.extend(answer);
        // The count above the board tells of the answer too, so the user's own move comes first.
        first_fitting(width, [line, self.line(first, width)])
    }
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height == 1 {
            self.last_turn(area.width).render(area, buffer);
            return;
        }
        // With rows to spare a sentence is wrapped, and not shortened.
        let width = if area.height >= ROWS_FOR_WRAPPING { u16::MAX } else { area.width };
        let mut lines = Vec::new();
        let mut rows = 0;
        for (age, report) in self.scene.history.iter().rev().enumerate() {
            let line = first_fitting(area.width, [self.line(report, width), self.words(report, width)]);
            rows += wrapped(line.clone()).line_count(area.width);
            if rows > area.height.into() {
                break;
            }
            lines.insert(0, if age < 2 { line } else { self.palette.quiet(line.to_string()).into() });
        }
        wrapped(lines).render(area, buffer);
    }
}
