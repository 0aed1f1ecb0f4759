//! The solver and the generator, against examples from an independent solver and against plain enumeration.

use std::collections::{BTreeSet, HashSet};

use jiff::civil::{Date, date};

use super::attempt::Step;
use super::cells::set_of;
use super::lessons::WrittenChallenge;
use super::solver::Solver;
use super::*;
use crate::engine::tests::any_action;
use crate::engine::{Action, Board, Coord, Dice, Mark, Move, Preview};
use crate::english::all_of;
use crate::narration::mistake::why;

fn written(side: u16, forts: u16, moves: u8, special: &str, clues: &str) -> Challenge {
    let clues = clues.replace(' ', ",");
    let text = format!("side = {side}\nforts = {forts}\nmoves = {moves}\nspecial = {special:?}\nclues = {{{clues}}}");
    toml::from_str::<WrittenChallenge>(&text).unwrap().build().unwrap()
}

/// Every choice of cells that gives exactly the marks on the board.
fn enumerate(board: &Board) -> Vec<Vec<Coord>> {
    let cells: Vec<Coord> = board.size().cells().collect();
    let can_hold = |cell: Coord| {
        let is_far_enough =
            |&clue: &Coord| board.mark(clue).steps().is_none_or(|n| clue.steps_to(cell) >= u16::from(n));
        matches!(board.mark(cell), Mark::Fresh | Mark::Fort) && cells.iter().all(is_far_enough)
    };
    let mut placements = vec![Vec::new()];
    for &cell in cells.iter().filter(|&&cell| can_hold(cell)) {
        let has_room = |placement: &&Vec<Coord>| placement.len() < usize::from(board.setup().forts());
        let longer: Vec<_> =
            placements.iter().filter(has_room).map(|placement| [&placement[..], &[cell]].concat()).collect();
        placements.extend(longer);
    }
    let fits = |placement: &Vec<Coord>| {
        cells.iter().all(|&cell| match board.mark(cell) {
            Mark::Clue(steps) => shows(placement, cell) == u16::from(steps),
            Mark::Fort => placement.contains(&cell),
            Mark::Fresh | Mark::Miss => true,
        })
    };
    placements.retain(|placement| placement.len() == usize::from(board.setup().forts()) && fits(placement));
    placements
}

/// The clue of a shot, or 0 for a hit.
fn shows(placement: &[Coord], cell: Coord) -> u16 {
    placement.iter().map(|&fort| fort.steps_to(cell).min(9)).min().unwrap()
}

/// The definition of a certain win, with none of the solver's sets, families or memory.
fn is_certain(placements: &[&[Coord]], fresh: &[Coord], moves: u8, strikes: &[Vec<Coord>]) -> bool {
    let standing = placements[0].iter().filter(|fort| fresh.contains(fort)).count();
    if standing == 0 || moves == 0 || (strikes.is_empty() && standing > usize::from(moves)) {
        return standing == 0;
    }
    let wins_after = |cells: &[Coord], outcome: &dyn Fn(&[Coord]) -> Vec<u16>, strikes: &[Vec<Coord>]| {
        let fresh: Vec<Coord> = fresh.iter().copied().filter(|cell| !cells.contains(cell)).collect();
        // The misses first, since they fail soonest.
        let outcomes: BTreeSet<Vec<u16>> = placements.iter().map(|placement| outcome(placement)).collect();
        outcomes.iter().rev().all(|seen| {
            let left: Vec<&[Coord]> =
                placements.iter().copied().filter(|placement| outcome(placement) == *seen).collect();
            is_certain(&left, &fresh, moves - 1, strikes)
        })
    };
    let can_hit = |cell: &Coord| fresh.contains(cell) && placements.iter().any(|placement| placement.contains(cell));
    let mut hitting = strikes.iter().filter(|cells| cells.iter().any(can_hit));
    let covers = |cells: &[Coord]| {
        placements.iter().copied().flatten().all(|fort| cells.contains(fort) || !fresh.contains(fort))
    };
    fresh.iter().any(|&cell| wins_after(&[cell], &|placement| vec![shows(placement, cell)], strikes))
        || hitting.any(|cells| {
            let hits = |placement: &[Coord]| cells.iter().map(|cell| u16::from(!placement.contains(cell))).collect();
            if moves == 1 { covers(cells) } else { wins_after(cells, &hits, &[]) }
        })
}

