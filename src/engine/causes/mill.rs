//! Causes in Mølle.

use super::MoveCause;
use crate::engine::forcing::{Attack, closings, double_threat, running_mill, threats};
use crate::rules::mill::{self, Force, MoverView, PackedMove, Points, Position};
use crate::rules::{MillRules, Move};

/// A running mill or a blockade that the best play reaches later than this is no cause.
const HORIZON: usize = 11;
/// A side with no more moves than this is short of room.
const FEW_MOVES: u32 = 3;
/// No search looks at more boards. One that runs out of them proves no cause.
const MOST_BOARDS: u64 = 100_000;
/// A difference of fewer steps between two moves is no cause.
const ROOM_THAT_COUNTS: u32 = 2;

/// A move, and the one that should have been made instead.
struct Comparison {
    rules: MillRules,
    board: MoverView,
    played: PackedMove,
    better: PackedMove,
    /// The best play after `played`: each turn, and the board after it.
    line: Vec<(PackedMove, MoverView)>,
}

fn spelled(turn: PackedMove) -> Move {
    Move::Mill(turn.to_move())
}

/// Whether a side neither places nor flies.
fn only_slides(force: Force, rules: MillRules) -> bool {
    force.hand == 0 && !force.flies(rules)
}

/// How many turns the search for a forced gain can afford, which depends on the attacker's choice.
fn reach(attacker: Force, rules: MillRules) -> u32 {
    match attacker.hand {
        0 if only_slides(attacker, rules) => 13,
        0 => 5,
        _ if attacker.may_move(rules) => 5,
        1..=2 => 9,
        _ => 7,
    }
}

/// The quiet turns that make a double threat, each with the points that it threatens.
fn double_threats(board: &MoverView, rules: MillRules) -> Vec<(PackedMove, Points)> {
    let quiet = board.turns(rules).into_iter().filter(|turn| !turn.takes());
    quiet.filter_map(|turn| Some((turn, double_threat(&board.after(turn), rules)?))).collect()
}

/// The mover's pieces that have no free neighbour, once they have to slide.
fn stuck(board: &MoverView, rules: MillRules) -> Points {
    let is_stuck = |point: &mill::Point| (point.neighbours(rules.grid()) & board.free()).is_empty();
    if only_slides(board.own, rules) {
        board.own.points.filter(is_stuck).collect()
    } else {
        Points::NONE
    }
}

pub fn why_bad(
    position: &Position,
    played: mill::Move,
    better: mill::Move,
    replies: &[Move],
) -> Option<MoveCause> {
    let (board, rules) = (position.mover_view(), position.rules());
    let (played, better) = (PackedMove::of(played), PackedMove::of(better));
    let (mut line, mut reached) = (Vec::new(), board.after(played));
    for &reply in replies.iter().take(HORIZON) {
        let Move::Mill(reply) = reply else { break };
        reached = reached.after(PackedMove::of(reply));
        line.push((PackedMove::of(reply), reached));
    }
    let comparison = Comparison { rules, board, played, better, line };
    let checks = [
        Comparison::lets_close,
        Comparison::misses_mill,
        Comparison::allows_double_threat,
        Comparison::allows_running_mill,
        Comparison::allows_blockade,
        Comparison::allows_mill,
        Comparison::misses_attack,
        Comparison::takes_wrong_piece,
        Comparison::shuts_in,
        Comparison::yields_point,
        Comparison::leaves_less_room,
    ];
    checks.into_iter().find_map(|check| check(&comparison))
}

impl Comparison {
    fn after_played(&self) -> MoverView {
        self.board.after(self.played)
    }

    fn after_better(&self) -> MoverView {
        self.board.after(self.better)
    }

    /// Whether the opponent would answer so. Without a line, any reply may be the best.
    fn is_expected(&self, test: impl Fn(PackedMove) -> bool) -> bool {
        self.line.first().is_none_or(|&(reply, _)| test(reply))
    }

    fn lets_close(&self) -> Option<MoveCause> {
        let [open, anyway] =
            [self.after_played(), self.after_better()].map(|board| closings(&board, self.rules));
        let mut only_now = open & !anyway;
        let point = only_now
            .find(|&point| self.is_expected(|reply| reply.takes() && reply.target().has(point)))?;
        if self.line.is_empty() && !anyway.is_empty() {
            None
        } else if threats(&self.board, self.rules).has(point) {
            Some(MoveCause::DoesNotBlock { point })
        } else {
            self.played.origin().has(point).then_some(MoveCause::Unblocks { point })
        }
    }

