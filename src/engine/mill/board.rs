//! A position seen from the mover, and a turn in two bytes: what search and tables work with.
//!
//! With no colours and no counters, a position and its mirror in colour share one table entry.

use crate::rules::mill::{Move, Point, Points, Position};
use crate::rules::{Preset, Rules, Side};

/// A whole turn: five bits each for where from, where to and what is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(pub u16);

/// In place of a point: from the hand, or nothing taken.
const NOWHERE: u16 = 24;

impl Turn {
    /// No turn at all.
    pub const NONE: Turn = Turn(0);
    pub const PASS: Turn = Turn(NOWHERE << 10 | NOWHERE << 5 | NOWHERE);
    /// How many values [`Self::step`] has.
    pub const STEPS: usize = 1 << 10;

    #[inline]
    pub fn new(from: Option<Point>, to: Point, take: Option<Point>) -> Turn {
        let field = |point: Option<Point>| point.map_or(NOWHERE, |point| point.index() as u16);
        Turn(field(take) << 10 | field(from) << 5 | field(Some(to)))
    }

    #[inline]
    fn field(self, shift: u16) -> Points {
        Points(1 << (self.0 >> shift & 31)) & Points::ALL
    }

    #[inline]
    pub fn origin(self) -> Points {
        self.field(5)
    }

    #[inline]
    pub fn target(self) -> Points {
        self.field(0)
    }

    #[inline]
    pub fn taken(self) -> Points {
        self.field(10)
    }

    #[inline]
    pub fn takes(self) -> bool {
        self.0 >> 10 != NOWHERE
    }

    /// A number for the turn's origin and target.
    #[inline]
    pub fn step(self) -> usize {
        usize::from(self.0) % Turn::STEPS
    }

    /// The turn as the rules know it.
    pub fn to_move(self) -> Move {
        self.target().next().map_or(Move::Pass, |to| Move::Piece {
            from: self.origin().next(),
            to,
            take: self.taken().next(),
        })
    }
}

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Force {
    pub points: Points,
    pub hand: u8,
    /// Board and hand together.
    pub material: u8,
}

impl Force {
    /// A side that has placed all its pieces.
    #[inline]
    pub fn placed(points: Points, material: u8) -> Force {
        Force { points, hand: 0, material }
    }

    #[inline]
    pub fn slides(self) -> bool {
        self.hand == 0 && self.material > 3
    }

    /// Visits every origin and target by which this side would close a mill.
    #[inline]
    pub fn each_closing(self, free: Points, mut visit: impl FnMut(Option<Point>, Point)) {
        for to in self.points.completions() & free {
            if self.hand > 0 {
                visit(None, to);
                continue;
            }
            let near = if self.slides() { to.neighbours() } else { Points::ALL };
            for from in self.points & near {
                if (self.points ^ Points::of(from)).completions().has(to) {
                    visit(Some(from), to);
                }
            }
        }
    }
}

/// The mover's pieces and the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub own: Force,
    pub other: Force,
}

impl Board {
    /// The position as its mover sees it.
    pub fn of(position: &Position) -> Board {
        let force = |side: Side| Force {
            points: position.pieces(side),
            hand: position.hand(side),
            material: position.material(side) as u8,
        };
        Board { own: force(position.turn()), other: force(!position.turn()) }
    }

    /// The board that has this [`Self::key`].
    pub fn from_key(key: u64) -> Board {
        let force = |bits: u64| {
            let points = Points(bits as u32) & Points::ALL;
            let hand: u8 = (bits >> 24 & 15) as u8;
            Force { points, hand, material: points.size() as u8 + hand }
        };
        Board { own: force(key), other: force(key >> 28) }
    }

    /// The whole board in 56 bits.
    #[inline]
    pub fn key(&self) -> u64 {
        let bits = |force: Force| u64::from(force.points.0) | u64::from(force.hand) << 24;
        bits(self.own) | bits(self.other) << 28
    }

    #[inline]
    pub fn free(&self) -> Points {
        !(self.own.points | self.other.points)
    }

    /// The pieces of both sides, board and hand together.
    #[inline]
    pub fn material(&self) -> u8 {
        self.own.material + self.other.material
    }

    #[inline]
    pub fn is_blocked(&self) -> bool {
        self.own.slides() && (self.own.points.neighbours() & self.free()).is_empty()
    }

    /// Whether the game is over, lost by the mover.
    #[inline]
    pub fn is_lost(&self, preset: Preset) -> bool {
        self.own.material < 3 || preset == Preset::Tournament && self.is_blocked()
    }

    /// The board after a legal turn, as the next mover sees it.
    #[inline]
    pub fn after(&self, turn: Turn) -> Board {
        Board {
            own: Force {
                points: self.other.points ^ turn.taken(),
                hand: self.other.hand,
                material: self.other.material - u8::from(turn.takes()),
            },
            other: Force {
                points: self.own.points ^ turn.origin() ^ turn.target(),
                hand: self.own.hand.saturating_sub(1),
                material: self.own.material,
            },
        }
    }

    /// Visits the turns that take a piece.
    #[inline]
    pub fn each_capture(&self, preset: Preset, mut visit: impl FnMut(Turn)) {
        self.own.each_closing(self.free(), |from, to| {
            for take in preset.takeable(self.other.points) {
                visit(Turn::new(from, to, Some(take)));
            }
        });
    }

    /// Whether `test` holds for every turn that takes nothing, a forced pass included.
    #[inline]
    pub fn all_quiet(&self, mut test: impl FnMut(Turn) -> bool) -> bool {
        let (own, free) = (self.own.points, self.free());
        if self.own.hand > 0 {
            // A mill takes nothing while the opponent has no piece on the board.
            let closing =
                if self.other.points.is_empty() { Points::NONE } else { own.completions() };
            return (free & !closing).all(|to| test(Turn::new(None, to, None)));
        }
        let slides = self.own.slides();
        let mut movable = if slides { own & free.neighbours() } else { own };
        if movable.is_empty() {
            return test(Turn::PASS);
        }
        movable.all(|from| {
            let targets = if slides { from.neighbours() & free } else { free };
            (targets & !(own ^ Points::of(from)).completions())
                .all(|to| test(Turn::new(Some(from), to, None)))
        })
    }

    /// Every legal turn.
    pub fn turns(&self, preset: Preset) -> Vec<Turn> {
        let mut turns = Vec::new();
        if !self.is_lost(preset) {
            self.each_capture(preset, |turn| turns.push(turn));
            self.all_quiet(|turn| {
                turns.push(turn);
                true
            });
        }
        turns
    }
}
