//! The leaf (quiescence) search: past the nominal depth, tactical moves are followed until the position is at rest.

use std::ops::ControlFlow::{Break, Continue};

use super::node::best_guess;
use super::picker::Picker;
use super::{Code, NO_MOVE, Pvs, Tree};
use crate::transpositions::{Bound, Entry};
use crate::value::{DECISIVE, DRAW, INFINITY, Value};

impl<T: Tree> Pvs<T> {
    pub(super) fn search_leaf<const PRINCIPAL: bool>(&mut self, alpha: Value, beta: Value) -> Value {
        let (first_alpha, beta) = match self.enter::<PRINCIPAL>(alpha, beta) {
            Continue(window) => window,
            Break(value) => return value,
        };
        let key = self.tree.key();
        let known = self.table.probe(key, self.ply).filter(|_| self.sight.follows_exchanges);
        if let Some(entry) = known.filter(|entry| !PRINCIPAL && entry.settles(first_alpha, beta)) {
            return entry.value;
        }

        // Unless its reply is forced, the mover may decline every exchange and keep what it has.
        let raw = self.raw_evaluation(known);
        let evaluation = self.corrected(raw);
        let mut best_value = evaluation.map_or(-INFINITY, |evaluation| best_guess(evaluation, known));
        let principal = known.is_some_and(|entry| entry.principal);
        let mut entry =
            Entry { best: NO_MOVE, value: best_value, bound: Bound::Lower, evaluation: raw, depth: 0, principal };
        if evaluation.is_some() && !self.sight.follows_exchanges {
            return best_value;
        }
        if best_value >= beta {
            if known.is_none() {
                self.table.store(key, self.ply, entry);
            }
            return best_value;
        }

        let mut alpha = first_alpha.max(best_value);
        let mut picker = Picker::new(known.map_or(NO_MOVE, |entry| entry.best), NO_MOVE);
        loop {
            // Once some move is known not to lose, only sound tactical ones are of interest.
            let is_safe = best_value > -DECISIVE;
            if is_safe {
                picker.skip_quiet();
            }
            let Some(code) = picker.next(self).filter(|_| !(is_safe && picker.is_among_losers())) else { break };
            if let Some(hope) = evaluation.and_then(|evaluation| self.vain_hope(code, evaluation, alpha)) {
                best_value = best_value.max(hope);
                continue;
            }
            self.make(code);
            let value = -self.search_leaf::<PRINCIPAL>(-beta, -alpha);
            self.unmake();
            if self.meter.is_spent() {
                return DRAW;
            }
            best_value = best_value.max(value);
            if value > alpha {
                (alpha, entry.best) = (value, code);
                if PRINCIPAL {
                    self.extend_line(code);
                }
                if alpha >= beta {
                    break;
                }
            }
        }
        if best_value == -INFINITY {
            return self.tree.value_without_moves(self.ply);
        }
        entry.bound = if best_value >= beta { Bound::Lower } else { Bound::Upper };
        self.table.store(key, self.ply, Entry { value: best_value, ..entry });
        best_value
    }

    /// The most that a tactical move can be hoped to reach, if that is too little to raise alpha.
    #[inline(always)]
    fn vain_hope(&self, code: Code, evaluation: Value, alpha: Value) -> Option<Value> {
        let prize = self.tree.prize(code).filter(|_| T::MARGINS.selective)?;
        let falls_short = |hope: &Value| *hope <= alpha && !self.tree.is_forcing(code);
        Some(evaluation + prize.value + T::MARGINS.leaf_futility).filter(falls_short).or_else(|| {
            Some(evaluation + T::MARGINS.leaf_exchange?)
                .filter(|hope| falls_short(hope) && !self.tree.wins_at_least(code, 1))
        })
    }
}
