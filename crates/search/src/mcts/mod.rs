//! Monte Carlo tree search: it plays random games, and looks harder at the moves that win more of them.

mod tree;

use std::cmp::Reverse;
use std::time::Duration;

use qiyuan_game::{Game, History, Random, Seat, mix, seeded};
use rand::seq::{IndexedRandom, SliceRandom};

use self::tree::{Node, ROOT, Tree};
use crate::{Analysis, Fate, Line, Meter, Score, Searcher, Task, value};

/// The tree's memory unless it is told otherwise. A full tree stops growing, and the playouts go on.
const USUAL_MEGABYTES: usize = 128;
/// A random game that is still open after this many plies is judged by the evaluation.
const LONGEST_PLAYOUT: usize = 300;
/// The lead, in the units of the evaluation, that counts as odds of e to 1.
const LEAD_PER_LOG_ODDS: f64 = 400.0;
const REPORT_INTERVAL: Duration = Duration::from_millis(250);

/// What stands in for random games, and for trying every move once: a network, usually.
pub trait Guide<G: Game>: Send {
    /// The chance of the seat that is to choose, from 0 to 1.
    fn chance(&mut self, game: &G, position: &G::Position) -> f64;

    /// The share of the search that each of `moves` deserves before any is tried. The shares add up to 1.
    fn priors(&mut self, game: &G, position: &G::Position, moves: &[G::Move]) -> Vec<f32>;
}

/// UCT, or PUCT if it has a [`Guide`], with proven wins and losses. It keeps the part of its tree that the moves since
/// its last search lead to.
pub struct Mcts<G: Game> {
    game: G,
    guide: Option<Box<dyn Guide<G>>>,
    tree: Tree<G::Move>,
    /// The game up to the root of the tree, and beyond it during a playout.
    history: History<G>,
    /// Whether the root has only some of its moves, so that the tree is of no use later.
    is_restricted: bool,
    most_nodes: usize,
    random: Random,
    moves: Vec<G::Move>,
    /// The nodes on the way down, each with the seat that chooses there.
    path: Vec<(usize, Seat)>,
}

impl<G: Game> Mcts<G> {
    /// A search of `game`.
    pub fn new(game: G) -> Mcts<G> {
        let mut search = Mcts {
            history: History::new(game.start()),
            game,
            guide: None,
            tree: Tree::new(),
            is_restricted: false,
            most_nodes: 0,
            random: seeded(0),
            moves: Vec::new(),
            path: Vec::new(),
        };
        search.set_memory(USUAL_MEGABYTES);
        search
    }

    /// A search that asks `guide` about each new position, and plays no random games.
    pub fn guided(game: G, guide: Box<dyn Guide<G>>) -> Mcts<G> {
        Mcts { guide: Some(guide), ..Mcts::new(game) }
    }

    /// How many playouts the tree holds, those of earlier searches included.
    pub fn playouts_held(&self) -> u64 {
        self.tree.nodes[ROOT].visits
    }

    fn take_root(&mut self, task: &Task<'_, G>) {
        let may_reuse = !self.is_restricted && task.among.is_empty();
        let continues = may_reuse && task.history.positions().starts_with(self.history.positions());
        let since = task.history.moves().strip_prefix(self.history.moves()).filter(|_| continues);
        self.tree = since.and_then(|moves| self.tree.after(moves)).unwrap_or_else(Tree::new);
        self.history.clone_from(task.history);
        self.random = seeded(mix(task.limits.seed) ^ task.history.moves().len() as u64);
        self.is_restricted = !task.among.is_empty();
        if self.is_restricted {
            self.tree.grow(ROOT, task.among);
            self.ask_priors(ROOT);
            self.tree.nodes[ROOT].is_complete = true;
        } else if self.tree.nodes[ROOT].children().is_empty() {
            self.expand(ROOT);
        }
    }

    /// Adds the candidates; or, once those are all proven, the other legal moves, so that no proof rests on a guess.
    fn expand(&mut self, node: usize) {
        self.moves.clear();
        self.game.moves(self.history.position(), &mut self.moves);
        let legal = self.moves.len();
        if self.tree.nodes[node].children().is_empty() {
            self.moves.clear();
            self.game.candidates(self.history.position(), &mut self.moves);
        }
        self.moves.shuffle(&mut self.random);
        self.tree.grow(node, &self.moves);
        self.tree.nodes[node].is_complete = self.moves.len() == legal;
        self.ask_priors(node);
    }

    fn ask_priors(&mut self, node: usize) {
        let (Some(guide), children) = (&mut self.guide, self.tree.nodes[node].children()) else { return };
        let children = &mut self.tree.nodes[children];
        let moves: Vec<_> = children.iter().filter_map(|child| child.played).collect();
        let priors = guide.priors(&self.game, self.history.position(), &moves);
        children.iter_mut().zip(priors).for_each(|(child, prior)| child.prior = prior);
    }

    fn is_full(&self) -> bool {
        self.tree.nodes.len() >= self.most_nodes
    }

