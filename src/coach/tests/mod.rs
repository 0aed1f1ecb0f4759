mod risky_strikes;
mod truth;

use proptest::prelude::*;

use super::*;
use crate::engine::Dice;
use crate::engine::reasoning::Placements;
use crate::engine::reasoning::draws::at_least;
use crate::engine::tests::{any_game, cell, cells, make, play_at_random, seeded, staged, twins};
use crate::engine::{Action, Board, Coord, Game, Mark, Opponent, Preview, Rules, Setup, Side};
use crate::simulation::{Simulation, StandIn};

/// Every way to put the standing forts on fresh cells that would have left the very same clues.
fn enumerate(board: &Board) -> Vec<Vec<Coord>> {
    let mut placements: Vec<Vec<usize>> = vec![Vec::new()];
    for _ in 0..board.forts_standing() {
        let extend = |placement: &Vec<usize>| {
            let after = placement.last().map_or(0, |last| last + 1);
            (after..board.fresh().len()).map(|next| [&placement[..], &[next]].concat()).collect::<Vec<_>>()
        };
        placements = placements.iter().flat_map(extend).collect();
    }
    let placements =
        placements.into_iter().map(|placement| placement.into_iter().map(|at| board.fresh()[at]).collect());
    placements.filter(|standing: &Vec<Coord>| fits(board, standing)).collect()
}

fn fits(board: &Board, standing: &[Coord]) -> bool {
    let conquered_forts = board.conquered().iter().filter(|&&cell| board.mark(cell) == Mark::Fort);
    board.conquered().iter().all(|&cell| match board.mark(cell) {
        Mark::Clue(steps) => {
            standing.iter().chain(conquered_forts.clone()).map(|&fort| cell.steps_to(fort).min(9)).min()
                == Some(steps.into())
        }
        _ => true,
    })
}

fn share(placements: &[Vec<Coord>], holds: impl Fn(&[Coord]) -> bool) -> f64 {
    placements.iter().filter(|placement| holds(placement)).count() as f64 / placements.len() as f64
}

fn win_chance(game: &Game) -> Estimate {
    Estimate::new(game.view(), &Cancel::default()).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn chances_equal_exact_enumeration(width in 2..7u16, height in 2..6u16, forts in 1..5u16, turns in 0..6usize, seed: u32) {
        let mut game = Game::new(Setup::new(Rules::Scout, width, height, forts, 1).unwrap(), Opponent::Tactical, seed);
        play_at_random(&mut game, turns);
        prop_assume!(game.view().winner().is_none());
        let board = game.view().target_board();
        let chances = Chances::new(game.view(), Side::You, &mut Dice::seeded(1));
        let placements = enumerate(board);
        for cell in board.size().cells() {
            prop_assert!((chances.of(board, cell) - share(&placements, |placement| placement.contains(&cell))).abs() < 1e-9, "{cell}");
        }
        let (struck, needed) = (&board.fresh()[board.fresh().len() / 3..], game.view().count(Side::Cpu).into());
        let wins = share(&placements, |placement| placement.iter().filter(|fort| struck.contains(fort)).count() >= needed);
        prop_assert!((chances.outlook(board, &Preview::Cells(struck.to_vec())).win - wins).abs() < 1e-5);
    }

    #[test]
    fn sampled_placements_fit_the_board(mut game in any_game(14), turns in 0..12usize) {
        play_at_random(&mut game, turns);
        let (board, mut dice) = (game.view().board(Side::Cpu), Dice::seeded(1));
        let placements = Placements::fitting(board);
        for _ in 0..10 {
            let mut standing = placements.sampler(board).sample(&mut dice).cells().to_vec();
            standing.retain(|&cell| board.is_fresh(cell));
            prop_assert_eq!(standing.len(), usize::from(board.forts_standing()));
            prop_assert!(fits(board, &standing));
        }
    }

    #[test]
    fn the_coach_and_steady_play_keep_the_rules_to_the_end(game in any_game(7)) {
        let (mut coached, mut steady, mut dice) = (game.clone(), game, Dice::seeded(1));
        while let Some(advice) = Advice::new(coached.view()) {
            prop_assert_eq!(coached.play(&advice.choice.action), Ok(()));
        }
        prop_assert!(coached.view().winner().is_some());
        let mut player = Steady::WITH_PRECISIONS;
        while steady.view().winner().is_none() {
            prop_assert_eq!(steady.play(&player.action(steady.view(), &mut dice).unwrap()), Ok(()));
        }
    }
}

