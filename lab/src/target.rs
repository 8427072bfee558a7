//! Timing, and figures beside their targets.

use std::error::Error;
use std::ops::RangeInclusive;
use std::time::Instant;

/// Whether every target was met, or why the command could not do its work.
pub type Finding = Result<bool, Box<dyn Error>>;

/// The result of `work`, and the wall time that it took in milliseconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), 1000.0 * start.elapsed().as_secs_f64())
}

/// Prints a figure, and says whether it meets its target.
pub fn check(name: &str, figure: f64, unit: &str, target: RangeInclusive<f64>) -> bool {
    let met = target.contains(&figure);
    let (least, most) = target.into_inner();
    let verdict = if met { "ok" } else { "MISSED" };
    println!("{name}: {figure:.1} {unit} (target {least} to {most}) {verdict}");
    met
}

/// The most memory that the process has held, in MB, on systems that tell.
pub fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
