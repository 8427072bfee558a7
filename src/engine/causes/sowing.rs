//! Causes on the sowing board.

use rustc_hash::FxHashMap;

use super::MoveCause;
use crate::rules::obridjie::{Event, Pit, Position, SEEDS};
use crate::rules::{Move, Rules, Side};

/// No cause spells out a line of more turns, the move itself included.
const HORIZON: usize = 8;

/// How many turns the search for a forced four can afford. A sparse board has few positions.
fn reach(board: &Position) -> usize {
    match board.seeds_left() {
        ..=8 => 24,
        9..=12 => 12,
        _ => 8,
    }
}

/// A move, and what came of it.
#[derive(Clone, Copy)]
struct Sown {
    pit: Pit,
    after: Position,
    /// The seeds that the mover captured, less those that went to the opponent.
    gain: i32,
    is_last: bool,
}

impl Sown {
    fn new(board: &Position, pit: Pit) -> Sown {
        let (mut after, mover) = (*board, board.turn());
        let is_last = after.sow(pit, &mut ()) || after.outcome().is_some();
        Sown { pit, after, gain: after.lead(mover) - board.lead(mover), is_last }
    }

    fn all(board: &Position) -> impl Iterator<Item = Sown> {
        let pits = Pit::row(board.turn()).filter(|&pit| board.seeds(pit) > 0);
        pits.map(|pit| Sown::new(board, pit))
    }

    /// The reply that gains most at once.
    fn greediest_reply(&self) -> Option<Sown> {
        if self.is_last { None } else { Sown::all(&self.after).max_by_key(|reply| reply.gain) }
    }

    /// The most that the opponent can gain at once.
    fn exposure(&self) -> i32 {
        self.greediest_reply().map_or(0, |reply| reply.gain)
    }

    /// Whether the mover can make sure of gaining `seeds` within `turns` turns, this one included.
    fn secures(&self, seeds: i32, turns: usize) -> bool {
        let owed = seeds - self.gain;
        if self.is_last || turns <= 1 || owed.abs() > i32::from(self.after.seeds_left()) {
            return owed <= 0;
        }
        !Sown::all(&self.after).any(|reply| reply.secures(1 - owed, turns - 1))
    }

    /// The same, and still so a turn later, so that the gain is not simply taken back.
    fn keeps(&self, seeds: i32, turns: usize) -> bool {
        self.secures(seeds, turns) && self.secures(seeds, turns + 1)
    }

    /// Whether `side` can bring the game to an end within `turns` turns, this one included, with
    /// a lead of `lead` or more.
    fn lets_end(&self, side: Side, lead: i32, turns: usize) -> bool {
        if self.is_last || turns <= 1 {
            return self.is_last && self.after.lead(side) >= lead;
        }
        let ends = |next: Sown| next.lets_end(side, lead, turns - 1);
        let mut moves = Sown::all(&self.after);
        if self.after.turn() == side { moves.any(ends) } else { moves.all(ends) }
    }
}

/// One side's search for a gain of seeds that the next move does not take back.
struct ForcedGain {
    side: Side,
    /// The lead that is to be passed.
    lead: i32,
    /// For each board, the most turns that are known to be too few, and the fewest that will do.
    known: FxHashMap<Position, (usize, usize)>,
}

impl ForcedGain {
    fn new(board: &Position, side: Side) -> ForcedGain {
        ForcedGain { side, lead: board.lead(side), known: FxHashMap::default() }
    }

    /// The turns after `sown` that the gain takes against the best defence, if `most` will do.
    fn turns_after(&mut self, sown: Sown, most: usize) -> Option<usize> {
        (0..=most).find(|&turns| self.succeeds(sown, turns))
    }

