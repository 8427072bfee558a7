//! One turn backwards: the positions from which some move reaches a goal.
//!
//! A position is won if a move reaches a lost one, and not lost if a move reaches one that is not
//! won. So the same sweep finds both.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::error::Error;
use super::group::Mills;
use super::lanes::{Lanes, Ones};
use super::layout::{Columns, size};
use super::material::{Claim, Material, Table};
use super::solver::{Bits, Solver};
use super::transpose::transpose;
use crate::rules::{Blocked, Double, MillRules, Take};

/// What a mover wants to reach, by the table it comes from: lost positions, or those not won.
pub type Goals = BTreeMap<Table, Bits>;

/// The most pieces that a turn can take. A piece that moves leaves one of the two lines through
/// its new point open, and three that fly make one mill, so only placing takes two.
fn most_taken(rules: MillRules, material: Material) -> u8 {
    match material.next().waiting {
        5.. if material.hands > 0 && rules.double == Double::Two => 2,
        3.. => 1,
        _ => 0,
    }
}

/// The tables that a sweep for `table` reads: first that without a capture.
pub fn inputs(rules: MillRules, table: Table) -> impl Iterator<Item = Table> {
    std::iter::successors(Some(table.material.next()), |material| material.less_one())
        .take(usize::from(most_taken(rules, table.material)) + 1)
        .map(move |material| Table { material, claim: table.claim.opposite() })
}

/// The boards of `next` from which taking `takes` of its mover's pieces can reach the goal.
fn taking<'a>(
    solver: &Solver<'_>,
    goals: &'a Goals,
    next: Table,
    takes: u8,
) -> Result<Cow<'a, Bits>, Error> {
    if takes == 0 || next.material.mover == 0 {
        return Ok(Cow::Borrowed(&goals[&next]));
    }
    let groups = solver.groups(next.material);
    let Some(material) = next.material.less_one() else {
        let columns = size(next.material).1;
        return Ok(Cow::Owned(groups.iter().map(|group| vec![group.used; columns]).collect()));
    };
    let smaller = taking(solver, goals, Table { material, ..next }, takes - 1)?;
    let (columns, fewer) = (Columns::of(next.material), Columns::of(material));
    let loose_only = solver.rules.take == Take::Loose;
    let bits = solver.map(
        groups.iter().zip(smaller.iter()),
        #[inline(always)]
        |_, _, (group, smaller)| {
            let (mut words, mut mills) = (Vec::with_capacity(columns.sets.len()), Mills::default());
            for &set in &columns.sets {
                group.with_mills(
                    if loose_only { set } else { 0 },
                    &mut mills,
                    #[inline(always)]
                    |mills| {
                        let (mut any, mut loose, mut all_safe) =
                            (Lanes::NONE, Lanes::NONE, Lanes::ALL);
                        for place in Ones(set.into()) {
                            let reached = smaller[fewer.number(set ^ 1 << place)];
                            any |= reached;
                            loose |= reached & !mills.one[place % 32];
                            all_safe = all_safe & mills.one[place % 32];
                        }
                        words.push(loose | any & all_safe);
                    },
                );
            }
            words
        },
    )?;
    Ok(Cow::Owned(bits))
}

/// The boards just after a move for `table` that reach the goal if it takes `takes` pieces. The
/// rows are still those of the side that waited.
fn arrivals(solver: &Solver<'_>, goals: &Goals, table: Table, takes: u8) -> Result<Bits, Error> {
    let next = Table { material: table.material.next(), claim: table.claim.opposite() };
    let bits = taking(solver, goals, next, takes)?;
    match takes {
        0 => transpose(solver, next.material, &bits, |group| group.used),
        _ => transpose(solver, next.material, &bits, |group| group.with_mill),
    }
}

/// Where a piece from the hand reaches the goal.
fn placing(solver: &Solver<'_>, goals: &Goals, table: Table) -> Result<Bits, Error> {
    let material = table.material;
    let by_takes = (0..=most_taken(solver.rules, material))
        .map(|takes| arrivals(solver, goals, table, takes))
        .collect::<Result<Vec<_>, _>>()?;
    let before = Columns::of(material);
    let after = Columns::of(Material { mover: material.mover + 1, ..material });
    solver.map(
        solver.groups(material).iter().enumerate(),
        #[inline(always)]
        |_, _, (index, group)| {
            let [quiet, one, two] = [0, 1, 2].map(|n| &by_takes[n.min(by_takes.len() - 1)][index]);
            let (mut words, mut mills) = (vec![Lanes::NONE; before.sets.len()], Mills::default());
            for (column, &set) in after.sets.iter().enumerate() {
                let (quiet, one, two) = (quiet[column], one[column], two[column]);
                group.with_mills(
                    set,
                    &mut mills,
                    #[inline(always)]
                    |mills| {
                        for place in Ones(set.into()) {
                            words[before.number(set ^ 1 << place)] |= quiet
                                ^ (quiet ^ one) & mills.one[place % 32]
                                ^ (one ^ two) & mills.two[place % 32];
                        }
                    },
                );
            }
            words
        },
    )
}

/// Where a capture reaches the goal with empty hands, or another turn reaches `quiet`.
pub fn moving(
    solver: &Solver<'_>,
    goals: &Goals,
    table: Table,
    quiet: Option<&Bits>,
) -> Result<Bits, Error> {
    let (material, columns) = (table.material, Columns::of(table.material));
    solver.map(
        solver.groups(material).iter().zip(arrivals(solver, goals, table, 1)?).enumerate(),
        #[inline(always)]
        |_, _, (index, (group, closing))| {
            let (moves, quiet) =
                (group.moves(solver.flies(material)), quiet.map(|bits| &bits[index]));
            let (mut words, mut mills) = (vec![Lanes::NONE; closing.len()], Mills::default());
            for (column, &set) in columns.sets.iter().enumerate() {
                let reached = [quiet.map_or(Lanes::NONE, |quiet| quiet[column]), closing[column]];
                if (reached[0] | reached[1]).any() {
                    moves.back(set, reached, &mut mills, |from, lanes| {
                        words[columns.number(from)] |= lanes;
                    });
                }
            }
            if let (Some(quiet), Blocked::Pass) = (quiet, solver.rules.blocked) {
                for (column, lanes) in moves.blocked(&columns.sets) {
                    words[column] |= quiet[column] & lanes;
                }
            }
            words
        },
    )
}

/// Works out a table from those one turn on.
pub fn sweep(solver: &Solver<'_>, goals: &Goals, table: Table) -> Result<Bits, Error> {
    let mut bits = match table.material.hands {
        0 => moving(solver, goals, table, Some(&arrivals(solver, goals, table, 0)?))?,
        _ => placing(solver, goals, table)?,
    };
    if table.claim == Claim::Lost {
        solver.invert(table.material, &mut bits)?;
    }
    Ok(bits)
}
