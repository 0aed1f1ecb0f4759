//! A game as a dialogue, written for the ear.

use std::io;
use std::path::PathBuf;

use super::console::{self, Line, say, say_all};
use super::{board, moves, questions};
use crate::coach::{Advice, Cancel, Graph, Review};
use crate::config::Config;
use crate::engine::{Coord, Dice, Game, Opponent, Refusal, Report, Setup, Side, View};
use crate::narration;
use crate::store::{SavedGame, Stats, Store, record};
use crate::words::{capitalised, counted};

const COMMANDS: [&str; 6] = [
    "random: a shot at a random cell that can hold a fort.",
    "clues: the open clues, and where their forts can be.",
    "row 4: one row in words. board: their whole board. mine: yours.",
    "status: both counts. hint: the coach's move.",
    "new: set up another game. continue: take up your last unfinished game.",
    "quit: leave. Every turn is saved.",
];

struct Dialogue<'a> {
    saved: SavedGame,
    store: &'a Store,
    shows_own_forts: bool,
    dice: Dice,
    /// Whether the player has just been told that leaving would lose the game.
    was_warned: bool,
}

pub(crate) fn play(config: &Config, store: &Store, game: Game, dice: Dice) -> io::Result<()> {
    let shows_own_forts = config.settings.display.show_own_forts;
    let mut dialogue =
        Dialogue { saved: SavedGame::start(store, game), store, shows_own_forts, dice, was_warned: false };
    say("Both sides have hidden forts. Take theirs, and bring their fort count to 0 before yours gets there.")?;
    say("Type a cell, such as b2, to shoot at it. Type help for all that you can do, or quit.")?;
    say_all(config.warnings())?;
    dialogue.introduce()?;
    if dialogue.last_game_if_unfinished().is_some() {
        say("Your last game is unfinished. Type continue to take it up.")?;
    }
    loop {
        match console::prompt()? {
            Line::Words(words) if words == "new" => {
                if dialogue.may_leave()? {
                    let view = dialogue.view();
                    let Some((setup, opponent)) = questions::new_game(view.setup(), view.opponent())? else {
                        return Ok(());
                    };
                    dialogue.start(setup, opponent)?;
                }
            }
            Line::Words(words) => dialogue.answer(&words)?,
            Line::Refused(reason) => say(capitalised(&reason) + ".")?,
            Line::Quit if !dialogue.may_leave()? => {}
            Line::Quit | Line::End => return Ok(()),
        }
    }
}

/// A whole recorded game, in the words of live play.
pub(crate) fn replay(game: &Game, wants_review: bool) -> io::Result<()> {
    let review = wants_review.then(|| Review::new(game, &Cancel::default())).flatten();
    let view = game.view();
    say(format!("{}, against {}.", narration::setup(view.setup()), view.opponent().name()))?;
    for (index, report) in game.history().iter().enumerate() {
        say(describe_move(view, report))?;
        let verdict = review.as_ref().and_then(|review| review.verdicts[index].as_ref());
        say_all(verdict.map(narration::review::verdict).map(|(grade, why)| format!("{grade}{why}")))?;
    }
    say(standing(view))?;
    if let Some(review) = &review {
        say(format!("Your moves: {}.", narration::review::play(review)))?;
        let turning_point = Graph::new(game, &Cancel::default()).and_then(|graph| graph.turning_point);
        say_all(turning_point.map(|point| narration::review::turning_point(point, game, review)))?;
    }
    Ok(())
}

impl Dialogue<'_> {
    fn view(&self) -> &View {
        self.saved.game().view()
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let chart = self.view().chart(Side::Cpu);
        match line.split_once(' ').unwrap_or((line, "")) {
            ("", _) => Ok(()),
            ("help" | "?", "") => self.help(),
            ("board", "") => say_all(board::grid(chart, self.saved.game().revealed(Side::Cpu))),
            ("mine", "") => {
                let is_on_show = self.shows_own_forts || self.view().winner().is_some();
                let forts = self.saved.game().revealed(Side::You).filter(|_| is_on_show);
                say_all(board::grid(self.view().chart(Side::You), forts))
            }
            ("row", number) => say(board::row(chart, number)),
            ("clues", "") => say_all(board::clues(chart)),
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
            say("A special costs 1 from your own count, which must be above 1. The spent fort stays on the board.")?;
        }
        say_all(COMMANDS)
    }

    fn status(&self) -> io::Result<()> {
        let view = self.view();
        for side in Side::BOTH {
            let tally = view.tally(side);
            let hidden = counted(tally.hidden(), "fort");
            let specials = counted(tally.specials_left(), "special");
            say(format!("{}: count {}, {hidden} hidden, {specials} left.", view.player(side).name(), tally.count()))?;
        }
        match view.winner() {
            Some(_) => say(standing(view)),
            None => say(format!("It is turn {}. Take {} more to win.", view.next_turn(), view.count(Side::Cpu))),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        match Advice::new(self.view()) {
            Some(advice) => {
                self.saved.mark_coached();
                let reason = narration::reason(&advice, self.view().target());
                say(format!("The coach suggests {}: {reason}.", advice.action))
            }
            None => self.refuse(&Refusal::GameOver),
        }
    }

    fn play(&mut self, line: &str) -> io::Result<()> {
        let action = match moves::parse(line, self.saved.game().view().chart(Side::Cpu), &mut self.dice) {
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
            let chart = view.chart(Side::Cpu);
            let forts = self.saved.game().revealed(Side::Cpu).map_or(&[][..], |forts| forts.cells());
            let left: Vec<Coord> = forts.iter().copied().filter(|&cell| chart.is_fresh(cell)).collect();
            if !left.is_empty() {
                say(format!("Still standing on their board: {}.", board::cells(&left)))?;
            }
            say("Type new for another game, or quit.")?;
        }
        Ok(())
    }

    fn refuse(&self, refusal: &Refusal) -> io::Result<()> {
        say(capitalised(&moves::explain(refusal, self.view().chart(Side::Cpu))) + ".")?;
        say_all((*refusal == Refusal::GameOver).then_some("Or type new for another game."))
    }

    /// Tries again to save, and holds the player back once if that fails.
    fn may_leave(&mut self) -> io::Result<bool> {
        if self.saved.retry() || self.was_warned {
            return Ok(true);
        }
        self.was_warned = true;
        say("This game could not be saved. Type that again to leave it all the same.")?;
        Ok(false)
    }

    fn start(&mut self, setup: Setup, opponent: Opponent) -> io::Result<()> {
        self.saved = SavedGame::start(self.store, Game::new(setup, opponent, self.dice.seed()));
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

fn describe_move(view: &View, report: &Report) -> String {
    let sentence = format!("{} {}", view.player(report.by).name(), narration::deed(view, report));
    let hits: Vec<Coord> = view.hits(report).collect();
    match board::fallen(&hits).filter(|_| report.made.special().is_some()) {
        Some(places) => format!("{sentence} {places}"),
        None => sentence,
    }
}

/// Both counts and, once there is one, the result.
fn standing(view: &View) -> String {
    let opponent = view.opponent().name();
    let counts = format!("Your count is {}, and {opponent}'s is {}.", view.count(Side::You), view.count(Side::Cpu));
    match view.winner().zip(narration::why_over(view)) {
        Some((Side::You, why)) => format!("{counts} You win! {why}"),
        Some((Side::Cpu, why)) => format!("{counts} You lose. {why}"),
        None => counts,
    }
}
