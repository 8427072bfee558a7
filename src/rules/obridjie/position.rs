//! A valid position, and how the game ends.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::{Pit, SowingRules};
use crate::rules::{BySide, MoveError, Outcome, PositionError, Reason, Rules, Side};

/// The seeds in a game.
pub const SEEDS: u8 = 48;

/// Seeds laid out freely, which may or may not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pits in sowing order.
    pub pits: [u8; 12],
    /// The captured seeds.
    pub stores: BySide<u8>,
    /// The side to move.
    pub turn: Side,
    /// The game that is played.
    pub rules: SowingRules,
}

/// A position with 48 seeds, and a multiple of four in each store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// One byte a pit, `A` lowest, so that a run of seeds is sown by one addition.
    pub(super) board: u128,
    pub(super) stores: BySide<u8>,
    pub(super) turn: Side,
    pub(super) rules: SowingRules,
}

impl Position {
    /// The start of Obridjie.
    pub const START: Position = Position::start(SowingRules::Obridjie);

    /// Four seeds in every pit, South to move.
    pub const fn start(rules: SowingRules) -> Position {
        let board = 0x0404_0404_0404_0404_0404_0404;
        Position { board, stores: BySide([0, 0]), turn: Side::First, rules }
    }

    /// Checks a set-up. The same ones are valid under all rules.
    pub fn new(setup: Setup) -> Result<Position, PositionError> {
        let total: u32 = setup.pits.iter().chain(&setup.stores.0).map(|&n| u32::from(n)).sum();
        if total != u32::from(SEEDS) {
            return Err(PositionError::SeedTotal(total));
        }
        if let Some(store) = setup.stores.0.into_iter().find(|store| store % 4 != 0) {
            return Err(PositionError::Store(store.into()));
        }
        let board = setup.pits.iter().rev().fold(0, |all, &n| all << 8 | u128::from(n));
        Ok(Position { board, stores: setup.stores, turn: setup.turn, rules: setup.rules })
    }

    /// The position laid out for editing.
    pub fn setup(&self) -> Setup {
        let pits = std::array::from_fn(|index| self.seeds(Pit::new(index)));
        Setup { pits, stores: self.stores, turn: self.turn, rules: self.rules }
    }

    /// The game that is played.
    #[inline]
    pub fn rules(&self) -> SowingRules {
        self.rules
    }

    /// The seeds in a pit.
    #[inline]
    pub fn seeds(&self, pit: Pit) -> u8 {
        (self.board >> (8 * pit.index())) as u8
    }

    /// The mover's row and the opponent's, one byte a pit with the first in sowing order lowest.
    /// Nothing else decides what can still be won.
    #[inline]
    pub fn mover_rows(&self) -> [u64; 2] {
        [self.row(self.turn), self.row(!self.turn)]
    }

    #[inline]
    pub(super) fn row(&self, side: Side) -> u64 {
        match side {
            Side::First => self.board as u64 & 0xffff_ffff_ffff,
            Side::Second => (self.board >> 48) as u64,
        }
    }

    /// The seeds that a side has captured.
    #[inline]
    pub fn store(&self, side: Side) -> u8 {
        self.stores[side]
    }

    /// The seeds still in the pits.
    #[inline]
    pub fn seeds_left(&self) -> u8 {
        SEEDS - self.stores[Side::First] - self.stores[Side::Second]
    }

    /// The store of `side` less the opponent's.
    #[inline]
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.stores[side]) - i32::from(self.stores[!side])
    }

    /// The result if the stores are counted now.
    fn counted(&self, reason: Reason) -> Outcome {
        Outcome { winner: self.leader(), reason }
    }
}

/// One write is much quicker than one for each field, and searches hash many positions.
impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let rest = [self.stores.0[0], self.stores.0[1], self.turn as u8, self.rules as u8];
        state.write_u128(self.board << 32 | u128::from(u32::from_le_bytes(rest)));
    }
}

impl Rules for Position {
    type Move = Pit;

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn each_move(&self, visit: impl FnMut(Pit)) {
        Pit::row(self.turn).filter(|&pit| self.seeds(pit) > 0).for_each(visit);
    }

    fn parse_move(&self, text: &str) -> Result<Pit, MoveError> {
        let letter: Option<char> = text.parse().ok();
        let pit = letter
            .and_then(|letter| Pit::from_letter(letter, self.turn))
            .ok_or(MoveError::Syntax)?;
        self.check(pit)?;
        Ok(pit)
    }

    fn check(&self, pit: Pit) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if pit.owner() != self.turn {
            Err(MoveError::NotOwnPit)
        } else if self.seeds(pit) == 0 {
            Err(MoveError::EmptyPit)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn advance(&mut self, pit: Pit) -> Option<Outcome> {
        self.sow(pit, &mut ()).then(|| self.counted(Reason::Endless))
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        (self.row(self.turn) == 0).then(|| self.counted(Reason::NoMove))
    }

    #[inline]
    fn leader(&self) -> Option<Side> {
        match self.lead(Side::First).cmp(&0) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        }
    }

    fn identity(&self) -> Position {
        *self
    }
}
