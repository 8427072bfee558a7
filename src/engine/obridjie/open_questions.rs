//! The solver's questions that have no final answer yet.

use super::key::BoardKey;
use super::step::Fours;

const INDEX_BITS: u32 = 11;

/// Whether the mover on a board gains at least `need`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GainQuestion {
    pub key: BoardKey,
    pub need: Fours,
}

impl GainQuestion {
    /// The answer if the attacker fails.
    pub fn defended(self) -> bool {
        self.need <= 0
    }
}

/// A stack that can be searched quickly, as a circle may hold many thousand questions.
pub struct OpenQuestions {
    /// Each question, and the one before it with the same index.
    stack: Vec<(GainQuestion, Option<u32>)>,
    /// The latest question with each index.
    latest: Vec<Option<u32>>,
}

impl OpenQuestions {
    pub fn new() -> OpenQuestions {
        OpenQuestions { stack: Vec::new(), latest: vec![None; 1 << INDEX_BITS] }
    }

    /// Adds a question, and gives its place.
    #[inline]
    pub fn push(&mut self, question: GainQuestion) -> usize {
        let place = self.stack.len();
        let before = self.latest[question.key.index(INDEX_BITS)].replace(place as u32);
        self.stack.push((question, before));
        place
    }

    /// Takes off the last question, if it is at `place` or later.
    #[inline]
    pub fn pop_from(&mut self, place: usize) -> Option<GainQuestion> {
        let is_later = self.stack.len() > place;
        let (question, before) = self.stack.pop_if(|_| is_later)?;
        self.latest[question.key.index(INDEX_BITS)] = before;
        Some(question)
    }

    /// Forgets the questions at `place` and later.
    #[inline]
    pub fn truncate(&mut self, place: usize) {
        while self.pop_from(place).is_some() {}
    }

    #[inline]
    pub fn place_of(&self, question: GainQuestion) -> Option<usize> {
        let mut place = self.latest[question.key.index(INDEX_BITS)]? as usize;
        while self.stack[place].0 != question {
            place = self.stack[place].1? as usize;
        }
        Some(place)
    }
}
