//! The full-screen app, driven through a pseudo-terminal.
#![cfg(unix)]

mod appearance;
mod limits;
mod network;
mod playing;
mod pty;
mod restoring;
mod studying;

/// A data folder that goes with the test.
fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}
