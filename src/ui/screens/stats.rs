//! The statistics: the results against each opponent, a summary, the past games, and the bests.

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::is_roomy;
use crate::app::StatsScreen;
use crate::engine::Side;
use crate::english::counted;
use crate::narration;
use crate::store::{PastGame, Score, Stats};
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{WrappedText, long_or_short, padded};

const LARGEST: Size = Size::new(96, 36);
/// "Recent" shows this many games.
const RECENT: usize = 16;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &StatsScreen, today: Date, state: &mut DrawState) {
    let palette = state.palette;
    let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let Some(stats) = screen.stats() else {
        frame.render_widget(WrappedText::new(palette.quiet("Reading your games")).centered(), area);
        return;
    };
    let summary = summary(stats, today, is_roomy(area), &palette);
    let bests = screen.selected_game().map(|game| bests(stats, game, area.width, &palette));
    let bests = WrappedText::new(bests.unwrap_or_default());
    // The table of results has a head and two borders.
    let top_rows = if is_roomy(area) { stats.table().count() as u16 + 3 } else { summary.rows(area.width) };
    let rows = [Constraint::Length(top_rows), Constraint::Fill(1), Constraint::Length(bests.rows(area.width))];
    let [top, list, bests_area] = Layout::vertical(rows).areas(area);

    if is_roomy(area) {
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(top);
        let block = palette.panel("Summary");
        frame.render_widget(results(stats, &palette), left);
        frame.render_widget(&block, right);
        frame.render_widget(summary, block.inner(right));
    } else {
        frame.render_widget(summary, top);
    }
    draw_games(frame, list, stats, screen.selected, is_roomy(area), state);
    frame.render_widget(bests.centered(), bests_area);
}

fn results(stats: &Stats, palette: &Palette) -> Table<'static> {
    let row = |[rules, opponent, won, lost]: [String; 4]| {
        Row::new([rules.into(), opponent.into(), Line::from(won).right_aligned(), Line::from(lost).right_aligned()])
    };
    let rows = stats.table().map(|(opponent, rules, Score { won, lost, .. })| {
        row([rules.name().to_owned(), opponent.name().to_owned(), won.to_string(), lost.to_string()])
    });
    let header = row(["Rules", "Against", "Won", "Lost"].map(str::to_owned)).style(palette.muted);
    Table::new(rows, [8, 11, 6, 6]).flex(Flex::SpaceBetween).header(header).block(palette.panel("Results"))
}

fn summary(stats: &Stats, today: Date, shows_recent: bool, palette: &Palette) -> WrappedText<'static> {
    let line = |name: &str, value: String| palette.quiet(format!("{name:8}")) + palette.plain(value);
    let Score { won, lost, .. } = stats.score(|_| true);
    let mut lines = vec![line("Games", format!("{won} won, {lost} lost")), line("Streak", stats.streak())];
    let winners = stats.winners();
    if shows_recent && !winners.is_empty() {
        let letter = |&winner: &Side| palette.side(winner, if winner == Side::You { "W" } else { "L" });
        let mut recent = line("Recent", String::new());
        recent.extend(winners[winners.len().saturating_sub(RECENT)..].iter().map(letter));
        lines.push(recent);
    }
    match stats.progress.as_ref().map(|progress| progress.score(today)) {
        Ok(score) => {
            lines.push(line("Puzzles", format!("{} solved", score.solved)));
            lines.push(line("", narration::puzzle::streaks(score)));
        }
        Err(_) => lines.push(palette.warn("puzzles.toml cannot be read").into()),
    }
    if !stats.unreadable.is_empty() {
        lines.push(palette.warn(format!("{} unreadable; run forts stats", stats.unreadable.len())).into());
    }
    WrappedText::new(lines)
}

/// Gives the best results with the setup and the opponent of `game`.
fn bests(stats: &Stats, game: &PastGame, width: u16, palette: &Palette) -> Vec<Line<'static>> {
    let setup = palette.bold(narration::setup(game.setup));
    let against = palette.bold(format!(", against {}", game.opponent.name()));
    let bests = match stats.bests(game.setup, game.opponent) {
        Some(bests) => {
            format!("fastest win {}, most wins in a row {}", counted(bests.fastest_win, "turn"), bests.longest_streak)
        }
        None => "no win yet".to_owned(),
    };
    vec![
        long_or_short(width, setup.clone() + against, setup.into()),
        palette.quiet("Without the coach: ") + palette.plain(bests),
    ]
}

fn draw_games(frame: &mut Frame, area: Rect, stats: &Stats, selected: usize, is_roomy: bool, state: &mut DrawState) {
    let palette = &state.palette;
    let mut block = palette.panel("Past games");
    let inner = block.inner(area);
    if stats.games.is_empty() {
        frame.render_widget(block, area);
        frame.render_widget(palette.quiet("None yet."), inner);
        return;
    }
    let place = palette.quiet(format!("{} of {}", selected + 1, stats.games.len()));
    block = block.title_bottom(padded(place).right_aligned());

    // The table gets a row for every game, so that it can scroll itself. Filling in 10,000 rows would take longer than
    // a frame, so those that are too far from the selection to be in view stay empty.
    let rows = stats.games.iter().rev().enumerate().map(|(index, game)| {
        let may_be_in_view = index.abs_diff(selected) < inner.height.into();
        if may_be_in_view { Row::new(columns(game, palette)) } else { Row::default().height(1) }
    });
    let widths: &[u16] = if is_roomy { &[10, 10, 10, 15, 11, 7] } else { &[10, 10, 10] };
    let table = Table::new(rows, widths.to_vec())
        .block(block)
        .flex(Flex::SpaceBetween)
        .row_highlight_style(palette.solid(palette.accent))
        .highlight_symbol("▸ ")
        .highlight_spacing(HighlightSpacing::Always);
    // ratatui scrolls only to keep the selection in view, so a list that has grown would leave rows empty at its end.
    let last_page = stats.games.len().saturating_sub(inner.height.into());
    *state.past_games.offset_mut() = state.past_games.offset().min(last_page);
    state.past_games.select(Some(selected));
    frame.render_stateful_widget(table, area, &mut state.past_games);

    let offset = state.past_games.offset();
    state.clicks.add_rows(inner, offset..stats.games.len());
    state.selection = inner.rows().nth(selected.saturating_sub(offset)).unwrap_or(inner).as_position();
}

fn columns(game: &PastGame, palette: &Palette) -> [Span<'static>; 6] {
    [
        game.winner.map_or(palette.plain(game.result()), |winner| palette.side(winner, game.result())),
        palette.plain(game.opponent.name()),
        palette.quiet(game.date()),
        palette.plain(narration::board(game.setup)),
        palette.quiet(counted(game.turns, "turn")),
        palette.quiet(if game.is_coached { "coached" } else { "" }),
    ]
}
