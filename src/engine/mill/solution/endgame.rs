//! Retrograde analysis of an endgame: where one side, the attacker, wins against the defender.
//!
//! Captures lead to smaller endgames and are looked up first. Then round `n` finds the wins and
//! losses that are `n` turns from a capture or the end, from the results of the round before.

use super::context::{Bits, SolveContext, lock};
use super::distances::GroupLosses;
use super::error::SolutionError;
use super::format::Format;
use super::lanes::SparseColumns;
use super::layout::columns_of;
use super::material::{Claim, Material, TableId};
use super::round::{AttackerGroup, DefenderGroup};
use super::sweep::{Goals, moving};
use super::transpose::{TransposeTarget, transpose};
use crate::engine::mill::geometry::Subsets;
use crate::rules::Blocked;

/// With new wins in more than one of so many columns, trying every move beats following them.
const DENSE: usize = 4;

pub struct SolvedEndgame {
    /// The attacker is to move.
    pub won: Bits,
    /// The defender is to move.
    pub lost: Bits,
    pub distances: Vec<GroupLosses>,
    pub longest_win: u16,
    pub longest_loss: u16,
}

/// One endgame while it is worked out.
struct EndgameAnalysis<'a> {
    solver: &'a SolveContext<'a>,
    /// The material with the defender to move.
    defending: Material,
    attacks: Vec<AttackerGroup<'a>>,
    attack_columns: Subsets,
    defences: Vec<DefenderGroup<'a>>,
    defence_columns: Subsets,
    /// The losses of the round before.
    losses: TransposeTarget<'a>,
    /// The wins of the even and of the odd rounds. One is filled while the other waits to be read.
    wins: [TransposeTarget<'a>; 2],
}

impl<'a> EndgameAnalysis<'a> {
    /// Looks up the captures, and finds the losses of round 0: a blocked defender.
    fn new(
        solver: &'a SolveContext<'a>,
        goals: Goals,
        defending: Material,
    ) -> Result<Self, SolutionError> {
        let attacking = defending.swapped();
        let won = moving(solver, &goals, TableId { material: attacking, claim: Claim::Won }, None)?;
        let saved =
            moving(solver, &goals, TableId { material: defending, claim: Claim::Lost }, None)?;
        drop(goals);
        let (attack_columns, defence_columns) = (columns_of(attacking), columns_of(defending));
        // A full board is a draw, as it would be if both sides passed for ever.
        let passing = solver.rules.blocked == Blocked::Pass || defending.fills_the_board();
        let attacks = solver.map(
            solver.groups(attacking).iter().zip(won),
            #[inline(always)]
            |_, _, (group, won)| {
                let moves = group.moves(solver.flies(attacking));
                let passes = if passing { moves.blocked(&attack_columns.sets) } else { Vec::new() };
                AttackerGroup { moves, passes, won }
            },
        )?;
        let losses = TransposeTarget::new(solver, attacking)?;
        let defences = solver.map(
            solver.groups(defending).iter().zip(saved),
            #[inline(always)]
            |cpu, scratch, (group, mut open)| {
                // What no capture saves is still open.
                for lanes in &mut open {
                    *lanes = *lanes ^ group.used;
                }
                let (moves, columns) = (group.moves(solver.flies(defending)), open.len());
                let mut defence = DefenderGroup {
                    moves,
                    passes: moves.blocked(&defence_columns.sets),
                    open,
                    safe: vec![group.used; columns],
                    losses: GroupLosses::new(Format::LATEST.rounding(defending), columns),
                };
                if !passing {
                    for (column, lanes) in std::mem::take(&mut defence.passes) {
                        defence.mark_lost(column, lanes, 0);
                        let set = defence_columns.sets[column];
                        losses.send(cpu, &mut scratch.batches, group, set, lanes);
                    }
                }
                defence
            },
        )?;
        losses.flush(solver);
        let columns = attack_columns.sets.len().max(defence_columns.sets.len());
        for scratch in &solver.scratch {
            lock(scratch).found = SparseColumns::new(columns);
        }
        let wins =
            [TransposeTarget::new(solver, defending)?, TransposeTarget::new(solver, defending)?];
        Ok(EndgameAnalysis {
            solver,
            defending,
            attacks,
            attack_columns,
            defences,
            defence_columns,
            losses,
            wins,
        })
    }