#[test]
fn draws_follow_the_hypergeometric_distribution() {
    let near = |found: f64, expected: f64| assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    // Two of five cells, with two forts: 3 of the 10 pairs hold none, and 1 holds both.
    near(at_least(1, 2, 2, 5), 0.7);
    near(at_least(2, 2, 2, 5), 0.1);
    near(at_least(3, 2, 2, 5), 0.0);
    near(at_least(1, 4, 2, 5), 1.0);
    // By symmetry, half the cells hold the greater part of an odd number of forts half the time.
    near(at_least(2500, 5000, 4999, 10_000), 0.5);
}

#[test]
fn the_coach_cannot_tell_two_placements_apart() {
    for rules in Rules::ALL {
        let [one, other] = twins(rules).map(|game| {
            let advice = Advice::new(game.view()).unwrap();
            (
                advice.choice.action,
                advice.reason,
                advice.choice.outlook,
                win_chance(&game),
                Graph::new(&game, &Cancel::default()),
            )
        });
        assert_eq!(one, other);
    }
}

#[test]
fn it_says_when_all_shots_are_alike_and_fires_a_sure_win() {
    let advice =
        |side, specials| Advice::new(staged(Rules::Classic, (side, side), specials, "A1 B1", "A1 B1").view()).unwrap();
    assert_eq!((advice(8, 0).reason, advice(8, 0).choice.outlook.forts), (Reason::AllAlike, 2.0 / 64.0));
    assert_eq!(advice(5, 1).choice.action, Action::precision(cell("C3")));
    assert_eq!((advice(5, 1).reason, advice(5, 1).choice.outlook.win), (Reason::Win, 1.0));
}

#[test]
fn it_takes_the_only_cell_that_the_clues_leave() {
    let mut game = staged(Rules::Scout, (6, 6), 0, "F6", "B1");
    make(&mut game, &["shot A1", "shot A1", "shot A2", "shot A2"]);
    let advice = Advice::new(game.view()).unwrap();
    assert_eq!(advice.choice.action, Action::shot(cell("B1")));
    assert!(advice.choice.is_sure_to_win());
    assert_eq!(advice.chances.forts(game.view().target_board(), &Preview::Cells(cells("C3 D4"))), 0.0);
}

#[test]
fn the_win_chance_matches_a_game_with_an_exact_answer() {
    let game = Game::new(Setup::new(Rules::Classic, 5, 5, 3, 0).unwrap(), Opponent::Tactical, 1);
    let estimate = win_chance(&game);
    assert!((estimate.win - 0.5375).abs() < 0.035 && !estimate.is_rough, "{estimate:?}");
}

#[test]
fn the_win_chance_counts_a_sure_win_that_no_precision_has() {
    // Only the top row is left. A Linear covers all of it, but a Precision only five of its nine cells.
    let mut game = staged(Rules::Classic, (9, 2), 1, "A1 B1", "A1 I1");
    for cell in cells("A2 B2 C2 D2 E2 F2 G2 H2 I2") {
        make(&mut game, &[&format!("shot {cell}"), &format!("shot {cell}")]);
    }
    assert_eq!(win_chance(&game).win, 1.0);
}

