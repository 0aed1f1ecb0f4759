//! Grades a move by what could be known before it, and never by what it hit.

use super::advice::{Advice, Reason};
use super::choice::Choice;
use super::risk;
use super::verdict::{Grade, Verdict, Why};
use crate::engine::reasoning::{Chances, LIKELY_FINISH, Shots, Timing, cannot_wait, is_worth_it};
use crate::engine::{Action, Board, Coord, Dice, Move, View};
use crate::english::{TOO_SMALL_TO_SHOW, percent};

/// A shot is best if its worth is within this of the best shot's, which is about the noise of the samples.
const BEST_SHOT_WITHIN: f64 = 0.03;
const GOOD_SHOT_WITHIN: f64 = 0.15;
/// What a clue tells is a rougher measure than the chance to hit, so a shot must lose a whole bit to be weak for that.
const GOOD_CLUE_WITHIN: f64 = 0.3;
/// What a clue tells is measured on samples. A difference in worth below this may be their noise, so it does not count.
const CLUE_NOISE: f64 = 0.075;
/// A move is best, or good, if it has this share of the better move's forts, or of its chance to win.
const BEST_SHARE: f64 = 0.97;
const GOOD_SHARE: f64 = 0.75;
/// In play-outs, a move is far behind its rival if its share of wins is more than this below the rival's.
const GOOD_GAME_WITHIN: f64 = 0.15;

/// Returns the forts that a move could be expected to conquer, before any dice were rolled for it.
pub(super) fn expected_forts(made: &Move, board: &Board, chances: &Chances) -> f64 {
    match made {
        Move::Shot(cell) => chances.of(board, *cell),
        Move::Special(special, target) => {
            special.expected_forts(&target.cells[..special.picks().len()], board, &|cell| chances.of(board, cell))
        }
    }
}

/// Judges the move that was made in `view`. A shot gets no verdict if all shots were equal and the coach would have shot
/// too, unless it was sure to win.
pub(super) fn judge(made: &Move, view: &View, advice: &Advice) -> Option<Verdict> {
    let board = view.target_board();
    let own = Choice::new(made.action(), board, &advice.chances)?;
    let judge = Judge { own: &own, view, board, advice };
    if let Some(rival) = judge.rival() {
        return judge.by_play_outs(rival);
    }
    Some(match made {
        _ if own.is_sure_to_win() => judge.best(Why::LikelyWin { win: 1.0 }),
        Move::Shot(_) if advice.choice.is_shot() && Shots::are_alike(board) => return None,
        _ if advice.reason == Reason::Win || own.outlook.win >= LIKELY_FINISH => judge.by_win(&advice.choice),
        Move::Shot(_) if own.action == advice.choice.action => judge.sound_shot(),
        Move::Shot(cell) => judge.shot(*cell),
        Move::Special(..) => judge.strike()?,
    })
}

fn grade(own: f64, better: f64) -> Grade {
    if own >= BEST_SHARE * better || (own > 0.0 && better - own < TOO_SMALL_TO_SHOW) {
        Grade::Best
    } else if own >= GOOD_SHARE * better {
        Grade::Good
    } else {
        Grade::Weak
    }
}

struct Judge<'a> {
    /// This is the move to be judged.
    own: &'a Choice,
    view: &'a View,
    board: &'a Board,
    advice: &'a Advice,
}

