//! A position and its moves: the board of `cozy-chess`, put right where it departs from the usual conventions.

use std::fmt;
use std::hash::{Hash, Hasher};

use cozy_chess::{BitBoard, Board, File, Piece, Rank, Square, get_pawn_attacks};
use qiyuan_game::mix;

use crate::exchange::piece_on;

/// One ply. Castling is the king's move of two squares. `Display` gives `e2e4` or `e7e8q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What a pawn becomes on the last rank.
    pub promotion: Option<Piece>,
}

impl Move {
    /// What annotators write to show a threat: the side to move does nothing.
    pub(crate) const NULL: Move = Move { from: Square::A1, to: Square::A1, promotion: None };
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |piece| write!(formatter, "{piece}"))
    }
}

/// The pieces, the side to move, its rights and the move counters.
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    /// The board's own clock stops at 100.
    quiet_plies: u16,
}

impl Position {
    pub(crate) fn new(board: Board, quiet_plies: u16) -> Position {
        Position { board, quiet_plies }
    }

    /// The board, for its pieces and attacks.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    pub fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// Whether the side to move has a legal move.
    #[inline]
    pub fn can_move(&self) -> bool {
        self.board.generate_moves(|_| true)
    }

    /// Hands each legal move to `visit`.
    #[inline]
    pub fn each_move(&self, mut visit: impl FnMut(Move)) {
        self.each_move_among(BitBoard::FULL, |_| BitBoard::FULL, |_, legal| visit(legal));
    }

    /// Hands `visit` each legal move of the `movers` to one of the `targets` for its kind of piece.
    #[inline]
    pub(crate) fn each_move_among(
        &self,
        movers: BitBoard,
        targets: impl Fn(Piece) -> BitBoard,
        mut visit: impl FnMut(Piece, Move),
    ) {
        let own = self.board.colors(self.board.side_to_move());
        self.board.generate_moves_for(movers, |mut moves| {
            moves.to &= targets(moves.piece);
            for cozy_chess::Move { from, to, promotion } in moves {
                // The board writes castling as the king taking its own rook.
                let to =
                    if own.has(to) { Square::new(if to > from { File::G } else { File::C }, to.rank()) } else { to };
                visit(moves.piece, Move { from, to, promotion });
            }
            false
        });
    }

    /// The position after a legal move.
    #[inline]
    #[must_use]
    pub fn after(&self, legal: Move) -> Position {
        let mut after = self.clone();
        after.play(legal);
        after
    }

    #[inline]
    pub(crate) fn play(&mut self, legal: Move) {
        let to = self.castling_rook(legal.from, legal.to).unwrap_or(legal.to);
        self.board.play_unchecked(cozy_chess::Move { from: legal.from, to, promotion: legal.promotion });
        self.quiet_plies = if self.board.halfmove_clock() == 0 { 0 } else { self.quiet_plies.saturating_add(1) };
    }

    /// The position with the other side to move, unless this one is in check.
    pub(crate) fn passed(&self) -> Option<Position> {
        Some(Position { board: self.board.null_move()?, quiet_plies: self.quiet_plies.saturating_add(1) })
    }

    /// The rook's corner, if a move from `from` to `to` has the shape of castling.
    #[inline]
    pub(crate) fn castling_rook(&self, from: Square, to: Square) -> Option<Square> {
        let mover = self.board.side_to_move();
        let home = Rank::First.relative_to(mover);
        if from != Square::new(File::E, home) || to.rank() != home || from != self.board.king(mover) {
            return None;
        }
        match to.file() {
            File::G => Some(Square::new(File::H, home)),
            File::C => Some(Square::new(File::A, home)),
            _ => None,
        }
    }

    /// What a legal move captures.
    #[inline]
    pub fn victim(&self, legal: Move) -> Option<Piece> {
        let is_en_passant = || self.board.pieces(Piece::Pawn).has(legal.from) && legal.from.file() != legal.to.file();
        piece_on(&self.board, legal.to).or_else(|| is_en_passant().then_some(Piece::Pawn))
    }

    /// The square that a pawn has just passed over.
    #[inline]
    pub(crate) fn passed_square(&self) -> Option<Square> {
        Some(Square::new(self.board.en_passant()?, Rank::Sixth.relative_to(self.board.side_to_move())))
    }

    /// The square on which a capture en passant is legal. One that cannot be played is no part of a position.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        let (passed, mover) = (self.passed_square()?, self.board.side_to_move());
        let takers = get_pawn_attacks(passed, !mover) & self.board.colored_pieces(mover, Piece::Pawn);
        self.board.generate_moves_for(takers, |moves| moves.to.has(passed)).then_some(passed)
    }

    /// A hash of all that decides whether a position has been repeated.
    #[inline]
    pub fn key(&self) -> u64 {
        self.board.hash_without_ep() ^ self.en_passant().map_or(0, |square| mix(square as u64))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        let facts = |position: &Position| {
            let board = &position.board;
            let rights = cozy_chess::Color::ALL.map(|colour| (board.colors(colour), *board.castle_rights(colour)));
            let turn = (board.side_to_move(), board.fullmove_number(), position.quiet_plies);
            (Piece::ALL.map(|piece| board.pieces(piece)), rights, position.en_passant(), turn)
        };
        facts(self) == facts(other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}

/// Counts move paths of at least one ply. The last ply is counted without being played.
pub(crate) fn count_paths(board: &Board, depth: u32) -> u64 {
    let mut paths = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            paths += moves.len() as u64;
            return false;
        }
        for each in moves {
            let mut next = board.clone();
            next.play_unchecked(each);
            paths += count_paths(&next, depth - 1);
        }
        false
    });
    paths
}

#[cfg(test)]
pub(crate) mod tests {
    use qiyuan_game::{Game, mix};

    use crate::{Chess, Position};

    /// Shows `visit` the positions of some random games, which are the same every time.
    pub fn wander(mut visit: impl FnMut(&Position)) {
        for game in 0..40 {
            let mut position = Chess.start();
            for ply in 0..200 {
                visit(&position);
                let mut moves = Vec::new();
                position.each_move(|legal| moves.push(legal));
                let Some(index) = mix(game << 8 | ply).checked_rem(moves.len() as u64) else { break };
                position.play(moves[index as usize]);
            }
        }
    }
}
