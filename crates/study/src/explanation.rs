//! A sentence or two on what is wrong with a move. They are read off the two lines that are shown beside it.
//!
//! No sentence names the better move, so that it can be said to someone who is still looking for that.

use qiyuan_anygame::motifs::{Aim, Sighting};
use qiyuan_anygame::{Board, Flaw, Score, Slip};
use qiyuan_game::{Message, Reason};

use crate::ideas::{ideas, keys, told};
use crate::material::{Capture, MaterialTracker};
use crate::sentence::{Explanation, last_move_of};
use crate::tactics::{MaterialFault, Tactic};
use crate::{Fate, Prospect, Sentence, Sketch, WORDS, positional};

/// What is worth no more than one such part of a piece is no compensation for it.
const TRIFLES_PER_PIECE: i32 = 5;
/// What a line ends without is not the point of a mistake that costs more than this many times its worth.
const MAX_COST_PER_SHORTFALL: i32 = 5;
/// Nor of one that costs less than this share of it. A tactic needs less, since it has been shown to be forced.
const MIN_COST_PERCENT: i32 = 70;

/// The mate search rules out anything quicker than a win in so many moves. Of a longer one, only the most is known.
const MAX_EXACT_MOVES: u32 = 3;

/// A move that falls short, and the best one. Both lines are [played out](crate::Analyst::play_out).
struct Comparison<'a> {
    board: &'a dyn Board,
    /// The board after the move.
    next: Box<dyn Board>,
    played: &'a Prospect,
    better: &'a Prospect,
    after_played: MaterialTracker,
    after_better: MaterialTracker,
}

/// The most telling thing that is true of `played`.
pub(crate) fn explain(
    board: &dyn Board,
    played: &Prospect,
    better: &Prospect,
    material: Option<MaterialFault>,
) -> Result<Explanation, Message> {
    let (after_played, after_better) =
        (MaterialTracker::of_line(board, &played.moves)?, MaterialTracker::of_line(board, &better.moves)?);
    let mut next = board.duplicate();
    next.play(played.first())?;
    let comparison = Comparison { board, next, played, better, after_played, after_better };
    Ok(comparison
        .ends_the_game()
        .map(Explanation::plain)
        .or_else(|| comparison.in_the_games_words())
        .or_else(|| comparison.changes_the_result().map(|sentence| comparison.with_any_cause(sentence)))
        .or_else(|| comparison.allows_a_win().map(|sentence| comparison.allowing(sentence)))
        .or_else(|| comparison.misses_a_win().map(|sentence| comparison.missing(sentence)))
        .or_else(|| match material? {
            MaterialFault::Loses(tactic) => Some(comparison.allowing(comparison.loses_material(&tactic)?)),
            MaterialFault::Misses(tactic) => Some(comparison.missing(comparison.misses_material(&tactic)?)),
        })
        .or_else(|| comparison.ends_with_less())
        .or_else(|| positional::difference(board, played, better))
        .or_else(|| comparison.differs_by_a_motif())
        .unwrap_or_else(|| Explanation::plain(lowers_the_chance(board, &played.moves, better.chance, played.chance))))
}

/// The sentence that claims nothing but the two winning chances.
pub(crate) fn lowers_the_chance(board: &dyn Board, played: &[String], before: f64, after: f64) -> Message {
    let sentence = match played.get(..2) {
        Some(reply) => WORDS.say("lowers-chance-after").with("reply", last_move_of(board, reply)),
        None => WORDS.say("lowers-chance"),
    };
    sentence.with("before", before.round() as i32).with("after", after.round() as i32)
}

