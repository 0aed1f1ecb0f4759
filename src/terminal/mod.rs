//! The event loop, and taking the terminal and giving it back.

mod abilities;
mod events;
mod modes;
mod painter;
mod reader;
#[cfg(unix)]
mod signals;

use std::io;
use std::time::{Duration, Instant};

pub(crate) use abilities::check;
pub(crate) use painter::Painter;

use crate::app::{App, Input};
use crate::ui::Ui;
use events::Event;
use reader::Reader;

/// Input that is already waiting is seen within this time. With no time at all, crossterm sees none.
const GLANCE: Duration = Duration::from_micros(4);

/// Runs the app until it is done. The terminal is given back however that comes about.
pub(crate) fn run(mut app: App) -> io::Result<()> {
    modes::give_back_on_panic();
    #[cfg(unix)]
    signals::watch()?;
    let result = modes::take(app.context().settings.display.mouse).and_then(|()| event_loop(&mut app));
    modes::give_back();
    result
}

fn event_loop(app: &mut App) -> io::Result<()> {
    let (mut ui, mut painter) = (Ui::new(abilities::depth(), abilities::has_unicode()), Painter::default());
    // The reader starts the watch for resizes, which must come before the size is asked.
    let mut reader = Reader::start()?;
    let (width, height) = crossterm::terminal::size()?;
    let mut event = Some(Event::resize(width, height));
    loop {
        // All waiting input is handled before the next frame, so a burst of keys costs one redraw.
        while let Some(next) = event {
            match next {
                Event::Input(input) => {
                    if let Input::Resize { .. } = input {
                        painter = Painter::default();
                    }
                    app.handle(input, Instant::now());
                }
                Event::Interrupt => return Ok(()),
                Event::Suspend => modes::suspend()?,
                Event::Ignored => {}
            }
            if app.is_done() {
                return Ok(());
            }
            event = reader.next(Some(GLANCE))?;
        }
        let wait = app.tick(Instant::now());
        modes::write(painter.frame(app.context().window, |buffer| ui.draw(app, buffer)))?;
        event = reader.next(wait)?;
    }
}
