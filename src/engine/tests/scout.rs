//! The Scout rules, by example.

use std::collections::HashSet;

use super::*;
use crate::engine::players::{Aggressive, Cpu, Tactical};

/// The user's shots at forts in `forts`, while the CPU shoots along the bottom row.
fn scouted(forts: &str, moves: &[&str]) -> Game {
    let mut game = staged(Rules::Scout, (12, 12), 2, forts, forts);
    for (column, made) in (0..).zip(moves) {
        make(&mut game, &[made, &format!("shot {}", Coord::new(column, 11))]);
    }
    game
}

fn aims(cpu: &dyn Cpu, game: &Game) -> HashSet<Coord> {
    (0..3000).filter_map(|seed| cpu.aim(game.view().target_board(), &mut Dice::seeded(seed))).collect()
}

#[test]
fn a_miss_counts_steps_to_the_nearest_fort_conquered_or_not() {
    let game = scouted("A1 B1 C1", &["shot C1", "shot E3", "shot K1", "shot L1", "shot L11"]);
    let marks = cells("C1 E3 K1 L1 L11").into_iter().map(|cell| game.view().target_board().mark(cell));
    assert!(marks.eq([Mark::Fort, Mark::Clue(4), Mark::Clue(8), Mark::Clue(9), Mark::Clue(9)]));
}

#[test]
fn specials_leave_no_clues() {
    let game = scouted("A1 B1 C1", &["linear A2 B2"]);
    assert_eq!(game.view().target_board().mark(cell("A2")), Mark::Miss);
    assert_eq!(game.history()[0].clue, None);
}

#[test]
fn a_clue_is_open_until_a_fort_at_its_distance_falls() {
    let open = |moves| scouted("A1 A5 C1", moves).view().target_board().open_clues().to_vec();
    assert_eq!(open(&["shot A3", "shot L11"]), [Clue { cell: cell("A3"), steps: 2 }]);
    assert_eq!(open(&["shot A3", "shot C1"]).len(), 1);
    assert_eq!(open(&["shot A3", "shot A5"]), []);
    assert_eq!(open(&["shot A5", "shot A3"]), []);
}

#[test]
fn aggressive_shoots_anywhere_that_is_not_ruled_out() {
    let game = scouted("A1 J1 K1", &["shot B2"]);
    let ruled_out = cells("B2 B1 A2 C2 B3");
    let expected = game.view().setup().size().cells().filter(|cell| !ruled_out.contains(cell)).collect();
    assert_eq!(aims(&Aggressive, &game), expected);
}

#[test]
fn tactical_follows_the_tightest_clue_and_the_oldest_on_a_tie() {
    let follows = |moves, expected| {
        assert_eq!(aims(&Tactical, &scouted("A2 L2 F6", moves)), cells(expected).into_iter().collect());
    };
    follows(&["shot F5"], "F4 E5 G5 F6");
    follows(&["shot F5", "shot L1"], "K1 L2");
    follows(&["shot A1", "shot L1"], "B1 A2");
    follows(&["shot L1", "shot A1"], "K1 L2");
}
