//! `solve`: the proven result of a position.

use clap::Args;
use qiyuan_anygame::Limits;
use qiyuan_api::Proof;
use qiyuan_plain::{alternatives, flow, proof_in_words};
use serde_json::json;

use super::arguments::{Where, number, threads, time};
use super::context::{Context, Failure, effort};
use super::engines::interruptible;
use crate::WORDS;

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    place: Where,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "MS", value_parser = number, default_value = "45000")]
    time: u64,
    /// How many threads may work
    #[arg(long, value_name = "N", value_parser = number, default_value = "1")]
    threads: u64,
}

impl Solve {
    pub fn run(&self, context: &Context) -> Result<(), Failure> {
        let board = &*self.place.board(&context.catalogue)?;
        let mut limits = Limits::time(time(self.time)?);
        limits.threads = threads(self.threads)?;
        let solution = board.rules().solver().solve(board, &interruptible(limits))?;
        if context.json {
            return context.print(json!({
                "value": solution.verdict,
                "plies": solution.plies,
                "margin": solution.margin,
                "best": solution.best,
                "nodes": solution.nodes,
                "seconds": solution.elapsed.as_secs_f64(),
            }));
        }
        if let Some(outcome) = board.outcome() {
            return context.say(&WORDS.say("nothing-to-analyze").with("verdict", board.about().verdict(outcome)));
        }
        let proof = Proof { verdict: solution.verdict, plies: solution.plies, margin: solution.margin };
        context.say(&proof_in_words(board, &proof))?;
        if !solution.best.is_empty() {
            let heading = context.word(&WORDS.say("best-moves").with("side", board.about().side_name(board.turn())));
            let best = alternatives(board, &solution.best, context.look.language);
            context.print(flow([heading].into_iter().chain(best), " "))?;
        }
        context.say(&effort(solution.nodes, solution.elapsed))
    }
}
