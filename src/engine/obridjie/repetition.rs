//! Values in a game with a past, and the shortest way to a gain.
//!
//! A position that has occurred twice ends the game when it comes again. One that has occurred once
//! does no harm, as the shortest way to a gain meets no position twice. So the true value is that
//! of the same game with the twice-seen positions as dead ends.

use std::collections::{HashMap, HashSet, VecDeque};

use super::solver::Solver;
use super::step::{Gain, Step, steps};
use crate::game::History;
use crate::rules::obridjie::Position;
use crate::rules::{self, Rules, Side};

/// The positions that would end the game if they came again.
#[derive(Clone, Debug, Default)]
pub struct DeadEnds(HashSet<Position>);

impl DeadEnds {
    pub fn of(history: &History) -> DeadEnds {
        let mut seen: HashSet<Position> = HashSet::new();
        let mut twice: HashSet<Position> = HashSet::new();
        let mut seeds: Option<u8> = None;
        for position in std::iter::once(&history.position).chain(history.earlier.iter().rev()) {
            let rules::Position::Obridjie(board) = *position else { break };
            if !history.draw_rules || *seeds.get_or_insert(board.seeds_left()) != board.seeds_left()
            {
                break;
            }
            if !seen.insert(board) {
                twice.insert(board);
            }
        }
        DeadEnds(twice)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, position: &Position) -> bool {
        !self.is_empty() && self.0.contains(position)
    }

    /// What a move gains under perfect play in this game.
    pub fn step_gain(&self, solver: &mut Solver<'_>, step: &Step) -> Option<Gain> {
        let free: Gain = solver.step_gain(step)?;
        if self.is_empty() || !step.is_quiet() {
            return Some(free);
        }
        // Dead ends only ever hinder the side that stands to gain.
        let attacker: Side = if free > 0 { !step.next.turn() } else { step.next.turn() };
        for need in (1..=free.abs()).rev() {
            if self.distance(solver, &step.next, attacker, need)? != NEVER {
                return Some(need * free.signum());
            }
        }
        Some(0)
    }

    /// In how many turns `attacker` can force a capture that keeps a gain of `need`, against the
    /// longest defence. [`NEVER`] if it cannot.
    pub fn distance(
        &self,
        solver: &mut Solver<'_>,
        from: &Position,
        attacker: Side,
        need: Gain,
    ) -> Option<u32> {
        let mut race: Race = Race { attacker, need, spots: Vec::new(), places: HashMap::new() };
        race.place_of(*from);
        let (mut explored, mut turns): (usize, u32) = (0, 0);
        loop {
            // Whole turns are explored until the graph has doubled, then it is solved afresh.
            let goal: usize = 2 * explored + 1;
            while explored < goal.min(race.spots.len()) {
                for place in explored..race.spots.len() {
                    solver.patience.check()?;
                    if !self.has(&race.spots[place].position) {
                        race.explore(solver, place)?;
                    }
                    explored += 1;
                }
                turns += 1;
            }
            let distance: u32 = race.solve();
            if distance <= turns || explored == race.spots.len() {
                return Some(distance);
            }
        }
    }
}

/// The distance to a gain that cannot be forced.
pub const NEVER: u32 = u32::MAX;

/// A position from which the attacker would succeed, were it not for the dead ends.
struct Spot {
    position: Position,
    /// The spots with a move that leads here.
    sources: Vec<usize>,
    /// How many of its quiet moves must be won before it is. `None` if it is lost or unexplored.
    lacking: Option<usize>,
}

/// The quiet play from one position.
struct Race {
    attacker: Side,
    need: Gain,
    spots: Vec<Spot>,
    places: HashMap<Position, usize>,
}

impl Race {
    fn place_of(&mut self, position: Position) -> usize {
        *self.places.entry(position).or_insert_with(|| {
            self.spots.push(Spot { position, sources: Vec::new(), lacking: None });
            self.spots.len() - 1
        })
    }

    fn explore(&mut self, solver: &mut Solver<'_>, place: usize) -> Option<()> {
        let position: Position = self.spots[place].position;
        let attacking: bool = position.turn() == self.attacker;
        let need: Gain = if attacking { self.need } else { 1 - self.need };
        if solver.reaches(&position, need)? != attacking {
            return Some(());
        }
        let mut onward: Vec<Position> = Vec::new();
        for step in steps(&position) {
            if attacking && !solver.step_reaches(&step, need)? {
                continue;
            } else if step.is_quiet() {
                onward.push(step.next);
            } else if attacking {
                onward.clear();
                break;
            }
        }
        self.spots[place].lacking =
            Some(if attacking { onward.len().min(1) } else { onward.len() });
        for next in onward {
            let target: usize = self.place_of(next);
            self.spots[target].sources.push(place);
        }
        Some(())
    }

    /// Works back from the captures, the nearest first, to the first spot.
    fn solve(&self) -> u32 {
        let mut lacking: Vec<Option<usize>> = self.spots.iter().map(|spot| spot.lacking).collect();
        let mut won: VecDeque<(usize, u32)> =
            (0..lacking.len()).filter(|&place| lacking[place] == Some(0)).map(|p| (p, 1)).collect();
        while let Some((place, turns)) = won.pop_front() {
            if place == 0 {
                return turns;
            }
            for &source in &self.spots[place].sources {
                lacking[source] = lacking[source].and_then(|count| count.checked_sub(1));
                if lacking[source] == Some(0) {
                    won.push_back((source, turns + 1));
                }
            }
        }
        NEVER
    }
}
