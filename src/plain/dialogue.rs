//! A game as a dialogue, written for the ear.

use std::io;
use std::path::PathBuf;

use super::console::{self, Typed, say, say_all};
use super::next::{self, Next};
use super::report::{describe_move, standing};
use super::{board, moves, questions};
use crate::coach::Advice;
use crate::config::Match;
use crate::engine::{Coord, Dice, Refusal, Side, View};
use crate::narration;
use crate::store::{SavedGame, Stats, Store, record};
use crate::words::{capitalised, counted};

const COMMANDS: [&str; 6] = [
    "random: a shot at a random cell that can hold a fort.",
    board::COMMANDS,
    "mine: your own board. last: the last turn again.",
    "status: both fort counts. hint: the coach's move.",
    "new: set up another game. continue: take up your last unfinished game. Every turn is saved.",
    next::COMMANDS,
];

struct Dialogue<'a> {
    saved: SavedGame,
    store: &'a Store,
    shows_own_forts: bool,
    dice: &'a mut Dice,
    /// Whether the player has just been told that leaving would lose the game.
    was_warned: bool,
}

pub(super) fn play(game: Match, seed: u32, store: &Store, shows_own_forts: bool, dice: &mut Dice) -> io::Result<Next> {
    let saved = SavedGame::start(store, game.start(seed));
    let mut dialogue = Dialogue { saved, store, shows_own_forts, dice, was_warned: false };
    say("Both sides have hidden forts. Conquer theirs, and bring their fort count to 0 before yours gets there.")?;
    say("Type a cell, such as b2, to shoot at it. Type help for all that you can do, or quit.")?;
    dialogue.introduce()?;
    if dialogue.last_game_if_unfinished().is_some() {
        say("Your last game is unfinished. Type continue to go on with it.")?;
    }
    loop {
        let line = console::prompt()?;
        match (Next::asked_by(&line, store), line) {
            (_, Typed::End) => return Ok(Next::Quit),
            (Some(next), _) if dialogue.may_leave()? => return Ok(next),
            (None, Typed::Words(words)) if words == "new" && !dialogue.may_leave()? => {}
            (None, Typed::Words(words)) if words == "new" => match questions::new_game(dialogue.view().into())? {
                Some(game) => dialogue.start(game)?,
                None => return Ok(Next::Quit),
            },
            (None, Typed::Words(words)) => dialogue.answer(&words)?,
            (None, Typed::Refused(reason)) => say(capitalised(&reason) + ".")?,
            _ => {}
        }
    }
}

