//! The two menus of a battle.

use super::aim::special_key;
use super::command::Command;
use super::menu::{Menu, MenuEntry, Note};
use super::transition::{Start, Transition};
use crate::config::Matchup;
use crate::engine::{Game, Side, View};
use crate::english::counted;

pub(super) fn specials(view: &View) -> Menu {
    let specials = view.player(Side::You).specials().iter().enumerate();
    let entries = specials.map(|(index, special)| {
        MenuEntry::new(special.name(), special.summary(view.setup()), Command::Special(index)).key(special_key(index))
    });
    let tally = view.tally(Side::You);
    let note = match tally.pay() {
        Ok(paid) => Note::Plain(format!(
            "{} left. Using one lowers your fort count from {} to {}. Your forts stay on the board.",
            counted(tally.specials_left(), "special"),
            tally.count(),
            paid.count(),
        )),
        Err(refusal) => Note::Warning(format!("Not allowed: {refusal}.")),
    };
    Menu::new("Specials", entries.collect(), note)
}

pub(super) fn pause(game: &Game) -> Menu {
    let matchup = Matchup::from(game.view());
    let first_screen = Transition::FirstScreen(Start::NewGame(matchup.setup.rules()));
    let entries = vec![
        MenuEntry::new("Resume", "", Command::Back),
        MenuEntry::new("New game", "choose what to play", Command::Go(first_screen)).key('n'),
        MenuEntry::new("Play again", "same setup, new boards", Command::Go(Transition::Play(matchup, None))).key('p'),
        MenuEntry::new("Theme", "try the next one", Command::NextTheme).key('t'),
        MenuEntry::new("Quit", "", Command::Go(Transition::Quit)).key('q'),
    ];
    Menu::new("Menu", entries, Note::IfSaved(format!("The seed is {}. Every turn is saved.", game.seed())))
}
