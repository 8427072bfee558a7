//! What can be said for or against a move.

use crate::rules::mill::{Point, Points};
use crate::rules::obridjie::Pit;
use crate::rules::{Move, Side};

/// A fact on the board that makes a move good or bad. A count of `moves` is of one side's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveCause {
    /// The move wins the game at once.
    Wins,
    /// The move ends the game, and not with a win.
    EndsGame,
    /// The move lacks the `merit` that `better` has.
    Misses { better: Move, merit: Box<MoveCause> },

    /// Sowing: the move captures the four in `pit`, and more than it gives away.
    TakesFour { pit: Pit },
    /// Sowing: the move puts the mover seeds ahead within so many moves, whatever the replies.
    ForcesFour { moves: u32 },
    /// Sowing: the opponent could have captured the three in `pit`, and now can capture nothing.
    SavesThree { pit: Pit },
    /// Sowing: the opponent can capture nothing, as they could after most other moves.
    LeavesNothing,
    /// Sowing: the move makes a four in passing in `pit`, which goes to the opponent.
    FeedsFour { pit: Pit },
    /// Sowing: the move leaves three seeds in `pit`, which `reply` captures.
    LeavesThree { pit: Pit, reply: Pit },
    /// Sowing: `reply` builds up a four in `pit`, and captures it.
    AllowsFour { pit: Pit, reply: Pit },
    /// Sowing: the last move of `line` gives the opponent the four in `pit`.
    LosesFour { pit: Pit, line: Vec<Pit> },
    /// Sowing: `reply` puts the opponent seeds ahead within so many moves, whatever the mover does.
    AllowsForcedFour { reply: Pit, moves: u32 },
    /// Sowing: after `line` the row of `side` is empty, which ends the game with seeds left.
    EmptiesRow { side: Side, line: Vec<Pit> },

    /// Mølle: the move closes a mill on `point`.
    ClosesMill { point: Point },
    /// Mølle: the opponent could have closed a mill on `point`, and now can close none.
    BlocksMill { point: Point },
    /// Mølle: the move threatens mills on all these points, which no reply stops.
    DoubleThreat { points: Points },
    /// Mølle: a piece can now slide between these two points, and close a mill each time.
    RunningMill { points: Points },
    /// Mølle: the move wins a piece or the game within so many moves, whatever the replies.
    ForcesMill { moves: u32 },
    /// Mølle: the opponent cannot move.
    Blockade,
    /// Mølle: the opponent could have made a double threat on `point`, and now can make none.
    PreventsDoubleThreat { point: Point },
    /// Mølle: the opponent threatened a mill on `point`, and still does.
    DoesNotBlock { point: Point },
    /// Mølle: the move makes way for a mill on `point`.
    Unblocks { point: Point },
    /// Mølle: `reply` threatens mills on all these points, which no move stops.
    AllowsDoubleThreat { reply: Move, points: Points },
    /// Mølle: the opponent gets a running mill between these two points.
    AllowsRunningMill { points: Points },
    /// Mølle: `reply` wins a piece or the game within so many moves, whatever the mover does.
    AllowsMill { reply: Move, moves: u32 },
    /// Mølle: after `line` these pieces of the mover cannot move, and they are most or all.
    ShutsIn { line: Vec<Move>, pieces: Points },
    /// Mølle: the best reply takes `point`, where the better move would have gone.
    YieldsPoint { point: Point },
    /// Mølle: the steps to free points that the mover and the opponent have after the move, and
    /// after `better`, where the balance is two or more in the mover's favour.
    LessRoom { better: Move, steps: [u32; 2], better_steps: [u32; 2] },
    /// Mølle: the same mill should have taken the pieces on `better`.
    WrongPiece { better: Points },
}

impl MoveCause {
    /// The name in the message catalogues and in the lab's counts.
    pub fn name(&self) -> &'static str {
        match self {
            MoveCause::Wins => "wins",
            MoveCause::EndsGame => "ends-game",
            MoveCause::Misses { .. } => "misses",
            MoveCause::TakesFour { .. } => "takes-four",
            MoveCause::ForcesFour { .. } => "forces-four",
            MoveCause::SavesThree { .. } => "saves-three",
            MoveCause::LeavesNothing => "leaves-nothing",
            MoveCause::FeedsFour { .. } => "feeds-four",
            MoveCause::LeavesThree { .. } => "leaves-three",
            MoveCause::AllowsFour { .. } => "allows-four",
            MoveCause::LosesFour { .. } => "loses-four",
            MoveCause::AllowsForcedFour { .. } => "allows-forced-four",
            MoveCause::EmptiesRow { .. } => "empties-row",
            MoveCause::ClosesMill { .. } => "closes-mill",
            MoveCause::BlocksMill { .. } => "blocks-mill",
            MoveCause::DoubleThreat { .. } => "double-threat",
            MoveCause::RunningMill { .. } => "running-mill",
            MoveCause::ForcesMill { .. } => "forces-mill",
            MoveCause::Blockade => "blockade",
            MoveCause::PreventsDoubleThreat { .. } => "prevents-double-threat",
            MoveCause::DoesNotBlock { .. } => "does-not-block",
            MoveCause::Unblocks { .. } => "unblocks",
            MoveCause::AllowsDoubleThreat { .. } => "allows-double-threat",
            MoveCause::AllowsRunningMill { .. } => "allows-running-mill",
            MoveCause::AllowsMill { .. } => "allows-mill",
            MoveCause::ShutsIn { .. } => "shuts-in",
            MoveCause::YieldsPoint { .. } => "yields-point",
            MoveCause::LessRoom { .. } => "less-room",
            MoveCause::WrongPiece { .. } => "wrong-piece",
        }
    }

    /// The pit to mark on the board.
    pub fn pit(&self) -> Option<Pit> {
        match self {
            MoveCause::Misses { merit, .. } => merit.pit(),
            MoveCause::TakesFour { pit }
            | MoveCause::SavesThree { pit }
            | MoveCause::FeedsFour { pit }
            | MoveCause::LeavesThree { pit, .. }
            | MoveCause::AllowsFour { pit, .. }
            | MoveCause::LosesFour { pit, .. } => Some(*pit),
            _ => None,
        }
    }

    /// The points to mark on the board.
    pub fn points(&self) -> Points {
        match self {
            MoveCause::Misses { merit, .. } => merit.points(),
            MoveCause::ClosesMill { point }
            | MoveCause::BlocksMill { point }
            | MoveCause::PreventsDoubleThreat { point }
            | MoveCause::DoesNotBlock { point }
            | MoveCause::YieldsPoint { point }
            | MoveCause::Unblocks { point } => Points::of(*point),
            MoveCause::DoubleThreat { points }
            | MoveCause::RunningMill { points }
            | MoveCause::AllowsDoubleThreat { points, .. }
            | MoveCause::AllowsRunningMill { points }
            | MoveCause::ShutsIn { pieces: points, .. }
            | MoveCause::WrongPiece { better: points } => *points,
            _ => Points::NONE,
        }
    }

    pub(super) fn missed(self, better: Move) -> MoveCause {
        MoveCause::Misses { better, merit: Box::new(self) }
    }
}
