//! The tables that have been made, in memory and with the host.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use flate2::read::GzDecoder;
use qiyuan_search::Budget;

use crate::endgame::{Endgame, Kind};
use crate::generator::{Exit, Generator};
use crate::index::Index;
use crate::material::{changes, name};
use crate::table::{MAX_PLACEMENTS, QUICK_PLACEMENTS, Table};

/// It changes with the meaning of an entry or of an index, so that older files are left unread.
const VERSION: u32 = 1;
/// Past so many bytes, the tables that were used longest ago are dropped from memory.
const MAX_BYTES_HELD: usize = 128 << 20;

/// What a program gives the tablebases. Without it they last as long as the process.
pub trait Host: Send + Sync + 'static {
    /// Whether it keeps such a file.
    fn has(&self, file: &str) -> bool;

    /// The file, if it does.
    fn read(&self, file: &str) -> Option<Box<dyn Read>>;

    /// Keeps a file, whole or not at all.
    ///
    /// # Errors
    /// There is no room for it, or no right.
    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()>;

    /// Is told the name and the placements of each table, as it is begun.
    fn announce(&self, _material: &str, _placements: usize) {}
}

static HOST: OnceLock<Box<dyn Host>> = OnceLock::new();
/// By file name, the last used last.
static HELD: Mutex<Vec<(String, Arc<Table>)>> = Mutex::new(Vec::new());

/// Gives the process its host. Only the first call counts.
pub fn set_host(host: impl Host) {
    HOST.set(Box::new(host)).ok();
}

fn held() -> MutexGuard<'static, Vec<(String, Arc<Table>)>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Some file systems ignore case, so the sides are parted by `v`.
fn file_name<G: Endgame>(kinds: &[Kind]) -> String {
    format!("{}-{}-{VERSION}.gz", G::ABOUT.name, name::<G>(kinds).replace('k', "vk").to_ascii_lowercase())
}

/// Whether the table has been made.
pub fn has<G: Endgame>(kinds: &[Kind]) -> bool {
    let file = file_name::<G>(kinds);
    held().iter().any(|(known, _)| *known == file) || HOST.get().is_some_and(|host| host.has(&file))
}

/// The table of `kinds`. If need be it is made, after those that it leads to, which are kept even if time runs out.
pub fn table<G: Endgame>(kinds: &[Kind], threads: usize, budget: &Budget) -> Option<Arc<Table>> {
    let file = file_name::<G>(kinds);
    let table = in_memory(&file).or_else(|| {
        let index = Index::new::<G>(kinds, MAX_PLACEMENTS)?;
        if let Some(entries) = read(&file, index.len()) {
            return Some(Arc::new(Table { index, entries }));
        }
        let mut exits = Vec::new();
        for (change, material) in changes::<G>(kinds) {
            exits.push(Exit { table: table::<G>(&material.kinds, threads, budget)?, change, material });
        }
        HOST.get().inspect(|host| host.announce(&name::<G>(kinds), index.len()));
        let table = Generator { kinds, exits, threads, budget }.generate::<G>(index)?;
        // A table that cannot be saved is made again next time.
        HOST.get().map(|host| write(&**host, &file, &table.entries));
        Some(Arc::new(table))
    })?;
    Some(hold(file, table))
}

/// The table of `kinds`, if it is in memory or quick to read.
pub fn at_hand<G: Endgame>(kinds: &[Kind]) -> Option<Arc<Table>> {
    let file = file_name::<G>(kinds);
    in_memory(&file).or_else(|| {
        let index = has::<G>(kinds).then(|| Index::new::<G>(kinds, QUICK_PLACEMENTS))??;
        let entries = read(&file, index.len())?;
        Some(hold(file, Arc::new(Table { index, entries })))
    })
}

fn in_memory(file: &str) -> Option<Arc<Table>> {
    held().iter().find(|(known, _)| known == file).map(|(_, table)| Arc::clone(table))
}

fn hold(file: String, table: Arc<Table>) -> Arc<Table> {
    let mut held = held();
    held.retain(|(known, _)| *known != file);
    held.push((file, Arc::clone(&table)));
    while held.len() > 1 && held.iter().map(|(_, table)| table.entries.len()).sum::<usize>() > MAX_BYTES_HELD {
        held.remove(0);
    }
    table
}

/// `None` for a file that is missing, cut or changed, or holds another table: gzip has a name and a CRC-32.
fn read(file: &str, len: usize) -> Option<Vec<u8>> {
    let (mut entries, mut packed) = (Vec::new(), GzDecoder::new(HOST.get()?.read(file)?));
    entries.try_reserve_exact(len).ok()?;
    (&mut packed).take(len as u64 + 1).read_to_end(&mut entries).ok()?;
    (entries.len() == len && packed.header()?.filename() == Some(file.as_bytes())).then_some(entries)
}

fn write(host: &dyn Host, file: &str, entries: &[u8]) -> io::Result<()> {
    let mut packer = flate2::GzBuilder::new().filename(file).write(Vec::new(), flate2::Compression::fast());
    packer.write_all(entries)?;
    host.write(file, &packer.finish()?)
}