    fn succeeds(&mut self, sown: Sown, turns: usize) -> bool {
        let (board, is_own_turn) = (sown.after, sown.after.turn() == self.side);
        let ahead = board.lead(self.side) - self.lead;
        if ahead > 0 && (is_own_turn || ahead > sown.exposure()) {
            return true;
        }
        if sown.is_last || ahead + i32::from(board.seeds_left()) <= 0 {
            return false;
        }
        let (too_few, enough) = self.known.get(&board).copied().unwrap_or((0, usize::MAX));
        if turns <= too_few || turns >= enough {
            return turns >= enough;
        }
        let (mut moves, goes_on) = (Sown::all(&board), |next| self.succeeds(next, turns - 1));
        let found = if is_own_turn { moves.any(goes_on) } else { moves.all(goes_on) };
        self.known.insert(board, if found { (too_few, turns) } else { (turns, enough) });
        found
    }
}

/// The pits whose fours go to `side` when `pit` is sown.
fn fours(board: &Position, pit: Pit, side: Side) -> Vec<Pit> {
    let (mut after, mut events) = (*board, Vec::new());
    after.sow(pit, &mut events);
    let captured = |event: Event| match event {
        Event::Capture { pit, by } if by == side => Some(pit),
        Event::Sweep { pit, by, .. } if by == side && board.rules().last_eight_sweep() => Some(pit),
        _ => None,
    };
    events.into_iter().filter_map(captured).collect()
}

pub fn why_bad(board: &Position, played: Pit, better: Pit, replies: &[Move]) -> Option<MoveCause> {
    let (played, better) = (Sown::new(board, played), Sown::new(board, better));
    let mut line = vec![played];
    for &reply in replies.iter().take(HORIZON) {
        let Move::Obridjie(pit) = reply else { break };
        line.push(Sown::new(&line[line.len() - 1].after, pit));
    }
    let reply = line.get(1).copied().or_else(|| played.greediest_reply());
    feeds(board, played, better)
        .or_else(|| reply.and_then(|reply| exposes(played, reply, better)))
        .or_else(|| misses_four(board, played, better))
        .or_else(|| empties_row(board, &line, better))
        .or_else(|| loses_four(board, &line, better))
        .or_else(|| allows_forced_four(board, &line, better))
        .or_else(|| misses_forced_four(board, played, better))
}

fn feeds(board: &Position, played: Sown, better: Sown) -> Option<MoveCause> {
    let [fed, fed_anyway] = [played, better].map(|sown| fours(board, sown.pit, !board.turn()));
    let pit = fed.iter().find(|pit| !fed_anyway.contains(pit)).or(fed.last())?;
    (fed.len() > fed_anyway.len() && played.gain < better.gain)
        .then_some(MoveCause::FeedsFour { pit: *pit })
}

/// The reply captures more than any could after the better move.
fn exposes(played: Sown, reply: Sown, better: Sown) -> Option<MoveCause> {
    let exposure = better.exposure();
    if reply.gain <= exposure.max(0) || played.gain - reply.gain >= better.gain - exposure {
        return None;
    }
    let taken = fours(&played.after, reply.pit, played.after.turn());
    Some(match taken.iter().rfind(|&&pit| played.after.seeds(pit) == 3) {
        Some(&pit) => MoveCause::LeavesThree { pit, reply: reply.pit },
        None => MoveCause::AllowsFour { pit: *taken.last()?, reply: reply.pit },
    })
}

fn misses_four(board: &Position, played: Sown, better: Sown) -> Option<MoveCause> {
    let [taken, missed] = [played, better].map(|sown| fours(board, sown.pit, board.turn()));
    let pit = *missed.iter().rfind(|pit| !taken.contains(pit))?;
    (better.gain > played.gain.max(0))
        .then(|| MoveCause::TakesFour { pit }.missed(Move::Obridjie(better.pit)))
}

fn pits(line: &[Sown]) -> Vec<Pit> {
    line.iter().map(|sown| sown.pit).collect()
}