#[test]
fn between_the_points_of_a_graph_a_sure_win_is_certain_and_nothing_else_is() {
    // The two clues leave only B1. The user then shoots elsewhere, so long that the graph has to skip moves.
    let mut game = staged(Rules::Scout, (10, 10), 0, "J10", "B1");
    make(&mut game, &["shot A1", "shot A1", "shot A2", "shot A2"]);
    for cell in game.view().setup().size().cells().skip(20).take(70) {
        make(&mut game, &[&format!("shot {cell}"), &format!("shot {cell}")]);
    }
    let graph = Graph::new(&game, &Cancel::default()).unwrap();
    for moves in 4..=game.history().len() {
        let view = game.view_after(moves);
        assert_eq!(graph.at(&view) == 1.0, view.mover() == Side::You, "after {moves} moves");
    }
}

#[test]
fn a_board_too_large_gets_an_answer_that_says_it_is_rough() {
    let mut game = Game::new(Setup::new(Rules::Scout, 100, 100, 600, 0).unwrap(), Opponent::Aggressive, 1);
    for place in 0..144 {
        game.play(&Action::shot(Coord::new(place % 12 * 8, place / 12 * 8))).unwrap();
    }
    assert!(Advice::new(game.view()).unwrap().chances.is_rough() && win_chance(&game).is_rough);
}

#[test]
fn cancelled_work_gives_no_answer() {
    let (game, cancel) = (Game::new(Setup::default(), Opponent::Tactical, 1), Cancel::default());
    cancel.set();
    assert_eq!((Estimate::new(game.view(), &cancel), Graph::new(&game, &cancel)), (None, None));
    assert_eq!(Review::new(&twins(Rules::Scout)[0], &cancel), None);
}

#[test]
fn a_graph_spans_the_game_in_at_most_60_points() {
    let mut game = Game::new(Setup::new(Rules::Classic, 12, 12, 6, 0).unwrap(), Opponent::Tactical, 1);
    play_at_random(&mut game, usize::MAX);
    let graph = Graph::new(&game, &Cancel::default()).unwrap();
    let (first, last) = (graph.points[0], *graph.points.last().unwrap());
    assert!(game.history().len() > 60 && (30..=60).contains(&graph.points.len()));
    assert_eq!((first.moves, last.moves), (0, game.history().len()));
    assert_eq!(last.win, f64::from(game.view().winner() == Some(Side::You)));
}

#[test]
fn the_turning_point_is_the_move_that_decided() {
    let mut game = staged(Rules::Classic, (12, 12), 1, "A1 L1 A12 L12", "A1 B1 C1 L12");
    make(&mut game, &["shot F6", "shot F6", "precision C3", "shot G6", "shot G6", "shot H6"]);
    let turning_point = |game: &Game| Graph::new(game, &Cancel::default()).unwrap().turning_point.unwrap().index;
    assert_eq!(turning_point(&game), 2);
}

#[test]
fn the_turning_point_can_be_the_cpus_and_the_last_move_of_a_long_game() {
    // Tactical, one behind, takes all four forts with one strike after 40 quiet turns.
    let mut game = staged(Rules::Classic, (12, 12), 1, "K11 L11 K12 L12", "L12 K12 J12 I12");
    for cell in game.view().setup().size().cells().take(40) {
        make(&mut game, &[&format!("shot {cell}"), &format!("shot {cell}")]);
    }
    make(&mut game, &["shot L12", "random-precision K11 3"]);
    let point = Graph::new(&game, &Cancel::default()).unwrap().turning_point.unwrap();
    assert_eq!((point.index, point.after), (81, 0.0));
}

#[test]
fn a_hit_that_hurt_turns_the_game_only_if_a_special_was_better() {
    // A Precision at C3 covers the whole board, and so is sure to win.
    for (specials, expected) in [(1, Some("Precision")), (0, None)] {
        let mut game = staged(Rules::Classic, (5, 5), specials, "A1 B1", "A1 B1");
        make(&mut game, &["shot A1"]);
        let point = TurningPoint::new(&game, 0, 0.9, 0.5);
        let graph = Graph { points: Vec::new(), turning_point: point, is_rough: false };
        let text = crate::narration::review::turning_point(&graph, &game);
        match expected {
            Some(name) => assert!(text.contains(&format!("turn 1, you shot, where a {name} was better.")), "{text}"),
            None => assert!(text.contains("found no move"), "{text}"),
        }
    }
}

