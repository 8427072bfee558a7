//! Hearing that the system wants the program to end: `kill`, Ctrl+C, or logging out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::Context;

#[derive(Default)]
pub struct Termination(Arc<AtomicBool>);

impl Termination {
    /// Begins to listen, and wakes the window when a signal comes.
    pub fn watch(ctx: &Context) -> Termination {
        let termination = Termination::default();
        let (asked, ctx) = (Arc::clone(&termination.0), ctx.clone());
        listen(move || {
            asked.store(true, Ordering::Relaxed);
            ctx.request_repaint();
        });
        termination
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[cfg(unix)]
fn listen(tell: impl FnOnce() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    /// A window that has not ended by then is stuck, and the signal takes its usual course. A
    /// second signal is no sign of that, since systemd sends two at once.
    const GRACE: std::time::Duration = std::time::Duration::from_secs(30);

    let wait = move || {
        let ignored = ignored_signals();
        let heeded = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|n| ignored >> (n - 1) & 1 == 0);
        let mut signals = signal_hook::iterator::Signals::new(heeded).ok()?;
        let signal = signals.forever().next()?;
        tell();
        std::thread::sleep(GRACE);
        signal_hook::low_level::emulate_default_handler(signal).ok()
    };
    drop(std::thread::Builder::new().spawn(wait));
}

#[cfg(not(unix))]
fn listen(_: impl FnOnce()) {}

/// A bit for each signal that we were started to ignore, as by `nohup`. Only Linux tells.
#[cfg(unix)]
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
