//! A puzzle: its goal, one large board, and words beside it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::battlefield::draw_board;
use super::{is_roomy, status};
use crate::app::{PuzzleInPlay, PuzzleScreen};
use crate::engine::Side;
use crate::narration::puzzle as words;
use crate::puzzle::Ending;
use crate::store::Help;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{Legend, Scale, Words, padded};

const LARGEST: Size = Size::new(110, 40);

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &PuzzleScreen, state: &mut DrawState) {
    let palette = state.palette;
    let Some(puzzle) = &screen.puzzle else {
        let note = Line::from(palette.quiet("Making the puzzle")).centered();
        frame.render_widget(note, area.centered_vertically(Constraint::Length(1)));
        return;
    };
    let scene = puzzle.scene();
    let attempt = puzzle.saved.attempt();
    let goal = palette.key(words::goal(if attempt.ending().is_some() { attempt.start() } else { attempt.position() }));
    let is_roomy = is_roomy(area);
    let (heading_line, board_block, words_block) = if is_roomy {
        let title = palette.bold(words::title(screen.source)).into();
        (title, palette.frame().title(padded(goal)), palette.panel(&words::short_title(screen.source)))
    } else {
        (palette.bold(format!("{}: ", words::short_title(screen.source))) + goal, Block::new(), Block::new())
    };

    let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let rows = |body| Layout::vertical([Constraint::Length(1), body, Constraint::Length(1)]).flex(Flex::Center);
    let [heading, body, status] = rows(Constraint::Fill(1)).areas(area);
    let [most, _] = Layout::horizontal([Constraint::Fill(1); 2]).areas(body);
    let scale = Scale::fitting(scene.chart.size(), board_block.inner(most).into());
    let board_width = if is_roomy { most.width } else { scale.size_of(scene.chart.size()).width + 1 };
    let [board, side] = Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]).areas(body);

    frame.render_widget(Words::new(heading_line).centered(), heading);
    frame.render_widget(&board_block, board);
    frame.render_widget(&words_block, side);
    let side = words_block.inner(side);
    state.selection = side.as_position();
    draw_board(frame, board_block.inner(board), &scene, scale, state);

    let mut paragraphs = paragraphs(screen, puzzle, &palette);
    if is_roomy {
        let legend = Legend { signs: state.boards[Side::Cpu].signs.clone(), shows_chances: false, palette: &palette };
        paragraphs.push(legend.entries());
    }
    let gap = if is_roomy { vec![Line::default()] } else { Vec::new() };
    frame.render_widget(Words::new(paragraphs.join(gap.as_slice())), side);
    if attempt.ending().is_none() {
        let status = if is_roomy { status.inner(Margin::new(1, 0)) } else { status };
        frame.render_widget(Words::new(status::line(&puzzle.aim, &scene, &palette)), status);
    }
}

/// What there is to say just now.
fn paragraphs(screen: &PuzzleScreen, puzzle: &PuzzleInPlay, palette: &Palette) -> Vec<Vec<Line<'static>>> {
    let attempt = puzzle.saved.attempt();
    let paragraph = |words: Span<'static>| vec![Line::from(words)];
    match (attempt.ending(), puzzle.saved.help(), attempt.steps().last()) {
        (Some(Ending::Solved), ..) => {
            let effort = vec![format!("{}.", words::effort(puzzle.saved.effort()))];
            let lines = puzzle.share.clone().unwrap_or(effort).into_iter().map(Line::from).collect();
            let mut paragraphs = vec![paragraph(palette.side(Side::You, "Solved!")), lines];
            paragraphs.extend(puzzle.is_copied.then(|| paragraph(palette.advice("Copied."))));
            paragraphs
        }
        (Some(Ending::Failed), ..) => vec![
            paragraph(palette.warn("Out of moves.")),
            paragraph(palette.plain(words::slip(attempt).unwrap_or_default())),
            paragraph(palette.plain("The forts could hide where you see them.")),
        ],
        (None, Some(help), _) => {
            let more = if matches!(help, Help::Nudge(_)) { " Press c again for the move." } else { "" };
            vec![paragraph(palette.advice(words::help(help) + more))]
        }
        (None, None, last) => {
            let remark = last.map_or(palette.quiet(words::NO_LUCK), |last| palette.bold(words::step(last)));
            vec![paragraph(palette.plain(words::idea(screen.source))), paragraph(remark)]
        }
    }
}