fn reviewed(game: &Game) -> Review {
    Review::new(game, &Cancel::default()).unwrap()
}

#[test]
fn a_move_is_judged_by_what_could_be_known_and_not_by_what_it_hit() {
    // The 1 in the corner leaves B1 and A2, so F6 is a long shot, also when it hits.
    let [lucky, unlucky] = ["B1 F6", "B1 F1"].map(|forts| {
        let mut game = staged(Rules::Scout, (6, 6), 0, "F6 F5", forts);
        make(&mut game, &["shot A1", "shot A1", "shot F6"]);
        (reviewed(&game).verdicts, expected_forts(&game))
    });
    assert_eq!(lucky, unlucky);
    // Of the 67 placements with a fort on B1 or A2, two have the other on F6.
    assert!((lucky.1[2] - 2.0 / 67.0).abs() < 1e-9);
    assert_eq!(lucky.0[1], None);
}

#[test]
fn a_shot_that_can_neither_hit_nor_tell_is_weak_and_equal_shots_get_no_verdict() {
    // The 2 at A1 rules out B1. That cell lies next to the conquered fort at C1, so its clue can only be a 1.
    let mut game = staged(Rules::Scout, (6, 6), 0, "F6 F5 F4", "C1 F6 F5");
    make(&mut game, &["shot A1", "shot A1", "shot C1", "shot A2", "shot B1"]);
    let review = reviewed(&game);
    let Verdict { grade, why, .. } = review.verdicts[4].clone().unwrap();
    assert_eq!((grade, why), (Grade::Weak, Why::UselessShot { is_ruled_out: true }));
    assert_eq!(review.next_weak_move(4), Some(5));

    let mut game = Game::new(Setup::new(Rules::Classic, 8, 8, 8, 0).unwrap(), Opponent::Tactical, 1);
    play_at_random(&mut game, 20);
    assert_eq!(reviewed(&game).verdicts.iter().flatten().count(), 0);
}

#[test]
fn a_random_strike_is_expected_to_take_its_average_whatever_it_drew() {
    let setup = Setup::new(Rules::Classic, 8, 8, 8, 2).unwrap();
    for seed in 0..5 {
        let mut game = Game::new(setup, Opponent::Aggressive, seed);
        game.play(&Action::scatter()).unwrap();
        let expected: Vec<f64> = expected_forts(&game);
        // One cell in eight is a fort. Scatter takes 10, and Random Scatter 32.5 on average.
        assert_eq!(expected, [10.0 / 8.0, 32.5 / 8.0]);
    }
}

#[test]
fn passing_over_a_sure_win_and_wasting_a_strike_are_weak() {
    for (made, is_weak) in [("shot A1", true), ("precision A1", true), ("precision C3", false)] {
        let mut game = staged(Rules::Classic, (5, 5), 1, "A1 B1", "A1 B1");
        make(&mut game, &[made]);
        assert_eq!(reviewed(&game).next_weak_move(0).is_some(), is_weak, "{made}");
    }
}

#[test]
fn the_share_of_best_moves_ranks_the_coach_above_tactical_and_that_above_aggressive() {
    let setup = Setup::new(Rules::Scout, 8, 8, 5, 1).unwrap();
    let [coach, tactical, aggressive] =
        [StandIn::Coach, StandIn::Cpu(Opponent::Tactical), StandIn::Cpu(Opponent::Aggressive)].map(|you| {
            let games = (0..30).map(|seed| Simulation { setup, you, opponent: Opponent::Tactical, seed }.play(seed));
            let verdicts: Vec<Verdict> = games.flat_map(|game| reviewed(&game).verdicts).flatten().collect();
            verdicts.iter().filter(|verdict| verdict.grade == Grade::Best).count() as f64 / verdicts.len() as f64
        });
    assert!(coach == 1.0 && coach > tactical && tactical > aggressive, "{coach} {tactical} {aggressive}");
}

