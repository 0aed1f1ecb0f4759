//! The event loop: draw a frame, then handle all the input that is waiting.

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

/// Input that is already waiting is seen within this time. With no time at all, crossterm sees none.
const SHORTEST_WAIT: Duration = Duration::from_micros(4);

/// Runs the app until it is done, and returns what it has left to print. The terminal is given back however that
/// comes about.
pub(crate) fn run(app: App) -> io::Result<Vec<String>> {
    let wants_mouse = app.context().display.mouse.is_on;
    modes::give_back_on_panic();
    let mut signals = Signals::watch(wants_mouse)?;
    let result = modes::take(wants_mouse).and_then(|()| event_loop(app, &mut signals));
    modes::give_back();
    signals.finish();
    result
}

fn event_loop(app: App, signals: &mut Signals) -> io::Result<Vec<String>> {
    let mut reader = Reader::start()?;
    let mut window = Window::open()?;
    let mut ui = Ui::new(app, abilities::detect(), window.reset()?);
    // A signal may have come before the reader was there to be woken.
    let mut is_done = signals.handle()?;
    while !is_done {
        let mut wait = ui.tick(Instant::now());
        window.draw(&mut ui)?;
        // A burst of keys costs one frame.
        while !is_done && let Some(event) = reader.next(wait)? {
            is_done = signals.handle()? || event == Event::Quit;
            match event {
                _ if is_done => {}
                Event::Input(input) => ui.handle(input, Instant::now()),
                Event::Redraw | Event::Quit => ui.handle(Input::Resize(window.reset()?), Instant::now()),
            }
            is_done |= ui.app().screen().is_none();
            wait = Some(SHORTEST_WAIT);
        }
        if let Some(text) = ui.app_mut().take_clipboard() {
            window.copy(&text);
        }
    }
    reader.wait_for_mouse();
    Ok(ui.app_mut().finish())
}
