//! What the review says about one move: its grade, the reason for it, and the better move.

use crate::engine::{Action, Coord};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) grade: Grade,
    pub(crate) why: Why,
    /// This is `None` for a best move, and also where a shot was better but all shots were equal.
    pub(crate) better: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Best,
    Good,
    Weak,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Best, Self::Good, Self::Weak];

    /// Scripts read these names in the JSON, so they must not change.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Weak => "weak",
        }
    }
}

/// The reason for a grade.
///
/// `chance` is the move's chance to hit, and `forts` is the number of forts that it conquers on average. `better` is
/// the same figure for the better move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Why {
    /// The shot was about as likely to hit as any.
    LikelyShot { chance: f64 },
    /// The shot was unlikely to hit, but its clue made up for that. `ring` is an open clue that pointed at its cell.
    TellingShot { chance: f64, ring: Option<Coord> },
    /// The strike was well aimed and well timed.
    TimelyStrike { forts: f64, timing: Timing },
    /// The shot could neither hit nor tell anything.
    UselessShot,
    /// Another shot was likelier to hit.
    UnlikelyShot { chance: f64, better: f64, clue: Option<Foreseen> },
    /// Another shot's clue would have narrowed the search more.
    UntellingShot { clue: Option<Foreseen> },
    /// The player shot when it was time to strike.
    StrikeWasDue(Timing),
    /// The strike was worth its price, but the coach would have kept it for the finish.
    EarlyStrike,
    /// The strike was not worth its price.
    CostlyStrike { forts: f64 },
    /// Another strike would have conquered more.
    PoorStrike { forts: f64, better: f64 },
}

/// Why it was time to strike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    /// A run of `strikes` specials had this `chance` to win.
    Finish { strikes: usize, chance: f64 },
    /// The opponent's next move could leave too low a fort count to pay with.
    LastCall,
    /// The specials could cover every cell that was left.
    NothingElse,
}

/// What could be said about a shot's clue beforehand. A clue that can be foreseen tells little that is new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreseen {
    /// The clue would most likely give the distance to the conquered fort on this cell.
    ConqueredFort(Coord),
    /// The clue would most likely be this number.
    Steps(u8),
    /// The clue would most likely be one of these two numbers.
    EitherSteps(u8, u8),
}
