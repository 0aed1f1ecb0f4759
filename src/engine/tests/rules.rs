//! The Classic rules, by example.

use super::*;
use crate::engine::players::{Aggressive, Cpu, Tactical};
use crate::engine::specials::{Linear, Precision, RandomPrecision, RandomScatter, Special, Target};

fn duel(specials: u16) -> Game {
    staged(Rules::Classic, (8, 8), specials, "A1 B1 C1 D1", "A1 B2 G7 H8")
}

fn last_cells(game: &Game) -> &[Coord] {
    game.view().conquered_by(game.history().last().unwrap())
}

fn counts(game: &Game) -> (u16, u16) {
    (game.view().count(Side::You), game.view().count(Side::Cpu))
}

fn refusal(game: &mut Game, made: &str) -> Refusal {
    let before = game.clone();
    let refusal = game.apply(made.parse().unwrap()).unwrap_err();
    assert_eq!(*game, before, "{made} was refused, yet changed the game");
    refusal
}

#[test]
fn cells_are_named_by_letters_and_a_number() {
    for (name, column, row) in [("A1", 0, 0), ("Z1", 25, 0), ("AA1", 26, 0), ("BA2", 52, 1), ("CV100", 99, 99)] {
        assert_eq!(cell(name), Coord::new(column, row));
        assert_eq!(cell(&name.to_lowercase()).to_string(), name);
    }
    for text in ["", "A", "1", "A0", "A-1", "A+1", "1A", "A1B", "Ä1", "A99999", "ZZZZZ1"] {
        assert_eq!(text.parse::<Coord>(), Err(ParseCellError(text.to_owned())));
    }
}

#[test]
fn a_setup_holds_only_allowed_numbers() {
    let problem = |[w, h, f, s]: [u16; 4]| Setup::new(Rules::Classic, w, h, f, s).err().map(|error| error.to_string());
    assert_eq!(problem([2, 2, 1, 0]), None);
    assert_eq!(problem([100, 100, 10_000, 99]), None);
    assert_eq!(problem([1, 8, 1, 0]).unwrap(), "width must be 2 to 100");
    assert_eq!(problem([8, 101, 1, 0]).unwrap(), "height must be 2 to 100");
    assert_eq!(problem([3, 4, 0, 0]).unwrap(), "forts must be 1 to 12");
    assert_eq!(problem([3, 4, 13, 0]).unwrap(), "forts must be 1 to 12");
    assert_eq!(problem([3, 4, 1, 100]).unwrap(), "specials must be 0 to 99");
}

#[test]
fn as_many_forts_as_cells_are_all_placed_and_numbered() {
    let setup = Setup::new(Rules::Classic, 100, 100, 10_000, 0).unwrap();
    let game = Game::new(setup, Opponent::Tactical, 1);
    let mut numbers: Vec<_> = setup.size().cells().filter_map(|cell| game.secret()[Side::Cpu].number(cell)).collect();
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(1..=10_000));
}

#[test]
fn forts_lie_uniformly() {
    let setup = Setup::new(Rules::Classic, 3, 2, 2, 0).unwrap();
    let games: Vec<_> = (0..6000).map(|seed| Game::new(setup, Opponent::Tactical, seed)).collect();
    for (cell, side) in setup.size().cells().flat_map(|cell| Side::BOTH.map(|side| (cell, side))) {
        let held = games.iter().filter(|game| game.secret()[side].holds(cell)).count();
        assert!(held.abs_diff(2000) < 150, "{cell} held a fort in {held} of 6000 games");
    }
}

#[test]
fn moves_alternate_hit_or_miss_and_leave_their_marks() {
    let mut game = duel(0);
    make(&mut game, &["shot B2", "shot H8", "shot C3"]);
    let view = game.view();
    assert_eq!(view.mark(Side::Cpu, cell("B2")), Some(Mark::Fort));
    assert_eq!(view.mark(Side::You, cell("H8")), Some(Mark::Miss));
    assert_eq!(view.mark(Side::Cpu, cell("C3")), Some(Mark::Miss));
    assert_eq!(view.mark(Side::Cpu, cell("A1")), Some(Mark::Fresh));
    assert_eq!((view.mover(), counts(&game)), (Side::Cpu, (4, 3)));
}

#[test]
fn paying_removes_no_fort_so_a_count_can_reach_0_with_forts_standing() {
    let mut game = duel(2);
    make(&mut game, &["linear A8 B8", "shot A1", "linear A7 B7", "shot B1"]);
    assert_eq!(game.view().winner(), Some(Side::Cpu));
    assert_eq!(game.view().board(Side::You).forts_standing(), 2);
    assert_eq!(refusal(&mut game, "shot A1"), Refusal::GameOver);
}

