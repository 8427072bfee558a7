//! The ways in which a match ends other than on the board.

use crate::rules::{Outcome, Position, Reason, Side};

/// An ending that does not follow from the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side gave up.
    Resigned(Side),
    /// Both agreed to stop.
    Agreed,
    /// This side's clock ran out.
    Time(Side),
}

impl Ending {
    /// The result of a match that ends like this in `position`.
    pub fn outcome(self, position: &Position) -> Outcome {
        match self {
            Ending::Resigned(side) => Outcome { winner: Some(!side), reason: Reason::Resigned },
            Ending::Time(side) => Outcome { winner: Some(!side), reason: Reason::Time },
            Ending::Agreed => Outcome { winner: position.leader(), reason: Reason::Agreed },
        }
    }
}
