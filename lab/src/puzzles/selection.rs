//! From all that was found to a varied list in rising difficulty.

use std::collections::{BTreeMap, HashSet};

use sowmill::engine::puzzles::{Puzzle, Trick};

const PER_STAR: usize = 24;
/// With more of one trick among them, two would have to be neighbours.
const MOST_ALIKE: usize = PER_STAR / 2 - 1;

/// A proved puzzle, and what the selection goes by.
pub struct Find {
    pub puzzle: Puzzle,
    /// Puzzles with as many stars are ordered by this.
    pub effort: usize,
    /// Each kind gets an equal share, as far as its finds reach.
    pub kind: String,
    /// The lower, the sooner it is taken from its kind.
    pub flaw: i64,
    /// The same for positions that differ only by symmetry.
    pub shape: String,
}

/// `None` if some difficulty has too few puzzles.
pub fn select(mut finds: Vec<Find>) -> Option<Vec<Puzzle>> {
    let mut shapes = HashSet::new();
    finds.retain(|find| shapes.insert(find.shape.clone()));
    finds.sort_by_key(|find| find.flaw);
    let mut counts = BTreeMap::new();
    let mut ranked = Vec::new();
    for find in &finds {
        let count: &mut usize = counts.entry((find.puzzle.stars, &find.kind)).or_default();
        *count += 1;
        ranked.push((*count, find));
    }
    counts.iter().for_each(|((stars, kind), count)| eprintln!("{stars} stars, {kind}: {count}"));
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut list = Vec::new();
    for stars in 1..=5 {
        let group = ranked.iter().map(|&(_, find)| find).filter(|find| find.puzzle.stars == stars);
        let mut chosen: Vec<&Find> = Vec::new();
        for find in group {
            if chosen.len() < PER_STAR && alike(&chosen, find.puzzle.trick()) < MOST_ALIKE {
                chosen.push(find);
            }
        }
        if chosen.len() < PER_STAR {
            return None;
        }
        chosen.sort_by_key(|find| find.effort);
        spread(chosen, &mut list)?;
    }
    Some(list)
}

/// How many of the finds are known to have this trick.
fn alike(finds: &[&Find], trick: Option<Trick>) -> usize {
    finds.iter().filter(|find| trick.is_some() && find.puzzle.trick() == trick).count()
}

/// Adds the finds to `list` as nearly in their order as keeps equal tricks apart.
fn spread(mut finds: Vec<&Find>, list: &mut Vec<Puzzle>) -> Option<()> {
    while !finds.is_empty() {
        let last = list.last().and_then(Puzzle::trick);
        let tricks = || finds.iter().map(|find| find.puzzle.trick());
        // A trick that more than half of the rest have can wait no longer.
        let urgent = tricks().position(|trick| 2 * alike(&finds, trick) > finds.len());
        let next = urgent.or_else(|| tricks().position(|trick| last.is_none() || trick != last))?;
        list.push(finds.remove(next).puzzle.clone());
    }
    Some(())
}
