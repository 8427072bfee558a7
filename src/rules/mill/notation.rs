//! Moves and positions as text: `d6-d5xa1`, `.../.../.../....../.../.../... w 9 9 0`.

use std::fmt;
use std::str::FromStr;

use super::{Move, Point, Position, Preset, Setup};
use crate::rules::{BySide, MoveError, PositionError, Side};

const ROW_LENGTHS: [usize; 7] = [3, 3, 3, 6, 3, 3, 3];

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        let point = |name: &str| Point::from_name(name).ok_or(MoveError::Syntax);
        let (step, take) = match text.split_once(['x', 'X']) {
            Some((step, take)) => (step, Some(point(take)?)),
            None => (text, None),
        };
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
        take.map_or(Ok(()), |take| write!(f, "x{take}"))
    }
}

impl Position {
    /// Reads a position, to be played under `preset`.
    pub fn parse(text: &str, preset: Preset) -> Result<Position, PositionError> {
        Position::new(read(text, preset).ok_or(PositionError::MillSyntax)?)
    }
}

fn read(text: &str, preset: Preset) -> Option<Setup> {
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
    Some(Setup { points, hands, turn, quiet_turns: quiet.parse().ok()?, preset })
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
        let [white, black] = self.hands.0;
        write!(f, " {} {white} {black} {}", BySide(["w", "b"])[self.turn], self.quiet_turns)
    }
}
