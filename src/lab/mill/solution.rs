//! The benchmarks of the solution: solving, the expected verdicts, and the time of a look-up.

#[path = "../../tests/solution/plain.rs"]
mod plain;

use std::time::{Duration, Instant};

use plain::{Expected, expected_verdicts, random_state, turns};
use sowmill::engine::Stop;
use sowmill::engine::mill::solution::{Folder, Options, Solution, State, Verdict};

use crate::Finding;

/// The most megabytes that this process has held, where the system says.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
}

/// Solves, and holds time, disk, memory and the totals against what is expected.
pub fn solve(folder: &Folder, preset: &str, options: Options) -> Finding {
    println!("{:?}", folder.estimate(options));
    let (start, mut most_disk, mut shown) = (Instant::now(), 0, 0.0);
    let totals = folder.solve(options, &Stop::default(), &mut |progress| {
        most_disk = most_disk.max(folder.status().bytes / 1_000_000);
        if progress.done >= shown + 0.05 {
            shown = progress.done;
            let (time, left) = (start.elapsed(), progress.time_left);
            println!("{:3.0}% after {time:.0?}, {left:.0?} left", shown * 100.0);
        }
    })?;
    let (time, disk) = (start.elapsed(), folder.status().bytes / 1_000_000);
    let memory = peak_memory().unwrap_or(0);
    println!("{time:.1?}, {disk} MB on disk, {most_disk} MB meanwhile, {memory} MB of memory");
    let (mut right, mut wrong) = (0, 0);
    for row in Expected::all(preset) {
        match row.holds(&totals) {
            Some(true) => right += 1,
            Some(false) => {
                wrong += 1;
                let found = totals.iter().filter(|total| total.table.material == row.material);
                println!("expected {row:?}, found {:?}", Vec::from_iter(found));
            }
            None => {}
        }
    }
    println!("{right} totals hold, {wrong} do not");
    let small = disk <= 1200 && most_disk <= 4000 && memory <= 2000;
    Ok(right > 0 && wrong == 0 && small && time <= Duration::from_secs(600))
}

/// Holds a finished solution against `verdicts-*.tsv`.
pub fn verdicts(folder: &Folder, preset: &str) -> Finding {
    let expected = expected_verdicts(preset, folder.rules()).ok_or("a move is not legal")?;
    let (mut solution, mut wrong) = (Solution::open(folder), 0);
    for &(next, letter) in &expected {
        let found = ['L', 'D', 'W'][solution.verdict(next)?.opposite() as usize];
        wrong += usize::from(found != letter);
    }
    println!("{wrong} of {} verdicts differ", expected.len());
    Ok(wrong == 0)
}

/// Times the verdicts and distances of all moves of positions from random games and set-ups, and
/// checks that each position's verdict is that of its best move.
pub fn probes(folder: &Folder) -> Finding {
    let (rules, mut random) = (folder.rules(), fastrand::Rng::with_seed(1));
    let materials = Vec::from_iter(Expected::all("molle").iter().map(|row| row.material));
    let set_ups =
        (0..1000).map(|index| random_state(&mut random, materials[index % materials.len()]));
    let set_ups = Vec::from_iter(set_ups);
    let start = set_ups.iter().find(|state| state.waiting_hand == 9).copied();
    let mut played: Vec<State> = Vec::new();
    while played.len() < 1000 {
        let step = |&state: &State| random.choice(turns(rules, state)).map(|(_, next)| next);
        played.extend(std::iter::successors(start, step).take(50));
    }
    let (mut solution, mut met) = (Solution::open(folder), true);
    for (name, mut states) in [("games", played), ("set-ups", set_ups)] {
        // Out of order, so that no position finds its blocks left by the one before.
        random.shuffle(&mut states);
        let (mut times, mut wrong) = (Vec::new(), 0);
        for state in states {
            let (start, mut best) = (Instant::now(), Verdict::Loss);
            for (_, next) in turns(rules, state) {
                best = best.max(solution.verdict(next)?.opposite());
                solution.distance(next)?;
            }
            times.push(start.elapsed());
            wrong += usize::from(solution.verdict(state)? != best);
        }
        times.sort();
        let [median, slow, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!(
            "{name}: median {median:.1?}, 99 in 100 {slow:.1?}, worst {worst:.1?}, {wrong} wrong"
        );
        met &= wrong == 0 && slow <= Duration::from_millis(100);
    }
    let memory = peak_memory().unwrap_or(0);
    println!("{memory} MB of memory");
    Ok(met && memory <= 200)
}
