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

/// Nine moves that wipe White out.
pub const WIPE_OUT: &str = "c4c3c2c5e6d6c6f6g7";

pub struct Scratch(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Scratch {
        let scratch = Scratch(TempDir::new().unwrap());
        let files = WalkDir::new(Path::new(ROOT).join("fixtures")).into_iter().map(Result::unwrap);
        for file in files.filter(|found| found.file_type().is_file()) {
            scratch.write(file.path().strip_prefix(ROOT).unwrap(), fs::read(file.path()).unwrap());
        }
        scratch
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Every file under a folder, hidden ones too, but not the fixtures.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let found = WalkDir::new(self.path(folder)).sort_by_file_name().into_iter().flatten();
        let files = found
            .filter(|found| !found.file_type().is_dir() && !found.path().starts_with(self.path("fixtures")));
        let name =
            |path: &Path| path.strip_prefix(self.path(folder)).unwrap().to_string_lossy().replace('\\', "/");
        files.map(|file| name(file.path())).collect()
    }

    /// `line` is split at blanks, except between single quotes.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(KIFU);
        for (index, part) in line.split('\'').enumerate() {
            command.args(if index % 2 == 0 { part.split_whitespace().collect() } else { vec![part] });
        }
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    /// Runs a line of `sh`, with `kifu` on its path.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Run {
        let path =
            format!("{}:{}", Path::new(KIFU).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env("PATH", path).env_remove("CLICOLOR_FORCE").current_dir(self.0.path());
        Run::of(shell, "")
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, line: &str) -> Run {
        Run::of(self.command(line), input)
    }
}

impl Run {
    fn of(command: Command, input: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(command);
        // The time is only there to turn a hang into a failure.
        let output = command.write_stdin(input.as_ref()).timeout(Duration::from_secs(600)).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(!err.contains("panicked"), "{err}");
        Run { code: output.status.code().unwrap(), out, err }
    }

    /// Standard output, of a run that must have ended with this code.
    #[track_caller]
    pub fn exits(&self, code: i32) -> &str {
        assert_eq!(self.code, code, "{}", self.err);
        &self.out
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Run {
        assert!(self.err.contains(words), "{words:?} is not in {:?}", self.err);
        self
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each object that has it.
    pub fn field(&self, name: &str) -> Vec<Value> {
        self.objects().iter().filter_map(|object| object.get(name).cloned()).collect()
    }
}