/// The line ends the game with seeds left, as the opponent could not after the better move.
fn empties_row(board: &Position, line: &[Sown], better: Sown) -> Option<MoveCause> {
    let (last, opponent) = (line.last()?, !board.turn());
    let (side, lead) = (last.after.turn(), last.after.lead(opponent));
    let is_swept = last.after.seeds_left() == 0 && board.rules().empty_row_sweeps();
    let is_cut_short = last.after.outcome().is_some() && (last.after.seeds_left() > 0 || is_swept);
    (is_cut_short && line.len() > 1 && lead >= 0 && !better.lets_end(opponent, lead, line.len()))
        .then(|| MoveCause::EmptiesRow { side, line: pits(&line[1..]) })
}

/// The line leaves the mover behind, and the better move would have made sure of more.
fn loses_four(board: &Position, line: &[Sown], better: Sown) -> Option<MoveCause> {
    let mover = board.turn();
    let gain = |sown: &Sown| sown.after.lead(mover) - board.lead(mover);
    (2..line.len().min(HORIZON)).find_map(|index| {
        let (before, sown) = (&line[index - 1], &line[index]);
        let pit = *fours(&before.after, sown.pit, !mover).last()?;
        let lasting = gain(sown).max(line.get(index + 1).map_or(-i32::from(SEEDS), gain));
        (gain(sown) < gain(before) && better.keeps(lasting + 1, index + 1))
            .then(|| MoveCause::LosesFour { pit, line: pits(&line[1..=index]) })
    })
}

/// The opponent can force a gain, and could not after the better move.
fn allows_forced_four(board: &Position, line: &[Sown], better: Sown) -> Option<MoveCause> {
    let (played, mut search) = (*line.first()?, ForcedGain::new(board, !board.turn()));
    let turns = search.turns_after(played, reach(board))?.checked_sub(1)?;
    let mut replies = line.get(1).copied().into_iter().chain(Sown::all(&played.after));
    let reply = replies.find(|&reply| search.succeeds(reply, turns))?;
    (!search.succeeds(better, reach(board)))
        .then_some(MoveCause::AllowsForcedFour { reply: reply.pit, moves: moves_in(turns) })
}

fn misses_forced_four(board: &Position, played: Sown, better: Sown) -> Option<MoveCause> {
    let mut search = ForcedGain::new(board, board.turn());
    let merit =
        MoveCause::ForcesFour { moves: moves_in(search.turns_after(better, reach(board))?) };
    (!search.succeeds(played, reach(board))).then(|| merit.missed(Move::Obridjie(better.pit)))
}

/// The moves of a side that has just moved, that one included, once so many more turns are played.
fn moves_in(turns: usize) -> u32 {
    1 + turns.div_ceil(2) as u32
}

pub fn why_good(board: &Position, pit: Pit) -> Option<MoveCause> {
    let sown = Sown::new(board, pit);
    if sown.gain > 0 {
        return fours(board, pit, board.turn()).pop().map(|pit| MoveCause::TakesFour { pit });
    }
    let others: Vec<Sown> = Sown::all(board).filter(|other| other.pit != pit).collect();
    let mut search = ForcedGain::new(board, board.turn());
    if let Some(turns) = search.turns_after(sown, reach(board))
        && others.iter().any(|&other| !search.succeeds(other, turns))
    {
        return Some(MoveCause::ForcesFour { moves: moves_in(turns) });
    }
    let can_capture = |reply: Sown| !fours(&sown.after, reply.pit, !board.turn()).is_empty();
    if sown.gain < 0 || Sown::all(&sown.after).any(can_capture) {
        return None;
    }
    let exposed: Vec<Vec<Pit>> = (others.iter())
        .filter_map(|other| Some((other, other.greediest_reply()?)))
        .filter(|(_, reply)| reply.gain > 0)
        .map(|(other, reply)| fours(&other.after, reply.pit, !board.turn()))
        .collect();
    match exposed.iter().flatten().find(|&&pit| board.seeds(pit) == 3) {
        Some(&pit) => Some(MoveCause::SavesThree { pit }),
        None => (2 * exposed.len() > others.len()).then_some(MoveCause::LeavesNothing),
    }
}
