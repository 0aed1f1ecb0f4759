//! The widgets that are this game's own. None of them knows a screen.

mod board;
mod board_panel;
mod card;
mod key_line;
mod legend;
mod log;
mod picture;
mod tab_bar;
mod text;
mod win_graph;

pub(super) use board::{BoardState, BoardWidget, Scale};
pub(super) use board_panel::{BoardPanel, Note};
pub(super) use card::Card;
pub(super) use key_line::KeyLine;
pub(super) use legend::Legend;
pub(super) use log::Log;
pub(super) use picture::Picture;
pub(super) use tab_bar::TabBar;
pub(super) use text::{WrappedText, long_or_short, padded};
pub(super) use win_graph::WinGraph;
