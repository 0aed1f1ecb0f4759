//! The choice between shooting and firing a special.
//!
//! It plans the specials as one burst and holds them for the finish, shooting elsewhere meanwhile. The cells fall
//! just the same, but the count stays high for longer and the opponent has no time to answer.

use super::burst::{self, Strike};
use super::chances::Chances;
use super::draws::at_least;
use super::price::{coming_special, is_worth_it, shots_per_fort};
use super::shots::Shots;
use crate::engine::{Action, Coord, Dice, View};

// These three limits were chosen by simulating games under both rulesets.
/// A burst that is this likely to win is fired at once.
pub(crate) const LIKELY_FINISH: f64 = 0.6;
/// The specials are held only while the risk of becoming unable to pay for them stays below this.
const BEARABLE_RISK: f64 = 0.05;
/// Specials that are not worth their price are still fired at the last call if they are this likely to win.
pub(crate) const LAST_HOPE: f64 = 0.3;

const THREAT_SAMPLES: usize = 24;

#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) action: Action,
    /// This says why the action is a strike. It is `None` for a shot.
    pub(crate) timing: Option<Timing>,
    /// This is the strike that hits the most forts on average, whether or not it is time for it.
    pub(crate) strike: Option<Action>,
    /// True if the action is a shot that avoids the cells of the planned strikes.
    pub(crate) saves_specials: bool,
    pub(crate) chances: Chances,
}

/// Why it is time to strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// A burst of `strikes` specials is likely to hit enough forts to win.
    Finish { strikes: usize },
    /// The opponent's next move may leave the fort count too low to pay for `strikes` specials.
    LastCall { strikes: usize },
}

impl Plan {
    /// Plans for the side whose move it is. Returns `None` when the game is over.
    pub(crate) fn new(view: &View, dice: &mut Dice) -> Option<Self> {
        if view.winner().is_some() {
            return None;
        }
        let board = view.target_board();
        let chances = Chances::new(view, view.mover(), dice);
        let burst = burst::plan(view, &chances, dice);
        let worthwhile = burst.iter().take_while(|strike| is_worth_it(view, strike.forts)).count();

        // In Classic, shots avoid the cells that the planned strikes will cover. In Scout they do not, because every
        // new clue changes the plan.
        let has_clues = board.setup().rules().leaves_clues();
        let kept = burst[..worthwhile].iter().filter(|strike| !has_clues && !strike.is_random);
        let kept: Vec<Coord> = kept.flat_map(|strike| strike.cells.iter().copied()).collect();
        let mut open = board.possible().iter().copied().filter(|cell| !kept.contains(cell)).peekable();

        let nothing_to_shoot = open.peek().is_none().then_some(Timing::Finish { strikes: worthwhile });
        let timing = reason_to_fire(view, &chances, &burst, worthwhile, dice).or(nothing_to_shoot);
        let strike = burst.into_iter().next().map(|strike| strike.action);
        let action = match timing {
            Some(_) => strike.clone()?,
            None => Action::shot(Shots::new(board, &chances, dice).best(open, dice)?),
        };
        Some(Self { action, timing, strike, saves_specials: timing.is_none() && !kept.is_empty(), chances })
    }
}

fn reason_to_fire(
    view: &View,
    chances: &Chances,
    burst: &[Strike],
    worthwhile: usize,
    dice: &mut Dice,
) -> Option<Timing> {
    let board = view.target_board();
    let by_shot = chances.likeliest(board).next().map_or(0.0, |cell| chances.sampled_win(board, &[cell]));
    let mut cells = Vec::new();
    let mut chance = 0.0;
    for (strikes, strike) in (1..).zip(burst) {
        cells.extend(&strike.cells);
        chance = chances.sampled_win(board, &cells);
        // A shot costs nothing, so a strike must be likelier to win than the best shot is.
        if chance >= LIKELY_FINISH && chance > by_shot + 1e-9 {
            return Some(Timing::Finish { strikes });
        }
    }
    let strikes = match worthwhile {
        0 if chance >= LAST_HOPE => burst.len(),
        0 => return None,
        worthwhile => worthwhile,
    };
    cannot_wait(view, strikes, dice).then_some(Timing::LastCall { strikes })
}

/// Returns whether there is a real risk that, after the opponent's next move, the mover cannot pay for `strikes`
/// specials.
pub(crate) fn cannot_wait(view: &View, strikes: usize, dice: &mut Dice) -> bool {
    let spare = view.count(view.mover()) - strikes as u16;
    threat(view, spare, dice) > BEARABLE_RISK
}

/// Returns the chance that the opponent's next move conquers at least `forts` of the mover's forts.
fn threat(view: &View, forts: u16, dice: &mut Dice) -> f64 {
    let board = view.board(view.mover());
    let Some(special) = coming_special(view) else {
        return if forts == 1 { 1.0 / shots_per_fort(board) } else { 0.0 };
    };
    let chance = |_| {
        let picks = special.random_picks(board, dice).unwrap_or_default();
        let cells = special.strike(&special.resolve(&picks, board, dice), board).map_or(0, |cells| cells.len());
        at_least(forts.into(), cells, board.forts_standing().into(), board.fresh().len())
    };
    (0..THREAT_SAMPLES).map(chance).sum::<f64>() / THREAT_SAMPLES as f64
}