impl Comparison<'_> {
    /// The motifs of the opponent's reply.
    fn allowed(&self) -> Vec<Sighting> {
        let mut allowed = ideas(&*self.next, &self.played.moves[1..]);
        // A piece that has just captured and is taken back was traded, and not left hanging.
        let is_recapture =
            |idea: &Sighting| idea.ply == 0 && idea.motif.aim == Aim::Gain && self.after_played.is_mid_exchange(1);
        allowed.retain(|idea| self.next.turn() != self.board.turn() && !is_recapture(idea));
        allowed
    }

    /// Goes on to say how the opponent does it.
    fn allowing(&self, sentence: Message) -> Explanation {
        let allowed = self.allowed();
        let Some(idea) = allowed.first() else { return Explanation::plain(sentence) };
        let sentence = Sentence::from(sentence).and(&told(&*self.next, &self.played.moves[1..], idea));
        let mut sketch = Sketch::of_played(idea.ply + 2, idea.figure.clone());
        if idea.ply == 0 {
            sketch.drawing = sketch.drawing.with_move(&*self.next, &self.played.moves[1]);
        }
        Explanation { sentence, motifs: keys(&allowed), sketch: Some(sketch) }
    }

    /// Goes on to name the better line's idea, but not its move.
    fn missing(&self, sentence: Message) -> Explanation {
        let missed = ideas(self.board, &self.better.moves);
        let Some(idea) = missed.first() else { return Explanation::plain(sentence) };
        let sentence = Sentence::from(sentence).and(&WORDS.say("the-idea-was").with("name", idea.motif.name.clone()));
        Explanation {
            sentence,
            motifs: keys(&missed),
            sketch: Some(Sketch::of_better(idea.ply + 1, idea.figure.clone())),
        }
    }

    /// Goes on with whatever tells the two lines apart.
    fn with_any_cause(&self, sentence: Message) -> Explanation {
        if self.played.fate() == Some(Fate::Loss) && self.allows_a_motif() {
            return self.allowing(sentence);
        } else if self.misses_a_motif() {
            return self.missing(sentence);
        }
        let Some(cause) = positional::difference(self.board, self.played, self.better) else {
            return Explanation::plain(sentence);
        };
        let more = Message::from(cause.sentence);
        Explanation { sentence: Sentence::from(sentence).and(&more), ..cause }
    }

    /// Whether the reply has a motif that the reply to the better move has not.
    fn allows_a_motif(&self) -> bool {
        let mut other = self.board.duplicate();
        let anyway =
            other.play(self.better.first()).map_or(Vec::new(), |_| keys(&ideas(&*other, &self.better.moves[1..])));
        keys(&self.allowed()).first().is_some_and(|key| !anyway.contains(key))
    }

    fn misses_a_motif(&self) -> bool {
        let [missed, own] = [self.better, self.played].map(|line| keys(&ideas(self.board, &line.moves)));
        missed.first().is_some_and(|key| !own.contains(key))
    }

    fn differs_by_a_motif(&self) -> Option<Explanation> {
        if self.allows_a_motif() {
            return Some(self.allowing(WORDS.say("allows-idea").with("reply", self.reply()?)));
        }
        self.misses_a_motif().then(|| self.missing(WORDS.say("misses-idea")))
    }

    fn in_the_games_words(&self) -> Option<Explanation> {
        let slip = Slip { played: self.played.moves.clone(), better: self.better.moves.clone() };
        let Flaw { sentence, motif, figure } = self.board.explain(&slip)?;
        let sketch = (!figure.points.is_empty()).then(|| Sketch::of_played(1, figure));
        Some(Explanation { sentence: sentence.into(), motifs: motif.map(str::to_owned).into_iter().collect(), sketch })
    }

    /// The two lines end with different material. Unlike a tactic, that is not known to be forced.
    fn ends_with_less(&self) -> Option<Explanation> {
        let (Score::Cp(before), Score::Cp(after)) = (self.better.score, self.played.score) else { return None };
        let (side, cost) = (self.board.turn(), before - after);
        let [played, better] = [&self.after_played, &self.after_better];
        let shortfall = better.gain() - played.gain();
        let is_borne_out =
            shortfall > 0 && cost * 100 >= shortfall * MIN_COST_PERCENT && shortfall * MAX_COST_PER_SHORTFALL >= cost;
        if !is_borne_out || !played.is_quiet() || !better.is_quiet() {
            return None;
        }
        let trade = |verb: &str, tracker: &MaterialTracker, winner| {
            let [taken, given] = tracker.trade_of(winner);
            let sentence = match pieces(self.board, &given) {
                Some(given) => WORDS.say(format!("line-{verb}-trade")).with("given", given),
                None => WORDS.say(format!("line-{verb}")),
            };
            let worth = |captures: &[Capture]| captures.iter().map(|each| each.worth).sum::<i32>();
            let is_plain = worth(&taken) - worth(&given) == tracker.gain_of(winner) && tracker.gain_of(winner) > 0;
            Some(sentence.with("taken", pieces(self.board, &taken)?)).filter(|_| is_plain)
        };
        let loses = || Some(self.allowing(trade("loses", played, !side)?.with("reply", self.reply()?)));
        let misses = || Some(self.missing(trade("wins", better, side)?));
        if -played.gain() >= better.gain() { loses() } else { misses() }
    }

    fn ends_the_game(&self) -> Option<Message> {
        let outcome = self.after_played.board().outcome().filter(|_| self.played.moves.len() == 1)?;
        Some(WORDS.say("ends-the-game").with("verdict", self.board.about().verdict(outcome)))
    }

    fn changes_the_result(&self) -> Option<Message> {
        let (before, after) = (self.better.exact?, self.played.exact?);
        let change = format!("{}-to-{}", before.result.name(), after.result.name());
        let sentence = WORDS.find(&change)?;
        Some(match (after.margin.filter(|&margin| margin != 0), after.plies) {
            (Some(margin), _) => WORDS.say("result-by").with("change", sentence).with("margin", margin.abs()),
            (None, Some(plies)) => WORDS.say("result-in").with("change", sentence).with("moves", plies.div_ceil(2)),
            (None, None) => WORDS.say("result").with("change", sentence),
        })
    }

    fn allows_a_win(&self) -> Option<Message> {
        let Score::LossIn(plies) = self.played.score else {
            // A proof may give no length.
            let reply = self.reply().filter(|_| self.played.fate() == Some(Fate::Loss))?;
            return Some(WORDS.say("allows-proven-win").with("reply", reply));
        };
        Some(forced_win("allows", plies, &self.after_played).with("reply", self.reply()?))
    }

    fn misses_a_win(&self) -> Option<Message> {
        let Score::WinIn(plies) = self.better.score else {
            let is_missed = self.better.fate() == Some(Fate::Win) && self.played.fate() != Some(Fate::Win);
            return is_missed.then(|| WORDS.say("misses-proven-win"));
        };
        (self.played.fate() != Some(Fate::Win)).then(|| forced_win("misses", plies, &self.after_better))
    }

    fn loses_material(&self, Tactic { taken, given, .. }: &Tactic) -> Option<Message> {
        let dearest = taken.first()?;
        let sentence = if !is_trifling(given, dearest) {
            WORDS.say("loses-trade").with("lost", pieces(self.board, taken)?).with("won", pieces(self.board, given)?)
        } else if dearest.plies == 2 {
            WORDS.say("loses-to").with("piece", self.board.about().piece_name(dearest.piece.kind, dearest.piece.side))
        } else {
            WORDS.say("loses-after").with("lost", pieces(self.board, &taken[..1])?)
        };
        Some(sentence.with("reply", self.reply()?))
    }

    fn misses_material(&self, Tactic { taken, given, .. }: &Tactic) -> Option<Message> {
        Some(if is_trifling(given, taken.first()?) {
            WORDS.say("misses-piece").with("won", pieces(self.board, &taken[..1])?)
        } else {
            WORDS.say("misses-trade").with("won", pieces(self.board, taken)?).with("lost", pieces(self.board, given)?)
        })
    }

    fn reply(&self) -> Option<Message> {
        Some(last_move_of(self.board, self.played.moves.get(..2)?))
    }
}

