//! The keys of every screen. These tables feed the handler, the hint line and the help alike.

use super::Key::{self, *};
use Command::*;

/// What a key, a click or a menu entry means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// One step across and down.
    Step(i32, i32),
    /// As far as makes sense across and down.
    Leap(i32, i32),
    Confirm,
    Back,
    Erase,
    Help,
    Quit,
    NextTheme,
    OpenStats,
    OpenSpecials,
    /// The user's special with this index.
    Special(usize),
    OtherBoard,
    GoTo,
    RandomCell,
    ToggleOwnForts,
    ToggleCoach,
    AimAdvice,
    NewGame,
    PlayAgain,
    Watch,
    TogglePlaying,
    /// Moves forward or back in a replay.
    Wind(isize),
}

#[derive(Debug)]
pub(crate) struct Binding {
    pub(crate) label: &'static str,
    /// A word or two for the hint line, and how early that gives way when the line is full: 0 stays longest.
    pub(crate) hint: Option<(&'static str, u8)>,
    pub(crate) help: &'static str,
    pub(super) keys: &'static [(Key, Command)],
}

pub(crate) type Bindings = &'static [Binding];

pub(super) fn command_for(bindings: Bindings, key: Key) -> Option<Command> {
    bindings.iter().flat_map(|binding| binding.keys).find(|bound| bound.0 == key).map(|bound| bound.1)
}

const fn bind(label: &'static str, help: &'static str, keys: &'static [(Key, Command)]) -> Binding {
    Binding { label, hint: None, help, keys }
}

impl Binding {
    const fn hint(self, text: &'static str, rank: u8) -> Self {
        Self { hint: Some((text, rank)), ..self }
    }