/// The cells of every Linear that the player can still make.
fn linears(challenge: &Challenge) -> Vec<Vec<Coord>> {
    let board = &challenge.board;
    let mut strikes = HashSet::new();
    if challenge.special.is_some() {
        for action in
            board.size().cells().flat_map(|start| board.size().cells().map(move |end| Action::linear(start, end)))
        {
            if let Ok(Preview::Cells(mut cells)) = action.preview(board) {
                cells.sort_by_key(|&cell| board.size().index(cell));
                strikes.insert(cells);
            }
        }
    }
    strikes.into_iter().collect()
}

/// It can be solved for certain in its moves, and not in one fewer.
#[track_caller]
fn check_sound(challenge: &Challenge) {
    let board = &challenge.board;
    let strikes = linears(challenge);
    let placements = enumerate(board);
    let placements: Vec<&[Coord]> = placements.iter().map(Vec::as_slice).collect();
    assert!(is_certain(&placements, board.fresh(), challenge.moves, &strikes), "{challenge:?}");
    assert!(!is_certain(&placements, board.fresh(), challenge.moves - 1, &strikes), "{challenge:?}");
}

#[test]
fn the_examples_have_their_placements_and_sure_first_moves() {
    for (challenge, count, sure) in [
        (written(5, 2, 2, "", "C4=1 D4=1 E1=4"), 1, ["C3", "D5"]),
        (written(5, 2, 3, "", "A3=3 E1=4"), 4, ["C4", "D4"]),
        (written(7, 3, 2, "linear", "D2=2 E2=3 B3=1 F5=4 B7=1 E7=4"), 8, ["B2", "linear A7 E1"]),
        (written(8, 3, 5, "", "E3=4 H3=1 A4=3 E5=4 C7=6"), 13, ["B2", "H4"]),
        (written(8, 4, 3, "linear", "E1=3 F1=2 C3=2 A4=3 E4=1 G5=2 B6=3 A8=2 G8=4"), 18, ["D4", "linear H1 C8"]),
    ] {
        let board = &challenge.board;
        let placements = placements::fitting(board, 200).unwrap();
        assert_eq!((placements.len(), enumerate(board).len()), (count, count));
        let solver = Solver::new(&challenge, &placements, &strikes::all(board.setup(), challenge.special));
        // A Linear stands for all that reach the same possible forts.
        let reach = |action: Action| {
            let Ok(Preview::Cells(cells)) = action.preview(board) else { panic!("{action} is refused") };
            let cells = set_of(board.size(), cells);
            action.used_special().map_or((false, cells), |_| (true, cells & solver.possible_forts(&solver.start())))
        };
        let found: Vec<_> = solver.sure_moves(&solver.start()).map(reach).collect();
        assert_eq!(found, sure.map(|action| reach(action.parse().unwrap())), "{sure:?}");
    }
}

fn days(first: Date, count: usize) -> impl Iterator<Item = Source> {
    first.series(jiff::ToSpan::day(1)).take(count).map(Source::Daily)
}

fn by_level(seeds: u32) -> impl Iterator<Item = Source> {
    Level::ALL.into_iter().flat_map(move |level| (0..seeds).map(move |seed| Source::Level(level, seed)))
}

#[test]
fn every_puzzle_is_certain_in_its_moves_and_not_in_one_fewer() {
    for source in days(date(2027, 2, 20), 21).chain(by_level(5)) {
        let challenge = source.challenge();
        check_sound(&challenge);
        assert!(challenge.board.possible().len() >= usize::from(challenge.board.forts_standing()) + 4);
    }
}

#[test]
fn every_lesson_is_sound() {
    assert_eq!(Lesson::all().len(), 6);
    Lesson::all().iter().for_each(|lesson| check_sound(&lesson.challenge));
}

#[test]
fn sure_moves_always_solve_it() {
    for source in by_level(20).chain(Lesson::all().iter().map(Source::Lesson)) {
        let mut attempt = Attempt::new(source.challenge());
        while let Some(hint) = attempt.hint() {
            attempt.play(&hint.action).unwrap();
            assert!(!hint.is_certain_hit || attempt.steps().last().unwrap().outcome.hits().len() == 1);
        }
        assert_eq!((attempt.ending(), attempt.mistake().is_some()), (Some(Ending::Solved), false), "{source:?}");
    }
}

