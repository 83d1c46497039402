//! A solver that answers from the tablebases, and leaves the rest to the general one.

use std::time::Duration;

use qiyuan_game::{Game, History};
use qiyuan_search::{Budget, GeneralSolver, Limits, Signal, Solution, Solver, Verdict};

use crate::cache;
use crate::endgame::{Endgame, Placement};
use crate::index::Index;
use crate::material::{Material, locate};
use crate::table::{ILLEGAL, LOST, MAX_PLACEMENTS, QUICK_PLACEMENTS, is_win};

/// The positions spent on looking for a short win before a table is made.
const GLANCE_NODES: u64 = 50_000;
/// A solver with less time than this makes no table, and reads those that there are.
const MIN_TIME_TO_MAKE: Duration = Duration::from_secs(2);

/// Solves by tablebase where there is one or time to make one. A search to a node count uses none, so that it repeats.
pub struct TablebaseSolver<G: Game> {
    game: G,
    general: GeneralSolver<G>,
}

/// Whether a position's table has been made, or is small enough to make while someone waits.
pub fn is_within_reach<G: Endgame>(game: &G, position: &G::Position) -> bool {
    located(game, position).is_some_and(|(Material { kinds, .. }, _)| {
        cache::has::<G>(&kinds) || Index::new::<G>(&kinds, QUICK_PLACEMENTS).is_some()
    })
}

fn located<G: Endgame>(game: &G, position: &G::Position) -> Option<(Material, Placement)> {
    locate::<G>(position, game.turn(position))
}

struct Prober<'a, G> {
    game: &'a G,
    threads: usize,
    budget: Budget,
}

impl<G: Endgame> Prober<'_, G> {
    fn entry(&self, position: &G::Position) -> Option<u8> {
        let (material, placement) = located(self.game, position)?;
        Some(cache::table::<G>(&material.kinds, self.threads, &self.budget)?.entry(&placement))
            .filter(|&entry| entry != ILLEGAL)
    }

    /// The moves that keep a position's entry: the quickest wins, the slowest losses, or every draw.
    fn best_moves(&self, position: &G::Position, entry: u8) -> Option<Vec<G::Move>> {
        let (mut legal, mut best) = (Vec::new(), Vec::new());
        self.game.moves(position, &mut legal);
        for played in legal {
            let next = self.entry(&self.game.play(position, played))?;
            best.extend((if entry < LOST { next < LOST } else { next + 1 == entry }).then_some(played));
        }
        Some(best)
    }

    /// A table knows no history, so its best play is tried on the real game, with its repetitions and move limit.
    fn survives_the_referee(&self, history: &History<G>, entry: u8) -> Option<()> {
        let mut history = history.clone();
        for entry in (LOST + 1..=entry).rev() {
            self.game.outcome(&history).is_none().then_some(())?;
            history.play(self.game, *self.best_moves(history.position(), entry)?.first()?);
        }
        Some(())
    }

    fn solution(&self, history: &History<G>) -> Option<Solution<G::Move>> {
        let (position, entry) = (history.position(), self.entry(history.position())?);
        let verdict = match entry {
            _ if is_win(entry) => Verdict::Win,
            LOST.. => Verdict::Loss,
            _ if G::endless_play_draws(&located(self.game, position)?.0.kinds) => Verdict::Draw,
            _ => return None,
        };
        self.survives_the_referee(history, entry)?;
        let (plies, best) = (entry.checked_sub(LOST).map(u32::from), self.best_moves(position, entry)?);
        Some(Solution { verdict, plies, margin: None, best, nodes: 0, elapsed: self.budget.elapsed() })
    }
}

impl<G: Game> TablebaseSolver<G> {
    /// A solver of `game`.
    pub fn new(game: G) -> TablebaseSolver<G> {
        TablebaseSolver { general: GeneralSolver::new(game.clone()), game }
    }
}

impl<G: Endgame> Solver<G> for TablebaseSolver<G> {
    fn solve(&mut self, history: &History<G>, limits: &Limits, signal: &Signal) -> Solution<G::Move> {
        let (whole, time) = (Budget::start(limits, signal), limits.time_limit());
        let material = located(&self.game, history.position()).map(|(material, _)| material);
        let material = material.filter(|_| limits.nodes.is_none() && self.game.outcome(history).is_none());
        let Some(Material { kinds, .. }) = material else { return self.general.solve(history, limits, signal) };
        let was_made = cache::has::<G>(&kinds);
        if !was_made {
            if time.is_some_and(|time| time < MIN_TIME_TO_MAKE) || Index::new::<G>(&kinds, MAX_PLACEMENTS).is_none() {
                return self.general.solve(history, limits, signal);
            }
            let glance = self.general.solve(history, &Limits::nodes(GLANCE_NODES), signal);
            if glance.plies.is_some() {
                return glance;
            }
        }
        let mut for_tables = limits.clone();
        (for_tables.time, for_tables.clock) = (time.map(|time| time / 4 * 3), None);
        let prober = Prober { game: &self.game, threads: limits.threads, budget: Budget::start(&for_tables, signal) };
        let solution = prober.solution(history).unwrap_or_else(|| {
            let mut rest = Limits::default();
            rest.time = time.map(|time| time.saturating_sub(whole.elapsed()));
            // Where the table has no verdict, a long search will find none either.
            rest.nodes = cache::has::<G>(&kinds).then_some(GLANCE_NODES);
            self.general.solve(history, &rest, signal)
        });
        Solution { elapsed: whole.elapsed(), ..solution }
    }
}
