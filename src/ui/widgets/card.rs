//! An opponent's card: its portrait, how it fights, and the odds against it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{BorderType, LineGauge, Widget};

use super::picture::Picture;
use super::text::{first_fitting, padded, wrapped};
use crate::coach::Odds;
use crate::engine::{Opponent, Setup, Side, View};
use crate::ui::palette::{Palette, strong};
use crate::words::{capitalised, counted, one_of};

/// The verdict, the meter and the length.
const ODDS_ROWS: u16 = 3;
/// In a lower card than this, the portrait stands beside the words and not above them.
const UPRIGHT_ROWS: u16 = 14;
const SMALL_PORTRAIT_WIDTH: u16 = 10;

pub(crate) struct Card<'a> {
    pub(crate) opponent: Opponent,
    pub(crate) setup: Setup,
    /// `None` while they are being worked out.
    pub(crate) odds: Option<&'a Odds>,
    pub(crate) is_selected: bool,
    /// The rows to keep for its words, so that cards side by side get portraits of one size.
    pub(crate) word_rows: u16,
    pub(crate) palette: &'a Palette,
}

fn portrait_file(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Aggressive => include_str!("../../../assets/art/aggressive.txt"),
        Opponent::Tactical => include_str!("../../../assets/art/tactical.txt"),
        Opponent::Cunning => include_str!("../../../assets/art/cunning.txt"),
    }
}

/// No higher than the other opponents' in the same room, since a slim portrait would tower over its neighbours.
fn portrait(opponent: Opponent, room: Size, has_unicode: bool) -> Option<Picture> {
    let all = Opponent::ALL.into_iter().filter_map(|other| Picture::fitting(portrait_file(other), room, has_unicode));
    let height = all.map(|picture| picture.size().height).min()?;
    Picture::fitting(portrait_file(opponent), Size { height, ..room }, has_unicode)
}

impl Card<'_> {
    fn habits(&self, in_full: bool) -> Vec<Line<'static>> {
        let cpu = self.opponent.cpu();
        let method = if self.setup.rules().leaves_clues() { cpu.method() } else { "at random" };
        if !View::opening(self.setup, self.opponent).tally(Side::Cpu).can_pay() {
            return vec![format!("Shoots {method}.").into()];
        }
        let names = one_of(cpu.specials().iter().map(|special| special.name()));
        let uses = format!("Uses {names} {}", cpu.timing());
        let mut lines = vec![match cpu.specials() {
            [only] if in_full => Line::from(format!("{uses}: {}.", only.summary(self.setup))),
            _ => Line::from(format!("{uses}.")),
        }];
        lines.extend(cpu.warning(self.setup).map(|warning| self.palette.warn(warning).into()));
        if in_full {
            lines.push(format!("Otherwise shoots {method}.").into());
        }
        lines
    }

    fn render_odds(&self, area: Rect, buffer: &mut Buffer) {
        let palette = self.palette;
        let [verdict, meter, length] = Layout::vertical([1, 1, 1]).areas(area);
        let Some(Odds { estimate, turns }) = self.odds else {
            palette.quiet("Weighing your chances").render(verdict, buffer);
            return;
        };
        let about = if estimate.rough { "roughly" } else { "about" };
        let wordings = match (estimate.win * 10.0).round() as u8 {
            0 => vec!["You will hardly ever win this".to_owned(), "You hardly ever win".to_owned()],
            10 => vec!["You will nearly always win this".to_owned(), "You nearly always win".to_owned()],
            wins => vec![
                format!("You win {about} {} in 10", counted(wins, "game")),
                format!("You win {about} {wins} in 10"),
                capitalised(&format!("{about} {} in 10", counted(wins, "win"))),
            ],
        };
        first_fitting(area.width, wordings.into_iter().map(|words| palette.bold(words))).render(verdict, buffer);
        LineGauge::default()
            .ratio(estimate.win)
            .label(palette.quiet("You"))
            .filled_symbol("■")
            .unfilled_symbol("□")
            .filled_style(palette.of(Side::You))
            .unfilled_style(palette.of(Side::Cpu))
            .render(meter, buffer);
        let turns = match (*turns.start(), *turns.end()) {
            (fewest, most) if fewest == most => counted(most, "turn"),
            (fewest, most) => format!("{fewest} to {most} turns"),
        };
        let wordings = [format!("A game usually takes {turns}"), format!("Usually {turns}"), turns];
        first_fitting(area.width, wordings.map(|words| palette.quiet(words))).render(length, buffer);
    }
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let palette = self.palette;
        let name = self.opponent.name();
        let mut block = palette.panel(name);
        if self.is_selected {
            block = palette.panel(&format!("▸ {name}")).border_type(BorderType::Thick);
            block = block.border_style(strong(palette.accent));
        }
        let number = palette.quiet(format!("Player {}", self.opponent.cpu().number()));
        let inner = block.inner(area);
        block.title_bottom(padded(number).right_aligned()).render(area, buffer);

        let [top, odds] = Layout::vertical([Constraint::Fill(1), Constraint::Length(ODDS_ROWS)]).areas(inner);
        let is_upright = inner.height >= UPRIGHT_ROWS;
        let [picture, words] = if is_upright {
            Layout::vertical([Constraint::Fill(1), Constraint::Length(self.word_rows)]).areas(top)
        } else {
            Layout::horizontal([Constraint::Length(SMALL_PORTRAIT_WIDTH), Constraint::Fill(1)]).spacing(1).areas(top)
        };
        let style = if self.is_selected { palette.of(Side::Cpu).into() } else { palette.muted };
        portrait(self.opponent, picture.into(), palette.has_unicode)
            .map(|portrait| portrait.style(style))
            .render(picture, buffer);
        let fits_in_full = wrapped(self.habits(true)).line_count(words.width) <= words.height.into();
        wrapped(self.habits(fits_in_full)).render(words, buffer);
        self.render_odds(odds, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn portraits_side_by_side_are_equally_high() {
        for width in SMALL_PORTRAIT_WIDTH..54 {
            for has_unicode in [true, false] {
                let height = |opponent| portrait(opponent, Size::new(width, 20), has_unicode).unwrap().size().height;
                let heights = Opponent::ALL.map(height);
                assert!(heights.iter().all(|&height| height == heights[0]), "{width} columns: {heights:?}");
            }
        }
    }
}
