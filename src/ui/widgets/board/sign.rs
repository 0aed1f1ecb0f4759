//! The signs that a cell can show, and what each means.
//!
//! A clue's *ring* is the cells that are exactly that many steps away. A clue is *explained* if a conquered fort is on
//! its ring, and *open* if not. A *crossing* is on the rings of two or more open clues.

/// What a cell shows. The legend lists the signs in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Fresh,
    Miss,
    ConqueredFort,
    StandingFort,
    Aimed,
    Suggested,
    Better,
    Mistake,
    InDoubt,
    OpenClue,
    ExplainedClue,
    /// This clue means "9 steps or more".
    FarClue,
    OnRing,
    Crossing,
    RuledOut,
    /// A cell shows this for a moment while it is struck.
    Flash,
}

impl Sign {
    /// Returns the sign's glyph and meaning for the legend. On the board, a clue or a fort shows its own number
    /// instead.
    pub(crate) fn legend(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Fresh => ("·", "fresh"),
            Self::Miss => ("x", "miss"),
            Self::ConqueredFort => ("0", "conquered fort"),
            Self::StandingFort => ("#", "fort"),
            Self::Aimed => ("+", "aimed at"),
            Self::Suggested => ("*", "coach's move"),
            Self::Better => ("*", "better move"),
            Self::Mistake => ("!", "your mistake"),
            Self::InDoubt => ("?", "may or may not hide a fort"),
            Self::OpenClue => ("1-8", "steps to the nearest fort"),
            Self::ExplainedClue => ("(2)", "steps to a conquered fort"),
            Self::FarClue => ("9", "steps or more"),
            Self::OnRing => ("•", "on a ring"),
            Self::Crossing => ("◆", "rings cross"),
            Self::RuledOut => ("blank", "ruled out"),
            Self::Flash => return None,
        })
    }
}
