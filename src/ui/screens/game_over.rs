//! The result: both boards with their forts, the last turn, who won and why, and the score.

use ratatui::Frame;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::battlefield::Battlefield;
use super::{is_roomy, status};
use crate::app::{GameOver, Scene};
use crate::engine::{BySide, Side};
use crate::english::counted;
use crate::narration;
use crate::store::Score;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Log, Picture, WrappedText, long_or_short};

const WIN: &str = include_str!("../../../assets/art/win.txt");
const LOSE: &str = include_str!("../../../assets/art/lose.txt");

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &GameOver, state: &mut DrawState) {
    let palette = state.palette;
    let scene = screen.scene();
    let Some(winner) = scene.view.winner() else { return };
    let result = ResultScreen { screen, scene: &scene, winner, palette };

    // Each border takes half the width. Its note has that, less two corners and two spaces.
    let notes = BySide::new(result.score(area.width / 2 - 4), result.title());
    let text_rows = if is_roomy(area) { 3 } else { 4 };
    let foot = Battlefield { scene: &scene, notes, text_rows }.draw(frame, area, state);

    let text = result.text(foot, is_roomy(area)).centered();
    let rows = text.rows(foot.width);
    let room = Size::new(foot.width, foot.height.saturating_sub(rows));
    let banner = Picture::fitting(if winner == Side::You { WIN } else { LOSE }, room, palette.has_unicode);
    let banner_rows = banner.as_ref().map_or(0, |banner| banner.size().height);
    let [banner_area, text_area] = Layout::vertical([banner_rows, rows]).flex(Flex::SpaceEvenly).areas(foot);
    frame.render_widget(banner.map(|banner| banner.style(strong(palette.of(winner)))), banner_area);
    frame.render_widget(text, text_area);
    if !scene.focused().has_focus {
        state.selection = text_area.as_position();
    }
}

struct ResultScreen<'a> {
    screen: &'a GameOver,
    scene: &'a Scene<'a>,
    winner: Side,
    palette: Palette,
}

impl ResultScreen<'_> {
    fn title(&self) -> Line<'static> {
        let turns = self.palette.plain(counted(self.scene.view.turns(), "turn"));
        turns + self.palette.quiet(format!("  Seed {}", self.screen.game().seed()))
    }

    fn score(&self, width: u16) -> Line<'static> {
        if self.screen.is_unsaved() {
            return self.palette.warn("This game is not saved.").into();
        }
        let Some(Score { won, lost, .. }) = self.screen.score() else { return Line::default() };
        let view = self.scene.view;
        let wins = format!("you {won}, {} {lost}", view.opponent().name());
        let long = self.palette.plain(format!("Won in {}: {wins}", view.setup().rules().name()));
        long_or_short(width, long.into(), self.palette.plain(format!("Won: {wins}")).into())
    }

    /// Says who won, and how the loser's fort count came to 0.
    fn verdict(&self) -> Line<'static> {
        let palette = &self.palette;
        let verdict = if self.winner == Side::You { " You win! " } else { " You lose " };
        let why = narration::why_over(self.scene.view).unwrap_or_default();
        Span::styled(verdict, palette.solid(palette.of(self.winner))) + Span::raw(" ") + palette.bold(why)
    }

    /// Describes the last turn or, while the cursor is on a standing fort, that fort's number.
    fn details(&self, width: u16) -> Vec<Line<'static>> {
        let shown = self.scene.focused();
        let is_on_a_fort = shown.has_focus && shown.fort_number(shown.cursor).is_some();
        if is_on_a_fort || self.screen.aim.is_begun() {
            return vec![status::line(&self.screen.aim, shown, &self.palette)];
        }
        Log { scene: self.scene, palette: &self.palette }.last_turn(width)
    }

    /// Returns as much as fits in `area`: first the verdict, then the winning move, the move before it, and the score.
    fn text(&self, area: Rect, is_score_in_border: bool) -> WrappedText<'static> {
        let rows = |lines: &[Line<'static>]| WrappedText::new(lines.to_vec()).rows(area.width);
        let mut lines = vec![self.verdict()];
        let mut score = (!is_score_in_border).then(|| self.score(area.width));
        if self.screen.is_unsaved() {
            // The warning that stands in place of the score must not give way.
            lines.extend(score.take());
        }
        for detail in self.details(area.width).into_iter().rev() {
            lines.insert(0, detail);
            if rows(&lines) > area.height {
                lines.remove(0);
                break;
            }
        }
        if rows(&lines) < area.height {
            lines.extend(score);
        }
        WrappedText::new(lines)
    }
}