/// Checks the sentence about a mistake against the placements that enumeration finds. Returns which kind it is.
fn check_sentence(mistake: &Mistake) -> &'static str {
    let Mistake { made, outcome, before, after, .. } = mistake;
    let text = why(mistake, |cells| all_of(cells));
    let aimed_at = made.action().picks()[0];
    let earlier = enumerate(&before.board);
    let later = enumerate(&after.board);
    let fresh = after.board.fresh();
    let standing = usize::from(after.board.forts_standing());
    let moves = usize::from(after.moves);
    let strikes = linears(after);

    let is_empty = made.special().is_none() && earlier.iter().all(|placement| !placement.contains(&aimed_at));
    let is_too_near =
        |&clue: &Coord| before.board.mark(clue).steps().is_some_and(|steps| clue.steps_to(aimed_at) < steps.into());
    let is_ruled_out = before.board.conquered().iter().any(is_too_near);
    let is_on_the_named_ring = |placement: &Vec<Coord>| {
        let Ok(clue) = text.trim_end_matches('.').rsplit(' ').next().unwrap().parse::<Coord>() else { return false };
        let is_on_it = |&fort: &Coord| before.board.mark(clue) == Mark::Clue(clue.steps_to(fort) as u8);
        placement.iter().filter(|&&fort| before.board.is_fresh(fort)).all(is_on_it)
    };
    let is_out_of_reach = |placement: &Vec<Coord>| !is_certain(&[placement], fresh, after.moves, &strikes);
    let holders = |cell: &Coord| later.iter().filter(|placement| placement.contains(cell)).count();
    let in_doubt = all_of(after.board.size().cells().filter(|cell| (1..later.len()).contains(&holders(cell))));
    let must_guess = || !is_certain(&later.iter().map(Vec::as_slice).collect::<Vec<_>>(), fresh, after.moves, &strikes);

    let result = match (made.special(), outcome.hits().len(), outcome.clue()) {
        (None, 0, Some(steps)) if text.contains("clue said") => format!("Its clue said {steps},"),
        (None, 0, _) => "It missed,".to_owned(),
        (None, ..) => "It hit,".to_owned(),
        (Some(_), 0, _) => "It conquered no fort,".to_owned(),
        (Some(_), 1, _) => "It conquered a fort,".to_owned(),
        (Some(_), hits, _) => format!("It conquered {hits} forts,"),
    };
    let left = text.starts_with(&format!("{result} and that left {standing} fort"));
    let kinds = [
        ("had ruled that cell out", is_empty && is_ruled_out),
        ("had to be on the ring", before.board.forts_standing() == 1 && earlier.iter().all(is_on_the_named_ring)),
        ("needed on another cell", is_empty && !is_ruled_out),
        ("one shot cannot conquer", before.moves == 1 && made.special().is_none() && before.board.forts_standing() > 1),
        ("and no move", left && moves == 0),
        ("forts for", left && standing > moves && after.special.is_none()),
        ("might not reach", left && text.contains(&format!("which {moves} move")) && later.iter().any(is_out_of_reach)),
        ("had to guess", text.starts_with(&format!("{result} and left {in_doubt} in doubt.")) && must_guess()),
    ];
    let kind = kinds.into_iter().find(|&(words, is_true)| text.contains(words) && is_true);
    kind.unwrap_or_else(|| panic!("{text} is not true of {made} in {before:?}")).0
}

