//! The marks that a cell can show, and what each means.

/// A cell shows exactly one. The legend lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Fresh,
    Miss,
    FallenFort,
    StandingFort,
    Aimed,
    Suggested,
    OpenClue,
    ExplainedClue,
    /// A clue that gives only a least distance.
    FarClue,
    OnRing,
    Crossing,
    RuledOut,
    /// For a moment, while it is struck.
    Flash,
}

impl Sign {
    /// A clue or a fort shows its own number in place of this one.
    pub(crate) fn glyph(self) -> &'static str {
        match self {
            Self::Fresh => "·",
            Self::Miss => "x",
            Self::FallenFort => "0",
            Self::StandingFort => "#",
            Self::Aimed => "+",
            Self::Suggested => "*",
            Self::OpenClue => "1-8",
            Self::ExplainedClue => "(2)",
            Self::FarClue => "9",
            Self::OnRing => "•",
            Self::Crossing => "◆",
            Self::RuledOut | Self::Flash => " ",
        }
    }

    /// `None` for a blank.
    pub(crate) fn meaning(self) -> Option<&'static str> {
        match self {
            Self::Fresh => Some("fresh"),
            Self::Miss => Some("miss"),
            Self::FallenFort => Some("fallen fort"),
            Self::StandingFort => Some("fort"),
            Self::Aimed => Some("aimed"),
            Self::Suggested => Some("coach's move"),
            Self::OpenClue => Some("steps to a fort, fallen or not"),
            Self::ExplainedClue => Some("steps to a fallen fort"),
            Self::FarClue => Some("or more"),
            Self::OnRing => Some("on a ring"),
            Self::Crossing => Some("rings cross"),
            Self::RuledOut | Self::Flash => None,
        }
    }
}
