//! Moves and counts in sentences, for a game in play and for a recorded one.

use std::io;

use super::board;
use super::console::{say, say_all};
use crate::coach::{Cancel, Graph, Review};
use crate::engine::{Game, Report, Side, View};
use crate::narration;
use crate::narration::review::{heading, reason};

/// Describes a whole saved game, in the same sentences as live play.
pub(crate) fn replay(game: &Game, wants_review: bool) -> io::Result<()> {
    let review = wants_review.then(|| Review::new(game, &Cancel::default())).flatten();
    let view = game.view();
    say(format!("{}, against {}.", narration::setup(view.setup()), view.opponent().name()))?;
    for index in 0..game.history().len() {
        tell_move(game, index, review.as_ref())?;
    }
    say(standing(view))?;
    review.map_or(Ok(()), |review| sum_up(game, &review))
}

/// Tells each move that has a verdict, and then sums up the game.
pub(super) fn review(game: &Game) -> io::Result<()> {
    let Some(review) = Review::new(game, &Cancel::default()) else { return Ok(()) };
    for index in (0..game.history().len()).filter(|&index| review.verdicts[index].is_some()) {
        tell_move(game, index, Some(&review))?;
    }
    sum_up(game, &review)
}

/// Tells the move with this index in the game's history, and its verdict if it has one.
fn tell_move(game: &Game, index: usize, review: Option<&Review>) -> io::Result<()> {
    let report = &game.history()[index];
    let turn = if report.by == Side::You { format!("Turn {}. ", index / 2 + 1) } else { String::new() };
    say(turn + &describe_move(game.view(), report))?;
    let verdict = review.and_then(|review| review.verdicts[index].as_ref());
    say_all(verdict.map(|verdict| format!("{} {}", heading(verdict), reason(verdict))))
}

fn sum_up(game: &Game, review: &Review) -> io::Result<()> {
    say(format!("Your moves: {}", narration::review::play(review)))?;
    let graph = Graph::new(game, &Cancel::default());
    say_all(graph.map(|graph| narration::review::turning_point(&graph, game)))
}

pub(super) fn describe_move(view: &View, report: &Report) -> String {
    let sentence = format!("{} {}", view.player(report.by).name(), narration::deed(view, report));
    match report.made.special() {
        Some(_) => format!("{sentence} {}", board::strike(&view.outcome(report))),
        None => sentence,
    }
}

/// Describes both fort counts and, once the game is over, the result.
pub(super) fn standing(view: &View) -> String {
    let opponent = view.opponent().name();
    let counts =
        format!("Your fort count is {}, and {opponent}'s is {}.", view.count(Side::You), view.count(Side::Cpu));
    match view.winner().zip(narration::why_over(view)) {
        Some((Side::You, why)) => format!("{counts} You win! {why}"),
        Some((Side::Cpu, why)) => format!("{counts} You lose. {why}"),
        None => counts,
    }
}
