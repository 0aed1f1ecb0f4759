//! The search for the user's move that is likeliest to win the game at once.

use super::choice::Choice;
use crate::engine::reasoning::{Chances, LAST_HOPE, LIKELY_FINISH, searched_around};
use crate::engine::specials::{Linear, Precision};
use crate::engine::{Action, Board, Coord, Dice, Side, View};

/// A Linear is tried between this many of the likeliest cells. On a board of up to 10×10, that is all of them.
const ENDS: usize = 100;
/// The search of one special takes at most this many steps. Only a board with very many clues or forts needs more.
const MOST_STEPS: usize = 1_000_000;
/// An outlook takes this many steps even on a board without clues.
const LEAST_STEPS_PER_OUTLOOK: usize = 200;

/// Returns the move that is likeliest to win at once, if the game is so near its end that this is what counts. That is
/// so when one more fort wins, when the move is likely to win, or when it is the last special and has a fair hope.
pub(super) fn best(view: &View, chances: &Chances) -> Option<Choice> {
    let least = match (view.count(Side::Cpu), view.tally(Side::You).payments().count()) {
        (1, _) => 0.0,
        (_, 1) => LAST_HOPE,
        _ => LIKELY_FINISH,
    };
    search(view, chances, least)
}

/// Returns the user's move that is likeliest to win at once, if that chance is `least` or more. It may be either side's
/// turn in `view`.
pub(super) fn with_at_least(least: f64, view: &View) -> Option<Choice> {
    if usize::from(view.count(Side::Cpu)) > Precision::CELLS {
        return None;
    }
    search(view, &Chances::new(view, Side::You, &mut Dice::for_advice(view)), least)
}

fn search(view: &View, chances: &Chances, least: f64) -> Option<Choice> {
    let board = view.board(Side::Cpu);
    let likeliest: Vec<Coord> = chances.likeliest(board).take(ENDS).collect();
    let first = *likeliest.first()?;
    // The shot comes first, so that it wins a tie. It costs nothing.
    let best = Choice::new(Action::shot(first), board, chances)?;
    let mut search = Search { board, chances, to_win: view.count(Side::Cpu).into(), least, best };
    let most_forts = |cells| likeliest.iter().take(cells).map(|&cell| chances.of(board, cell)).sum();
    if view.tally(Side::You).can_pay() && search.is_worth_a_look(most_forts(Precision::CELLS)) {
        search.try_all(searched_around(first, board.size()).map(Action::precision));
        if search.is_worth_a_look(most_forts(Linear::MOST_CELLS)) {
            search.try_all(
                likeliest.iter().flat_map(|&start| likeliest.iter().map(move |&end| Action::linear(start, end))),
            );
        }
        search.try_all([Action::scatter()]);
    }
    Some(search.best).filter(|best| best.outlook.win >= least)
}

struct Search<'a> {
    board: &'a Board,
    chances: &'a Chances,
    to_win: f64,
    /// A move with a lower chance to win than this is of no interest.
    least: f64,
    best: Choice,
}

impl Search<'_> {
    /// Returns whether a strike that hits `forts` forts on average might be better than the best move so far. Its chance
    /// to win is at most that average divided by the forts that are needed (Markov's inequality).
    fn is_worth_a_look(&self, forts: f64) -> bool {
        let most = (forts / self.to_win).min(1.0);
        most >= self.least && most > self.best.outlook.win + 1e-9
    }

    /// Tries the strikes that hit the most forts first, because the others can often be skipped then.
    fn try_all(&mut self, strikes: impl IntoIterator<Item = Action>) {
        let forts = |strike: &Action| Some(self.chances.forts(self.board, &strike.preview(self.board).ok()?));
        let strikes = strikes.into_iter().filter_map(|strike| Some((forts(&strike)?, strike)));
        let mut strikes: Vec<_> = strikes.filter(|&(forts, _)| self.is_worth_a_look(forts)).collect();
        strikes.sort_by(|a, b| b.0.total_cmp(&a.0));
        strikes.truncate(MOST_STEPS.div_ceil(self.chances.steps_per_outlook().max(LEAST_STEPS_PER_OUTLOOK)));
        for (forts, strike) in strikes {
            if self.is_worth_a_look(forts)
                && let Some(choice) = Choice::new(strike, self.board, self.chances)
                && choice.beats(&self.best)
            {
                self.best = choice;
            }
        }
    }
}
