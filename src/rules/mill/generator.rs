//! The move generator, for matches, search and tables alike.
//!
//! It works on the pieces as the mover sees them. With no colours and no counters, a position and
//! its mirror in colour share one table entry.

use super::{Blocked, Double, MillRules, PackedMove, Point, Points, Slide};

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Force {
    pub points: Points,
    pub hand: u8,
    /// Board and hand together.
    pub material: u8,
}

impl Force {
    pub fn new(points: Points, hand: u8) -> Force {
        Force { points, hand, material: hand.saturating_add(points.size() as u8) }
    }

    /// A side that has placed all its pieces.
    #[inline]
    pub fn placed(points: Points, material: u8) -> Force {
        Force { points, hand: 0, material }
    }

    /// Whether this side may move a piece that is on the board.
    #[inline]
    pub fn may_move(self, rules: MillRules) -> bool {
        self.hand == 0 || rules.slide == Slide::Early
    }

    /// Whether this side may move a piece to any free point.
    #[inline]
    pub fn flies(self, rules: MillRules) -> bool {
        self.hand == 0 && self.material <= 3 && rules.flying
    }

    /// The points that a piece of this side can move to from `point`, or come to it from.
    #[inline]
    pub fn reach(self, rules: MillRules, point: Point) -> Points {
        if self.flies(rules) { Points::ALL } else { point.neighbours(rules.grid()) }
    }

    /// Visits every origin and target by which this side would close a mill.
    #[inline]
    pub fn each_closing(
        self,
        rules: MillRules,
        free: Points,
        mut visit: impl FnMut(Option<Point>, Point),
    ) {
        let grid = rules.grid();
        for to in self.points.completions(grid) & free {
            if self.hand > 0 {
                visit(None, to);
            }
            if self.may_move(rules) {
                for from in self.points & self.reach(rules, to) {
                    if (self.points ^ Points::of(from)).completions(grid).has(to) {
                        visit(Some(from), to);
                    }
                }
            }
        }
    }
}

/// The mover's pieces and the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoverView {
    pub own: Force,
    pub other: Force,
}

impl MoverView {
    /// The board that has this [`Self::key`].
    pub fn from_key(key: u64) -> MoverView {
        let force =
            |bits: u64| Force::new(Points(bits as u32) & Points::ALL, (bits >> 24 & 15) as u8);
        MoverView { own: force(key), other: force(key >> 28) }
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

    /// Whether no point is free, which draws the game.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.free().is_empty()
    }

    /// Whether there are free points, and the mover can reach none of them.
    #[inline]
    pub fn is_blocked(&self, rules: MillRules) -> bool {
        self.own.hand == 0
            && !self.own.flies(rules)
            && (self.own.points.neighbours(rules.grid()) & self.free()).is_empty()
            && !self.is_full()
    }

    /// Whether the game is over, lost by the mover.
    #[inline]
    pub fn is_lost(&self, rules: MillRules) -> bool {
        self.own.material < 3 || rules.blocked == Blocked::Lose && self.is_blocked(rules)
    }

    /// Whether the game is over, lost or drawn.
    #[inline]
    pub fn is_over(&self, rules: MillRules) -> bool {
        self.is_lost(rules) || self.is_full()
    }

    /// The board after a legal turn, as the next mover sees it.
    #[inline]
    pub fn after(&self, turn: PackedMove) -> MoverView {
        let taken = u8::from(turn.takes()) + u8::from(turn.takes_two());
        MoverView {
            own: Force {
                points: self.other.points ^ turn.taken(),
                hand: self.other.hand,
                material: self.other.material - taken,
            },
            other: Force {
                points: self.own.points ^ turn.origin() ^ turn.target(),
                hand: self.own.hand - u8::from(turn.places()),
                material: self.own.material,
            },
        }
    }

    /// Whether the mill that the mover closes on `to` takes a second piece.
    #[inline]
    pub(super) fn takes_two(&self, rules: MillRules, from: Option<Point>, to: Point) -> bool {
        let staying = self.own.points & !from.map_or(Points::NONE, Points::of);
        rules.double == Double::Two
            && staying.double_completions(rules.grid()).has(to)
            && self.other.material > 3
            && self.other.material - self.other.hand >= 2
    }

    /// Whether two opposing pieces may be taken in this order.
    pub(super) fn may_take(&self, rules: MillRules, first: Point, second: Point) -> bool {
        let pieces = self.other.points;
        rules.takeable(pieces).has(first) && rules.takeable(pieces ^ Points::of(first)).has(second)
    }

    /// Visits the turns that take a piece, or two.
    #[inline]
    pub fn each_capture(&self, rules: MillRules, mut visit: impl FnMut(PackedMove)) {
        self.own.each_closing(rules, self.free(), |from, to| {
            if self.takes_two(rules, from, to) {
                return self.each_pair(rules, from, to, &mut visit);
            }
            for take in rules.takeable(self.other.points) {
                visit(PackedMove::new(from, to, Some(take)));
            }
        });
    }

    #[cold]
    fn each_pair(
        &self,
        rules: MillRules,
        from: Option<Point>,
        to: Point,
        visit: &mut impl FnMut(PackedMove),
    ) {
        let mut later = self.other.points;
        while let Some(one) = later.next() {
            for other in later {
                if self.may_take(rules, one, other) || self.may_take(rules, other, one) {
                    visit(PackedMove::double(from, to, one, other));
                }
            }
        }
    }

    /// Whether `test` holds for every turn that takes nothing, a forced pass included.
    #[inline]
    pub fn all_quiet(&self, rules: MillRules, mut test: impl FnMut(PackedMove) -> bool) -> bool {
        let (own, free, grid) = (self.own.points, self.free(), rules.grid());
        // A mill takes nothing while the opponent has no piece on the board.
        let with_prey = if self.other.points.is_empty() { Points::NONE } else { Points::ALL };
        let quiet_targets = |staying: Points| free & !(staying.completions(grid) & with_prey);
        if self.own.hand > 0 && !quiet_targets(own).all(|to| test(PackedMove::new(None, to, None)))
        {
            return false;
        }
        if !self.own.may_move(rules) {
            return true;
        }
        let mut movable = if self.own.flies(rules) { own } else { own & free.neighbours(grid) };
        if movable.is_empty() && self.own.hand == 0 {
            return test(PackedMove::PASS);
        }
        movable.all(|from| {
            (self.own.reach(rules, from) & quiet_targets(own ^ Points::of(from)))
                .all(|to| test(PackedMove::new(Some(from), to, None)))
        })
    }

    /// Visits every legal turn, the captures first.
    #[inline]
    pub fn each_turn(&self, rules: MillRules, mut visit: impl FnMut(PackedMove)) {
        if !self.is_over(rules) {
            self.each_capture(rules, &mut visit);
            self.all_quiet(rules, |turn| {
                visit(turn);
                true
            });
        }
    }

    /// Every legal turn, the captures first.
    pub fn turns(&self, rules: MillRules) -> Vec<PackedMove> {
        let mut turns = Vec::new();
        self.each_turn(rules, |turn| turns.push(turn));
        turns
    }
}
