//! Opening large files, each in a process of its own so that its memory can be capped and read.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::files::{Failure, texts};
use crate::target::{check, peak_memory, timed};

const OPENED: &str = "opened";
const TURNS: [usize; 4] = [250, 2_500, 25_000, 250_000];
/// Ten times the size may cost this many times as much: caches make it more than ten, and work
/// that grows with the square would make it a hundred.
const MOST_GROWTH: f64 = 25.0;

struct Cost {
    millis: f64,
    /// The time on a processor, which a busy machine disturbs less.
    worked: f64,
    megabytes: f64,
    outcome: String,
}

/// The milliseconds that this thread has run, on systems that tell.
fn worked() -> Option<f64> {
    // The count is brought up to date when the thread leaves the processor.
    std::thread::sleep(std::time::Duration::from_micros(1));
    let counts = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(counts.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}

pub fn open_here(file: &Path) -> bool {
    let before = worked();
    let (game, millis) = timed(|| sowmill::load(file));
    let worked = before.zip(worked()).map_or(millis, |(before, after)| after - before);
    let outcome = game.map_or_else(|error| error.to_string(), |_| OPENED.to_owned());
    let outcome = outcome.trim_start_matches(&format!("{}: ", file.display()));
    println!("{millis}\t{worked}\t{}\t{outcome}", peak_memory().unwrap_or(f64::NAN));
    true
}

/// The fastest of three runs under a cap of 1 GB.
fn open_capped(file: &Path) -> Result<Cost, Failure> {
    let mut costs = Vec::new();
    for _ in 0..3 {
        let output = Command::new("sh")
            .args(["-c", "ulimit -v 1048576 && exec \"$0\" files open \"$1\""])
            .args([&std::env::current_exe()?, file])
            .output()?;
        let text = String::from_utf8(output.stdout)?;
        let [millis, worked, megabytes, outcome] =
            text.trim().split('\t').collect::<Vec<&str>>()[..]
        else {
            return Err(format!("{}: {}", file.display(), output.status).into());
        };
        let (millis, megabytes): (f64, f64) = (millis.parse()?, megabytes.parse()?);
        costs.push(Cost {
            millis,
            worked: worked.parse()?,
            megabytes,
            outcome: outcome.to_owned(),
        });
    }
    costs.sort_by(|a, b| a.millis.total_cmp(&b.millis));
    Ok(costs.remove(0))
}

pub fn refusals() -> Result<bool, Failure> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("game");
    let refused = |name: &str, file: &Path| -> Result<bool, Failure> {
        let Cost { millis, worked, megabytes, outcome } = open_capped(file)?;
        let name = format!("{name} ({outcome}; {worked:.0} ms of CPU, {megabytes:.0} MB)");
        Ok(check(&name, millis, "ms", 0.0..=400.0) && outcome != OPENED)
    };
    let mut met = refused("an endless stream", Path::new("/dev/zero"))?;
    for (name, text) in texts::REFUSED {
        fs::write(&file, text())?;
        met &= refused(name, &file)?;
    }
    Ok(met)
}

pub fn growth() -> Result<bool, Failure> {
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("game");
    let mut met = true;
    let mut measure = |name: &str, text: fn(usize) -> String| -> Result<(), Failure> {
        let mut costs = Vec::new();
        for turns in TURNS {
            fs::write(&file, text(turns))?;
            let cost = open_capped(&file)?;
            println!("{name}, {turns}: {:.1} ms of CPU, {:.0} MB", cost.worked, cost.megabytes);
            met &= cost.outcome == OPENED;
            costs.push(cost);
        }
        let steps = costs.windows(2).flat_map(|pair| {
            [pair[1].worked / pair[0].worked, pair[1].megabytes / pair[0].megabytes]
        });
        met &= check("  steepest step", steps.fold(0.0, f64::max), "times", 0.0..=MOST_GROWTH);
        Ok(())
    };
    measure("RON", texts::ron)?;
    measure("RON, lines of a comment", texts::commented_ron)?;
    measure("PGN", texts::pgn)?;
    measure("PGN with comments and variations", texts::annotated_pgn)?;
    measure("PGN, many games", texts::many_games)?;
    Ok(met)
}
