//! Positions that are the same but for a symmetry of the board or a swap of the sides.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::mill::symmetry::{SYMMETRIES, image, shape};
use crate::rules::mill::{self, Point, Points};
use crate::rules::obridjie::{self, Pit};
use crate::rules::{Move, Position, Rules};

/// The pits from one row's start to the other's.
const ROW: usize = 6;

/// A way to show a position differently. Mølle's board is turned or reflected. The sowing board has
/// a direction and so no reflection, and there the sides change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror(usize);

impl Mirror {
    /// Any but the one that changes nothing.
    pub fn random(random: &mut fastrand::Rng) -> Mirror {
        Mirror(random.usize(1..SYMMETRIES))
    }

    fn point(self, point: Point) -> Point {
        image(Points::of(point), self.0).next().unwrap_or(point)
    }

    /// `None` if the rules cannot hold the image.
    pub fn position(self, position: &Position) -> Option<Position> {
        match position {
            Position::Obridjie(board) => {
                let mut setup = board.setup();
                setup.pits.rotate_left(ROW);
                setup.stores.0.reverse();
                setup.turn = !setup.turn;
                obridjie::Position::new(setup).ok().map(Position::Obridjie)
            }
            Position::Mill(board) => {
                let mut setup = board.setup();
                for point in Points::ALL {
                    setup.points[self.point(point).index()] = board.piece_at(point);
                }
                mill::Position::new(setup).ok().map(Position::Mill)
            }
        }
    }

    pub fn of_move(self, mv: Move) -> Move {
        match mv {
            Move::Obridjie(pit) => Move::Obridjie(Pit::new(pit.index() + ROW)),
            Move::Mill(mill::Move::Piece { from, to, take }) => Move::Mill(mill::Move::Piece {
                from: from.map(|from| self.point(from)),
                to: self.point(to),
                take: image(take, self.0),
            }),
            Move::Mill(mill::Move::Pass) => mv,
        }
    }
}

/// A number that a position shares with its mirror images. It is not meant to be stored.
pub fn key(position: &Position) -> u64 {
    let mut hasher = DefaultHasher::new();
    position.variant().hash(&mut hasher);
    match position {
        Position::Obridjie(board) => {
            (board.mover_rows(), board.lead(board.turn())).hash(&mut hasher)
        }
        Position::Mill(board) => {
            let view = board.mover_view();
            (shape(&view), view.own.hand, view.other.hand).hash(&mut hasher);
        }
    }
    hasher.finish()
}
