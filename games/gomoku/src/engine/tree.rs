//! Gomoku as the shared search walks it. Fours are its captures, and also its checks.

use std::cell::RefCell;

use arrayvec::ArrayVec;
use qiyuan_game::{Cell, Game, History, Side, mix};
use qiyuan_search::Skill;
use qiyuan_search::pvs::{Gain, Margins, MoveCode, MoveList, RuleVerdict, Tree};
use qiyuan_search::value::{DRAW, Value, loss_at, win_at};

use super::evaluation::{self, MAX_EVALUATION};
use super::forced_reply::{ForcedReply, ImmediateResult, UNANSWERED_THREE_PLIES};
use super::guide::Guide;
use super::patterns::Patterns;
use super::point::{POINTS, Point, PointSet};
use super::shape::Shape;
use super::threat::Threat;
use crate::board::MAX_SIZE;
use crate::{Gomoku, Move};

/// What a four is thought to gain, for each step that its [`Threat`] is above a three.
const FOUR_GAIN: Value = 100;
/// What a four that leads nowhere gives away, since it cannot be played again.
const IDLE_FOUR_COST: Value = 250;
/// In quarters, how much the opponent's wish for a point adds to its ordering score.
const DEFENCE_QUARTERS: i32 = 3;
/// The ordering score for each unit of the policy's logit.
const SCORE_PER_POLICY_UNIT: i32 = 8;
const MAX_POINTS: usize = MAX_SIZE * MAX_SIZE;
/// What two threats are worth when only a run of fours could still save the defender.
const FORK: Value = 2500;
/// What an open three with the move seems to be worth to a level that does not see that it wins.
const UNHEEDED_THREE: Value = 150;

/// For the hand-written evaluation, and so for the levels, which keep the strength that they were measured at.
const PLAIN_MARGINS: Margins = Margins {
    aspiration_window: 30,
    reverse_futility: 90,
    razoring: 400,
    futility: 150,
    futility_per_ply: 100,
    singular: 40,
    double_extension: 100,
    ..Margins::DEFAULT
};

/// Tuned for the network.
const MARGINS: Margins = Margins {
    aspiration_window: 36,
    reverse_futility: 64,
    razoring: 422,
    null_move_reduction: 7,
    null_move_step: 181,
    probcut: 56,
    futility: 242,
    futility_per_ply: 90,
    delta: 155,
    quiet_see: 18,
    capture_see: 88,
    late_move_reduction: 1317,
    late_move_growth: 193,
    cut_node_reduction: 1173,
    history_per_ply: 6191,
    research_shallower: Some(14),
    research_deeper: Some(151),
    low_depth_singular: Some(79),
    singular_depth: 5,
    singular: 56,
    double_extension: 79,
    late_move_pruning: 6,
    late_move_pruning_growth: 7,
    improving_lead: Some(42),
    history_pruning: -2971,
    check_extension_depth: 1,
    history_bonus: 6,
    history_malus: 8,
    history_per_eval_gain: 3,
    stores_static_eval: true,
    blends_fail_high: true,
    ..Margins::DEFAULT
};

pub struct GomokuTree {
    patterns: Patterns,
    /// The forced reply in each position from the root on.
    forced_replies: Vec<ForcedReply>,
    heeds_threes: bool,
    network: Option<RefCell<Guide>>,
}

impl GomokuTree {
    pub fn new(game: &Gomoku, network: Option<Guide>) -> GomokuTree {
        let patterns = Patterns::new(game.rule, &game.start());
        GomokuTree { patterns, forced_replies: Vec::new(), heeds_threes: true, network: network.map(RefCell::new) }
    }

    #[inline(always)]
    fn forced_reply(&self) -> ForcedReply {
        self.forced_replies.last().copied().unwrap_or(ForcedReply::Free)
    }

    #[inline(always)]
    fn push_forced_reply(&mut self) {
        let forced_reply = self.patterns.forced_reply();
        self.forced_replies.push(if self.heeds_threes || matches!(forced_reply, ForcedReply::Block(_)) {
            forced_reply
        } else {
            ForcedReply::Free
        });
    }

    #[inline(always)]
    fn threat(&self, code: MoveCode) -> Threat {
        self.patterns.pattern(Point(code), self.turn()).threat
    }

    #[inline(always)]
    fn list(&self, point: Point, moves: &mut MoveList) {
        let ordering_score = |side| i32::from(self.patterns.pattern(point, side).ordering_score);
        moves.push(point.0, ordering_score(self.turn()) + ordering_score(!self.turn()) * DEFENCE_QUARTERS / 4);
    }

