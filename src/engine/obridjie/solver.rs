//! The exact value of a position, found by asking "can the mover gain this much?".
//!
//! Play that goes round for ever gains nothing. So in each such question one side, the *attacker*,
//! needs a gain, and the other is content with a circle. A line that meets one of its own positions
//! counts against the attacker, but only on the assumption that this position fails too. Results
//! that lean on an assumption stay out of the cache until it is confirmed, and are dropped if it is
//! not. That keeps the cache free of anything that depends on the way to a position.

use std::sync::LazyLock;

use super::cache::Cache;
use super::endgame::EndgameTable;
use super::key::BoardKey;
use super::open_questions::{GainQuestion, OpenQuestions};
use super::proofs::Proofs;
use super::row::PitRow;
use super::step::{Fours, Step, fours_left, steps};
use super::stop_condition::StopCondition;
use crate::rules::obridjie::Position;

/// A move still to be tried. It succeeds if the opponent's question is answered with no.
#[derive(Clone, Copy)]
struct Branch {
    next: Position,
    question: GainQuestion,
    priority: i32,
}

/// A position on the line being searched.
struct SolverFrame {
    question: GainQuestion,
    /// Its place in `Solver::open`.
    place: usize,
    /// The earliest open question that the answers so far lean on.
    leans_on: usize,
    /// Where its part of `Solver::branches` begins.
    branches: usize,
    nodes_before: u64,
}

/// One search. Every method gives `None` once it must stop.
pub struct Solver<'a> {
    endgame: &'a EndgameTable,
    cache: &'a LazyLock<Cache>,
    pub until: StopCondition<'a>,
    /// The positions whose moves were generated.
    pub nodes: u64,
    /// Kept on the heap, as nothing but the number of boards limits a line without captures.
    frames: Vec<SolverFrame>,
    branches: Vec<Branch>,
    /// The questions on the line, and those answered on an assumption.
    open: OpenQuestions,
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
            open: OpenQuestions::new(),
        }
    }

    /// What the mover gains under perfect play.
    pub fn gain(&mut self, position: &Position) -> Option<Fours> {
        let rising = self.reaches(position, 0)?;
        let mut gain = if rising { 0 } else { -1 };
        while self.reaches(position, gain + Fours::from(rising))? == rising {
            gain += if rising { 1 } else { -1 };
        }
        Some(gain)
    }

    /// What a move gains under perfect play.
    pub fn step_gain(&mut self, step: &Step) -> Option<Fours> {
        Some(step.gain - if step.endless { 0 } else { self.gain(&step.next)? })
    }

    /// Whether a move gains at least `need`.
    pub fn step_reaches(&mut self, step: &Step, need: Fours) -> Option<bool> {
        if step.endless {
            return Some(step.gain >= need);
        }
        Some(!self.reaches(&step.next, step.gain - need + 1)?)
    }

    /// Whether the mover gains at least `need`.
    pub fn reaches(&mut self, position: &Position, need: Fours) -> Option<bool> {
        let question = GainQuestion { key: BoardKey::of(position), need };
        let known = self.plain_answer(position, need);
        if let Some(answer) = known.or_else(|| self.cache.bounds(question.key).reaches(need)) {
            return Some(answer);
        }
        self.frames.clear();
        self.branches.clear();
        self.open.truncate(0);
        let mut succeeded = self.enter(position, question)?;
        while let Some(frame) = self.frames.last_mut() {
            let untried = !succeeded && self.branches.len() > frame.branches;
            let Some(branch) = self.branches.pop_if(|_| untried) else {
                self.leave(succeeded);
                succeeded = !succeeded;
                continue;
            };
            let question = branch.question;
            succeeded = if let Some(reply) = self.cache.bounds(question.key).reaches(question.need)
            {
                !reply
            } else if let Some(met) = self.open.place_of(question) {
                frame.leans_on = frame.leans_on.min(met);
                !question.defended()
            } else {
                self.enter(&branch.next, question)?
            };
        }
        Some(!succeeded)
    }

    /// The answer where the seeds left or the endgame table give it.
    #[inline]
    fn plain_answer(&self, position: &Position, need: Fours) -> Option<bool> {
        let most = fours_left(position);
        if need > most || need <= -most {
            return Some(need <= 0);
        }
        self.endgame.gain(position).map(|gain| gain >= need)
    }

    /// Puts a position on the line. True if one of its moves is already known to succeed.
    fn enter(&mut self, position: &Position, question: GainQuestion) -> Option<bool> {
        if self.nodes.is_multiple_of(256) {
            self.until.check(self.nodes)?;
        }
        let (place, first) = (self.open.push(question), self.branches.len());
        let nodes_before = self.nodes;
        self.frames.push(SolverFrame {
            question,
            place,
            leans_on: place,
            branches: first,
            nodes_before,
        });
        self.nodes += 1;
        let mut can_move = false;
        for step in steps(position) {
            can_move = true;
            let need: Fours = step.gain - question.need + 1;
            match if step.endless { Some(need <= 0) } else { self.plain_answer(&step.next, need) } {
                Some(false) => return Some(true),
                Some(true) => {}
                None => {
                    let question = GainQuestion { key: BoardKey::of(&step.next), need };
                    // Memory answers while the other moves are sown.
                    self.cache.prefetch(question.key);
                    self.branches.push(Branch {
                        next: step.next,
                        question,
                        priority: priority(&step),
                    });
                }
            }
        }
        // With no branch between the look-ups, the waits that are left overlap.
        let fresh = &mut self.branches[first..];
        let refuted = |q: GainQuestion| self.cache.bounds(q.key).upper < q.need;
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
        let question = frame.question;
        if answer != question.defended() {
            // The attacker wins, which rests on no assumption and overturns one.
            self.cache.record(question.key, question.need, answer, nodes);
            self.open.truncate(frame.place);
        } else if frame.leans_on == frame.place {
            while let Some(confirmed) = self.open.pop_from(frame.place) {
                self.cache.record(confirmed.key, confirmed.need, confirmed.defended(), nodes);
            }
        } else if let Some(parent) = self.frames.last_mut() {
            parent.leans_on = parent.leans_on.min(frame.leans_on);
        }
    }
}

/// The higher, the sooner a move is tried. It should win seeds, leave little to search, and leave
/// threes at home, which the opponent cannot sow past without giving them away.
#[inline]
fn priority(step: &Step) -> i32 {
    let [other, own] = PitRow::both(&step.next);
    let mobility = 2 * own.filled() - 4 * other.filled();
    let from_the_left = (step.pit.index() % 6) as i32;
    8 * step.gain - 10 * fours_left(&step.next) + mobility + 6 * own.threes() - from_the_left
}
