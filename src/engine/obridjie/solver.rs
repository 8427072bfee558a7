//! The exact value of any position, found by asking "can the mover gain this much?".
//!
//! Play that goes round for ever gains nothing. So in each such question one side, the *attacker*,
//! needs a gain, and the other is content with a circle. A line that meets one of its own positions
//! counts against the attacker, but only on the assumption that this position fails too. Results
//! that lean on an assumption stay out of the cache until it is confirmed, and are dropped if it is
//! not. That keeps the cache free of anything that depends on the way to a position.

use std::sync::{Arc, LazyLock};

use super::cache::{Cache, Key};
use super::endgame::{ENDGAME_SEEDS, EndgameTable};
use super::step::{Gain, Step, fours_left, steps};
use super::stop_condition::StopCondition;
use crate::rules::obridjie::Position;

/// What solvers have found out. Each part is made when it is first needed.
pub struct Proofs {
    endgame: LazyLock<EndgameTable>,
    cache: LazyLock<Cache>,
}

impl Proofs {
    /// Proofs that start from nothing.
    pub fn empty() -> Arc<Proofs> {
        Arc::new(Proofs {
            endgame: LazyLock::new(|| EndgameTable::build(ENDGAME_SEEDS)),
            cache: LazyLock::new(Cache::new),
        })
    }

    /// The proofs that all engines of this process have in common.
    pub fn shared() -> Arc<Proofs> {
        static SHARED: LazyLock<Arc<Proofs>> = LazyLock::new(Proofs::empty);
        Arc::clone(&SHARED)
    }
}

/// Whether the mover on a board gains at least `need`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Question {
    key: Key,
    need: Gain,
}

impl Question {
    /// The answer if the attacker fails.
    fn defended(self) -> bool {
        self.need <= 0
    }
}

/// A move still to be tried. It succeeds if the opponent's question is answered with no.
#[derive(Clone, Copy)]
struct Branch {
    next: Position,
    question: Question,
    priority: i32,
    captures: bool,
}

/// A position on the line being searched.
struct Frame {
    /// Its place in `Solver::open`.
    place: usize,
    /// Where the open questions with as many seeds begin. No earlier one can come back.
    layer: usize,
    /// The earliest open question that the answers so far lean on.
    leans_on: usize,
    /// Where its part of `Solver::branches` begins.
    branches: usize,
    nodes_before: u64,
}

/// One search. Every method gives `None` once it must stop.
pub struct Solver<'a> {
    endgame: &'a EndgameTable,
    cache: &'a Cache,
    pub until: StopCondition<'a>,
    /// The positions whose moves were generated.
    pub nodes: u64,
    /// Kept on the heap, as nothing but the number of boards limits a line without captures.
    frames: Vec<Frame>,
    branches: Vec<Branch>,
    /// The questions on the line, and those answered on an assumption.
    open: Vec<Question>,
}

