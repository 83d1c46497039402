//! The features of a game that has none of its own: whose piece stands on each point, as anyone can see.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use qiyuan_game::view::PointId;
use qiyuan_game::{BoardView, Game, History, Message, Side};
use qiyuan_nnue::{Features, Layout, Shape};

use crate::WORDS;

const MAX_POINTS: usize = 4096;

/// For each point, where a turn or a reflection of the board takes it.
type Symmetry = Vec<PointId>;

#[derive(Clone)]
pub(crate) struct GenericFeatures {
    pub layout: Arc<Layout>,
}

impl GenericFeatures {
    pub fn new<G: Game>(game: &G, spec: String) -> Result<GenericFeatures, Message> {
        let start = game.start();
        let view = game.view(&start);
        if !(1..=MAX_POINTS).contains(&view.points.len()) {
            return Err(WORDS.say("board-too-large").with("game", spec));
        }
        let moves = History::<G>::new(start.clone()).legal_moves(game);
        let targets: Vec<_> = moves.iter().filter_map(|&legal| game.clicks(&start, legal).points.pop()).collect();
        let mut symmetries = vec![(0..view.points.len()).collect()];
        symmetries.extend((1..8).filter_map(|way| turned(&view, way)).filter(|each| keeps(each, &view, &targets)));
        let (points, words) = (view.points.len(), view.points.len().div_ceil(64));
        let shape = Shape { planes: 1, words, points, symmetries: symmetries.len(), buckets: 1, has_policy: true };
        let layout = Layout::new(spec, "pieces-1", shape, |bit, _, symmetry| symmetries[symmetry][bit % points]);
        Ok(GenericFeatures { layout: Arc::new(layout) })
    }

    pub fn features<G: Game>(&self, game: &G, position: &G::Position) -> Features {
        self.features_without(game, position, None)
    }

    /// The same, as if nothing stood on the point `absent`.
    pub fn features_without<G: Game>(&self, game: &G, position: &G::Position, absent: Option<PointId>) -> Features {
        let Shape { words, points, .. } = self.layout.shape;
        let mut planes = vec![0; 2 * words];
        for piece in
            game.view(position).pieces.iter().filter(|piece| piece.point < points && Some(piece.point) != absent)
        {
            for side in Side::BOTH.into_iter().filter(|&side| piece.side.is_none_or(|owner| owner == side)) {
                planes[side.index() * words + piece.point / 64] |= 1 << (piece.point % 64);
            }
        }
        let turn = game.turn(position);
        Features { planes, turn, orientation: [None; 2], bucket: 0, hand_written: 0, points: Vec::new() }
    }

    /// The point that a move is known by: the last that is clicked.
    pub fn target<G: Game>(game: &G, position: &G::Position, legal: G::Move) -> Option<u16> {
        game.clicks(position, legal).points.pop().map(|point| point as u16)
    }
}

/// One of a square's eight symmetries, if it takes every point to a point.
fn turned(view: &BoardView, way: u8) -> Option<Symmetry> {
    let ids: HashMap<_, _> =
        view.points.iter().enumerate().map(|(id, point)| ((point.column, point.row), id)).collect();
    let (right, bottom) = (ids.keys().map(|place| place.0).max()?, ids.keys().map(|place| place.1).max()?);
    let images = view.points.iter().map(|point| {
        let column = if way & 1 == 0 { point.column } else { right - point.column };
        let row = if way & 2 == 0 { point.row } else { bottom - point.row };
        ids.get(&if way & 4 == 0 { (column, row) } else { (row, column) }).copied()
    });
    images.collect()
}

/// The rules are taken to respect a symmetry that leaves the start and the points of its moves as they are.
fn keeps(symmetry: &Symmetry, start: &BoardView, targets: &[PointId]) -> bool {
    let pieces = start.pieces.iter().map(|piece| (piece.point, piece.side.map(Side::index), piece.kind));
    let marks: BTreeSet<_> = pieces.chain(targets.iter().map(|&point| (point, None, ""))).collect();
    marks.iter().all(|&(point, side, kind)| symmetry.get(point).is_some_and(|&to| marks.contains(&(to, side, kind))))
}
