//! The latest moves, in plain words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::Words;
use crate::app::Scene;
use crate::engine::{Report, Side};
use crate::narration;
use crate::ui::palette::Palette;

/// A line for each move of the last two turns. Where not even the last turn fits, it is told in brief.
pub(crate) struct Log<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) palette: &'a Palette,
}

impl Log<'_> {
    pub(crate) fn line(&self, report: &Report) -> Line<'static> {
        self.sentence(report, narration::short_deed(self.scene.view, report))
    }

    fn sentence(&self, report: &Report, deed: String) -> Line<'static> {
        let name = self.palette.side(report.by, self.scene.view.player(report.by).name());
        let deed = if report.forts > 0 { self.palette.bold(deed) } else { self.palette.plain(deed) };
        name + Span::raw(" ") + deed
    }

    /// "You hit 3. Tactical missed."
    fn in_brief(&self, turn: &[Report]) -> Line<'static> {
        let mut line = Line::default();
        for report in turn {
            let deed = match report.forts {
                0 => "missed. ".to_owned(),
                1 => "hit. ".to_owned(),
                forts => format!("hit {forts}. "),
            };
            line.extend(self.sentence(report, deed));
        }
        line
    }
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let history = self.scene.history;
        let (earlier, turn) = history.split_at(history.iter().rposition(|report| report.by == Side::You).unwrap_or(0));
        let mut lines: Vec<Line> = turn.iter().map(|report| self.line(report)).collect();
        let rows = Words::new(lines.clone()).rows(area.width);
        let Some(spare_rows) = area.height.checked_sub(rows) else {
            Words::new(self.in_brief(turn)).render(area, buffer);
            return;
        };
        let older = earlier.iter().rev().take(spare_rows.min(2).into()).map(|report| self.line(report).to_string());
        for line in older.take_while(|line| line.chars().count() <= area.width.into()) {
            lines.insert(0, self.palette.quiet(line).into());
        }
        let rows = Constraint::Length(Words::new(lines.clone()).rows(area.width));
        Words::new(lines).render(area.centered_vertically(rows), buffer);
    }
}
