//! The part of plain mode's conversation that belongs to a game.

use std::io;

use super::board;
use super::console::{say, say_all};
use super::moves::{self, Request};
use super::report::{self, describe_move, standing};
use crate::coach::{Advice, Cancel, Estimate};
use crate::engine::{Coord, Dice, Game, Side, View};
use crate::english::{capitalised, counted};
use crate::narration;
use crate::store::SavedGame;

const COMMANDS: [&str; 8] = [
    "random: a shot at a random cell that can hold a fort.",
    "hint: the coach's move, and its reason.",
    "review: the coach's verdicts on your moves, once the game is over.",
    "status: both fort counts, and the specials that are left.",
    "last: the last turn again.",
    "my row 4: that row of your own board, in words.",
    "my column c: that column of your own board, in words.",
    "mine: your own board, as a grid.",
];

const ALREADY_OVER: &str = "The game is already over. Type new for another, or quit.";

pub(super) fn introduce(view: &View) -> io::Result<()> {
    say("Both sides have hidden forts. Conquer theirs, and bring their fort count to 0 before yours gets there.")?;
    say("Type a cell, such as b2, to shoot at it. Type help for all that you can do, or quit.")?;
    tell_setup(view)
}

/// Reminds the player of a game that is being continued.
pub(super) fn recap(game: &Game) -> io::Result<()> {
    tell_setup(game.view())?;
    tell_last_turn(game)
}

fn tell_setup(view: &View) -> io::Result<()> {
    let setup = view.setup();
    let opponent = view.opponent().name();
    say(format!("{}, against {opponent}. Cells run from A1 to {}.", narration::setup(setup), setup.size().last()))?;
    say_all(setup.rules().twist().map(|twist| format!("{twist} Type clues to hear where forts can be.")))
}

pub(super) fn help(view: &View) -> io::Result<()> {
    let setup = view.setup();
    if setup.specials() > 0 {
        for special in view.player(Side::You).specials() {
            say(format!("{}: a special that strikes {}.", special.example(), special.summary(setup)))?;
        }
        say("A special lowers your own fort count by 1, so that must be above 1. Your forts stay on the board.")?;
    }
    say_all(COMMANDS)
}

/// Answers a command that only a game has. Returns `None` if `line` is not one.
pub(super) fn answer(saved: &mut SavedGame, line: &str, shows_own_forts: bool) -> Option<io::Result<()>> {
    let game = saved.game();
    let own_board = game.view().board(Side::You);
    let own_forts = game.revealed(Side::You).filter(|_| shows_own_forts || game.view().winner().is_some());
    let words: Vec<&str> = line.split(' ').collect();
    Some(match words.as_slice() {
        ["mine"] => say_all(board::grid(own_board, own_forts)),
        ["my", "row", number @ ..] => say(board::row(own_board, own_forts, &number.join(" "))),
        ["my", "column", letters @ ..] => say(board::column(own_board, own_forts, &letters.join(" "))),
        ["last"] if game.view().moves_made() == 0 => say("No move has been made yet."),
        ["last"] => tell_last_turn(game),
        ["status"] => status(game.view()),
        ["hint"] => hint(saved),
        ["review"] if game.view().winner().is_some() => report::review(game),
        ["review"] => say("The review comes after the game. Type hint for the coach's move."),
        _ => return None,
    })
}

pub(super) fn play(saved: &mut SavedGame, request: Request, dice: &mut Dice) -> io::Result<()> {
    if saved.game().view().winner().is_some() {
        return say(ALREADY_OVER);
    }
    if let Err(reason) = moves::play_in_game(saved, request, dice) {
        return say(capitalised(&reason) + ".");
    }
    tell_last_turn(saved.game())
}

fn status(view: &View) -> io::Result<()> {
    for side in Side::BOTH {
        let tally = view.tally(side);
        let name = view.player(side).name();
        let standing = counted(tally.hidden(), "fort");
        let specials = counted(tally.specials_left(), "special");
        say(format!("{name}: fort count {}, {standing} standing, {specials} left.", tally.count()))?;
    }
    if view.winner().is_some() {
        return say(standing(view));
    }
    say(format!("It is turn {}. Conquer {} to win.", view.next_turn(), counted(view.count(Side::Cpu), "more fort")))
}

fn hint(saved: &mut SavedGame) -> io::Result<()> {
    let Some(advice) = Advice::new(saved.game().view()) else { return say(ALREADY_OVER) };
    saved.mark_as_coached();
    let reason = narration::reason(&advice, saved.game().view().target_board());
    say(format!("The coach suggests {}. {reason}", advice.choice.action))?;
    let estimate = Estimate::new(saved.game().view(), &Cancel::default());
    say_all(estimate.map(|estimate| narration::chance(estimate.win, estimate.is_rough) + "."))
}

fn tell_last_turn(game: &Game) -> io::Result<()> {
    let view = game.view();
    say_all(game.last_reports().iter().map(|report| describe_move(view, report)))?;
    say(standing(view))?;
    say_all(narration::count_stops_at_zero(view))?;
    say_all(narration::unused_specials(game))?;
    // The CPU's forts are revealed only once the game is over.
    let Some(forts) = game.revealed(Side::Cpu) else { return Ok(()) };
    let left: Vec<Coord> = forts.cells().iter().copied().filter(|&cell| view.board(Side::Cpu).is_fresh(cell)).collect();
    if !left.is_empty() {
        say(format!("Still standing on their board: {}.", board::cells(&left)))?;
    }
    say("Type review for the coach's verdicts on your moves, new for another game, or quit.")
}
