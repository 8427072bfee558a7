//! The quiet play before a capture that one side can force: whether dead ends spoil it, and the
//! quickest way there. The solver says which moves keep the gain, but not which make progress.

use rustc_hash::FxHashMap;

use super::repetition::SeenTwice;
use super::solver::Solver;
use super::step::{Fours, Step, steps};
use crate::rules::obridjie::Position;
use crate::rules::{Rules, Side};

/// A position in which the attacker gains enough, were it not for the dead ends.
struct CaptureNode {
    position: Position,
    explored: bool,
    /// Whether all of `onward` must be won, and not just one. With none, that is a capture made.
    needs_all: bool,
    onward: Vec<usize>,
    /// The capture cannot be forced within this many turns.
    too_few: u32,
    /// It can be forced within this many.
    enough: u32,
}

/// The nodes met so far. Every method gives `None` once the solver must stop.
pub struct ForcedCapture<'a> {
    twice: &'a SeenTwice,
    attacker: Side,
    need: Fours,
    nodes: Vec<CaptureNode>,
    places: FxHashMap<Position, usize>,
    visits: u64,
}

impl<'a> ForcedCapture<'a> {
    pub fn new(twice: &'a SeenTwice, attacker: Side, need: Fours) -> ForcedCapture<'a> {
        ForcedCapture {
            twice,
            attacker,
            need,
            nodes: Vec::new(),
            places: FxHashMap::default(),
            visits: 0,
        }
    }

    /// Keeps the moves that force the capture soonest. One of them must force it at all.
    pub fn keep_quickest(&mut self, solver: &mut Solver<'_>, moves: &mut Vec<Step>) -> Option<()> {
        let mut quickest = Vec::new();
        let mut turns = 0;
        while quickest.is_empty() {
            turns += 1;
            for step in moves.iter() {
                let place = self.place_of(step.next);
                quickest.extend(self.is_won_within(solver, place, turns)?.then_some(step));
            }
        }
        *moves = quickest;
        Some(())
    }

    /// Whether the capture can be forced at all. A node waits for those that it depends on, and is
    /// looked at again when one of them is won. What still waits at the end goes round in circles.
    pub fn is_won(&mut self, solver: &mut Solver<'_>, from: Position) -> Option<bool> {
        let root = self.place_of(from);
        let mut waiting: Vec<Vec<usize>> = Vec::new();
        let mut won = Vec::new();
        let mut agenda = vec![root];
        while let Some(place) = agenda.pop() {
            let is_new = !self.nodes[place].explored;
            if place != root && (won[place] || is_new && waiting[place].iter().all(|&by| won[by])) {
                continue;
            }
            self.visit(solver, place)?;
            waiting.resize_with(self.nodes.len(), Vec::new);
            won.resize(self.nodes.len(), false);
            let CaptureNode { needs_all, onward, .. } = &self.nodes[place];
            let open = || onward.iter().copied().filter(|&next| !won[next]);
            let lacking = open().count();
            if if *needs_all { lacking == 0 } else { lacking < onward.len() } {
                if place == root {
                    return Some(true);
                }
                won[place] = true;
                agenda.append(&mut waiting[place]);
                continue;
            }
            for next in open().take(if *needs_all { 1 } else { lacking }) {
                if !waiting[next].contains(&place) {
                    waiting[next].push(place);
                }
                agenda.extend((!self.nodes[next].explored).then_some(next));
            }
        }
        Some(false)
    }

    fn is_won_within(&mut self, solver: &mut Solver<'_>, place: usize, turns: u32) -> Option<bool> {
        let CaptureNode { too_few, enough, .. } = self.nodes[place];
        if turns <= too_few || turns >= enough {
            return Some(turns >= enough);
        }
        self.visit(solver, place)?;
        let needs_all = self.nodes[place].needs_all;
        let mut won = needs_all;
        for nth in 0..self.nodes[place].onward.len() {
            won = self.is_won_within(solver, self.nodes[place].onward[nth], turns - 1)?;
            if won != needs_all {
                // What settled it this time is likely to settle it again.
                self.nodes[place].onward.swap(0, nth);
                break;
            }
        }
        let node = &mut self.nodes[place];
        *if won { &mut node.enough } else { &mut node.too_few } = turns;
        Some(won)
    }

    fn place_of(&mut self, position: Position) -> usize {
        *self.places.entry(position).or_insert_with(|| {
            self.nodes.push(CaptureNode {
                position,
                explored: false,
                needs_all: false,
                onward: Vec::new(),
                too_few: 0,
                enough: u32::MAX,
            });
            self.nodes.len() - 1
        })
    }

    /// Finds where a node leads, the first time that it is asked.
    fn visit(&mut self, solver: &mut Solver<'_>, place: usize) -> Option<()> {
        self.visits += 1;
        if self.visits.is_multiple_of(256) {
            solver.nodes += 256;
            solver.until.check(solver.nodes)?;
        }
        let position = self.nodes[place].position;
        if std::mem::replace(&mut self.nodes[place].explored, true) || self.twice.has(&position) {
            return Some(());
        }
        let attacking = position.turn() == self.attacker;
        let mut onward = Vec::new();
        self.nodes[place].needs_all = !attacking;
        for step in steps(&position) {
            if attacking && !solver.step_reaches(&step, self.need)? {
                continue;
            } else if step.is_quiet() {
                onward.push(step.next);
            } else if attacking {
                self.nodes[place].needs_all = true;
                return Some(());
            }
        }
        self.nodes[place].onward = onward.into_iter().map(|next| self.place_of(next)).collect();
        Some(())
    }
}

/// What a move gains under perfect play in a game where these positions have stood twice.
pub fn gain_in_game(solver: &mut Solver<'_>, step: &Step, twice: &SeenTwice) -> Option<Fours> {
    let free = solver.step_gain(step)?;
    if twice.is_empty() || !step.is_quiet() {
        return Some(free);
    }
    // Dead ends only ever hinder the side that stands to gain.
    let attacker = if free > 0 { !step.next.turn() } else { step.next.turn() };
    for need in (1..=free.abs()).rev() {
        if ForcedCapture::new(twice, attacker, need).is_won(solver, step.next)? {
            return Some(need * free.signum());
        }
    }
    Some(0)
}
