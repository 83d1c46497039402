//! The limits of `docs/limits.md`, each tried on the built program under caps on memory and CPU time.
//!
//! The caps guard against runaway. They are far above what a debug build needs on a busy machine, and time nothing.

mod arguments;
#[expect(dead_code, reason = "these tests play no game by socket")]
#[path = "../serving/client.rs"]
mod client;
mod engines;
mod files;
mod records;
mod server;

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_qiyuan");
const MEBIBYTE: u64 = 1 << 20;
const CPU_SECONDS: u64 = 120;
/// Of the heap and of the threads' stacks, used or not.
const USUAL_MEBIBYTES: u64 = 512;

/// A folder that is the program's working folder and its home.
struct Trial {
    folder: TempDir,
    mebibytes: u64,
}

impl Trial {
    fn new() -> Trial {
        Trial::within(USUAL_MEBIBYTES)
    }

    fn within(mebibytes: u64) -> Trial {
        Trial { folder: tempfile::tempdir().unwrap(), mebibytes }
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    /// A file of `length` bytes, which after `head` are zeros that take no room on disk.
    fn write_sparse(&self, name: &str, head: &[u8], length: u64) {
        let mut file = File::create(self.folder.path().join(name)).unwrap();
        file.write_all(head).and_then(|()| file.set_len(length)).unwrap();
    }

    /// The program under the caps, where the system has them. The arguments are `words`, and then each of `more` whole.
    fn command(&self, words: &str, more: &[&str]) -> Command {
        let mut command = Command::new(if cfg!(unix) { "sh" } else { PROGRAM });
        if cfg!(unix) {
            let caps = format!("ulimit -d {} && ulimit -t {CPU_SECONDS}", self.mebibytes << 10);
            command.args(["-c", &format!(r#"{caps} && exec "$0" "$@""#), PROGRAM]);
        }
        command.args(words.split(' ')).args(more).current_dir(&self.folder);
        command.env("LC_ALL", "C").env("LANGUAGE", "").env("NO_COLOR", "1").env("QIYUAN_HOME", self.folder.path());
        command
    }

    /// What a successful run prints when `typed` is its input.
    #[track_caller]
    fn printed(&self, words: &str, more: &[&str], typed: &str) -> String {
        let output = assert_cmd::Command::from_std(self.command(words, more)).write_stdin(typed).output().unwrap();
        assert!(output.status.success(), "{words}: {}: {}", output.status, String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    #[track_caller]
    fn assert_accepted(&self, words: &str, more: &[&str]) {
        assert_ne!(self.printed(words, more, ""), "", "{words}");
    }

    /// Running into a cap ends the program by a signal, and so with no status.
    #[track_caller]
    fn assert_refused(&self, words: &str, more: &[&str], cause: &str) {
        let output = self.command(words, more).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(cause), "{words}: {}: {said}", output.status);
    }
}

/// Moves of chess that return to the start, so that any number are legal.
fn shuffle(plies: usize) -> Vec<&'static str> {
    ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle().take(plies).collect()
}
