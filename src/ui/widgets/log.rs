//! The latest moves, in plain words.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::{WrappedText, long_or_short};
use crate::app::Scene;
use crate::engine::{Report, Side};
use crate::narration;
use crate::ui::palette::Palette;

const GOAL: &str = "Bring their fort count to 0 first.";

/// The log has a line for each move of the last two turns. If not even the last turn fits, that turn shares one line.
/// Before the first move, it says how to play.
pub(crate) struct Log<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) palette: &'a Palette,
}

impl Log<'_> {
    /// Describes one move, in one row of `width` columns if that is possible.
    pub(crate) fn line(&self, report: &Report, width: u16) -> Line<'static> {
        let view = self.scene.view;
        let name = view.player(report.by).name();
        let long = self.sentence(report, name.to_owned(), narration::deed(view, report));
        let short = self.sentence(report, name.to_owned(), narration::short_deed(view, report));
        long_or_short(width, long, short)
    }

    /// Describes each move of the last turn.
    pub(crate) fn last_turn(&self, width: u16) -> Vec<Line<'static>> {
        let (_, turn) = self.split_history();
        turn.iter().map(|report| self.line(report, width)).collect()
    }

    /// Returns how many rows of `room` the log needs. It fills any further rows with earlier moves.
    pub(crate) fn rows(&self, room: Size) -> u16 {
        WrappedText::new(self.whole(room).unwrap_or_else(|| vec![self.shrunk(room.width)])).rows(room.width)
    }

    /// Returns the last turn or the introduction, if all of it fits in `room`.
    fn whole(&self, room: Size) -> Option<Vec<Line<'static>>> {
        let lines = if self.scene.history.is_empty() { self.introduction() } else { self.last_turn(room.width) };
        (WrappedText::new(lines.clone()).rows(room.width) <= room.height).then_some(lines)
    }

    /// Returns the last turn or the introduction in one line.
    fn shrunk(&self, width: u16) -> Line<'static> {
        let (_, turn) = self.split_history();
        if turn.is_empty() {
            return GOAL.into();
        }
        let brief = joined(turn.iter().map(|report| self.brief(report)));
        let briefest = joined(turn.iter().map(|report| self.briefest(report)));
        long_or_short(width, brief, briefest)
    }

    fn introduction(&self) -> Vec<Line<'static>> {
        let view = self.scene.view;
        let mut sentences = vec![GOAL];
        sentences.extend(view.setup().rules().twist());
        if view.tally(Side::You).can_pay() {
            sentences.push("A special strikes many cells at once, but costs you 1 fort count.");
        }
        sentences.into_iter().map(Line::from).collect()
    }

    /// Splits the moves into the earlier ones and those of the last turn.
    fn split_history(&self) -> (&[Report], &[Report]) {
        let history = self.scene.history;
        history.split_at(history.iter().rposition(|report| report.by == Side::You).unwrap_or(0))
    }

    fn sentence(&self, report: &Report, subject: String, rest: String) -> Line<'static> {
        let rest = if report.forts > 0 { self.palette.bold(rest) } else { self.palette.plain(rest) };
        self.palette.side(report.by, subject) + Span::raw(" ") + rest
    }

    /// Describes a move in half a row of 80 columns: "You missed." or "Aggressive's Random Scatter hit no fort."
    fn brief(&self, report: &Report) -> Line<'static> {
        let view = self.scene.view;
        let name = view.player(report.by).name().to_owned();
        match report.made.special() {
            Some(special) => {
                let rest = format!("{} hit {}.", special.name(), narration::forts(report.forts));
                self.sentence(report, narration::owner(view, report.by), rest)
            }
            None if report.forts > 0 => self.sentence(report, name, "hit a fort.".to_owned()),
            None => self.sentence(report, name, "missed.".to_owned()),
        }
    }

    /// Describes a move in half a row of 40 columns, where a special has no room for its name: "Their strike hit 3."
    fn briefest(&self, report: &Report) -> Line<'static> {
        let owner = if report.by == Side::You { "Your" } else { "Their" };
        let rest = match report.made.special() {
            Some(_) => format!("strike hit {}.", report.forts),
            None if report.forts > 0 => "shot hit.".to_owned(),
            None => "shot missed.".to_owned(),
        };
        self.sentence(report, owner.to_owned(), rest)
    }
}

/// Puts sentences on one line, with a space between them.
fn joined(sentences: impl Iterator<Item = Line<'static>>) -> Line<'static> {
    let sentences: Vec<Vec<Span>> = sentences.map(|line| line.spans).collect();
    sentences.join(&Span::raw(" ")).into()
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(mut lines) = self.whole(area.into()) else {
            WrappedText::new(self.shrunk(area.width)).render(area, buffer);
            return;
        };
        let (earlier, _) = self.split_history();
        let spare_rows = area.height - self.rows(area.into());
        let older = earlier.iter().rev().take(spare_rows.min(2).into()).map(|report| self.line(report, area.width));
        for line in older.take_while(|line| line.width() <= area.width.into()) {
            lines.insert(0, self.palette.quiet(line.to_string()).into());
        }
        let rows = Constraint::Length(WrappedText::new(lines.clone()).rows(area.width));
        WrappedText::new(lines).render(area.centered_vertically(rows), buffer);
    }
}
