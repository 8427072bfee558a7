//! A valid position, and what can be read off it.

use super::{Point, Points};
use crate::rules::{BySide, PositionError, Side};

/// The pieces with which each side begins.
pub const PIECES: u8 = 9;
/// This many turns with no placement and no capture draw the game.
pub const QUIET_LIMIT: u32 = 100;

/// The rules of Mølle where traditions differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The Norwegian rules: any piece may be taken, and a blocked player passes.
    #[default]
    Molle,
    /// Club rules: a piece in a mill is safe while others are not, and a blocked player loses.
    Tournament,
}

impl Preset {
    #[doc(hidden)]
    pub const ALL: [Preset; 2] = [Preset::Molle, Preset::Tournament];

    /// The name in files and in the protocol.
    pub fn name(self) -> &'static str {
        match self {
            Preset::Molle => "molle",
            Preset::Tournament => "tournament",
        }
    }

    /// The preset with this name.
    pub fn from_name(name: &str) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.name() == name)
    }

    /// Which of a side's pieces the opponent may take.
    #[doc(hidden)]
    #[inline]
    pub fn takeable(self, pieces: Points) -> Points {
        if self == Preset::Molle {
            return pieces;
        }
        let loose = pieces & !pieces.in_mills();
        if loose.is_empty() { pieces } else { loose }
    }
}

/// How a side gets a piece to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// From the hand.
    Placing,
    /// Along a line.
    Moving,
    /// From anywhere.
    Flying,
}

/// Pieces laid out freely, which may or may not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who stands on each point, by its number.
    pub points: [Option<Side>; 24],
    /// The pieces not yet placed.
    pub hands: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// The turns since the last placement or capture.
    pub quiet_turns: u32,
    /// The rules.
    pub preset: Preset,
}

/// A position with a possible number of pieces on the board and in each hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) pieces: BySide<Points>,
    pub(super) hands: BySide<u8>,
    pub(super) turn: Side,
    pub(super) quiet_turns: u32,
    pub(super) preset: Preset,
}

impl Position {
    /// The empty board, White to move.
    pub fn start(preset: Preset) -> Position {
        Position {
            pieces: BySide::default(),
            hands: BySide([PIECES; 2]),
            turn: Side::First,
            quiet_turns: 0,
            preset,
        }
    }

    /// Checks a set-up.
    pub fn new(setup: Setup) -> Result<Position, PositionError> {
        let Setup { points, hands, turn, quiet_turns, preset } = setup;
        let pieces = BySide::from_fn(|side| {
            Points::ALL.filter(|point| points[point.index()] == Some(side)).collect()
        });
        let position = Position { pieces, hands, turn, quiet_turns, preset };
        let [white, black] = hands.0.map(u32::from);
        let hands_fit = match turn {
            Side::First => white == black,
            Side::Second => black == white + 1 || white + black == 0,
        };
        if Side::BOTH.iter().any(|&side| position.material(side) > u32::from(PIECES)) {
            Err(PositionError::TooManyPieces)
        } else if position.material(turn) < 2 || position.material(!turn) < 3 {
            Err(PositionError::TooFewPieces)
        } else if !hands_fit {
            Err(PositionError::Hands)
        } else {
            Ok(position)
        }
    }

    /// The position laid out for editing.
    pub fn setup(&self) -> Setup {
        Setup {
            points: std::array::from_fn(|index| self.piece_at(Point::new(index))),
            hands: self.hands,
            turn: self.turn,
            quiet_turns: self.quiet_turns,
            preset: self.preset,
        }
    }

    /// The rules.
    #[inline]
    pub fn preset(&self) -> Preset {
        self.preset
    }

    /// A side's pieces on the board.
    #[inline]
    pub fn pieces(&self, side: Side) -> Points {
        self.pieces[side]
    }

    /// Whose piece stands on a point.
    pub fn piece_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side].has(point))
    }

    /// The pieces that a side has yet to place.
    #[inline]
    pub fn hand(&self, side: Side) -> u8 {
        self.hands[side]
    }

    /// A side's pieces, board and hand together.
    #[inline]
    pub fn material(&self, side: Side) -> u32 {
        self.pieces[side].size() + u32::from(self.hands[side])
    }

    /// The turns since the last placement or capture.
    #[inline]
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// The free points.
    #[inline]
    pub fn free(&self) -> Points {
        !(self.pieces[Side::First] | self.pieces[Side::Second])
    }

    /// Whether a side places, moves or flies.
    #[inline]
    pub fn phase(&self, side: Side) -> Phase {
        if self.hands[side] > 0 {
            Phase::Placing
        } else if self.pieces[side].size() == 3 {
            Phase::Flying
        } else {
            Phase::Moving
        }
    }

    /// The pieces that the side to move may take on closing a mill.
    #[inline]
    pub fn takeable(&self) -> Points {
        self.preset.takeable(self.pieces[!self.turn])
    }

    /// Where the mover's piece on `from` can go, or a new piece if `from` is `None`.
    #[inline]
    pub fn targets(&self, from: Option<Point>) -> Points {
        match (self.phase(self.turn), from) {
            (Phase::Placing, None) | (Phase::Flying, Some(_)) => self.free(),
            (Phase::Moving, Some(from)) => from.neighbours() & self.free(),
            _ => Points::NONE,
        }
    }

    /// The points on which the mover's piece from `from`, or a new piece, would close a mill.
    #[inline]
    pub fn closing(&self, from: Option<Point>) -> Points {
        (self.pieces[self.turn] & !from.map_or(Points::NONE, Points::of)).completions()
    }

    /// Whether the side to move has nowhere to go.
    #[inline]
    pub fn is_blocked(&self) -> bool {
        (self.pieces[self.turn].neighbours() & self.free()).is_empty()
            && self.phase(self.turn) == Phase::Moving
    }
}
