//! Judging the moves of a game. Pure data: the wording is the caller's.

use super::thresholds::{WINNING, budget, severity};
use super::{Engine, Stop, Value, Wdl};
use crate::game::{History, Match};
use crate::rules::{Move, Position, Side};

/// How good a move was. The greater, the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// It loses nothing.
    Best,
    /// It loses little.
    Good,
    /// It loses something.
    Inaccuracy,
    /// It loses much. In Mølle only an estimate says so.
    Mistake,
    /// It worsens the result under perfect play or, by estimate, the chances severely.
    Blunder,
}

impl Mark {
    /// The name that `sowmill review` prints.
    pub fn name(self) -> &'static str {
        match self {
            Mark::Best => "best",
            Mark::Good => "good",
            Mark::Inaccuracy => "inaccuracy",
            Mark::Mistake => "mistake",
            Mark::Blunder => "blunder",
        }
    }

    /// Whether the move is worth showing a better one for.
    pub fn is_error(self) -> bool {
        self > Mark::Good
    }

    /// The mark of a move worth `value` where `best` was to be had.
    pub fn of(value: Value, best: Value) -> Mark {
        const GRADES: [Mark; 4] = [Mark::Good, Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];
        let grade = |loss: f32, steps: &[f32]| GRADES[steps.partition_point(|&step| step <= loss)];
        let loss = best.rank() - value.rank();
        match value {
            _ if loss <= 0 => Mark::Best,
            _ if !value.is_exact() || !best.is_exact() => GRADES[severity(value, best)],
            _ if value.wdl() < best.wdl() => Mark::Blunder,
            Value::Final(_) => grade(loss as f32, &[8.0, 16.0]),
            _ if matches!(value, Value::Proved(..)) || matches!(best, Value::Proved(..)) => {
                GRADES[severity(unproved(value), unproved(best))].min(Mark::Inaccuracy)
            }
            // The same result, this many turns later if won or sooner if lost.
            _ => grade(loss as f32, &[10.0]),
        }
    }

    /// The number of PGN's glyph for an error: `?!`, `?` or `??`.
    pub fn glyph(self) -> Option<u8> {
        match self {
            Mark::Best | Mark::Good => None,
            Mark::Inaccuracy => Some(6),
            Mark::Mistake => Some(2),
            Mark::Blunder => Some(4),
        }
    }
}

/// The judgement of one move. All values are seen from the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The mover.
    pub side: Side,
    /// The move that was made.
    pub played: Move,
    /// Its value.
    pub value: Value,
    /// The best move, which is `played` if that loses nothing.
    pub best: Move,
    /// Its value.
    pub best_value: Value,
    /// How good `played` was.
    pub mark: Mark,
    /// Every legal move, the best first.
    pub values: Vec<(Move, Value)>,
}

impl Verdict {
    /// Judges `played` by the values of all moves. `None` if it is not among them.
    pub fn new(side: Side, played: Move, mut values: Vec<(Move, Value)>) -> Option<Verdict> {
        values.sort_by_key(|(_, value)| -value.rank());
        let value = value_of(&values, played)?;
        let mark = mark_among(&values, value);
        let (best, best_value) = if mark == Mark::Best { (played, value) } else { values[0] };
        Some(Verdict { side, played, value, best, best_value, mark, values })
    }

    /// The mark that another move would have had. `None` if it is not legal.
    pub fn mark_of(&self, mv: Move) -> Option<Mark> {
        value_of(&self.values, mv).map(|value| mark_among(&self.values, value))
    }

    /// Whether the mark is proved. A draw is not proved best while another move may win.
    pub fn is_exact(&self) -> bool {
        let wins = matches!(self.best_value, Value::Win(_) | Value::Proved(Wdl::Win, _));
        let settled = self.mark == Mark::Blunder || wins;
        self.value.is_exact()
            && self.best_value.is_exact()
            && (settled || self.values.iter().all(|(_, value)| value.is_exact()))
    }

    /// Whether the mover had anything to lose: the game was not lost, and some move was an error.
    pub fn mattered(&self) -> bool {
        let worst = self.values.last().map_or(self.value, |&(_, value)| value);
        prospect(self.best_value) >= 0 && Mark::of(worst, self.best_value).is_error()
    }
}