impl Judge<'_> {
    fn best(&self, why: Why) -> Verdict {
        let is_rough = self.advice.chances.is_rough();
        Verdict { grade: Grade::Best, why, better: None, is_rough }
    }

    fn worse_than(&self, better: &Action, grade: Grade, why: Why) -> Verdict {
        let is_any_shot = better.shot_cell().is_some() && Shots::are_alike(self.board);
        Verdict { grade, better: (!is_any_shot).then(|| better.clone()), ..self.best(why) }
    }

    /// Compares the move with `other` by their chances to win at once.
    fn by_win(&self, other: &Choice) -> Verdict {
        let win = self.own.outlook.win;
        let better = other.outlook.win;
        let unlikely = Why::UnlikelyWin { win, better };
        let is_paid_for_nothing = other.is_shot() && !self.own.is_shot() && !self.own.beats(other);
        match grade(win, better) {
            Grade::Best if other.is_sure_to_win() => self.worse_than(&other.action, Grade::Good, unlikely),
            Grade::Best if is_paid_for_nothing => {
                self.worse_than(&other.action, Grade::Good, Why::NeedlessStrike { win, better })
            }
            Grade::Best => self.best(Why::LikelyWin { win }),
            grade => self.worse_than(&other.action, grade, unlikely),
        }
    }

    /// Returns the move that this one must be played out against, if the coach had to choose between a shot and a risky
    /// strike. The rival of a shot is a strike, and the rival of a strike is a shot.
    fn rival(&self) -> Option<&Choice> {
        let advised = &self.advice.choice;
        match (self.own.action.shot_cell(), &self.advice.passed_over) {
            _ if self.own.is_sure_to_win() => None,
            (None, Some(_)) => Some(advised),
            (Some(_), Some(passed_over)) if self.own.action == advised.action => Some(&passed_over.strike),
            (Some(cell), None) if risk::is_risky(advised, self.view) => {
                let shots = Shots::new(self.board, &self.advice.chances, &mut Dice::for_advice(self.view));
                (shots.worth(cell) > 0.0).then_some(advised)
            }
            _ => None,
        }
    }

    /// Compares a shot and a strike by the play-outs that they win. The move to be judged is one of the two.
    fn by_play_outs(&self, rival: &Choice) -> Option<Verdict> {
        let own = risk::play(self.own, self.view)?;
        let rivals = risk::play(rival, self.view)?;
        let why = Why::PlayedOut { share: own.win, rival: rival.action.clone(), rival_share: rivals.win };
        // A shot costs nothing, so a tie is enough for it. Two shares that read the same count as a tie.
        let has_kept_up = own.win >= rivals.win || percent(own.win) == percent(rivals.win);
        let is_best = if self.own.is_shot() { has_kept_up } else { own.clearly_beats(rivals) };
        if is_best {
            return Some(self.best(why));
        }
        let is_far_behind = own.win < GOOD_SHARE * rivals.win || rivals.win - own.win > GOOD_GAME_WITHIN;
        let grade = if is_far_behind && rivals.clearly_beats(own) { Grade::Weak } else { Grade::Good };
        Some(self.worse_than(&rival.action, grade, why))
    }

    fn sound_shot(&self) -> Verdict {
        let chances = &self.advice.chances;
        let chance = self.own.outlook.forts;
        let likeliest = chances.likeliest(self.board).next();
        let likelier = likeliest.filter(|&cell| chances.of(self.board, cell) - chance > BEST_SHOT_WITHIN);
        self.best(if chance > 0.0 { Why::SoundShot { chance, likelier } } else { Why::ShotForClueAlone })
    }

    fn shot(&self, cell: Coord) -> Verdict {
        let Advice { choice, reason, chances, .. } = self.advice;
        let mut dice = Dice::for_advice(self.view);
        let shots = Shots::new(self.board, chances, &mut dice);
        if shots.worth(cell) <= 0.0 {
            let why = Why::UselessShot { is_ruled_out: !self.board.is_possible(cell) };
            return self.worse_than(&choice.action, Grade::Weak, why);
        }
        if let Some(timing) = self.last_call() {
            return self.worse_than(&choice.action, Grade::Weak, Why::StrikeWasDue(timing));
        }

        let possible = self.board.possible().iter().copied();
        let best = choice.action.shot_cell().or_else(|| shots.best(possible, &mut dice)).unwrap_or(cell);
        let chance = self.own.outlook.forts;
        let better = chances.of(self.board, best);
        let hit_loss = better - chance;
        let clue_loss = shots.worth(best) - shots.worth(cell) - hit_loss;
        let clue_loss = if clue_loss < CLUE_NOISE { clue_loss.min(0.0) } else { clue_loss };
        let loss = hit_loss + clue_loss;
        let is_weak = loss > if hit_loss > clue_loss { GOOD_SHOT_WITHIN } else { GOOD_CLUE_WITHIN };
        let is_weak_without_clue = hit_loss > GOOD_SHOT_WITHIN;
        let why = match (is_weak, is_weak_without_clue) {
            _ if hit_loss <= clue_loss => Why::UntellingShot,
            (true, false) => Why::UnlikelyAndUntellingShot { chance, better },
            (false, true) => Why::UnlikelyButTellingShot { chance, better },
            _ => Why::UnlikelyShot { chance, better },
        };
        match *reason {
            _ if is_weak => self.worse_than(&Action::shot(best), Grade::Weak, why),
            _ if loss <= BEST_SHOT_WITHIN && choice.is_shot() => self.sound_shot(),
            _ if chance <= 0.0 => self.worse_than(&choice.action, Grade::Good, Why::ShotForClueAlone),
            Reason::Strike(timing) if !is_weak_without_clue => {
                self.worse_than(&choice.action, Grade::Good, Why::StrikeWasDue(timing))
            }
            _ => self.worse_than(&Action::shot(best), Grade::Good, why),
        }
    }

    /// Returns the risk of waiting, if the coach would strike and a turn later might be too late for that.
    fn last_call(&self) -> Option<Timing> {
        match self.advice.reason {
            Reason::Strike(timing @ Timing::LastCall { .. }) => Some(timing),
            Reason::Strike(Timing::Finish { strikes }) => {
                cannot_wait(self.view, strikes, &mut Dice::for_advice(self.view))
                    .then_some(Timing::LastCall { strikes })
            }
            _ => None,
        }
    }

    fn strike(&self) -> Option<Verdict> {
        let Advice { choice, reason, finish, strike, .. } = self.advice;
        let forts = self.own.outlook.forts;
        if choice.is_shot() && !is_worth_it(self.view, forts) {
            return Some(self.worse_than(&choice.action, Grade::Weak, Why::CostlyStrike { forts }));
        }
        let early = self.worse_than(&choice.action, Grade::Good, Why::EarlyStrike);
        if let Some(finish) = finish {
            // This strike is early, because a finish that the coach advises is judged before this function is reached.
            let verdict = self.by_win(finish);
            return Some(if verdict.grade == Grade::Weak { verdict } else { early });
        }
        let strike = strike.as_ref()?;
        let poor = Why::PoorStrike { forts, better: strike.outlook.forts };
        Some(match (*reason, grade(forts, strike.outlook.forts)) {
            (_, Grade::Weak) => self.worse_than(&strike.action, Grade::Weak, poor),
            (Reason::Strike(_), Grade::Good) => self.worse_than(&strike.action, Grade::Good, poor),
            (Reason::Strike(timing), Grade::Best) => self.best(Why::TimelyStrike { forts, timing }),
            _ => early,
        })
    }
}
