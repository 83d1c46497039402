//! What a game may bring besides its rules.

use std::sync::{Arc, OnceLock};

use qiyuan_game::view::Piece;
use qiyuan_game::{Arrangement, Bundled, Editable, Game, History, Message, Right};
use qiyuan_nnue::Network;
use qiyuan_records::{Format, Spelling, Tags};
use qiyuan_search::tapered::{Features, Share, Weights};
use qiyuan_search::{AlphaBeta, Child, Driver, GeneralSolver, Ladder, Searcher, Solver};

use crate::{Coach, Learning, Notation, Theory, Working};

type WriteMove<G> = fn(&<G as Game>::Position, <G as Game>::Move, Notation) -> String;

/// The methods of an [`Editable`] game, for code that knows only that it is a [`Game`].
#[derive(Clone)]
pub(crate) struct Editing<G: Game> {
    pub palette: fn(&G) -> Vec<Piece>,
    pub write: fn(&G, &Arrangement) -> Result<String, Message>,
    pub rights: fn(&G, &G::Position) -> Vec<Right>,
}

/// A game's optional extras. Whatever it leaves out, it gets in the generic form.
pub struct Equipment<G: Game> {
    pub(crate) engine: fn(&G) -> Box<dyn Searcher<G>>,
    pub(crate) data: Bundled,
    pub(crate) sharp_lead: Option<u32>,
    pub(crate) editor: Option<Editing<G>>,
    pub(crate) ladder: Ladder,
    pub(crate) children: [Child; 3],
    pub(crate) solver: fn(&G) -> Box<dyn Solver<G>>,
    pub(crate) coach: Coach<G>,
    pub(crate) lessons: Bundled,
    pub(crate) picture: Option<&'static [&'static str]>,
    pub(crate) is_held: Option<fn(&G) -> bool>,
    pub(crate) prescribed: fn(&G, &History<G>, &Tags) -> usize,
    pub(crate) hand_written: fn(&G, &G::Position) -> i32,
    pub(crate) terms: fn(&G, &G::Position) -> Vec<Share>,
    pub(crate) working: Option<fn(&G, &G::Position) -> Working>,
    pub(crate) tuning: Option<Tuning<G>>,
    pub(crate) learning: Option<Learning<G>>,
    shipped_network: OnceLock<Option<Arc<Network>>>,
    pub(crate) formats: &'static [Format],
    pub(crate) spelling: Spelling,
    pub(crate) theory: Option<Theory<G>>,
    pub(crate) pgn_notation: Option<WriteMove<G>>,
}

/// What `tune` needs of an evaluation that adds up weighted terms.
pub struct Tuning<G: Game> {
    /// The weights that it plays with.
    pub weights: fn() -> Weights,
    /// The terms of a position, given its best move; or nothing, if the position is not quiet.
    pub features: fn(&G, &G::Position, G::Move) -> Option<Features>,
}

impl<G: Game> Default for Equipment<G> {
    fn default() -> Equipment<G> {
        Equipment {
            engine: generic_engine,
            data: Bundled::EMPTY,
            sharp_lead: None,
            editor: None,
            ladder: Ladder::USUAL,
            children: Child::USUAL,
            solver: |game| Box::new(GeneralSolver::new(game.clone())),
            coach: Coach::default(),
            lessons: Bundled::EMPTY,
            picture: None,
            is_held: None,
            prescribed: |_, _, _| 0,
            hand_written: G::evaluate,
            terms: |_, _| Vec::new(),
            working: None,
            tuning: None,
            learning: None,
            shipped_network: OnceLock::new(),
            formats: &[],
            spelling: Spelling::PLAIN,
            theory: None,
            pgn_notation: None,
        }
    }
}

impl<G: Game> Equipment<G> {
    /// The search behind `best` and the levels, in place of plain alpha-beta.
    #[doc(hidden)]
    #[must_use]
    pub fn with_engine(self, engine: fn(&G) -> Box<dyn Searcher<G>>) -> Equipment<G> {
        Equipment { engine, ..self }
    }

