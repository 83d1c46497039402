//! Adding many games. They are written in batches, each whole or not at all, so an import may stop anywhere.

use qiyuan_game::Message;
use qiyuan_kit::Record;

use super::Library;
use super::batch::{Batch, Fate, Purpose};

/// What an import has stored so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The games that are new, or back from the trash.
    pub added: u64,
    /// Those that were skipped, since the library has all that they say.
    pub duplicates: u64,
    /// The id of the first game, or of the game that it duplicates.
    pub first: Option<i64>,
}

/// Takes games for the library. Those since the last batch are lost unless it is [finished](Self::finish).
pub struct Importer<'a> {
    library: Library<'a>,
    batch: Batch<'a>,
    imported: Imported,
}

impl<'a> Library<'a> {
    /// Begins an import.
    ///
    /// # Errors
    /// A full or failing disk.
    pub fn importer(&self) -> Result<Importer<'a>, Message> {
        self.catch_up()?;
        Ok(Importer { library: *self, batch: Batch::new(*self), imported: Imported::default() })
    }
}

impl Importer<'_> {
    /// Takes a game.
    ///
    /// # Errors
    /// A game that the catalogue lacks, a move that its rules refuse, or a full or failing disk.
    pub fn add(&mut self, record: &Record) -> Result<(), Message> {
        self.batch.add(record, Purpose::Add)?;
        if self.batch.is_full() { self.commit() } else { Ok(()) }
    }

    /// What is on disk so far.
    pub fn imported(&self) -> Imported {
        self.imported
    }

    /// Stores the last games.
    ///
    /// # Errors
    /// A full or failing disk.
    pub fn finish(&mut self) -> Result<Imported, Message> {
        self.commit().map(|()| self.imported)
    }

    fn commit(&mut self) -> Result<(), Message> {
        let (fates, mut in_trash) = (self.batch.commit()?, Vec::new());
        let mut added = 0;
        for &fate in &fates {
            let (Fate::Indexed(id) | Fate::Known(id) | Fate::InTrash(id)) = fate else { continue };
            self.imported.first.get_or_insert(id);
            added += u64::from(matches!(fate, Fate::Indexed(_)));
            in_trash.extend(matches!(fate, Fate::InTrash(_)).then_some(id));
        }
        // Whoever imports a game wants to see it.
        added += self.library.restore(&in_trash)? as u64;
        self.imported.added += added;
        self.imported.duplicates += fates.len() as u64 - added;
        Ok(())
    }
}
