//! A player who sees only so far: the levels below the top, and the answer when time runs out.

use super::perfect::SHUFFLING_SEEDS;
use super::repetition::SeenTwice;
use super::step::{Fours, Step, keep_highest, steps};
use super::stop_condition::StopCondition;
use crate::game::Level;
use crate::rules::Rules;
use crate::rules::obridjie::{Event, Position};

/// What a four is worth on the last turn seen. Among few seeds each turn sooner adds one, or a
/// player who sees a capture coming could put it off for ever. Among many it would only make every
/// game the same.
const FOUR: i32 = 1 << 10;

/// How far a player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// This many laps of their own move, as a beginner loses track of a relay.
    Laps(usize),
    /// This many whole turns.
    Turns(u32),
}

impl Sight {
    /// How far a level sees on one move, which varies as a person's care does. `None` for the
    /// level that sees everything.
    pub fn of(level: Level, random: &mut fastrand::Rng) -> Option<Sight> {
        let turns = match level.number() {
            1 => return Some(Sight::Laps(random.usize(1..=2))),
            2 => 1..=1,
            3 => 1..=2,
            4 => 1..=4,
            5 => 2..=5,
            6 => 3..=7,
            7 => 4..=10,
            _ => return None,
        };
        Some(Sight::Turns(random.u32(turns)))
    }
}

/// Alpha-beta on the seeds captured within sight.
pub struct Lookahead<'a> {
    pub twice: &'a SeenTwice,
    pub until: StopCondition<'a>,
    pub nodes: u64,
}

impl Lookahead<'_> {
    /// The gain in sight, and those of `moves` that look best. One turn is seen however late it is.
    pub fn best(
        &mut self,
        position: &Position,
        mut moves: Vec<Step>,
        sight: Sight,
    ) -> Option<(Fours, Vec<Step>)> {
        let mut floor: i32 = -i32::MAX / 2;
        let score = keep_highest(&mut moves, |step| match sight {
            Sight::Laps(laps) => Some(FOUR * gain_within(position, step, laps)),
            Sight::Turns(turns) => {
                let score = self.score(step, turns, floor - 1, i32::MAX / 2)?;
                floor = floor.max(score);
                Some(score)
            }
        })?;
        Some(((score + FOUR / 2).div_euclid(FOUR), moves))
    }

    /// The worth of a move and the turns after it, exact if it lies between `floor` and `ceiling`.
    fn score(&mut self, step: &Step, turns: u32, floor: i32, ceiling: i32) -> Option<i32> {
        let haste = if step.next.seeds_left() < SHUFFLING_SEEDS { turns } else { 0 };
        let now = step.gain * (FOUR + haste as i32);
        self.nodes += 1;
        if turns <= 1 || step.endless || self.twice.has(&step.next) {
            return Some(now);
        }
        if turns > 3 {
            self.until.check(self.nodes)?;
        }
        let mut replies = [None; 6];
        replies.iter_mut().zip(steps(&step.next)).for_each(|(slot, reply)| *slot = Some(reply));
        replies.sort_unstable_by_key(|reply| reply.map(|reply| -reply.gain));
        let mut best: Option<i32> = None;
        for reply in replies.iter().flatten() {
            let least: i32 = best.map_or(now - ceiling, |best| best.max(now - ceiling));
            best = best.max(Some(self.score(reply, turns - 1, least, now - floor)?));
            if best >= Some(now - floor) {
                break;
            }
        }
        Some(now - best.unwrap_or(0))
    }
}

/// What the first `laps` laps of a move gain.
fn gain_within(position: &Position, step: &Step, laps: usize) -> Fours {
    let mut events = Vec::new();
    position.clone().sow(step.pit, &mut events);
    let seen = events.split(|event| matches!(event, Event::Lift { .. })).take(laps + 1).flatten();
    seen.map(|event| match event {
        Event::Capture { by, .. } if *by == position.turn() => 1,
        Event::Capture { .. } => -1,
        Event::Sweep { seeds, .. } => Fours::from(seeds / 4),
        _ => 0,
    })
    .sum()
}
