//! What surrounds one side's board: its owner, the fort count and the specials.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::text::{long_or_short, padded};
use crate::app::Scene;
use crate::engine::{Side, Tally};
use crate::english::counted;
use crate::narration;
use crate::ui::palette::Palette;

pub(crate) struct BoardPanel<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) side: Side,
    pub(crate) palette: &'a Palette,
}

/// Text in the lower edge of a border. What does not fit there is left out.
#[derive(Clone)]
pub(crate) enum Note {
    /// This note gives way to the specials that are left.
    Minor(Line<'static>),
    /// The specials that are left give way to this note.
    Major(Line<'static>),
}

impl BoardPanel<'_> {
    /// Returns a border of this width. `heading` follows the owner's name in its upper edge, if there is room.
    pub(crate) fn border(&self, width: u16, heading: Option<Line<'static>>, note: Note) -> Block<'static> {
        let palette = self.palette;
        let edge = width.saturating_sub(2);
        let count = padded(palette.side(self.side, "Fort count ") + self.count());
        let mut room = edge.saturating_sub(count.width() as u16);
        let owner = palette.side(self.side, format!("{} board", narration::owner(self.scene.view, self.side)));
        let owner = take(&mut room, [owner.into(), self.name().into()]);
        let heading = take(&mut room, heading);
        let top = [owner, heading].into_iter().flatten().fold(palette.border(), Block::title);

        let (major, minor) = match note {
            Note::Major(note) => (Some(note), None),
            Note::Minor(note) => (None, Some(note)),
        };
        // These take their room in the order of their importance.
        let mut room = edge;
        let major = take(&mut room, major);
        let specials = self.specials();
        let specials_width = specials.first().map_or(0, |long| padded(long.clone()).width() as u16);
        let account = self.account(room.saturating_sub(specials_width));
        let account = take(&mut room, account);
        let specials = take(&mut room, specials);
        let minor = take(&mut room, minor);
        let bottom = [account, major, minor, specials.map(Line::right_aligned)];
        bottom.into_iter().flatten().fold(top.title(count.right_aligned()), Block::title_bottom)
    }

    /// Says how the fort count came about, once the marks on the board are no longer enough to explain it.
    /// It takes the longest wording that fits in `width`, with the spaces around it.
    fn account(&self, width: u16) -> Option<Line<'static>> {
        let Tally { lost, spent, .. } = self.scene.view.tally(self.side);
        let owner = if self.side == Side::You { "You" } else { "They" };
        let line = |lost: String, paid: String| Line::from(self.palette.plain(format!("{owner} lost {lost}, {paid}")));
        let long = line(counted(lost, "fort"), narration::payment(spent));
        let medium = line(lost.to_string(), narration::payment(spent));
        let short = line(lost.to_string(), format!("paid {spent}"));
        let width = width.saturating_sub(2);
        (spent > 0).then(|| long_or_short(width, long, long_or_short(width, medium, short)))
    }

    /// Says how many specials are left, first in a long wording and then in a short one.
    fn specials(&self) -> Vec<Line<'static>> {
        let Some(left) = self.specials_left() else { return Vec::new() };
        let wordings = [format!("{} left", counted(left, "special")), format!("Specials {left}")];
        wordings.map(|wording| self.palette.quiet(wording).into()).into()
    }

    /// Returns the specials that are left, unless the game has none or is over.
    fn specials_left(&self) -> Option<u16> {
        let tally = self.scene.view.tally(self.side);
        (tally.specials > 0 && self.scene.view.winner().is_none()).then_some(tally.specials_left())
    }

    /// Returns the line about the user's specials that a caption has no room for.
    pub(crate) fn left_out_of_caption(&self) -> Option<Line<'static>> {
        let left = self.specials_left().filter(|_| self.side == Side::You)?;
        Some(Line::from(self.palette.quiet(format!("You have {} left", counted(left, "special")))).right_aligned())
    }

    /// Returns the single row that a small window has in place of the border.
    pub(crate) fn caption(&self, width: u16) -> Block<'static> {
        let owner = if self.side == Side::You { "Your" } else { "Their" };
        let long = self.palette.side(self.side, owner) + self.palette.plain(" fort count ") + self.count();
        let short = self.name() + Span::raw(" ") + self.count();
        Block::new().title(long_or_short(width, long, short).centered())
    }

    fn name(&self) -> Span<'static> {
        self.palette.side(self.side, self.scene.view.player(self.side).name())
    }

    /// Returns the fort count. For a moment after it has dropped, this reads like "8 → 6".
    fn count(&self) -> Span<'static> {
        let count = self.scene.view.count(self.side);
        match self.scene.landed.map(|report| report.counts_before[self.side]) {
            Some(before) if before != count => self.palette.key(format!("{before} → {count}")).reversed(),
            _ => self.palette.side(self.side, count.to_string()),
        }
    }
}

/// Returns the first of `wordings` that fits in what is left of an edge, and takes its width off `room`.
fn take(room: &mut u16, wordings: impl IntoIterator<Item = Line<'static>>) -> Option<Line<'static>> {
    let line = wordings.into_iter().map(padded).find(|line| line.width() <= usize::from(*room))?;
    *room -= line.width() as u16;
    Some(line)
}
