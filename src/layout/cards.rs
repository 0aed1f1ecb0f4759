//! The opponent screen.

use ratatui::layout::{Margin, Position, Rect};

use super::{centred, stage, take_columns, take_rows};

const NAME_WIDTH: u16 = 12;

#[derive(Debug)]
pub(crate) struct CardsLayout {
    pub(crate) heading: Rect,
    pub(crate) cards: [Rect; 2],
    pub(crate) footnote: Rect,
}

impl CardsLayout {
    pub(crate) fn new(window: Rect) -> Self {
        let stage = stage(window);
        let margin = if stage.height >= 20 { 3 } else { 1 };
        let footnote_rows = u16::from(stage.height >= 14) * margin.min(2);
        let side_by_side = stage.width >= 76;
        let (width, card_rows) = match (side_by_side, stage.height) {
            (true, 30..) => (100, 23),
            (true, _) => (88, 18),
            (false, _) => (60, 2 * 12),
        };
        let mut area = centred(stage, width, margin + card_rows + footnote_rows);
        let heading = take_rows(&mut area, margin);
        let card_rows = area.height.saturating_sub(footnote_rows);
        let mut both = take_rows(&mut area, card_rows);
        let first =
            if side_by_side { take_columns(&mut both, area.width / 2) } else { take_rows(&mut both, card_rows / 2) };
        Self { heading, cards: [first, both], footnote: area }
    }

    /// The card whose inside or name lies at `point`.
    pub(crate) fn card_at(&self, point: Position) -> Option<usize> {
        let name = |card: &Rect| Rect::new(card.x + 2, card.y, NAME_WIDTH, 1);
        self.cards.iter().position(|card| card.inner(Margin::new(1, 1)).contains(point) || name(card).contains(point))
    }
}
