//! Chess as the shared search walks it.

use std::cell::OnceCell;

use cozy_chess::{BitBoard, Board, Color, Piece, Rank, Square};
use qiyuan_game::{Game, History, Side, mix};
use qiyuan_nnue::Evaluator;
use qiyuan_search::pvs::{Gain, Margins, MoveCode, MoveList, RuleVerdict, Tree, cycle_length};
use qiyuan_search::value::{DRAW, Value, loss_at};
use qiyuan_tablebase::{Probe, Situation};

use super::evaluation::{evaluate_on, is_tuned};
use super::fortress::is_fortress;
use super::mailbox::Mailbox;
use super::ordering::{QuietOrdering, attacked};
use super::{nnue, pawn_hash, zobrist};
use crate::draws::{MAX_QUIET_PLIES, lacks_material};
use crate::exchange::{attacks, wins_over, worth};
use crate::names::side;
use crate::tablebase::MAX_MEN;
use crate::{Chess, Move, Position};

/// By the fiftieth move without progress, the evaluation has faded to half.
const FIFTY_MOVE_DAMPING: Value = 200;
/// From so many quiet plies on, the count is part of the key, since the draw is within sight.
const LATE_PLIES: u16 = 80;
/// The kind of gain of a promotion that captures nothing.
const PROMOTION: usize = 5;

const MARGINS: Margins = Margins {
    aspiration_window: 10,
    reverse_futility: 62,
    razoring: 380,
    null_move_reduction: 5,
    null_move_step: 190,
    probcut: 170,
    futility: 95,
    futility_per_ply: 58,
    delta: 370,
    delta_even_exchange: Some(110),
    quiet_see: 28,
    capture_see: 165,
    capture_futility: Some(130),
    late_move_reduction: 1350,
    late_move_growth: 210,
    cut_node_reduction: 1900,
    history_per_ply: 7500,
    research_shallower: Some(8),
    research_deeper: Some(55),
    low_depth_singular: Some(25),
    singular_depth: 5,
    singular: 30,
    double_extension: 40,
    late_move_pruning: 6,
    improving_lead: Some(30),
    history_pruning: -7000,
    check_extension_depth: 7,
    history_bonus: 16,
    history_malus: 6,
    history_per_eval_gain: 19,
    stores_static_eval: true,
    blends_fail_high: true,
    ..Margins::DEFAULT
};

pub struct ChessTree {
    /// The game since its last capture or pawn move before the root, then the line being searched.
    states: Vec<State>,
    pawn_table: pawn_hash::PawnHashTable,
    network: Option<Evaluator>,
    probe: Probe,
}

#[derive(Clone)]
struct State {
    position: Position,
    mailbox: Mailbox,
    /// The Zobrist key without the rights.
    placement: u64,
    key: u64,
    /// The plies back to the last capture, pawn move or null move.
    reversible: usize,
    /// The piece and target of the last two moves of the search, 16 bits each.
    last_moves: u32,
    /// The squares that the side which has just moved attacks.
    attacked: OnceCell<BitBoard>,
}

#[inline(always)]
fn encode(played: Move) -> MoveCode {
    played.from as MoveCode | (played.to as MoveCode) << 6 | played.promotion.map_or(0, |piece| piece as MoveCode) << 12
}

#[inline(always)]
fn decode(code: MoveCode) -> Move {
    let (from, to) = (Square::index(usize::from(code & 63)), Square::index(usize::from(code >> 6 & 63)));
    Move { from, to, promotion: Piece::try_index(usize::from(code >> 12)).filter(|piece| *piece != Piece::Pawn) }
}

impl ChessTree {
    pub fn new(game: &Chess, network: Option<Evaluator>) -> ChessTree {
        let mut tree = ChessTree {
            states: Vec::new(),
            pawn_table: pawn_hash::PawnHashTable::new(),
            network,
            probe: Probe::default(),
        };
        tree.set_up(&History::new(game.start()));
        tree
    }

    #[inline(always)]
    fn state(&self) -> &State {
        &self.states[self.states.len() - 1]
    }

    #[inline(always)]
    fn board(&self) -> &Board {
        self.state().position.board()
    }

    /// Adds a state that is like the last, until `change` has changed its position and all that follows from that.
    #[inline(always)]
    fn advance(&mut self, change: impl FnOnce(&State, &mut State)) {
        self.states.extend_from_within(self.states.len() - 1..);
        if let [.., before, after] = &mut self.states[..] {
            change(before, after);
            (after.key, after.attacked) = (after.placement ^ zobrist::of_rights(&after.position), OnceCell::new());
        }
    }

