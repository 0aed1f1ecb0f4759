//! The statistics screen.

use ratatui::layout::Rect;

use super::canvas::{Canvas, bottom_edge, indented, leading, padded};
use super::heading::describe;
use crate::app::{Context, StatsScreen};
use crate::engine::Side;
use crate::layout::{StatsLayout, inside, take_columns, take_rows};
use crate::store::{Score, Stats};
use crate::words::counted;

pub(super) fn draw(canvas: &mut Canvas, screen: &StatsScreen, context: &Context) {
    let (palette, layout) = (canvas.palette, StatsLayout::new(context.window));
    let Some(stats) = screen.stats() else {
        return canvas.centre(layout.heading, &[palette.quiet("Reading your games")]);
    };
    let (row, Score { won, lost, unfinished }) = (indented(layout.heading), stats.score(|_| true));
    let totals = [
        vec![palette.strong("Statistics  "), palette.plain(format!("{won} won, {lost} lost"))],
        vec![palette.plain(format!(", {unfinished} unfinished"))],
    ];
    canvas.left(
        row,
        &screen.notice.as_deref().map_or_else(|| leading(row.width, totals), |notice| vec![palette.warn(notice)]),
    );
    table(canvas, layout.table, stats);
    form(canvas, layout.form, stats);
    list(canvas, &layout, screen, stats);
}

fn table(canvas: &mut Canvas, frame: Rect, stats: &Stats) {
    let (palette, mut area) = (canvas.palette, inside(frame));
    canvas.panel(frame, "Results");
    let last = if area.width >= 40 { "  unfinished" } else { "  open" };
    canvas.right(take_rows(&mut area, 1), &[palette.quiet(format!("won  lost{last}"))]);
    for (row, (opponent, rules, Score { won, lost, unfinished })) in area.rows().zip(stats.table()) {
        canvas.right(
            row,
            &[
                palette.side(Side::You, won.to_string()),
                palette.side(Side::Cpu, format!("{lost:6}")),
                palette.plain(format!("{unfinished:width$}", width = last.len())),
            ],
        );
        canvas.left(row, &[palette.plain(format!("{:8}{}", rules.name(), opponent.name()))]);
    }
}

/// The streaks, and a chart of the latest results.
fn form(canvas: &mut Canvas, frame: Rect, stats: &Stats) {
    let (palette, mut area) = (canvas.palette, inside(frame));
    canvas.panel(frame, "Form");
    for (name, value) in stats.highlights() {
        canvas.left(take_rows(&mut area, 1), &[palette.plain(format!("{name:13}")), palette.strong(value)]);
    }
    let (winners, labels) = (stats.winners(), take_columns(&mut area, 13));
    let recent = &winners[winners.len().saturating_sub(area.width.into())..];
    for ((side, name), (label, row)) in
        [(Side::You, "Recent wins"), (Side::Cpu, "and losses")].into_iter().zip(labels.rows().zip(area.rows()))
    {
        let bar = |&winner: &Side| if winner == side { palette.side(side, "■") } else { palette.quiet("·") };
        canvas.left(label, &[palette.plain(name)]);
        canvas.left(row, &recent.iter().map(bar).collect::<Vec<_>>());
    }
}

fn list(canvas: &mut Canvas, layout: &StatsLayout, screen: &StatsScreen, stats: &Stats) {
    let (palette, edge) = (canvas.palette, bottom_edge(layout.list));
    canvas.panel(layout.list, "Past games");
    if !stats.unreadable.is_empty() {
        let parts = [format!("{} unreadable", stats.unreadable.len()), ": forts stats says why".to_owned()];
        canvas.left(edge, &padded(leading(edge.width / 2 + 2, parts.map(|part| vec![palette.warn(part)]))));
    }
    if stats.games.is_empty() {
        return canvas.paragraph(
            &mut inside(layout.list),
            &palette.plain("No games yet. Every game that you play will be here."),
        );
    }
    canvas.right(edge, &padded(vec![palette.quiet(format!("{} of {}", screen.selected + 1, stats.games.len()))]));
    for (place, row) in layout.rows(screen.selected) {
        let Some(game) = screen.listed(place) else { break };
        let (marker, result) = (if place == screen.selected { "▸ " } else { "  " }, format!("{:11}", game.result()));
        let result = game.winner.map_or(palette.plain(result.clone()), |winner| palette.side(winner, result));
        let facts = [
            format!("{:11}", game.opponent.name()),
            format!("{:12}", game.date()),
            format!("{:17}", describe(game.setup)),
            format!("{:>10}", counted(game.turns, "turn")),
            format!("{:>12}", counted(game.setup.forts(), "fort")),
        ];
        let mut line = leading(
            row.width,
            [vec![palette.plain(marker), result]].into_iter().chain(facts.map(|fact| vec![palette.plain(fact)])),
        );
        if place == screen.selected {
            line.iter_mut().for_each(|span| span.style = palette.block(palette.accent));
            canvas.fill(row, ' ', palette.block(palette.accent));
        }
        canvas.left(row, &line);
    }
}
