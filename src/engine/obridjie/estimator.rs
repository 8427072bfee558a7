//! Alpha-beta to a fixed depth, for positions beyond the solver's reach.

use super::endgame::EndgameTable;
use super::key::BoardKey;
use super::repetition::SeenTwice;
use super::row::PitRow;
use super::step::{Fours, Step, fours_left, steps};
use super::stop_condition::StopCondition;
use super::transpositions::{Horizon, Score, SearchSubject, StoredSearch, Transpositions};
use crate::rules::Rules;
use crate::rules::obridjie::Position;

/// The score of one four.
pub const FOUR: Score = 400;
/// More than any position is worth.
pub const INFINITY: Score = 13 * FOUR;
/// No search looks further, which bounds the stack.
pub const MOST_TURNS: u8 = 60;

/// One search. It starts from nothing, so the same number of nodes always gives the same result.
/// Every method gives `None` once it must stop.
pub struct Estimator<'a> {
    endgame: &'a EndgameTable,
    twice: &'a SeenTwice,
    until: StopCondition<'a>,
    memory: Transpositions,
    /// The moves played.
    pub nodes: u64,
    next_check: u64,
}

impl<'a> Estimator<'a> {
    pub fn new(
        endgame: &'a EndgameTable,
        twice: &'a SeenTwice,
        until: StopCondition<'a>,
    ) -> Estimator<'a> {
        let memory = Transpositions::for_nodes(until.nodes);
        Estimator { endgame, twice, until, memory, nodes: 0, next_check: 0 }
    }

    /// The score of a move and the turns after it, exact if it lies between `alpha` and `beta`.
    /// One turn is seen however late it is.
    pub fn estimate(&mut self, step: &Step, turns: u8, alpha: Score, beta: Score) -> Option<Score> {
        self.step_score(step, Horizon::Guess, turns, alpha, beta)
    }

    /// Whether these turns are enough to prove that a move gains just `gain`: the mover gets that
    /// much whatever lies beyond them, and the opponent can keep them from more.
    pub fn proves(&mut self, step: &Step, turns: u8, gain: Fours) -> Option<bool> {
        let (opponent, score) = (step.next.turn(), FOUR * gain);
        let [worst, best] = [!opponent, opponent].map(Horizon::WorstFor);
        Some(
            self.step_score(step, worst, turns, score - 1, score)? >= score
                && self.step_score(step, best, turns, score, score + 1)? <= score,
        )
    }

    #[inline]
    fn step_score(
        &mut self,
        step: &Step,
        horizon: Horizon,
        turns: u8,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let now = FOUR * step.gain;
        if step.endless || self.twice.has(&step.next) {
            return Some(now);
        }
        // A guess fades with each quiet turn, or a capture in sight could be put off for ever.
        let fade = Score::from(horizon == Horizon::Guess && !step.captures);
        let alpha = alpha + if alpha < 0 { -fade } else { fade };
        let beta = beta + if beta > 0 { fade } else { -fade };
        let score = now - self.score(&step.next, horizon, turns - 1, now - beta, now - alpha)?;
        Some(score - fade * score.signum())
    }

    #[inline]
    fn score(
        &mut self,
        position: &Position,
        horizon: Horizon,
        turns: u8,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let most = FOUR * fours_left(position);
        if position.outcome().is_some() {
            return Some(0);
        } else if let Some(gain) = self.endgame.gain(position) {
            return Some(FOUR * gain);
        } else if most <= alpha || -most >= beta {
            return Some(if most <= alpha { most } else { -most });
        }
        match horizon {
            _ if turns > 0 => self.search(position, horizon, turns, alpha, beta),
            Horizon::Guess => Some(guess(position)),
            Horizon::WorstFor(side) => Some(if side == position.turn() { -most } else { most }),
        }
    }

    fn search(
        &mut self,
        position: &Position,
        horizon: Horizon,
        turns: u8,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        if self.nodes >= self.next_check {
            self.until.check(self.nodes)?;
            self.next_check = self.nodes + 1024;
        }
        if turns == 1 {
            return self.last_turn(position, horizon, beta);
        }
        let subject = SearchSubject { key: BoardKey::of(position), turn: position.turn(), horizon };
        let known = self.memory.get(subject);
        if let Some(known) = known {
            // What is proved holds at any depth.
            let holds = |side| known.turns >= turns || horizon == Horizon::WorstFor(side);
            let lower = if holds(subject.turn) { known.lower.into() } else { -INFINITY };
            let upper = if holds(!subject.turn) { known.upper.into() } else { INFINITY };
            if lower >= beta || upper <= alpha || lower == upper {
                return Some(if lower >= beta { lower } else { upper });
            }
        }
        // The best move so far often settles it, and then the others need not be sown.
        let first = known.and_then(|known| known.best).map(|pit| Step::new(position, pit));
        let (mut best, mut best_pit) = (-INFINITY, first.map(|step| step.pit));
        if let Some(step) = &first {
            self.nodes += 1;
            best = self.step_score(step, horizon, turns, alpha, beta)?;
        }
        if best < beta {
            let mut moves = [None; 6];
            let others = steps(position).filter(|step| Some(step.pit) != best_pit);
            for (place, step) in moves.iter_mut().zip(others) {
                self.nodes += 1;
                *place = Some((guess(&step.next) - FOUR * step.gain, step));
            }
            while best < beta
                && let Some((_, step)) = take_lowest(&mut moves)
            {
                // After the first move, showing that one is no better is enough, and cheaper.
                let floor = alpha.max(best);
                let ceiling = if best == -INFINITY { beta } else { floor + 1 };
                let mut score = self.step_score(&step, horizon, turns, floor, ceiling)?;
                if (ceiling..beta).contains(&score) {
                    score = self.step_score(&step, horizon, turns, floor, beta)?;
                }
                best = best.max(score);
                best_pit = if score > floor { Some(step.pit) } else { best_pit };
            }
        }
        let lower = if best > alpha { best } else { -INFINITY } as i16;
        let upper = if best < beta { best } else { INFINITY } as i16;
        self.memory.put(subject, StoredSearch { turns, lower, upper, best: best_pit });
        Some(best)
    }

    /// One turn is cheaper to play than to look up.
    fn last_turn(&mut self, position: &Position, horizon: Horizon, beta: Score) -> Option<Score> {
        let mut best = -INFINITY;
        for step in steps(position) {
            self.nodes += 1;
            best = best.max(self.step_score(&step, horizon, 1, -INFINITY, INFINITY)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}

#[inline]
fn take_lowest(moves: &mut [Option<(Score, Step)>; 6]) -> Option<(Score, Step)> {
    let rank = |place: &&mut Option<(Score, Step)>| place.map_or(Score::MAX, |(score, _)| score);
    moves.iter_mut().min_by_key(rank)?.take()
}

/// What the mover is likely to gain: moves to choose from are worth having, and so are threes at
/// home, which one seed turns into a capture.
#[inline]
fn guess(position: &Position) -> Score {
    let [own, other] = PitRow::both(position);
    let most = FOUR * fours_left(position);
    (100 * own.filled() - 50 * other.filled() + 120 * own.threes() - 80).clamp(-most, most)
}