    /// Lists nothing unless the network has a policy.
    #[inline(always)]
    fn list_by_policy(&self, points: &[MoveCode], moves: &mut MoveList) -> Option<()> {
        let mut network = self.network.as_ref()?.borrow_mut();
        for (&point, logit) in points.iter().zip(network.policy(&self.patterns, points)?) {
            moves.push(point, logit * SCORE_PER_POLICY_UNIT);
        }
        Some(())
    }

    fn fours(&self) -> impl Iterator<Item = Point> {
        self.patterns.threats(&Threat::FOURS).filter(|&point| self.patterns.answers(self.forced_reply(), point))
    }

    /// Whether a four may be a link in a chain of them. Quiescence search follows only these.
    #[inline]
    fn leads_on(&self, four: Point) -> bool {
        let (patterns, mover) = (&self.patterns, self.turn());
        let other_lines = patterns.shapes(four, mover).into_iter().filter(|&shape| shape < Shape::Four);
        let second = other_lines.max().unwrap_or_default();
        // A lone four can win where Black is forbidden to block it.
        let may_trap = patterns.summary(!mover).totals.forbidden_points > 0;
        self.threat(four.0) >= Threat::FourThree
            || match (patterns.moves(), &self.forced_replies[..]) {
                ([.., Some(last), _], [.., ForcedReply::Block(_), _]) => {
                    (may_trap || second >= Shape::Two) && last.way_to(four).is_some()
                }
                _ => may_trap || second >= Shape::OpenTwo,
            }
    }

    /// The root needs a move even where none is worth listing: on an empty board, or in a game that is lost.
    fn last_resort(&self) -> Option<Point> {
        let (patterns, mover) = (&self.patterns, self.turn());
        let middle = patterns.board().grid().width / 2;
        let merit = |&cell: &Cell| {
            let theirs = patterns.pattern(Point::of(cell), !mover);
            let ordering_score =
                theirs.ordering_score / 2 + patterns.pattern(Point::of(cell), mover).ordering_score / 2;
            (theirs.threat, ordering_score, std::cmp::Reverse(cell.column.abs_diff(middle) + cell.row.abs_diff(middle)))
        };
        let legal = patterns.board().vacant().filter(|&cell| patterns.allows(Point::of(cell), mover));
        legal.max_by_key(merit).map(Point::of)
    }
}

impl Tree for GomokuTree {
    type Game = Gomoku;

    const HISTORY_INDICES: usize = POINTS;
    const PIECE_TO_INDICES: usize = 2 * MAX_POINTS;

    fn margins(&self) -> Margins {
        if self.network.is_some() { MARGINS } else { PLAIN_MARGINS }
    }

    fn fork(&self, game: &Gomoku) -> GomokuTree {
        GomokuTree::new(game, self.network.clone().map(RefCell::into_inner))
    }

    fn set_up(&mut self, history: &History<Gomoku>) {
        self.patterns = Patterns::new(self.patterns.rule(), history.position());
        self.network.iter_mut().for_each(|network| network.get_mut().set_up(&self.patterns));
        self.forced_replies.clear();
        self.push_forced_reply();
    }

    fn set_skill(&mut self, skill: Skill) {
        self.heeds_threes = skill.has_quiescence;
        self.forced_replies.clear();
        self.push_forced_reply();
    }

    /// Only stones reach the tree: the [`Swap2Searcher`](super::swap2::Swap2Searcher) plays every other move.
    fn encode(&self, played: Move) -> MoveCode {
        if let Move::Place(cell) = played { Point::of(cell).0 } else { 0 }
    }

    fn decode(&self, code: MoveCode) -> Move {
        Move::Place(Point(code).cell())
    }

    #[inline(always)]
    fn make(&mut self, legal: MoveCode) {
        self.patterns.play(Some(Point(legal)));
        self.push_forced_reply();
    }

    fn make_null(&mut self) {
        self.patterns.play(None);
        self.push_forced_reply();
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.patterns.undo();
        self.network.iter_mut().for_each(|network| network.get_mut().undo(&self.patterns));
        self.forced_replies.pop();
    }

    #[inline(always)]
    fn turn(&self) -> Side {
        self.patterns.turn()
    }

    #[inline(always)]
    fn zobrist_key(&self) -> u64 {
        self.patterns.key()
    }

    #[inline(always)]
    fn zobrist_key_after(&self, legal: MoveCode) -> u64 {
        self.patterns.key_after(Point(legal))
    }

    #[inline(always)]
    fn correction_keys(&self) -> impl IntoIterator<Item = u64> {
        let stock = |side, threats: &[Threat]| {
            let summary = self.patterns.summary(side);
            threats.iter().fold(0, |stock, &threat| stock << 2 | summary.points(threat).len().min(3) as u64)
        };
        let [black, white] = Side::BOTH.map(|side| [stock(side, &Threat::THREES), stock(side, &Threat::FOURS)]);
        [black[0] << 16 | black[1], white[0] << 16 | white[1], black[1] << 16 | white[1]].map(mix)
    }

