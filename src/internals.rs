//! What the benchmarks, the README's picture and one test need from inside. It is no part of the interface, and may
//! change at any time.
#![allow(missing_docs)]

use std::path::Path;

pub use crate::ui::Session;

use crate::app::{App, Start, Transition};
use crate::coach::{Advice, Cancel, Estimate, Graph, Review, Steady};
use crate::config::Matchup;
use crate::engine::{Action, Dice, Game, Opponent, Setup, View};
use crate::puzzle::{Attempt, Level, Source};
use crate::store::record;
use crate::terminal;

fn app(setup: Setup, data: &Path) -> App {
    let context = Session::context(Matchup { setup, ..Matchup::default() }, data);
    App::new(context, Transition::FirstScreen(Start::NewGame(setup.rules())))
}

pub fn first_screen(setup: Setup, data: &Path, window: (u16, u16)) -> Session {
    Session::new(app(setup, data), window)
}

pub fn replay(record: &Path, window: (u16, u16)) -> Option<Session> {
    let watch = Transition::Watch(record::load(record).ok()?.game.into());
    Some(Session::new(App::new(Session::context(Matchup::default(), record), watch), window))
}

/// Takes the real terminal and plays.
pub fn play(data: &Path) -> std::io::Result<()> {
    terminal::run(app(Setup::default(), data)).map(drop)
}

pub fn cpu_game(setup: Setup, seed: u32) -> usize {
    Game::between(Opponent::Tactical, Opponent::Tactical, setup, seed).view().moves_made()
}

pub fn record_text(game: &Game) -> String {
    record::text(game, false, None)
}

pub fn steady_action(view: &View, seed: u64) -> Option<Action> {
    { Steady::WITH_PRECISIONS }.action(view, &mut Dice::seeded(seed))
}

pub fn steady_shot(view: &View, seed: u64) -> Option<Action> {
    { Steady::SHOTS_ALONE }.action(view, &mut Dice::seeded(seed))
}

/// Returns whether the advice for this position has to play out a risky strike.
pub fn has_risky_strike(view: &View) -> bool {
    Advice::shot_to_check(view).is_some()
}

pub fn advice(view: &View) -> Option<Action> {
    Advice::new(view).map(|advice| advice.choice.action)
}

/// Returns the win chance, and the move that it assumes in place of steady play.
pub fn win_chance(view: &View) -> Option<(f64, Option<Action>)> {
    Estimate::new(view, &Cancel::default()).map(|estimate| (estimate.win, estimate.first_move))
}

/// Makes the review, and its graph if the game has one, as `forts replay --review` does.
pub fn review(game: &Game) -> impl Sized + use<> {
    (Graph::new(game, &Cancel::default()), Review::new(game, &Cancel::default()))
}

/// Makes a puzzle of a level from 1 to 5.
pub fn puzzle(level: i32, seed: u32) -> Option<impl Sized> {
    Some(Attempt::new(Source::Level(Level::new(level)?, seed).challenge()))
}
