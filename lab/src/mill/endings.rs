//! The endgame tables: what they cost, and whether they hold.

use std::path::Path;
use std::{fs, io};

use fastrand::Rng;
use sowmill::engine::mill::{Endgame, MillEngine, TableTotals, Tables};
use sowmill::engine::{Budget, GameEngine, Stop, Value};
use sowmill::{MillRules, Position};

use crate::mill::Finding;
use crate::mill::selfplay::strewn;
use crate::target::{check, peak_memory, timed};

/// Placements, wins and losses as separate programs counted them, the mover's pieces first. They
/// hold for any rules with flying and without diagonals.
const KNOWN: [((u8, u8), [u64; 3]); 3] = [
    ((3, 3), [2_691_920, 2_232_160, 455_648]),
    ((3, 4), [12_113_640, 1_629_336, 0]),
    ((4, 3), [12_113_640, 1_201_560, 48_720]),
];
/// Random positions checked in each ending, for each side to move.
const SPOT_CHECKS: usize = 2_000;

fn megabytes(folder: &Path) -> io::Result<f64> {
    let sizes = fs::read_dir(folder)?.map(|entry| Ok(entry?.metadata()?.len()));
    Ok(sizes.sum::<io::Result<u64>>()? as f64 / 1e6)
}

/// Whether each move's value follows from the best reply to it, with the moves made by the rules.
fn is_consistent(engine: &mut MillEngine, position: &Position) -> bool {
    // A budget of nodes would clear the hash table each time.
    let budget = Budget::Time(std::time::Duration::ZERO);
    let mut values = |position: &Position| engine.values(position, budget, &Stop::default());
    let own = values(position);
    own.len() == position.legal_moves().len()
        && own.into_iter().all(|(mv, value)| {
            let Ok((next, _)) = position.play(mv) else { return false };
            match values(&next).first() {
                None => value == Value::Win(1),
                Some(&(_, Value::Win(turns))) => value == Value::Loss(turns + 1),
                Some(&(_, Value::Loss(turns))) => value == Value::Win(turns + 1),
                Some(&(_, reply)) => value == Value::Draw && reply == Value::Draw,
            }
        })
}

/// Prints the totals of one ending, and counts what is wrong with it.
fn faults(tables: &Tables, rules: MillRules, (mover, opponent): (u8, u8)) -> usize {
    let TableTotals { placements, wins, losses, longest_win, longest_loss } =
        tables.totals(rules, mover, opponent).unwrap_or_default();
    let [win, loss] =
        [longest_win, longest_loss].map(|turns| turns.map_or("-".into(), |n| n.to_string()));
    println!(
        "{mover} v {opponent}: {placements} placements, {wins} wins, {losses} losses, \
         longest win {win}, longest loss {loss}"
    );
    let differs = rules.flying
        && !rules.diagonals
        && KNOWN.iter().any(|&(counts, totals)| {
            counts == (mover, opponent) && totals != [placements, wins, losses]
        });
    let (mut engine, mut random) = (MillEngine::new(tables.clone()), Rng::with_seed(1));
    let positions =
        (0..SPOT_CHECKS).map(|_| strewn(rules, [mover.into(), opponent.into()], &mut random));
    usize::from(differs) + positions.filter(|at| !is_consistent(&mut engine, at)).count()
}

fn measure(rules: MillRules, folder: &Path) -> Finding {
    let build = || {
        let tables = Tables::new(Some(folder.to_owned()));
        tables.build(rules, &Stop::default(), &|_| ()).map(|()| tables)
    };
    let (built, time) = timed(build);
    drop(built?);
    let mut met = check("build", time / 1000.0, "s", 0.0..=60.0);
    met &= check("on disk", megabytes(folder)?, "MB", 0.0..=50.0);
    met &= peak_memory().is_none_or(|peak| check("peak memory", peak, "MB", 0.0..=500.0));
    let (loaded, time) = timed(build);
    let tables = loaded?;
    println!("load from the cache: {time:.0} ms");

    let mut endings: Vec<(u8, u8)> = Endgame::ALL
        .map(|endgame| (endgame.major, endgame.minor))
        .into_iter()
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .collect();
    endings.dedup();
    let wrong: usize = endings.into_iter().map(|counts| faults(&tables, rules, counts)).sum();
    Ok(met & check("wrong totals and failed spot checks", wrong as f64, "in all", 0.0..=0.0))
}

pub fn run(rules: MillRules) -> Finding {
    measure(rules, tempfile::tempdir()?.path())
}
