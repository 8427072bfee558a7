//! Output to ALSA where there is no sound server, through `aplay` so that nothing is linked.

use std::io::Write;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::cue::Cue;
use super::mixer::Mixer;

const RATE: u32 = 48_000;
const BLOCKS_A_SECOND: u32 = 100;

pub fn play(cues: Receiver<Cue>) -> Option<()> {
    let mut aplay = Command::new("aplay")
        .args(["--quiet", "--file-type=raw", "--format=S16_LE", "--channels=1"])
        .args([&format!("--rate={RATE}"), "--buffer-time=80000"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let fed = aplay.stdin.take().and_then(|pipe| feed(pipe, Mixer::new(cues, RATE)));
    aplay.wait().ok().and(fed)
}

/// Writes no faster than the sound is played: a full pipe would delay every cue by most of a second.
fn feed(mut pipe: ChildStdin, mut mixer: Mixer) -> Option<()> {
    let mut due = Instant::now();
    while let Some(block) = mixer.pcm((RATE / BLOCKS_A_SECOND) as usize) {
        pipe.write_all(&block).ok()?;
        due += Duration::from_secs(1) / BLOCKS_A_SECOND;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Some(())
}
