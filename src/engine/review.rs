//! Judging the moves of a game. Pure data: the wording is the caller's.

use super::thresholds::{WINNING, is_in_doubt, looks, severity};
use super::{Engine, Stop, Value, Wdl};
use crate::game::{History, Match};
use crate::rules::{Game, Move, Side};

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
        prospect(self.best_value) >= 0 && self.allowed_an_error()
    }

    /// Whether some legal move would have been marked as an error.
    fn allowed_an_error(&self) -> bool {
        let worst = self.values.last().map_or(self.value, |&(_, value)| value);
        mark_among(&self.values, worst).is_error()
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

/// The values by which to judge `played`, from as close a look as it needs. `later` is the value of
/// the position after it for the opponent, if that is known. Empty once `stop` is set.
fn values_to_judge(
    engine: &mut Engine,
    history: &History,
    played: Move,
    later: Option<Value>,
    stop: &Stop,
) -> Vec<(Move, Value)> {
    let mut values = Vec::new();
    for (look, &budget) in looks(history.position.game()).iter().enumerate() {
        values = engine.values_around(history, played, budget, stop);
        let Some(value) = value_of(&values, played) else { break };
        if !is_in_doubt(look, value, values[0].1, later) {
            break;
        }
    }
    if stop.is_set() { Vec::new() } else { values }
}

/// Judges the moves of a game one by one, from the last to the first, so that no verdict promises
/// what the rest of the game has disproved.
pub struct Reviewer {
    history: History,
    moves: Vec<Move>,
    /// Whether best play is proved to draw after the move that is judged next.
    is_drawn_after: bool,
    /// The value of the position after that move, for its mover.
    later: Option<Value>,
}

impl Reviewer {
    /// A reviewer of the moves that have been played in `game`, under its draw rules.
    pub fn new(game: &Match) -> Reviewer {
        Reviewer {
            history: game.history(),
            moves: game.moves().collect(),
            is_drawn_after: false,
            later: None,
        }
    }

    /// A move's index from 0, and the verdict on it. `None` at the end, or once `stop` is set.
    pub fn next(&mut self, engine: &mut Engine, stop: &Stop) -> Option<(usize, Verdict)> {
        self.history.position = self.history.earlier.pop()?;
        let (position, index) = (self.history.position, self.history.earlier.len());
        let played = self.moves[index];
        let mut values = values_to_judge(engine, &self.history, played, self.later, stop);
        if self.is_drawn_after
            && position.game() == Game::Mill
            && let Some((_, value)) = values.iter_mut().find(|(mv, _)| *mv == played)
            && value.wdl() != Some(Wdl::Draw)
        {
            *value = Value::Draw;
        }
        let best = values.iter().map(|(_, value)| value.wdl()).max().flatten();
        self.is_drawn_after =
            best == Some(Wdl::Draw) && values.iter().all(|(_, value)| value.is_exact());
        let verdict = Verdict::new(position.turn(), played, values)?;
        self.later = Some(verdict.best_value);
        Some((index, verdict))
    }
}

/// Reports all that a [`Reviewer`] has to say.
pub fn review(
    engine: &mut Engine,
    game: &Match,
    stop: &Stop,
    report: &mut dyn FnMut(usize, Verdict),
) {
    let mut reviewer = Reviewer::new(game);
    while let Some((index, verdict)) = reviewer.next(engine, stop) {
        report(index, verdict);
    }
}

/// How often a side found a good move where it could have gone wrong, in percent. An inaccuracy
/// counts as half a good move, and a mistake as a quarter. Turns on which every move was good are
/// left out, so they flatter nobody. `None` if the side has not moved.
pub fn accuracy<'a>(verdicts: impl Iterator<Item = &'a Verdict>, side: Side) -> Option<f32> {
    let own: Vec<&Verdict> = verdicts.filter(|verdict| verdict.side == side).collect();
    let credits: Vec<f32> = own
        .iter()
        .filter(|verdict| verdict.allowed_an_error())
        .map(|verdict| match verdict.mark {
            Mark::Best | Mark::Good => 100.0,
            Mark::Inaccuracy => 50.0,
            Mark::Mistake => 25.0,
            Mark::Blunder => 0.0,
        })
        .collect();
    match (own.len(), credits.len()) {
        (0, _) => None,
        (_, 0) => Some(100.0),
        (_, count) => Some(credits.iter().sum::<f32>() / count as f32),
    }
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
