//! What the review says about one move: its grade, the reason for it, and the better move.

use crate::engine::reasoning::Timing;
use crate::engine::{Action, Coord};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) grade: Grade,
    pub(crate) why: Why,
    /// This is `None` for a best move, and also where a shot was better but all shots were equal.
    pub(crate) better: Option<Action>,
    /// True if the board had too many clues to weigh them all, so that the figures are estimates.
    pub(crate) is_rough: bool,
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
/// `chance` is the move's chance to hit, `win` is its chance to win at once, and `forts` is the number of forts that it
/// conquers on average. `better` is the same figure for the better move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Why {
    /// The move was about as likely to win as the coach's.
    LikelyWin { win: f64 },
    /// The shot was as good as the coach's. If the cell `likelier` was likelier to hit, its clue made up for that.
    SoundShot { chance: f64, likelier: Option<Coord> },
    /// The strike was well aimed and well timed.
    TimelyStrike { forts: f64, timing: Timing },
    /// Another move was likelier to win.
    UnlikelyWin { win: f64, better: f64 },
    /// A shot was about as likely to win as the strike, and costs nothing.
    NeedlessStrike { win: f64, better: f64 },
    /// The shot could not hit, and its clue could hardly tell anything.
    UselessShot { is_ruled_out: bool },
    /// Another shot was likelier to hit.
    UnlikelyShot { chance: f64, better: f64 },
    /// Another shot would have narrowed the search more.
    UntellingShot,
    /// Another shot was a little likelier to hit. This one is weak only because its clue would also tell less.
    UnlikelyAndUntellingShot { chance: f64, better: f64 },
    /// Another shot was much likelier to hit. This one is not weak only because its clue would tell more.
    UnlikelyButTellingShot { chance: f64, better: f64 },
    /// The shot could not hit, but its clue was useful enough that it is not weak.
    ShotForClueAlone,
    /// The player shot when it was time to strike.
    StrikeWasDue(Timing),
    /// The strike was worth its price and about as strong as any, but the coach would have kept it for the finish.
    EarlyStrike,
    /// The strike was not worth its price.
    CostlyStrike { forts: f64 },
    /// Another strike would have conquered more.
    PoorStrike { forts: f64, better: f64 },
    /// A shot and a strike were compared by play-outs. The move won `share` of its own, and `rival` won `rival_share`.
    PlayedOut { share: f64, rival: Action, rival_share: f64 },
}
