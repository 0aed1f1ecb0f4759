//! Plain mode's one conversation. It answers the commands that work everywhere, and hands any other line to the game or
//! the puzzle that is being played.

use std::io;
use std::path::PathBuf;

use jiff::civil::Date;

use super::console::{self, Typed, say, say_all};
use super::moves::{self, Request};
use super::{board, game, puzzle, questions, stats};
use crate::config::{Config, Matchup, Preset};
use crate::engine::{Dice, Rules, Side};
use crate::english::{capitalised, excerpt};
use crate::puzzle::{Attempt, Lesson, Source, parse_date};
use crate::store::{SaveStatus, SavedGame, SavedPuzzle, Stats, Store, record};

/// These follow the commands of the game or the puzzle in the help.
const COMMANDS: [&str; 13] = [
    "clues: where the clues say that forts can be.",
    "row 4: that row of the board that you shoot at, in words.",
    "column c: that column, in words.",
    "board: that whole board, as a grid.",
    "new: set up a new game.",
    "continue: go on with your last unfinished game.",
    "lessons: your next lesson in Scout's clues.",
    "lesson 3: that lesson.",
    "puzzle: today's puzzle.",
    "puzzle 2027-03-14: that day's puzzle.",
    "stats: your results and streaks.",
    "help: this list.",
    "quit, or q: leave. Your games and solved puzzles are saved.",
];

/// What is being played just now.
enum Activity {
    Game(Box<SavedGame>),
    Puzzle(Box<SavedPuzzle>),
}

impl Activity {
    fn save_status(&self) -> &SaveStatus {
        match self {
            Self::Game(saved) => &saved.status,
            Self::Puzzle(saved) => &saved.status,
        }
    }
}

/// Where the conversation goes after a line.
enum Flow {
    Stay,
    Switch(Activity),
    Quit,
}

pub(crate) struct Dialogue<'a> {
    store: &'a Store,
    /// This is the matchup that was configured or played last. The typed command `new` offers it as the default.
    matchup: Matchup,
    shows_own_forts: bool,
    dice: Dice,
    today: fn() -> Date,
    /// True once the player has been told that leaving would lose something. The next move clears it.
    was_warned: bool,
}

impl<'a> Dialogue<'a> {
    pub(crate) fn new(config: &Config, store: &'a Store, dice: Dice, today: fn() -> Date) -> Self {
        let matchup = config.matchup.clone().unwrap_or_default();
        Self { store, matchup, shows_own_forts: config.display.show_own_forts, dice, today, was_warned: false }
    }

    /// Begins with the configured game, and goes on until the player leaves.
    pub(crate) fn begin_with_game(mut self, seed: u32) -> io::Result<()> {
        let activity = self.start_game(self.matchup, seed)?;
        if self.last_game_if_unfinished().is_some() {
            say("Your last game is unfinished. Type continue to go on with it.")?;
        }
        self.run(activity)
    }

    /// Begins with a puzzle or a lesson, and goes on until the player leaves.
    pub(crate) fn begin_with_puzzle(mut self, source: Source) -> io::Result<()> {
        let activity = self.open_puzzle(source)?;
        self.run(activity)
    }

    fn run(&mut self, mut activity: Activity) -> io::Result<()> {
        loop {
            say_all(activity.save_status().take_untold())?;
            let flow = match console::prompt()? {
                Typed::Line(line) => self.answer(&line, &mut activity)?,
                Typed::Refused(reason) => stay(say(capitalised(&reason) + "."))?,
                Typed::Quit if !self.may_leave(&mut activity)? => Flow::Stay,
                Typed::Quit | Typed::End => Flow::Quit,
            };
            match flow {
                Flow::Stay => {}
                Flow::Switch(next) => {
                    activity = next;
                    self.was_warned = false;
                }
                Flow::Quit => return Ok(()),
            }
        }
    }

    fn answer(&mut self, line: &str, activity: &mut Activity) -> io::Result<Flow> {
        let (board, forts) = match &*activity {
            Activity::Game(saved) => (saved.game().view().board(Side::Cpu), saved.game().revealed(Side::Cpu)),
            Activity::Puzzle(saved) => (&saved.attempt().on_show().board, None),
        };
        match line.split_once(' ').unwrap_or((line, "")) {
            ("", _) => Ok(Flow::Stay),
            ("help" | "?", "") => stay(help(activity)),
            ("clues", "") => stay(say_all(board::clues(board))),
            ("row", number) => stay(say(board::row(board, forts, number))),
            ("column", letters) => stay(say(board::column(board, forts, letters))),
            ("board", "") => stay(say_all(board::grid(board, forts))),
            ("stats", "") => stay(say_all(stats::sentences(&Stats::load(self.store, || false), (self.today)()))),
            ("new", "") => self.new_game(activity),
            ("continue", "") => self.continue_game(activity),
            ("lessons" | "lesson", "") => {
                let lesson = self.store.progress().unwrap_or_default().next_lesson();
                self.go_to_puzzle(Source::Lesson(lesson), activity)
            }
            ("lesson", number) => match Lesson::numbered(number) {
                Ok(lesson) => self.go_to_puzzle(Source::Lesson(lesson), activity),
                Err(allowed) => stay(say(format!("The lesson must be {allowed}."))),
            },
            ("puzzle", "") => self.go_to_puzzle(Source::Daily((self.today)()), activity),
            ("puzzle", date) => match parse_date(date) {
                Ok(date) => self.go_to_puzzle(Source::Daily(date), activity),
                Err(allowed) => stay(say(format!("The date must be {allowed}."))),
            },
            ("next", "") => self.next(activity),
            _ => stay(self.answer_in(activity, line)),
        }
    }

