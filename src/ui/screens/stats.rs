//! The statistics: the results against each opponent, the player's form, and the past games.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use crate::app::StatsScreen;
use crate::engine::Side;
use crate::narration;
use crate::store::{PastGame, Score, Stats};
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{first_fitting, padded};
use crate::words::counted;

const LARGEST: Rect = Rect::new(0, 0, 96, 36);
/// A narrower screen does without the form, and without some columns.
const WIDE: u16 = 76;
const RESULTS_WIDTH: u16 = 45;
/// The two borders and the header.
const TABLE_OVERHEAD: u16 = 3;
/// The list of games keeps at least this, even if the results must give way.
const LEAST_LIST_ROWS: u16 = 3;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &StatsScreen, state: &mut DrawState) {
    let palette = state.palette;
    let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let Some(stats) = screen.stats() else {
        frame.render_widget(Line::from(vec![palette.bold(" Statistics  "), palette.quiet("reading your games")]), area);
        return;
    };
    let results_rows = stats.table().count() as u16 + TABLE_OVERHEAD;
    let rows = [Constraint::Max(1), Constraint::Length(results_rows), Constraint::Min(LEAST_LIST_ROWS)];
    let [heading, top, list] = Layout::vertical(rows).areas(area);

    frame.render_widget(heading_line(stats, heading.width, &palette), heading);
    if area.width >= WIDE {
        let [results, form] = Layout::horizontal([Constraint::Length(RESULTS_WIDTH), Constraint::Fill(1)]).areas(top);
        frame.render_widget(results_table(stats, true, &palette), results);
        frame.render_widget(form_table(stats, stats.games.iter().nth_back(screen.selected), &palette), form);
    } else {
        frame.render_widget(results_table(stats, false, &palette), top);
    }
    draw_games(frame, list, stats, screen.selected, state);
}

fn heading_line(stats: &Stats, width: u16, palette: &Palette) -> Line<'static> {
    let Score { won, lost, unfinished } = stats.score(|_| true);
    let unreadable = match stats.unreadable.len() {
        0 => [String::new(), String::new()],
        count => [format!("  {count} unreadable; forts stats says why"), format!("  {count} unreadable")],
    };
    let line = |score: String, warning: &String| {
        Line::from(vec![palette.bold(" Statistics  "), palette.plain(score), palette.warn(warning.clone())])
    };
    let in_full = line(format!("{won} won, {lost} lost, {unfinished} unfinished"), &unreadable[0]);
    first_fitting(width, [in_full, line(format!("{won} won, {lost} lost"), &unreadable[1])])
}

fn results_table(stats: &Stats, is_wide: bool, palette: &Palette) -> Table<'static> {
    let right = |text: String| Line::from(text).right_aligned();
    let rows = stats.table().map(|(opponent, rules, Score { won, lost, unfinished })| {
        let names = [rules.name(), opponent.name()].map(Line::from);
        Row::new(names.into_iter().chain([won, lost, unfinished].map(|games| right(games.to_string()))))
    });
    let header = Row::new(["", "", "won", "lost", "unfinished"].map(|name| right(name.to_owned())));
    let widths: &[u16] = if is_wide { &[7, 10, 5, 5, 10] } else { &[7, 10, 7, 7] };
    Table::new(rows, widths.to_vec()).header(header.style(palette.muted)).block(palette.panel("Results"))
}

/// The bests are those of the selected game's setup.
fn form_table(stats: &Stats, selected: Option<&PastGame>, palette: &Palette) -> Table<'static> {
    const RECENT: usize = 16;
    let row = |name, value: String| Row::new([palette.quiet(name), palette.plain(value)]);
    let mut rows = vec![row("Streak", stats.streak())];
    let winners = stats.winners();
    let letter = |&winner: &Side| palette.side(winner, if winner == Side::You { "W" } else { "L" });
    let recent: Line = winners[winners.len().saturating_sub(RECENT)..].iter().map(letter).collect();
    rows.push(Row::new([palette.quiet("Recent").into(), recent]));
    if let Some(game) = selected {
        let bests = stats.bests(game.setup, game.opponent);
        let or_none = |value: Option<String>| value.unwrap_or_else(|| "none yet".to_owned());
        rows.extend([
            Row::new([palette.bold("This setup")]).top_margin(1),
            row("Fastest win", or_none(bests.map(|bests| counted(bests.fastest_win, "turn")))),
            row("Best streak", or_none(bests.map(|bests| format!("{} won in a row", bests.longest_streak)))),
        ]);
    }
    Table::new(rows, [Constraint::Length(11), Constraint::Fill(1)]).block(palette.panel("Form"))
}

fn draw_games(frame: &mut Frame, area: Rect, stats: &Stats, selected: usize, state: &mut DrawState) {
    let palette = &state.palette;
    let mut block = palette.panel("Past games");
    let inner = block.inner(area);
    if stats.games.is_empty() {
        frame.render_widget(block, area);
        frame.render_widget(palette.quiet("None yet."), inner);
        return;
    }
    block =
        block.title_bottom(padded(palette.quiet(format!("{} of {}", selected + 1, stats.games.len()))).right_aligned());

    // There may be thousands of games, so only those in view become rows.
    let in_view = usize::from(inner.height.max(1));
    let offset = state.past_games_offset.clamp((selected + 1).saturating_sub(in_view), selected);
    let rows = stats.games.iter().rev().skip(offset).take(in_view).map(|game| Row::new(columns(game, palette)));
    let widths: &[u16] = if area.width >= WIDE { &[10, 10, 10, 13, 9, 9, 5] } else { &[10, 10, 10] };
    let table = Table::new(rows, widths.to_vec())
        .block(block)
        .flex(Flex::SpaceBetween)
        .row_highlight_style(palette.solid(palette.accent))
        .highlight_symbol("▸ ")
        .highlight_spacing(HighlightSpacing::Always);
    frame.render_stateful_widget(table, area, &mut TableState::new().with_selected(selected - offset));

    state.past_games_offset = offset;
    state.clicks.add_rows(inner, offset..stats.games.len());
    state.selection = inner.rows().nth(selected - offset).unwrap_or(inner).as_position();
}

fn columns(game: &PastGame, palette: &Palette) -> [Span<'static>; 7] {
    [
        game.winner.map_or(palette.plain(game.result()), |winner| palette.side(winner, game.result())),
        palette.plain(game.opponent.name()),
        palette.quiet(game.date()),
        palette.plain(narration::board(game.setup)),
        palette.quiet(counted(game.setup.forts(), "fort")),
        palette.quiet(counted(game.turns, "turn")),
        palette.quiet(if game.is_coached { "coach" } else { "" }),
    ]
}
