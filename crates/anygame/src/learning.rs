//! What a game brings for its network, and what the network is shown.

use std::sync::Arc;

use qiyuan_game::{Bundled, Game, History};
use qiyuan_nnue::{Evaluator, Features, Layout, Network};
use qiyuan_search::Searcher;

/// What the computer players judge positions by.
#[derive(Clone)]
pub enum Evaluation {
    /// For `best`, the network that the game comes with, if it has one.
    Shipped,
    /// No network.
    HandWritten,
    /// This network, for every player of its game.
    Given(Arc<Network>),
}

/// What a game brings so that its own search can use a network.
pub struct Learning<G: Game> {
    /// What its features mean.
    pub layout: fn() -> Arc<Layout>,
    /// Those of one position.
    pub features: fn(&G, &G::Position) -> Features,
    /// Those before each move of a game; or nothing, where the position was not quiet.
    pub observe: fn(&G, &History<G>) -> Vec<Option<Observation>>,
    /// Its search with a network.
    pub engine: fn(&G, Evaluator) -> Box<dyn Searcher<G>>,
    /// The file of the network that ships; empty if none does.
    pub weights: Bundled,
}

impl<G: Game> Learning<G> {
    /// An [`observe`](Self::observe) for a game that gains nothing by going through the positions in order.
    pub fn each_quiet(
        history: &History<G>,
        is_quiet: fn(&G::Position, G::Move) -> bool,
        features: fn(&G::Position) -> Features,
    ) -> Vec<Option<Observation>> {
        let plies = history.positions().iter().zip(history.moves());
        let observe = |position| Observation { features: features(position), played: None };
        plies.map(|(position, &played)| is_quiet(position, played).then(|| observe(position))).collect()
    }
}

/// A position that a network can learn from.
pub struct Observation {
    /// What the network is shown.
    pub features: Features,
    /// The point that was played to, if there is one and the network learns moves.
    pub played: Option<u16>,
}
