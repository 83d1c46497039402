//! The part of the evaluation that only pawns and kings change, and a cache of it, since they seldom move.

use cozy_chess::{BitBoard, Board, Color, Piece};
use multiversion::multiversion;
use qiyuan_game::mix;
use qiyuan_search::tapered::{Pair, Sum, Tally};

use super::terms::{For, WEIGHTS};
use super::{king, pawns, pieces};

/// Few enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 11;

/// What the rest of the evaluation needs to know of one side's pawns and king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skeleton {
    pub passed: BitBoard,
    /// How many files of the king's shelter have no pawn.
    pub gaps: i32,
}

/// Weighs the pawns and kings for White.
#[inline(always)]
pub fn weigh(board: &Board, tally: &mut impl Tally) -> [Skeleton; 2] {
    [weigh_side(board, Color::White, tally), weigh_side(board, Color::Black, tally)]
}

#[inline(always)]
fn weigh_side(board: &Board, us: Color, tally: &mut impl Tally) -> Skeleton {
    let tally = &mut For(us, tally);
    pieces::weigh_place(us, Piece::King, board.king(us), tally);
    for pawn in board.colored_pieces(us, Piece::Pawn) {
        pieces::weigh_place(us, Piece::Pawn, pawn, tally);
    }
    Skeleton { passed: pawns::weigh_structure(board, us, tally), gaps: king::weigh_shelter(board, us, tally) }
}

/// Both sides' skeletons, and the sum of their terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weighed {
    pub sides: [Skeleton; 2],
    pub total: Pair,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn weighed(board: &Board) -> Weighed {
    let mut sum = Sum { weights: &WEIGHTS, total: Pair::default() };
    Weighed { sides: weigh(board, &mut sum), total: sum.total }
}

/// Each entry has the whole of what it is for, so the cache never changes a result.
pub struct Cache(Vec<([u64; 3], Weighed)>);

impl Cache {
    pub fn new() -> Cache {
        Cache(vec![Default::default(); ENTRIES])
    }

    #[inline(always)]
    pub fn get(&mut self, board: &Board) -> &Weighed {
        let (pawns, own) = (board.pieces(Piece::Pawn).0, board.colors(Color::White).0);
        let (white, black) = (pawns & own, pawns & !own);
        // The kings never share a square, so no position matches an empty entry.
        let kings = (board.king(Color::White) as u64) << 56 | board.king(Color::Black) as u64;
        let (key, entry) = &mut self.0[mix(mix(white) ^ black ^ kings) as usize % ENTRIES];
        if *key != [white, black, kings] {
            (*key, *entry) = ([white, black, kings], weighed(board));
        }
        entry
    }
}

#[cfg(test)]
mod tests {
    use super::{Cache, weighed};
    use crate::position::tests::wander;

    #[test]
    fn the_cache_changes_no_result() {
        let mut cache = Cache::new();
        wander(|position| assert_eq!(*cache.get(position.board()), weighed(position.board()), "{}", position.board()));
    }
}