    /// A file that the engine needs. A browser that cannot fetch it says so, and does not play without it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_data(self, data: Bundled) -> Equipment<G> {
        Equipment { data, ..self }
    }

    /// Says that a few careless moves often decide the game, in ways that only a deep search sees: strong
    /// players win from more than `lead`.
    #[doc(hidden)]
    #[must_use]
    pub fn with_sharp_openings(self, lead: u32) -> Equipment<G> {
        Equipment { sharp_lead: Some(lead), ..self }
    }

    /// Lets people set up positions piece by piece, and not only as text.
    #[must_use]
    pub fn with_editor(self) -> Equipment<G>
    where
        G: Editable,
    {
        Equipment {
            editor: Some(Editing { palette: G::palette, write: G::write_arrangement, rights: G::rights }),
            ..self
        }
    }

    /// What the game knows that helps people study it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_coach(self, coach: Coach<G>) -> Equipment<G> {
        Equipment { coach, ..self }
    }

    /// How many of a game's first plies were laid down by a rule, so that a review does not judge them.
    #[doc(hidden)]
    #[must_use]
    pub fn with_prescribed(self, prescribed: fn(&G, &History<G>, &Tags) -> usize) -> Equipment<G> {
        Equipment { prescribed, ..self }
    }

    /// The game's symmetries, pieces and opening names, for the library.
    #[doc(hidden)]
    #[must_use]
    pub fn with_theory(self, theory: Theory<G>) -> Equipment<G> {
        Equipment { theory: Some(theory), ..self }
    }

    /// The file of lessons that comes with the game.
    #[doc(hidden)]
    #[must_use]
    pub fn with_lessons(self, lessons: Bundled) -> Equipment<G> {
        Equipment { lessons, ..self }
    }

    /// The moves that lead to the game's picture on the home page, under its usual options.
    #[doc(hidden)]
    #[must_use]
    pub fn with_picture(self, moves: &'static [&'static str]) -> Equipment<G> {
        Equipment { picture: Some(moves), ..self }
    }

    /// The game's own ten levels.
    #[must_use]
    pub fn with_ladder(self, ladder: Ladder) -> Equipment<G> {
        Equipment { ladder, ..self }
    }

    /// The game's own three opponents for children, the weakest first.
    #[doc(hidden)]
    #[must_use]
    pub fn with_children(self, children: [Child; 3]) -> Equipment<G> {
        Equipment { children, ..self }
    }

    /// The solver behind `solve` and `perfect`, in place of the general one.
    #[doc(hidden)]
    #[must_use]
    pub fn with_solver(self, solver: fn(&G) -> Box<dyn Solver<G>>) -> Equipment<G> {
        Equipment { solver, ..self }
    }

    /// Makes `best` and the top level ask the solver before they search. `is_held` says whether, under a game's
    /// options, the solver answers every position in a few seconds; without it, `perfect` gives the solver a short trial.
    #[must_use]
    pub fn with_perfect_play(self, is_held: fn(&G) -> bool) -> Equipment<G> {
        Equipment { is_held: Some(is_held), ..self }
    }

    /// What the game's moves look like, so that its records are recognised and its glued moves are parted.
    #[must_use]
    pub fn with_spelling(self, spelling: Spelling) -> Equipment<G> {
        Equipment { spelling, ..self }
    }

    /// How a move is written in PGN, where the game's programs read it otherwise than people do.
    #[doc(hidden)]
    #[must_use]
    pub fn with_pgn_notation(self, write: WriteMove<G>) -> Equipment<G> {
        Equipment { pgn_notation: Some(write), ..self }
    }

    /// The game's own record formats, besides PGN, move lists and JSON.
    #[must_use]
    pub fn with_formats(self, formats: &'static [Format]) -> Equipment<G> {
        Equipment { formats, ..self }
    }

    /// The terms that [`Game::evaluate`] adds up, for people who want to see them. Whatever they leave out is shown as
    /// one more.
    #[must_use]
    pub fn with_terms(self, terms: fn(&G, &G::Position) -> Vec<Share>) -> Equipment<G> {
        Equipment { terms, ..self }
    }

    /// The hand-written evaluation of the game's own engine, where that is not [`Game::evaluate`]. The terms are then its.
    #[doc(hidden)]
    #[must_use]
    pub fn with_hand_written(self, hand_written: fn(&G, &G::Position) -> i32) -> Equipment<G> {
        Equipment { hand_written, ..self }
    }

    /// The arithmetic that solves each position.
    #[doc(hidden)]
    #[must_use]
    pub fn with_working(self, working: fn(&G, &G::Position) -> Working) -> Equipment<G> {
        Equipment { working: Some(working), ..self }
    }

    /// Lets `tune` fit the game's evaluation.
    #[doc(hidden)]
    #[must_use]
    pub fn with_tuning(self, tuning: Tuning<G>) -> Equipment<G> {
        Equipment { tuning: Some(tuning), ..self }
    }

    /// Gives the game's own search a network.
    #[doc(hidden)]
    #[must_use]
    pub fn with_learning(self, learning: Learning<G>) -> Equipment<G> {
        Equipment { learning: Some(learning), ..self }
    }

    /// It is read when it is first wanted.
    pub(crate) fn shipped_network(&self) -> Option<Arc<Network>> {
        let Learning { weights, layout, .. } = self.learning.as_ref()?;
        let weights = weights.bytes().ok()?;
        self.shipped_network.get_or_init(|| Network::read(weights, |_| Ok(layout())).ok().map(Arc::new)).clone()
    }
}

fn generic_engine<G: Game>(game: &G) -> Box<dyn Searcher<G>> {
    Box::new(Driver::new(game.clone(), AlphaBeta::new(game.clone())))
}