#[test]
fn every_sentence_about_a_mistake_is_true_of_every_placement() {
    let mut dice = Dice::seeded(1);
    let mut kinds = HashSet::new();
    for source in by_level(3).chain(Lesson::all().iter().map(Source::Lesson)) {
        let mut attempt = Attempt::new(source.challenge());
        for _ in 0..30 {
            attempt.restart();
            while attempt.ending().is_none() {
                let board = &attempt.challenge().board;
                let [one, other] =
                    [board.possible(), board.fresh()].map(|cells| dice.pick(cells).unwrap_or(board.fresh()[0]));
                let sure = attempt.hint().map_or(Action::shot(one), |hint| hint.action);
                let actions = [sure.clone(), sure, Action::shot(one), Action::shot(other), Action::linear(one, other)];
                let _ = attempt.play(&actions[dice.below(actions.len())]);
            }
            kinds.extend(attempt.mistake().map(check_sentence));
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn one_unsure_move_never_solves_it_and_every_outcome_fits_some_placement() {
    let mut dice = Dice::seeded(1);
    let mut failures = 0;
    for source in by_level(6) {
        let mut attempt = Attempt::new(source.challenge());
        for first in attempt.start().board.possible().to_vec() {
            attempt.restart();
            attempt.play(&Action::shot(first)).unwrap();
            let has_slipped = attempt.hint().is_none();
            while attempt.ending().is_none() {
                // The best that is left: the hint, or else a cell that is not ruled out, or any move at all.
                let board = &attempt.challenge().board;
                let guess = dice.pick(board.possible()).unwrap();
                let guess = if dice.below(4) == 0 { any_action(board.size(), &mut dice) } else { Action::shot(guess) };
                let _ = attempt.play(&attempt.hint().map_or(guess, |hint| hint.action));
            }
            assert!(!enumerate(&attempt.challenge().board).is_empty());
            let expected = if has_slipped { (Some(Ending::Failed), Some(1)) } else { (Some(Ending::Solved), None) };
            assert_eq!(
                (attempt.ending(), attempt.mistake().map(|mistake| mistake.number)),
                expected,
                "{source:?} {first}"
            );
            failures += usize::from(has_slipped);
        }
    }
    assert!(failures > 100);
}

#[test]
fn a_move_gets_the_outcome_that_leaves_no_win_or_else_the_most_placements() {
    // The fort is at C1, B2 or A3.
    let mut attempt = Attempt::new(written(4, 1, 2, "", "A1=2"));
    attempt.play(&"B2".parse().unwrap()).unwrap();
    assert_eq!((attempt.steps()[0].outcome.clue(), attempt.hint().is_some()), (Some(2), false));
    // With a move to spare every outcome wins, and the 2 is still the one that two placements give.
    let mut attempt = Attempt::new(written(4, 1, 3, "", "A1=2"));
    attempt.play(&"B2".parse().unwrap()).unwrap();
    assert_eq!((attempt.steps()[0].outcome.clue(), attempt.hint().is_some()), (Some(2), true));
}

#[test]
fn a_refused_move_costs_nothing() {
    let mut attempt = Attempt::new(written(5, 1, 2, "linear", "A1=2"));
    for refused in ["A1", "Z9", "scatter", "precision C3", "linear B2 B2"] {
        assert!(attempt.play(&refused.parse().unwrap()).is_err(), "{refused}");
    }
    assert_eq!(attempt.challenge(), attempt.start());
    attempt.play(&"linear E5 E4".parse().unwrap()).unwrap();
    assert!(attempt.play(&"linear A3 C1".parse().unwrap()).is_err());
    assert!(matches!(attempt.steps(), [Step { made: Move::Special(..), .. }]));
}

#[test]
fn the_week_gets_harder_from_monday_to_sunday() {
    let levels: Vec<u8> = days(date(2027, 3, 8), 7).map(|day| day.level().unwrap().number()).collect();
    assert_eq!(levels, [1, 2, 2, 3, 3, 4, 5]);
}

/// A day's puzzle must never change. If this fails, mend the code and not the snapshot.
#[test]
fn the_daily_puzzles_are_pinned() {
    let line = |source: Source| {
        let mut attempt = Attempt::new(source.challenge());
        let board = &attempt.start().board;
        let clues = board.conquered().iter().map(|&cell| format!("{cell}={}", board.mark(cell).steps().unwrap()));
        let clues = clues.collect::<Vec<_>>().join(" ");
        let first = board.size().cells().find(|&cell| board.is_possible(cell)).unwrap();
        attempt.play(&Action::shot(first)).unwrap();
        format!("{source:?}: {clues}; {first} shows {:?}", attempt.challenge().board.mark(first))
    };
    let sources = days(date(2026, 12, 28), 14).chain(by_level(1));
    insta::assert_snapshot!(sources.map(line).collect::<Vec<_>>().join("\n"));
}
