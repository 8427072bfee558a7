//! What tells one table from another: the numbers of pieces, and what its bits claim.

use std::fmt;

use crate::rules::MillRules;

/// No rules give a side more pieces.
pub const MOST_PIECES: u8 = *MillRules::PIECES.end();

/// Tables with fewer pieces in hand than this, but some, are not kept: they would double the
/// solution's size, and three turns of search lead from them to the endgames.
const FIRST_KEPT_HANDS: u8 = 3;

/// How many pieces are where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Material {
    /// The pieces in both hands together. The mover holds the odd one.
    pub hands: u8,
    /// The mover's pieces on the board.
    pub mover: u8,
    /// The other side's pieces on the board.
    pub waiting: u8,
}

impl Material {
    /// Every material with which a game can go on.
    pub(super) fn all(rules: MillRules) -> impl Iterator<Item = Material> {
        let pieces = rules.pieces;
        let mut all = Vec::new();
        for hands in 0..=2 * pieces {
            for mover in 0..=pieces {
                all.extend((0..=pieces).map(|waiting| Material { hands, mover, waiting }));
            }
        }
        all.retain(|material| material.totals().iter().all(|total| (3..=pieces).contains(total)));
        all.into_iter()
    }

    /// Board and hand together, of the mover and of the other side.
    pub(super) fn totals(self) -> [u8; 2] {
        [self.mover + self.hands.div_ceil(2), self.waiting + self.hands / 2]
    }

    /// The material after a turn that takes nothing.
    pub(super) fn next(self) -> Material {
        let placed = u8::from(self.hands > 0);
        Material { hands: self.hands - placed, mover: self.waiting, waiting: self.mover + placed }
    }

    /// Whether no point is free, so that the game is drawn.
    pub(super) fn fills_the_board(self) -> bool {
        self.mover + self.waiting == 24
    }

    /// The same boards with the sides swapped.
    pub(super) fn swapped(self) -> Material {
        Material { mover: self.waiting, waiting: self.mover, ..self }
    }

    /// The material once the mover has lost a piece from the board, if the game then goes on.
    pub(super) fn after_losing_one(self) -> Option<Material> {
        (self.mover > 0 && self.totals()[0] > 3).then(|| Material { mover: self.mover - 1, ..self })
    }
}

/// What a set bit says of the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Claim {
    Lost,
    Won,
}

impl Claim {
    /// The claim about the next mover from which this one follows.
    pub(super) fn opposite(self) -> Claim {
        match self {
            Claim::Lost => Claim::Won,
            Claim::Won => Claim::Lost,
        }
    }
}

/// Names a table, which has a bit for each position with this material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TableId {
    pub material: Material,
    pub claim: Claim,
}

impl TableId {
    /// The losses and the wins of every material.
    pub(super) fn all(rules: MillRules) -> impl Iterator<Item = TableId> {
        let both = |material| [Claim::Lost, Claim::Won].map(|claim| TableId { material, claim });
        Material::all(rules).flat_map(both)
    }

    /// Whether it is part of the finished solution. Wins are not: a win is a move to a loss.
    pub fn is_kept(self) -> bool {
        self.claim == Claim::Lost && !(1..FIRST_KEPT_HANDS).contains(&self.material.hands)
    }

    /// Whether it also holds the turns to the next capture.
    pub(super) fn has_distances(self) -> bool {
        self.claim == Claim::Lost && self.material.hands == 0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Material { hands, mover, waiting } = self.material;
        let claim = if self.claim == Claim::Lost { "lost" } else { "won" };
        write!(f, "{hands:02}-{mover}v{waiting}.{claim}")
    }
}

/// How much of the game to solve. Less than the whole is for tests and benchmarks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    /// The most pieces of one side, board and hand together.
    pub each: u8,
    /// The most pieces of both sides.
    pub together: u8,
    /// The most pieces in both hands.
    pub hands: u8,
}

impl Scope {
    /// Every valid position.
    pub const WHOLE: Scope =
        Scope { each: MOST_PIECES, together: 2 * MOST_PIECES, hands: 2 * MOST_PIECES };

    /// The tables of the finished solution.
    pub(super) fn kept(self, rules: MillRules) -> impl Iterator<Item = TableId> {
        TableId::all(rules).filter(move |table| table.is_kept() && self.includes(table.material))
    }

    fn includes(self, material: Material) -> bool {
        let [mover, waiting] = material.totals();
        mover.max(waiting) <= self.each
            && mover + waiting <= self.together
            && material.hands <= self.hands
    }
}
