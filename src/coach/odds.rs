//! The win chance: how often steady play wins from here, on layouts that fit the view.

use std::ops::RangeInclusive;

use super::cancel::Cancel;
use super::steady::steady_action;
use crate::engine::reasoning::Layouts;
use crate::engine::{BySide, Dice, Game, Side, View};

const PLAY_OUTS: usize = 2000;
/// With fewer play-outs than this, the standard error can pass 2.5 points.
const ROUGH_BELOW: usize = 400;
/// Play-outs cannot prove a game won or lost.
const DOUBT: f64 = 0.001;
/// The work for one estimate, in Classic shots.
pub(super) const WORK: usize = 2_500_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// The user's chance to win, from 0 to 1.
    pub(crate) win: f64,
    /// Whether the board is too large, or the opponent too slow, for the usual precision.
    pub(crate) rough: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Odds {
    pub(crate) estimate: Estimate,
    /// The lengths of the middle half of whole games.
    pub(crate) turns: RangeInclusive<usize>,
}

impl Odds {
    /// `None` if cancelled.
    pub(crate) fn new(view: &View, cancel: &Cancel) -> Option<Self> {
        Self::within(WORK, view, cancel)
    }

    pub(super) fn within(most_work: usize, view: &View, cancel: &Cancel) -> Option<Self> {
        if let Some(winner) = view.winner() {
            return Some(Self {
                estimate: Estimate { win: f64::from(winner == Side::You), rough: false },
                turns: view.turns()..=view.turns(),
            });
        }
        let layouts = BySide::from_fn(|side| Layouts::fitting(view.chart(side)));
        let samplers = BySide::from_fn(|side| layouts[side].sampler(view.chart(side)));
        let mut dice = Dice::for_advice(view);
        let mut wins = 0;
        let mut lengths = Vec::new();
        let mut work = 0;
        while lengths.len() < PLAY_OUTS && (work < most_work || lengths.is_empty()) {
            if cancel.is_set() {
                return None;
            }
            let forts = BySide::from_fn(|side| samplers[side].sample(&mut dice));
            let mut game = Game::resume(view.clone(), forts, dice.seed());
            work += play_out(&mut game, &mut dice)?;
            wins += usize::from(game.view().winner() == Some(Side::You));
            lengths.push(game.view().turns());
        }
        lengths.sort_unstable();
        let rough = lengths.len() < ROUGH_BELOW
            || view.opponent().cpu().thinks_ahead()
            || Side::BOTH.into_iter().any(|side| layouts[side].is_rough());
        let estimate = Estimate { win: (wins as f64 / lengths.len() as f64).clamp(DOUBT, 1.0 - DOUBT), rough };
        Some(Self { estimate, turns: lengths[lengths.len() / 4]..=lengths[lengths.len() * 3 / 4] })
    }
}

/// Plays to the end, and returns what that cost in Classic shots. The weights are rough; the speed benchmark
/// shows what they come to.
fn play_out(game: &mut Game, dice: &mut Dice) -> Option<usize> {
    let setup = game.view().setup();
    let mut work = setup.size().area() / 8 + usize::from(setup.forts()) / 2;
    // Steady play stands in for an opponent that thinks ahead.
    let has_stand_in = game.view().opponent().cpu().thinks_ahead();
    while game.view().winner().is_none() {
        if game.view().mover() == Side::You || has_stand_in {
            game.make(&steady_action(game.view(), dice)?).ok()?;
        }
        if !has_stand_in {
            game.answer();
        }
        let open_clues: usize = Side::BOTH.into_iter().map(|side| game.view().chart(side).open_clues().len()).sum();
        let shot = if setup.rules().leaves_clues() { 8 + open_clues } else { 1 };
        let special = 100 + setup.size().area() / 100;
        work += game.drain_history().map(|report| report.made.special().map_or(shot, |_| special)).sum::<usize>();
    }
    Some(work)
}
