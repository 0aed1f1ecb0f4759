//! The choice between shooting and firing a special.
//!
//! It plans the specials as one burst and holds them for the finish, shooting elsewhere meanwhile. The cells fall
//! just the same, but the count stays high for longer and the opponent has no time to answer.

use super::burst::{self, Strike};
use super::chances::{Chances, Outlook};
use super::draws::at_least;
use super::price::{coming_special, is_worth_it, shots_per_fort};
use super::shots::Shots;
use crate::engine::{Action, Coord, Dice, View};

// These three limits were chosen by simulating games under both rulesets.
/// A burst that is this likely to win is fired at once.
const LIKELY_FINISH: f64 = 0.6;
/// The specials are held only while the risk of becoming unable to pay for them stays below this.
const BEARABLE_RISK: f64 = 0.05;
/// Specials that are not worth their price are still fired at the last call if they are this likely to win.
const LAST_HOPE: f64 = 0.3;

const THREAT_SAMPLES: usize = 24;

#[derive(Debug)]
pub(crate) struct Advice {
    pub(crate) action: Action,
    pub(crate) reason: Reason,
    pub(crate) outlook: Outlook,
    pub(crate) chances: Chances,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// No shot is better than another.
    AllAlike,
    /// No shot is likelier than another, but this one leaves the specials their cells.
    SaveSpecials,
    /// This cell is about as likely to hold a fort as any other.
    Likely(Coord),
    /// Another cell is likelier, but this one's clue is worth more.
    Telling { cell: Coord, likelier: Coord },
    /// A burst of `strikes` specials wins with this `chance`.
    Finish { strikes: usize, chance: f64 },
    /// The opponent's next move may leave the fort count too low to pay for the specials.
    LastCall,
    /// The specials cover every cell that is left.
    NothingElse,
}

impl Advice {
    /// Works out the best move for the side whose move it is. Returns `None` when the game is over.
    pub(crate) fn new(view: &View) -> Option<Self> {
        Self::with_dice(view, &mut Dice::for_advice(view))
    }

    pub(crate) fn with_dice(view: &View, dice: &mut Dice) -> Option<Self> {
        if view.winner().is_some() {
            return None;
        }
        let board = view.target_board();
        let chances = Chances::new(view, dice);
        let burst = burst::plan(view, &chances, dice);
        let worthwhile = burst.iter().take_while(|strike| is_worth_it(view, strike.forts)).count();

        // In Classic, shots avoid the cells that the planned strikes will cover. In Scout they do not, because every
        // new clue changes the plan.
        let has_clues = board.setup().rules().leaves_clues();
        let kept = burst[..worthwhile].iter().filter(|strike| !has_clues && !strike.is_random);
        let kept: Vec<Coord> = kept.flat_map(|strike| strike.cells.iter().copied()).collect();
        let mut open = board.possible().iter().copied().filter(|cell| !kept.contains(cell)).peekable();

        let nothing_else = open.peek().is_none().then_some(Reason::NothingElse);
        if let Some(reason) = reason_to_fire(view, &chances, &burst, worthwhile, dice).or(nothing_else) {
            let Strike { action, cells, is_random, .. } = burst.into_iter().next()?;
            let outlook =
                if is_random { chances.of_random(board, cells.len()) } else { chances.of_cells(board, &cells) };
            return Some(Self { action, reason, outlook, chances });
        }
        let shots = Shots::new(board, &chances, dice);
        let cell = shots.best(open, dice)?;
        let reason = if !kept.is_empty() {
            Reason::SaveSpecials
        } else if shots.are_alike() {
            Reason::AllAlike
        } else if let Some(likelier) = chances.much_likelier_than(board, cell) {
            Reason::Telling { cell, likelier }
        } else {
            Reason::Likely(cell)
        };
        Some(Self { action: Action::shot(cell), reason, outlook: chances.of_cells(board, &[cell]), chances })
    }
}

fn reason_to_fire(
    view: &View,
    chances: &Chances,
    burst: &[Strike],
    worthwhile: usize,
    dice: &mut Dice,
) -> Option<Reason> {
    let board = view.target_board();
    let by_shot = chances.likeliest(board).next().map_or(0.0, |cell| chances.of_cells(board, &[cell]).win);
    let mut cells = Vec::new();
    let mut chance = 0.0;
    for (strikes, strike) in (1..).zip(burst) {
        cells.extend(&strike.cells);
        chance = chances.of_cells(board, &cells).win;
        // A shot costs nothing, so a strike must be likelier to win than the best shot is.
        if chance >= LIKELY_FINISH && chance > by_shot + 1e-9 {
            return Some(Reason::Finish { strikes, chance });
        }
    }
    let to_pay_for = match worthwhile {
        0 if chance >= LAST_HOPE => burst.len(),
        0 => return None,
        worthwhile => worthwhile,
    };
    cannot_wait(view, to_pay_for, dice).then_some(Reason::LastCall)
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
