//! The replay: both boards after any move, that move with its verdict, and a graph where the boards leave room.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::LineGauge;

use super::battlefield::{Battlefield, Rest};
use crate::app::{Command, Replay, Scene};
use crate::coach::Grade;
use crate::engine::{BySide, Side};
use crate::narration::review;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{Log, Note, WinGraph, WrappedText};

const TEXT_ROWS: u16 = 4;
const ROWS_FOR_GRAPH: u16 = 6;
/// The graph is as wide as its longest title.
const GRAPH_WIDTH: u16 = 36;

pub(super) fn draw(frame: &mut Frame, area: Rect, replay: &Replay, state: &mut DrawState) {
    let scene = replay.scene();
    let palette = state.palette;
    let screen = ReplayScreen { replay, scene: &scene, palette };
    // A small window has no room for the legend, so the border explains the stars.
    let title = if scene.boards[Side::Cpu].better.is_empty() {
        Note::Minor(palette.quiet(scene.view.setup().rules().name()).into())
    } else {
        Note::Major(palette.advice("* better move").into())
    };
    let seed = Note::Minor(palette.quiet(format!("Seed {}", replay.game().seed())).into());
    let heading = Some(palette.plain("Replay").into());
    // In the smallest windows, the boards give way to a long summary or verdict.
    let text_rows = WrappedText::new(screen.essentials()).rows(area.width).max(TEXT_ROWS);
    let Rest { foot, .. } =
        Battlefield { scene: &scene, notes: BySide::new(seed, title), heading, head_rows: 0, text_rows }
            .draw(frame, area, state);

    let [mut text_area, progress] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(foot);
    let has_room = text_area.height >= ROWS_FOR_GRAPH && super::is_roomy(area);
    if has_room && let Some((graph, win)) = replay.graph().zip(replay.win_chance()) {
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(GRAPH_WIDTH)]).spacing(2).areas(text_area);
        frame.render_widget(WinGraph { graph, moves: scene.history.len(), win, palette: &palette }, right);
        text_area = left;
    }
    let text = screen.text(text_area);
    if text.rows(text_area.width) > text_area.height {
        // In the smallest windows, a long text takes the row of the progress bar.
        frame.render_widget(text, text_area.union(progress));
    } else {
        frame.render_widget(text, text_area);
        screen.draw_progress(frame, progress, state);
    }
}

struct ReplayScreen<'a> {
    replay: &'a Replay,
    scene: &'a Scene<'a>,
    palette: Palette,
}

impl ReplayScreen<'_> {
    /// Returns the essentials, and with them the move on show or the tip about `n` if that fits too.
    fn text(&self, area: Rect) -> WrappedText<'static> {
        let palette = &self.palette;
        let essentials = self.essentials();
        let mut all = essentials.clone();
        if let Some(report) = self.scene.history.last() {
            all.insert(0, Log { scene: self.scene, palette }.line(report, area.width));
        } else if self.replay.review().is_some_and(|review| review.next_weak_move(0).is_some()) {
            all.push(palette.key("n") + palette.plain(" shows each weak move, and what to do instead."));
        }
        let all = WrappedText::new(all);
        if essentials.is_empty() || all.rows(area.width) <= area.height { all } else { WrappedText::new(essentials) }
    }

    /// Returns the text that is never left out: the summary before the first move, and later the remark on a move.
    fn essentials(&self) -> Vec<Line<'static>> {
        if self.scene.history.is_empty() { self.summary() } else { self.remark().into_iter().collect() }
    }

    /// Returns who has won, if the game is over here, and the verdict on the move, if it has one.
    fn remark(&self) -> Option<Line<'static>> {
        let palette = &self.palette;
        let mut line = match self.scene.view.winner() {
            Some(Side::You) => palette.side(Side::You, "You win. ").into(),
            Some(Side::Cpu) => palette.side(Side::Cpu, "You lose. ").into(),
            None => Line::default(),
        };
        if let Some(verdict) = self.replay.verdict() {
            let heading = review::heading(verdict) + " ";
            line.push_span(if verdict.grade == Grade::Weak { palette.warn(heading) } else { palette.advice(heading) });
            line.push_span(palette.plain(review::reason(verdict)));
        }
        Some(line).filter(|line| line.width() > 0)
    }

    /// Sums up the review, and names the turning point.
    fn summary(&self) -> Vec<Line<'static>> {
        let palette = &self.palette;
        let Some(review) = self.replay.review() else { return vec![palette.quiet("Reviewing the game").into()] };
        let mut lines = vec![palette.bold("Your moves: ") + palette.plain(review::play(review))];
        if let Some(graph) = self.replay.graph() {
            lines.push(palette.plain(review::turning_point(graph, self.replay.game())).into());
        }
        lines
    }

    fn draw_progress(&self, frame: &mut Frame, area: Rect, state: &mut DrawState) {
        let whole = self.replay.game().view();
        let caption = |turn: usize| format!("Turn {turn} of {}", whole.turns());
        // The label is padded to its greatest width, so that the bar stays in place.
        let label = self.palette.key(format!("{:1$}", caption(self.scene.view.turns()), caption(whole.turns()).len()));
        let parts = [Constraint::Length(label.width() as u16), Constraint::Fill(1)];
        let [_label, bar] = Layout::horizontal(parts).spacing(1).areas(area);
        let gauge = LineGauge::default()
            .ratio(self.scene.history.len() as f64 / whole.moves_made().max(1) as f64)
            .label(label)
            .filled_symbol("━")
            .filled_style(self.palette.accent)
            .unfilled_style(self.palette.line);
        frame.render_widget(gauge, area);
        for (column, place) in bar.columns().enumerate() {
            let share = column as f64 / f64::from(bar.width.max(2) - 1);
            state.clicks.add(place, Command::Seek((share * whole.moves_made() as f64).round() as usize));
        }
    }
}
