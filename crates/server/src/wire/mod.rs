//! Everything that crosses HTTP or a WebSocket. `web/wire.d.ts` is generated from these types.

mod analysis;
mod catalogue;
#[cfg(test)]
mod declarations;
mod frames;
mod library;
mod lobby;
mod review;
mod state;

pub use analysis::{
    Course, EditQuery, Edited, Evaluation, Manuscript, RightInfo, SearchQuery, Setting, Sheet, SheetNode, Shelved,
    Step, StepsQuery, Suggestion, WriteQuery, Written,
};
pub use catalogue::{
    EngineInfo, Front, GameInfo, HandicapInfo, OptionInfo, PieceNames, Preview, SideInfo, Start, Words,
};
pub use frames::{Ack, Action, ChatLine, Code, Frame, Hello, Hint, Order, Presence, Refusal};
pub use library::{
    Explored, ExploredMove, ImportNews, LibraryChange, LibraryChoice, LibraryFilter, LibraryGame, LibraryList, Results,
};
pub use lobby::{Join, NewTable, Opponent, Resumable, ResumeQuery, Ticket};
pub use review::{
    Judged, PuzzleAction, PuzzleInfo, PuzzleQuery, PuzzleState, RetryQuery, ReviewNews, ReviewQuery, Syllabus,
};
pub use state::{ClockState, OfferState, OutcomeState, Played, Scene, SeatState, State};
