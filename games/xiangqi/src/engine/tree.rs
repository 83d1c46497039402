//! Xiangqi as the shared search walks it.

use std::cell::OnceCell;

use multiversion::multiversion;
use qiyuan_game::{Game, History, Side, mix};
use qiyuan_nnue::Evaluator;
use qiyuan_search::pvs::{Gain, Margins, MoveCode, MoveList, RuleVerdict, Tree, cycle_length};
use qiyuan_search::tapered::TaperedScore;
use qiyuan_search::value::{DRAW, Value, loss_at};
use qiyuan_tablebase::{MAX_MEN, Probe, Situation};

use super::evaluation::{self, PSQT, PieceSquareTable};
use super::ordering::{QuietOrdering, Threats, threats};
use super::terms::{WEIGHT_COUNT, WEIGHTS};
use super::{exchange, material, nnue};
use crate::Xiangqi;
use crate::board::{Move, Piece, Position, Role, Square};
use crate::chase::Step;
use crate::repetition;
use crate::rules::MOVE_LIMIT;

/// A win by the opponent's perpetual check or chase. It depends on the path, so it is not counted as proven.
const WIN_BY_RULE: Value = 9000;
/// After so many plies without a capture the evaluation begins to fade, so that the leader makes progress.
const UNDAMPED_PLIES: u16 = 24;
/// It fades in steps of so many plies, each of which has its own entries in the table.
const DAMPING_STEP: u16 = 8;
/// At the move limit it would have faded by this share of its steps.
const DAMPING_STEPS: i32 = 16;
/// The ordering score that a quiet move gets for each unit that it gains in the piece-square table.
const SCORE_PER_PSQT_UNIT: i32 = 24;

/// Tuned for the network. The levels play without it, and keep the strength that they were measured at.
const MARGINS: Margins = Margins {
    aspiration_window: 13,
    reverse_futility: 37,
    razoring: 450,
    null_move_reduction: 4,
    null_move_step: 219,
    probcut: 154,
    futility: 51,
    futility_per_ply: 34,
    delta: 375,
    delta_even_exchange: Some(162),
    quiet_see: 24,
    capture_see: 312,
    capture_futility: Some(280),
    late_move_reduction: 1270,
    late_move_growth: 173,
    cut_node_reduction: 1916,
    history_per_ply: 8469,
    research_shallower: Some(9),
    research_deeper: Some(72),
    low_depth_singular: Some(32),
    singular_depth: 5,
    singular: 26,
    double_extension: 35,
    late_move_pruning: 10,
    late_move_pruning_growth: 21,
    improving_lead: Some(13),
    history_pruning: -3102,
    check_extension_depth: 7,
    history_bonus: 25,
    history_malus: 6,
    history_per_eval_gain: 14,
    stores_static_eval: true,
    blends_fail_high: true,
    ..Margins::DEFAULT
};

pub struct XiangqiTree {
    /// The game since its last capture before the root, then the line being searched. Those past `top` are spare.
    states: Vec<State>,
    top: usize,
    psqt: &'static PieceSquareTable,
    weights: &'static [TaperedScore; WEIGHT_COUNT],
    network: Option<Evaluator>,
    probe: Probe,
}

#[derive(Clone)]
struct State {
    position: Position,
    /// The move that led here.
    played: Move,
    psqt: TaperedScore,
    /// Zobrist keys of the soldiers, and of each side's other pieces.
    correction_keys: [u64; 3],
    /// The plies back to the last capture or null move, before which nothing can be repeated.
    reversible: usize,
    threats: OnceCell<Threats>,
}

#[inline(always)]
fn decode(code: MoveCode) -> Move {
    Move { from: Square::of_bit(u32::from(code >> 7)), to: Square::of_bit(u32::from(code & 127)) }
}

#[inline(always)]
fn encode(played: Move) -> MoveCode {
    (played.from.index() << 7 | played.to.index()) as MoveCode
}

#[inline(always)]
fn toggle_correction_key(keys: &mut [u64; 3], piece: Piece, square: Square) {
    keys[if piece.role() == Role::Soldier { 0 } else { 1 + piece.side().index() }] ^=
        Position::piece_key(piece, square);
}

