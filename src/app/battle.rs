//! The battle: turns, their animation, and the coach.

use std::time::{Duration, Instant};

use super::aim::{Aim, special_bindings};
use super::animation::Animation;
use super::battle_menus;
use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::context::Context;
use super::help::Topic;
use super::scene::Scene;
use super::screen_logic::ScreenLogic;
use super::task::Task;
use super::transition::Transition;
use crate::coach::{Advice, Estimate, Outlook};
use crate::engine::{Action, Board, Coord, Game, Preview, Side, View};
use crate::store::{SaveStatus, SavedGame};

/// Automatic fire takes at most this long for a turn.
const SLOWEST_AUTO_FIRE: Duration = Duration::from_millis(120);
/// Where forts lie far apart, automatic fire speeds up so that it finds one in about this time.
const AUTO_FIRE_PER_FORT: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(crate) struct Battle {
    pub(crate) saved: SavedGame,
    pub(crate) aim: Aim,
    animation: Option<Animation>,
    /// While automatic fire is on, this is when the next shot is due.
    auto_fire: Option<Instant>,
    /// While the coach is on, this is what it says about the present position.
    coaching: Option<Coaching>,
}

/// What the coach says. The advice takes only milliseconds, but the win chance needs a thread of its own.
#[derive(Debug)]
struct Coaching {
    advice: Advice,
    win_chance: Task<Estimate>,
    /// The strike that was last aimed, and what to expect from it.
    aimed: Option<(Preview, Outlook)>,
}

impl Coaching {
    fn start(view: &View) -> Option<Self> {
        let view = view.clone();
        let advice = Advice::new(&view)?;
        Some(Self { advice, win_chance: Task::start(move |cancel| Estimate::new(&view, cancel)), aimed: None })
    }

    /// Catches up with the thread and with the aim.
    fn update(&mut self, aim: &Aim, board: &Board) {
        self.win_chance.poll();
        if let (None, Some(Ok(strike))) = (self.outlook(aim, board), aim.preview(board)) {
            let outlook = self.advice.chances.outlook(board, &strike);
            self.aimed = Some((strike, outlook));
        }
    }

    fn outlook(&self, aim: &Aim, board: &Board) -> Option<Outlook> {
        let (strike, outlook) = self.aimed.as_ref()?;
        (aim.preview(board)?.ok()? == *strike).then_some(*outlook)
    }
}

impl Battle {
    pub(super) fn new(saved: SavedGame) -> Self {
        let game = saved.game();
        let mut aim = Aim::new(game.view().setup().size());
        for report in game.last_reports() {
            aim.cursors.follow(report, game.view());
        }
        Self { saved, aim, animation: None, auto_fire: None, coaching: None }
    }

    /// Ends the battle, and returns the parts that the result screen takes over.
    pub(super) fn finish(self) -> (SavedGame, Aim) {
        (self.saved, self.aim)
    }

    pub(crate) fn scene(&self, context: &Context) -> Scene<'_> {
        let game = self.game();
        let view = self.animation.as_ref().map_or(game.view(), |animation| &animation.view);
        let mut scene = Scene::new(game, view, &self.aim.cursors);
        scene.boards[Side::You].forts = game.revealed(Side::You).filter(|_| context.display.show_own_forts);
        if let Some(animation) = &self.animation {
            scene.boards[animation.struck(game)].effects = &animation.effects;
            scene.landed = animation.landed(game);
        }
        let target = &mut scene.boards[Side::Cpu];
        target.aimed = self.aim.cells(game.view().target_board());
        if let Some(advice) = self.advice() {
            target.suggested = advice.choice.action.picks().to_vec();
            target.chances = Some(&advice.chances);
        }
        scene
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        Some(&self.coaching.as_ref()?.advice)
    }

    /// Returns what the coach expects from the special that is being aimed.
    pub(crate) fn outlook(&self) -> Option<Outlook> {
        self.coaching.as_ref()?.outlook(&self.aim, self.game().view().target_board())
    }

    pub(crate) fn win_chance(&self) -> Option<&Estimate> {
        self.coaching.as_ref()?.win_chance.result()
    }

    pub(crate) fn is_auto_firing(&self) -> bool {
        self.auto_fire.is_some()
    }

    pub(crate) fn game(&self) -> &Game {
        self.saved.game()
    }

    fn is_over(&self) -> bool {
        self.game().view().winner().is_some()
    }

    fn choose_special(&mut self, index: usize, context: &mut Context) {
        let view = self.game().view();
        match view.tally(Side::You).pay() {
            Ok(_) => self.aim.choose(view.player(Side::You).specials().get(index).copied()),
            Err(refusal) => context.refuse(refusal),
        }
    }

    /// Plays a turn, and saves it before any of it is shown.
    fn play(&mut self, action: &Action, context: &mut Context) {
        let before = context.display.animations.then(|| self.game().view().clone());
        if let Err(refusal) = self.saved.play(action) {
            context.refuse(refusal);
            return;
        }
        self.aim.choose(None);
        self.coaching = None;
        let game = self.saved.game();
        for report in game.last_reports() {
            // The cursor on the user's board follows the CPU's move. The aiming cursor moves only if its cell is still
            // fresh. It then rests on a conquered cell, so that a held Enter cannot fire again.
            if report.by == Side::Cpu || game.view().board(Side::Cpu).is_fresh(self.aim.cursors.cell()) {
                self.aim.cursors.follow(report, game.view());
            }
        }
        self.animation = before.map(|before| Animation::new(before, context.now));
    }

    fn fire_at_random(&mut self, context: &mut Context) {
        self.auto_fire = None;
        let board = self.game().view().target_board();
        let Some(cell) = board.random_possible(&mut context.dice) else { return };
        let shots_per_fort = board.possible().len() as u32 / u32::from(board.forts_standing().max(1));
        let pause = SLOWEST_AUTO_FIRE.min(AUTO_FIRE_PER_FORT / shots_per_fort.max(1));
        self.aim.cursors.go_to(Side::Cpu, cell);
        self.play(&Action::shot(cell), context);
        if !self.game().last_reports().iter().any(|report| report.changes_a_count()) {
            self.animation = None;
            self.auto_fire = Some(context.now + pause);
        }
    }

    /// Leads to the result once the game is over and its last turn has been shown.
    fn result(&self) -> Option<Transition> {
        (self.is_over() && self.animation.is_none()).then_some(Transition::ShowResult)
    }
}

