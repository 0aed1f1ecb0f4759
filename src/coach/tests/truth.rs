//! Every kind of hint and verdict, checked against a list of every placement of the forts and against the lines that
//! stand beside it.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::coach::judge::judge;
use crate::engine::View;
use crate::engine::tests::any_action;
use crate::english::{estimated_percent, percent};
use crate::narration::review::{reason, turning_point};

/// What is really true of one position. A set of cells has one bit for each cell.
struct Truth<'a> {
    view: &'a View,
    board: &'a Board,
    placements: Vec<Vec<Coord>>,
    sets: Vec<u64>,
}

impl<'a> Truth<'a> {
    fn new(view: &'a View) -> Self {
        let board = view.target_board();
        let placements = enumerate(board);
        let sets = placements.iter().map(|placement| set_of(board, placement)).collect();
        Self { view, board, placements, sets }
    }

    /// Returns the chance of each number of hits, from 0 up.
    fn hits(&self, action: &Action) -> Vec<f64> {
        let standing = usize::from(self.board.forts_standing());
        match self.view.preview(action).unwrap() {
            Preview::Cells(cells) => {
                let struck = set_of(self.board, &cells);
                let mut counts = vec![0; standing + 1];
                self.sets.iter().for_each(|forts| counts[(forts & struck).count_ones() as usize] += 1);
                counts.into_iter().map(|count| f64::from(count) / self.sets.len() as f64).collect()
            }
            Preview::Random(drawn) => {
                let fresh = self.board.fresh().len();
                let ways = |hits| choose(drawn, hits) * choose(fresh - drawn, standing - hits);
                (0..=standing).map(|hits| ways(hits) / choose(fresh, standing)).collect()
            }
        }
    }

    fn forts(&self, action: &Action) -> f64 {
        self.hits(action).into_iter().zip(0..).map(|(chance, hits)| chance * f64::from(hits)).sum()
    }

    fn win(&self, action: &Action) -> f64 {
        1.0 - self.hits(action)[..self.view.count(Side::Cpu).into()].iter().sum::<f64>()
    }

    fn chance(&self, cell: Coord) -> f64 {
        self.forts(&Action::shot(cell))
    }

    /// Returns how many bits a shot tells on average.
    fn bits(&self, action: &Action) -> f64 {
        let cell = action.picks()[0];
        let conquered = self.board.conquered().iter().filter(|&&cell| self.board.mark(cell) == Mark::Fort);
        let mut counts = HashMap::<_, f64>::new();
        for placement in &self.placements {
            let shows = placement.iter().chain(conquered.clone()).map(|&fort| cell.steps_to(fort).min(9)).min();
            *counts.entry(shows).or_default() += 1.0 / self.placements.len() as f64;
        }
        counts.into_values().map(|share| -share * share.log2()).sum()
    }

    /// Returns the allowed shots, Precisions and Scatter, and the Linears between two cells that can hold a fort.
    fn moves(&self) -> Vec<Action> {
        let ends = self.board.possible();
        let linears = ends.iter().flat_map(|&start| ends.iter().map(move |&end| Action::linear(start, end)));
        let aimed = self.board.size().cells().flat_map(|cell| [Action::shot(cell), Action::precision(cell)]);
        aimed.chain(linears).chain([Action::scatter()]).filter(|action| self.view.preview(action).is_ok()).collect()
    }

    /// Returns the move that is likeliest to win at once. In a tie, that is a shot.
    fn likeliest_win(&self) -> Action {
        let rank = |action: &Action| ((self.win(action) * 1e9).round() as u32, action.shot_cell().is_some());
        self.moves().into_iter().max_by_key(rank).unwrap()
    }

    fn check_timing(&self, timing: Timing) {
        let (Timing::Finish { strikes } | Timing::LastCall { strikes }) = timing;
        let count = usize::from(self.view.count(Side::You));
        assert!(strikes < count && strikes <= self.view.specials_left(Side::You).into());
        if matches!(timing, Timing::LastCall { .. }) {
            let can_strike = self.view.specials_left(Side::Cpu) > 0 && self.view.count(Side::Cpu) > 1;
            assert!(can_strike || count - 1 <= strikes, "one shot cannot make {strikes} specials too dear");
        }
    }

    fn may_pass_over_a_strike(&self, likeliest_win: &Action) -> bool {
        self.view.setup().rules() == Rules::Scout && self.view.count(Side::You) <= 3 && self.win(likeliest_win) < 1.0
    }