#[inline(always)]
fn damping(position: &Position) -> u16 {
    position.counted_plies().min(MOVE_LIMIT).saturating_sub(UNDAMPED_PLIES) / DAMPING_STEP
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn advance(before: &State, played: Move, psqt: &PieceSquareTable, state: &mut State) {
    state.clone_from(before);
    (state.played, state.reversible, state.threats) = (played, before.reversible + 1, OnceCell::new());
    if let Some(victim) = before.position.piece_at(played.to) {
        state.psqt += -psqt.of(victim, played.to);
        toggle_correction_key(&mut state.correction_keys, victim, played.to);
        state.reversible = 0;
    }
    if let Some(piece) = before.position.piece_at(played.from) {
        state.psqt += psqt.of(piece, played.to) - psqt.of(piece, played.from);
        toggle_correction_key(&mut state.correction_keys, piece, played.from);
        toggle_correction_key(&mut state.correction_keys, piece, played.to);
    }
    state.position.play(played);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn list_captures(position: &Position, moves: &mut MoveList) {
    position.for_each_move(
        position.side(!position.turn()),
        #[inline(always)]
        |legal| {
            let captor = position.piece_at(legal.from).map_or(0, |piece| piece.role().index());
            moves.push(encode(legal), -(captor as i32) * SCORE_PER_PSQT_UNIT);
        },
    );
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn list_quiet_moves(position: &Position, psqt: &PieceSquareTable, threats: Option<&Threats>, moves: &mut MoveList) {
    let ordering =
        if let Some(threats) = threats { QuietOrdering::new(position, threats) } else { QuietOrdering::default() };
    let score_per_unit = SCORE_PER_PSQT_UNIT * evaluation::sign(position.turn());
    position.for_each_mover(
        !position.occupied(),
        #[inline(always)]
        |from, targets| {
            let Some(piece) = position.piece_at(from) else { return };
            for to in targets {
                let [gain, _] = (psqt.of(piece, to) - psqt.of(piece, from)).values();
                let quiet = Move { from, to };
                moves.push(encode(quiet), gain * score_per_unit + ordering.score(piece.role(), quiet));
            }
        },
    );
}

impl XiangqiTree {
    pub fn new(game: &Xiangqi, network: Option<Evaluator>) -> XiangqiTree {
        let mut tree = XiangqiTree {
            states: Vec::new(),
            top: 0,
            psqt: &PSQT,
            weights: &WEIGHTS,
            network,
            probe: Probe::default(),
        };
        tree.set_up(&History::new(game.start()));
        tree
    }

    #[inline(always)]
    fn position(&self) -> &Position {
        &self.states[self.top].position
    }

    /// The levels have no network, and order their moves without these.
    #[inline(always)]
    fn threats(&self) -> Option<&Threats> {
        self.network.is_some().then(|| self.states[self.top].threats.get_or_init(|| threats(self.position())))
    }

    /// The present state, and the one above it to be overwritten, which becomes the top.
    #[inline(always)]
    fn push_state(&mut self) -> (&State, &mut State) {
        self.top += 1;
        if self.top == self.states.len() {
            self.states.push(self.states[0].clone());
        }
        let (below, above) = self.states.split_at_mut(self.top);
        (&below[self.top - 1], &mut above[0])
    }

    fn root_state(&self, position: &Position) -> State {
        let mut correction_keys = [0; 3];
        position.pieces().for_each(|(square, piece)| toggle_correction_key(&mut correction_keys, piece, square));
        let psqt = self.psqt.sum(position);
        State {
            position: position.clone(),
            played: decode(0),
            psqt,
            correction_keys,
            reversible: 0,
            threats: OnceCell::new(),
        }
    }

    #[cold]
    fn value_of_cycle(&self, plies: usize) -> Value {
        let pairs = self.states[self.top - plies..=self.top].windows(2);
        let steps =
            pairs.map(|pair| Step { before: &pair[0].position, played: pair[1].played, after: &pair[1].position });
        repetition::judge(steps)
            .winner
            .map_or(DRAW, |winner| if winner == self.turn() { WIN_BY_RULE } else { -WIN_BY_RULE })
    }
}

impl Tree for XiangqiTree {
    type Game = Xiangqi;

    const HISTORY_INDICES: usize = 4 * Square::SLOTS * Square::SLOTS;
    const PIECE_TO_INDICES: usize = 14 * 90;

    fn margins(&self) -> Margins {
        if self.network.is_some() { MARGINS } else { Margins::DEFAULT }
    }

    fn fork(&self, game: &Xiangqi) -> XiangqiTree {
        XiangqiTree::new(game, self.network.clone())
    }

    fn set_up(&mut self, history: &History<Xiangqi>) {
        let first = history.moves().len().saturating_sub(history.position().quiet_plies().into());
        let root = self.root_state(&history.positions()[first]);
        self.probe = Probe::default();
        self.states.clear();
        self.states.push(root);
        self.top = 0;
        history.moves()[first..].iter().for_each(|&played| self.make(encode(played)));
    }

    fn encode(&self, played: Move) -> MoveCode {
        encode(played)
    }

    fn decode(&self, code: MoveCode) -> Move {
        decode(code)
    }

    #[inline(always)]
    fn make(&mut self, legal: MoveCode) {
        let psqt = self.psqt;
        let (before, state) = self.push_state();
        advance(before, decode(legal), psqt, state);
    }

    fn make_null(&mut self) {
        let (before, state) = self.push_state();
        state.clone_from(before);
        (state.reversible, state.threats) = (0, OnceCell::new());
        state.position.hand_over();
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.top -= 1;
    }

    #[inline(always)]
    fn turn(&self) -> Side {
        self.position().turn()
    }

    #[inline(always)]
    fn zobrist_key(&self) -> u64 {
        match damping(self.position()) {
            0 => self.position().key(),
            steps => self.position().key() ^ mix(!u64::from(steps)),
        }
    }

    #[inline(always)]
    fn zobrist_key_after(&self, legal: MoveCode) -> u64 {
        self.position().key_after(decode(legal))
    }

    #[inline(always)]
    fn correction_keys(&self) -> impl IntoIterator<Item = u64> {
        self.states[self.top].correction_keys
    }

    #[inline(always)]
    fn rule_verdict(&self, ply: usize) -> RuleVerdict {
        let stood_ago = |plies: usize| self.states[self.top - plies].position.key() == self.position().key();
        if let Some(plies) = cycle_length(self.states[self.top].reversible, ply, stood_ago) {
            return RuleVerdict::Exact(self.value_of_cycle(plies));
        }
        if self.position().counted_plies() >= MOVE_LIMIT {
            return RuleVerdict::Exact(if self.position().count_moves() == 0 { loss_at(ply) } else { DRAW });
        }
        match [self.turn(), !self.turn()].map(|side| self.position().can_attack(side)) {
            [true, true] => RuleVerdict::Open,
            [true, false] => RuleVerdict::AtLeast(DRAW),
            [false, true] => RuleVerdict::AtMost(DRAW),
            [false, false] => RuleVerdict::Exact(DRAW),
        }
    }

    #[inline]
    fn probe_tablebases(&mut self, ply: usize) -> Option<Value> {
        let position = &self.states[self.top].position;
        if position.occupied().len() > MAX_MEN {
            return None;
        }
        let counts = Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| position.of(side, role).len()));
        let situation = Situation {
            turn: position.turn(),
            ply,
            plies_left: MOVE_LIMIT.saturating_sub(position.counted_plies()).into(),
            is_fresh: position.quiet_plies() == 0,
        };
        self.probe.value::<Xiangqi>(position, counts, &situation)
    }

    #[inline(always)]
    fn in_check(&self) -> bool {
        self.position().is_check()
    }

    /// A side with only guards and soldiers is often in zugzwang.
    #[inline(always)]
    fn allows_null_move(&self) -> bool {
        let position = self.position();
        let officers = position.role(Role::Chariot) | position.role(Role::Horse) | position.role(Role::Cannon);
        (officers & position.side(self.turn())).any()
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Value {
        let state = &self.states[self.top];
        let value = match &mut self.network {
            // The network has seen few of these endings, and takes the extra piece for a lead.
            Some(network) if !material::is_drawn(&state.position) => {
                network.evaluate(self.top, &nnue::with(&state.position, state.psqt, self.weights))
            }
            _ => evaluation::evaluate_with(&state.position, state.psqt, self.weights),
        };
        value * (DAMPING_STEPS - i32::from(damping(&state.position))) / DAMPING_STEPS
    }

    fn value_without_moves(&self, ply: usize) -> Value {
        loss_at(ply)
    }

    #[inline(always)]
    fn tactical_moves(&self, moves: &mut MoveList) {
        list_captures(self.position(), moves);
    }

    #[inline(always)]
    fn quiet_moves(&self, moves: &mut MoveList) {
        list_quiet_moves(self.position(), self.psqt, self.threats(), moves);
    }

    #[inline(always)]
    fn is_legal(&self, code: MoveCode) -> bool {
        self.position().is_legal(decode(code))
    }

    #[inline(always)]
    fn gain(&self, legal: MoveCode) -> Option<Gain> {
        let role = self.position().piece_at(decode(legal).to)?.role();
        Some(Gain { kind: role.index(), value: exchange::piece_value(role) })
    }

    #[inline(always)]
    fn gives_check(&self, legal: MoveCode) -> bool {
        self.position().gives_check(decode(legal))
    }

    #[inline(always)]
    fn see_at_least(&self, legal: MoveCode, threshold: Value) -> bool {
        exchange::see_at_least(self.position(), decode(legal), threshold)
    }

    #[inline(always)]
    fn piece_to(&self, legal: MoveCode) -> usize {
        let Move { from, to } = decode(legal);
        let piece = self.position().piece_at(from).map_or(0, |piece| piece.side().index() * 7 + piece.role().index());
        piece * 90 + Square::GRID.point(to.cell())
    }

    #[inline(always)]
    fn history_index(&self, legal: MoveCode) -> usize {
        4 * usize::from(legal) + self.threats().map_or(0, |threats| threats.bits(decode(legal)))
    }
}