    #[inline(always)]
    fn landing_piece(&self, legal: Move) -> Piece {
        self.state().mailbox.landing_piece(legal)
    }

    /// The squares on which a move of `piece` captures or promotes.
    #[inline(always)]
    fn tactical_targets(&self, piece: Piece) -> BitBoard {
        let (us, enemies) = (self.board().side_to_move(), self.board().colors(!self.board().side_to_move()));
        let passed = || self.state().position.passed_square().map_or(BitBoard::EMPTY, Square::bitboard);
        if piece == Piece::Pawn { enemies | Rank::Eighth.relative_to(us).bitboard() | passed() } else { enemies }
    }
}

impl Tree for ChessTree {
    type Game = Chess;

    const HISTORY_INDICES: usize = 4 << 12;
    const PIECE_TO_INDICES: usize = 12 * 64;

    fn margins(&self) -> Margins {
        MARGINS
    }

    fn fork(&self, game: &Chess) -> ChessTree {
        ChessTree::new(game, self.network.clone())
    }

    fn set_up(&mut self, history: &History<Chess>) {
        self.probe = Probe::default();
        let first = history.moves().len().saturating_sub(history.position().quiet_plies().into());
        self.states.clear();
        for (reversible, position) in history.positions()[first..].iter().enumerate() {
            let (placement, mailbox) = (zobrist::of_placement(position.board()), Mailbox::of(position.board()));
            let (key, position, attacked) =
                (placement ^ zobrist::of_rights(position), position.clone(), OnceCell::new());
            self.states.push(State { position, mailbox, placement, key, reversible, last_moves: 0, attacked });
        }
    }

    fn encode(&self, played: Move) -> MoveCode {
        encode(played)
    }

    fn decode(&self, code: MoveCode) -> Move {
        decode(code)
    }

    #[inline(always)]
    fn make(&mut self, legal: MoveCode) {
        let (piece_to, legal) = (self.piece_to(legal), decode(legal));
        self.advance(
            #[inline(always)]
            |State { position, mailbox, .. }, after| {
                after.placement ^= zobrist::of_move(position, mailbox, legal);
                mailbox.each_change(position, legal, |_, piece, square, comes| {
                    after.mailbox.put(square, comes.then_some(piece));
                });
                after.position.play(legal);
                after.reversible = (after.reversible + 1).min(after.position.quiet_plies().into());
                after.last_moves = after.last_moves << 16 | piece_to as u32;
            },
        );
    }

    fn make_null(&mut self) {
        self.advance(|State { position, .. }, after| {
            if let Some(board) = position.board().null_move() {
                after.position = Position::new(board, position.quiet_plies());
            }
            (after.placement, after.reversible, after.last_moves) =
                (after.placement ^ zobrist::TURN, 0, after.last_moves << 16);
        });
    }

    #[inline]
    fn unmake(&mut self) {
        self.states.pop();
    }

    #[inline]
    fn turn(&self) -> Side {
        side(self.board().side_to_move())
    }

    #[inline]
    fn zobrist_key(&self) -> u64 {
        match self.state().position.quiet_plies() {
            ..LATE_PLIES => self.state().key,
            plies => self.state().key ^ mix(plies.into()),
        }
    }

    #[inline(always)]
    fn zobrist_key_after(&self, legal: MoveCode) -> u64 {
        self.state().key ^ zobrist::of_move(&self.state().position, &self.state().mailbox, decode(legal))
    }

    #[inline(always)]
    fn correction_keys(&self) -> impl IntoIterator<Item = u64> {
        let (board, pawns) = (self.board(), self.board().pieces(Piece::Pawn));
        let pieces = |colour| mix((board.colors(colour) - pawns).0);
        [mix(pawns.0), pieces(Color::White), pieces(Color::Black), mix(self.state().last_moves.into())]
    }

    #[inline]
    fn rule_verdict(&self, ply: usize) -> RuleVerdict {
        let (state, top) = (self.state(), self.states.len() - 1);
        let is_repeated =
            cycle_length(state.reversible, ply, |plies| self.states[top - plies].key == state.key).is_some();
        let is_spent = state.position.quiet_plies() >= MAX_QUIET_PLIES && state.position.can_move();
        if is_repeated || is_spent || lacks_material(self.board()) || is_fortress(self.board()) {
            RuleVerdict::Exact(DRAW)
        } else {
            RuleVerdict::Open
        }
    }