    /// Returns whether `text` gives two shares of trial games that are possible for their moves, and no other figure.
    fn tells_shares(&self, text: &str, shares: [(&Action, f64); 2]) -> bool {
        let is_possible = |(action, share): (&Action, f64)| share > self.win(action) - ROUNDING_ERROR && share < 1.0;
        let [own, rivals] = shares.map(|(_, share)| estimated_percent(share, true));
        let is_told = text.contains(&format!("it won {own} of the coach's trial games"))
            && text.contains(&format!("{} won {rivals}.", shares[1].0.describe()));
        shares.into_iter().all(is_possible) && is_told && text.matches('%').count() == 2
    }

    /// Returns whether the verdict on `action` must come from play-outs, or `None` if the coach's samples decide that.
    fn is_played_out(&self, action: &Action, advice: &Advice) -> Option<bool> {
        let advised = &advice.choice.action;
        if advice.passed_over.is_some() {
            return Some(action.used_special().is_some() || action == advised);
        }
        let is_risky = advised.used_special().is_some() && self.may_pass_over_a_strike(advised);
        if !is_risky || action.used_special().is_some() || self.win(action) == 1.0 {
            return Some(false);
        }
        if self.forts(action) > 0.0 {
            return Some(true);
        }
        // The samples can miss a clue that hardly any placement gives.
        match self.bits(action) {
            ..ROUNDING_ERROR => Some(false),
            0.2.. => Some(true),
            _ => None,
        }
    }

    fn check_hint(&self, advice: &Advice, likeliest_win: &Action) {
        let action = &advice.choice.action;
        let text = crate::narration::reason(advice, self.board);
        let most = self.win(likeliest_win);
        assert_eq!(text.contains("risky"), advice.passed_over.is_some(), "{text}");
        if let Some(passed_over) = &advice.passed_over {
            let strike = &passed_over.strike.action;
            assert!(self.may_pass_over_a_strike(likeliest_win) && action.shot_cell().is_some(), "{text}");
            let why = format!("fort count {}, {} is too risky", self.view.count(Side::You), strike.describe());
            assert!(strike.used_special().is_some() && text.contains(&why), "{text}");
            // No game that the likeliest move wins at once can be lost, so the shot must win more than that.
            let [by_shot, by_strike] =
                [&advice.choice, &passed_over.strike].map(|first| risk::play(first, self.view).unwrap().win);
            assert!(most < 0.6 + ROUNDING_ERROR || by_shot > most, "{text}");
            assert!(by_shot > by_strike, "{text}");
        } else if most > 0.6 + ROUNDING_ERROR {
            assert!(self.win(action) > most - ROUNDING_ERROR, "{action} is advised, and not {likeliest_win}");
        }
        let hit = shown(advice.choice.outlook.forts, self.forts(action));
        match advice.reason {
            Reason::Win if self.win(action) == 1.0 => assert_eq!(text, "It is sure to win."),
            Reason::Win => assert!(text.contains(&shown(advice.choice.outlook.win, self.win(action))), "{text}"),
            Reason::Strike(timing) => self.check_timing(timing),
            Reason::AllAlike | Reason::SaveSpecials => {
                let is_alike = |&cell: &Coord| (self.chance(cell) - self.forts(action)).abs() < ROUNDING_ERROR;
                assert!(text.contains(&hit) && self.board.fresh().iter().all(is_alike), "{text}");
            }
            Reason::Likely(cell) => {
                assert!(text.contains(&hit) && (!text.contains("only cell") || self.chance(cell) == 1.0), "{text}");
            }
            Reason::Telling { likelier } => {
                let other = shown(advice.chances.of(self.board, likelier), self.chance(likelier));
                assert!(text.contains(&hit) && text.contains(&format!("{likelier} has {other}")), "{text}");
            }
        }
        if advice.reason == Reason::Win && likeliest_win.shot_cell().is_some() {
            assert!(action.shot_cell().is_some() || self.win(action) > most, "{action} is advised, but a shot is free");
        }
        assert_eq!(text.contains("sure to win"), self.win(action) == 1.0, "{action}: {text}");
    }

    /// Checks a win chance that stands beside the hint, or beside the chance of any strike that the player aims.
    fn check_win_chance(&self, win: f64, likeliest_win: &Action) {
        let at_once = self.win(likeliest_win);
        assert!(win > at_once - ROUNDING_ERROR, "the win chance is {win}, but {likeliest_win} has {at_once}");
        assert_eq!(
            percent(win) == "100%",
            at_once == 1.0,
            "the win chance is {win}, and {likeliest_win} has {at_once}"
        );
    }

