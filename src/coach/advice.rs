//! The move that the coach suggests. It is the move that Cunning would make, unless the game can be finished or that
//! move is too risky.

use super::choice::Choice;
use super::finish;
use super::risk::{self, PassedOver};
use crate::engine::reasoning::{Chances, LIKELY_FINISH, Plan, Shots, Timing};
use crate::engine::{Board, Coord, Dice, View};

/// A cell with this share of the likeliest cell's chance counts as about as likely.
const ABOUT_AS_LIKELY: f64 = 0.8;

#[derive(Debug)]
pub(crate) struct Advice {
    pub(crate) choice: Choice,
    pub(crate) reason: Reason,
    pub(crate) chances: Chances,
    /// The risky strike that the advised shot replaced, because the shot won clearly more play-outs.
    pub(crate) passed_over: Option<PassedOver>,
    /// This is the move that is likeliest to win at once, if the game is near enough to its end for that to count.
    pub(super) finish: Option<Choice>,
    /// This is the strike that hits the most forts on average, whether or not it is time for it.
    pub(super) strike: Option<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The move is the likeliest to win at once.
    Win,
    Strike(Timing),
    /// No shot is better than another.
    AllAlike,
    /// No shot is likelier than another, but this one leaves the specials their cells.
    SaveSpecials,
    /// This cell is about as likely to hold a fort as any other.
    Likely(Coord),
    /// The shot was chosen for its clue, although the cell `likelier` is much likelier to hold a fort.
    Telling {
        likelier: Coord,
    },
}

impl Advice {
    /// Works out the user's best move. Returns `None` when the game is over.
    pub(crate) fn new(view: &View) -> Option<Self> {
        let advice = Self::by_rules_of_thumb(view)?;
        let Some(shot) = advice.shot_instead(view) else { return Some(advice) };
        let passed_over = risk::check(&advice.choice, &shot, view);
        if passed_over.is_none() {
            return Some(advice);
        }
        let reason = if shot.outlook.win >= LIKELY_FINISH {
            Reason::Win
        } else {
            reason_to_shoot(shot.action.shot_cell()?, view.target_board(), &advice.chances)
        };
        Some(Self { choice: shot, reason, passed_over, ..advice })
    }

    /// Returns the shot that [`Self::new`] checks against a risky strike, without making that check.
    pub(crate) fn shot_to_check(view: &View) -> Option<Choice> {
        if risk::applies(view) { Self::by_rules_of_thumb(view)?.shot_instead(view) } else { None }
    }

    /// Returns the best shot, if the advised move is a risky strike.
    fn shot_instead(&self, view: &View) -> Option<Choice> {
        if risk::is_risky(&self.choice, view) { risk::best_shot(view, &self.chances) } else { None }
    }

    /// Chooses a move without play-outs.
    fn by_rules_of_thumb(view: &View) -> Option<Self> {
        let board = view.target_board();
        let Plan { action, timing, strike, saves_specials, chances } = Plan::new(view, &mut Dice::for_advice(view))?;
        let finish = finish::best(view, &chances);
        let (choice, reason) = match &finish {
            Some(finish) if timing.is_some() || finish.outlook.win >= LIKELY_FINISH => (finish.clone(), Reason::Win),
            _ => {
                let reason = match timing {
                    Some(timing) => Reason::Strike(timing),
                    None if saves_specials => Reason::SaveSpecials,
                    None => reason_to_shoot(action.shot_cell()?, board, &chances),
                };
                (Choice::new(action, board, &chances)?, reason)
            }
        };
        let strike = strike.and_then(|strike| Choice::new(strike, board, &chances));
        Some(Self { choice, reason, chances, passed_over: None, finish, strike })
    }
}

fn reason_to_shoot(cell: Coord, board: &Board, chances: &Chances) -> Reason {
    if Shots::are_alike(board) {
        return Reason::AllAlike;
    }
    match chances.likeliest(board).next() {
        Some(likelier) if chances.of(board, cell) < ABOUT_AS_LIKELY * chances.of(board, likelier) => {
            Reason::Telling { likelier }
        }
        _ => Reason::Likely(cell),
    }
}
