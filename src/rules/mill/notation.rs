//! Moves and positions as text: `d6-d5xa1`, `.../.../.../....../.../.../... w 9 9 0`.

use std::fmt;
use std::str::FromStr;

use super::{MillRules, Move, Point, Points, Position, Setup};
use crate::rules::{BySide, MoveError, PositionError, Side};

const ROW_LENGTHS: [usize; 7] = [3, 3, 3, 6, 3, 3, 3];

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        let point = |name: &str| Point::from_name(name).ok_or(MoveError::Syntax);
        let mut parts = text.split(['x', 'X']);
        let step = parts.next().unwrap_or_default();
        let mut take = Points::NONE;
        for name in parts {
            let point = point(name)?;
            if take.has(point) || take.size() == 2 {
                return Err(MoveError::Syntax);
            }
            take = take | Points::of(point);
        }
        let (from, to) = match step.split_once('-') {
            Some((from, to)) => (Some(point(from)?), to),
            None => (None, step),
        };
        Ok(Move::Piece { from, to: point(to)?, take })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move::Piece { from, to, take } = self else {
            return f.write_str("pass");
        };
        if let Some(from) = from {
            write!(f, "{from}-")?;
        }
        write!(f, "{to}")?;
        let mut names: Vec<&str> = take.map(Point::name).collect();
        names.sort_unstable();
        names.iter().try_for_each(|name| write!(f, "x{name}"))
    }
}

impl Position {
    /// Reads a position, to be played under `rules`.
    pub fn parse(text: &str, rules: MillRules) -> Result<Position, PositionError> {
        Position::new(read(text, rules).ok_or(PositionError::MillSyntax)?)
    }
}

fn read(text: &str, rules: MillRules) -> Option<Setup> {
    let fields: Vec<&str> = text.split_whitespace().take(6).collect();
    let [board, turn, white, black, quiet] = fields[..] else {
        return None;
    };
    if !board.split('/').map(str::len).eq(ROW_LENGTHS) {
        return None;
    }
    let mut points = [None; 24];
    for (point, mark) in Point::READING_ORDER.iter().zip(board.split('/').flat_map(str::bytes)) {
        points[point.index()] = match mark.to_ascii_uppercase() {
            b'W' => Some(Side::First),
            b'B' => Some(Side::Second),
            b'.' => None,
            _ => return None,
        };
    }
    let turn = match turn {
        "w" | "W" => Side::First,
        "b" | "B" => Side::Second,
        _ => return None,
    };
    let hands = BySide([white.parse().ok()?, black.parse().ok()?]);
    Some(Setup { points, hands, turn, quiet_turns: quiet.parse().ok()?, rules })
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut points = Point::READING_ORDER.into_iter();
        for (row, length) in ROW_LENGTHS.into_iter().enumerate() {
            f.write_str(if row == 0 { "" } else { "/" })?;
            for point in points.by_ref().take(length) {
                f.write_str(self.piece_at(point).map_or(".", |side| BySide(["W", "B"])[side]))?;
            }
        }
        let [white, black] = Side::BOTH.map(|side| self.hand(side));
        write!(f, " {} {white} {black} {}", BySide(["w", "b"])[self.turn], self.quiet_turns)
    }
}