impl<'a> Solver<'a> {
    pub fn new(proofs: &'a Proofs, until: StopCondition<'a>) -> Solver<'a> {
        Solver {
            endgame: &proofs.endgame,
            cache: &proofs.cache,
            until,
            nodes: 0,
            frames: Vec::new(),
            branches: Vec::new(),
            open: Vec::new(),
        }
    }

    /// What the mover gains under perfect play.
    pub fn gain(&mut self, position: &Position) -> Option<Gain> {
        let rising = self.reaches(position, 0)?;
        let mut gain: Gain = if rising { 0 } else { -1 };
        while self.reaches(position, gain + Gain::from(rising))? == rising {
            gain += if rising { 1 } else { -1 };
        }
        Some(gain)
    }

    /// What a move gains under perfect play.
    pub fn step_gain(&mut self, step: &Step) -> Option<Gain> {
        Some(step.gain - if step.endless { 0 } else { self.gain(&step.next)? })
    }

    /// Whether a move gains at least `need`.
    pub fn step_reaches(&mut self, step: &Step, need: Gain) -> Option<bool> {
        if step.endless {
            return Some(step.gain >= need);
        }
        Some(!self.reaches(&step.next, step.gain - need + 1)?)
    }

    /// Whether the mover gains at least `need`.
    pub fn reaches(&mut self, position: &Position, need: Gain) -> Option<bool> {
        let question = Question { key: Key::of(position), need };
        let known = self.plain_answer(position, need);
        if let Some(answer) = known.or_else(|| self.cache.bounds(question.key).reaches(need)) {
            return Some(answer);
        }
        self.frames.clear();
        self.branches.clear();
        self.open.clear();
        let mut succeeded = self.enter(position, question, 0)?;
        while let Some(frame) = self.frames.last_mut() {
            let untried = !succeeded && self.branches.len() > frame.branches;
            let Some(branch) = self.branches.pop_if(|_| untried) else {
                self.leave(succeeded);
                succeeded = !succeeded;
                continue;
            };
            let layer = if branch.captures { self.open.len() } else { frame.layer };
            let question = branch.question;
            succeeded = if let Some(reply) = self.cache.bounds(question.key).reaches(question.need)
            {
                !reply
            } else if let Some(met) = self.open[layer..].iter().position(|&q| q == question) {
                frame.leans_on = frame.leans_on.min(layer + met);
                !question.defended()
            } else {
                self.enter(&branch.next, question, layer)?
            };
        }
        Some(!succeeded)
    }

    /// The answer where the seeds left or the endgame table give it.
    #[inline]
    fn plain_answer(&self, position: &Position, need: Gain) -> Option<bool> {
        let most = fours_left(position);
        if need > most || need <= -most {
            return Some(need <= 0);
        }
        self.endgame.gain(position).map(|gain| gain >= need)
    }

    /// Puts a position on the line. True if one of its moves is already known to succeed.
    fn enter(&mut self, position: &Position, question: Question, layer: usize) -> Option<bool> {
        if self.nodes.is_multiple_of(256) {
            self.until.check()?;
        }
        let (place, first) = (self.open.len(), self.branches.len());
        let nodes_before = self.nodes;
        self.frames.push(Frame { place, layer, leans_on: place, branches: first, nodes_before });
        self.open.push(question);
        self.nodes += 1;
        let mut can_move = false;
        for step in steps(position) {
            can_move = true;
            let need: Gain = step.gain - question.need + 1;
            match if step.endless { Some(need <= 0) } else { self.plain_answer(&step.next, need) } {
                Some(false) => return Some(true),
                Some(true) => {}
                None => self.branches.push(Branch {
                    next: step.next,
                    question: Question { key: Key::of(&step.next), need },
                    priority: priority(&step),
                    captures: step.captures,
                }),
            }
        }
        // Looking all moves up together lets their cache misses overlap.
        let fresh = &mut self.branches[first..];
        let refuted = |q: Question| self.cache.bounds(q.key).upper < q.need;
        if fresh.iter().fold(false, |any, branch| any | refuted(branch.question)) {
            return Some(true);
        }
        fresh.sort_unstable_by_key(|branch| branch.priority);
        Some(!can_move && question.need <= 0)
    }

    /// Takes the last position off the line, with its answer.
    fn leave(&mut self, answer: bool) {
        let Some(frame) = self.frames.pop() else { return };
        self.branches.truncate(frame.branches);
        let nodes = self.nodes - frame.nodes_before;
        let question = self.open[frame.place];
        if answer != question.defended() {
            // The attacker wins, which rests on no assumption and overturns one.
            self.cache.record(question.key, question.need, answer, nodes);
            self.open.truncate(frame.place);
        } else if frame.leans_on == frame.place {
            for confirmed in self.open.drain(frame.place..) {
                self.cache.record(confirmed.key, confirmed.need, confirmed.defended(), nodes);
            }
        } else if let Some(parent) = self.frames.last_mut() {
            parent.leans_on = parent.leans_on.min(frame.leans_on);
        }
    }
}

/// The higher, the sooner a move is tried: it should win seeds, and leave little to search.
#[inline]
fn priority(step: &Step) -> i32 {
    let replies = step.next.mover_view()[..6].iter().filter(|&&seeds| seeds > 0).count();
    8 * step.gain - 2 * replies as i32 - fours_left(&step.next)
}
