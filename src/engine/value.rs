//! What a move is worth.

use std::fmt;

/// A win or loss of unknown length prints as this many hundredths of a piece, and its estimate.
const PROVED: i32 = 20_000;

/// A result under perfect play, the draw rules aside. The greater, the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Wdl {
    Loss,
    Draw,
    Win,
}

impl Wdl {
    /// The same result, seen from the other side.
    pub fn opposite(self) -> Wdl {
        match self {
            Wdl::Loss => Wdl::Win,
            Wdl::Draw => Wdl::Draw,
            Wdl::Win => Wdl::Loss,
        }
    }

    /// 1 for a win, 0 for a draw, -1 for a loss.
    pub fn sign(self) -> i32 {
        self as i32 - 1
    }
}

impl fmt::Display for Wdl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["loss", "draw", "win"][*self as usize])
    }
}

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
    /// Mølle: a proved result of unknown length, and an estimate that ranks it among its equals.
    Proved(Wdl, i32),
}

impl Value {
    /// Whether the value is proved.
    pub fn is_exact(self) -> bool {
        self.wdl().is_some()
    }

    /// The result, if it is proved.
    pub fn wdl(self) -> Option<Wdl> {
        match self {
            Value::Final(1..) | Value::Win(_) => Some(Wdl::Win),
            Value::Final(0) | Value::Draw => Some(Wdl::Draw),
            Value::Final(_) | Value::Loss(_) => Some(Wdl::Loss),
            Value::Proved(result, _) => Some(result),
            Value::Estimate(_) | Value::Lead(_) => None,
        }
    }

    /// Orders the values of one game: the higher, the better for the mover. In the sowing games
    /// it counts whole seeds. A draw can rank on either side of 0, by its estimate.
    pub fn rank(self) -> i64 {
        const DECISIVE: i64 = 1 << 40;
        match self {
            Value::Final(lead) | Value::Estimate(lead) => lead.into(),
            Value::Lead(lead) => (f64::from(lead) / 100.0).round() as i64,
            Value::Win(turns) => DECISIVE - i64::from(turns),
            Value::Loss(turns) => i64::from(turns) - DECISIVE,
            Value::Draw => 0,
            Value::Proved(result, score) => i64::from(result.sign() * PROVED) + i64::from(score),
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
            Value::Proved(result, score) => Value::Proved(result.opposite(), -score),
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
            Value::Proved(result, _) => result.sign() as f32,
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
            Value::Draw | Value::Proved(Wdl::Draw, _) => f.write_str("draw"),
            Value::Proved(..) => write!(f, "cp {}", self.rank()),
            Value::Estimate(score) | Value::Lead(score) => write!(f, "cp {score}"),
        }
    }
}