    fn misses_mill(&self) -> Option<MoveCause> {
        let point = self.better.target().next()?;
        (self.better.takes() && !self.played.takes())
            .then(|| MoveCause::ClosesMill { point }.missed(spelled(self.better)))
    }

    fn allows_double_threat(&self) -> Option<MoveCause> {
        let mut allowed = double_threats(&self.after_played(), self.rules).into_iter();
        let (turn, points) = allowed.find(|&(turn, _)| self.is_expected(|reply| reply == turn))?;
        double_threats(&self.after_better(), self.rules)
            .is_empty()
            .then_some(MoveCause::AllowsDoubleThreat { reply: spelled(turn), points })
    }

    fn allows_running_mill(&self) -> Option<MoveCause> {
        let mut after_replies = self.line.iter().step_by(2).zip(1..);
        let (points, moves) = after_replies
            .find_map(|((_, board), moves)| Some((running_mill(board, self.rules)?, moves)))?;
        let is_new = running_mill(&self.board, self.rules).is_none();
        // The first mill of the run closes one move after it is set up.
        (is_new && self.better_holds(2 * moves + 1))
            .then_some(MoveCause::AllowsRunningMill { points })
    }

    fn allows_blockade(&self) -> Option<MoveCause> {
        self.cramps(0)
    }

    fn shuts_in(&self) -> Option<MoveCause> {
        self.cramps(FEW_MOVES)
    }

    /// Whether the opponent can force no gain within `turns` turns after the better move. False
    /// if that is too far to search.
    fn better_holds(&self, turns: u32) -> bool {
        let mut attack = Attack::by_opponent(&self.board, self.rules).within(MOST_BOARDS);
        turns <= reach(self.board.other, self.rules)
            && attack.length(&self.after_better(), turns).is_none()
            && !attack.is_exhausted()
    }

    fn allows_mill(&self) -> Option<MoveCause> {
        let (board, mut attack) =
            (self.after_played(), Attack::by_opponent(&self.board, self.rules).within(MOST_BOARDS));
        let turns = attack.length(&board, reach(self.board.other, self.rules))?;
        let expected = self.line.first().map(|&(reply, _)| reply);
        let reply = expected
            .filter(|&reply| attack.succeeds_by(&board, reply, turns))
            .or_else(|| attack.first_turn(&board, turns))?;
        self.better_holds(turns)
            .then_some(MoveCause::AllowsMill { reply: spelled(reply), moves: turns.div_ceil(2) })
    }

    fn misses_attack(&self) -> Option<MoveCause> {
        let (merit, turns) = attack(&self.board, self.better, self.rules)?;
        let mut search = Attack::by_mover(&self.board, self.rules).within(MOST_BOARDS);
        (!search.succeeds_by(&self.board, self.played, turns) && !search.is_exhausted())
            .then(|| merit.missed(spelled(self.better)))
    }

    fn takes_wrong_piece(&self) -> Option<MoveCause> {
        let step = |turn: PackedMove| (turn.origin(), turn.target());
        (step(self.played) == step(self.better))
            .then_some(MoveCause::WrongPiece { better: self.better.taken() })
    }

    /// The line leaves the mover no more than `most` moves, and fewer than the opponent could have
    /// brought about as soon after the better move.
    fn cramps(&self, most: u32) -> Option<MoveCause> {
        let reach = reach(self.board.other, self.rules) as usize;
        let mut after_replies = self.line.iter().take(reach).zip(1..).step_by(2);
        after_replies.find_map(|(&(_, board), turns)| {
            let (moves, pieces) = (slides(&board, self.rules)?, stuck(&board, self.rules));
            let is_cramped = moves <= most && 2 * pieces.size() > board.own.points.size();
            let mut search = Squeeze { rules: self.rules, moves, boards_left: MOST_BOARDS };
            (is_cramped && !search.may_succeed(&self.after_better(), turns)).then(|| {
                let line = self.line[..turns].iter().map(|&(turn, _)| spelled(turn)).collect();
                MoveCause::ShutsIn { line, pieces }
            })
        })
    }

