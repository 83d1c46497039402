//! The one thread that stores the tables. All that arrives during one commit shares the next, and its `fsync`.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use qiyuan_game::Message;
use qiyuan_store::{Connector, Entry, Store};
use tokio::sync::{oneshot, watch};

use crate::wire::{Code, Refusal};

/// How soon a move made by another process is noticed.
const LOOKOUT: Duration = Duration::from_millis(250);

enum Job {
    Save(Box<Entry>, oneshot::Sender<Result<bool, Message>>),
    Read(Box<dyn FnOnce(&Store) + Send>),
}

pub struct Scribe {
    jobs: mpsc::Sender<Job>,
    /// Changes when another process has written.
    pub outside_writes: watch::Receiver<i64>,
    /// For work that must not keep the tables waiting.
    pub connector: Connector,
}

impl Scribe {
    /// The thread closes the database, and ends, once the scribe is dropped.
    pub fn start(store: Store) -> io::Result<(Scribe, JoinHandle<()>)> {
        let (jobs, inbox) = mpsc::channel();
        let (lookout, outside_writes) = watch::channel(store.outside_writes().unwrap_or_default());
        let connector = store.connector();
        let thread = thread::Builder::new().name("scribe".into()).spawn(move || work(store, &inbox, &lookout))?;
        Ok((Scribe { jobs, outside_writes, connector }, thread))
    }

    /// Whether the entry is now on disk: `false` if another process has changed its game.
    pub async fn save(&self, entry: Entry) -> Result<bool, Refusal> {
        self.ask(|reply| Job::Save(Box::new(entry), reply)).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Store) -> Result<T, Message> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(|reply| Job::Read(Box::new(move |store| drop(reply.send(read(store)))))).await
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<Result<T, Message>>) -> Job) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).ok();
        answer.await.map_err(|_| Code::Storage.say("closing"))?.map_err(Refusal::storage)
    }
}

fn work(mut store: Store, inbox: &mpsc::Receiver<Job>, lookout: &watch::Sender<i64>) {
    loop {
        let first = match inbox.recv_timeout(LOOKOUT) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let (mut entries, mut replies) = (Vec::new(), Vec::new());
        for job in first.into_iter().chain(inbox.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Read(read) => read(&store),
                Job::Save(entry, reply) => {
                    entries.push(*entry);
                    replies.push(reply);
                }
            }
        }
        if !entries.is_empty() {
            let saved = store.save(&entries);
            for (index, reply) in replies.into_iter().enumerate() {
                reply.send(saved.as_ref().map(|saved| saved[index]).map_err(Message::clone)).ok();
            }
        }
        if let Ok(count) = store.outside_writes() {
            lookout.send_if_modified(|known| std::mem::replace(known, count) != count);
        }
    }
}
