//! `completions` and `manual`: the files that go beside an installed program.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::context::Failure;
use super::{CommandLine, files};

#[derive(Args)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<(), Failure> {
        // Written to memory first, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), own_name(), &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

#[derive(Args)]
pub(super) struct Manual {
    /// The folder to write them to
    folder: PathBuf,
}

impl Manual {
    pub fn run(self) -> Result<(), Failure> {
        let written = std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(CommandLine::command().name(own_name()), &self.folder));
        written.map_err(|cause| files::failed(&self.folder, &cause).into())
    }
}

/// A program with games of its own is not called `qiyuan`.
fn own_name() -> String {
    let called = std::env::args_os().next().unwrap_or_default();
    Path::new(&called).file_stem().map_or("qiyuan".into(), |stem| stem.to_string_lossy().into_owned())
}
