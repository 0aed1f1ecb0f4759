//! The event loop, and the terminal that it runs in.

mod abilities;
mod events;
mod modes;
mod reader;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod window;

use std::io;
use std::time::{Duration, Instant};

pub(crate) use abilities::check;

use crate::app::App;
use crate::ui::{Input, Ui};
use events::Event;
use reader::Reader;
use signals::Signals;
use window::Window;

/// Draws a frame, waits for events and handles them, until the app is done. Returns the lines that the app wants
/// printed.
fn event_loop(app: App, signals: &Signals) -> io::Result<Vec<String>> {
    let mut reader = Reader::start()?;
    let mut window = Window::open()?;
    let mut ui = Ui::new(app, abilities::detect(), window.reset()?);
    while ui.app.is_running() {
        let wait = ui.tick(Instant::now());
        window.draw(&mut ui)?;
        for event in next_events(&mut reader, signals, wait)? {
            let was_suspended = event == Event::Suspend && signals.suspend()?;
            update(&mut ui, &mut window, event)?;
            // On Unix, this game keeps Ctrl-C as a signal (see `modes.rs`). Each key may play and save a turn, which
            // takes time, so the loop looks for a signal after every event.
            if signals.handle()? {
                ui.app.quit();
            }
            // The keys that came behind Ctrl-Z were meant for the shell, and must make no move.
            if was_suspended || !ui.app.is_running() {
                break;
            }
        }
    }
    Ok(ui.app.farewell())
}

/// Waits for events, and returns all that have come, so that a burst of keys costs only one frame.
fn next_events(reader: &mut Reader, signals: &Signals, wait: Option<Duration>) -> io::Result<Vec<Event>> {
    // A signal normally wakes the reader. One that came before the reader was started would not, so it is handled
    // first.
    if signals.handle()? {
        return Ok(vec![Event::Quit]);
    }
    let events = reader.next_batch(wait)?;
    // On Windows Ctrl-C is a key, and it must not wait for the keys before it either.
    Ok(if signals.handle()? || events.contains(&Event::Quit) { vec![Event::Quit] } else { events })
}

fn update(ui: &mut Ui, window: &mut Window, event: Event) -> io::Result<()> {
    match event {
        Event::Input(input) => ui.handle(input, Instant::now()),
        Event::Redraw => ui.handle(Input::Resize(window.reset()?), Instant::now()),
        Event::Suspend => {}
        Event::Quit => ui.app.quit(),
    }
    if let Some(text) = ui.app.take_clipboard() {
        window.copy(&text);
    }
    Ok(())
}

/// Runs the event loop, and gives the terminal back however it ends.
///
/// A program that only draws can use `ratatui::run` for this. Here it would leave the mouse and paste modes on, and it
/// knows nothing of Ctrl-Z or SIGTERM. It also aborts when the window is closed, because it prints its error to that
/// window.
pub(crate) fn run(app: App) -> io::Result<Vec<String>> {
    let wants_mouse = app.context().display.mouse;
    modes::give_back_on_panic();
    let signals = Signals::watch(wants_mouse)?;
    let result = modes::take(wants_mouse).and_then(|()| event_loop(app, &signals));
    modes::give_back();
    signals.finish();
    result
}
