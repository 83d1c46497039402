//! The endgame tables in the data folder.

use std::io::{self, Write};
use std::path::PathBuf;

use qiyuan_game::Language;
use qiyuan_tablebase::{Host, set_host};

use crate::WORDS;

/// Has tablebases kept in the data folder. With a language, each is announced as it is begun.
pub(super) fn keep(language: Option<Language>) {
    if let Ok(home) = qiyuan_store::data_folder() {
        set_host(Folder { path: home.join("tablebases"), language });
    }
}

struct Folder {
    path: PathBuf,
    language: Option<Language>,
}

impl Host for Folder {
    fn has(&self, file: &str) -> bool {
        self.path.join(file).exists()
    }

    fn read(&self, file: &str) -> Option<Box<dyn io::Read>> {
        Some(Box::new(std::fs::File::open(self.path.join(file)).ok()?))
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        std::fs::create_dir_all(&self.path)?;
        // Not `temporary_file`, whose signal handler would end a server before it has shut down.
        let mut draft = tempfile::NamedTempFile::new_in(&self.path)?;
        draft.write_all(bytes)?;
        Ok(draft.persist(self.path.join(file)).map(drop)?)
    }

    fn announce(&self, material: &str, positions: usize) {
        if let Some(language) = self.language {
            let news = WORDS.say("making-tablebase").with("material", material).with("positions", positions);
            let _ = writeln!(io::stderr(), "{}", news.text(language));
        }
    }
}
