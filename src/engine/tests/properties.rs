//! What holds in every game, checked against slow and obvious definitions.

use super::*;

fn check_counts(game: &Game) {
    let (view, setup) = (game.view(), game.view().setup());
    for side in Side::BOTH {
        let lost = game.secret()[side].cells().iter().filter(|&&fort| !view.board(side).is_fresh(fort)).count();
        let used = game.history().iter().filter(|report| report.by == side && report.made.special().is_some()).count();
        assert!(used <= setup.specials().into());
        assert_eq!(usize::from(view.count(side)), usize::from(setup.forts()).saturating_sub(lost + used));
    }
}

fn check_clues(board: &Board, forts: &Forts) {
    let clues: Vec<Clue> = (board.conquered().iter())
        .filter_map(|&cell| if let Mark::Clue(steps) = board.mark(cell) { Some(Clue { cell, steps }) } else { None })
        .collect();
    let steps = |clue: &Clue, cell: Coord| clue.cell.steps_to(cell) as u8;
    for clue in &clues {
        assert_eq!(forts.cells().iter().map(|&fort| steps(clue, fort).min(9)).min(), Some(clue.steps));
    }
    for &cell in board.fresh() {
        let ruled_out = clues.iter().any(|clue| steps(clue, cell) < clue.steps);
        assert_eq!(board.is_possible(cell), !ruled_out);
        assert!(!(ruled_out && forts.holds(cell)));
    }
    let explained = |clue: &Clue| forts.cells().iter().any(|&at| !board.is_fresh(at) && steps(clue, at) == clue.steps);
    let open: Vec<Clue> = clues.iter().copied().filter(|clue| clue.steps < 9 && !explained(clue)).collect();
    assert_eq!(board.open_clues(), open);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_game_ends_and_keeps_the_rules_on_the_way(mut game in any_game(14)) {
        let size = game.view().setup().size();
        let mut dice = Dice::seeded(game.seed().into());
        while game.view().winner().is_none() {
            let before = game.clone();
            if game.play(&any_action(size, &mut dice)).is_err() {
                prop_assert_eq!(&game, &before);
                continue;
            }
            prop_assert!(game.view().turns() <= size.area());
            for report in &game.history()[before.history().len()..] {
                let taken = game.view().conquered_by(report);
                let struck = before.view().board(report.by.other());
                prop_assert!(!taken.is_empty() && taken.iter().all(|&cell| struck.is_fresh(cell)));
            }
            check_counts(&game);
            Side::BOTH.into_iter().for_each(|side| check_clues(game.view().board(side), &game.secret()[side]));
        }
    }

    #[test]
    fn moves_read_back_as_they_print(mut game in any_game(30)) {
        play_at_random(&mut game, 20);
        for report in game.history() {
            prop_assert_eq!(&report.made.to_string().parse::<Move>().unwrap(), &report.made);
        }
    }

    #[test]
    fn seeking_back_gives_the_view_of_that_time(mut game in any_game(10), turns in 0..10usize) {
        play_at_random(&mut game, turns);
        let then = game.view().clone();
        play_at_random(&mut game, 30);
        let mut view = game.view().clone();
        game.seek(&mut view, then.moves_made());
        prop_assert_eq!(view, then);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_action_reads_back_and_does_what_its_preview_says(mut game in any_game(12), turns in 0..12usize, seed: u64) {
        play_at_random(&mut game, turns);
        let action = any_action(game.view().setup().size(), &mut Dice::seeded(seed));
        prop_assert_eq!(&action.to_string().parse::<Action>().unwrap(), &action);
        let preview = game.view().preview(&action);
        let played = game.play(&action).map(|()| game.last_turn()[0].conquered().to_vec());
        match preview {
            Ok(Preview::Random(cells)) => prop_assert_eq!(played.map(|played| played.len()), Ok(cells)),
            Ok(Preview::Cells(cells)) => prop_assert_eq!(played, Ok(cells)),
            Err(refusal) => prop_assert_eq!(played, Err(refusal)),
        }
    }
}