/// Such as "a horse and 2 soldiers".
pub(crate) fn pieces(board: &dyn Board, captures: &[Capture]) -> Option<Message> {
    let mut kinds: Vec<(&Capture, usize)> = Vec::new();
    for capture in captures {
        match kinds.iter_mut().find(|(known, _)| known.piece.kind == capture.piece.kind) {
            Some((_, count)) => *count += 1,
            None => kinds.push((capture, 1)),
        }
    }
    let counted = |(Capture { piece, .. }, count): (&Capture, usize)| {
        let name = board.about().piece_name(piece.kind, piece.side);
        let begins_with_vowel = name.to_string().starts_with(['a', 'e', 'i', 'o', 'u']);
        let article = if begins_with_vowel { "an" } else { "a" };
        WORDS.say("pieces").with("piece", name).with("count", count).with("article", article)
    };
    let joined = |some, more| WORDS.say("pieces-and").with("some", some).with("more", more);
    kinds.into_iter().map(counted).reduce(joined)
}

/// Whether what is given for a piece is too little to mention.
fn is_trifling(price: &[Capture], piece: &Capture) -> bool {
    price.iter().map(|each| each.worth).sum::<i32>() * TRIFLES_PER_PIECE <= piece.worth
}

/// The sentence that a move `allows` or `misses` the win in `line`.
pub(crate) fn forced_win(verb: &str, plies: u32, line: &MaterialTracker) -> Message {
    let is_mate = line.board().outcome().is_some_and(|outcome| outcome.reason == Reason::CHECKMATE);
    let (moves, kind) = (plies.div_ceil(2), if is_mate { "mate" } else { "win" });
    let length = if moves > MAX_EXACT_MOVES { "long-" } else { "" };
    WORDS.say(format!("{verb}-{length}{kind}")).with("moves", moves)
}
