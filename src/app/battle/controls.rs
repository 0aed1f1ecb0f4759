//! What keys, clicks and time do to a battle.

use ratatui::layout::Position;

use super::{Aim, Battle, Popup, Preview};
use crate::app::bindings::{self, Bindings, Command};
use crate::app::screen::{Next, State};
use crate::app::{Context, Topic};
use crate::engine::{Action, Side};

impl Battle {
    fn confirm(&mut self, context: &Context) -> Option<Next> {
        if self.boards.focus == Side::You {
            self.refuse(&"that is your own board; Tab goes back");
            return None;
        }
        let cursor = self.boards.cursor();
        let Some(aim) = &mut self.aim else { return self.play(&Action::shot(cursor), context) };
        match aim.action(cursor) {
            Some(action) => self.play(&action, context),
            None => {
                aim.picks.push(cursor);
                None
            }
        }
    }

    fn back(&mut self) {
        match self.aim.as_mut().map(|aim| aim.picks.pop()) {
            Some(Some(_)) => {}
            Some(None) => self.aim = None,
            None => self.popup = Some(self.pause_menu()),
        }
    }

    fn start_aiming(&mut self, index: usize) {
        let view = self.game.view();
        match (view.tally(Side::You).pay(), view.player(Side::You).specials().get(index)) {
            (Err(refusal), _) => self.refuse(&refusal),
            (Ok(_), special) => {
                self.aim = special.map(|&special| Aim { special, picks: Vec::new() });
                self.boards.focus = Side::Cpu;
            }
        }
        self.popup = None;
    }
}

impl State for Battle {
    fn bindings(&self) -> Bindings {
        match (&self.popup, &self.aim) {
            (Some(Popup::Specials(_)), _) => bindings::SPECIALS_MENU,
            (Some(Popup::Pause(_) | Popup::Unsaved(_)), _) => bindings::MENU,
            (Some(Popup::GoTo(_)), _) => bindings::GOING_TO,
            (None, Some(_)) => bindings::AIMING,
            (None, None) => bindings::SHOOTING,
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        self.notice = None;
        match self.ask_popup(command, context)? {
            Command::Confirm => return self.confirm(context),
            leaving @ (Command::Quit | Command::NewGame) => return self.leave(leaving, context),
            Command::Back => self.back(),
            Command::OpenSpecials => self.popup = Some(self.specials_menu()),
            Command::Special(index) => self.start_aiming(index),
            Command::GoTo => self.popup = Some(Popup::GoTo(String::new())),
            Command::RandomCell => {
                let cell = self.game.view().target().random_possible(&mut context.dice)?;
                self.boards.focus = Side::Cpu;
                self.boards.look_at(Side::Cpu, cell, &self.layout(context));
            }
            Command::ToggleOwnForts => context.settings.display.show_own_forts ^= true,
            Command::ToggleCoach => (context.coach_is_on, self.thoughts) = (!context.coach_is_on, None),
            Command::AimAdvice => {
                context.coach_is_on = true;
                self.aim_advice(context);
            }
            command => self.boards.obey(command, &self.layout(context)),
        }
        None
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command> {
        if let Some(popup) = &mut self.popup {
            return popup.menu_mut()?.click(at, context.window);
        }
        let layout = self.layout(context);
        let specials = self.game.view().player(Side::You).specials().len();
        let on_special = Self::desk(&layout, context).special_rows().take(specials).position(|row| row.contains(at));
        let before = (self.boards.focus, self.boards.cursor());
        let command = on_special.map(Command::Special).or_else(|| self.boards.click(at, &layout));
        if before != (self.boards.focus, self.boards.cursor()) {
            self.notice = None;
        }
        command
    }

    fn scroll(&mut self, at: Position, across: i32, down: i32, context: &Context) {
        match &mut self.popup {
            Some(popup) => popup.menu_mut().into_iter().for_each(|menu| menu.step(down)),
            None => self.boards.scroll(at, across, down, &self.layout(context)),
        }
    }

    fn type_text(&mut self, text: &str) {
        self.popup.iter_mut().for_each(|popup| popup.type_text(text));
    }

    fn reword(&self, command: Command) -> Option<String> {
        match command {
            Command::OpenSpecials => Some(format!("specials ({})", self.game.view().specials_left(Side::You))),
            Command::Confirm if self.popup.is_none() => Some(match self.preview()? {
                Preview::Picking => format!("set {}", self.aim.as_ref()?.picking()?),
                _ => "fire".to_owned(),
            }),
            _ => None,
        }
    }

    fn topic(&self) -> Topic {
        Topic::about(self.game.view().setup().rules())
    }

    fn advance(&mut self, context: &Context) -> Option<Next> {
        self.boards.fit(&self.layout(context));
        self.animation = self.animation.take().and_then(|animation| animation.advance(&self.game, context.now));
        self.result(context)
    }

    fn hurry(&mut self, context: &Context) -> Option<Next> {
        self.animation = None;
        self.result(context)
    }

    fn is_busy(&mut self, context: &Context) -> bool {
        // Thinking starts here, once a frame, so that a burst of keys starts no thread for the turns it rushes through.
        let is_thinking = context.coach_is_on && {
            let thoughts = self.think();
            thoughts.advice.is_busy() | thoughts.odds.is_busy()
        };
        is_thinking || self.is_animating()
    }
}
