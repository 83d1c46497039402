//! How a game plugs into the shared search.

use arrayvec::ArrayVec;
use qiyuan_game::{Game, History, Side};

use super::Margins;
use crate::Sight;
use crate::value::Value;

/// A move in a game's own compact form. 0 is never a move.
pub type Code = u16;

/// A position that the search walks by making and unmaking moves, with whatever it updates on the way.
///
/// The sides move in turn. Every move that it hands out is legal.
pub trait Tree: Send {
    /// The game that it plays.
    type Game: Game;

    /// How boldly to prune, on the scale of its evaluation.
    const MARGINS: Margins;
    /// Every [guise](Self::guise) is less than this.
    const GUISES: usize;
    /// Every [slot](Self::slot) is less than this.
    const SLOTS: usize;

    /// A tree for another thread, which evaluates as this one does.
    #[must_use]
    fn fork(&self, game: &Self::Game) -> Self;

    /// Goes to the end of `history`, which becomes the root.
    fn set_up(&mut self, history: &History<Self::Game>);

    /// Says how clearly the next search sees, for a tree that spots threats by itself.
    fn set_sight(&mut self, _sight: Sight) {}

    /// The code of a move.
    fn encode(&self, played: <Self::Game as Game>::Move) -> Code;

    /// The move of a code, whatever the position.
    fn decode(&self, code: Code) -> <Self::Game as Game>::Move;

    /// Plays a legal move.
    fn make(&mut self, legal: Code);

    /// Gives the move to the other side.
    fn make_null(&mut self);

    /// Takes back the last move, null or not.
    fn unmake(&mut self);

    /// The side to move.
    fn turn(&self) -> Side;

    /// The position's key in the transposition table.
    fn key(&self) -> u64;

    /// The key after a legal move. It only warms the cache, so it may be wrong now and then.
    fn key_after(&self, legal: Code) -> u64;

    /// Up to four hashes of what many positions have in common. The search learns how the evaluation errs under each.
    fn structure_keys(&self) -> impl IntoIterator<Item = u64>;

    /// What the rules say before any move is tried, `ply` plies from the root.
    fn history_verdict(&self, ply: usize) -> HistoryVerdict;

    /// Whether the side to move must answer a threat, as in check.
    fn is_forced(&self) -> bool;

    /// Whether the threat leaves no choice at all, so that answering it costs no depth.
    #[inline(always)]
    fn has_one_reply(&self) -> bool {
        false
    }

    /// Whether having the move is surely no disadvantage here.
    fn is_null_sound(&self) -> bool;

    /// How well the side to move stands. The reply is not [forced](Self::is_forced).
    fn evaluate(&mut self) -> Value;

    /// What having no legal move is worth, `ply` plies from the root.
    fn value_without_moves(&self, ply: usize) -> Value;

    /// Lists the moves that have a [prize](Self::prize). The leaf search follows these until none is left.
    fn tactical_moves(&self, moves: &mut MoveList);

    /// Lists the other moves.
    fn quiet_moves(&self, moves: &mut MoveList);

    /// Lists the moves that are too unlikely to be among the quiet ones. Below the root they are tried when every
    /// other move loses, so that a win is proven against them too.
    #[inline(always)]
    fn remote_moves(&self, _moves: &mut MoveList) {}

    /// Whether a code, remembered from any position, is a legal move in this one.
    fn is_legal(&self, code: Code) -> bool;

    /// What a legal move gains at once, if it is tactical.
    fn prize(&self, legal: Code) -> Option<Prize>;

    /// Whether a legal move forces the reply.
    fn is_forcing(&self, legal: Code) -> bool;

    /// Whether the exchange that a legal move begins ends at least `threshold` ahead.
    fn wins_at_least(&self, legal: Code, threshold: Value) -> bool;

    /// The kind of a legal move under which its success is remembered, such as the piece and where it lands.
    fn slot(&self, legal: Code) -> usize;

    /// The same, more finely, for a quiet move whatever came before it.
    #[inline(always)]
    fn guise(&self, legal: Code) -> usize {
        legal.into()
    }
}

/// What repetition, move limits and bare material say of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryVerdict {
    /// Nothing.
    Open,
    /// This is its value.
    Exact(Value),
    /// It is worth this or more.
    AtLeast(Value),
    /// It is worth this or less.
    AtMost(Value),
}

/// How many plies ago a cycle began that ends the game, looking back at most `reversible` plies from `ply`.
///
/// The rules wait for a position's third time. Within the search its second is enough: whoever chose to go round
/// once can do so again.
#[inline(always)]
pub fn cycle_length(reversible: usize, ply: usize, stood_ago: impl Fn(usize) -> bool) -> Option<usize> {
    let mut seen_before = false;
    for plies in (2..reversible / 2 + 1).map(|moves| 2 * moves) {
        if stood_ago(plies) {
            if plies < ply || seen_before {
                return Some(plies);
            }
            seen_before = true;
        }
    }
    None
}

/// What a tactical move gains at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// What sort of gain it is, such as the role of the captured piece: less than [`Prize::KINDS`].
    pub kind: usize,
    /// About what it adds to the evaluation.
    pub value: Value,
}

impl Prize {
    /// How many kinds there may be.
    pub const KINDS: usize = 8;
}

/// Moves, each with a rank; the highest is tried first.
#[derive(Default)]
pub struct MoveList(pub(super) ArrayVec<Ranked, 512>);

impl MoveList {
    /// Adds a move. `hint` is the game's own guess at its rank, in the thousands where it is sure; what the search
    /// has learnt is added to it.
    #[inline(always)]
    pub fn push(&mut self, legal: Code, hint: i32) {
        self.0.push(Ranked::new(legal, hint));
    }
}

/// A rank above a code, so that comparing two compares their ranks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    pub fn new(code: Code, rank: i32) -> Ranked {
        Ranked(rank.clamp(i16::MIN.into(), i16::MAX.into()) << 16 | i32::from(code))
    }

    #[inline(always)]
    pub fn code(self) -> Code {
        self.0 as Code
    }

    #[inline(always)]
    pub fn rank(self) -> i32 {
        self.0 >> 16
    }
}