    /// The opponent's best reply goes where the better move would have.
    fn yields_point(&self) -> Option<MoveCause> {
        let (&(reply, _), point) = (self.line.first()?, self.better.target().next()?);
        reply.target().has(point).then_some(MoveCause::YieldsPoint { point })
    }

    /// Beside the better move, it costs steps to free points, or gives the opponent more.
    fn leaves_less_room(&self) -> Option<MoveCause> {
        let room = |board: MoverView| {
            [board.other, board.own].map(|force| steps(force.points, &board, self.rules))
        };
        let ([own, other], [own_better, other_better]) =
            (room(self.after_played()), room(self.after_better()));
        let nobody_flies = self.board.own.material > 3 && self.board.other.material > 3;
        let is_quiet = !self.played.takes() && !self.better.takes();
        (nobody_flies && is_quiet && own_better + other >= own + other_better + ROOM_THAT_COUNTS)
            .then_some(MoveCause::LessRoom {
                better: spelled(self.better),
                steps: [own, other],
                better_steps: [own_better, other_better],
            })
    }
}

/// How many moves the mover has, once they have to slide.
fn slides(board: &MoverView, rules: MillRules) -> Option<u32> {
    only_slides(board.own, rules).then(|| steps(board.own.points, board, rules))
}

/// The steps that these pieces have to free points.
fn steps(pieces: Points, board: &MoverView, rules: MillRules) -> u32 {
    pieces.map(|point| (point.neighbours(rules.grid()) & board.free()).size()).sum()
}

/// The mover's search for a way to leave the opponent at most `moves` moves.
struct Squeeze {
    rules: MillRules,
    moves: u32,
    boards_left: u64,
}

impl Squeeze {
    /// Whether that can be done in `turns` turns, an odd number, without losing a piece. True as
    /// well once the search has run out of boards.
    fn may_succeed(&mut self, board: &MoverView, turns: usize) -> bool {
        let rules = self.rules;
        self.boards_left = self.boards_left.saturating_sub(1);
        self.boards_left == 0
            || board.turns(rules).into_iter().any(|turn| {
                let next = board.after(turn);
                if turns == 1 {
                    return slides(&next, rules).is_some_and(|left| left <= self.moves);
                }
                let fails = |reply: PackedMove| {
                    !reply.takes() && self.may_succeed(&next.after(reply), turns - 2)
                };
                next.turns(rules).into_iter().all(fails)
            })
    }
}

/// How a turn forces a gain, and the turns that the gain takes.
fn attack(board: &MoverView, turn: PackedMove, rules: MillRules) -> Option<(MoveCause, u32)> {
    let (after, mut search) =
        (board.after(turn), Attack::by_mover(board, rules).within(MOST_BOARDS));
    let mut lengths = (1..=reach(board.own, rules)).step_by(2);
    let turns = lengths.find(|&turns| search.succeeds_by(board, turn, turns))?;
    let merit = if let Some(points) = running_mill(&after, rules) {
        MoveCause::RunningMill { points }
    } else if after.is_blocked(rules) {
        MoveCause::Blockade
    } else if let Some(points) = double_threat(&after, rules) {
        MoveCause::DoubleThreat { points }
    } else {
        MoveCause::ForcesMill { moves: turns.div_ceil(2) }
    };
    Some((merit, turns))
}

pub fn why_good(position: &Position, mv: mill::Move) -> Option<MoveCause> {
    let (board, rules, turn) = (position.mover_view(), position.rules(), PackedMove::of(mv));
    let (point, after) = (turn.target().next()?, board.after(turn));
    if turn.takes() {
        return Some(MoveCause::ClosesMill { point });
    }
    let attacks = attack(&board, turn, rules).map(|(merit, _)| merit);
    if threats(&board, rules).has(point) && closings(&after, rules).is_empty() {
        let is_plain = matches!(attacks, None | Some(MoveCause::ForcesMill { .. }));
        return if is_plain { Some(MoveCause::BlocksMill { point }) } else { attacks };
    }
    attacks.or_else(|| after.is_blocked(rules).then_some(MoveCause::Blockade)).or_else(|| {
        let if_passed = MoverView { own: board.other, other: board.own };
        let (feared, _) = *double_threats(&if_passed, rules).first()?;
        let is_safe =
            closings(&after, rules).is_empty() && double_threats(&after, rules).is_empty();
        is_safe.then_some(MoveCause::PreventsDoubleThreat { point: feared.target().next()? })
    })
}
