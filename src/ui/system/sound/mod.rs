//! Sound. A thread holds the device while there is something to hear, and ends when there is not
//! or when the device fails. The next cue starts another, so no failure lasts.

mod cue;
mod mixer;

#[cfg(all(unix, not(target_vendor = "apple")))]
mod aplay;
#[cfg(any(windows, target_vendor = "apple"))]
mod native;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod pulse;

use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};

pub use self::cue::Cue;

/// More cues than this are dropped while a device is stuck, or they would all sound at once.
const WAITING: usize = 4;

/// Plays cues. With no device they go unheard.
#[derive(Default)]
pub struct Speaker(Option<SyncSender<Cue>>);

impl Speaker {
    pub fn play(&mut self, cue: Cue) {
        if let Some(cues) = self.send(cue) {
            let _ = std::thread::Builder::new().name("sound".to_owned()).spawn(|| output(cues));
        }
    }

    /// Queues the cue. If nobody listens any more, it is in a new queue, which is returned.
    fn send(&mut self, cue: Cue) -> Option<Receiver<Cue>> {
        if let Some(Ok(()) | Err(TrySendError::Full(_))) =
            self.0.as_ref().map(|to| to.try_send(cue))
        {
            return None;
        }
        let (sender, cues) = mpsc::sync_channel(WAITING);
        self.0.insert(sender).send(cue).ok()?;
        Some(cues)
    }
}

#[cfg(any(windows, target_vendor = "apple"))]
fn output(cues: Receiver<Cue>) -> Option<()> {
    native::play(cues)
}

#[cfg(all(unix, not(target_vendor = "apple")))]
fn output(cues: Receiver<Cue>) -> Option<()> {
    match pulse::Stream::open() {
        Some(stream) => stream.play(cues),
        None => aplay::play(cues),
    }
}

#[cfg(test)]
mod tests {
    use super::{Cue, Speaker, WAITING};

    #[test]
    fn the_first_cue_after_a_failure_is_played_by_a_new_output() {
        let mut speaker = Speaker::default();
        let failing = speaker.send(Cue::Seed).unwrap();
        assert!(speaker.send(Cue::Piece).is_none());
        drop(failing);
        let next = speaker.send(Cue::Mill).unwrap();
        assert_eq!(next.try_iter().collect::<Vec<_>>(), [Cue::Mill]);
    }

    #[test]
    fn a_stuck_output_neither_blocks_nor_hoards_cues() {
        let mut speaker = Speaker::default();
        let stuck = speaker.send(Cue::Seed).unwrap();
        assert!((0..100).all(|_| speaker.send(Cue::Seed).is_none()));
        assert_eq!(stuck.try_iter().count(), WAITING);
    }
}
