//! One turn backwards: the positions from which some move reaches a goal.
//!
//! A position is won if a move reaches a lost one, and not lost if a move reaches one that is not
//! won. So the same sweep finds both.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::context::{Bits, SolveContext};
use super::error::SolutionError;
use super::group::Mills;
use super::lanes::{Lanes, Ones};
use super::layout::{columns_of, size};
use super::material::{Claim, Material, TableId};
use super::transpose::transpose;
use crate::rules::{Blocked, Double, MillRules, Take};

/// What a mover wants to reach, by the table it comes from: lost positions, or those not won.
pub type Goals = BTreeMap<TableId, Bits>;

/// The most pieces that a turn can take. Two mills need five pieces. A piece that slides leaves one
/// of the lines through its new point open, and only diagonals give a point three lines.
fn most_taken(rules: MillRules, material: Material) -> u8 {
    match material.next().waiting {
        5.. if (material.hands > 0 || rules.diagonals) && rules.double == Double::Two => 2,
        3.. => 1,
        _ => 0,
    }
}

/// The tables that a sweep for `table` reads: first that without a capture.
pub fn inputs(rules: MillRules, table: TableId) -> impl Iterator<Item = TableId> {
    std::iter::successors(Some(table.material.next()), |material| material.after_losing_one())
        .take(usize::from(most_taken(rules, table.material)) + 1)
        .map(move |material| TableId { material, claim: table.claim.opposite() })
}

/// The boards of `next` from which taking `takes` of its mover's pieces can reach the goal.
fn taking<'a>(
    solver: &SolveContext<'_>,
    goals: &'a Goals,
    next: TableId,
    takes: u8,
) -> Result<Cow<'a, Bits>, SolutionError> {
    if takes == 0 || next.material.mover == 0 {
        return Ok(Cow::Borrowed(&goals[&next]));
    }
    let groups = solver.groups(next.material);
    let Some(material) = next.material.after_losing_one() else {
        // The capture ends the game, so it reaches the goal everywhere.
        let columns = size(next.material).1;
        return Ok(Cow::Owned(groups.iter().map(|group| vec![group.used; columns]).collect()));
    };
    let smaller = taking(solver, goals, TableId { material, ..next }, takes - 1)?;
    let (columns, fewer) = (columns_of(next.material), columns_of(material));
    let loose_only = solver.rules.take == Take::Loose;
    let bits = solver.map(
        groups.iter().zip(smaller.iter()),
        #[inline(always)]
        |_, _, (group, smaller)| {
            let (mut words, mut mills) = (Vec::with_capacity(columns.sets.len()), Mills::default());
            for &set in &columns.sets {
                group.with_mills(
                    if loose_only { set } else { 0 },
                    Lanes::ALL,
                    &mut mills,
                    #[inline(always)]
                    |mills| {
                        // Where taking any piece reaches the goal, where taking a loose one does,
                        // and where all pieces stand in mills.
                        let (mut any, mut loose, mut all_in_mills) =
                            (Lanes::NONE, Lanes::NONE, Lanes::ALL);
                        for place in Ones(set.into()) {
                            let reached = smaller[fewer.rank(set ^ 1 << place)];
                            any |= reached;
                            loose |= reached & !mills.one[place % 32];
                            all_in_mills = all_in_mills & mills.one[place % 32];
                        }
                        words.push(loose | any & all_in_mills);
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
fn arrivals(
    solver: &SolveContext<'_>,
    goals: &Goals,
    table: TableId,
    takes: u8,
) -> Result<Bits, SolutionError> {
    let next = TableId { material: table.material.next(), claim: table.claim.opposite() };
    let bits = taking(solver, goals, next, takes)?;
    match takes {
        0 => transpose(solver, next.material, &bits, |group| group.used),
        _ => transpose(solver, next.material, &bits, |group| group.with_mill),
    }
}

/// The boards on which placing a piece reaches the goal.
fn placing(
    solver: &SolveContext<'_>,
    goals: &Goals,
    table: TableId,
) -> Result<Bits, SolutionError> {
    let material = table.material;
    let by_takes = (0..=most_taken(solver.rules, material))
        .map(|takes| arrivals(solver, goals, table, takes))
        .collect::<Result<Vec<_>, _>>()?;
    let before = columns_of(material);
    let after = columns_of(Material { mover: material.mover + 1, ..material });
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
                    Lanes::ALL,
                    &mut mills,
                    #[inline(always)]
                    |mills| {
                        for place in Ones(set.into()) {
                            words[before.rank(set ^ 1 << place)] |=
                                mills.pick(place, [quiet, one, two]);
                        }
                    },
                );
            }
            words
        },
    )
}

/// The boards with empty hands on which a capture reaches the goal, or a quiet turn a board of
/// `quiet`.
pub fn moving(
    solver: &SolveContext<'_>,
    goals: &Goals,
    table: TableId,
    quiet: Option<&Bits>,
) -> Result<Bits, SolutionError> {
    let (material, columns) = (table.material, columns_of(table.material));
    let double = match most_taken(solver.rules, material) {
        2 => Some(arrivals(solver, goals, table, 2)?),
        _ => None,
    };
    solver.map(
        solver.groups(material).iter().zip(arrivals(solver, goals, table, 1)?).enumerate(),
        #[inline(always)]
        |_, _, (index, (group, closing))| {
            let (moves, quiet) =
                (group.moves(solver.flies(material)), quiet.map(|bits| &bits[index]));
            let double = double.as_ref().map_or(&closing, |bits| &bits[index]);
            let (mut words, mut mills) = (vec![Lanes::NONE; closing.len()], Mills::default());
            for (column, &set) in columns.sets.iter().enumerate() {
                let none = quiet.map_or(Lanes::NONE, |quiet| quiet[column]);
                let (one, two) = (closing[column], double[column]);
                if (none | one | two).any() {
                    let wanted = |mills: &Mills, place| mills.pick(place, [none, one, two]);
                    moves.each_predecessor(
                        set,
                        none | one | two,
                        &mut mills,
                        wanted,
                        |from, lanes| {
                            words[columns.rank(from)] |= lanes;
                        },
                    );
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
pub fn sweep(
    solver: &SolveContext<'_>,
    goals: &Goals,
    table: TableId,
) -> Result<Bits, SolutionError> {
    let mut bits = match table.material.hands {
        0 => moving(solver, goals, table, Some(&arrivals(solver, goals, table, 0)?))?,
        _ => placing(solver, goals, table)?,
    };
    if table.claim == Claim::Lost {
        solver.invert(table.material, &mut bits)?;
    }
    Ok(bits)
}
