//! The result: both boards with their forts, who won and why, and the score.

use ratatui::Frame;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Span;

use super::battlefield::Battlefield;
use super::status;
use crate::app::GameOver;
use crate::engine::{BySide, Side};
use crate::narration;
use crate::store::Score;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Picture, Words};
use crate::words::counted;

const WIN: &str = include_str!("../../../assets/art/win.txt");
const LOSE: &str = include_str!("../../../assets/art/lose.txt");

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &GameOver, state: &mut DrawState) {
    let palette = state.palette;
    let scene = screen.scene();
    let view = scene.view;
    let (Some(winner), Some(why)) = (view.winner(), narration::why_over(view)) else { return };
    let title =
        palette.quiet(view.setup().rules().name()) + palette.plain(format!("  {}", counted(view.turns(), "turn")));
    let seed = palette.quiet(format!("Seed {}", screen.game().seed())).into();
    let foot = Battlefield { scene: &scene, notes: BySide::new(seed, title), compact_rows: 1 }.draw(frame, area, state);

    let (verdict, banner) = if winner == Side::You { (" You win! ", WIN) } else { (" You lose ", LOSE) };
    let verdict = Span::styled(verdict, palette.solid(palette.of(winner))) + Span::raw(" ");
    let mut lines = vec![verdict.clone() + palette.bold(why), score(screen, &palette).into()];
    // A narrow cell has no room for a fort's number, so the cursor tells it.
    let shown = scene.focused();
    let is_asking = shown.has_focus && shown.fort_number(shown.cursor).is_some() || screen.aim.is_begun();
    let answer = is_asking.then(|| status::line(&screen.aim, shown, &palette));
    let offer = palette.key("e") + palette.quiet(" tries Scout, where a miss tells how near a fort is.");
    lines.extend(answer.clone().or(screen.offers_scout().then_some(offer)));
    if Words::new(lines.clone()).rows(foot.width) > foot.height {
        lines = vec![verdict.into_iter().chain(answer.unwrap_or(score(screen, &palette).into())).collect()];
    }

    let words = Words::new(lines).centered();
    let rows = words.rows(foot.width);
    let room = Size::new(foot.width, foot.height.saturating_sub(rows + 1));
    let banner = Picture::fitting(banner, room, palette.has_unicode);
    let banner_rows = banner.as_ref().map_or(0, |banner| banner.size().height + 1);
    let [banner_area, words_area] = Layout::vertical([banner_rows, rows]).flex(Flex::Center).areas(foot);
    frame.render_widget(banner.map(|banner| banner.style(strong(palette.of(winner)))), banner_area);
    frame.render_widget(words, words_area);
    if !shown.has_focus {
        state.selection = words_area.as_position();
    }
}

fn score(screen: &GameOver, palette: &Palette) -> Span<'static> {
    let opponent = screen.game().view().opponent().name();
    match screen.score() {
        _ if screen.is_unsaved() => palette.warn("This game is not saved."),
        Some(Score { won, lost, .. }) => palette.plain(format!("Games: you {won}, {opponent} {lost}")),
        None => Span::default(),
    }
}
