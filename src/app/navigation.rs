//! Every way from one screen to another.

use super::battle::Battle;
use super::context::Context;
use super::first_screen::FirstScreen;
use super::game_over::GameOver;
use super::opponents::Opponents;
use super::puzzle::PuzzleScreen;
use super::replay::Replay;
use super::screen::Screen;
use super::stats::StatsScreen;
use super::transition::Transition;
use crate::store::SavedGame;

/// Carries out a transition. `screens` is a stack whose last screen is on show, and the program ends when it is empty.
pub(super) fn go(screens: &mut Vec<Screen>, transition: Transition, context: &mut Context) {
    let battle = |saved| vec![Screen::Battle(Box::new(Battle::new(saved)))];
    match transition {
        Transition::FirstScreen(start) => *screens = vec![Screen::First(Box::new(FirstScreen::new(start, context)))],
        Transition::ChooseOpponent(matchup, seed) => screens.push(Screen::Opponents(Opponents::new(matchup, seed))),
        Transition::Play(matchup, seed) => {
            let game = matchup.start(seed.unwrap_or_else(|| context.dice.seed()));
            context.forms.forget_seeds();
            *screens = battle(SavedGame::start(&context.store, game));
        }
        Transition::Continue(path) => match SavedGame::resume(&context.store, &path) {
            Ok(saved) => *screens = battle(saved),
            Err(error) => context.notice = Some(error.to_string()),
        },
        Transition::ShowResult => {
            if let Some(Screen::Battle(battle)) = screens.pop() {
                let (saved, aim) = battle.finish();
                screens.push(Screen::GameOver(Box::new(GameOver::new(saved, aim, context))));
            }
        }
        Transition::Watch(game) => screens.push(Screen::Replay(Box::new(Replay::new(game)))),
        Transition::ShowStats => screens.push(Screen::Stats(StatsScreen::new(context))),
        Transition::Puzzle(source) => *screens = vec![Screen::Puzzle(Box::new(PuzzleScreen::new(source, context)))],
        Transition::Back => drop(screens.pop()),
        Transition::Quit => screens.clear(),
    }
}
