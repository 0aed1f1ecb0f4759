//! Classic against Tactical, as a small ratatui program: `cargo run --example minimal`.

use std::io;

use csc_forts::engine::{Action, Coord, Game, Mark, Opponent, Setup, Side, View};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, KeyCode};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Paragraph, Widget};
use ratatui::{DefaultTerminal, Frame};

fn main() -> io::Result<()> {
    // `ratatui::run` switches the terminal to full-screen mode, and restores it afterwards.
    ratatui::run(|terminal| App::new(rand::random()).run(terminal))
}

struct App {
    game: Game,
    cursor: Coord,
    /// This tells what the last turn did, or why the last move was refused.
    message: String,
}

impl App {
    fn new(seed: u32) -> Self {
        let game = Game::new(Setup::default(), Opponent::Tactical, seed);
        Self { game, cursor: Coord::new(3, 3), message: "Bring their fort count to 0 first.".to_owned() }
    }

    /// Draws a frame, waits for a key and handles it, until the player quits.
    fn run(&mut self, terminal: &mut DefaultTerminal) -> io::Result<()> {
        loop {
            terminal.draw(|frame| self.draw(frame))?;
            match event::read()?.as_key_press_event() {
                Some(key) if key.code == KeyCode::Char('q') => return Ok(()),
                Some(key) => self.handle_key(key.code),
                None => {}
            }
        }
    }

    fn handle_key(&mut self, key: KeyCode) {
        let setup = self.game.view().setup();
        let (column, row) = (self.cursor.column(), self.cursor.row());
        match key {
            KeyCode::Left if column > 0 => self.cursor = Coord::new(column - 1, row),
            KeyCode::Right if column + 1 < setup.width() => self.cursor = Coord::new(column + 1, row),
            KeyCode::Up if row > 0 => self.cursor = Coord::new(column, row - 1),
            KeyCode::Down if row + 1 < setup.height() => self.cursor = Coord::new(column, row + 1),
            KeyCode::Enter => self.play(&Action::shot(self.cursor)),
            KeyCode::Char('2') => self.play(&Action::precision(self.cursor)),
            _ => {}
        }
    }

    /// Plays one turn. The engine checks the move, and makes Tactical's answer.
    fn play(&mut self, action: &Action) {
        self.message = match self.game.play(action) {
            Ok(()) => {
                let moves: Vec<String> = self.game.last_turn().iter().map(ToString::to_string).collect();
                format!("You: {}", moves.join("   Tactical: "))
            }
            Err(refusal) => format!("Not allowed: {refusal}."),
        };
    }

    fn draw(&self, frame: &mut Frame) {
        let view = self.game.view();
        let board_rows = Constraint::Length(view.setup().height() + 2);
        let [boards, text] = Layout::vertical([board_rows, Constraint::Fill(1)]).areas(frame.area());
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(boards);
        frame.render_widget(Board { view, side: Side::Cpu, cursor: Some(self.cursor) }, left);
        frame.render_widget(Board { view, side: Side::You, cursor: None }, right);

        let prompt = match view.winner() {
            Some(Side::You) => "You win! Press q to quit.".bold().green(),
            Some(Side::Cpu) => "You lose. Press q to quit.".bold().red(),
            None => "Arrows aim   Enter shoots   2 Precision (5x5, costs 1 fort count)   q quits".into(),
        };
        frame.render_widget(Text::from_iter([Span::raw(&self.message), prompt]).centered(), text);
    }
}

/// One side's board. Like most widgets, it borrows what it shows and is made anew for each frame.
struct Board<'a> {
    view: &'a View,
    side: Side,
    cursor: Option<Coord>,
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let cell = |cell: Coord| {
            let mark = match self.view.mark(self.side, cell) {
                Some(Mark::Fort) => " 0 ".bold().red(),
                Some(Mark::Miss) => " x ".into(),
                _ => " . ".dim(),
            };
            if self.cursor == Some(cell) { mark.reversed() } else { mark }
        };
        let setup = self.view.setup();
        let row = |row| Line::from_iter((0..setup.width()).map(|column| cell(Coord::new(column, row))));
        let owner = if self.side == Side::You { "Your" } else { "Tactical's" };
        let block = Block::bordered().title(format!(" {owner} fort count: {} ", self.view.count(self.side)));
        Paragraph::new(Text::from_iter((0..setup.height()).map(row))).centered().block(block).render(area, buffer);
    }
}

#[test]
fn a_precision_and_then_shots_play_a_game_to_its_result() {
    let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(80, 12)).unwrap();
    let mut screen = |app: &App| {
        terminal.draw(|frame| app.draw(frame)).unwrap();
        terminal.backend().to_string()
    };
    let mut app = App::new(1);
    assert_eq!(screen(&app).matches("fort count: 8").count(), 2);

    // The cursor stops in the corner, where a Precision covers 3×3 cells of the left board.
    for key in [[KeyCode::Left; 9], [KeyCode::Up; 9]].concat() {
        app.handle_key(key);
    }
    app.handle_key(KeyCode::Char('2'));
    let left_board: String = screen(&app).lines().filter_map(|line| line.split('│').nth(1)).collect();
    assert_eq!(left_board.matches(['0', 'x']).count(), 9);

    for cell in app.game.view().fresh_cells(Side::Cpu) {
        app.cursor = cell;
        app.handle_key(KeyCode::Enter);
    }
    let end = screen(&app);
    let result = if end.contains("Tactical's fort count: 0") { "You win" } else { "You lose" };
    assert!(end.contains("fort count: 0") && end.contains(result), "{end}");
}
