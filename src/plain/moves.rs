//! A line as a move, and why one is refused.

use jiff::civil::Date;

use crate::engine::{Action, Board, Dice, Move, ParseActionError, ParseMoveError, Refusal, Side};
use crate::store::{SavedGame, SavedPuzzle};

/// A move as the player typed it.
pub(super) enum Request {
    /// The line `random` asks for a shot at a random cell that can hold a fort.
    Random,
    Action(Action),
}

impl Request {
    pub(super) fn parse(line: &str) -> Result<Self, ParseActionError> {
        if line == "random" { Ok(Self::Random) } else { line.parse().map(Self::Action) }
    }

    fn action(self, board: &Board, dice: &mut Dice) -> Result<Action, Refusal> {
        match self {
            Self::Random => board.random_possible(dice).map(Action::shot).ok_or(Refusal::GameOver),
            Self::Action(action) => Ok(action),
        }
    }
}

/// Turns a move in the game's own words, such as "linear from a1 to d4", into its short form, "linear a1 d4". Any other
/// line stays as it is.
pub(super) fn short_form(line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words.as_slice() {
        ["shoot", cell] | ["shoot", "at", cell] | ["you", "shot", "at", cell] => format!("shot {cell}"),
        [name, "at", cell] => format!("{name} {cell}"),
        [name, "from", start, "to", end] => format!("{name} {start} {end}"),
        _ => words.join(" "),
    }
}

/// Returns whether `line` begins with the name of a move, so that what is wrong with it must be its cells.
pub(super) fn begins_like_a_move(line: &str) -> bool {
    !matches!(line.parse::<Move>(), Err(ParseMoveError::Unknown))
}

/// Plays a turn, or returns why the move was refused.
pub(super) fn play_in_game(saved: &mut SavedGame, request: Request, dice: &mut Dice) -> Result<(), String> {
    let action = request.action(saved.game().view().board(Side::Cpu), dice);
    let played = action.and_then(|action| saved.play(&action));
    played.map_err(|refusal| explain(&refusal, saved.game().view().board(Side::Cpu)))
}

/// Makes a move, or returns why it was refused.
pub(super) fn play_in_puzzle(saved: &mut SavedPuzzle, request: Request, today: Date) -> Result<(), String> {
    // The same lines get the same answers, so `random` has fixed dice.
    let action = request.action(&saved.attempt().challenge().board, &mut Dice::seeded(0));
    action.and_then(|action| saved.play(&action, today)).map_err(|refusal| match refusal {
        Refusal::GameOver => "this attempt is over".to_owned(),
        refusal => explain(&refusal, &saved.attempt().challenge().board),
    })
}

/// Says why a move was refused, and what to do instead.
fn explain(refusal: &Refusal, board: &Board) -> String {
    let suggestion = match refusal {
        Refusal::GameOver => "type quit to leave".to_owned(),
        Refusal::OffBoard(_) => format!("cells run from A1 to {}", board.size().last()),
        Refusal::Conquered(_) => "name a fresh cell, or type random".to_owned(),
        Refusal::NothingFresh => "aim it elsewhere".to_owned(),
        Refusal::SameEnds => "name two different cells".to_owned(),
        Refusal::NoSpecialsLeft | Refusal::CountTooLow | Refusal::NotOwnSpecial(_) | Refusal::Impossible(_) => {
            "name a cell to shoot at".to_owned()
        }
    };
    format!("{refusal}; {suggestion}")
}
