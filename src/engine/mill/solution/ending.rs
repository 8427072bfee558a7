//! Retrograde analysis of an ending: where one side, the attacker, wins against the defender.
//!
//! Captures lead to smaller endings and are looked up first. Then round `n` finds the wins and
//! losses that are `n` turns from a capture or the end, from what the round before sent over.

use super::distances::Planes;
use super::error::Error;
use super::lanes::{Lanes, Marked};
use super::layout::Columns;
use super::material::{Claim, Material, Table};
use super::round::{Attack, Defence};
use super::solver::{Bits, Solver, lock};
use super::sweep::{Goals, moving};
use super::transpose::{Inbox, swapped, transpose};
use crate::rules::Blocked;

/// With news in more than one of so many columns, trying every move beats following the news.
const DENSE: usize = 4;

pub struct Ending {
    /// The attacker is to move.
    pub won: Bits,
    /// The defender is to move.
    pub lost: Bits,
    pub distances: Vec<Planes>,
    pub longest_win: u16,
    pub longest_loss: u16,
}

/// One ending while it is worked out.
struct Analysis<'a> {
    solver: &'a Solver<'a>,
    /// The material with the defender to move.
    defending: Material,
    attacks: Vec<Attack<'a>>,
    attack_columns: Columns,
    defences: Vec<Defence<'a>>,
    defence_columns: Columns,
    /// The losses of the round before.
    losses: Inbox<'a>,
    /// The wins of the even and of the odd rounds.
    wins: [Inbox<'a>; 2],
}

impl<'a> Analysis<'a> {
    /// Looks up the captures, and finds the losses of round 0: a blocked defender.
    fn new(solver: &'a Solver<'a>, goals: Goals, defending: Material) -> Result<Self, Error> {
        let attacking = swapped(defending);
        let won = moving(solver, &goals, Table { material: attacking, claim: Claim::Won }, None)?;
        let saved =
            moving(solver, &goals, Table { material: defending, claim: Claim::Lost }, None)?;
        drop(goals);
        let (attack_columns, defence_columns) = (Columns::of(attacking), Columns::of(defending));
        let passing = solver.rules.blocked == Blocked::Pass;
        let attacks = solver.map(
            solver.groups(attacking).iter().zip(won),
            #[inline(always)]
            |_, _, (group, won)| {
                let moves = group.moves(solver.flies(attacking));
                let passes = if passing { moves.blocked(&attack_columns.sets) } else { Vec::new() };
                Attack { moves, passes, won }
            },
        )?;
        let losses = Inbox::new(solver, attacking)?;
        let defences = solver.map(
            solver.groups(defending).iter().zip(saved),
            #[inline(always)]
            |cpu, scratch, (group, mut open)| {
                open.iter_mut().for_each(|saved| *saved = *saved ^ group.used);
                let (moves, columns) = (group.moves(solver.flies(defending)), open.len());
                let mut defence = Defence {
                    moves,
                    passes: moves.blocked(&defence_columns.sets),
                    open,
                    safe: vec![group.used; columns],
                    lost: vec![Lanes::NONE; columns],
                    distances: Planes::new(columns),
                };
                if !passing {
                    for (column, lanes) in std::mem::take(&mut defence.passes) {
                        defence.lose(column, lanes, 0);
                        losses.send(
                            cpu,
                            &mut scratch.outbox,
                            group,
                            defence_columns.sets[column],
                            lanes,
                        );
                    }
                }
                defence
            },
        )?;
        losses.collect(solver);
        let columns = attack_columns.sets.len().max(defence_columns.sets.len());
        solver.scratch.iter().for_each(|scratch| lock(scratch).found = Marked::new(columns));
        let wins = [Inbox::new(solver, defending)?, Inbox::new(solver, defending)?];
        Ok(Analysis {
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
    fn attack(&mut self, round: u16) -> Result<bool, Error> {
        let (solver, attacking) = (self.solver, swapped(self.defending));
        let (columns, wins) = (&self.attack_columns, &self.wins[usize::from(round % 2)]);
        let any = solver.map(
            solver.groups(attacking).iter().zip(&mut self.attacks).zip(&self.losses.groups),
            #[inline(always)]
            |cpu, scratch, ((group, attack), news)| {
                let (news, mut any) = (&mut *lock(news), false);
                if news.marked() > 0 {
                    attack.round(
                        columns,
                        [news, &mut scratch.found],
                        #[inline(always)]
                        |column, lanes| {
                            any = true;
                            if round > 1 {
                                wins.send(
                                    cpu,
                                    &mut scratch.outbox,
                                    group,
                                    columns.sets[column],
                                    lanes,
                                );
                            }
                        },
                    );
                }
                any
            },
        )?;
        wins.collect(solver);
        if round == 1 { self.send_first_wins() } else { Ok(any.contains(&true)) }
    }

    /// Most positions may be won in the first round, and then a whole table is cheaper to turn.
    fn send_first_wins(&mut self) -> Result<bool, Error> {
        let won = self.attacks.iter_mut().map(|attack| std::mem::take(&mut attack.won)).collect();
        let turned = transpose(self.solver, swapped(self.defending), &won, |group| group.used)?;
        self.attacks.iter_mut().zip(won).for_each(|(attack, won)| attack.won = won);
        let any =
            self.solver.map(self.wins[1].groups.iter().zip(turned), |_, _, (news, words)| {
                let mut news = lock(news);
                words.into_iter().enumerate().for_each(|(column, lanes)| news.add(column, lanes));
                news.marked() > 0
            })?;
        Ok(any.contains(&true))
    }

    /// Finds the losses of a round, and says whether there are any.
    fn defend(&mut self, round: u16) -> Result<bool, Error> {
        let (columns, losses) = (&self.defence_columns, &self.losses);
        let wins = &self.wins[usize::from((round - 1) % 2)];
        let any = self.solver.map(
            self.solver.groups(self.defending).iter().zip(&mut self.defences).zip(&wins.groups),
            #[inline(always)]
            |cpu, scratch, ((group, defence), news)| {
                let (news, mut any) = (&mut *lock(news), false);
                // The losses of round 1 follow from no news: their only moves are captures.
                if round == 1 || news.marked() * DENSE > columns.sets.len() {
                    defence.try_every_move(columns, [news, &mut scratch.found]);
                } else if news.marked() > 0 {
                    defence.follow_news(columns, [news, &mut scratch.found]);
                }
                scratch.found.drain(
                    #[inline(always)]
                    |column, lanes| {
                        any = true;
                        defence.lose(column, lanes, round);
                        losses.send(cpu, &mut scratch.outbox, group, columns.sets[column], lanes);
                    },
                );
                any
            },
        )?;
        losses.collect(self.solver);
        Ok(any.contains(&true))
    }
}

/// Solves the ending in which the mover of `defending` defends.
pub fn solve_ending(
    solver: &Solver<'_>,
    goals: Goals,
    defending: Material,
) -> Result<Ending, Error> {
    let mut analysis = Analysis::new(solver, goals, defending)?;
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
    let (lost, distances) =
        analysis.defences.into_iter().map(|defence| (defence.lost, defence.distances)).unzip();
    Ok(Ending { won, lost, distances, longest_win, longest_loss })
}
