//! What the screens draw with, and what a frame leaves for the next input and the next frame.

use ratatui::layout::Position;
use ratatui::widgets::{ListState, TableState};

use super::click_map::ClickMap;
use super::palette::Palette;
use super::widgets::BoardState;
use crate::app::Topic;
use crate::engine::BySide;

pub(super) struct DrawState {
    pub(super) palette: Palette,
    pub(super) clicks: ClickMap,
    /// The terminal's cursor is put here, for a screen reader or a magnifier to follow.
    pub(super) selection: Position,
    pub(super) boards: BySide<BoardState>,
    /// The app owns each selection. These states keep the scroll offsets, which ratatui updates as it draws.
    pub(super) past_games: TableState,
    pub(super) lessons: ListState,
    pub(super) menu: ListState,
    pub(super) help: HelpScroll,
}

/// How far the help on a topic is scrolled.
#[derive(Default)]
pub(super) struct HelpScroll {
    pub(super) topic: Option<Topic>,
    pub(super) rows: u16,
}

impl DrawState {
    pub(super) fn new(palette: Palette) -> Self {
        Self {
            palette,
            clicks: ClickMap::default(),
            selection: Position::ORIGIN,
            boards: BySide::default(),
            past_games: TableState::default(),
            lessons: ListState::default(),
            menu: ListState::default(),
            help: HelpScroll::default(),
        }
    }
}
