//! The check of a risky strike against a shot.

use super::*;
use crate::coach::choice::Choice;
use crate::coach::judge::judge;
use crate::coach::play_outs::{PlayOuts, WORK};
use crate::engine::Opponent::{Cunning, Tactical};
use crate::narration::{reason, review, short_reason};

/// Returns a game with the setup of the presets `scout` and `duel`, after the user's shots and the opponent's answers.
fn after_shots(opponent: Opponent, seed: u32, shots: &str) -> Game {
    let mut game = Game::new(Setup::new(Rules::Scout, 10, 10, 8, 2).unwrap(), opponent, seed);
    for cell in cells(shots) {
        game.play(&Action::shot(cell)).unwrap();
    }
    game
}

/// Returns positions with the strike that the rules of thumb choose, and a shot that is far better. When the coach
/// played 400 games to their end after each, the shot won 84% to 50%, 93% to 66%, and 55% to 29%.
fn strikes_that_lose() -> [(Game, Action, Action); 3] {
    [
        (374_438_311, "H5 I6 H3 G4 D7 E9 B7 I2 A1 C1 A3 C4 C6 G8", "D3", "H10"),
        (374_438_256, "E4 E3 D7 C7 E7 D8 E8 J3 J1 H2 H3", "H7", "J10"),
        (374_438_787, "J4 C10 A10 H6 J7 I8", "H7", "J9"),
    ]
    .map(|(seed, shots, strike, shot)| {
        (after_shots(Tactical, seed, shots), Action::precision(cell(strike)), Action::shot(cell(shot)))
    })
}

fn verdict(action: &Action, game: &Game) -> Verdict {
    let view = game.view();
    judge(&action.resolve(view.target_board(), &mut Dice::seeded(1)), view, &Advice::new(view).unwrap()).unwrap()
}

#[test]
fn the_coach_advises_the_shot_and_says_why_it_passes_over_the_strike() {
    for (game, strike, shot) in strikes_that_lose() {
        let advice = Advice::new(game.view()).unwrap();
        assert_eq!(advice.choice.action, shot);
        let why = format!("With fort count {}, {} is too risky", game.view().count(Side::You), strike.describe());
        assert_eq!(short_reason(&advice), why);
        assert!(reason(&advice, game.view().target_board()).contains(&why));
    }
}

#[test]
fn the_win_chance_counts_the_advised_shot() {
    for (game, _, shot) in strikes_that_lose() {
        assert_eq!(win_chance(&game).first_move, Some(shot));
    }
    // The strike wins 50% of games here. Steady play is weaker than the coach, so the shot's 84% is an upper bound.
    let [(game, ..), ..] = strikes_that_lose();
    assert!((0.6..0.87).contains(&win_chance(&game).win));
}

#[test]
fn the_win_chance_does_not_assume_the_strike_on_the_opponents_turn_either() {
    let [_, (game, ..), _] = strikes_that_lose();
    let view = game.view_after(game.history().len() - 1);
    let first_move = Estimate::new(&view, &Cancel::default()).unwrap().first_move;
    assert!(first_move.is_some_and(|action| action.shot_cell().is_some()));
}

#[test]
fn the_advised_shot_is_best_and_a_strike_names_it_as_better() {
    for (game, strike, shot) in strikes_that_lose() {
        let of_shot = verdict(&shot, &game);
        assert_eq!(of_shot.grade, Grade::Best);
        assert!(review::reason(&of_shot).contains(&strike.describe()));
        for strike in [strike, Action::scatter()] {
            let of_strike = verdict(&strike, &game);
            let text = review::reason(&of_strike);
            assert_eq!((of_strike.grade, of_strike.better), (Grade::Weak, Some(shot.clone())), "{strike}: {text}");
            assert!(text.contains("trial games") && !text.contains("at once"), "{text}");
        }
    }
}

#[test]
fn a_strike_that_is_the_only_hope_stays_the_advice_and_keeps_its_verdict() {
    // The strike wins 36% of games here, and a shot none.
    let game = after_shots(Tactical, 3, "C9 D10 F10 D8 A7 A6 B7 A8 C7 B8");
    let strike = Action::precision(cell("E5"));
    let advice = Advice::new(game.view()).unwrap();
    assert_eq!((advice.choice.action, advice.reason), (strike.clone(), Reason::Win));
    assert!((win_chance(&game).win - 0.36).abs() < 0.03);
    let Verdict { grade, why, .. } = verdict(&strike, &game);
    assert_eq!((grade, why), (Grade::Best, Why::LikelyWin { win: advice.choice.outlook.win }));
}

