//! The win chance: how often the user's side wins when the game is played to its end, with the hidden forts placed at
//! random to fit the view. Each such game is a *play-out*.

use std::cmp::max_by;

use super::cancel::Cancel;
use super::choice::Choice;
use super::finish;
use super::steady::Steady;
use crate::engine::reasoning::{LIKELY_FINISH, Placements};
use crate::engine::{Action, BySide, Dice, Game, Side, View};

/// A round has at most this many play-outs. An estimate plays one round, and a second if another first move may be
/// better.
const PLAY_OUTS: usize = 2000;
/// With fewer play-outs than this, the standard error can pass 2.5 points.
const ROUGH_BELOW: usize = 400;
/// An estimate stays this far from 0 and 1, because play-outs cannot prove that a game is won or lost.
pub(super) const DOUBT: f64 = 0.001;
/// A round of play-outs stops once it has done this much work. The unit is the work of one shot in Classic.
pub(super) const WORK: usize = 2_500_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// This is the user's chance to win, from 0 to 1.
    pub(crate) win: f64,
    /// True if the board is too large for all the play-outs, or has too many clues to weigh.
    pub(crate) is_rough: bool,
    /// This is the standard error of `win`, which comes from playing a limited number of games. It is 0 once the result
    /// is certain.
    pub(super) error: f64,
    /// This is the move that the estimate assumes the user makes next. If it is `None`, that move is steady play too.
    pub(crate) first_move: Option<Action>,
}

impl Estimate {
    /// Estimates the chance with steady play. Returns `None` if it is cancelled, or if the opponent thinks too long to
    /// be played out.
    pub(crate) fn new(view: &View, cancel: &Cancel) -> Option<Self> {
        Self::within(WORK, Steady::WITH_PRECISIONS, view, cancel)
    }

    /// Estimates the chance for a player who never uses a special.
    pub(crate) fn by_shots_alone(view: &View, cancel: &Cancel) -> Option<Self> {
        Self::within(WORK, Steady::SHOTS_ALONE, view, cancel)
    }

    pub(super) fn within(most_work: usize, you: Steady, view: &View, cancel: &Cancel) -> Option<Self> {
        if view.opponent().cpu().thinks_ahead() {
            return None;
        }
        if let Some(winner) = view.winner() {
            return Some(Self::certain(winner, None));
        }
        // Steady play overlooks many wins that the coach points out, so the play-outs may begin with such a move.
        let finish = |least| if you.uses_specials() { finish::with_at_least(least, view) } else { None };
        let play = |finish| Self::by_play_outs(most_work, finish, you, view, cancel);
        if let Some(likely) = finish(LIKELY_FINISH) {
            return play(Some(likely));
        }
        let steady = play(None)?;
        let Some(gamble) = finish(steady.win) else { return Some(steady) };
        Some(max_by(steady, play(Some(gamble))?, |a, b| a.win.total_cmp(&b.win)))
    }

    fn certain(winner: Side, first_move: Option<Action>) -> Self {
        Self { win: f64::from(winner == Side::You), is_rough: false, error: 0.0, first_move }
    }

    /// Plays games in which the user begins with `finish`, if there is one.
    fn by_play_outs(
        most_work: usize,
        finish: Option<Choice>,
        you: Steady,
        view: &View,
        cancel: &Cancel,
    ) -> Option<Self> {
        // On the user's turn nothing can prevent that move, so a lower share of wins than its own chance is only noise.
        let floor = finish.as_ref().filter(|_| view.mover() == Side::You).map_or(0.0, |finish| finish.outlook.win);
        let first_move = finish.map(|finish| finish.action);
        if floor == 1.0 {
            return Some(Self::certain(Side::You, first_move));
        }
        let placements = BySide::from_fn(|side| Placements::fitting(view.board(side)));
        let samplers = BySide::from_fn(|side| placements[side].sampler(view.board(side)));
        let mut dice = Dice::for_advice(view);
        let mut wins = 0;
        let mut games = 0;
        let mut work = 0;
        while games < PLAY_OUTS && work < most_work {
            if cancel.is_set() {
                return None;
            }
            let forts = BySide::from_fn(|side| samplers[side].sample(&mut dice));
            let mut game = Game::resume(view.clone(), forts, dice.seed());
            work += play_out(&mut game, first_move.as_ref(), you, &mut dice)?;
            wins += usize::from(game.view().winner() == Some(Side::You));
            games += 1;
        }
        let is_rough = games < ROUGH_BELOW || Side::BOTH.into_iter().any(|side| placements[side].is_rough());
        let win = (wins as f64 / games as f64).clamp(DOUBT, 1.0 - DOUBT).max(floor);
        Some(Self { win, is_rough, error: standard_error(wins, games), first_move })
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
    while game.view().winner().is_none() {
        if game.view().mover() == Side::You {
            let allowed = first_move.take().filter(|action| game.view().preview(action).is_ok());
            let action = allowed.cloned().or_else(|| you.action(game.view(), dice))?;
            game.make(&action).ok()?;
        }
        game.answer();
        let open_clues: usize = Side::BOTH.into_iter().map(|side| game.view().board(side).open_clues().len()).sum();
        let shot = if setup.rules().leaves_clues() { 8 + open_clues } else { 1 };
        for report in game.history() {
            work += report.made.special().map_or(shot, |_| 60 + 2 * game.view().conquered_by(report).len());
        }
        game.forget_history();
    }
    Some(work + you.searched)
}
