//! The `forts` program.

fn main() -> std::process::ExitCode {
    csc_forts::run()
}
