//! The battle screen: turns, saving and the coach.

mod aim;
mod controls;
mod popups;

use std::fmt::Display;
use std::path::Path;

pub(crate) use aim::{Aim, Preview};
pub(crate) use popups::Popup;

use super::animation::Animation;
use super::boards::Boards;
use super::screen::Next;
use super::task::Task;
use super::{Context, GameOver, Scene, Screen};
use crate::coach::{Advice, Estimate, Odds};
use crate::engine::{Action, BySide, Game, Intent, Side};
use crate::layout::{BattleLayout, Desk, Heading};
use crate::store::{ResumeError, Save};
use crate::words::capitalised;

#[derive(Debug)]
pub(crate) struct Battle {
    game: Game,
    save: Save,
    /// Whether the last attempt to save failed.
    pub(crate) is_unsaved: bool,
    boards: Boards,
    pub(crate) aim: Option<Aim>,
    pub(crate) popup: Option<Popup>,
    /// Why something did not happen. It stays until the next command.
    pub(crate) notice: Option<String>,
    animation: Option<Animation>,
    /// About the present position. A turn drops it, which stops the thinking.
    thoughts: Option<Thoughts>,
}

#[derive(Debug)]
struct Thoughts {
    advice: Task<Advice>,
    odds: Task<Odds>,
}

impl Battle {
    /// A new game with the chosen setup and opponent.
    pub(super) fn start(context: &mut Context) -> Next {
        let seed = context.seed.take().unwrap_or_else(|| context.dice.seed());
        let game = Game::new(context.settings.setup, context.settings.opponent, seed);
        Self::new(game, Save::new(&context.store)).show()
    }

    pub(super) fn resume(path: &Path, context: &mut Context) -> Result<Next, ResumeError> {
        let (save, game) = Save::resume(&context.store, path)?;
        (context.settings.setup, context.settings.opponent) = (game.view().setup(), game.view().opponent());
        let mut battle = Self::new(game, save);
        // A record may end on the user's move.
        if battle.game.view().mover() == Side::Cpu {
            battle.game.answer();
            battle.save_game();
        }
        let (layout, history) = (battle.layout(context), battle.game.history());
        for report in &history[history.len().saturating_sub(2)..] {
            battle.boards.look_at_move(report, battle.game.view(), &layout);
        }
        Ok(battle.result(context).unwrap_or_else(|| battle.show()))
    }

    fn new(game: Game, save: Save) -> Self {
        let boards = Boards::new(game.view().setup().size());
        Self {
            game,
            save,
            is_unsaved: false,
            boards,
            aim: None,
            popup: None,
            notice: None,
            animation: None,
            thoughts: None,
        }
    }

    fn show(self) -> Next {
        Next::Replace(Screen::Battle(Box::new(self)))
    }

    pub(crate) fn layout(&self, context: &Context) -> BattleLayout {
        BattleLayout::new(context.window, self.game.view().setup().size(), Heading::Line)
    }

    pub(crate) fn desk(layout: &BattleLayout, context: &Context) -> Desk {
        Desk::for_battle(layout.desk, context.coach_is_on)
    }

    pub(crate) fn scene(&self, context: &Context) -> Scene<'_> {
        let own_forts = self.game.revealed(Side::You).filter(|_| context.settings.display.show_own_forts);
        let view = self.animation.as_ref().map_or(self.game.view(), |animation| &animation.view);
        let scene = Scene { forts: BySide::new(own_forts, None), ..Scene::new(&self.game, view, &self.boards) };
        match &self.animation {
            Some(animation) => Scene {
                in_front: animation.struck(&self.game),
                effects: &animation.effects,
                landed: animation.landed(&self.game),
                ..scene
            },
            None => {
                let mut aimed = self.aim.as_ref().map(|aim| aim.picks.clone()).unwrap_or_default();
                if let Some(Preview::Cells(cells)) = self.preview() {
                    aimed = cells;
                }
                Scene { aimed, advice: self.thoughts().and_then(|thoughts| thoughts.advice.result()), ..scene }
            }
        }
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub(crate) fn preview(&self) -> Option<Preview> {
        let aim = self.aim.as_ref().filter(|_| self.boards.focus == Side::Cpu)?;
        Some(aim.preview(self.boards.cursor(), self.game.view().target()))
    }

    pub(crate) fn odds(&self) -> Option<Estimate> {
        Some(self.thoughts()?.odds.result()?.estimate)
    }

    /// They are kept back during an animation, whose ending they would give away.
    fn thoughts(&self) -> Option<&Thoughts> {
        self.thoughts.as_ref().filter(|_| self.animation.is_none())
    }

    fn think(&mut self) -> &mut Thoughts {
        self.thoughts.get_or_insert_with(|| {
            let (view, same_view) = (self.game.view().clone(), self.game.view().clone());
            Thoughts {
                advice: Task::start(move |_| Advice::new(&view)),
                odds: Task::start(move |cancel| Odds::new(&same_view, cancel)),
            }
        })
    }

    /// Sets everything up so that Enter makes the coach's move.
    fn aim_advice(&mut self, context: &Context) {
        let Some(Action(intent)) = self.think().advice.wait().map(|advice| advice.action.clone()) else { return };
        let (aim, cursor) = match intent {
            Intent::Shot(cell) => (None, Some(cell)),
            Intent::Special(special, mut picks) => {
                let last = picks.pop();
                (Some(Aim { special, picks }), last)
            }
        };
        (self.aim, self.boards.focus) = (aim, Side::Cpu);
        self.boards.look_at(Side::Cpu, cursor.unwrap_or(self.boards.cursor()), &self.layout(context));
    }

    /// Plays a turn, and saves it before any of it is shown.
    fn play(&mut self, action: &Action, context: &Context) -> Option<Next> {
        let before = context.settings.display.animations.then(|| self.game.view().clone());
        if let Err(refusal) = self.game.play(action) {
            self.refuse(&refusal);
            return None;
        }
        self.save_game();
        (self.aim, self.thoughts) = (None, None);
        if let Some(answer) = self.game.history().last().filter(|report| report.by == Side::Cpu) {
            self.boards.look_at_move(answer, self.game.view(), &self.layout(context));
        }
        self.animation = before.map(|before| Animation::new(before, context.now));
        self.result(context)
    }

    fn refuse(&mut self, why: &dyn Display) {
        self.notice = Some(capitalised(&why.to_string()));
    }

    fn save_game(&mut self) {
        let result = self.save.write(&self.game);
        if let (Err(error), false) = (&result, self.is_unsaved) {
            self.notice = Some(format!("Could not save, but play goes on: {error}"));
        }
        self.is_unsaved = result.is_err();
    }

    /// The game-over screen, once the game has ended and its last turn has been shown.
    fn result(&mut self, context: &Context) -> Option<Next> {
        (self.animation.is_none() && self.game.view().winner().is_some()).then(|| {
            let screen = GameOver::new(self.game.clone(), self.boards.clone(), self.notice.take(), context);
            Next::Replace(Screen::GameOver(screen))
        })
    }
}