    /// Finds the wins of a round, and says whether there are any.
    fn attack(&mut self, round: u16) -> Result<bool, SolutionError> {
        let (solver, attacking) = (self.solver, self.defending.swapped());
        let (columns, wins) = (&self.attack_columns, &self.wins[usize::from(round % 2)]);
        let any = solver.map(
            solver.groups(attacking).iter().zip(&mut self.attacks).zip(&self.losses.groups),
            #[inline(always)]
            |cpu, scratch, ((group, attack), incoming)| {
                let (incoming, mut any) = (&mut *lock(incoming), false);
                if incoming.count_marked() > 0 {
                    attack.find_wins(
                        columns,
                        incoming,
                        &mut scratch.found,
                        #[inline(always)]
                        |column, lanes| {
                            any = true;
                            if round > 1 {
                                let set = columns.sets[column];
                                wins.send(cpu, &mut scratch.batches, group, set, lanes);
                            }
                        },
                    );
                }
                any
            },
        )?;
        wins.flush(solver);
        if round == 1 { self.send_first_wins() } else { Ok(any.contains(&true)) }
    }

    /// Most positions may be won in the first round, and then a whole table is cheaper to transpose.
    fn send_first_wins(&mut self) -> Result<bool, SolutionError> {
        let won = self.attacks.iter_mut().map(|attack| std::mem::take(&mut attack.won)).collect();
        let transposed =
            transpose(self.solver, self.defending.swapped(), &won, |group| group.used)?;
        for (attack, won) in self.attacks.iter_mut().zip(won) {
            attack.won = won;
        }
        let any = self.solver.map(
            self.wins[1].groups.iter().zip(transposed),
            |_, _, (incoming, words)| {
                let mut incoming = lock(incoming);
                for (column, lanes) in words.into_iter().enumerate() {
                    incoming.add(column, lanes);
                }
                incoming.count_marked() > 0
            },
        )?;
        Ok(any.contains(&true))
    }

    /// Finds the losses of a round, and says whether there are any.
    fn defend(&mut self, round: u16) -> Result<bool, SolutionError> {
        let (columns, losses) = (&self.defence_columns, &self.losses);
        let wins = &self.wins[usize::from((round - 1) % 2)];
        let any = self.solver.map(
            self.solver.groups(self.defending).iter().zip(&mut self.defences).zip(&wins.groups),
            #[inline(always)]
            |cpu, scratch, ((group, defence), incoming)| {
                let (incoming, mut any) = (&mut *lock(incoming), false);
                // Round 1 also finds the losses whose only moves are captures, to which no win leads.
                if round == 1 || incoming.count_marked() * DENSE > columns.sets.len() {
                    defence.try_every_move(columns, incoming, &mut scratch.found);
                } else if incoming.count_marked() > 0 {
                    defence.follow_incoming(columns, incoming, &mut scratch.found);
                }
                scratch.found.drain(
                    #[inline(always)]
                    |column, lanes| {
                        any = true;
                        defence.mark_lost(column, lanes, round);
                        losses.send(cpu, &mut scratch.batches, group, columns.sets[column], lanes);
                    },
                );
                any
            },
        )?;
        losses.flush(self.solver);
        Ok(any.contains(&true))
    }
}

/// Solves the endgame in which the mover of `defending` defends.
pub fn solve_endgame(
    solver: &SolveContext<'_>,
    goals: Goals,
    defending: Material,
) -> Result<SolvedEndgame, SolutionError> {
    let mut analysis = EndgameAnalysis::new(solver, goals, defending)?;
    let (mut longest_win, mut longest_loss) = (0, 0);
    for round in 1..u16::MAX {
        if analysis.attack(round)? {
            longest_win = round;
        }
        if analysis.defend(round)? {
            longest_loss = round;
        }
        if longest_win.max(longest_loss) < round {
            break;
        }
    }
    let won = analysis.attacks.into_iter().map(|attack| attack.won).collect();
    let distances = Vec::from_iter(analysis.defences.into_iter().map(|defence| defence.losses));
    let lost = solver.map(distances.iter(), |_, _, losses| losses.losses())?;
    Ok(SolvedEndgame { won, lost, distances, longest_win, longest_loss })
}