impl ScreenLogic for Battle {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        if let Some(rows) = self.aim.field_bindings() {
            return rows;
        }
        if self.is_auto_firing() {
            return vec![Binding::new("Any key", "stop firing", &[]).hint("stops the firing", Priority::Top)];
        }
        let view = self.game().view();
        let mut specials = Binding::letter('s', "open the specials menu", Command::OpenSpecials);
        let mut coach = Binding::letter('*', "turn the coach on or off", Command::ToggleCoach);
        let mut advice = Binding::letter('m', "aim the coach's move", Command::AimAdvice);
        if !self.aim.is_begun() && view.tally(Side::You).can_pay() {
            specials = specials.hint("specials", Priority::High);
        }
        if context.coach_is_on {
            advice = advice.hint("coach's move", Priority::Top);
            coach = coach.hint("coach off", Priority::Low);
        } else {
            coach = coach.hint("coach", Priority::Low);
        }
        let back = bindings::esc("cancel, or open the menu");
        let back =
            if self.aim.is_begun() { back.hint("cancel", Priority::Top) } else { back.hint("menu", Priority::Low) };
        let mut quit = bindings::quit();
        if "Q2".parse().is_ok_and(|cell: Coord| view.setup().size().contains(cell)) {
            quit.help = "quit; for cell Q2 type gq2".to_owned();
        }
        let mut rows = self.aim.bindings();
        rows.extend([
            specials,
            special_bindings(view.player(Side::You).specials()),
            Binding::letter('!', "fire at random, until a\nfort count changes", Command::AutoFire),
            coach,
            advice,
            bindings::other_board(),
            Binding::letter('v', "show or hide your forts", Command::ToggleOwnForts),
            back,
            bindings::help(),
            quit,
        ]);
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Back if !self.aim.is_begun() => context.menu = Some(battle_menus::pause(self.game())),
            Command::OpenSpecials => context.menu = Some(battle_menus::specials(self.game().view())),
            Command::Special(index) => self.choose_special(index, context),
            Command::AutoFire => match self.aim.special {
                Some(special) => {
                    context.refuse(format!("{} is aimed. To fire at random, press Esc first.", special.name()))
                }
                None => self.fire_at_random(context),
            },
            Command::ToggleOwnForts => {
                context.display.show_own_forts = !context.display.show_own_forts;
            }
            Command::ToggleCoach => {
                context.coach_is_on = !context.coach_is_on;
                self.coaching = None;
            }
            Command::AimAdvice if !context.coach_is_on => context.refuse("the coach is off. Press * to turn it on."),
            Command::AimAdvice => {
                let action = Advice::new(self.game().view())?.choice.action;
                self.saved.mark_as_coached();
                self.aim.point_at(&action);
            }
            _ => {
                let action = self.aim.update(command, self.saved.game().view().target_board(), context)?;
                self.play(&action, context);
            }
        }
        self.result()
    }

    fn aim_for_names(&mut self) -> Option<&mut Aim> {
        if self.is_over() { None } else { Some(&mut self.aim) }
    }

    fn topic(&self) -> Topic {
        Topic::about(self.game().view().setup().rules())
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        if self.auto_fire.is_some_and(|due| due <= context.now) {
            self.fire_at_random(context);
        }
        self.animation = self.animation.take().and_then(|animation| animation.advance(self.game(), context.now));
        // The coach waits until nothing moves. During an animation its advice would give away the end, and a burst of
        // keys should not start a thread for every turn.
        let is_at_rest = self.animation.is_none() && self.auto_fire.is_none();
        if context.coach_is_on && is_at_rest && !self.is_over() {
            self.saved.mark_as_coached();
            self.coaching = self.coaching.take().or_else(|| Coaching::start(self.game().view()));
            self.coaching.as_mut()?.update(&self.aim, self.saved.game().view().target_board());
        }
        self.result()
    }

    fn is_busy(&self) -> bool {
        self.animation.is_some()
            || self.auto_fire.is_some()
            || self.coaching.as_ref().is_some_and(|coaching| coaching.win_chance.is_running())
    }

    fn interrupt(&mut self) -> bool {
        // During the last turn, a key is ignored, so that it cannot reach the result screen and skip it. During
        // automatic fire, a key stops the firing instead of doing its job.
        if self.is_over() || self.auto_fire.take().is_some() {
            return false;
        }
        self.animation = None;
        true
    }

    fn is_aiming(&self) -> bool {
        self.aim.special.is_some()
    }

    fn save(&mut self) -> bool {
        self.saved.retry()
    }

    fn save_status(&self) -> Option<&SaveStatus> {
        Some(&self.saved.status)
    }
}
