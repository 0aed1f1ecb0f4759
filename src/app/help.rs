//! The help: a topic from `assets/help`, and the keys of the screen beneath it.

use ratatui::layout::Position;

use super::Context;
use super::bindings::{Bindings, Command};
use super::screen::cycled;
use crate::engine::Rules;
use crate::layout::HelpLayout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    Scout,
    Coach,
}

impl Topic {
    pub(crate) const ALL: [Self; 3] = [Self::Rules, Self::Scout, Self::Coach];

    pub(super) fn about(rules: Rules) -> Self {
        if rules.leaves_clues() { Self::Scout } else { Self::Rules }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rules => "Rules",
            Self::Scout => "Scout",
            Self::Coach => "Coach",
        }
    }

    fn text(self) -> &'static str {
        match self {
            Self::Rules => include_str!("../../assets/help/rules.txt"),
            Self::Scout => include_str!("../../assets/help/scout.txt"),
            Self::Coach => include_str!("../../assets/help/coach.txt"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HelpLine {
    /// Words between asterisks stand out.
    Text(&'static str),
    Key {
        label: &'static str,
        does: &'static str,
    },
}

#[derive(Debug)]
pub(crate) struct Help {
    pub(crate) topic: Topic,
    keys: Bindings,
    scrolled: usize,
}

impl Help {
    pub(super) fn new(topic: Topic, keys: Bindings) -> Self {
        Self { topic, keys, scrolled: 0 }
    }

    /// The whole text of both columns. Without room for two, the first holds it all.
    fn whole(&self, layout: &HelpLayout) -> [Vec<HelpLine>; 2] {
        let topic = self.topic.text().lines().map(HelpLine::Text);
        let bound = self.keys.iter().map(|binding| HelpLine::Key { label: binding.label, does: binding.help });
        let mouse = include_str!("../../assets/help/mouse.txt").lines().map(HelpLine::Text);
        let keys = [HelpLine::Text("*Keys*")].into_iter().chain(bound).chain(mouse);
        match layout.keys.is_empty() {
            true => [topic.chain([HelpLine::Text("")]).chain(keys).collect(), Vec::new()],
            false => [topic.collect(), keys.collect()],
        }
    }

    fn hidden_rows(&self, layout: &HelpLayout) -> usize {
        self.whole(layout).iter().map(Vec::len).max().unwrap_or(0).saturating_sub(layout.topic.height.into())
    }

    /// Both columns from the first line in view, and whether more lies above and below.
    pub(crate) fn columns(&self, layout: &HelpLayout) -> ([Vec<HelpLine>; 2], [bool; 2]) {
        let hidden = self.hidden_rows(layout);
        let above = self.scrolled.min(hidden);
        (self.whole(layout).map(|lines| lines.into_iter().skip(above).collect()), [above > 0, above < hidden])
    }

    pub(super) fn obey(&mut self, command: Command, context: &Context) {
        let layout = HelpLayout::new(context.window);
        let down = match command {
            Command::Step(0, down) => down,
            Command::Leap(_, down) => down * i32::from(layout.topic.height),
            Command::Step(across, _) => {
                return *self = Self::new(cycled(&Topic::ALL, Some(self.topic), across), self.keys);
            }
            _ => return,
        };
        self.scrolled = self.scrolled.saturating_add_signed(down as isize).min(self.hidden_rows(&layout));
    }

    pub(super) fn click(&mut self, at: Position, context: &Context) {
        let layout = HelpLayout::new(context.window);
        if let Some(tab) = (0..Topic::ALL.len()).find(|&tab| layout.tab(tab).contains(at)) {
            *self = Self::new(Topic::ALL[tab], self.keys);
        }
    }
}
