//! The numbers that say how boldly the search prunes.

use crate::value::Value;

/// A game's pruning margins, in the units of its evaluation.
#[derive(Clone, Copy, Debug)]
pub struct Margins {
    /// Whether to prune, reduce and extend at all. Without, the search gives minimax's values.
    pub selective: bool,
    /// Half the width of the first window at the root.
    pub aspiration: Value,
    /// Per ply, the lead over beta at which a position is not searched.
    pub reverse_futility: Value,
    /// Per ply, the lag behind alpha at which only tactical moves are searched.
    pub razoring: Value,
    /// The plies by which a null move is searched shallower, before depth and lead add to them.
    pub null_move_reduction: i32,
    /// The lead over beta for which a null move is searched one ply shallower.
    pub null_move_step: Value,
    /// The lead over beta that a shallow search of a tactical move must show to stand for the deep one.
    pub probable_cut: Value,
    /// The most that a quiet move gains at once.
    pub futility: Value,
    /// What each further ply can add to that.
    pub futility_per_ply: Value,
    /// The most that a tactical move at a leaf gains beyond its prize.
    pub leaf_futility: Value,
    /// The lag behind alpha at which a leaf skips even exchanges too, if it ever does.
    pub leaf_exchange: Option<Value>,
    /// Per ply squared, the material that a quiet move may give away and still be searched.
    pub quiet_sacrifice: Value,
    /// Per ply, the same for a tactical or forcing move.
    pub tactical_sacrifice: Value,
    /// The most that a tactical move gains at once beyond its prize, if such moves are ever skipped for that.
    pub tactical_futility: Option<Value>,
    /// In 1024ths of a ply, how much shallower a late move is searched: so much, and so much times the product of the
    /// binary logarithms of depth and rank.
    pub reduction: (i32, i32),
    /// What is added to that where the node is expected to fail high.
    pub cut_reduction: i32,
    /// The score of a move's past success that is worth one ply less of reduction.
    pub score_per_ply: i32,
    /// The leads over the best value so far under which a reduced move that beats alpha is searched again a ply short
    /// of its full depth, and over which a ply past it.
    pub second_look: Option<(Value, Value)>,
    /// The lag behind alpha at which a remembered refutation is taken for singular without a test.
    pub rescue: Option<Value>,
    /// The least depth at which a remembered move is tested for being singular.
    pub singular_depth: i32,
    /// In sixteenths per ply, the lead over every other move that makes a move singular.
    pub singular: Value,
    /// The further lead for which it is extended twice.
    pub doubly_singular: Value,
    /// How many moves an improving node tries before it skips the quiet ones: so many, and so many halves for each ply
    /// squared. Any other node tries half as many.
    pub late_moves: (i32, i32),
    /// The lead over beta at which a node counts as improving, however it stood before.
    pub improving_lead: Option<Value>,
    /// Per ply, the record of failure at which a quiet move is skipped.
    pub hopeless_score: i32,
    /// The most depth at which a sound forcing move is searched a ply deeper.
    pub forcing_depth: i32,
    /// How many times the usual bonus a best move earns.
    pub learning: i32,
    /// In eighths of that bonus, what each move that failed before it loses.
    pub penalty: i32,
    /// The bonus that a quiet move earns for each unit that it adds to the evaluation.
    pub bonus_per_gain: i32,
    /// Whether a node puts its evaluation in the table at once, so that it is kept even if a shortcut ends the node.
    pub keeps_evaluations: bool,
    /// Whether a value over beta is drawn back toward it, the more the shallower the search that gave it.
    pub tempers_cuts: bool,
}

impl Margins {
    /// For an evaluation in which a minor piece is worth 300 to 400.
    pub const USUAL: Margins = Margins {
        selective: true,
        aspiration: 16,
        reverse_futility: 65,
        razoring: 260,
        null_move_reduction: 4,
        null_move_step: 160,
        probable_cut: 180,
        futility: 90,
        futility_per_ply: 80,
        leaf_futility: 140,
        leaf_exchange: None,
        quiet_sacrifice: 22,
        tactical_sacrifice: 100,
        tactical_futility: None,
        reduction: (820, 205),
        cut_reduction: 1536,
        score_per_ply: 7000,
        second_look: None,
        rescue: None,
        singular_depth: 6,
        singular: 20,
        doubly_singular: 18,
        late_moves: (3, 2),
        improving_lead: None,
        hopeless_score: -2200,
        forcing_depth: 1,
        learning: 1,
        penalty: 8,
        bonus_per_gain: 0,
        keeps_evaluations: false,
        tempers_cuts: false,
    };
}
