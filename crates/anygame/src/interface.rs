//! What a front end holds of any game. These traits name each other, so they are declared together.

use std::any::Any;
use std::sync::Arc;

use qiyuan_game::view::{MovePath, Piece};
use qiyuan_game::{About, Arrangement, BoardView, Handicap, Language, Message, Options, Outcome, Right, Seat, Side};
use qiyuan_nnue::{Layout, Network};
use qiyuan_records::{Ending, Record, Tags, Tree};
use qiyuan_search::tapered::{Features, Weights};
use qiyuan_search::{Analysis, Limits, Parameter, Signal, Solution, Verdict};

use crate::motifs::{Measurement, MotifInfo, Sighting};
use crate::record_rules::RecordRules;
use crate::{Filing, Flaw, Geometry, Inspector, Observation, Opening, Player, Slip, StudyData, Visit};

/// One game under one choice of options. Only this crate implements it.
///
/// ```
/// let rules = qiyuan::catalogue().open("tictactoe")?;
/// assert_eq!(rules.clone().start().legal().len(), 9);
/// assert_eq!(rules.set_up("xo1/1x1/2o x")?.legal().len(), 5);
/// # Ok::<(), qiyuan::Message>(())
/// ```
pub trait Rules: Send + Sync {
    /// The game's names, sides, options and words.
    fn about(&self) -> &'static About;

    /// The value of each option.
    fn options(&self) -> &Options;

    /// The text that opens these rules again, such as `gomoku:rule=renju`. Defaults are left out.
    fn spec(&self) -> String {
        let (name, options) = (self.about().name, self.options().to_string());
        if options.is_empty() { name.to_owned() } else { format!("{name}:{options}") }
    }

    /// A board at the usual start.
    fn start(self: Arc<Self>) -> Box<dyn Board>;

    /// A board at `position`, as a person typed it.
    ///
    /// # Errors
    /// Text that is no position, or an impossible position, with the cause.
    fn set_up(self: Arc<Self>, position: &str) -> Result<Box<dyn Board>, Message>;

    /// The customary starts at which one side gives odds.
    fn handicaps(&self) -> Vec<Handicap>;

    /// The position editor, if the game has one.
    fn editor(&self) -> Option<Box<dyn Editor>>;

    /// One of the program's own computer players.
    ///
    /// # Errors
    /// A person, an outside program, or a player that cannot play this game.
    fn engine(&self, player: &Player) -> Result<Box<dyn Engine>, Message>;

    /// What the game's coach knows of every position.
    #[doc(hidden)]
    fn study_data(&self) -> StudyData;

    /// The ideas that the game's coach can name.
    #[doc(hidden)]
    fn motifs(&self) -> Vec<MotifInfo>;

    /// The coach's words for the measure `key`. They lack `$side`, `$count` and `$other`.
    #[doc(hidden)]
    fn measure_words(&self, key: &str) -> Message;

    /// The file of lessons that comes with the game, which may be empty.
    #[doc(hidden)]
    fn lessons(&self) -> qiyuan_game::Bundled;

