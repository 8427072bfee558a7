//! What a move is worth.

use std::fmt;

/// The value of a move, seen from the player who makes it. It prints as in the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Sowing: the mover's store less the opponent's at the end of perfect play.
    Final(i32),
    /// Mølle: the mover wins on this turn, counting the move as 1.
    Win(u32),
    /// Mølle: the mover loses on this turn, counting the move as 1.
    Loss(u32),
    /// Mølle: a proved draw.
    Draw,
    /// Mølle: an estimate, in hundredths of a piece.
    Estimate(i32),
    /// Sowing: an estimate of what `Final` would be, in hundredths of a seed.
    Lead(i32),
}

impl Value {
    /// Whether the value is proved.
    pub fn is_exact(self) -> bool {
        !matches!(self, Value::Estimate(_) | Value::Lead(_))
    }

    /// Orders the values of one game: the higher, the better for the mover. In the sowing games
    /// it counts whole seeds.
    pub fn rank(self) -> i64 {
        const DECISIVE: i64 = 1 << 40;
        match self {
            Value::Final(lead) | Value::Estimate(lead) => lead.into(),
            Value::Lead(lead) => (f64::from(lead) / 100.0).round() as i64,
            Value::Win(turns) => DECISIVE - i64::from(turns),
            Value::Loss(turns) => i64::from(turns) - DECISIVE,
            Value::Draw => 0,
        }
    }

    /// The same value seen from the opponent.
    pub fn flipped(self) -> Value {
        match self {
            Value::Final(lead) => Value::Final(-lead),
            Value::Win(turns) => Value::Loss(turns),
            Value::Loss(turns) => Value::Win(turns),
            Value::Draw => Value::Draw,
            Value::Estimate(score) => Value::Estimate(-score),
            Value::Lead(lead) => Value::Lead(-lead),
        }
    }

    /// How well the mover stands, from -1 (lost) to 1 (won), for bars and graphs. For an
    /// estimate it is the chance to win less the chance to lose.
    pub fn standing(self) -> f32 {
        match self {
            Value::Final(lead) => (lead as f32 / 16.0).tanh(),
            Value::Lead(lead) => (lead as f32 / 1600.0).tanh(),
            Value::Win(_) => 1.0,
            Value::Loss(_) => -1.0,
            Value::Draw => 0.0,
            Value::Estimate(score) => (score as f32 / 200.0).tanh(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Final(lead) => write!(f, "final {lead}"),
            Value::Win(turns) => write!(f, "win {turns}"),
            Value::Loss(turns) => write!(f, "loss {turns}"),
            Value::Draw => f.write_str("draw"),
            Value::Estimate(score) | Value::Lead(score) => write!(f, "cp {score}"),
        }
    }
}
