//! The replay: both boards after any move, that move with its verdict, the graph of the win chance, and the review.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::LineGauge;

use super::battlefield::Battlefield;
use crate::app::{Command, Replay, Scene};
use crate::coach::Verdict;
use crate::engine::Side;
use crate::narration::{self, review};
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Log, WinGraph, wrapped};

const MOST_PANEL_ROWS: u16 = 9;
/// The panel leaves these to the rest: the heading, the progress bar, and a board of ten rows in its frame.
const ROWS_KEPT: u16 = 15;
const SUMMARY_ROWS: u16 = 2;
/// A lower panel has no room for the graph, and shows the summary only before the first move.
const ROWS_FOR_GRAPH: u16 = 7;

pub(super) fn draw(frame: &mut Frame, area: Rect, replay: &Replay, state: &mut DrawState) {
    let scene = replay.scene();
    let screen = ReplayScreen { replay, scene: &scene, palette: state.palette };
    let panel_rows = area.height.saturating_sub(ROWS_KEPT).clamp(SUMMARY_ROWS, MOST_PANEL_ROWS);
    let field = Battlefield::new(area, &scene, panel_rows);
    let words = field.unboxed_panel();

    screen.draw_heading(frame, field.heading);
    field.draw_boards(frame, &scene, state);
    if field.panel.height >= ROWS_FOR_GRAPH {
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(SUMMARY_ROWS)]);
        let columns = Layout::horizontal([Constraint::Fill(5), Constraint::Fill(3)]).spacing(2);
        let [top, summary] = rows.areas(words);
        let [about_the_move, graph] = columns.areas(top);
        screen.draw_move(frame, about_the_move);
        screen.draw_graph(frame, graph);
        frame.render_widget(screen.summary(), summary);
    } else if scene.history.is_empty() {
        frame.render_widget(screen.summary(), words);
    } else {
        screen.draw_move(frame, words);
    }
    screen.draw_progress(frame, field.status, state);
}

struct ReplayScreen<'a> {
    replay: &'a Replay,
    scene: &'a Scene<'a>,
    palette: Palette,
}

impl ReplayScreen<'_> {
    fn draw_heading(&self, frame: &mut Frame, area: Rect) {
        let palette = &self.palette;
        let title =
            Line::from(vec![palette.bold("Replay  "), palette.plain(narration::setup(self.scene.view.setup()))]);
        frame.render_widget(Line::from(palette.quiet(format!("Seed {}", self.scene.seed))).right_aligned(), area);
        frame.render_widget(title, area);
    }

    /// The move on show, its verdict, the result and the turning point, as far as they fit.
    fn draw_move(&self, frame: &mut Frame, area: Rect) {
        let log = Log { scene: self.scene, palette: &self.palette };
        let rows_for_move = if area.height > 3 { 2 } else { 1 };
        let mut lines = vec![match self.scene.history.last() {
            Some(report) => log.line(report, rows_for_move * area.width),
            None => self.palette.quiet("Before the first move.").into(),
        }];
        lines.extend(self.verdict());
        // Why a move was weak matters more than its own sentence, which the board repeats.
        if wrapped(lines.clone()).line_count(area.width) > area.height.into() {
            lines.remove(0);
        }
        for line in [self.result(), self.turning_point()].into_iter().flatten() {
            lines.push(line);
            if wrapped(lines.clone()).line_count(area.width) > area.height.into() {
                lines.pop();
            }
        }
        frame.render_widget(wrapped(lines), area);
    }

    fn verdict(&self) -> Option<Line<'static>> {
        let verdict = self.replay.verdict()?;
        let (grade, why) = review::verdict(verdict);
        let grade = match verdict {
            Verdict::Best | Verdict::Good { .. } => Span::styled(grade, strong(self.palette.coach)),
            Verdict::Weak { .. } => self.palette.warn(grade),
        };
        Some(Line::from(vec![grade, self.palette.plain(why)]))
    }

    fn result(&self) -> Option<Line<'static>> {
        let winner = self.scene.view.winner()?;
        let verdict = if winner == Side::You { "You win. " } else { "You lose. " };
        Some(Line::from(vec![
            self.palette.side(winner, verdict),
            self.palette.plain(narration::why_over(self.scene.view)?),
        ]))
    }

    fn turning_point(&self) -> Option<Line<'static>> {
        let point = self.replay.graph()?.turning_point?;
        let words = review::turning_point(point, self.replay.game(), self.replay.review()?);
        Some(self.palette.quiet(words).into())
    }

    /// How well the game was played, and how lucky each side was.
    fn summary(&self) -> Text<'static> {
        let palette = &self.palette;
        let Some(review) = self.replay.review() else { return palette.quiet("Reviewing the game").into() };
        let line = |name, words: String| Line::from(vec![palette.bold(name), palette.plain(words + ".")]);
        Text::from(vec![line("Your moves: ", review::play(review))])
    }

    fn draw_graph(&self, frame: &mut Frame, area: Rect) {
        let palette = &self.palette;
        let Some(graph) = self.replay.graph() else { return };
        let shown = self.scene.history.len();
        // Only an odd number of rows has a middle one, for the line at 50%.
        let chart_rows = if area.height.is_multiple_of(2) { area.height - 1 } else { area.height - 2 };
        let [title, chart] = Layout::vertical([1, chart_rows]).areas(area);
        let now = palette.side(Side::You, narration::chance(graph.at(shown)));
        frame.render_widget(Line::from(vec![palette.bold("Your win chance "), now]).right_aligned(), title);
        frame.render_widget(WinGraph { graph, shown, palette }, chart);
    }

    fn draw_progress(&self, frame: &mut Frame, area: Rect, state: &mut DrawState) {
        let moves = self.replay.game().history().len();
        let words = |shown: usize| format!("Move {shown} of {moves}");
        // As wide as it will ever be, so that the bar stays in place.
        let label = self.palette.key(format!("{:1$}", words(self.scene.history.len()), words(moves).len()));
        let parts = [Constraint::Length(label.width() as u16), Constraint::Fill(1)];
        let [_label, bar] = Layout::horizontal(parts).spacing(1).areas(area);
        let gauge = LineGauge::default()
            .ratio(self.scene.history.len() as f64 / moves.max(1) as f64)
            .label(label)
            .filled_symbol("━")
            .filled_style(self.palette.accent)
            .unfilled_style(self.palette.line);
        frame.render_widget(gauge, area);
        for (column, place) in bar.columns().enumerate() {
            let share = column as f64 / f64::from(bar.width.max(2) - 1);
            state.clicks.add(place, Command::Seek((share * moves as f64).round() as usize));
        }
    }
}
