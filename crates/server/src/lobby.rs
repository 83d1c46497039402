//! Setting up a game, and listing those that can be resumed.

use std::collections::HashSet;
use std::sync::Arc;

use qiyuan_game::{Message, Seat};
use qiyuan_kit::{Board, Catalogue, Player, Rules};
use qiyuan_store::{Saved, Store, secret};
use qiyuan_table::{Seating, Sitter, Table};

use crate::hall::{Hall, aside};
use crate::limits::{RESUMABLE, TICKETS};
use crate::room::{Ledger, found};
use crate::wire::{Code, HandicapInfo, NewTable, Opponent, Preview, Refusal, Resumable, Start, Ticket};
use crate::{WORDS, outside, picture};

/// A field of a form that was left blank was not given.
pub fn given(field: Option<&String>) -> Option<&str> {
    field.map(String::as_str).filter(|text| !text.trim().is_empty())
}

/// A board of `game`, at `position` if one is given.
pub fn start(catalogue: &Catalogue, game: &str, position: Option<&String>) -> Result<Box<dyn Board>, Message> {
    let rules = catalogue.open(game)?;
    given(position).map_or_else(|| Ok(Arc::clone(&rules).start()), |position| Arc::clone(&rules).set_up(position))
}

pub fn handicaps(rules: &dyn Rules) -> Vec<HandicapInfo> {
    rules.handicaps().into_iter().map(|odds| HandicapInfo { name: odds.name, position: odds.position }).collect()
}

fn set_up(catalogue: &Catalogue, start: &Start) -> Result<Box<dyn Board>, Message> {
    let mut board = self::start(catalogue, &start.game, start.position.as_ref())?;
    given(start.moves.as_ref()).map(|moves| board.play_list(moves)).transpose()?;
    if board.outcome().is_some() { Err(WORDS.say("over-at-the-start")) } else { Ok(board) }
}

pub fn preview(catalogue: &Catalogue, start: &Start) -> Result<Preview, Refusal> {
    let board = set_up(catalogue, start)?;
    let rules = board.rules();
    let (position, turn, view, remark) = (board.position(), board.turn(), board.view(), board.remark());
    Ok(Preview { game: rules.spec(), position, turn, view, handicaps: handicaps(&*rules), remark })
}

pub async fn create(hall: Arc<Hall>, request: NewTable, is_owner: bool) -> Result<Ticket, Refusal> {
    let NewTable { game, position, moves, opponent, seat, clock, name } = request;
    hall.admit()?;
    let seat = seat.unwrap_or_else(|| Seat::BOTH[getrandom::u32().unwrap_or_default() as usize % 2]);
    let control = given(clock.as_ref()).map(str::parse).transpose()?;
    let mut seating = Seating::apart([Player::Human, Player::Human]);
    seating.sitters[seat.index()] = Sitter::named(Player::Human, &name.unwrap_or_default())?;
    let key = secret()?;
    let mut ledger = Ledger::default();
    ledger.give(seat, &key);
    match opponent {
        Opponent::Here => {
            seating.shared = true;
            ledger.give(!seat, &key);
        }
        Opponent::Link => ledger.invite(!seat, secret()?),
        Opponent::Computer { level } => {
            seating.sitters[(!seat).index()].player = format!("level:{level}").parse()?;
            hall.pool.admit()?;
        }
        Opponent::Engine { index } => {
            let about = hall.catalogue.open(&game)?.about();
            seating.sitters[(!seat).index()] = outside::sitter(&hall.engines, index, about)?;
            hall.pool.admit()?;
        }
    }
    let catalogue = hall.catalogue.clone();
    let board = aside(move || Ok(set_up(&catalogue, &Start { game, position, moves })?)).await?;
    let owner_key = is_owner.then(|| key.clone());
    let table = found(&hall, Table::new(board, seating, control), &ledger, owner_key).await?;
    Ok(Ticket { table, key })
}

pub async fn resumable(hall: Arc<Hall>, tickets: Vec<Ticket>, is_owner: bool) -> Result<Vec<Resumable>, Refusal> {
    if tickets.len() > TICKETS {
        return Err(Code::TooLarge.past("too-many-tickets", TICKETS));
    }
    let games = hall.scribe.read(move |store| look_up(store, tickets, is_owner)).await?;
    aside(move || {
        let described = games.into_iter().filter_map(|(saved, key)| describe(&hall.catalogue, saved, key));
        let mut listed = HashSet::new();
        let mut games: Vec<_> = described.filter(|game| listed.insert(game.ticket.table.clone())).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.updated_ms));
        Ok(games)
    })
    .await
}

/// Games with the key that the caller has to each. One that cannot be read does not hide the others.
fn look_up(store: &Store, tickets: Vec<Ticket>, is_owner: bool) -> Result<Vec<(Saved, String)>, Message> {
    let load = |id: &str| store.load(id).ok().flatten();
    let mut games: Vec<_> = tickets.into_iter().filter_map(|ticket| Some((load(&ticket.table)?, ticket.key))).collect();
    if is_owner {
        let owned = store.unfinished()?.into_iter().filter_map(|id| load(&id)).take(RESUMABLE);
        games.extend(owned.filter_map(|saved| saved.owner_key.clone().map(|key| (saved, key))));
    }
    Ok(games)
}

fn describe(catalogue: &Catalogue, saved: Saved, key: String) -> Option<Resumable> {
    let ledger = Ledger::of(&saved).ok()?;
    let you = ledger.seats(Some(&key)).ok()?;
    let table = Table::restore(saved.snapshot, catalogue).ok()?;
    let (board, to_act, open) = (table.board(), table.to_act()?, ledger.open_seat());
    Some(Resumable {
        ticket: Ticket { table: saved.id, key },
        name: board.about().name,
        game: board.rules().spec(),
        you,
        seats: picture::seats(&table, open),
        to_act: open.is_none().then_some(to_act),
        ply: board.ply(),
        updated_ms: saved.updated_ms,
        view: picture::still(board),
    })
}
