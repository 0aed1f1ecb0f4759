//! An opponent's card: its portrait, how it fights, and the odds against it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{BorderType, Widget};

use super::picture::Picture;
use super::text::{WrappedText, padded};
use crate::app::Odds;
use crate::engine::{Opponent, Setup, Side, Tally};
use crate::english::one_of;
use crate::ui::palette::{Palette, strong};

pub(crate) struct Card<'a> {
    pub(crate) opponent: Opponent,
    pub(crate) setup: Setup,
    /// This is `None` while the odds are being worked out.
    pub(crate) odds: Option<&'a Odds>,
    pub(crate) is_selected: bool,
    pub(crate) palette: &'a Palette,
}

fn portrait_file(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Aggressive => include_str!("../../../assets/art/aggressive.txt"),
        Opponent::Tactical => include_str!("../../../assets/art/tactical.txt"),
        Opponent::Cunning => include_str!("../../../assets/art/cunning.txt"),
    }
}

/// Chooses a portrait that is no higher than the other opponents' portraits, so that a slim one does not tower over
/// them.
fn portrait(opponent: Opponent, room: Size, has_unicode: bool) -> Option<Picture> {
    let all = Opponent::ALL.into_iter().filter_map(|other| Picture::fitting(portrait_file(other), room, has_unicode));
    let height = all.map(|picture| picture.size().height).min()?;
    Picture::fitting(portrait_file(opponent), Size { height, ..room }, has_unicode)
}

/// Describes how `opponent` fights.
fn habits(opponent: Opponent, setup: Setup, palette: &Palette) -> WrappedText<'static> {
    let cpu = opponent.cpu();
    let method = if setup.rules().leaves_clues() { cpu.method() } else { "at random" };
    if !Tally::new(setup).can_pay() {
        return WrappedText::new(format!("Shoots {method}."));
    }
    let names = one_of(cpu.specials().iter().map(|special| special.name()));
    let effect = match cpu.specials() {
        [only] => format!(": {}", only.summary(setup)),
        _ => String::new(),
    };
    let mut lines = vec![Line::from(format!("Uses {names} {}{effect}. Otherwise shoots {method}.", cpu.timing()))];
    lines.extend(cpu.warning(setup).map(|warning| palette.warn(warning).into()));
    WrappedText::new(lines)
}

/// Formats a chance to the nearest 10%, which is as exact as an estimate for a large board can be.
fn rounded(chance: f64) -> String {
    match (chance * 10.0).round() as u8 {
        0 => "Under 5%".to_owned(),
        10 => "Over 95%".to_owned(),
        tenths => format!("About {tenths}0%"),
    }
}

/// Gives the user's chances to win, each with the play that it assumes.
fn chances(odds: Odds, setup: Setup, palette: &Palette) -> WrappedText<'static> {
    let line = |chance: f64, how: &'static str| palette.bold(rounded(chance)) + palette.plain(how);
    let shots = if setup.rules().leaves_clues() { " by following the clues" } else { " with shots alone" };
    let mut lines = vec![palette.quiet("Your chance to win").into(), line(odds.by_shots_alone, shots)];
    if Tally::new(setup).can_pay() {
        let is_the_same = rounded(odds.steady) == rounded(odds.by_shots_alone);
        lines.push(if is_the_same {
            "Precisions barely help.".into()
        } else {
            line(odds.steady, " with well-timed Precisions")
        });
    }
    WrappedText::new(lines)
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { opponent, setup, palette, .. } = self;
        let mut block = palette.panel(opponent.name());
        if self.is_selected {
            block = palette.panel(&format!("▸ {}", opponent.name())).border_type(BorderType::Thick);
            block = block.border_style(strong(palette.accent));
        }
        let number = palette.quiet(format!("Player {}", opponent.cpu().number()));
        let inner = block.inner(area);
        block.title_bottom(padded(number).right_aligned()).render(area, buffer);

        // Every card gives its text as many rows as the longest text needs, so that cards side by side line up.
        let rivals = Opponent::playing(setup.rules()).into_iter();
        let habit_rows = rivals.map(|rival| habits(rival, setup, palette).rows(inner.width)).max().unwrap_or(0);
        let odds_rows = chances(Odds { steady: 0.8, by_shots_alone: 0.3 }, setup, palette).rows(inner.width);
        let [picture, habit_area, _gap, odds_area] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(habit_rows),
            Constraint::Max(1),
            Constraint::Length(odds_rows),
        ])
        .areas(inner);

        let style = if self.is_selected { palette.of(Side::Cpu).into() } else { palette.muted };
        let portrait = portrait(opponent, picture.into(), palette.has_unicode);
        portrait.map(|portrait| portrait.style(style)).render(picture, buffer);
        habits(opponent, setup, palette).render(habit_area, buffer);
        if opponent.cpu().thinks_ahead() {
            // This opponent is too slow for the many games that a win chance needs, so its card shows no chance.
            WrappedText::new(palette.bold("The hardest opponent.")).render(odds_area, buffer);
        } else {
            self.odds.map(|&odds| chances(odds, setup, palette)).render(odds_area, buffer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn portraits_side_by_side_are_equally_high() {
        for width in 10..54 {
            for has_unicode in [true, false] {
                let height = |opponent| portrait(opponent, Size::new(width, 20), has_unicode).unwrap().size().height;
                let heights = Opponent::ALL.map(height);
                assert!(heights.iter().all(|&height| height == heights[0]), "{width} columns: {heights:?}");
            }
        }
    }
}
