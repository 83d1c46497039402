//! The program's own computer players.

use std::sync::Arc;
use std::time::Duration;

use qiyuan_game::{Game, History, Message, mix, read_move, seeded};
use qiyuan_nnue::{Evaluator, Network};
use qiyuan_search::{
    Analysis, Childlike, Levelled, Limits, Line, Mcts, Parameter, Perfect, Score, Searcher, Signal, Solver, Task,
    Techniques, Textbook, Verdict,
};
use rand::RngExt;

use crate::board::TypedBoard;
use crate::typed::TypedRules;
use crate::{Board, Engine, Player, Request, Rules, WORDS};

/// The positions within which a solver must settle the start of a game that does not say whether it is held.
const TRIAL_NODES: u64 = 300_000;

pub(crate) fn hire<G: Game>(rules: &TypedRules<G>, player: &Player) -> Result<Box<dyn Engine>, Message> {
    let (game, equipment) = (&rules.game, &rules.equipment);
    let engine = |network: Option<Arc<Network>>| match equipment.learning.as_ref().zip(network) {
        Some((learning, network)) => (learning.engine)(game, Evaluator::new(network)),
        None => (equipment.engine)(game),
    };
    let solver_first = |search| match equipment.is_held {
        Some(is_held) => Box::new(Perfect::new(game.clone(), (equipment.solver)(game), search, is_held(game))),
        None => search,
    };
    // The ladders are measured with the hand-written evaluations, so a better network leaves each level as it is.
    let level = |number| Box::new(Levelled::new(game.clone(), engine(rules.given_network()), equipment.ladder, number));
    // A browser that cannot fetch what a player judges by says so, and does not play without it.
    if let (Player::Best | Player::Puct { .. }, Some(learning)) = (player, &equipment.learning) {
        learning.weights.bytes()?;
    }
    if let Player::Best | Player::Level(_) | Player::Child(_) | Player::Perfect = player {
        equipment.data.bytes()?;
    }
    let searcher: Box<dyn Searcher<G>> = match *player {
        Player::Random => Box::new(RandomMover(game.clone())),
        Player::Minimax { .. } => Box::new(Textbook::new(game.clone(), Techniques::NONE)),
        Player::AlphaBeta { .. } => Box::new(Textbook::new(game.clone(), Techniques::ALL)),
        Player::Mcts { .. } => Box::new(Mcts::new(game.clone())),
        Player::Puct { .. } => Box::new(Mcts::puct(game.clone(), rules.policy_value()?)),
        Player::Best => solver_first(engine(rules.network())),
        Player::Level(Player::TOP_LEVEL) => solver_first(level(Player::TOP_LEVEL)),
        Player::Level(number) => level(number),
        Player::Child(number) => {
            let child = equipment.children[usize::from(number.clamp(1, Player::TOP_CHILD)) - 1];
            Box::new(Childlike::new(game.clone(), engine(rules.given_network()), child))
        }
        Player::Adaptive => return Err(WORDS.say("player-adaptive-alone")),
        Player::Perfect => {
            let solver = solver_that_holds(rules)?;
            Box::new(Perfect::new(game.clone(), solver, level(Player::TOP_LEVEL), true))
        }
        _ => return Err(WORDS.say("player-unavailable").with("player", player.to_string())),
    };
    Ok(Box::new(Computer { game: game.clone(), searcher, player: player.clone() }))
}

fn solver_that_holds<G: Game>(rules: &TypedRules<G>) -> Result<Box<dyn Solver<G>>, Message> {
    let (game, start) = (&rules.game, History::new(rules.game.start()));
    let mut solver = (rules.equipment.solver)(game);
    let is_held = match rules.equipment.is_held {
        Some(is_held) => is_held(game),
        None => solver.solve(&start, &Limits::nodes(TRIAL_NODES), &Signal::default()).verdict != Verdict::Unknown,
    };
    if is_held { Ok(solver) } else { Err(WORDS.say("player-not-perfect").with("game", rules.spec())) }
}

struct Computer<G: Game> {
    game: G,
    searcher: Box<dyn Searcher<G>>,
    player: Player,
}

impl<G: Game> Engine for Computer<G> {
    fn search(
        &mut self,
        board: &dyn Board,
        request: &Request,
        report: &mut dyn FnMut(&Analysis<String>),
    ) -> Result<Analysis<String>, Message> {
        let (game, history) = (&self.game, &TypedBoard::<G>::behind(board)?.history);
        if history.legal_moves(game).is_empty() {
            return Err(qiyuan_game::WORDS.say("game-over"));
        }
        let among = request.among.iter().map(|text| read_move(game, history.position(), text));
        let among = among.collect::<Result<Vec<_>, _>>()?;
        let mut limits = request.limits.clone();
        match self.player {
            Player::Minimax { depth } | Player::AlphaBeta { depth } => limits.depth = depth.or(limits.depth),
            Player::Mcts { playouts } | Player::Puct { playouts } => limits.nodes = playouts.or(limits.nodes),
            _ => {}
        }
        let task = Task { history, limits: &limits, signal: &request.signal, among: &among };
        let written = |analysis: &Analysis<G::Move>| analysis.map(|&each| game.write_move(each));
        Ok(written(&self.searcher.search(&task, &mut |analysis| report(&written(analysis)))))
    }

    fn forget(&mut self) {
        self.searcher.forget();
    }

    fn set_memory(&mut self, megabytes: usize) {
        self.searcher.set_memory(megabytes);
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.searcher.parameters()
    }

    fn set_parameter(&mut self, name: &str, value: Option<i32>) {
        self.searcher.set_parameter(name, value);
    }
}

struct RandomMover<G>(G);

impl<G: Game> Searcher<G> for RandomMover<G> {
    fn search(&mut self, task: &Task<'_, G>, _: &mut dyn FnMut(&Analysis<G::Move>)) -> Analysis<G::Move> {
        let moves = if task.among.is_empty() { task.history.legal_moves(&self.0) } else { task.among.to_vec() };
        let mut random = seeded(mix(task.limits.seed) ^ task.history.moves().len() as u64);
        let line = Line::new(Score::Cp(0), vec![moves[random.random_range(0..moves.len())]]);
        Analysis { depth: 0, nodes: 0, elapsed: Duration::ZERO, lines: vec![line] }
    }
}