impl Dialogue<'_> {
    fn view(&self) -> &View {
        self.saved.game().view()
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let board = self.view().board(Side::Cpu);
        match line.split_once(' ').unwrap_or((line, "")) {
            ("", _) => Ok(()),
            ("help" | "?", "") => self.help(),
            ("board", "") => say_all(board::grid(board, self.saved.game().revealed(Side::Cpu))),
            ("mine", "") => {
                let is_on_show = self.shows_own_forts || self.view().winner().is_some();
                let forts = self.saved.game().revealed(Side::You).filter(|_| is_on_show);
                say_all(board::grid(self.view().board(Side::You), forts))
            }
            ("row", number) => say(board::row(board, number)),
            ("column", letters) => say(board::column(board, letters)),
            ("last", "") if self.view().moves_made() == 0 => say("No move has been made yet."),
            ("last", "") => self.tell_last_turn(),
            ("clues", "") => say_all(board::clues(board)),
            ("status", "") => self.status(),
            ("hint", "") => self.hint(),
            ("continue", "") => self.resume(),
            _ => self.play(line),
        }
    }

    fn introduce(&self) -> io::Result<()> {
        let setup = self.view().setup();
        let opponent = self.view().opponent().name();
        say(format!("{}, against {opponent}. Cells run from A1 to {}.", narration::setup(setup), setup.size().last()))?;
        say_all(setup.rules().twist().map(|twist| format!("{twist} Type clues to hear where forts can be.")))
    }

    fn help(&self) -> io::Result<()> {
        say("b2, or shot b2: a shot at that cell.")?;
        let setup = self.view().setup();
        if setup.specials() > 0 {
            for special in self.view().player(Side::You).specials() {
                say(format!("{}: a special that strikes {}.", special.example(), special.summary(setup)))?;
            }
            say("A special lowers your own fort count by 1, so that must be above 1. Your forts stay on the board.")?;
        }
        say_all(COMMANDS)
    }

    fn status(&self) -> io::Result<()> {
        let view = self.view();
        for side in Side::BOTH {
            let tally = view.tally(side);
            let hidden = counted(tally.hidden(), "fort");
            let specials = counted(tally.specials_left(), "special");
            say(format!(
                "{}: fort count {}, {hidden} standing, {specials} left.",
                view.player(side).name(),
                tally.count()
            ))?;
        }
        match view.winner() {
            Some(_) => say(standing(view)),
            None => {
                let to_win = counted(view.count(Side::Cpu), "more fort");
                say(format!("It is turn {}. Conquer {to_win} to win.", view.next_turn()))
            }
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        match Advice::new(self.view()) {
            Some(advice) => {
                self.saved.mark_coached();
                let reason = narration::reason(&advice, self.view().target());
                say(format!("The coach suggests {}. {reason}", advice.action))
            }
            None => self.refuse(&Refusal::GameOver),
        }
    }

    fn play(&mut self, line: &str) -> io::Result<()> {
        let action = match moves::parse(line, self.saved.game().view().board(Side::Cpu), self.dice) {
            Ok(action) => action,
            Err(reason) => return say(format!("{}. Type help for all commands.", capitalised(&reason))),
        };
        let was_saved = self.saved.failure().is_none();
        if let Err(refusal) = self.saved.play(&action) {
            return self.refuse(&refusal);
        }
        self.was_warned = false;
        self.tell_last_turn()?;
        match self.saved.failure() {
            Some(error) if was_saved || self.view().winner().is_some() => {
                say(format!("This game is not saved: {error}."))
            }
            _ => Ok(()),
        }
    }

    fn tell_last_turn(&self) -> io::Result<()> {
        let view = self.view();
        say_all(self.saved.game().last_reports().iter().map(|report| describe_move(view, report)))?;
        say(standing(view))?;
        if view.winner().is_some() {
            let board = view.board(Side::Cpu);
            let forts = self.saved.game().revealed(Side::Cpu).map_or(&[][..], |forts| forts.cells());
            let left: Vec<Coord> = forts.iter().copied().filter(|&cell| board.is_fresh(cell)).collect();
            if !left.is_empty() {
                say(format!("Still standing on their board: {}.", board::cells(&left)))?;
            }
            say("Type new for another game, or quit. For a review of this one, run forts replay --plain --review.")?;
        }
        Ok(())
    }

    fn refuse(&self, refusal: &Refusal) -> io::Result<()> {
        match refusal {
            Refusal::GameOver => say("The game is already over. Type new for another, or quit."),
            _ => say(capitalised(&moves::explain(refusal, self.view().board(Side::Cpu))) + "."),
        }
    }

    fn may_leave(&mut self) -> io::Result<bool> {
        next::may_leave(self.saved.retry(), &mut self.was_warned)
    }

    fn start(&mut self, game: Match) -> io::Result<()> {
        self.saved = SavedGame::start(self.store, game.start(self.dice.seed()));
        self.introduce()
    }

    fn resume(&mut self) -> io::Result<()> {
        if self.view().moves_made() > 0 && self.view().winner().is_none() {
            return say("The game that you are playing is the last unfinished one.");
        }
        let newest =
            || Some(Stats::load(self.store, || false).games.into_iter().rfind(|game| game.winner.is_none())?.path);
        let Some(path) = self.last_game_if_unfinished().or_else(newest) else {
            return say("There is no unfinished game. Play on, or type new.");
        };
        if !self.may_leave()? {
            return Ok(());
        }
        match SavedGame::resume(self.store, &path) {
            Ok(saved) => self.saved = saved,
            Err(error) => return say(error.to_string()),
        }
        self.introduce()?;
        self.tell_last_turn()
    }

    fn last_game_if_unfinished(&self) -> Option<PathBuf> {
        self.store.last().filter(|path| record::load(path).is_ok_and(|record| record.game.view().winner().is_none()))
    }
}
