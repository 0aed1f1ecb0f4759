//! The line of keys that work now. Each can be clicked.

use ratatui::layout::Rect;

use super::bindings::{Binding, Bindings, Command};
use crate::layout::{centred, take_columns};

const GAP: u16 = 2;

#[derive(Debug)]
pub(crate) struct Hint {
    pub(crate) label: &'static str,
    pub(crate) text: String,
    pub(crate) area: Rect,
    pub(super) command: Option<Command>,
}

/// As many hints as fit in `row`. `reword` lets a screen say more exactly what a command does at the moment.
pub(super) fn fit(bindings: Bindings, row: Rect, reword: impl Fn(Command) -> Option<String>) -> Vec<Hint> {
    let hint = |binding: &Binding| {
        let (text, rank) = binding.hint?;
        let (label, command) = (binding.label, binding.click());
        let text = command.and_then(&reword).unwrap_or_else(|| text.to_owned());
        let width = (label.chars().count() + 1 + text.chars().count()) as u16;
        Some((rank, Hint { label, text, area: Rect { width, ..row }, command }))
    };
    let mut hints: Vec<(u8, Hint)> = bindings.iter().filter_map(hint).collect();
    let width =
        |hints: &[(u8, Hint)]| hints.iter().map(|(_, hint)| hint.area.width + GAP).sum::<u16>().saturating_sub(GAP);
    while let Some(last) = (0..hints.len()).max_by_key(|&at| hints[at].0).filter(|_| width(&hints) + 2 > row.width) {
        hints.remove(last);
    }
    let mut room = centred(row, width(&hints), 1);
    let place = |(_, hint): (u8, Hint)| {
        let area = take_columns(&mut room, hint.area.width);
        take_columns(&mut room, GAP);
        Hint { area, ..hint }
    };
    hints.into_iter().map(place).collect()
}
