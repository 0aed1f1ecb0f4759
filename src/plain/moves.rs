//! A line as a move, and why one is refused.

use jiff::civil::Date;

use crate::engine::{Action, Board, Dice, Refusal};
use crate::store::SavedPuzzle;
use crate::words::excerpt;

/// The move that a line spells, or else the reason and the suggestion.
pub(super) fn parse(line: &str, board: &Board, dice: &mut Dice) -> Result<Action, String> {
    if line == "random" {
        return board.random_possible(dice).map(Action::shot).ok_or_else(|| explain(&Refusal::GameOver, board));
    }
    line.parse().map_err(|error| format!("\"{}\" is not understood: {error}", excerpt(line)))
}

pub(super) fn play_in_puzzle(saved: &mut SavedPuzzle, line: &str, today: Date) -> Result<(), String> {
    // The same lines get the same answers, so `random` has fixed dice.
    let action = parse(line, &saved.attempt().challenge().board, &mut Dice::seeded(0))?;
    saved.play(&action, today).map_err(|refusal| match refusal {
        Refusal::GameOver => "this attempt is over".to_owned(),
        refusal => explain(&refusal, &saved.attempt().challenge().board),
    })
}

/// The reason, and the suggestion.
pub(super) fn explain(refusal: &Refusal, board: &Board) -> String {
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
