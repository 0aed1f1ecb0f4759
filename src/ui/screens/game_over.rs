//! The result: who won and why, both boards with their forts, the last turn, and the user's record.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::battlefield::{Battlefield, Rest};
use super::{is_roomy, status};
use crate::app::{GameOver, Scene};
use crate::engine::{BySide, Side};
use crate::english::counted;
use crate::narration;
use crate::store::Score;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Log, Note, Picture, WrappedText, long_or_short};

const WIN: &str = include_str!("../../../assets/art/win.txt");
const LOSE: &str = include_str!("../../../assets/art/lose.txt");

const COMPACT_TEXT_ROWS: u16 = 3;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &GameOver, state: &mut DrawState) {
    let palette = state.palette;
    let scene = screen.scene();
    let Some(winner) = scene.view.winner() else { return };
    let result = ResultScreen { screen, scene: &scene, winner, palette };

    let banner = Picture::fitting(if winner == Side::You { WIN } else { LOSE }, area.into(), palette.has_unicode);
    let banner = banner.filter(|_| is_roomy(area)).map(|banner| banner.style(strong(palette.of(winner))));
    let banner_rows = banner.as_ref().map_or(0, |banner| banner.size().height);
    let verdict = WrappedText::new(result.verdict()).centered();
    let verdict_rows = verdict.rows(area.width);

    let seed = palette.quiet(format!("Seed {}", screen.game().seed()));
    let rules = palette.quiet(scene.view.setup().rules().name());
    let battlefield = Battlefield {
        scene: &scene,
        notes: BySide::new(Note::Minor(seed.into()), Note::Minor(rules.into())),
        heading: Some(palette.plain(counted(scene.view.turns(), "turn")).into()),
        head_rows: banner_rows + verdict_rows,
        text_rows: if is_roomy(area) { result.line_count() } else { COMPACT_TEXT_ROWS },
    };
    let Rest { head, foot, .. } = battlefield.draw(frame, area, state);
    let [banner_area, verdict_area] = Layout::vertical([banner_rows, verdict_rows]).areas(head);
    frame.render_widget(banner, banner_area);
    frame.render_widget(verdict, verdict_area);
    let text = result.text(foot).centered();
    let text_area = foot.centered_vertically(text.rows(foot.width).into());
    frame.render_widget(text, text_area);
    if !scene.focused().has_focus {
        state.selection = verdict_area.as_position();
    }
}

/// The lines under the boards, from the one that a small window leaves out first to the one that it always keeps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    EarlierMove,
    CountStopsAtZero,
    Record,
    StrikeSize,
    UnusedSpecials,
    LastMove,
    Warning,
}

struct ResultScreen<'a> {
    screen: &'a GameOver,
    scene: &'a Scene<'a>,
    winner: Side,
    palette: Palette,
}

impl ResultScreen<'_> {
    /// Counts the user's wins and losses against this opponent, once the stored games have been read.
    fn record(&self, width: u16) -> Option<Line<'static>> {
        let Score { won, lost, .. } = self.screen.score()?;
        let view = self.scene.view;
        let score = format!("{}, {lost} {}", counted(won, "win"), if lost == 1 { "loss" } else { "losses" });
        let long =
            format!("Your record against {} in {}: {score}", view.opponent().name(), view.setup().rules().name());
        let short = format!("Your record: {score}");
        Some(long_or_short(width, self.palette.quiet(long).into(), self.palette.quiet(short).into()))
    }

    /// Says who won, and how the loser's fort count came to 0.
    fn verdict(&self) -> Line<'static> {
        let palette = &self.palette;
        let verdict = if self.winner == Side::You { " You win! " } else { " You lose " };
        let why = narration::why_over(self.scene.view).unwrap_or_default();
        Span::styled(verdict, palette.solid(palette.of(self.winner))) + Span::raw(" ") + palette.bold(why)
    }

    /// Counts the lines under the boards. The record always counts, so that the boards do not move when it arrives.
    fn line_count(&self) -> u16 {
        let unused = narration::unused_specials(self.screen.game());
        self.last_turn(u16::MAX).len() as u16 + u16::from(unused.is_some()) + 1
    }

    /// Describes the last turn or, while the cursor is on a standing fort, that fort's number.
    fn details(&self, width: u16) -> Vec<(Importance, Line<'static>)> {
        let shown = self.scene.focused();
        let is_on_a_fort = shown.has_focus && shown.fort_number(shown.cursor).is_some();
        if is_on_a_fort || self.screen.aim.is_begun() {
            return vec![(Importance::LastMove, status::line(&self.screen.aim, shown, width, &self.palette))];
        }
        self.last_turn(width)
    }

    fn last_turn(&self, width: u16) -> Vec<(Importance, Line<'static>)> {
        let moves = Log { scene: self.scene, palette: &self.palette }.last_turn(width);
        let importance = |index| if index + 1 == moves.len() { Importance::LastMove } else { Importance::EarlierMove };
        let mut lines: Vec<_> =
            moves.iter().enumerate().map(|(index, line)| (importance(index), line.clone())).collect();
        let size = self.scene.history.last().and_then(|last| narration::strike_size(self.scene.view, last));
        lines.extend(size.map(|size| (Importance::StrikeSize, self.palette.plain(size).into())));
        let stop = narration::count_stops_at_zero(self.scene.view);
        lines.extend(stop.map(|stop| (Importance::CountStopsAtZero, self.palette.plain(stop).into())));
        lines
    }

    /// Returns as much of the text under the boards as fits in `area`.
    fn text(&self, area: Rect) -> WrappedText<'static> {
        let mut lines = self.details(area.width);
        let unused = narration::unused_specials(self.screen.game());
        lines.extend(unused.map(|unused| (Importance::UnusedSpecials, self.palette.plain(unused).into())));
        if self.screen.saved.status.failure().is_some() {
            lines.push((Importance::Warning, self.palette.warn("This game is not saved.").into()));
        } else {
            lines.extend(self.record(area.width).map(|record| (Importance::Record, record)));
        }
        loop {
            let text = WrappedText::new(Vec::from_iter(lines.iter().map(|(_, line)| line.clone())));
            match (0..lines.len()).min_by_key(|&index| lines[index].0) {
                Some(least) if text.rows(area.width) > area.height => lines.remove(least),
                _ => return text,
            };
        }
    }
}
