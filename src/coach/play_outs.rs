//! A *play-out* is a game that the coach plays from a view to its end, with the hidden forts placed at random to fit
//! that view. The screen calls it a "trial game". A *round* is many play-outs that begin with the same move.
//!
//! An opponent that thinks ahead is too slow to play out, so steady play takes its part. Such rounds can compare two
//! moves, but they give no true chance to win.

use super::cancel::Cancel;
use super::choice::Choice;
use super::steady::Steady;
use crate::engine::reasoning::Placements;
use crate::engine::{Action, BySide, Dice, Game, Side, View};
use crate::english::TOO_SMALL_TO_SHOW;

/// A round has at most this many play-outs.
const MOST_GAMES: usize = 2000;
/// With fewer play-outs than this, the standard error can pass 2.5 points.
const ROUGH_BELOW: usize = 400;
/// A share of wins stays this far from 0 and 1, because play-outs cannot prove that a game is won or lost.
pub(super) const DOUBT: f64 = 0.001;
/// A lead is clear if it is this many standard errors of the difference.
const CLEAR_LEAD: f64 = 2.0;
/// The work of a full round. The unit is the work of one shot in Classic.
pub(super) const WORK: usize = 2_500_000;

/// Plays rounds from one view.
pub(super) struct PlayOuts<'a> {
    view: &'a View,
    placements: BySide<Placements>,
    you: Steady,
    /// A round stops once it has done this much work.
    most_work: usize,
}

/// The result of a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    /// The share of the play-outs that the user won, from 0 to 1.
    pub(super) win: f64,
    /// The standard error of `win`, which comes from playing a limited number of games.
    pub(super) error: f64,
    /// True if the board is too large for all the play-outs, or has too many clues to weigh.
    pub(super) is_rough: bool,
}

impl<'a> PlayOuts<'a> {
    pub(super) fn new(view: &'a View, you: Steady, most_work: usize) -> Self {
        let placements = BySide::from_fn(|side| Placements::fitting(view.board(side)));
        Self { view, placements, you, most_work }
    }

    /// Plays a round in which the user begins with `first_move`, if there is one. Returns `None` if it is cancelled.
    pub(super) fn round(&self, first_move: Option<&Choice>, cancel: &Cancel) -> Option<Round> {
        let Self { view, placements, .. } = self;
        // On the user's turn nothing can prevent that move, so a lower share of wins than its own chance is only noise.
        let floor = first_move.filter(|_| view.mover() == Side::You).map_or(0.0, |choice| choice.outlook.win);
        if floor == 1.0 {
            return Some(Round::exact(1.0));
        }
        let first_move = first_move.map(|choice| &choice.action);
        let samplers = BySide::from_fn(|side| placements[side].sampler(view.board(side)));
        let mut dice = Dice::for_advice(view);
        let mut wins = 0;
        let mut games = 0;
        let mut work = 0;
        while games < MOST_GAMES && work < self.most_work {
            if cancel.is_set() {
                return None;
            }
            let forts = BySide::from_fn(|side| samplers[side].sample(&mut dice));
            let mut game = Game::resume(self.view.clone(), forts, dice.seed());
            work += play_out(&mut game, first_move, self.you, &mut dice)?;
            wins += usize::from(game.view().winner() == Some(Side::You));
            games += 1;
        }
        let is_rough = games < ROUGH_BELOW || Side::BOTH.into_iter().any(|side| placements[side].is_rough());
        let win = (wins as f64 / games as f64).clamp(DOUBT, 1.0 - DOUBT).max(floor);
        Some(Round { win, error: standard_error(wins, games), is_rough })
    }
}

impl Round {
    /// Wraps a chance that is known without play-outs.
    pub(super) fn exact(win: f64) -> Self {
        Self { win, error: 0.0, is_rough: false }
    }

    /// Returns whether this round won more than `other`, by a gap that is neither noise nor too small to show.
    pub(super) fn clearly_beats(self, other: Self) -> bool {
        self.win - other.win > TOO_SMALL_TO_SHOW.max(CLEAR_LEAD * self.error.hypot(other.error))
    }
}

/// Two wins and two losses are added (the Agresti-Coull method), so that a few games that all end alike still leave doubt.
fn standard_error(wins: usize, games: usize) -> f64 {
    let games = (games + 4) as f64;
    let share = (wins + 2) as f64 / games;
    (share * (1.0 - share) / games).sqrt()
}

/// Plays `game` to the end, and returns the work that this took, in the unit of [`WORK`]. The weights are rough, and
/// the speed benchmark shows the times that they lead to.
///
/// The user begins with `first_move`, if there is one and the rules allow it.
fn play_out(game: &mut Game, mut first_move: Option<&Action>, mut you: Steady, dice: &mut Dice) -> Option<usize> {
    let setup = game.view().setup();
    let mut work = setup.size().area() / 8 + usize::from(setup.forts()) / 2;
    let mut stand_in = game.view().opponent().cpu().thinks_ahead().then_some(Steady::WITH_PRECISIONS);
    while game.view().winner().is_none() {
        if game.view().mover() == Side::You {
            let allowed = first_move.take().filter(|action| game.view().preview(action).is_ok());
            let action = allowed.cloned().or_else(|| you.action(game.view(), dice))?;
            game.make(&action).ok()?;
        }
        match &mut stand_in {
            Some(stand_in) if game.view().winner().is_none() => game.make(&stand_in.action(game.view(), dice)?).ok()?,
            _ => game.answer(),
        }
        let open_clues: usize = Side::BOTH.into_iter().map(|side| game.view().board(side).open_clues().len()).sum();
        let shot = if setup.rules().leaves_clues() { 8 + open_clues } else { 1 };
        for report in game.history() {
            work += report.made.special().map_or(shot, |_| 60 + 2 * game.view().conquered_by(report).len());
        }
        game.forget_history();
    }
    Some(work + you.searched + stand_in.map_or(0, |stand_in| stand_in.searched))
}
