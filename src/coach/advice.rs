//! The coach's choice between shooting and firing a special.
//!
//! It plans the specials as one burst and holds them for the finish, shooting elsewhere meanwhile. The cells fall
//! just the same, but the count stays high for longer and the opponent has no time to answer.

use super::burst::{self, Strike};
use super::draws::at_least;
use super::price::{is_worth_it, shots_per_fort};
use super::shot::best_shot;
use super::{Chances, Outlook, dice_for};
use crate::engine::{Action, Coord, Dice, Side, View};

// Chosen by simulation over setups of both rulesets.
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
    /// About as likely to hit as any.
    Likely,
    /// Others are likelier, but this one's clue is worth more.
    Telling,
    /// The burst of so many specials wins with this chance.
    Finish { strikes: usize, chance: f64 },
    /// The opponent's next move may leave too little count to pay with.
    LastCall,
    /// The specials cover every cell that is left.
    NothingElse,
}

impl Advice {
    /// The move for the user, or `None` when the game is over.
    pub(crate) fn new(view: &View) -> Option<Self> {
        if view.winner().is_some() {
            return None;
        }
        let (chart, chances, mut dice) = (view.target(), Chances::new(view), dice_for(view));
        let burst = burst::plan(view, &chances, &mut dice);
        let worthwhile = burst.iter().take_while(|strike| is_worth_it(view, strike.forts)).count();

        // With clues to follow, the plan moves with every shot and keeps no cells for itself.
        let has_clues = chart.setup().rules().leaves_clues();
        let kept = burst[..worthwhile].iter().filter(|strike| !has_clues && !strike.is_random);
        let kept: Vec<Coord> = kept.flat_map(|strike| strike.cells.iter().copied()).collect();
        let open: Vec<Coord> = chart.possible().iter().copied().filter(|cell| !kept.contains(cell)).collect();

        let nothing_else = open.is_empty().then_some(Reason::NothingElse);
        if let Some(reason) = reason_to_fire(view, &chances, &burst, worthwhile, &mut dice).or(nothing_else) {
            let Strike { action, cells, is_random, .. } = burst.into_iter().next()?;
            let outlook = if is_random { chances.of_random(cells.len()) } else { chances.of_cells(&cells) };
            return Some(Self { action, reason, outlook, chances });
        }
        let cell = best_shot(chart, &chances, open, &mut dice)?;
        let reason = match (has_clues, kept.is_empty()) {
            (true, _) if chances.of(cell) >= 0.9 * chances.best() => Reason::Likely,
            (true, _) => Reason::Telling,
            (false, true) => Reason::AllAlike,
            (false, false) => Reason::SaveSpecials,
        };
        Some(Self { action: Action::shot(cell), reason, outlook: chances.of_cells(&[cell]), chances })
    }
}

fn reason_to_fire(
    view: &View,
    chances: &Chances,
    burst: &[Strike],
    worthwhile: usize,
    dice: &mut Dice,
) -> Option<Reason> {
    let by_shot = if view.count(Side::Cpu) == 1 { chances.best() } else { 0.0 };
    let (mut cells, mut chance) = (Vec::new(), 0.0);
    for (strikes, strike) in (1..).zip(burst) {
        cells.extend(&strike.cells);
        chance = chances.of_cells(&cells).win;
        // A shot that is as likely to win costs nothing.
        if chance >= LIKELY_FINISH && chance > by_shot + 1e-9 {
            return Some(Reason::Finish { strikes, chance });
        }
    }
    let to_pay_for = match worthwhile {
        0 if chance >= LAST_HOPE => burst.len(),
        0 => return None,
        worthwhile => worthwhile,
    };
    let spare = view.count(Side::You) - to_pay_for as u16;
    (threat(view, spare, dice) > BEARABLE_RISK).then_some(Reason::LastCall)
}

/// The chance that the opponent's next move conquers at least `forts` of the user's forts.
fn threat(view: &View, forts: u16, dice: &mut Dice) -> f64 {
    let chart = view.chart(Side::You);
    let Some(special) = view.opponent().cpu().special_for(view.tally(Side::Cpu), view.tally(Side::You)) else {
        return if forts == 1 { 1.0 / shots_per_fort(chart) } else { 0.0 };
    };
    let chance = |_| {
        let cells = special.strike(&special.resolve(&[], chart, dice), chart).map_or(0, |cells| cells.len());
        at_least(forts.into(), cells, chart.forts_standing().into(), chart.fresh().len())
    };
    (0..THREAT_SAMPLES).map(chance).sum::<f64>() / THREAT_SAMPLES as f64
}