    /// What a click on its hint does, if all its keys mean the same.
    pub(super) fn click(&self) -> Option<Command> {
        self.keys.first().map(|first| first.1).filter(|&first| self.keys.iter().all(|key| key.1 == first))
    }
}

const LEFT: Command = Step(-1, 0);
const RIGHT: Command = Step(1, 0);
const UP: Command = Step(0, -1);
const DOWN: Command = Step(0, 1);

const ARROWS: &[(Key, Command)] = &[(Left, LEFT), (Right, RIGHT), (Up, UP), (Down, DOWN)];
const ACROSS: &[(Key, Command)] = &[(Left, LEFT), (Right, RIGHT), (Char('h'), LEFT), (Char('l'), RIGHT)];
const UP_DOWN: &[(Key, Command)] = &[(Up, UP), (Down, DOWN), (Char('k'), UP), (Char('j'), DOWN)];
const CONFIRM: &[(Key, Command)] = &[(Enter, Confirm), (Char(' '), Confirm)];
const BACK: &[(Key, Command)] = &[(Esc, Back)];

const CURSOR: Binding = bind("←↑↓→", "move the cursor", ARROWS);
const VI_KEYS: Binding = bind(
    "h j k l",
    "move the cursor too",
    &[(Char('h'), LEFT), (Char('l'), RIGHT), (Char('k'), UP), (Char('j'), DOWN)],
);
const ROW_ENDS: Binding = bind("Home End", "go far left or right", &[(Home, Leap(-1, 0)), (End, Leap(1, 0))]);
const PAGES: Binding = bind("PgUp PgDn", "go far up or down", &[(PageUp, Leap(0, -1)), (PageDown, Leap(0, 1))]);
const OTHER_BOARD: Binding = bind("Tab", "go to the other board", &[(Tab, OtherBoard)]);
const SPECIALS: Binding = bind("s", "the specials menu", &[(Char('s'), OpenSpecials)]);
const BY_NUMBER: Binding = bind(
    "1 2 3",
    "Scatter, Precision, Linear",
    &[(Char('1'), Special(0)), (Char('2'), Special(1)), (Char('3'), Special(2))],
);
const GO_TO: Binding = bind("g", "go to a cell by its name", &[(Char('g'), GoTo)]);
const RANDOM: Binding = bind("r", "go to a random fresh cell", &[(Char('r'), RandomCell)]);
const OWN_FORTS: Binding = bind("v", "show or hide your forts", &[(Char('v'), ToggleOwnForts)]);
const COACH: Binding = bind("c", "turn the coach on or off", &[(Char('c'), ToggleCoach)]);
const ADVICE: Binding = bind("a", "aim the coach's move", &[(Char('a'), AimAdvice)]);
const HELP: Binding = bind("?", "rules and keys", &[(Char('?'), Help)]).hint("help", 0);
const QUIT: Binding = bind("q", "quit", &[(Char('q'), Quit)]).hint("quit", 3);

pub(super) const SETUP: Bindings = &[
    bind("↑↓", "pick a field", UP_DOWN).hint("field", 4),
    bind("←→", "change it", ACROSS).hint("change", 4),
    bind("0-9", "type a number", &[]),
    bind("Backspace", "erase a digit", &[(Backspace, Erase)]),
    bind("Tab", "the next field", &[(Tab, DOWN)]),
    bind("Enter", "go on", CONFIRM).hint("go on", 1),
    bind("t", "the next theme", &[(Char('t'), NextTheme)]).hint("theme", 5),
    bind("s", "statistics and past games", &[(Char('s'), OpenStats)]).hint("stats", 2),
    HELP,
    QUIT,
];

pub(super) const OPPONENTS: Bindings = &[
    bind("←↑↓→", "pick an opponent", ARROWS).hint("pick", 4),
    bind("h j k l", "pick one too", VI_KEYS.keys),
    bind("Enter", "start the battle", CONFIRM).hint("fight", 1),
    bind("Esc", "back to the setup", BACK).hint("back", 2),
    HELP,
    QUIT,
];

pub(super) const SHOOTING: Bindings = &[
    CURSOR.hint("aim", 4),
    VI_KEYS,
    ROW_ENDS,
    PAGES,
    bind("Enter", "fire (Space does too)", CONFIRM).hint("fire", 1),
    SPECIALS.hint("specials", 2),
    BY_NUMBER,
    OTHER_BOARD.hint("board", 8),
    GO_TO.hint("go to", 9),
    RANDOM.hint("random", 5),
    OWN_FORTS.hint("your forts", 10),
    COACH.hint("coach", 6),
    ADVICE,
    bind("Esc", "the menu", BACK).hint("menu", 7),
    HELP,
    QUIT,
];

pub(super) const AIMING: Bindings = &[
    CURSOR.hint("aim", 4),
    VI_KEYS,
    ROW_ENDS,
    PAGES,
    bind("Enter", "confirm (Space does too)", CONFIRM).hint("confirm", 1),
    SPECIALS,
    BY_NUMBER,
    OTHER_BOARD,
    GO_TO.hint("go to", 5),
    RANDOM,
    OWN_FORTS,
    COACH,
    ADVICE,
    bind("Esc", "one step back", BACK).hint("cancel", 2),
    HELP,
    QUIT,
];

const PICK: Binding = bind("↑↓", "pick an entry", UP_DOWN).hint("pick", 4);
const CHOOSE: Binding = bind("Enter", "choose it", CONFIRM).hint("choose", 1);
const CLOSE: Binding = bind("Esc", "close the menu", BACK).hint("close", 2);

pub(super) const MENU: Bindings = &[PICK, CHOOSE, CLOSE, HELP, QUIT];
pub(super) const SPECIALS_MENU: Bindings = &[PICK, CHOOSE, BY_NUMBER, CLOSE, HELP, QUIT];

pub(super) const GOING_TO: Bindings = &[
    bind("a-z 0-9", "type a cell, such as c4", &[]),
    bind("Backspace", "erase", &[(Backspace, Erase)]),
    bind("Enter", "move the cursor there", &[(Enter, Confirm)]).hint("go there", 1),
    bind("Esc", "cancel", BACK).hint("cancel", 2),
    HELP,
];

pub(super) const GAME_OVER: Bindings = &[
    bind("p", "play again, with a new seed", &[(Char('p'), PlayAgain)]).hint("play again", 1),
    bind("n", "set up a new game", &[(Char('n'), NewGame), (Esc, NewGame)]).hint("new", 2),
    bind("w", "watch the replay", &[(Char('w'), Watch)]).hint("watch", 2),
    CURSOR.hint("look", 5),
    VI_KEYS,
    ROW_ENDS,
    PAGES,
    OTHER_BOARD.hint("board", 6),
    HELP,
    QUIT,
];

pub(super) const REPLAY: Bindings = &[
    bind("←", "one move back", &[(Left, Wind(-1))]).hint("back", 1),
    bind("→", "one move on", &[(Right, Wind(1))]).hint("on", 1),
    bind("Space", "play or pause", &[(Char(' '), TogglePlaying)]).hint("play", 2),
    bind("Home", "jump to the start", &[(Home, Wind(isize::MIN))]).hint("start", 5),
    bind("End", "jump to the end", &[(End, Wind(isize::MAX))]).hint("end", 5),
    bind("h j k l", "move the cursor", VI_KEYS.keys),
    bind("↑↓", "move it up or down too", UP_DOWN),
    PAGES,
    OTHER_BOARD.hint("board", 6),
    bind("Esc", "leave the replay", BACK).hint("leave", 1),
    HELP,
    QUIT,
];

pub(super) const STATS: Bindings = &[
    bind("↑↓", "pick a game", UP_DOWN).hint("pick", 4),
    PAGES,
    bind("Home End", "the newest or the oldest", ROW_ENDS.keys),
    bind("Enter", "replay it, or continue it", CONFIRM).hint("open", 1),
    bind("w", "watch it, finished or not", &[(Char('w'), Watch)]).hint("watch", 5),
    bind("Esc", "back to the setup", BACK).hint("back", 2),
    HELP,
    QUIT,
];

pub(super) const READING_HELP: Bindings = &[
    bind("←→", "", ACROSS).hint("topic", 2),
    bind("↑↓", "", UP_DOWN).hint("scroll", 2),
    PAGES,
    bind("Esc", "", &[(Esc, Back), (Enter, Back), (Char(' '), Back), (Char('?'), Back)]).hint("close", 0),
    QUIT,
];