    /// Answers a line that is a command of this game or puzzle alone, or else a move.
    fn answer_in(&mut self, activity: &mut Activity, line: &str) -> io::Result<()> {
        let today = (self.today)();
        let answer = match activity {
            Activity::Game(saved) => game::answer(saved, line, self.shows_own_forts),
            Activity::Puzzle(saved) => puzzle::answer(saved, line, today),
        };
        if let Some(said) = answer {
            return said;
        }
        let short = moves::short_form(line);
        let request = match Request::parse(&short) {
            Ok(request) => request,
            Err(error) if moves::begins_like_a_move(&short) => return say(capitalised(&error.to_string()) + "."),
            Err(_) => {
                return say(format!("\"{}\" is neither a move nor a command. Type help for a list.", excerpt(line)));
            }
        };
        self.was_warned = false;
        match activity {
            Activity::Game(saved) => game::play(saved, request, &mut self.dice),
            Activity::Puzzle(saved) => puzzle::play(saved, request, today),
        }
    }

    /// Returns whether the player may leave. If saving still fails, the first call warns the player and returns false.
    fn may_leave(&mut self, activity: &mut Activity) -> io::Result<bool> {
        let is_saved = match activity {
            Activity::Game(saved) => saved.retry(),
            Activity::Puzzle(saved) => saved.retry(),
        };
        if is_saved || self.was_warned {
            return Ok(true);
        }
        self.was_warned = true;
        activity.save_status().tell_again();
        say_all(activity.save_status().take_untold())?;
        say("If you leave, what is not saved is lost. Type that again to leave anyway.")?;
        Ok(false)
    }

    fn new_game(&mut self, activity: &mut Activity) -> io::Result<Flow> {
        if !self.may_leave(activity)? {
            return Ok(Flow::Stay);
        }
        let Some(matchup) = questions::new_game(self.matchup)? else { return Ok(Flow::Quit) };
        let seed = self.dice.seed();
        self.start_game(matchup, seed).map(Flow::Switch)
    }

    fn start_game(&mut self, matchup: Matchup, seed: u32) -> io::Result<Activity> {
        self.matchup = matchup;
        let saved = SavedGame::start(self.store, matchup.start(seed));
        game::introduce(saved.game().view())?;
        Ok(Activity::Game(Box::new(saved)))
    }

    fn continue_game(&mut self, activity: &mut Activity) -> io::Result<Flow> {
        if let Activity::Game(saved) = activity
            && saved.game().view().moves_made() > 0
            && saved.game().view().winner().is_none()
        {
            return stay(say("You are playing your last unfinished game already."));
        }
        let Some(path) = self.last_game_if_unfinished().or_else(|| self.newest_unfinished_game()) else {
            return stay(say("There is no unfinished game. Type new to start one."));
        };
        if !self.may_leave(activity)? {
            return Ok(Flow::Stay);
        }
        let saved = match SavedGame::resume(self.store, &path) {
            Ok(saved) => saved,
            Err(error) => return stay(say(error.to_string())),
        };
        self.matchup = saved.game().view().into();
        game::recap(saved.game())?;
        Ok(Flow::Switch(Activity::Game(Box::new(saved))))
    }

    fn last_game_if_unfinished(&self) -> Option<PathBuf> {
        self.store.last().filter(|path| record::load(path).is_ok_and(|record| record.game.view().winner().is_none()))
    }

    fn newest_unfinished_game(&self) -> Option<PathBuf> {
        Some(Stats::load(self.store, || false).games.into_iter().rfind(|game| game.winner.is_none())?.path)
    }

    /// Goes on from a puzzle that is over. The last lesson leads to a short game of Scout.
    fn next(&mut self, activity: &mut Activity) -> io::Result<Flow> {
        let Activity::Puzzle(saved) = activity else {
            return stay(say("Only a puzzle has a next one. Type new for a new game."));
        };
        if saved.ending().is_none() {
            return stay(say("This one is not over yet. Type hint if you are stuck."));
        }
        let seed = self.dice.seed();
        match saved.next((self.today)(), seed) {
            Some(source) => self.go_to_puzzle(source, activity),
            None if !self.may_leave(activity)? => Ok(Flow::Stay),
            None => self.start_game(Preset::first_of(Rules::Scout).matchup, seed).map(Flow::Switch),
        }
    }

    fn go_to_puzzle(&mut self, source: Source, activity: &mut Activity) -> io::Result<Flow> {
        if self.may_leave(activity)? { self.open_puzzle(source).map(Flow::Switch) } else { Ok(Flow::Stay) }
    }

    fn open_puzzle(&self, source: Source) -> io::Result<Activity> {
        let today = (self.today)();
        let saved = SavedPuzzle::start(self.store, source, Attempt::new(source.challenge()), today);
        puzzle::introduce(&saved, self.store, today)?;
        Ok(Activity::Puzzle(Box::new(saved)))
    }
}

/// Turns the result of printing an answer into [`Flow::Stay`], so that the same game or puzzle goes on.
fn stay(said: io::Result<()>) -> io::Result<Flow> {
    said.map(|()| Flow::Stay)
}

fn help(activity: &Activity) -> io::Result<()> {
    say("b2, or shot b2: a shot at that cell.")?;
    match activity {
        Activity::Game(saved) => game::help(saved.game().view())?,
        Activity::Puzzle(saved) => puzzle::help(saved.attempt().start())?,
    }
    say_all(COMMANDS)
}