    /// Walks down to a node that is new or proven, growing the tree on the way.
    fn descend(&mut self) -> usize {
        let mut node = ROOT;
        self.path.clear();
        while self.tree.nodes[node].fate.is_none() && (node == ROOT || self.tree.nodes[node].visits > 0) {
            let seat = self.game.actor(self.history.position());
            let Some(child) = self.tree.select(node, seat, self.guide.is_some()) else {
                if self.tree.nodes[node].is_complete || self.is_full() {
                    break;
                }
                self.expand(node);
                continue;
            };
            self.path.push((node, seat));
            node = child;
            self.tree.nodes[node].played.into_iter().for_each(|played| self.history.play(&self.game, played));
            if self.tree.nodes[node].visits == 0 {
                self.tree.nodes[node].fate = self.ending();
            }
        }
        node
    }

    fn ending(&self) -> Option<Fate> {
        let outcome = self.game.outcome(&self.history)?;
        Some(Fate::of_outcome(&self.game, self.history.position(), outcome))
    }

    /// Asks the guide or plays on at random, and gives the first seat's result from 0 to 1.
    fn play_out(&mut self) -> f64 {
        if let Some(guide) = &mut self.guide {
            let chance = guide.chance(&self.game, self.history.position());
            return if self.game.actor(self.history.position()) == Seat::First { chance } else { 1.0 - chance };
        }
        for _ in 0..LONGEST_PLAYOUT {
            self.moves.clear();
            self.game.moves(self.history.position(), &mut self.moves);
            let Some(&played) = self.moves.choose(&mut self.random) else { break };
            self.history.play(&self.game, played);
            if let Some(fate) = self.ending() {
                return fate.winner.map_or(0.5, |winner| f64::from(winner == Seat::First));
            }
        }
        let position = self.history.position();
        let lead = f64::from(value::of_position(&self.game, position));
        let lead = if self.game.actor(position) == Seat::First { lead } else { -lead };
        1.0 / (1.0 + (-lead / LEAD_PER_LOG_ODDS).exp())
    }

    /// One round: down the tree, a random game, and its result back up.
    fn iterate(&mut self) {
        let root_ply = self.history.moves().len();
        let leaf = self.descend();
        let mut is_proven = self.tree.nodes[leaf].fate.is_some();
        let result = if is_proven { self.tree.nodes[leaf].win_rate(Seat::First) } else { self.play_out() };
        for node in self.path.iter().map(|&(node, _)| node).chain([leaf]) {
            self.tree.nodes[node].visits += 1;
            self.tree.nodes[node].first_seat_wins += result;
        }
        for &(node, seat) in self.path.iter().rev() {
            if is_proven {
                self.tree.settle(node, seat);
                is_proven = self.tree.nodes[node].fate.is_some();
            }
        }
        while self.history.moves().len() > root_ply {
            self.history.undo();
        }
    }

    /// The move of `first`, and then the best-liked replies for as long as they have been tried.
    fn line(&self, first: &Node<G::Move>) -> Line<G::Move> {
        let mut position = self.history.position().clone();
        let mut line = Line { score: Score::WinRate(first.win_rate(self.game.actor(&position))), moves: Vec::new() };
        let mut next = Some(first);
        while let Some((node, played)) = next.and_then(|node| Some((node, node.played?))) {
            line.moves.push(played);
            position = self.game.play(&position, played);
            let tried = self.tree.nodes[node.children()].iter().filter(|child| child.visits > 0);
            next = tried.max_by_key(|child| child.merit(self.game.actor(&position)));
        }
        line
    }

    fn analysis(&self, lines: usize, depth: u32, meter: &Meter) -> Analysis<G::Move> {
        let seat = self.game.actor(self.history.position());
        let mut children: Vec<_> = self.tree.nodes[self.tree.nodes[ROOT].children()].iter().collect();
        children.sort_by_key(|child| Reverse(child.merit(seat)));
        let lines = children.into_iter().take(lines.max(1)).map(|child| self.line(child)).collect();
        Analysis { depth, nodes: meter.nodes(), elapsed: meter.elapsed(), lines }
    }
}

impl<G: Game> Searcher<G> for Mcts<G> {
    fn search(&mut self, task: &Task<'_, G>, report: &mut dyn FnMut(&Analysis<G::Move>)) -> Analysis<G::Move> {
        let (limits, mut meter) = (task.limits, Meter::start(task.limits, task.signal));
        self.take_root(task);
        let is_forced = limits.playing && task.history.legal_moves(&self.game).len() == 1;
        let (mut depth, mut next_report) = (0, REPORT_INTERVAL);
        while self.tree.nodes[ROOT].fate.is_none() {
            self.iterate();
            depth = depth.max(self.path.len() as u32);
            let elapsed = meter.elapsed();
            let is_deep_enough = limits.depth.is_some_and(|most| depth >= most || self.is_full());
            let is_due = !task.signal.is_pondering() && limits.clock.is_some_and(|clock| elapsed >= clock.share());
            if meter.count() || meter.look() || is_forced || is_deep_enough || is_due {
                break;
            }
            if elapsed >= next_report {
                report(&self.analysis(limits.lines, depth, &meter));
                next_report = elapsed + REPORT_INTERVAL;
            }
        }
        let analysis = self.analysis(limits.lines, depth, &meter);
        report(&analysis);
        analysis
    }

    fn forget(&mut self) {
        self.tree = Tree::new();
    }

    fn set_memory(&mut self, megabytes: usize) {
        // Half is kept free for the copy that reuse makes. Children are numbered in 32 bits.
        let nodes = megabytes.saturating_mul(1 << 20) / 2 / size_of::<Node<G::Move>>();
        self.most_nodes = nodes.min(u32::MAX as usize / 2);
    }
}
