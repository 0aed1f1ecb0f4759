//! The result: who won and why, both boards with their forts, the score, and what to try next.

use ratatui::Frame;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::battlefield::Battlefield;
use super::status;
use crate::app::GameOver;
use crate::engine::{Side, View};
use crate::narration;
use crate::store::Score;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Picture, first_fitting};
use crate::words::counted;

const WIN: &str = include_str!("../../../assets/art/win.txt");
const LOSE: &str = include_str!("../../../assets/art/lose.txt");

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &GameOver, state: &mut DrawState) {
    let palette = state.palette;
    let scene = screen.scene();
    let Some(winner) = scene.view.winner() else { return };
    let field = Battlefield::for_battle(area, &scene);
    let words_area = field.unboxed_panel().union(field.status);
    let width = words_area.width;
    let verdict = if winner == Side::You { " You win! " } else { " You lose " };
    let verdict = Span::styled(verdict, palette.solid(palette.of(winner)));

    let mut score = score_line(screen, scene.view, width, &palette);
    if field.heading.is_empty() {
        let room = width - verdict.width() as u16 - 1;
        score = Line::from(vec![verdict.clone(), " ".into()]);
        score.extend(score_line(screen, scene.view, room, &palette));
    }
    // By importance, and then put in the order in which they are read.
    let mut lines = vec![score];
    if words_area.height >= 2 {
        let short = format!("{}'s count fell to 0.", scene.view.opponent().name());
        let short = if winner == Side::You { short } else { "Your count fell to 0.".to_owned() };
        let why = narration::why_over(scene.view).into_iter().chain([short]);
        lines.insert(0, first_fitting(width, why.map(|words| palette.bold(words))));
    }
    if let Some(offer) = screen.offer().filter(|_| words_area.height >= 3) {
        let mut key = vec![palette.plain("Press "), palette.key("s"), palette.plain(format!(" to {}.", offer.name))];
        if screen.lesson().is_some() {
            key = vec![palette.key("s"), palette.plain(" tries it, "), palette.key("e"), palette.plain(" teaches it.")];
        }
        let pitch = Line::from_iter([palette.plain(offer.pitch), " ".into()].into_iter().chain(key));
        lines.push(first_fitting(width, [pitch, palette.plain(offer.pitch).into(), Line::default()]));
    }
    // A narrow cell has no room for a fort's number, so the cursor tells it.
    let board = scene.focused();
    if board.has_focus && board.fort_number(board.cursor).is_some() {
        lines.truncate(usize::from(words_area.height) - 1);
        lines.push(status::cell(board, width, &palette));
    }

    let room = Size::new(width, words_area.height - lines.len() as u16);
    let banner = Picture::fitting(if winner == Side::You { WIN } else { LOSE }, room, palette.has_unicode);
    let banner_rows = banner.as_ref().map_or(0, |banner| banner.size().height);
    let gap = if banner.is_some() && room.height > banner_rows { 1 } else { 0 };
    let rows = [banner_rows, gap, lines.len() as u16];
    let [banner_area, _gap, text_area] = Layout::vertical(rows).flex(Flex::Center).areas(words_area);

    state.selection = text_area.as_position();
    draw_heading(frame, field.heading, scene.view, scene.seed, verdict, &palette);
    field.draw_boards(frame, &scene, state);
    frame.render_widget(banner.map(|banner| banner.style(strong(palette.of(winner)))), banner_area);
    frame.render_widget(Text::from(lines).centered(), text_area);
}

fn draw_heading(frame: &mut Frame, area: Rect, view: &View, seed: u32, verdict: Span, palette: &Palette) {
    let game = format!("{}, {}", narration::board(view.setup()), counted(view.turns(), "turn"));
    frame.render_widget(palette.quiet(game), area);
    frame.render_widget(Line::from(palette.quiet(format!("Seed {seed}"))).right_aligned(), area);
    frame.render_widget(Line::from(verdict).centered(), area);
}

fn score_line(screen: &GameOver, view: &View, width: u16, palette: &Palette) -> Line<'static> {
    if screen.is_unsaved() {
        let wordings = ["This game is not saved. Leaving will try again.", "This game is not saved."];
        return first_fitting(width, wordings.map(|words| palette.warn(words)));
    }
    let Some(Score { won, lost, .. }) = screen.score() else { return Line::default() };
    let wordings = [
        format!("All your games against {}: {won} won, {lost} lost.", view.opponent().name()),
        format!("Against {}: {won} won, {lost} lost.", view.opponent().name()),
        format!("So far: {won} won, {lost} lost."),
    ];
    first_fitting(width, wordings.map(|words| palette.plain(words)))
}
