//! Makes puzzles by drawing boards at random, and keeping only what the solver proves.

use std::sync::Arc;

use super::cells::{Cells, set_of};
use super::challenge::Challenge;
use super::level::{Level, Recipe};
use super::placements;
use super::solver::Solver;
use super::strikes::{self, Strike};
use crate::engine::{Board, Dice, Forts, Move, Rules, Setup};

/// The possible cells must outnumber the forts by this many, or there would be nothing to choose from.
const SPARE_CELLS: usize = 4;

pub(super) fn generate(level: Level, mut dice: Dice) -> Challenge {
    let recipe = level.recipe();
    let setup = Setup::new(Rules::Scout, recipe.side, recipe.side, recipe.forts, 0).expect("the recipes are valid");
    let strikes = strikes::all(setup, recipe.special);
    let straight = strikes.iter().filter(|strike| strikes::is_straight(&strike.action)).cloned().collect();
    loop {
        let challenge =
            Challenge { board: draw(setup, recipe, &mut dice), moves: recipe.moves, special: recipe.special };
        if is_good(&challenge, recipe, &straight, &strikes) {
            return challenge;
        }
    }
}

/// Hides the forts, and shoots at some cells without one.
fn draw(setup: Setup, recipe: &Recipe, dice: &mut Dice) -> Board {
    let mut forts = dice.draw(setup.size().cells().collect(), usize::from(recipe.forts) + recipe.clues);
    let shots = forts.split_off(recipe.forts.into());
    let forts = Forts::at(setup.size(), forts);
    let mut board = Board::new(setup);
    for cell in shots {
        board.apply(&Move::Shot(cell), &forts).expect("the cells are distinct and on the board");
    }
    board
}

/// Returns whether a puzzle fits its recipe. The cheap checks come first. The puzzle must be solvable with `straight`
/// strikes alone, because hunting through slanted lines is no fun.
fn is_good(challenge: &Challenge, recipe: &Recipe, straight: &Arc<[Strike]>, strikes: &Arc<[Strike]>) -> bool {
    let board = &challenge.board;
    if board.possible().len() < usize::from(recipe.forts) + SPARE_CELLS {
        return false;
    }
    if board.open_clues().iter().filter(|&&clue| board.candidates(clue).count() == 1).count() > recipe.giveaways {
        return false;
    }
    let placements = placements::fitting(board, *recipe.placements.end());
    let Some(placements) = placements.filter(|placements| recipe.placements.contains(&placements.len())) else {
        return false;
    };
    let possible = placements.iter().fold(0, |all, forts| all | forts);
    if (crossings(board) & !possible).count_ones() < recipe.decoys {
        return false;
    }
    if recipe.must_adapt && can_cover(possible, challenge.moves, straight) {
        return false;
    }
    let solver = Solver::new(challenge, &placements, straight);
    let ways_in = solver.sure_moves(&solver.start()).take(recipe.ways_in + 1).count();
    if !(1..=recipe.ways_in).contains(&ways_in) {
        return false;
    }
    let hurried = Solver::new(&Challenge { moves: challenge.moves - 1, ..challenge.clone() }, &placements, strikes);
    !hurried.is_certain(&hurried.start())
}

fn crossings(board: &Board) -> Cells {
    set_of(board.size(), board.possible().iter().copied().filter(|&cell| board.clues_pointing_at(cell).count() > 1))
}

/// Returns whether `moves` moves, of which one may be a strike, can conquer all of `cells`.
fn can_cover(cells: Cells, moves: u8, strikes: &[Strike]) -> bool {
    let with_strike = |strike: &Strike| (cells & !strike.cells).count_ones() < moves.into();
    cells.count_ones() <= moves.into() || strikes.iter().any(with_strike)
}
