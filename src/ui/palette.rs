//! A theme's colours as one terminal can show them, and the kinds of text that they make.

use std::borrow::Cow;
use std::collections::HashMap;

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding};
use serde::Deserialize;

use crate::config::Theme;
use crate::engine::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    NoColour,
    Sixteen,
    Indexed,
    Full,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    pub(crate) has_unicode: bool,
}

/// A file in `assets/themes`: the colours for each role, from the poorest terminal to the richest.
#[derive(Deserialize)]
struct ThemeFile {
    #[serde(flatten)]
    roles: Roles,
    tiles: Option<Roles>,
}

type Roles = HashMap<String, Vec<String>>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub(super) theme: Theme,
    pub(super) has_unicode: bool,
    pub(super) background: Color,
    pub(super) text: Color,
    pub(super) muted: Style,
    pub(super) miss: Style,
    pub(super) line: Style,
    pub(super) accent: Color,
    you: Color,
    cpu: Color,
    pub(super) clue: Color,
    pub(super) coach: Color,
    pub(super) warning: Color,
    /// This is `None` if the cells are separated by lines and not by colour.
    pub(super) tiles: Option<Tiles>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tiles {
    pub(super) fresh: Color,
    /// This fainter colour goes to every other fresh cell where there is no room for gaps, and to unlikely cells
    /// while the coach is on.
    pub(super) chequer: Color,
    pub(super) taken: Color,
    pub(super) last: Color,
    pub(super) aimed: Color,
    pub(super) ring: Color,
    pub(super) crossing: Color,
    /// While the coach is on, these colours show a low, a middle and a high chance of a fort.
    pub(super) likely: [Color; 3],
}

impl Palette {
    pub(super) fn new(theme: Theme, Abilities { depth, has_unicode }: Abilities) -> Self {
        let file: ThemeFile = toml::from_str(theme.source()).expect("the built-in themes are valid");
        let colour = |role: &str| pick(&file.roles[role], &[Depth::Sixteen, Depth::Indexed, Depth::Full], depth);
        // A role without a colour of its own is dimmed, which a terminal does well on any background.
        let faint = |role: &str| match colour(role) {
            Color::Reset => Style::new().fg(Color::Reset).dim(),
            colour => Style::new().fg(colour),
        };
        // Tiles need Unicode, because the gaps between them are made of half blocks.
        let tiles = file.tiles.as_ref().filter(|_| depth >= Depth::Indexed && has_unicode);
        Self {
            theme,
            has_unicode,
            background: colour("background"),
            text: colour("text"),
            muted: faint("muted"),
            miss: faint("miss"),
            line: faint("line"),
            accent: colour("accent"),
            you: colour("you"),
            cpu: colour("cpu"),
            clue: colour("clue"),
            coach: colour("coach"),
            warning: colour("warning"),
            tiles: tiles.map(|tiles| {
                let tile = |role: &str| pick(&tiles[role], &[Depth::Indexed, Depth::Full], depth);
                Tiles {
                    fresh: tile("fresh"),
                    chequer: tile("chequer"),
                    taken: tile("taken"),
                    last: tile("last"),
                    aimed: tile("aimed"),
                    ring: tile("ring"),
                    crossing: tile("crossing"),
                    likely: ["likely", "likelier", "likeliest"].map(tile),
                }
            }),
        }
    }

    pub(super) fn of(&self, side: Side) -> Color {
        match side {
            Side::You => self.you,
            Side::Cpu => self.cpu,
        }
    }

    /// Returns the style of a cell's mark while the coach shades the board.
    ///
    /// `likelihood` is an index into [`Tiles::likely`], or `None` for an unlikely cell. Without tiles, this style alone
    /// shows the chance.
    pub(super) fn chance_ink(&self, likelihood: Option<usize>) -> Style {
        match likelihood {
            None => self.muted,
            Some(_) if self.tiles.is_some() => self.clue.into(),
            Some(0) => self.text.into(),
            Some(1) => self.coach.into(),
            Some(_) => strong(self.coach),
        }
    }

    /// Returns the style of ordinary text on the background.
    pub(super) fn base(&self) -> Style {
        Style::new().fg(self.text).bg(self.background)
    }

    /// Returns a style that fills its cells with `colour`. It uses reverse video, which shows even without colours.
    pub(super) fn solid(&self, colour: Color) -> Style {
        strong(colour).bg(self.background).reversed()
    }

    /// Returns the style of a selected tab, lesson or day. Only the one that the arrows would move is filled in.
    pub(super) fn selected(&self, has_focus: bool) -> Style {
        if has_focus { self.solid(self.accent) } else { strong(self.accent).underlined() }
    }

    pub(super) fn border(&self) -> Block<'static> {
        Block::bordered().border_type(BorderType::Rounded).border_style(self.line)
    }

    /// Returns a border with a title and some padding, to hold text.
    pub(super) fn panel(&self, title: &str) -> Block<'static> {
        self.border().padding(Padding::horizontal(1)).title(Line::from(self.bold(format!(" {title} "))))
    }

    pub(super) fn plain<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, Style::new().fg(self.text).not_dim())
    }

    pub(super) fn quiet<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, self.muted)
    }

    pub(super) fn bold<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, strong(self.text))
    }

    /// Styles the name of a key, or anything else that asks for attention.
    pub(super) fn key<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, strong(self.accent))
    }

    pub(super) fn warn<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, strong(self.warning))
    }

    /// Styles text in the coach's colour.
    pub(super) fn advice<'a>(&self, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, strong(self.coach))
    }

    /// Styles text in a side's own colour.
    pub(super) fn side<'a>(&self, side: Side, text: impl Into<Cow<'a, str>>) -> Span<'a> {
        Span::styled(text, strong(self.of(side)))
    }
}

/// Returns a bold style in `colour`. It also undoes the dimming of a border that the text stands in.
pub(super) fn strong(colour: Color) -> Style {
    Style::new().fg(colour).bold().not_dim()
}

/// Returns the richest of the colours in `names` that `depth` allows. `needs` has the depth that each of them needs.
fn pick(names: &[String], needs: &[Depth], depth: Depth) -> Color {
    let allowed = names.iter().zip(needs).rfind(|&(_, &needed)| needed <= depth);
    allowed.map_or(Color::Reset, |(name, _)| name.parse().expect("the built-in themes name real colours"))
}
