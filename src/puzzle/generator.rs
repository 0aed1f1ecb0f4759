//! Makes puzzles by drawing boards at random, and keeping only what the solver proves.

use std::sync::Arc;

use super::cells::{Cells, set_of};
use super::layouts;
use super::level::{Level, Recipe};
use super::position::Position;
use super::solver::Solver;
use super::strikes::{self, Strike};
use crate::engine::{Chart, Dice, Forts, Move, Rules, Setup};

/// So many more cells than forts must not be ruled out, or there would be nothing to choose from.
const SPARE_CELLS: usize = 4;

pub(super) fn generate(level: Level, mut dice: Dice) -> Position {
    let recipe = level.recipe();
    let setup = Setup::new(Rules::Scout, recipe.side, recipe.side, recipe.forts, 0).expect("the recipes are valid");
    let strikes = strikes::all(setup, recipe.special);
    let straight = strikes.iter().filter(|strike| strikes::is_straight(&strike.action)).cloned().collect();
    loop {
        let position = Position { chart: draw(setup, recipe, &mut dice), moves: recipe.moves, special: recipe.special };
        if is_good(&position, recipe, &straight, &strikes) {
            return position;
        }
    }
}

/// Hides the forts, and shoots at some cells without one.
fn draw(setup: Setup, recipe: &Recipe, dice: &mut Dice) -> Chart {
    let mut forts = dice.draw(setup.size().cells().collect(), usize::from(recipe.forts) + recipe.clues);
    let shots = forts.split_off(recipe.forts.into());
    let forts = Forts::at(setup.size(), forts);
    let mut chart = Chart::new(setup);
    for cell in shots {
        chart.apply(&Move::Shot(cell), &forts).expect("the cells are distinct and on the board");
    }
    chart
}

/// The cheap checks come first. A puzzle must yield to `straight` strikes alone, because hunting among slanted
/// ones is a chore and not a thought.
fn is_good(position: &Position, recipe: &Recipe, straight: &Arc<[Strike]>, strikes: &Arc<[Strike]>) -> bool {
    let chart = &position.chart;
    if chart.possible().len() < usize::from(recipe.forts) + SPARE_CELLS {
        return false;
    }
    if chart.open_clues().iter().filter(|&&clue| chart.candidates(clue).count() == 1).count() > recipe.giveaways {
        return false;
    }
    let layouts = layouts::fitting(chart, *recipe.layouts.end());
    let Some(layouts) = layouts.filter(|layouts| recipe.layouts.contains(&layouts.len())) else { return false };
    let possible = layouts.iter().fold(0, |all, forts| all | forts);
    if (crossings(chart) & !possible).count_ones() < recipe.decoys {
        return false;
    }
    if recipe.must_adapt && can_cover(possible, position.moves, straight) {
        return false;
    }
    let solver = Solver::new(position, &layouts, straight);
    let ways_in = solver.sure_moves(&solver.start()).take(recipe.ways_in + 1).count();
    if !(1..=recipe.ways_in).contains(&ways_in) {
        return false;
    }
    let hurried = Solver::new(&Position { moves: position.moves - 1, ..position.clone() }, &layouts, strikes);
    !hurried.is_certain(&hurried.start())
}

fn crossings(chart: &Chart) -> Cells {
    set_of(chart.size(), chart.possible().iter().copied().filter(|&cell| chart.clues_pointing_at(cell).count() > 1))
}

/// Whether so many moves can strike all these cells.
fn can_cover(cells: Cells, moves: u8, strikes: &[Strike]) -> bool {
    let with_strike = |strike: &Strike| (cells & !strike.cells).count_ones() < moves.into();
    cells.count_ones() <= moves.into() || strikes.iter().any(with_strike)
}
