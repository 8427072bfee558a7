//! Cutting a line of best play at its point: the capture, the mill or the block that it is for.

use crate::rules::mill::{self, Phase, Point as MillPoint, Points};
use crate::rules::{BySide, Move, Outcome, Position, Rules, Side};

/// Nobody follows a longer line.
pub const LONGEST: usize = 13;

/// What a line shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The game is over.
    End(Outcome),
    /// Each side has captured this many seeds on the way.
    Seeds(BySide<u8>),
    /// The last move closes a mill, and takes these.
    Mill(Points),
    /// The last move stands where the opponent would have closed a mill.
    Block(MillPoint),
    /// Nothing shows on the board so soon.
    Later,
}

/// Legal moves up to a gain for one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Each move, and the position before it.
    pub steps: Vec<(Position, Move)>,
    pub end: Position,
    pub gain: Gain,
}

impl Line {
    /// As much of `moves` as it takes to show what `side` gains.
    pub fn to_gain(start: Position, moves: &[Move], side: Side) -> Line {
        let mut line = Line { steps: Vec::new(), end: start, gain: Gain::Later };
        for &mv in moves.iter().take(LONGEST) {
            let Ok((next, outcome)) = line.end.play(mv) else { break };
            line.steps.push((line.end, mv));
            (line.end, line.gain) = (next, outcome.map_or(Gain::Later, Gain::End));
            if outcome.is_some() {
                break;
            }
        }
        let found = match start {
            Position::Obridjie(_) => line.best_harvest(side),
            Position::Mill(_) => line.first_mill(side),
        };
        // With nothing to show, the move and its answer say enough.
        let (turns, gain) = found.unwrap_or((2, Gain::Later));
        if let Some(&(end, _)) = line.steps.get(turns) {
            line.steps.truncate(turns);
            (line.end, line.gain) = (end, gain);
        } else if line.gain == Gain::Later {
            line.gain = gain;
        }
        line
    }

    fn after(&self, turns: usize) -> Position {
        self.steps.get(turns).map_or(self.end, |step| step.0)
    }

    /// The first turn after which `side` has gained the most that the answer does not take back.
    fn best_harvest(&self, side: Side) -> Option<(usize, Gain)> {
        let stores = |turns: usize| match self.after(turns) {
            Position::Obridjie(board) => BySide::from_fn(|side| board.store(side)),
            Position::Mill(_) => BySide::default(),
        };
        let taken = |turns: usize| BySide::from_fn(|side| stores(turns)[side] - stores(0)[side]);
        let net = |turns: usize| i32::from(taken(turns)[side]) - i32::from(taken(turns)[!side]);
        let captures = (1..=self.steps.len()).filter(|&turns| taken(turns) != taken(turns - 1));
        let best = captures.rev().max_by_key(|&turns| net(turns).min(net(turns + 1)));
        let turns = match (best, self.gain) {
            (Some(turns), _) if net(turns) > 0 => turns,
            (_, Gain::End(_)) => self.steps.len(),
            _ => best?,
        };
        Some((turns, Gain::Seeds(taken(turns))))
    }

    /// The first mill that puts `side` ahead, or else its win, or else its first block.
    fn first_mill(&self, side: Side) -> Option<(usize, Gain)> {
        let (mut ahead, mut block) = (0, None);
        for (&step, turns) in self.steps.iter().zip(1..) {
            let (Position::Mill(board), Move::Mill(mill::Move::Piece { to, take, .. })) = step
            else {
                continue;
            };
            let own = board.turn() == side;
            ahead += if own { 1 } else { -1 } * take.size() as i32;
            if own && !take.is_empty() && (ahead > 0 || block.is_none()) {
                return Some((turns, Gain::Mill(take)));
            }
            block = block.or((own && threatens(&board, to)).then_some((turns, Gain::Block(to))));
        }
        match self.gain {
            Gain::End(end) if end.winner == Some(side) => Some((self.steps.len(), self.gain)),
            _ => block,
        }
    }
}

/// Whether the side that is not to move could close a mill on a point with its next move.
fn threatens(board: &mill::Position, point: MillPoint) -> bool {
    let side = !board.turn();
    let pieces = board.pieces(side);
    match board.phase(side) {
        Phase::Placing | Phase::Flying => pieces.completions(board.rules().grid()).has(point),
        Phase::Moving => {
            let (_, ends) = pieces.closing_slides(Points::of(point), board.rules().grid());
            ends.has(point)
        }
    }
}
