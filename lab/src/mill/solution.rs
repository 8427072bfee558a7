//! The benchmarks of the solution: solving, the expected verdicts, look-ups and perfect play.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use sowmill::engine::mill::Cpu;
use sowmill::engine::mill::solution::{Folder, Opening, Scope, Solution, SolveOptions};
use sowmill::engine::{Engine, GameEngine, SearchLimit, Stop, Wdl};
use sowmill::store::Folders;
use sowmill::{Match, MillRules, Position, Preset};
use sowmill_test_support::plain::{Expected, State, expected_verdicts, random_state, turns};

use crate::mill::{Finding, all_tables};
use crate::target::{check, peak_memory};

const PLAYED_OUT: usize = 60;
const TURN: SearchLimit = SearchLimit::Time(Duration::from_millis(10));

#[derive(clap::Args)]
pub struct Plan {
    /// Only the endings of up to so many pieces
    #[arg(long)]
    pieces: Option<u8>,
    /// Without the processor's own instructions
    #[arg(long)]
    portable: bool,
    /// [default: one a core]
    #[arg(long)]
    threads: Option<usize>,
}

fn folder(rules: MillRules) -> Result<Folder, Box<dyn Error>> {
    Ok(Folder::new(&Folders::of_user().ok_or("set SOWMILL_HOME")?.tables(), rules))
}

/// The name under which `tests/data` has results for these rules.
fn preset(rules: MillRules) -> Option<&'static str> {
    rules
        .preset()
        .filter(|preset| matches!(preset, Preset::Molle | Preset::Tournament))
        .map(Preset::name)
}

