//! A puzzle: its goal, one large board, and words beside it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use super::battlefield::draw_board;
use super::status;
use crate::app::{PuzzleInPlay, PuzzleScreen};
use crate::engine::Side;
use crate::narration::puzzle as words;
use crate::puzzle::Ending;
use crate::store::Help;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Scale, padded, wrapped};

/// A smaller area does without frames.
const SMALLEST_FRAMED: Size = Size::new(64, 16);
/// The width of the words: at least this, framed or not, and at most this.
const FRAMED_WORDS: u16 = 32;
const BARE_WORDS: u16 = 20;
const WIDEST_WORDS: u16 = 46;
/// A small board still leaves this many rows for the words.
const LEAST_ROWS: u16 = 18;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &PuzzleScreen, state: &mut DrawState) {
    let palette = state.palette;
    let Some(puzzle) = &screen.puzzle else {
        let note = Line::from(palette.quiet("Making the puzzle")).centered();
        frame.render_widget(note, area.centered_vertically(Constraint::Length(1)));
        return;
    };
    let scene = puzzle.scene();
    let attempt = puzzle.saved.attempt();
    let position = if attempt.ending().is_some() { attempt.start() } else { attempt.position() };
    let is_framed = area.width >= SMALLEST_FRAMED.width && area.height >= SMALLEST_FRAMED.height;
    let goal = words::goal(position);
    let mut board_block = Block::new();
    let mut words_block = Block::new();
    if is_framed {
        board_block = palette.frame().title(padded(palette.key(goal.clone())));
        words_block = palette.panel(&words::short_title(screen.source)).padding(Padding::uniform(1));
    }

    let rows = |body| Layout::vertical([Constraint::Length(1), body, Constraint::Length(1)]).flex(Flex::Center);
    let least_words = Constraint::Length(if is_framed { FRAMED_WORDS } else { BARE_WORDS });
    let [_, body, _] = rows(Constraint::Fill(1)).areas(area);
    let [most, _] = Layout::horizontal([Constraint::Fill(1), least_words]).areas(body);
    let room = board_block.inner(most);
    let scale = Scale::fitting(scene.chart.size(), room.into());
    let needed = scale.size_of(scene.chart.size());
    let board_width = most.width.min(needed.width + (most.width - room.width) + 2);
    let body_rows = LEAST_ROWS.max(needed.height + (most.height - room.height));

    let area = area.centered_horizontally(Constraint::Max(board_width + WIDEST_WORDS));
    let [heading, body, status] = rows(Constraint::Max(body_rows)).areas(area);
    let [board, side] = Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]).areas(body);

    let heading_line = if is_framed {
        Line::from(palette.bold(words::title(screen.source)))
    } else {
        Line::from(vec![palette.bold(format!("{}: ", words::short_title(screen.source))), palette.key(&goal)])
    };
    frame.render_widget(heading_line.centered(), heading);
    frame.render_widget(&board_block, board);
    frame.render_widget(&words_block, side);
    state.selection = words_block.inner(side).as_position();
    draw_board(frame, board_block.inner(board), &scene, scale, state);
    draw_words(frame, words_block.inner(side), paragraphs(screen, puzzle, &palette));
    if attempt.ending().is_none() {
        let status = if is_framed { status.inner(Margin::new(1, 0)) } else { status };
        let line = status::go_to(&puzzle.aim, &scene, &palette)
            .or_else(|| status::aiming(&puzzle.aim, &scene, &[String::new()], status.width, &palette))
            .unwrap_or_else(|| status::cell(&scene, status.width, &palette));
        frame.render_widget(line, status);
    }
}

/// The paragraphs come with the most important first, and as many as fit are shown.
fn draw_words(frame: &mut Frame, area: Rect, paragraphs: Vec<Vec<Line<'static>>>) {
    let text = |count: usize, gap: &[Line<'static>]| {
        let lines = paragraphs[..count].iter().flat_map(|paragraph| gap.iter().chain(paragraph).cloned());
        wrapped(lines.skip(gap.len()).collect::<Vec<_>>())
    };
    let mut choices =
        (1..=paragraphs.len()).rev().flat_map(|count| [text(count, &[Line::default()]), text(count, &[])]);
    let fitting = choices.find(|text| text.line_count(area.width) <= area.height.into());
    frame.render_widget(fitting.unwrap_or_else(|| text(1, &[])), area);
}

fn paragraphs(screen: &PuzzleScreen, puzzle: &PuzzleInPlay, palette: &Palette) -> Vec<Vec<Line<'static>>> {
    let attempt = puzzle.saved.attempt();
    let plain = |text: String| vec![Line::from(palette.plain(text))];
    let press = |key, then: &str| vec![Line::from(vec![palette.key(key), palette.plain(format!(": {then}"))])];
    let steps: Vec<Line> = attempt.steps().iter().map(|step| palette.quiet(words::step(step)).into()).collect();
    let mut paragraphs = Vec::new();
    match attempt.ending() {
        Some(Ending::Solved) => {
            paragraphs.push(vec![palette.side(Side::You, "Solved!").into()]);
            match &puzzle.share {
                Some(lines) => {
                    paragraphs.push(lines.iter().map(|line| palette.plain(line.clone()).into()).collect());
                    let copied = vec![Span::styled("Copied.", strong(palette.coach)).into()];
                    paragraphs.push(if puzzle.is_copied { copied } else { press("y", "copy these lines") });
                }
                None => paragraphs.push(plain(format!("{}.", words::effort(puzzle.saved.effort())))),
            }
            paragraphs.extend([press("n", screen.next().0), steps]);
        }
        Some(Ending::Failed) => {
            paragraphs.push(vec![palette.warn("Out of moves.").into()]);
            paragraphs.extend(words::slip(attempt).map(plain));
            paragraphs.push(plain("The board shows where the forts could hide from it.".to_owned()));
            paragraphs.extend([press("u", "try again"), steps]);
        }
        None => {
            if let Some(help) = puzzle.saved.help() {
                let more = if matches!(help, Help::Nudge(_)) { " Press c again for the move." } else { "" };
                paragraphs.push(vec![Span::styled(words::help(help) + more, strong(palette.coach)).into()]);
            }
            let idea = plain(words::idea(screen.source).to_owned());
            match attempt.steps().last() {
                None => paragraphs.extend([idea, vec![palette.quiet(words::NO_LUCK).into()]]),
                Some(last) => paragraphs.extend([plain(words::step(last)), idea]),
            }
            paragraphs.push(legend(palette));
        }
    }
    paragraphs
}

fn legend(palette: &Palette) -> Vec<Line<'static>> {
    let marks = [
        ("1-9", "steps to the nearest fort"),
        ("•", "on a clue's ring"),
        ("◆", "where rings cross"),
        ("?", "on the cursor's ring"),
        ("(2)", "a clue that is explained"),
    ];
    let line = |(mark, meaning)| Line::from(vec![palette.bold(format!("{mark:4}")), palette.quiet(meaning)]);
    marks.map(line).into()
}
