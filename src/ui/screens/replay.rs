//! The replay: both boards after any move, that move in words, and the graph of the win chance.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::LineGauge;

use super::battlefield::Battlefield;
use crate::app::{Command, Replay, Scene};
use crate::coach::Graph;
use crate::engine::Side;
use crate::narration;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{Log, WinGraph, padded, wrapped};
use crate::words::percent;

const PANEL_ROWS: u16 = 8;
/// A lower panel has no room for the graph.
const ROWS_FOR_GRAPH: u16 = 5;

pub(super) fn draw(frame: &mut Frame, area: Rect, replay: &Replay, state: &mut DrawState) {
    let palette = state.palette;
    let scene = replay.scene();
    let field = Battlefield::new(area, &scene, PANEL_ROWS.min(area.height / 3 + 1));

    let title = Line::from(vec![palette.bold("Replay  "), palette.plain(narration::setup(scene.view.setup()))]);
    frame.render_widget(Line::from(palette.quiet(format!("Seed {}", scene.seed))).right_aligned(), field.heading);
    frame.render_widget(title, field.heading);
    field.draw_boards(frame, &scene, state);

    if field.panel.height >= ROWS_FOR_GRAPH {
        let columns = [Constraint::Fill(5), Constraint::Fill(3)];
        let [words, _] = Layout::horizontal(columns).spacing(2).areas(field.unboxed_panel());
        let [_, graph] = Layout::horizontal(columns).areas(field.panel);
        draw_words(frame, words, replay, &scene, &palette);
        draw_graph(frame, graph, replay, &scene, &palette);
    } else {
        draw_words(frame, field.unboxed_panel(), replay, &scene, &palette);
    }
    if field.panel.is_empty() && !scene.history.is_empty() {
        draw_only_row(frame, field.status, &scene, &palette);
    } else {
        draw_progress(frame, field.status, replay, &scene, state);
    }
}

fn draw_words(frame: &mut Frame, area: Rect, replay: &Replay, scene: &Scene, palette: &Palette) {
    let log = Log { scene, palette };
    let mut lines = vec![match scene.history.last() {
        Some(report) => log.line(report, 2 * area.width),
        None => palette.quiet("Before the first move.").into(),
    }];
    if let Some(winner) = scene.view.winner() {
        let verdict = if winner == Side::You { "You win. " } else { "You lose. " };
        let why = narration::why_over(scene.view).unwrap_or_default();
        lines.push(Line::from(vec![palette.side(winner, verdict), palette.plain(why)]));
    }
    let about_the_game =
        wrapped(replay.graph().and_then(|graph| turning_point(graph, replay, scene, palette)).unwrap_or_default());
    let about_the_move = wrapped(lines);
    let rows = [
        Constraint::Min(about_the_move.line_count(area.width) as u16),
        Constraint::Length(about_the_game.line_count(area.width) as u16),
    ];
    let [top, bottom] = Layout::vertical(rows).areas(area);
    frame.render_widget(about_the_move, top);
    frame.render_widget(about_the_game, bottom);
}

fn turning_point(graph: &Graph, replay: &Replay, scene: &Scene, palette: &Palette) -> Option<Line<'static>> {
    let point = graph.turning_point?;
    let report = &replay.moves()[point.index];
    let whose = match report.by {
        Side::You => "your".to_owned(),
        Side::Cpu => format!("{}'s", scene.view.opponent().name()),
    };
    let before = percent(point.before);
    let after = percent(point.after);
    let words = format!("move {}, {whose} {}, {before} → {after}.", point.index + 1, report.made.describe());
    Some(Line::from(vec![palette.bold("Turning point: "), palette.plain(words)]))
}

fn draw_graph(frame: &mut Frame, area: Rect, replay: &Replay, scene: &Scene, palette: &Palette) {
    let block = palette.panel("Your win chance");
    let inner = block.inner(area);
    let Some(graph) = replay.graph() else {
        frame.render_widget(block, area);
        return;
    };
    let shown = scene.history.len();
    let now = padded(palette.side(Side::You, narration::chance(graph.at(shown))));
    frame.render_widget(block.title_bottom(now.right_aligned()), area);
    // Only an odd number of rows has a middle one, for the line at 50%.
    let height = if inner.height.is_multiple_of(2) { inner.height - 1 } else { inner.height };
    frame.render_widget(WinGraph { graph, shown, palette }, Rect { height, ..inner });
}

/// In the smallest windows, the move takes the place of the progress bar.
fn draw_only_row(frame: &mut Frame, area: Rect, scene: &Scene, palette: &Palette) {
    let Some(report) = scene.history.last() else { return };
    let mut line = Line::from(palette.key(format!("{}. ", scene.history.len())));
    line.extend(Log { scene, palette }.line(report, area.width - line.width() as u16));
    frame.render_widget(line, area);
}

fn draw_progress(frame: &mut Frame, area: Rect, replay: &Replay, scene: &Scene, state: &mut DrawState) {
    let palette = &state.palette;
    let moves = replay.moves().len();
    let words = |shown: usize| format!("Move {shown} of {moves}");
    // As wide as it will ever be, so that the bar stays in place.
    let label = palette.key(format!("{:1$}", words(scene.history.len()), words(moves).len()));
    let [_label, bar] =
        Layout::horizontal([Constraint::Length(label.width() as u16), Constraint::Fill(1)]).spacing(1).areas(area);
    let gauge = LineGauge::default()
        .ratio(scene.history.len() as f64 / moves.max(1) as f64)
        .label(label)
        .filled_symbol("━")
        .filled_style(palette.accent)
        .unfilled_style(palette.line);
    frame.render_widget(gauge, area);
    for (column, place) in bar.columns().enumerate() {
        let share = column as f64 / f64::from(bar.width.max(2) - 1);
        state.clicks.add(place, Command::Seek((share * moves as f64).round() as usize));
    }
}
