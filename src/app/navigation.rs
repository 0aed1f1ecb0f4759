//! Every way from one screen to another.

use super::battle::Battle;
use super::command::Exit;
use super::context::{Context, Match};
use super::game_over::GameOver;
use super::menu::Menu;
use super::opponents::Opponents;
use super::puzzle::PuzzleScreen;
use super::replay::Replay;
use super::screen::Screen;
use super::setup::{SetupScreen, Start};
use super::state::Transition;
use super::stats::StatsScreen;
use crate::config::Preset;
use crate::engine::Game;
use crate::store::SavedGame;

/// The screen on show is the last. Esc goes back to those before it, and with none left the program ends.
#[derive(Debug, Default)]
pub(super) struct Navigation {
    pub(super) screens: Vec<Screen>,
    pub(super) menu: Option<Menu>,
}

impl Navigation {
    pub(super) fn go(&mut self, transition: Transition, context: &mut Context) {
        match transition {
            Transition::ChooseOpponent => self.open(Screen::Opponents(Opponents::new(context.chosen.setup))),
            Transition::StartGame => self.start_game(context),
            Transition::Continue(path) => match SavedGame::resume(&context.store, &path) {
                Ok(saved) => self.show_battle(saved, context),
                Err(error) => context.notice = Some(error.to_string()),
            },
            Transition::ShowResult => {
                if let Some(Screen::Battle(battle)) = self.screens.pop() {
                    let (saved, cursors) = battle.finish();
                    self.replace(Screen::GameOver(Box::new(GameOver::new(saved, cursors, context))));
                }
            }
            Transition::Watch(game) => self.open(Screen::Replay(Box::new(Replay::new(*game)))),
            Transition::ShowStats => self.open(Screen::Stats(StatsScreen::new(context))),
            Transition::StartPuzzle(source) => {
                self.replace(Screen::Puzzle(Box::new(PuzzleScreen::new(source, context))))
            }
            Transition::OpenMenu(menu) => self.menu = Some(menu),
            Transition::Back => drop(self.screens.pop()),
        }
    }

    /// Tries again to save what could not be saved, and tells whether all is saved now.
    pub(super) fn save(&mut self) -> bool {
        self.screens.iter_mut().all(|screen| screen.state_mut().save())
    }

    /// Leaves, unless something still cannot be saved. Then it asks.
    pub(super) fn leave_safely(&mut self, exit: Exit, context: &mut Context) {
        if self.save() {
            self.leave(exit, context);
        } else {
            self.menu = Some(Menu::unsaved(exit));
        }
    }

    pub(super) fn leave(&mut self, exit: Exit, context: &mut Context) {
        match exit {
            Exit::Quit => self.screens.clear(),
            Exit::FirstScreen => {
                let start = match self.screens.last() {
                    Some(Screen::Puzzle(puzzle)) => Start::Puzzle(puzzle.source),
                    _ => Start::NewGame,
                };
                self.show_first_screen(start, context);
            }
            Exit::PlayAgain => {
                if let Some(Screen::Setup(first_screen)) = self.screens.last() {
                    context.chosen = first_screen.last().unwrap_or(context.chosen);
                }
                context.seed = None;
                self.start_game(context);
            }
            Exit::Puzzle(source) => self.go(Transition::StartPuzzle(source), context),
            Exit::Preset(name) => {
                context.chosen = Preset::named(name).map_or(context.chosen, Match::from);
                self.start_game(context);
            }
        }
    }

    pub(super) fn show_first_screen(&mut self, start: Start, context: &Context) {
        self.replace(Screen::Setup(SetupScreen::new(context, start)));
    }

    fn start_game(&mut self, context: &mut Context) {
        let seed = context.seed.take().unwrap_or_else(|| context.dice.seed());
        let game = Game::new(context.chosen.setup, context.chosen.opponent, seed);
        self.show_battle(SavedGame::start(&context.store, game), context);
    }

    fn show_battle(&mut self, saved: SavedGame, context: &mut Context) {
        context.chosen = Match::from(saved.game().view());
        self.replace(Screen::Battle(Box::new(Battle::new(saved))));
    }

    fn open(&mut self, screen: Screen) {
        self.screens.push(screen);
    }

    fn replace(&mut self, screen: Screen) {
        self.screens = vec![screen];
    }
}