#[test]
fn against_cunning_the_coach_advises_a_far_better_shot_but_has_no_win_chance() {
    // In games against the real Cunning, the shot won 79% to 17%, and 58% to 10%.
    for (seed, shots, strike, shot) in [
        (910_040, "C4 B5 A6 A4 C6 F1 G2 D1 C7 F8 D3 B7 J9 C2 C1 A9", "linear B10 J10", "B10"),
        (920_057, "C4 B9 A9 B8 B10 C9 D8 G2 I3 J7 J6 I7 J8", "precision H7", "J5"),
    ] {
        let game = after_shots(Cunning, seed, shots);
        let shot = Action::shot(cell(shot));
        assert_eq!(Advice::new(game.view()).unwrap().choice.action, shot);
        assert_eq!(verdict(&shot, &game).grade, Grade::Best);
        let of_strike = verdict(&strike.parse().unwrap(), &game);
        assert_eq!((of_strike.grade, of_strike.better), (Grade::Weak, Some(shot)));
        assert_eq!(Estimate::new(game.view(), &Cancel::default()), None);
        assert_eq!(Graph::new(&game, &Cancel::default()), None);
    }
}

#[test]
fn another_strike_that_wins_more_games_than_the_shot_is_not_called_worse() {
    let game = after_shots(Tactical, 327, "D10 B7 B3 C3 H6 F6 I5 J5 H8 J6");
    let view = game.view();
    let advice = Advice::new(view).unwrap();
    let strike = Choice::new(Action::precision(cell("C4")), view.target_board(), &advice.chances).unwrap();
    let play_outs = PlayOuts::new(view, Steady::WITH_PRECISIONS, WORK);
    let [by_strike, by_shot] = [&strike, &advice.choice].map(|first| play_outs.round(Some(first), &Cancel::default()));
    assert!(advice.passed_over.is_some() && by_strike.unwrap().clearly_beats(by_shot.unwrap()));
    let Verdict { grade, better, .. } = verdict(&strike.action, &game);
    assert_eq!((grade, better), (Grade::Best, None));
}

#[test]
fn a_shot_in_place_of_an_advised_risky_strike_is_graded_by_the_games_that_it_wins() {
    // Each comment gives the share of games that the coach won against the real opponent, after the strike and the shot.
    let rows: [(_, _, _, _, _, &[Grade]); 4] = [
        // 70% and 0%
        (Cunning, 910_117, "C4 B5 A6 A4 B8 G1 F3 F5 H7 J8 J1 E10", "H8", "F7", &[Grade::Weak]),
        // 43% and 69%
        (Tactical, 910_109, "C4 B4 C5 C3 D4 B5 C8 E2 B6 I7 I9 G10 G8 F9 F8", "H5", "G7", &[Grade::Best]),
        // 80% and 78%
        (Tactical, 910_149, "C4 D6 E7 F6 G6 F5 E5 I1 J2 C8 H5 A10 G8 B7", "F2", "E10", &[Grade::Best, Grade::Good]),
        // 95% and 77%
        (Tactical, 910_149, "C4 D6 E7 F6 G6 F5 E5 I1 J2 C8 H5 A10 G8 B7 E10 I6 H2", "F2", "A6", &[Grade::Weak]),
    ];
    for (opponent, seed, shots, centre, target, grades) in rows {
        let game = after_shots(opponent, seed, shots);
        let strike = Action::precision(cell(centre));
        assert_eq!(Advice::new(game.view()).unwrap().choice.action, strike);
        let of_shot = verdict(&Action::shot(cell(target)), &game);
        let text = review::reason(&of_shot);
        assert!(grades.contains(&of_shot.grade), "{target} is {:?}: {text}", of_shot.grade);
        assert!(text.contains("trial games") && text.contains(&strike.describe()), "{target}: {text}");
        assert_eq!(of_shot.better, (of_shot.grade != Grade::Best).then_some(strike));
    }
}