#[test]
fn cunning_cannot_tell_two_placements_apart_and_has_no_win_chance() {
    let [one, other] = twins(Rules::Scout).map(|mut game| {
        make(&mut game, &["shot A8"]);
        Opponent::Cunning.cpu().decide(game.view(), &mut Dice::seeded(1))
    });
    assert!(one.is_some() && one == other);
    let game = Game::new(Setup::new(Rules::Scout, 5, 5, 2, 1).unwrap(), Opponent::Cunning, 1);
    assert_eq!(Estimate::new(game.view(), &Cancel::default()), None);
    assert_eq!(Graph::new(&game, &Cancel::default()), None);
}

#[test]
fn a_shot_in_place_of_a_strike_that_cannot_wait_is_weak() {
    // Aggressive's first answer takes half the board on average. Tactical's is a shot, or one square.
    for (opponent, is_weak) in [(Opponent::Aggressive, true), (Opponent::Tactical, false)] {
        let mut game = Game::new(Setup::default(), opponent, 1);
        game.play(&Action::shot(cell("H8"))).unwrap();
        let verdict = reviewed(&game).verdicts.remove(0);
        assert_eq!(
            matches!(
                verdict,
                Some(Verdict { grade: Grade::Weak, why: Why::StrikeWasDue(Timing::LastCall { strikes: 2 }), .. })
            ),
            is_weak,
            "{verdict:?}"
        );
    }
}

#[test]
fn a_very_long_game_has_its_specials_and_a_sample_of_its_shots_judged() {
    let mut game = Game::new(Setup::new(Rules::Scout, 30, 30, 450, 2).unwrap(), Opponent::Aggressive, 1);
    for (turn, cell) in game.view().setup().size().cells().enumerate().take(400) {
        let _ = game.play(&if turn == 7 { Action::scatter() } else { Action::shot(cell) });
    }
    let review = reviewed(&game);
    let judged = review.verdicts.iter().flatten().count();
    assert!(review.stride > 1 && review.verdicts[14].is_some());
    assert!(judged.abs_diff(game.view().turns() / review.stride) <= 2, "{judged} of {}", game.view().turns());
}

#[test]
fn steady_play_does_not_search_again_for_a_square_that_did_not_pay() {
    // Two rows in three are taken. A whole square could expect 2.5 forts, and a real one only the 1 that it costs.
    let mut game = staged(Rules::Classic, (10, 10), 1, "A10 B10 C10 D10", "A10 B10 C10 D10");
    for cell in game.view().setup().size().cells().filter(|cell| cell.row() % 3 != 0) {
        make(&mut game, &[&format!("shot {cell}"), &format!("shot {cell}")]);
    }
    let mut steady = Steady::WITH_PRECISIONS;
    for _ in 0..3 {
        assert!(steady.action(game.view(), &mut Dice::seeded(1)).unwrap().shot_cell().is_some());
        assert_eq!(steady.searched, 100);
    }
}

#[test]
fn the_turning_point_swings_toward_the_winner() {
    // The Precision conquers three of the four forts, which is the largest swing. Tactical wins all the same.
    let mut game = staged(Rules::Classic, (12, 12), 1, "A1 L1 A12 L12", "A1 B1 C1 L12");
    make(&mut game, &["precision C3", "shot A1", "shot G6", "shot L1", "shot H6", "shot A12"]);
    assert_eq!(game.view().winner(), Some(Side::Cpu));
    let point = Graph::new(&game, &Cancel::default()).unwrap().turning_point.unwrap();
    assert!(point.after < point.before, "{point:?}");
}
