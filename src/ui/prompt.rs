//! The row under the boards in a battle, which says what Enter would do or why it did nothing.

use super::canvas::{Spans, fitting, leading, width};
use super::palette::Palette;
use super::{coach, log, status};
use crate::app::{Battle, Context, Popup, Preview, Scene};
use crate::engine::{Mark, Refusal, Side};
use crate::words::counted;

pub(super) struct Prompt<'a> {
    pub(super) palette: Palette,
    pub(super) battle: &'a Battle,
    pub(super) scene: &'a Scene<'a>,
    pub(super) preview: Option<&'a Preview>,
}

impl<'a> Prompt<'a> {
    pub(super) fn line(&self, room: u16) -> Spans<'a> {
        self.urgent(room).unwrap_or_else(|| status::cursor(&self.palette, self.scene, room))
    }

    /// In the smallest windows this is the only row, and it serves as the coach and the log too.
    pub(super) fn alone(&self, context: &Context, room: u16) -> Spans<'a> {
        let (palette, scene) = (&self.palette, self.scene);
        let (side, cell) = (scene.boards.focus, scene.boards.cursor());
        let is_on_last_move =
            scene.last_strike_on(side).is_some_and(|report| scene.view.conquered_by(report) == [cell]);
        let cell_says_more = match scene.view.chart(side).mark(cell) {
            Mark::Clue(_) => !is_on_last_move,
            Mark::Fresh => !scene.view.chart(side).is_possible(cell) || scene.fort_number(side, cell).is_some(),
            Mark::Fort | Mark::Miss => false,
        };
        let name = status::cell_name(palette, scene);
        if let Some(urgent) = self.urgent(room) {
            urgent
        } else if context.coach_is_on && !cell_says_more && !is_on_last_move && !self.battle.is_animating() {
            let odds = self.battle.odds().map(|odds| vec![palette.plain(format!(", win {}", coach::chance(odds)))]);
            let advice = [name, coach::line(palette, scene, None, room / 2)].concat();
            leading(room, [advice].into_iter().chain(odds))
        } else if cell_says_more || scene.history.is_empty() {
            status::cursor(palette, scene, room)
        } else {
            let turn = log::last_turn(palette, scene, room.saturating_sub(width(&name)));
            [name, turn].concat()
        }
    }

    /// What must be read before anything else: a text field, a refusal, or the special being aimed.
    fn urgent(&self, room: u16) -> Option<Spans<'a>> {
        let palette = &self.palette;
        let notice = self.battle.notice.as_deref().map(|notice| palette.warn(notice));
        if let Some(Popup::GoTo(typed)) = &self.battle.popup {
            let range = palette.quiet(format!("A1 to {}", self.scene.view.setup().size().last()));
            let field = [palette.plain("Go to "), palette.key(typed), palette.selected("_"), palette.plain("  ")];
            return Some(field.into_iter().chain([notice.unwrap_or(range)]).collect());
        }
        notice.map(|notice| vec![notice]).or_else(|| self.aiming(room))
    }

    fn aiming(&self, room: u16) -> Option<Spans<'a>> {
        let (aim, cursor) = (self.battle.aim.as_ref()?, self.scene.boards.cursor());
        let place = match (aim.picks(), aim.picking()) {
            ([start, ..], _) => format!(" {start} to {cursor}"),
            ([], Some(_)) => format!(" {cursor}"),
            ([], None) => String::new(),
        };
        let (effect, short_effect) = match self.preview? {
            Preview::Cells(cells) => (counted(cells.len(), "fresh cell"), counted(cells.len(), "cell")),
            Preview::Random(cells) => (counted(cells, "random fresh cell"), counted(cells, "cell")),
            Preview::Picking | Preview::Refused(Refusal::SameEnds) => {
                (format!("pick the {}", aim.picking()?), format!("pick {}", aim.picking()?))
            }
            Preview::Refused(_) => ("no fresh cell".to_owned(), "0 cells".to_owned()),
        };
        let tally = self.scene.view.tally(Side::You);
        let (from, to) = (tally.count(), tally.pay().ok()?.count());
        let wordings = [
            format!(": {effect}. It costs 1: your count goes {from} → {to}"),
            format!(": {effect}, count {from}→{to}"),
            format!(": {short_effect}, count {from}→{to}"),
        ];
        let head = self.palette.key(format!("{}{place}", aim.special.name()));
        Some(fitting(room, wordings.map(|text| vec![head.clone(), self.palette.plain(text)])))
    }
}