    fn check_verdict(&self, action: &Action, verdict: &Verdict, likeliest_win: &Action) {
        let text = format!("{action}: {}", reason(verdict));
        let any_shot = Action::shot(self.board.fresh()[0]);
        let other = verdict.better.as_ref().unwrap_or(&any_shot);
        let says = |figure: f64, truth: f64| text.contains(&shown(figure, truth));
        let is_close = |figure: f64, truth: f64| (figure - truth).abs() < ROUNDING_ERROR;
        if self.win(likeliest_win) == 1.0 || self.win(action) == 1.0 {
            assert_eq!(verdict.grade == Grade::Best, self.win(action) == 1.0, "{text}");
        }
        assert_eq!(text.contains("sure to win"), self.win(action) == 1.0, "{text}");
        let is_for_its_clue = verdict.grade != Grade::Weak && action.shot_cell().is_some() && self.forts(action) == 0.0;
        let is_played_out = text.contains("trial games");
        assert!(!is_played_out || self.may_pass_over_a_strike(likeliest_win), "{text}");
        let tells_of_its_clue = text.contains("could not hit. It was good only because its clue");
        assert_eq!(tells_of_its_clue, is_for_its_clue && !is_played_out, "{text}");
        if let Some(better) = &verdict.better {
            assert!(better != action && text.contains(&better.describe()), "{text}");
            let is_as_likely = self.win(better) > self.win(action) - ROUNDING_ERROR;
            assert!(self.win(action) < 0.6 || is_as_likely || is_played_out, "{text}");
        }
        let is_true = match verdict.why {
            Why::LikelyWin { win } => is_close(win, self.win(action)) && win > self.win(likeliest_win) - 0.03,
            Why::SoundShot { chance, likelier } => {
                let most = self.board.fresh().iter().map(|&cell| self.chance(cell)).fold(0.0, f64::max);
                let is_explained =
                    likelier.map_or(most - chance < 0.03 + ROUNDING_ERROR, |cell| self.chance(cell) > chance);
                says(chance, self.forts(action)) && is_explained
            }
            Why::TimelyStrike { forts, timing } => {
                self.check_timing(timing);
                is_close(forts, self.forts(action))
            }
            Why::UnlikelyWin { win, better } => {
                says(win, self.win(action))
                    && says(better, self.win(other))
                    && percent(win) != percent(better)
                    && win < better
            }
            Why::NeedlessStrike { win, better } => {
                let is_free = other.shot_cell().is_some() && action.shot_cell().is_none();
                says(win, self.win(action))
                    && says(better, self.win(other))
                    && is_free
                    && text.contains("costs nothing")
            }
            Why::UselessShot { is_ruled_out } => {
                let cell = action.picks()[0];
                let is_too_near = |&clue: &Coord| {
                    self.board.mark(clue).steps().is_some_and(|steps| clue.steps_to(cell) < steps.into())
                };
                self.chance(cell) == 0.0 && is_ruled_out == self.board.conquered().iter().any(is_too_near)
            }
            Why::UnlikelyShot { chance, better }
            | Why::UnlikelyAndUntellingShot { chance, better }
            | Why::UnlikelyButTellingShot { chance, better } => {
                // By its chance alone, a shot is weak if it is more than 15 points behind.
                let is_weak = verdict.grade == Grade::Weak;
                let agrees = is_weak == (better - chance > 0.15);
                let clue = if is_weak { "a more useful clue" } else { "raised its grade" };
                assert!(is_weak || !text.contains("could not tell enough"), "{text}");
                let gain = self.bits(action) - self.bits(other);
                assert!(text.contains(clue) != agrees && (agrees || (gain < 0.0) == is_weak), "{text} {gain}");
                says(chance, self.forts(action)) && says(better, self.forts(other)) && chance + 0.01 < better
            }
            Why::ShotForClueAlone => self.forts(action) == 0.0 && self.bits(action) > 0.0,
            Why::UntellingShot => self.bits(other) > self.bits(action) + 0.01,
            Why::StrikeWasDue(timing) => {
                self.check_timing(timing);
                other.used_special().is_some()
            }
            Why::EarlyStrike => {
                let measure = |action: &Action| {
                    if self.view.count(Side::Cpu) == 1 { self.win(action) } else { self.forts(action) }
                };
                let best_precision =
                    self.board.size().cells().map(Action::precision).filter(|strike| self.view.preview(strike).is_ok());
                let best = best_precision.map(|strike| measure(&strike)).fold(0.0, f64::max);
                measure(action) > 0.75 * best - 0.01 || self.win(action) > 0.75 * self.win(likeliest_win) - 0.01
            }
            Why::CostlyStrike { forts } => is_close(forts, self.forts(action)) && other.shot_cell().is_some(),
            Why::PoorStrike { forts, better } => {
                let has_figures = is_close(forts, self.forts(action)) && is_close(better, self.forts(other));
                has_figures && forts < better && self.view.count(Side::Cpu) > 1
            }
            Why::PlayedOut { share, ref rival, rival_share } => {
                let is_shot = action.shot_cell().is_some();
                let reads_the_same = percent(share) == percent(rival_share);
                // On these boards the noise of the play-outs is a few points, and a move 15 points behind is weak.
                let fits_its_grade = match verdict.grade {
                    Grade::Best if is_shot => share > rival_share || reads_the_same,
                    Grade::Best => share > rival_share && !reads_the_same,
                    Grade::Good if is_shot => (0.0..=0.15).contains(&(rival_share - share)) && !reads_the_same,
                    Grade::Good => (-0.05..=0.15).contains(&(rival_share - share)),
                    Grade::Weak => share < rival_share && !reads_the_same,
                };
                assert_eq!(text.contains("costs no fort count"), !is_shot && verdict.grade != Grade::Best, "{text}");
                fits_its_grade
                    && verdict.better.as_ref().is_none_or(|better| better == rival)
                    && is_shot != rival.shot_cell().is_some()
                    && self.tells_shares(&text, [(action, share), (rival, rival_share)])
            }
        };
        assert!(is_true, "{text}");
    }
}