/// Solves, and holds time, disk, memory and the totals against what is expected.
pub fn solve(rules: MillRules, plan: &Plan) -> Finding {
    let (folder, usual) = (folder(rules)?, SolveOptions::default());
    if folder.status().bytes > 0 {
        println!("{} exists, so the figures are those of the rest", folder.path().display());
    }
    let endings = |together| Scope { together, hands: 0, ..Scope::WHOLE };
    let options = SolveOptions {
        scope: plan.pieces.map_or(usual.scope, endings),
        threads: plan.threads.unwrap_or(usual.threads),
        cpu: if plan.portable { Cpu::PORTABLE } else { usual.cpu },
        // A benchmark should not wait for whatever else the machine does.
        low_priority: false,
    };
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
    let (mut right, mut wrong) = (0, 0);
    for row in preset(rules).map_or_else(Vec::new, Expected::all) {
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
    // Twelve pieces have four times the positions of nine.
    let [most_time, most_kept, most_working, most_memory] = match rules.pieces {
        9 => [120.0, 650.0, 4000.0, 1000.0],
        _ => [1800.0, 5000.0, 5000.0, 3000.0],
    };
    Ok(check("time", time.as_secs_f64(), "s", 0.0..=most_time)
        & check("disk", disk as f64, "MB", 0.0..=most_kept)
        & check("disk while it runs", most_disk as f64, "MB", 0.0..=most_working)
        & peak_memory().is_none_or(|peak| check("peak memory", peak, "MB", 0.0..=most_memory))
        && wrong == 0
        && (right > 0 || preset(rules).is_none()))
}

/// Holds a finished solution against `verdicts-*.tsv`.
pub fn verdicts(rules: MillRules) -> Finding {
    let preset =
        preset(rules).ok_or("there are expected verdicts for molle and tournament only")?;
    let expected = expected_verdicts(preset, rules).ok_or("a move is not legal")?;
    let (mut solution, mut wrong) = (Solution::open(&folder(rules)?), 0);
    for &(next, letter) in &expected {
        let found = ['L', 'D', 'W'][solution.verdict(next.board())?.opposite() as usize];
        wrong += usize::from(found != letter);
    }
    println!("{wrong} of {} verdicts differ", expected.len());
    Ok(wrong == 0)
}

/// Times the verdicts and distances of all moves of positions from random games and set-ups, and
/// checks that each position's verdict is that of its best move.
pub fn probes(rules: MillRules) -> Finding {
    let mut random = fastrand::Rng::with_seed(1);
    let materials = Vec::from_iter(Expected::all("molle").iter().map(|row| row.material));
    let set_ups =
        (0..1000).map(|index| random_state(&mut random, materials[index % materials.len()]));
    let set_ups = Vec::from_iter(set_ups);
    let start = set_ups.iter().find(|state| state.waiting_hand == 9).copied();
    let start =
        start.map(|state| State { mover_hand: rules.pieces, waiting_hand: rules.pieces, ..state });
    let mut played: Vec<State> = Vec::new();
    while played.len() < 1000 {
        let step = |&state: &State| random.choice(turns(rules, state)).map(|(_, next)| next);
        played.extend(std::iter::successors(start, step).take(50));
    }
    let (mut solution, mut met) = (Solution::open(&folder(rules)?), true);
    for (name, mut states) in [("games", played), ("set-ups", set_ups)] {
        // Out of order, so that no position finds its blocks left by the one before.
        random.shuffle(&mut states);
        let (mut times, mut wrong) = (Vec::new(), 0);
        for state in states {
            let (start, mut best) = (Instant::now(), Wdl::Loss);
            for (_, next) in turns(rules, state) {
                best = best.max(solution.verdict(next.board())?.opposite());
                solution.distance(next.board())?;
            }
            times.push(start.elapsed());
            wrong += usize::from(solution.verdict(state.board())? != best);
        }
        times.sort();
        let [median, slow, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!(
            "{name}: median {median:.1?}, 99 in 100 {slow:.1?}, worst {worst:.1?}, {wrong} wrong"
        );
        met &= wrong == 0 && slow <= Duration::from_millis(25);
    }
    Ok(peak_memory().is_none_or(|peak| check("peak memory", peak, "MB", 0.0..=200.0)) && met)
}

/// Lets the engine play both sides of random decided set-ups, briefly. No move may worsen the
/// result, and the winner must win unless the `no-capture` count is too short.
pub fn perfect(rules: MillRules) -> Finding {
    let (tables, mut random) = (all_tables(rules)?, fastrand::Rng::with_seed(1));
    let (mut engine, mut solution) = (Engine::new(tables.clone()), Solution::open(&folder(rules)?));
    let mill = |position: Position| match position {
        Position::Mill(position) => position,
        _ => unreachable!("only Mølle is played here"),
    };
    // A lopsided ending is over at once.
    let mut materials = Vec::from_iter(Expected::all("molle").iter().map(|row| row.material));
    materials.retain(|material| material.mover.abs_diff(material.waiting) <= 1);
    let (mut games, mut moves, mut worse, mut missed, mut longest) = (0, 0, 0, 0, Duration::ZERO);
    while games < PLAYED_OUT {
        let material = materials[random.usize(..materials.len())];
        let state = random_state(&mut random, material);
        let mut result = solution.verdict(state.board())?;
        if result == Wdl::Draw {
            continue;
        }
        let Some(start) = state.position(rules, 0) else {
            continue;
        };
        let (mut game, mut too_far) = (Match::new(start), false);
        while game.outcome().is_none() {
            too_far |= tables.solutions().too_far(&mill(game.position())).is_some();
            let asked = Instant::now();
            let mv = engine.choose(&game.history(), TURN, &Stop::default(), &mut |_| ());
            longest = longest.max(asked.elapsed());
            game.play(mv.ok_or("the engine has no move")?)?;
            let next = solution.verdict(mill(game.position()).mover_view())?;
            worse += u32::from(next.opposite() != result);
            (result, moves) = (next, moves + 1);
        }
        missed += u32::from(!too_far && game.outcome().is_some_and(|end| end.winner.is_none()));
        games += 1;
    }
    println!("{games} games, {moves} moves, the longest answer in {longest:.0?}");
    Ok(check("worse results", worse.into(), "moves", 0.0..=0.0)
        & check("wins missed", missed.into(), "games", 0.0..=0.0))
}

pub fn opening(rules: MillRules, file: &Path) -> Finding {
    let bytes = Opening::write(&folder(rules)?)?;
    std::fs::write(file, &bytes)?;
    Ok(check("size", bytes.len() as f64 / 1000.0, "kB", 0.0..=1000.0))
}
