//! Hands out a node's moves, the likeliest first, generating each kind only when it is needed.

use super::experience::QuietMove;
use super::tree::Ranked;
use super::{Code, MoveList, NO_MOVE, Pvs, Tree};

/// A unit of a prize's value counts for this much of a tactical move's rank.
const RANK_PER_VALUE: i32 = 8;
/// For so much rank, a tactical move may lose one unit in its exchange and still be tried early.
const RANK_PER_LOSS: i32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListTactical,
    SoundTactical,
    Killer,
    ListQuiet,
    Quiet,
    LosingTactical,
    Remote,
}

pub struct Picker {
    stage: Stage,
    remembered: Code,
    killer: Code,
    skips_quiet: bool,
    /// The losing tactical moves, then spent places, then from `next` on the moves still to come.
    moves: MoveList,
    losing: usize,
    next: usize,
}

impl Picker {
    #[inline(always)]
    pub fn new(remembered: Code, killer: Code) -> Picker {
        let killer = if killer == remembered { NO_MOVE } else { killer };
        Picker {
            stage: Stage::Remembered,
            remembered,
            killer,
            skips_quiet: false,
            moves: MoveList::default(),
            losing: 0,
            next: 0,
        }
    }

    /// Hands out no more quiet moves.
    #[inline(always)]
    pub fn skip_quiet(&mut self) {
        self.skips_quiet = true;
    }

    /// Whether only tactical moves that lose their exchange are left.
    #[inline(always)]
    pub fn is_among_losers(&self) -> bool {
        self.stage == Stage::LosingTactical
    }

    #[inline(always)]
    pub fn next<T: Tree>(&mut self, search: &Pvs<T>) -> Option<Code> {
        let tree = &search.tree;
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListTactical;
                    let code = self.remembered;
                    if code != NO_MOVE && tree.is_legal(code) && !(self.skips_quiet && tree.prize(code).is_none()) {
                        return Some(code);
                    }
                }
                Stage::ListTactical => {
                    self.stage = Stage::SoundTactical;
                    tree.tactical_moves(&mut self.moves);
                    self.add_to_ranks(|code| {
                        let rank = |prize| search.experience.tactical_score(tree.slot(code), prize) / 2;
                        tree.prize(code).map_or(0, |prize| RANK_PER_VALUE * prize.value + rank(prize))
                    });
                }
                Stage::SoundTactical => match self.take_best() {
                    Some(best) if best.code() == self.remembered => {}
                    Some(best) if tree.wins_at_least(best.code(), -best.rank() / RANK_PER_LOSS) => {
                        return Some(best.code());
                    }
                    Some(best) => {
                        self.moves.0[self.losing] = best;
                        self.losing += 1;
                    }
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::ListQuiet | Stage::Quiet if self.skips_quiet => self.turn_to_losers(),
                Stage::Killer => {
                    self.stage = Stage::ListQuiet;
                    if self.killer != NO_MOVE && tree.is_legal(self.killer) && tree.prize(self.killer).is_none() {
                        return Some(self.killer);
                    }
                }
                Stage::ListQuiet => {
                    self.stage = Stage::Quiet;
                    tree.quiet_moves(&mut self.moves);
                    let after = search.recent_slots();
                    self.add_to_ranks(|code| search.experience.quiet_score(QuietMove::of(tree, code, after)));
                }
                Stage::Quiet => match self.take_best().map(Ranked::code) {
                    Some(code) if code == self.remembered || code == self.killer => {}
                    Some(code) => return Some(code),
                    None => self.turn_to_losers(),
                },
                Stage::LosingTactical => {
                    self.next += 1;
                    return self.moves.0[..self.losing].get(self.next - 1).map(|each| each.code());
                }
                Stage::Remote => return None,
            }
        }
    }

    /// The next [remote move](Tree::remote_moves), once all the others have been handed out.
    #[inline(always)]
    pub fn next_remote(&mut self, tree: &impl Tree) -> Option<Code> {
        if std::mem::replace(&mut self.stage, Stage::Remote) != Stage::Remote {
            self.moves.0.clear();
            tree.remote_moves(&mut self.moves);
        }
        self.moves.0.pop().map(Ranked::code)
    }

    #[inline(always)]
    fn turn_to_losers(&mut self) {
        (self.stage, self.next) = (Stage::LosingTactical, 0);
    }

    #[inline(always)]
    fn add_to_ranks(&mut self, rank: impl Fn(Code) -> i32) {
        for each in &mut self.moves.0[self.next..] {
            *each = Ranked::new(each.code(), each.rank() + rank(each.code()));
        }
    }

    /// Most nodes end after a move or two, so picking beats sorting.
    #[inline(always)]
    fn take_best(&mut self) -> Option<Ranked> {
        let waiting = &mut self.moves.0[self.next..];
        let best = waiting.iter().copied().reduce(Ord::max)?;
        let first = waiting[0];
        for each in waiting {
            *each = if *each == best { first } else { *each };
        }
        self.next += 1;
        Some(best)
    }
}
