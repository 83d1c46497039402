//! How a game meets its network: which one plays, what it is shown, and how it guides a tree search.

use std::sync::Arc;

use qiyuan_game::{Game, History, Message};
use qiyuan_nnue::{CENTIPAWNS_PER_LOGIT, Evaluator, Features, Network, win_probability};
use qiyuan_search::PolicyValue;

use crate::generic_features::GenericFeatures;
use crate::typed::TypedRules;
use crate::{Evaluation, Observation, Rules};

impl<G: Game> TypedRules<G> {
    pub fn given_network(&self) -> Option<Arc<Network>> {
        let Evaluation::Given(network) = &self.evaluation else { return None };
        self.layout().and_then(|layout| network.check(&layout)).is_ok().then(|| network.clone())
    }

    pub fn generic_features(&self) -> Result<&GenericFeatures, Message> {
        self.generic_features
            .get_or_init(|| GenericFeatures::new(&self.game, self.spec()))
            .as_ref()
            .map_err(Message::clone)
    }

    pub fn observe(&self, history: &History<G>) -> Vec<Option<Observation>> {
        if let Some(learning) = &self.equipment.learning {
            return (learning.observe)(&self.game, history);
        }
        let observe = |(position, &played)| {
            let features = self.generic_features().ok()?.features(&self.game, position);
            Some(Observation { features, played: GenericFeatures::target(&self.game, position, played) })
        };
        history.positions().iter().zip(history.moves()).map(observe).collect()
    }

    /// What `puct` searches by. Without a network its policy is uniform, and it knows no more than the features tell.
    pub fn policy_value(&self) -> Result<Box<dyn PolicyValue<G>>, Message> {
        let layout = self.layout()?;
        let evaluator = Evaluator::new(self.network().unwrap_or_else(|| Arc::new(Network::blank(layout))));
        Ok(match self.equipment.learning.as_ref().map(|learning| learning.features) {
            Some(features) => Box::new(NetworkPolicyValue { evaluator, features }),
            None => {
                let generic_features = self.generic_features()?.clone();
                let features = move |game: &G, position: &G::Position| generic_features.features(game, position);
                Box::new(NetworkPolicyValue { evaluator, features })
            }
        })
    }
}

struct NetworkPolicyValue<Describe> {
    evaluator: Evaluator,
    features: Describe,
}

impl<G: Game, Describe: Fn(&G, &G::Position) -> Features + Send> PolicyValue<G> for NetworkPolicyValue<Describe> {
    fn value(&mut self, game: &G, position: &G::Position) -> f64 {
        win_probability(self.evaluator.evaluate(0, &(self.features)(game, position)) as f32).into()
    }

    fn policy(&mut self, game: &G, position: &G::Position, moves: &[G::Move]) -> Vec<f32> {
        self.evaluator.evaluate(0, &(self.features)(game, position));
        let logit = |&legal: &G::Move| self.evaluator.policy_logit(GenericFeatures::target(game, position, legal));
        let logits: Vec<i32> = moves.iter().map(logit).collect();
        let most = logits.iter().copied().max().unwrap_or(0);
        let odds: Vec<f32> =
            logits.iter().map(|each| ((each - most) as f32 / CENTIPAWNS_PER_LOGIT as f32).exp()).collect();
        let total: f32 = odds.iter().sum();
        odds.iter().map(|each| each / total).collect()
    }
}
