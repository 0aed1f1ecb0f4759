//! The real program on a pseudo-terminal: `cargo bench --bench terminal`. It reads `/proc`, and so needs Linux.

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark needs Linux.");
}

#[cfg(target_os = "linux")]
fn main() -> linux::Outcome<()> {
    linux::measure("the default game", "", "")?;
    linux::measure("Classic 100x100", "--width 100 --height 100", "")?;
    linux::measure("Scout 10x10, coach on", "--preset scout", "*")?;
    linux::measure("Scout 100x100, coach on", "--rules scout --width 100 --height 100 --forts 600", "*")
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{Read, Write};
    use std::os::fd::OwnedFd;
    use std::process::Child;
    use std::time::{Duration, Instant};

    use pty_process::Size;
    use pty_process::blocking::{Command, open};
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    pub(super) type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

    const STARTS: usize = 15;
    const ARROWS: usize = 200;
    const SHOTS: usize = 100;
    /// A silence this long ends a frame, and a longer one ends an animation or the coach's thinking.
    const FRAME_ENDED: Duration = Duration::from_millis(10);
    const AT_REST: Duration = Duration::from_millis(500);
    const IDLE: Duration = Duration::from_secs(3);

    struct Game {
        child: Child,
        terminal: File,
        _home: tempfile::TempDir,
    }

    impl Game {
        fn start(options: &str) -> Outcome<Self> {
            let home = tempfile::tempdir()?;
            let (terminal, far_end) = open()?;
            terminal.resize(Size::new(24, 80))?;
            let child = Command::new(env!("CARGO_BIN_EXE_forts"))
                .args(options.split_whitespace().chain(["--seed", "1"]))
                .current_dir(home.path())
                .env_clear()
                .env("HOME", home.path())
                .envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8")])
                .spawn(far_end)?;
            Ok(Self { child, terminal: OwnedFd::from(terminal).into(), _home: home })
        }

        /// Returns the number of bytes that come next, or 0 after a silence of `wait`.
        fn read(&mut self, wait: Duration) -> Outcome<usize> {
            let is_ready =
                poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&Timespec::try_from(wait)?))? > 0;
            Ok(if is_ready { self.terminal.read(&mut [0; 1 << 14])? } else { 0 })
        }

        /// Sends keys, and returns how long the first byte of the answer took. Then it waits for a silence.
        fn press(&mut self, keys: &str, silence: Duration) -> Outcome<Duration> {
            let sent = Instant::now();
            self.terminal.write_all(keys.as_bytes())?;
            self.read(AT_REST)?;
            let waited = sent.elapsed();
            while self.read(silence)? > 0 {}
            Ok(waited)
        }

        fn peak_memory(&self) -> Outcome<String> {
            let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM in /proc")?;
            Ok(format!("{:.1} MB", line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0))
        }
    }

    impl Drop for Game {
        fn drop(&mut self) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }

    fn median(runs: usize, work: impl FnMut(usize) -> Outcome<Duration>) -> Outcome<Duration> {
        let mut times = (0..runs).map(work).collect::<Outcome<Vec<_>>>()?;
        times.sort();
        Ok(times[runs / 2])
    }

    fn first_frame(options: &str) -> Outcome<Duration> {
        let started = Instant::now();
        let mut game = Game::start(options)?;
        let mut bytes = 0;
        while bytes < 200 {
            bytes += game.read(AT_REST)?;
        }
        Ok(started.elapsed())
    }

    pub(super) fn measure(name: &str, options: &str, keys: &str) -> Outcome<()> {
        let first_frame = median(STARTS, |_| first_frame(options))?;
        let battle = || -> Outcome<Game> {
            let mut game = Game::start(options)?;
            while game.read(FRAME_ENDED * 10)? > 0 {}
            game.press(&format!("\r\r{keys}"), AT_REST)?;
            Ok(game)
        };

        let mut game = battle()?;
        let arrow = median(ARROWS, |run| game.press(if run % 2 == 0 { "\x1b[C" } else { "\x1b[D" }, FRAME_ENDED))?;
        let idle_bytes = game.read(IDLE)?;
        let memory_at_start = game.peak_memory()?;

        // A small game would be over too soon, so it gives way to a new one every few shots.
        let shots_per_game = if options.contains("100") { SHOTS } else { 10 };
        let shot = median(SHOTS, |run| {
            if run % shots_per_game == 0 {
                game = battle()?;
            }
            game.press("r", FRAME_ENDED)?;
            game.press("\r", FRAME_ENDED)
        })?;
        game.press("r", AT_REST)?;
        println!(
            "{name}: first frame {first_frame:.1?}, an arrow {arrow:.2?}, a shot {shot:.2?}, {idle_bytes} bytes idle"
        );
        println!(
            "  peak memory {memory_at_start} before the first shot, {} after {shots_per_game}",
            game.peak_memory()?
        );
        Ok(())
    }
}
