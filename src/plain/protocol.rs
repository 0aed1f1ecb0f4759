//! A game for a bot: a move on each line in, a JSON object on each line out.

use std::io;

use super::console::{self, Line};
use super::moves;
use crate::config::Config;
use crate::engine::{Dice, Game, Side};
use crate::json;
use crate::store::{SavedGame, Store};

pub(crate) fn play(config: &Config, store: &Store, game: Game, mut dice: Dice) -> io::Result<()> {
    for warning in config.warnings() {
        console::warn(&warning);
    }
    console::send(&json::Opening::of(game.view()))?;
    let mut saved = SavedGame::start(store, game);
    loop {
        let turn = match console::read()? {
            Line::Words(words) if words.is_empty() => continue,
            Line::Words(words) => play_line(&mut saved, &words, &mut dice),
            Line::Refused(reason) => Err(reason),
            Line::Quit | Line::End => break,
        };
        match turn {
            Ok(()) => console::send(&json::Moves::of(saved.game(), saved.game().last_reports()))?,
            Err(error) => console::send(&json::Error { error })?,
        }
    }
    saved.retry();
    if let Some(error) = saved.failure() {
        console::warn(&format!("the game could not be saved: {error}"));
    }
    Ok(())
}

fn play_line(saved: &mut SavedGame, line: &str, dice: &mut Dice) -> Result<(), String> {
    let action = moves::parse(line, saved.game().view().chart(Side::Cpu), dice)?;
    saved.play(&action).map_err(|refusal| moves::explain(&refusal, saved.game().view().chart(Side::Cpu)))
}