    #[inline(always)]
    fn rule_verdict(&self, ply: usize) -> RuleVerdict {
        match self.patterns.immediate_result() {
            Some(ImmediateResult::Win(plies, _)) if self.heeds_threes || plies == 1 => {
                RuleVerdict::Exact(win_at(ply + plies))
            }
            Some(ImmediateResult::Loss(plies)) => RuleVerdict::Exact(loss_at(ply + plies)),
            _ if self.patterns.is_full() => RuleVerdict::Exact(DRAW),
            _ => RuleVerdict::Open,
        }
    }

    /// An open three narrows the moves too, but quiescence search would never end if it had to play out every answer.
    #[inline(always)]
    fn in_check(&self) -> bool {
        self.has_one_reply()
    }

    #[inline(always)]
    fn has_one_reply(&self) -> bool {
        matches!(self.forced_reply(), ForcedReply::Block(_))
    }

    fn allows_null_move(&self) -> bool {
        self.forced_reply() == ForcedReply::Free
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Value {
        if self.forced_reply() != ForcedReply::Free {
            let mut can_answer = false;
            self.patterns.quiet_answers(self.forced_reply(), |_| can_answer = true);
            if !can_answer {
                return -FORK;
            }
        }
        let is_unheeded = !self.heeds_threes && self.patterns.threats(&[Threat::OpenFour]).next().is_some();
        let value = match &mut self.network {
            Some(network) => network.get_mut().evaluate(&self.patterns),
            None => evaluation::evaluate(&self.patterns),
        };
        value.clamp(-MAX_EVALUATION, MAX_EVALUATION) + UNHEEDED_THREE * Value::from(is_unheeded)
    }

    /// With nothing forced, Black has only forbidden points left and passes, which proves nothing.
    fn value_without_moves(&self, ply: usize) -> Value {
        if self.forced_reply() == ForcedReply::Free { DRAW } else { loss_at(ply + UNANSWERED_THREE_PLIES) }
    }

    #[inline]
    fn tactical_moves(&self, moves: &mut MoveList) {
        self.fours().for_each(|point| self.list(point, moves));
    }

    #[inline]
    fn quiet_moves(&self, moves: &mut MoveList) {
        let mut points = ArrayVec::<_, MAX_POINTS>::new();
        self.patterns.quiet_answers(self.forced_reply(), |point| points.push(point.0));
        if points.len() < 2 || self.list_by_policy(&points, moves).is_none() {
            points.iter().for_each(|&code| self.list(Point(code), moves));
        }
        if points.is_empty() && self.patterns.moves().is_empty() {
            let is_new = |&point: &Point| self.fours().all(|four| four != point);
            self.last_resort().filter(is_new).into_iter().for_each(|point| self.list(point, moves));
        }
    }

    fn remote_moves(&self, moves: &mut MoveList) {
        if self.forced_reply() != ForcedReply::Free {
            return;
        }
        let (board, mut near) = (self.patterns.board(), PointSet::default());
        board.vacant_near_stones().for_each(|cell| near.insert(Point::of(cell)));
        let remote = board.vacant().map(Point::of).filter(|&point| !near.contains(point));
        remote.filter(|&point| self.patterns.allows(point, self.turn())).for_each(|point| moves.push(point.0, 0));
    }

    #[inline(always)]
    fn is_legal(&self, code: MoveCode) -> bool {
        usize::from(code) < POINTS
            && self.patterns.allows(Point(code), self.turn())
            && self.patterns.answers(self.forced_reply(), Point(code))
    }

    #[inline(always)]
    fn gain(&self, legal: MoveCode) -> Option<Gain> {
        let kind = (self.threat(legal) as usize).checked_sub(Threat::Four as usize)?;
        Some(Gain { kind, value: FOUR_GAIN * (kind as Value + 1) })
    }

    #[inline(always)]
    fn gives_check(&self, legal: MoveCode) -> bool {
        self.threat(legal) >= Threat::ThreeAndMore
    }

    #[inline(always)]
    fn see_at_least(&self, legal: MoveCode, threshold: Value) -> bool {
        let is_idle = || self.threat(legal) >= Threat::Four && !self.has_one_reply() && !self.leads_on(Point(legal));
        threshold <= -IDLE_FOUR_COST || (threshold <= 0 && !is_idle())
    }

    #[inline(always)]
    fn piece_to(&self, legal: MoveCode) -> usize {
        let cell = Point(legal).cell();
        (self.turn().index() * MAX_SIZE + usize::from(cell.row)) * MAX_SIZE + usize::from(cell.column)
    }
}
