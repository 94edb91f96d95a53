//! A directory with a copy of the fixtures, in which to run the binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const KIFU: &str = env!("CARGO_BIN_EXE_kifu");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// This limit is only there to turn a hang into a failure.
const LONGEST_RUN: Duration = Duration::from_secs(600);

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        let scratch = Scratch(TempDir::new().unwrap());
        for entry in WalkDir::new(Path::new(ROOT).join("fixtures")) {
            let entry = entry.unwrap();
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(ROOT).unwrap();
                scratch.write(name, fs::read(entry.path()).unwrap());
            }
        }
        scratch
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and makes the folders that lead to it.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Lists every file under a folder, hidden ones too, but not the fixtures.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let folder = self.path(folder);
        let mut names = Vec::new();
        for entry in WalkDir::new(&folder).sort_by_file_name().into_iter().flatten() {
            let is_fixture = entry.path().starts_with(self.path("fixtures"));
            if !entry.file_type().is_dir() && !is_fixture {
                let name = entry.path().strip_prefix(&folder).unwrap();
                names.push(name.to_string_lossy().replace('\\', "/"));
            }
        }
        names
    }

    /// Prepares a run of kifu. `line` is split into arguments at blanks, except between single quotes.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(KIFU);
        for (index, part) in line.split('\'').enumerate() {
            let is_quoted = index % 2 == 1;
            if is_quoted {
                command.arg(part);
            } else {
                command.args(part.split_whitespace());
            }
        }
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs kifu with nothing on its standard input.
    pub fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    /// Runs kifu with this on its standard input.
    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Run {
        Run::of(self.command(line), input.as_ref())
    }

    /// Returns the games that `kifu generate` makes with these flags.
    #[track_caller]
    pub fn generate(&self, flags: &str) -> String {
        self.run(&format!("generate {flags}")).exits(0).to_owned()
    }

    /// Runs a line of `sh`, with `kifu` on its path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Run {
        let folder_of_kifu = Path::new(KIFU).parent().unwrap();
        let path = format!("{}:{}", folder_of_kifu.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("PATH", path).env_remove("CLICOLOR_FORCE").current_dir(self.0.path());
        Run::of(shell, b"")
    }
}

/// The exit code and the output of a run that has ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    fn of(command: Command, input: &[u8]) -> Run {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(LONGEST_RUN).output().unwrap();
        let out = String::from_utf8_lossy(&output.stdout).into_owned();
        let err = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(!err.contains("panicked"), "{err}");
        Run { code: output.status.code().unwrap(), out, err }
    }

    /// Asserts that the run ended with this code, and returns its standard output.
    #[track_caller]
    pub fn exits(&self, code: i32) -> &str {
        assert_eq!(self.code, code, "{}", self.err);
        &self.out
    }

    /// Asserts that standard error holds these words.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Run {
        assert!(self.err.contains(words), "{words:?} is not in {:?}", self.err);
        self
    }

    /// Asserts that standard output holds these words.
    #[track_caller]
    pub fn prints(&self, words: &str) -> &Run {
        assert!(self.out.contains(words), "{words:?} is not in {:?}", self.out);
        self
    }

    /// Reads standard output as JSON Lines.
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Returns one field of each object that has it.
    pub fn field(&self, name: &str) -> Vec<Value> {
        self.objects().iter().filter_map(|object| object.get(name).cloned()).collect()
    }

    /// Describes each record that was written as `jsonl` by its moves and its winner: `e2e4 e7e5 white`.
    #[track_caller]
    pub fn moves_and_winners(&self) -> Vec<String> {
        self.exits(0);
        let mut descriptions = Vec::new();
        for record in self.objects() {
            let moves: Vec<String> = serde_json::from_value(record["moves"].clone()).unwrap();
            let winner = record["winner"].as_str().unwrap();
            descriptions.push(format!("{} {winner}", moves.join(" ")));
        }
        descriptions
    }
}

/// Overwrites the first place where `old` stands with `new`, so that the bytes keep their length.
pub fn overwrite(bytes: &mut [u8], old: &str, new: &str) {
    let start = bytes.windows(old.len()).position(|window| window == old.as_bytes()).unwrap();
    bytes[start..start + new.len()].copy_from_slice(new.as_bytes());
}