    #[inline]
    fn probe_tablebases(&mut self, ply: usize) -> Option<Value> {
        let position = &self.states[self.states.len() - 1].position;
        let board = Some(position.board()).filter(|board| board.occupied().len() <= MAX_MEN)?;
        let counts = Color::ALL
            .into_iter()
            .flat_map(|side| Piece::ALL.map(|piece| board.colored_pieces(side, piece).len() as usize));
        let situation = Situation {
            turn: side(board.side_to_move()),
            ply,
            plies_left: MAX_QUIET_PLIES.saturating_sub(position.quiet_plies()).into(),
            is_fresh: position.quiet_plies() == 0,
        };
        self.probe.value::<Chess>(position, counts, &situation)
    }

    #[inline]
    fn in_check(&self) -> bool {
        self.state().position.in_check()
    }

    /// With only pawns left, zugzwang is common.
    #[inline]
    fn allows_null_move(&self) -> bool {
        (self.board().colors(self.board().side_to_move()) - self.board().pieces(Piece::Pawn)).len() > 1
    }

    #[inline]
    fn evaluate(&mut self) -> Value {
        let position = &self.states[self.states.len() - 1].position;
        let (ply, pawn_entry) = (self.states.len(), self.pawn_table.get(position.board()));
        let value = match &mut self.network {
            Some(network) if is_tuned(position.board()) => network.evaluate(ply, &nnue::on(position, pawn_entry)),
            _ => evaluate_on(position, pawn_entry),
        };
        value * (FIFTY_MOVE_DAMPING - Value::from(position.quiet_plies().min(MAX_QUIET_PLIES))) / FIFTY_MOVE_DAMPING
    }

    fn value_without_moves(&self, ply: usize) -> Value {
        if self.in_check() { loss_at(ply) } else { DRAW }
    }

    fn tactical_moves(&self, moves: &mut MoveList) {
        let visit = |piece: Piece, legal| moves.push(encode(legal), -(piece as i32));
        self.state().position.each_move_among(BitBoard::FULL, |piece| self.tactical_targets(piece), visit);
    }

    fn quiet_moves(&self, moves: &mut MoveList) {
        let ordering = QuietOrdering::new(self.board());
        let visit = |piece, legal| moves.push(encode(legal), ordering.score(piece, legal));
        self.state().position.each_move_among(BitBoard::FULL, |piece| !self.tactical_targets(piece), visit);
    }

    #[inline]
    fn is_legal(&self, code: MoveCode) -> bool {
        let (tried, mut found) = (decode(code), false);
        // Castling is listed with the rook's square as its target.
        let targets = tried.to.bitboard() | self.board().colors(self.board().side_to_move());
        self.state().position.each_move_among(tried.from.bitboard(), |_| targets, |_, legal| found |= legal == tried);
        found
    }

    #[inline(always)]
    fn gain(&self, legal: MoveCode) -> Option<Gain> {
        let legal = decode(legal);
        let (victim, promotion) = (self.state().mailbox.victim(legal).map(|(piece, _)| piece), legal.promotion);
        let value = victim.map_or(0, worth) + promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn));
        (value > 0).then(|| Gain { kind: victim.map_or(PROMOTION, |piece| piece as usize), value })
    }

    /// Only direct checks: finding the rare discovered ones would cost more than it gains.
    #[inline(always)]
    fn gives_check(&self, legal: MoveCode) -> bool {
        let (legal, board, us) = (decode(legal), self.board(), self.board().side_to_move());
        attacks(self.landing_piece(legal), us, legal.to, board.occupied() - legal.from.bitboard()).has(board.king(!us))
    }

    #[inline]
    fn see_at_least(&self, legal: MoveCode, threshold: Value) -> bool {
        let surplus = self.gain(legal).map_or(0, |gain| gain.value) - threshold;
        let (legal, board) = (decode(legal), self.board());
        let (stake, occupied) = ((self.landing_piece(legal), legal.to), board.occupied() - legal.from.bitboard());
        let is_clear = |attacked: &BitBoard| attacked.is_disjoint(legal.from.bitboard() | legal.to.bitboard());
        surplus >= 0
            && (self.state().attacked.get().is_some_and(is_clear)
                || !wins_over(board, !board.side_to_move(), stake, occupied, surplus))
    }

    #[inline(always)]
    fn piece_to(&self, legal: MoveCode) -> usize {
        let legal = decode(legal);
        (self.board().side_to_move() as usize * 6 + self.landing_piece(legal) as usize) * 64 + legal.to as usize
    }

    /// A move that flees an attack, or walks into one, fares unlike the same move at other times.
    #[inline(always)]
    fn history_index(&self, legal: MoveCode) -> usize {
        let (Move { from, to, .. }, attacked) =
            (decode(legal), self.state().attacked.get_or_init(|| attacked(self.board())));
        usize::from(legal) << 2 | usize::from(attacked.has(from)) << 1 | usize::from(attacked.has(to))
    }
}