/// The mark of a move among all of them, the best first. Where each is a proved draw, as at the
/// start of Mølle, none is faulted.
fn mark_among(values: &[(Move, Value)], value: Value) -> Mark {
    let mark = Mark::of(value, values[0].1);
    let all_draw = values.iter().all(|(_, value)| value.wdl() == Some(Wdl::Draw));
    if all_draw { mark.min(Mark::Good) } else { mark }
}

/// What the search alone made of a move.
fn unproved(value: Value) -> Value {
    if let Value::Proved(_, score) = value { Value::Estimate(score) } else { value }
}

fn value_of(values: &[(Move, Value)], mv: Move) -> Option<Value> {
    values.iter().find(|(known, _)| *known == mv).map(|&(_, value)| value)
}

/// 1 for a win, 0 for a draw or an open game, -1 for a loss.
fn prospect(value: Value) -> i64 {
    match value.wdl() {
        Some(result) => result.sign().into(),
        None if value.standing().abs() < WINNING => 0,
        None => value.rank().signum(),
    }
}

/// Judges the moves of a game one by one, up to the first illegal one. The last comes first, as what
/// is proved there shortens the search before it.
pub struct Reviewer {
    history: History,
    moves: Vec<Move>,
}

impl Reviewer {
    pub fn new(start: Position, moves: &[Move]) -> Reviewer {
        // Only a game played without the draw rules can go on past one of them.
        let replay = |draw_rules: bool| {
            let mut game = Match::with_draw_rules(start, draw_rules);
            (moves.iter().all(|&mv| game.play(mv).is_ok()), game)
        };
        let game = match replay(true) {
            (true, whole) => whole,
            (false, _) => replay(false).1,
        };
        Reviewer { history: game.history(), moves: game.moves().collect() }
    }

    /// A move's index from 0, and the verdict on it. `None` at the end, or once `stop` is set.
    pub fn next(&mut self, engine: &mut Engine, stop: &Stop) -> Option<(usize, Verdict)> {
        self.history.position = self.history.earlier.pop()?;
        let index = self.history.earlier.len();
        let values = engine.values_in(&self.history, budget(self.history.position.game()), stop);
        let verdict = Verdict::new(self.history.position.turn(), self.moves[index], values);
        verdict.filter(|_| !stop.is_set()).map(|verdict| (index, verdict))
    }
}

/// Reports all that a [`Reviewer`] has to say.
pub fn review(
    engine: &mut Engine,
    start: Position,
    moves: &[Move],
    stop: &Stop,
    report: &mut dyn FnMut(usize, Verdict),
) {
    let mut reviewer = Reviewer::new(start, moves);
    while let Some((index, verdict)) = reviewer.next(engine, stop) {
        report(index, verdict);
    }
}

/// A value as chances, from about -1 to 1: the result first, and then the margin.
fn worth(value: Value) -> f32 {
    let margin = unproved(value).standing();
    value.wdl().map_or(margin, |result| 0.5 * (result.sign() as f32 + margin))
}

/// How well a side played: 100 if it gave nothing away, and about half as much for each win that it
/// threw away. A lost position has little left to give away, and so flatters nobody. A side that had
/// much to get wrong, as blind moves would show, is judged a little more mildly. `None` if the side
/// has not moved.
pub fn accuracy<'a>(verdicts: impl Iterator<Item = &'a Verdict>, side: Side) -> Option<f32> {
    let losses = verdicts.filter(|verdict| verdict.side == side).map(|verdict| {
        let loss = |value: Value| (worth(verdict.best_value) - worth(value)).max(0.0);
        let all: f32 = verdict.values.iter().map(|&(_, value)| loss(value)).sum();
        (loss(verdict.value), all / verdict.values.len() as f32)
    });
    let (own, blind) = losses.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
    Some(if own > 0.0 { 100.0 * 0.5_f32.powf(own / blind.powf(0.25)) } else { 100.0 })
}

/// The move that decided the game: the last error that changed who should win, or failing that the
/// costliest. `None` if there was no mistake or blunder.
pub fn turning_point(verdicts: &[Verdict]) -> Option<usize> {
    let errors = || verdicts.iter().enumerate().filter(|(_, v)| v.mark >= Mark::Mistake);
    let cost = |verdict: &Verdict| verdict.best_value.standing() - verdict.value.standing();
    errors()
        .rfind(|(_, verdict)| prospect(verdict.value) < prospect(verdict.best_value))
        .or_else(|| errors().max_by(|(_, a), (_, b)| cost(a).total_cmp(&cost(b))))
        .map(|(index, _)| index)
}
