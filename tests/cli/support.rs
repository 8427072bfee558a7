//! Running the program in a home of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tempfile::TempDir;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// The rows of a table in `tests/data`.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(data(name)).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn sowmill(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sowmill"));
    command.env("SOWMILL_HOME", home.path()).current_dir(home.path());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// A conversation with `sowmill engine`.
pub struct Engine {
    child: Child,
    lines: Receiver<String>,
    _home: TempDir,
}

impl Engine {
    pub fn start() -> Engine {
        let home = tempfile::tempdir().unwrap();
        let mut command = sowmill(&home);
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Engine { child, lines, _home: home }
    }

    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        self.child.stdin.as_ref().unwrap().write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The next line, or `None` once the program has ended.
    pub fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(mpsc::RecvTimeoutError::Timeout), "the engine hangs");
        line.ok()
    }

    /// The next line that is not `info`.
    pub fn answer(&mut self) -> Option<String> {
        std::iter::from_fn(|| self.line()).find(|line| !line.starts_with("info "))
    }

    pub fn ask(&mut self, text: impl AsRef<[u8]>) -> String {
        self.send(text);
        self.answer().unwrap()
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// All answers until the program ends, which it must do well.
    pub fn rest(mut self) -> Vec<String> {
        let answers = std::iter::from_fn(|| self.answer()).collect();
        assert!(self.child.wait().unwrap().success());
        answers
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// The answers to a script that is piped in whole.
pub fn script(text: &str) -> Vec<String> {
    let mut engine = Engine::start();
    engine.send(text);
    engine.close_input();
    engine.rest()
}
