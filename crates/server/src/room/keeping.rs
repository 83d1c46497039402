//! A room and the database: every change is drafted, stored, and only then adopted and told.

use std::sync::Arc;
use std::time::Duration;

use governor::RateLimiter;
use qiyuan_game::{Message, Seat};
use qiyuan_store::{Entry, Saved, secret};
use qiyuan_table::{Command, Event, Proposal, Table};
use serde::Serialize;

use super::{Ledger, Room};
use crate::WORDS;
use crate::hall::{Hall, aside};
use crate::limits::{ORDERS_A_SECOND, each_second};
use crate::wire::{ChatLine, Code, Frame, Refusal};

/// What a room would become.
pub struct Draft {
    pub table: Table,
    pub ledger: Ledger,
    /// The whole chat, if a line was added.
    pub chat: Option<Vec<ChatLine>>,
    pub notice: Option<Message>,
    /// Whether the position or the outcome has changed, which makes earlier orders stale.
    unsettles: bool,
}

impl Draft {
    pub fn apply(&mut self, seat: Seat, command: Command, now: Duration) -> Result<(), Message> {
        let is_declining = command == Command::Decline;
        for event in self.table.apply(seat, command, now)? {
            match event {
                Event::Declined(offer) if is_declining && offer.from != seat => {
                    let key = if offer.proposal == Proposal::Draw { "declined-draw" } else { "declined-takeback" };
                    self.announce(key, seat);
                }
                Event::Offered(_) | Event::Declined(_) => {}
                Event::Moved { .. } | Event::TakenBack { .. } | Event::Ended(_) => {
                    (self.unsettles, self.ledger.rematch) = (true, None);
                }
            }
        }
        Ok(())
    }

    /// Has everyone told what `seat` did.
    pub fn announce(&mut self, key: &'static str, seat: Seat) {
        self.notice = Some(WORDS.say(key).with("side", self.table.side_name(seat)));
    }
}

fn json(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

/// Stores a new table, and gives its id.
pub async fn found(hall: &Hall, table: Table, ledger: &Ledger, owner_key: Option<String>) -> Result<String, Refusal> {
    let id = secret()?;
    let mut entry = Entry::new(&id, None, &table, hall.now())?;
    (entry.room, entry.owner_key) = (json(ledger), owner_key);
    hall.scribe.save(entry).await?;
    Ok(id)
}

async fn load(hall: &Hall, id: String) -> Result<Saved, Refusal> {
    hall.scribe.read(move |store| store.load(&id)).await?.ok_or_else(|| Code::NotFound.say("no-such-table"))
}

impl Room {
    pub async fn open(hall: Arc<Hall>, id: String) -> Result<Room, Refusal> {
        let saved = load(&hall, id).await?;
        aside(move || Room::restore(hall, saved)).await
    }

    fn restore(hall: Arc<Hall>, saved: Saved) -> Result<Room, Refusal> {
        let ledger = Ledger::of(&saved)?;
        let chat = saved.chat.and_then(|lines| serde_json::from_str(&lines).ok()).unwrap_or_default();
        let table = Table::restore(saved.snapshot, &hall.catalogue)?;
        let mut start = table.board().duplicate();
        start.rewind(0);
        Ok(Room {
            id: saved.id,
            owner_key: saved.owner_key,
            remark: start.remark(),
            settled: table.version(),
            saved_at: hall.now(),
            is_awake: false,
            trouble: None,
            errand: None,
            audience: Default::default(),
            pace: Seat::BOTH.map(|_| RateLimiter::direct(each_second(ORDERS_A_SECOND))),
            hall,
            table,
            ledger,
            chat,
        })
    }

    pub(super) fn draft(&self) -> Draft {
        Draft { table: self.table.clone(), ledger: self.ledger.clone(), chat: None, notice: None, unsettles: false }
    }

    /// Stores a draft, adopts it and tells everyone. If it cannot be stored, it is as if it had never been.
    pub(super) async fn commit(&mut self, draft: Draft) -> Result<(), Refusal> {
        let mut entry = Entry::new(&self.id, Some(self.table.version()), &draft.table, self.hall.now())?;
        (entry.room, entry.chat) = (json(&draft.ledger), draft.chat.as_ref().and_then(json));
        match self.hall.scribe.save(entry).await {
            Ok(true) => self.saved_at = self.hall.now(),
            Ok(false) => {
                return match self.catch_up().await {
                    Ok(()) => Err(Code::Stale.say("stale")),
                    Err(refusal) => Err(self.hold_up(refusal)),
                };
            }
            Err(refusal) => return Err(self.hold_up(refusal)),
        }
        let kept = self.table.board().ply().min(draft.table.board().ply());
        let has_moved_on = draft.table.version() != self.table.version();
        let is_news = self.trouble.take().is_some()
            || has_moved_on
            || (draft.ledger.rematch, &draft.ledger.next) != (self.ledger.rematch, &self.ledger.next);
        if draft.unsettles {
            self.settled = draft.table.version();
        }
        (self.table, self.ledger) = (draft.table, draft.ledger);
        self.is_awake |= has_moved_on;
        self.tell_proctor();
        self.set_clocks();
        if is_news {
            self.tell_state(kept);
        }
        if let Some(chat) = draft.chat {
            chat.last().into_iter().for_each(|line| self.audience.tell(&Frame::Chat(line.clone())));
            self.chat = chat;
        }
        if let Some(message) = draft.notice {
            self.audience.tell(&Frame::Notice { message });
        }
        Ok(())
    }

    /// Stores the clocks, which also shows whether the disk works again.
    pub(super) async fn checkpoint(&mut self) {
        self.commit(self.draft()).await.ok();
    }

    /// Ends the game if a flag has fallen by `now`.
    pub(super) async fn watch_flags(&mut self, now: Duration) -> Result<(), Refusal> {
        if self.table.flag_fall().is_none_or(|(_, fall)| now < fall) {
            return Ok(());
        }
        let mut draft = self.draft();
        draft.unsettles = draft.table.tick(now).is_some();
        self.commit(draft).await
    }

    /// Adopts what another process, such as `qiyuan play --resume`, has stored.
    pub(super) async fn catch_up(&mut self) -> Result<(), Refusal> {
        let saved = load(&self.hall, self.id.clone()).await?;
        if saved.snapshot.version != self.table.version() {
            let hall = Arc::clone(&self.hall);
            let Room { table, ledger, settled, .. } = aside(move || Room::restore(hall, saved)).await?;
            (self.table, self.ledger, self.settled) = (table, ledger, settled);
            // With nobody here, the game has moved to the other process, and its clocks with it.
            self.is_awake &= !self.audience.is_empty();
            self.set_clocks();
            self.tell_state(0);
        }
        Ok(())
    }

    /// Stops the clocks, since nobody can move, and says why.
    fn hold_up(&mut self, refusal: Refusal) -> Refusal {
        if self.trouble.replace(refusal.message.clone()).is_none() {
            self.set_clocks();
            self.tell_state(self.table.board().ply());
        }
        refusal
    }
}
