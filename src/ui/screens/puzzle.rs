//! A puzzle: its goal, one large board, and text beside it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::battlefield::draw_board;
use super::{is_roomy, status};
use crate::app::{PuzzleInPlay, PuzzleScreen};
use crate::engine::{Coord, Side};
use crate::english::all_of;
use crate::narration;
use crate::narration::mistake;
use crate::puzzle::{Ending, Mistake, Source};
use crate::store::GivenHint;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{Legend, Scale, WrappedText, padded};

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
    let is_solved = puzzle.saved.ending() == Some(Ending::Solved);
    let goal = palette.key(narration::puzzle::goal(if is_solved { attempt.start() } else { attempt.on_show() }));
    let is_roomy = is_roomy(area);
    let (heading_line, board_block, text_block) = if is_roomy {
        let title = palette.bold(narration::puzzle::title(screen.source)).into();
        (title, palette.border().title(padded(goal)), palette.panel(&narration::puzzle::short_title(screen.source)))
    } else {
        (
            palette.bold(format!("{}: ", narration::puzzle::short_title(screen.source))) + goal,
            Block::new(),
            Block::new(),
        )
    };

    let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let rows = |body| Layout::vertical([Constraint::Length(1), body, Constraint::Length(1)]).flex(Flex::Center);
    let [heading, body, status] = rows(Constraint::Fill(1)).areas(area);
    let [most, _] = Layout::horizontal([Constraint::Fill(1); 2]).areas(body);
    let scale = Scale::fitting(scene.board.size(), board_block.inner(most).into());
    let board_width = if is_roomy { most.width } else { scale.size_of(scene.board.size()).width + 1 };
    let [board, side] = Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]).areas(body);

    frame.render_widget(WrappedText::new(heading_line).centered(), heading);
    frame.render_widget(&board_block, board);
    frame.render_widget(&text_block, side);
    let side = text_block.inner(side);
    state.selection = side.as_position();
    draw_board(frame, board_block.inner(board), &scene, scale, state);

    let mut paragraphs = paragraphs(screen, puzzle, &palette);
    let legend = Legend { signs: state.boards[Side::Cpu].signs.clone(), shows_chances: false, palette: &palette };
    paragraphs.push(legend.entries());
    let gap = if is_roomy { vec![Line::default()] } else { Vec::new() };
    let first_paragraphs = |count: usize| WrappedText::new(paragraphs[..count].join(gap.as_slice()));
    let count = (2..=paragraphs.len()).rfind(|&count| first_paragraphs(count).rows(side.width) <= side.height);
    frame.render_widget(first_paragraphs(count.unwrap_or(1)), side);
    let status = if is_roomy { status.inner(Margin::new(1, 0)) } else { status };
    let status_line = match puzzle.saved.ending() {
        None => status::line(&puzzle.aim, &scene, status.width, &palette),
        Some(Ending::Failed) => palette.plain("The board before your mistake, marked ") + palette.warn("!"),
        Some(Ending::Solved) => Line::default(),
    };
    frame.render_widget(WrappedText::new(status_line), status);
}

/// Returns the paragraphs to show beside the board. A small window leaves out the later ones.
fn paragraphs(screen: &PuzzleScreen, puzzle: &PuzzleInPlay, palette: &Palette) -> Vec<Vec<Line<'static>>> {
    let attempt = puzzle.saved.attempt();
    let paragraph = |span: Span<'static>| vec![Line::from(span)];
    let idea = paragraph(palette.plain(narration::puzzle::idea(screen.source)));
    let step = narration::puzzle::last_step(attempt).map(|step| paragraph(palette.bold(step)));
    match (puzzle.saved.ending(), puzzle.saved.given_hint(), step) {
        (Some(Ending::Solved), ..) => {
            let effort = vec![format!("{}.", narration::puzzle::effort(puzzle.saved.effort()))];
            let mut lines = paragraph(palette.side(Side::You, "Solved!"));
            lines.extend(puzzle.share.clone().unwrap_or(effort).into_iter().map(Line::from));
            let why_no_streak = puzzle.saved.solved().and_then(narration::puzzle::why_no_streak);
            [lines].into_iter().chain(why_no_streak.map(|why| paragraph(palette.quiet(why)))).collect()
        }
        (Some(Ending::Failed), ..) => attempt.mistake().map(|mistake| failure(mistake, palette)).unwrap_or_default(),
        (None, Some(given_hint), _) => {
            let is_nudge = matches!(given_hint, GivenHint::Nudge(_));
            let more = if is_nudge { " For the move, press * again." } else { "" };
            vec![paragraph(palette.advice(narration::puzzle::given_hint(given_hint) + more))]
        }
        // A lesson's text stays true to its end. A level's text counts the moves at the start, so it goes after the
        // first.
        (None, None, Some(step)) if matches!(screen.source, Source::Lesson(_)) => vec![idea, step],
        (None, None, Some(step)) => vec![step],
        (None, None, None) => {
            let offer = palette.plain("New to clues? ") + palette.key("t") + palette.plain(" opens the lessons.");
            let offer = puzzle.offers_lessons.then(|| vec![offer]);
            offer.into_iter().chain([idea, paragraph(palette.quiet(narration::puzzle::NO_LUCK))]).collect()
        }
    }
}

/// Names the mistake, says why it was one, and says how to go on.
fn failure(mistake: &Mistake, palette: &Palette) -> Vec<Vec<Line<'static>>> {
    const MOST_NAMED: usize = 3;
    let name_cells = |cells: &[Coord]| if cells.len() <= MOST_NAMED { all_of(cells) } else { "the ? cells".to_owned() };
    let which = palette.warn("Not solved. ") + palette.bold(mistake::which(mistake));
    let why = palette.plain(format!(" {}", mistake::why(mistake, name_cells)));
    let advice = palette.key("u")
        + palette.plain(" tries again, and then ")
        + palette.key("*")
        + palette.plain(" gives a hint.");
    vec![vec![which + why], vec![advice]]
}