/// Checks how each move would be told if it had turned the game, in either direction.
fn check_turning_points(game: &Game) {
    let verdicts = Review::in_full(game).unwrap().verdicts;
    for (index, report) in game.history().iter().enumerate() {
        for (before, after) in [(0.2, 0.8), (0.8, 0.2)] {
            let has_helped = (after > before) == (report.by == Side::You);
            let Some(point) = TurningPoint::new(game, index, before, after) else {
                assert!(has_helped == (report.forts == 0), "{report:?} agrees with its shift");
                continue;
            };
            let text = turning_point(&Graph { points: Vec::new(), turning_point: Some(point), is_rough: false }, game);
            assert!(text.contains(if after > before { "rose" } else { "fell" }), "{text}");
            let tells_a_miss = text.contains("missed") || text.contains("hit no fort");
            let tells_a_hit = text.contains(" hit ") && !tells_a_miss;
            let is_true = match text.split_once(", but ") {
                Some((_, why)) if why.starts_with("used up a special.") => {
                    tells_a_hit && !has_helped && report.made.special().is_some()
                }
                Some((_, why)) => {
                    why.starts_with("left a clue.") && tells_a_miss && has_helped && report.clue.is_some()
                }
                None if tells_a_hit => has_helped,
                None if tells_a_miss => !has_helped,
                None => {
                    let better = verdicts[index].as_ref().unwrap().better.as_ref().unwrap().used_special().unwrap();
                    let cause = format!("you shot, where a {} was better.", better.name());
                    text.contains(&cause) && !has_helped && report.made.special().is_none()
                }
            };
            assert!(is_true && !(if report.forts > 0 { tells_a_miss } else { tells_a_hit }), "{text}");
        }
    }
}

const ROUNDING_ERROR: f64 = 1e-9;

/// Returns a figure of the coach's as the screen shows it, after checking it against the truth.
#[track_caller]
fn shown(figure: f64, truth: f64) -> String {
    assert!((figure - truth).abs() < ROUNDING_ERROR, "{figure} is not {truth}");
    percent(figure)
}

fn set_of(board: &Board, cells: &[Coord]) -> u64 {
    cells.iter().map(|&cell| 1 << board.size().index(cell)).sum()
}

