//! Everything that crosses HTTP or a WebSocket. `web/wire.d.ts` is generated from these types.

mod catalogue;
#[cfg(test)]
mod declarations;
mod frames;
mod library;
mod lobby;
mod state;

pub use catalogue::{
    EngineInfo, Front, GameInfo, HandicapInfo, OptionInfo, PieceNames, Preview, SideInfo, Start, Words,
};
pub use frames::{Ack, Action, ChatLine, Code, Frame, Hello, Hint, Order, Presence, Refusal};
pub use library::{
    Explored, ExploredMove, ImportNews, LibraryChange, LibraryChoice, LibraryFilter, LibraryGame, LibraryList, Results,
};
pub use lobby::{Join, NewTable, Opponent, Resumable, ResumeQuery, Ticket};
pub use state::{ClockState, OfferState, OutcomeState, Played, Scene, SeatState, State};
