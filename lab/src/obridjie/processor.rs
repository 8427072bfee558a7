//! Timing that other programs on the machine disturb less.

use crate::target::timed;

/// Like [`timed`], but the time that this thread spent on a processor, on systems that tell. It
/// is coarse, but a busy machine does not stretch it.
pub fn processor_timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let spent = || {
        let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        figures.split(' ').next()?.parse::<f64>().ok()
    };
    let before = spent();
    let (result, ms) = timed(work);
    (result, spent().zip(before).map_or(ms, |(after, before)| (after - before) / 1e6))
}
