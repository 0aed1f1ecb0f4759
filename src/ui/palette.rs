//! A theme's colours at one colour depth, and the kinds of text that they make.

use std::borrow::Cow;
use std::collections::HashMap;

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::config::Theme;
use crate::engine::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    NoColour,
    Sixteen,
    Indexed,
    Full,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    pub(super) background: Color,
    pub(super) text: Color,
    muted: Color,
    pub(super) miss: Color,
    pub(super) line: Color,
    pub(super) accent: Color,
    you: Color,
    cpu: Color,
    pub(super) clue: Color,
    pub(super) coach: Color,
    pub(super) warning: Color,
    /// `None` where the theme draws lines between cells instead.
    pub(super) tiles: Option<Tiles>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tiles {
    /// The two colours of the chequer.
    pub(super) fresh: [Color; 2],
    pub(super) taken: Color,
    pub(super) last: Color,
    pub(super) aimed: Color,
    pub(super) ring: Color,
}

impl Palette {
    pub(super) fn new(theme: Theme, depth: Depth) -> Self {
        let roles: HashMap<String, Vec<String>> = toml::from_str(theme.source()).expect("the built-in themes are TOML");
        let colour = |role: &str| match depth {
            Depth::NoColour => Color::Reset,
            _ => {
                let written = roles.get(role).and_then(|depths| depths.iter().take(depth as usize).next_back());
                written.and_then(|name| name.parse().ok()).expect("the built-in themes give every role a colour")
            }
        };
        let tiles = Tiles {
            fresh: [colour("tile"), colour("other_tile")],
            taken: colour("taken_tile"),
            last: colour("last_tile"),
            aimed: colour("aimed_tile"),
            ring: colour("ring_tile"),
        };
        Self {
            background: colour("background"),
            text: colour("text"),
            muted: colour("muted"),
            miss: colour("miss"),
            line: colour("line"),
            accent: colour("accent"),
            you: colour("you"),
            cpu: colour("cpu"),
            clue: colour("clue"),
            coach: colour("coach"),
            warning: colour("warning"),
            tiles: (tiles.taken != Color::Reset).then_some(tiles),
        }
    }

    pub(super) fn of(self, side: Side) -> Color {
        match side {
            Side::You => self.you,
            Side::Cpu => self.cpu,
        }
    }

    pub(super) fn plain<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        tinted(text, self.text)
    }

    pub(super) fn quiet<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        // Without a colour of its own it is dimmed, which a terminal does well on any background.
        let span = tinted(text, self.muted);
        if self.muted == Color::Reset { span.patch_style(Style::new().dim()) } else { span }
    }

    pub(super) fn strong<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        bold(text, self.text)
    }

    /// A key to press, or whatever else asks for attention.
    pub(super) fn key<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        bold(text, self.accent)
    }

    pub(super) fn warn<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        bold(text, self.warning)
    }

    /// In a side's own colour.
    pub(super) fn side<'a>(&self, side: Side, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        bold(text, self.of(side))
    }

    /// Reverse video, which needs no colour to be seen.
    pub(super) fn block(&self, colour: Color) -> Style {
        Style::new().fg(colour).bg(self.background).bold().reversed()
    }

    pub(super) fn selected<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.block(self.accent))
    }
}

pub(super) fn tinted<'a>(text: impl Into<Cow<'a, str>>, colour: Color) -> Span<'a> {
    Span::styled(text, Style::new().fg(colour))
}

pub(super) fn bold<'a>(text: impl Into<Cow<'a, str>>, colour: Color) -> Span<'a> {
    Span::styled(text, Style::new().fg(colour).bold())
}