#[test]
fn a_count_never_goes_below_0() {
    let mut game = duel(2);
    make(&mut game, &["linear A8 B8", "random-precision B1 5"]);
    assert_eq!((counts(&game), game.view().tally(Side::You).lost), ((0, 3), 4));
}

#[test]
fn a_win_ends_the_turn_at_once() {
    let mut game = staged(Rules::Classic, (2, 2), 0, "A1", "B2");
    game.play(&Action::shot(cell("B2"))).unwrap();
    assert_eq!((game.view().winner(), game.history().len()), (Some(Side::You), 1));
}

#[test]
fn the_cpus_forts_are_revealed_only_after_the_game() {
    let mut game = staged(Rules::Classic, (2, 2), 0, "A1", "B2");
    assert!(game.revealed(Side::You).is_some() && game.revealed(Side::Cpu).is_none());
    make(&mut game, &["shot A1", "shot A1"]);
    assert_eq!(game.revealed(Side::Cpu).unwrap().number(cell("B2")), Some(1));
}

#[test]
fn refused_moves_say_why_and_cost_nothing() {
    let mut game = duel(2);
    make(&mut game, &["linear A4 H4", "shot H8"]);
    assert_eq!(refusal(&mut game, "shot C4"), Refusal::Conquered(cell("C4")));
    assert_eq!(refusal(&mut game, "shot I1"), Refusal::OffBoard(cell("I1")));
    assert_eq!(refusal(&mut game, "precision A9"), Refusal::OffBoard(cell("A9")));
    assert_eq!(refusal(&mut game, "linear A1 I1"), Refusal::OffBoard(cell("I1")));
    assert_eq!(refusal(&mut game, "linear B4 D4"), Refusal::NothingFresh);
    assert_eq!(refusal(&mut game, "linear C3 C3"), Refusal::SameEnds);
    assert_eq!(refusal(&mut game, "random-scatter A1"), Refusal::NotOwnSpecial("Random Scatter"));
    assert_eq!(refusal(&mut duel(0), "precision C3"), Refusal::NoSpecialsLeft);
    make(&mut game, &["shot A8", "shot A1", "shot B8", "shot B1"]);
    assert_eq!(refusal(&mut game, "precision C3"), Refusal::CountTooLow);
}

#[test]
fn strikes_that_no_special_could_make_are_refused() {
    let mut game = duel(2);
    make(&mut game, &["shot A8", "shot H8"]);
    let nine = "scatter A1 A2 A3 A4 A5 A6 A7 B1 B2";
    for made in [nine, &format!("{nine} A1"), &format!("{nine} A8"), "precision", "precision C3 7", "linear A1"] {
        assert!(matches!(refusal(&mut game, made), Refusal::Impossible(_)), "{made}");
    }
    make(&mut game, &[&format!("{nine} B3")]);
    for made in ["random-precision C3 9", "random-precision C3", "random-precision H8 3"] {
        assert!(matches!(refusal(&mut game, made), Refusal::Impossible(_)), "{made}");
    }
}

#[test]
fn scatter_takes_ten_fresh_cells_or_all_that_are_left() {
    for (side, expected) in [(8, 10), (3, 8)] {
        let mut game = staged(Rules::Classic, (side, side), 1, "A1 B1 C1", "A1 B1 C1");
        make(&mut game, &["shot A3", "shot A3"]);
        game.play(&Action::scatter()).unwrap();
        let taken = game.view().conquered_by(&game.history()[2]);
        assert_eq!(taken.len(), expected);
        assert!(!taken.contains(&cell("A3")));
    }
}

#[test]
fn precision_is_clipped_and_needs_no_fresh_centre() {
    let mut game = duel(2);
    make(&mut game, &["shot H1", "shot H8", "precision H1"]);
    assert_eq!(last_cells(&game), cells("F1 G1 F2 G2 H2 F3 G3 H3"));
    make(&mut game, &["shot H7", "precision C6"]);
    assert_eq!(last_cells(&game).len(), 25);
}