    /// The moves that lead to the game's picture, if it names any.
    #[doc(hidden)]
    fn picture(&self) -> Option<&'static [&'static str]>;

    /// The most that a level opening may give one side, if it takes a deep search to tell.
    #[doc(hidden)]
    fn sharp_lead(&self) -> Option<u32>;

    /// The game's side of reading and writing records.
    #[doc(hidden)]
    fn record_rules(&self) -> &dyn RecordRules;

    /// The board's points and their images.
    #[doc(hidden)]
    fn geometry(&self) -> &Geometry;

    /// Shows `visit` every position of a record, the main line first, and gives the main line's opening.
    ///
    /// # Errors
    /// An impossible start, or a move of the main line that is not legal. A variation just ends at such a move.
    #[doc(hidden)]
    fn walk(&self, record: &Record, visit: &mut dyn FnMut(&Visit<'_>)) -> Result<Option<Opening>, Message>;

    /// The moves of each named opening from the usual start, where the game lists them.
    ///
    /// # Errors
    /// A browser cannot fetch the list.
    #[doc(hidden)]
    fn named_lines(&self) -> Result<Vec<Vec<String>>, Message>;

    /// The game's solver.
    fn solver(&self) -> Box<dyn Prover>;

    /// The weights of the game's evaluation, if `tune` can fit them.
    #[doc(hidden)]
    fn weights(&self) -> Option<Weights>;

    /// What the game shows to a network.
    ///
    /// # Errors
    /// A board that is too large for one.
    #[doc(hidden)]
    fn layout(&self) -> Result<Arc<Layout>, Message>;

    /// The network that `best` and `puct` play with, if any.
    #[doc(hidden)]
    fn network(&self) -> Option<Arc<Network>>;
}

/// A start position and the moves played from it. Only this crate implements it.
///
/// Moves are read in any of the game's notations, and given back in canonical form.
///
/// ```
/// let mut board = qiyuan::catalogue().open("xiangqi")?.start();
/// assert_eq!(board.play("炮二平五")?, "h2e2");
/// assert_eq!(board.notation(qiyuan::Language::English), ["C2.5"]);
/// assert!(board.play("h9f8").unwrap_err().to_string().contains("leg"));
/// # Ok::<(), qiyuan::Message>(())
/// ```
pub trait Board: Any + Send + Sync {
    /// The rules that it is played under.
    fn rules(&self) -> Arc<dyn Rules>;

    /// The game's names, sides, options and words.
    fn about(&self) -> &'static About;

    /// The position that it began from.
    fn start(&self) -> String;

    /// The position now.
    fn position(&self) -> String;

    /// A hash of the position now, without its move counters.
    fn key(&self) -> u64;

    /// Where the library files the position now.
    #[doc(hidden)]
    fn filing(&self) -> Filing;

    /// The last named opening along the moves.
    fn opening(&self) -> Option<Opening>;

    /// How many moves have been played.
    fn ply(&self) -> usize;

    /// The moves played.
    fn moves(&self) -> Vec<String>;

    /// The move at `ply`, counted from 0, as players write it.
    fn notation_at(&self, ply: usize, language: Language) -> Option<String>;

    /// The move at `ply` as a list on the screen shows it: in its notation, or in words if it is a decision.
    fn caption_at(&self, ply: usize, language: Language) -> Option<String>;

    /// The number of each move played, and last that of the next. In most games a move and its reply share a number.
    fn move_numbers(&self) -> Vec<u32>;

    /// The number of the next move, if the game's players number every move.
    fn own_move_number(&self) -> Option<u32>;

    /// The number of the last move played. Before any, it is one less than that of the first.
    fn last_move_number(&self) -> u32 {
        let numbers = self.move_numbers();
        self.ply().checked_sub(1).map_or(numbers[0].saturating_sub(1), |last| numbers[last])
    }

    /// How many moves have been played, as they are [numbered](Self::move_numbers).
    fn move_count(&self) -> u32 {
        (self.last_move_number() + 1).saturating_sub(self.move_numbers()[0])
    }

    /// The moves played, as players write them.
    fn notation(&self, language: Language) -> Vec<String> {
        (0..self.ply()).filter_map(|ply| self.notation_at(ply, language)).collect()
    }

    /// Moves that could be played next, as players write them, as far as they are legal.
    fn notation_of(&self, line: &[String], language: Language) -> Vec<String>;

    /// The side to move.
    fn turn(&self) -> Side;

    /// The seat that chooses the next move.
    fn actor(&self) -> Seat;

    /// Whether the seats have exchanged sides. [`Seat::side`] and [`Seat::holding`] take it.
    fn swapped(&self) -> bool;

    /// How the rules have ended the game, if they have.
    fn outcome(&self) -> Option<Outcome>;

    /// How the game ends if the clock of `late` runs out now: as its loss, unless the other side cannot win.
    fn flag_fall(&self, late: Side) -> Outcome;

    /// By how much a finished game is won, if the game counts that.
    fn margin(&self) -> Option<u32>;

    /// The legal moves: none once the game is over.
    fn legal(&self) -> Vec<String>;

    /// The moves that a special rule bars, or `None` if the game has no such rule.
    fn forbidden(&self) -> Option<Vec<String>>;

    /// The canonical form of a move that could be played next.
    ///
    /// # Errors
    /// Why it is not a legal move.
    fn read(&self, text: &str) -> Result<String, Message>;

    /// Plays a move and gives its canonical form. Like a record, it goes on past a repetition or a move limit:
    /// a referee asks for the [`outcome`](Self::outcome) first.
    ///
    /// # Errors
    /// Why it is not a legal move. The board is then unchanged.
    fn play(&mut self, text: &str) -> Result<String, Message>;

    /// Like [`play`](Self::play), but also takes the [null move](qiyuan_game::NULL_MOVE) that a record may hold.
    ///
    /// # Errors
    /// Why it is not a legal move. The board is then unchanged.
    fn play_recorded(&mut self, text: &str) -> Result<String, Message>;

    /// The game so far as a record, with its result if the rules have ended it.
    fn record(&self) -> Record {
        let result = self.outcome().map(|outcome| Ending::of(outcome.winner));
        Record { result, tree: Tree::from_line(self.moves()), ..Record::new(self.rules().spec(), self.start()) }
    }

    /// Plays a list of moves, with or without numbers, separators and forced passes.
    ///
    /// # Errors
    /// The first move that cannot be played. Those before it stay played.
    fn play_list(&mut self, text: &str) -> Result<(), Message>;

    /// Takes back moves until `ply` are left.
    fn rewind(&mut self, ply: usize);

    /// The board to draw, with every legal move and with ids that follow the pieces.
    fn view(&self) -> BoardView;

    /// The last move and its clicks.
    fn last_move(&self) -> Option<MovePath>;

    /// The pieces that have left the board, in order.
    fn taken(&self) -> Vec<Piece>;

    /// Something that the players should know before they begin from here.
    fn remark(&self) -> Option<Message>;

    /// What the [actor](Self::actor) is asked to do, while an opening rule asks for more than an ordinary move.
    fn prompt(&self) -> Option<Message>;

    /// How many of the first plies an opening rule or an organiser has laid down, in a game with these `tags`.
    #[doc(hidden)]
    fn prescribed(&self, tags: &Tags) -> usize;

    /// What to tell a person before they play a legal move that loses by a repetition rule, at once or by force.
    fn warning(&self, text: &str) -> Option<Message>;

    /// Whether the solver answers this position within a few seconds.
    fn is_solved(&self) -> bool;

    /// What the game itself can say against a move that could be played next.
    #[doc(hidden)]
    fn explain(&self, slip: &Slip<String>) -> Option<Flaw>;

    /// The motifs that the side to move has in `line`, as far as that is legal, in the order of its moves.
    #[doc(hidden)]
    fn motifs(&self, line: &[String]) -> Vec<Sighting>;

    /// Each thing that the game's coach counts, for `side` at the end of `line`. The order is always the same.
    #[doc(hidden)]
    fn measurements(&self, line: &[String], side: Side) -> Vec<Measurement>;

    /// A board that begins from this position with the other side to move, where that is a legal one.
    #[doc(hidden)]
    fn passed(&self) -> Option<Box<dyn Board>>;

    /// A look inside the searches and the evaluation, from this position.
    #[doc(hidden)]
    fn inspector(&self) -> &dyn Inspector;

    /// Counts the move paths of `depth` plies.
    fn perft(&self, depth: u32) -> u64;

    /// Counts them under each first move.
    fn divide(&self, depth: u32) -> Vec<(String, u64)>;

    /// The terms that [`Rules::weights`] weigh here, if the position is at rest with `best` as its best move.
    #[doc(hidden)]
    fn features(&self, best: &str) -> Option<Features>;

    /// For each move played, what a network would learn from; or nothing, where the position was not at rest.
    #[doc(hidden)]
    fn observations(&self) -> Vec<Option<Observation>>;

    /// A copy that can be played on separately.
    fn duplicate(&self) -> Box<dyn Board>;
}

impl Clone for Box<dyn Board> {
    fn clone(&self) -> Box<dyn Board> {
        self.duplicate()
    }
}

/// Turns pieces on a board into the text that [`Rules::set_up`](crate::Rules::set_up) judges.
pub trait Editor: Send + Sync {
    /// One of each piece that may be put down.
    fn palette(&self) -> Vec<Piece>;

    /// The text of an arrangement, possible or not.
    ///
    /// # Errors
    /// An arrangement that the game's text has no way to write.
    fn write(&self, arrangement: &Arrangement) -> Result<String, Message>;

    /// What the pieces leave open about the board's position.
    fn rights(&self, board: &dyn Board) -> Vec<Right>;
}

/// Something that proves results. It keeps what it has worked out, so a later question may cost nothing.
///
/// ```
/// use qiyuan::{Request, Verdict};
///
/// let rules = qiyuan::catalogue().open("tictactoe")?;
/// let solution = rules.solver().solve(&*rules.clone().start(), &Request::default())?;
/// assert_eq!(solution.verdict, Verdict::Draw);
/// # Ok::<(), qiyuan::Message>(())
/// ```
pub trait Prover: Send {
    /// The result for the side to move, or [`Unknown`](crate::Verdict::Unknown) if the request's limits do not reach.
    /// Moves are canonical. A finished game has its own result, in 0 plies.
    ///
    /// # Errors
    /// A board of another game.
    fn solve(&mut self, board: &dyn Board, request: &Request) -> Result<Solution<String>, Message>;

    /// Only the verdict and one move that keeps it, where the game has a quick way to prove that.
    #[doc(hidden)]
    fn prove(&mut self, _board: &dyn Board, _request: &Request) -> Result<Option<(Verdict, String)>, Message> {
        Ok(None)
    }
}

/// Something that chooses moves. It runs on the caller's thread, and a [`Signal`] stops it from another.
///
/// ```
/// use qiyuan::{Limits, Player, Request, Score};
///
/// let rules = qiyuan::catalogue().open("chess")?;
/// let mut engine = rules.engine(&Player::Best)?;
/// let board = rules.set_up("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
/// let analysis = engine.search(&*board, &Request::new(Limits::depth(3)), &mut |_| ())?;
/// assert_eq!((analysis.lines[0].moves[0].as_str(), analysis.lines[0].score), ("a1a8", Score::WinIn(1)));
/// # Ok::<(), qiyuan::Message>(())
/// ```
pub trait Engine: Send {
    /// Searches the position, calling `report` as its opinion firms. Moves are canonical.
    ///
    /// # Errors
    /// The position has no move, or an outside program broke down.
    fn search(
        &mut self,
        board: &dyn Board,
        request: &Request,
        report: &mut dyn FnMut(&Analysis<String>),
    ) -> Result<Analysis<String>, Message>;

    /// Forgets earlier searches, before a new game.
    fn forget(&mut self) {}

    /// Sets how much it may remember.
    fn set_memory(&mut self, _megabytes: usize) {}

    /// What it is tuned by.
    #[doc(hidden)]
    fn parameters(&self) -> Vec<Parameter> {
        Vec::new()
    }

    /// Sets one of those, to a value that it can have.
    #[doc(hidden)]
    fn set_parameter(&mut self, _name: &str, _value: Option<i32>) {}
}

/// Finds the engine for a player who is not a person.
pub type Hire = fn(&Arc<dyn Rules>, &Player) -> Result<Box<dyn Engine>, Message>;

/// What a search is asked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// When it ends. A player's own limits, such as a level's, hold as well.
    pub limits: Limits,
    /// Stops it early.
    pub signal: Signal,
    /// The moves to choose among; if empty, all that are legal.
    pub among: Vec<String>,
}

impl Request {
    /// A search of every move, with a new signal.
    pub fn new(limits: Limits) -> Request {
        Request { limits, ..Request::default() }
    }
}