/// Returns the number of ways to choose `some` of `all`.
fn choose(all: usize, some: usize) -> f64 {
    (0..some).map(|taken| all.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}

/// Takes every variant of an enum, and gives the set of their names and a function that names a value's variant. That
/// function is an exhaustive `match`, so a new variant does not compile until it is in the set too.
macro_rules! kinds {
    ($enum:ident: $($variant:ident),*) => {
        (HashSet::from([$(stringify!($variant)),*]), |value| match value { $($enum::$variant { .. } => stringify!($variant)),* })
    };
}

#[test]
fn every_hint_and_verdict_is_true_of_every_placement() {
    let (mut unseen_reasons, kind_of_reason) = kinds!(Reason: Win, Strike, AllAlike, SaveSpecials, Likely, Telling);
    let (mut unseen_whys, kind_of_why) = kinds!(
        Why: LikelyWin, SoundShot, TimelyStrike, UnlikelyWin, NeedlessStrike, UselessShot, UnlikelyShot, UntellingShot,
        UnlikelyAndUntellingShot, UnlikelyButTellingShot, ShotForClueAlone, StrikeWasDue, EarlyStrike, CostlyStrike,
        PoorStrike, PlayedOut
    );
    unseen_whys.remove(kind_of_why(check_a_needless_strike()));
    for seed in 0..160 {
        let mut dice = Dice::seeded(seed.into());
        let rules = if seed % 4 == 0 { Rules::Classic } else { Rules::Scout };
        let (width, height) = dice.pick(&[(3, 3), (6, 5), (8, 4), (10, 3), (16, 2)]).unwrap();
        let setup = Setup::new(rules, width, height, 2 + dice.below(2) as u16, dice.below(3) as u16).unwrap();
        let mut game = Game::new(setup, dice.pick(&Opponent::playing(rules)).unwrap(), seed);
        while let Some(advice) = Advice::new(game.view()) {
            let view = game.view();
            let truth = Truth::new(view);
            let likeliest_win = truth.likeliest_win();
            truth.check_hint(&advice, &likeliest_win);
            unseen_reasons.remove(kind_of_reason(advice.reason));
            // So little work allows few play-outs, whose share of wins is often far too low.
            let estimate = Estimate::within(2000, Steady::WITH_PRECISIONS, view, &Cancel::default());
            match estimate {
                Some(estimate) => truth.check_win_chance(estimate.win, &likeliest_win),
                None => assert_eq!(view.opponent(), Opponent::Cunning),
            }

            let mut actions: Vec<Action> = (0..6).map(|_| any_action(setup.size(), &mut dice)).collect();
            let likeliest = advice.chances.likeliest(truth.board).next().unwrap();
            let beside = setup.size().shifted(likeliest, 1, 0);
            actions.extend([Action::scatter(), Action::precision(beside), Action::linear(likeliest, beside)]);
            actions.extend(
                truth
                    .board
                    .fresh()
                    .iter()
                    .filter(|&&cell| truth.chance(cell) == 0.0)
                    .take(3)
                    .map(|&cell| Action::shot(cell)),
            );
            actions.extend([likeliest_win.clone(), advice.choice.action.clone()]);
            actions.retain(|action| view.preview(action).is_ok());
            for action in &actions {
                match judge(&action.resolve(truth.board, &mut dice), view, &advice) {
                    Some(verdict) => {
                        truth.check_verdict(action, &verdict, &likeliest_win);
                        let is_played_out = reason(&verdict).contains("trial games");
                        assert_ne!(truth.is_played_out(action, &advice), Some(!is_played_out), "{action}");
                        unseen_whys.remove(kind_of_why(verdict.why));
                    }
                    None => assert!(truth.win(action) < 1.0 && truth.win(&likeliest_win) < 1.0, "{action}"),
                }
            }
            // Most moves are shots, so that the game reaches its end with specials left.
            let shot = Action::shot(truth.board.random_possible(&mut dice).unwrap());
            let action = if dice.below(8) == 0 { advice.choice.action } else { shot };
            game.play(&action).unwrap();
        }
        check_turning_points(&game);
    }
    assert!(unseen_reasons.is_empty() && unseen_whys.is_empty(), "never seen: {unseen_reasons:?} {unseen_whys:?}");
}

/// Checks a strike that is no likelier to win than a shot, and returns its reason. Random games hardly ever have one.
fn check_a_needless_strike() -> Why {
    // The 8 at I1 leaves A1 and Q1 for the last fort, and no strike covers both.
    let mut game = staged(Rules::Scout, (17, 2), 2, "A1 B1 C1", "A1 A2 Q2");
    for cell in cells("A2 Q2 B2 P2 I1") {
        make(&mut game, &[&format!("shot {cell}"), &format!("shot {cell}")]);
    }
    let view = game.view();
    let truth = Truth::new(view);
    let strike = Action::precision(cell("A1"));
    let verdict = judge(&"precision A1".parse().unwrap(), view, &Advice::new(view).unwrap()).unwrap();
    truth.check_verdict(&strike, &verdict, &truth.likeliest_win());
    assert_eq!((verdict.grade, &verdict.why), (Grade::Good, &Why::NeedlessStrike { win: 0.5, better: 0.5 }));
    verdict.why
}