#[test]
fn linear_matches_every_example() {
    let board = Board::new(Setup::new(Rules::Classic, 30, 30, 1, 1).unwrap());
    for (ends, expected) in [
        ("A1 D1", "A1 B1 C1 D1"),
        ("A1 J1", "A1 B1 C1 D1 E1 F1 G1 H1 I1 J1"),
        ("A1 K1", "B1 C1 D1 E1 F1 G1 H1 I1 J1 K1"),
        ("A1 P1", "B1 D1 E1 G1 H1 J1 K1 M1 N1 P1"),
        ("P1 A1", "O1 M1 L1 J1 I1 G1 F1 D1 C1 A1"),
        ("A1 A26", "A3 A6 A8 A11 A13 A16 A18 A21 A23 A26"),
        ("H1 A8", "H1 G2 F3 E4 D5 C6 B7 A8"),
        ("A1 J5", "A1 B1 C2 D2 E3 F3 G3 H4 I4 J5"),
        ("A1 D3", "A1 B1 B2 C2 D3"),
    ] {
        assert_eq!(Linear.strike(&Target::at(&cells(ends)), &board), Ok(cells(expected)), "{ends}");
    }
}

#[test]
fn random_scatter_draws_every_number_up_to_its_limit_equally() {
    for (rules, side, limit) in [(Rules::Classic, 3, 9), (Rules::Scout, 5, 6), (Rules::Scout, 2, 1)] {
        let (board, mut dice) = (Board::new(Setup::new(rules, side, side, 1, 1).unwrap()), Dice::seeded(1));
        let mut seen = vec![0usize; limit];
        (0..1000 * limit).for_each(|_| seen[RandomScatter.resolve(&[], &board, &mut dice).cells.len() - 1] += 1);
        assert!(seen.iter().all(|times| times.abs_diff(1000) < 120), "{seen:?}");
    }
}

#[test]
fn random_precision_rolls_its_three_sides_equally() {
    let (board, mut dice) = (Board::new(Setup::default()), Dice::seeded(1));
    let sides: Vec<_> = (0..3000).map(|_| RandomPrecision.resolve(&[], &board, &mut dice).side_length).collect();
    for side in [3, 5, 7] {
        assert!(sides.iter().filter(|&&rolled| rolled == Some(side)).count().abs_diff(1000) < 100);
    }
}

#[test]
fn cpu_players_use_their_specials_when_the_rules_say() {
    let tally = |lost, spent| Tally { forts: 4, specials: 2, lost, spent };
    let name = |cpu: &dyn Cpu, own, other| cpu.special_for(own, other).map(|special| special.name());
    assert_eq!(name(&Aggressive, tally(0, 0), tally(3, 0)), Some("Random Scatter"));
    assert_eq!(name(&Aggressive, tally(0, 2), tally(0, 0)), None);
    assert_eq!(name(&Aggressive, tally(3, 0), tally(0, 0)), None);
    assert_eq!(name(&Tactical, tally(1, 0), tally(0, 0)), Some("Random Precision"));
    assert_eq!(name(&Tactical, tally(1, 0), tally(0, 1)), None);
    assert_eq!(name(&Tactical, tally(3, 0), tally(0, 0)), None);
}

#[test]
fn cpu_players_cannot_tell_two_placements_apart() {
    for rules in Rules::ALL {
        let [one, other] = twins(rules).map(|mut game| {
            make(&mut game, &["shot B1"]);
            game
        });
        assert_ne!(one.secret(), other.secret());
        for (opponent, seed) in Opponent::ALL.into_iter().flat_map(|opponent| (0..20).map(move |seed| (opponent, seed)))
        {
            let decide = |game: &Game| opponent.cpu().decide(game.view(), &mut Dice::seeded(seed));
            assert_eq!(decide(&one), decide(&other));
        }
    }
}

#[test]
fn a_cpu_player_takes_its_specials_in_turn_and_picks_cells_for_them() {
    #[derive(Debug)]
    struct Sniper;
    impl Player for Sniper {
        fn number(&self) -> u8 {
            5
        }
        fn name(&self) -> &'static str {
            "Sniper"
        }
        fn specials(&self) -> &'static [&'static dyn Special] {
            &[&Precision, &Linear]
        }
    }
    impl Cpu for Sniper {
        fn wants_special(&self, _: u16, _: u16) -> bool {
            true
        }
        fn timing(&self) -> &'static str {
            "at once"
        }
    }
    // It sits in the user's seat, which owns both specials.
    let mut game = staged(Rules::Classic, (30, 30), 2, "A1 AD1 A30 AD30", "A1 AD1 A30 AD30");
    for name in ["Precision", "Linear"] {
        let action = Sniper.decide(game.view(), &mut Dice::seeded(1)).unwrap();
        assert_eq!((action.used_special().map(Special::name), game.play(&action)), (Some(name), Ok(())));
    }
}
