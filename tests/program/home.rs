//! A home folder of its own for each test, so that none touches the real user's files.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_forts");
pub(crate) const SAMPLE: &str = include_str!("../samples/format-1.toml");

pub(crate) struct Home(tempfile::TempDir);

pub(crate) struct Output {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Puts the user's configuration and data folders in `own`, on every platform.
    pub(crate) fn variables(&self) -> [(&'static str, PathBuf); 4] {
        ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, self.path("own")))
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(self.path("")).envs(self.variables());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Output {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub(crate) fn succeeds(&self, arguments: &str) -> String {
        let Output { status, out, err } = self.run(arguments);
        assert_eq!(status, Some(0), "{err}");
        out
    }

    /// What it prints for this input, which must end in success.
    #[track_caller]
    pub(crate) fn converse(&self, arguments: &str, input: &str) -> String {
        let input = fs::File::open(self.write("input.txt", input).path("input.txt")).unwrap();
        let output = self.command(arguments).stdin(input).stderr(Stdio::inherit()).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.succeeds(&format!("{arguments} --json"))).unwrap()
    }

    /// Expects exit status 2, nothing on standard output, and all of `words` in the message.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, words: &[&str]) {
        let Output { status, out, err } = self.run(arguments);
        assert_eq!((status, out.as_str()), (Some(2), ""), "{err}");
        assert!(
            words.iter().all(|word| err.contains(word)) && !err.contains('\x1b'),
            "{words:?} are not all in: {err}"
        );
    }
}
