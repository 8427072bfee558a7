//! Cues as one stream of samples.

use std::sync::mpsc::Receiver;

use super::cue::Cue;

/// After this many seconds of silence the stream ends, as an open device keeps the processor awake.
const LINGER: u32 = 3;

struct Voice {
    cue: Cue,
    pitch: f32,
    played: u32,
    length: u32,
}

/// Mono samples. A cue starts with the first sample that is taken after it was sent.
pub struct Mixer {
    cues: Receiver<Cue>,
    rate: u32,
    voices: Vec<Voice>,
    silent: u32,
}

impl Mixer {
    pub fn new(cues: Receiver<Cue>, rate: u32) -> Mixer {
        Mixer { cues, rate, voices: Vec::new(), silent: 0 }
    }

    /// The next samples as 16-bit little-endian PCM, unless the stream has ended.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    pub fn pcm(&mut self, samples: usize) -> Option<Vec<u8>> {
        let encode = |sample: f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        let bytes: Vec<u8> = self.take(samples).flat_map(encode).collect();
        (bytes.len() == 2 * samples).then_some(bytes)
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let rate = self.rate as f32;
        if let Ok(cue) = self.cues.try_recv() {
            let pitch = 0.96 + 0.08 * fastrand::f32();
            self.voices.push(Voice { cue, pitch, played: 0, length: (cue.length() * rate) as u32 });
        }
        self.silent = if self.voices.is_empty() { self.silent + 1 } else { 0 };
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| {
            sum += voice.cue.sample(voice.played as f32 / rate, voice.pitch);
            voice.played += 1;
            voice.played < voice.length
        });
        (self.silent <= LINGER * self.rate).then_some(sum.clamp(-1.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::{Cue, LINGER, Mixer};

    #[test]
    fn every_cue_is_audible_and_quiet_and_fades_out_and_then_the_stream_ends() {
        fastrand::seed(1);
        for cue in [Cue::Seed, Cue::Capture, Cue::Piece, Cue::Mill] {
            for rate in [44_100, 48_000] {
                let (sender, cues) = mpsc::channel();
                sender.send(cue).unwrap();
                let samples: Vec<f32> = Mixer::new(cues, rate).collect();
                let (sound, silence) = samples.split_at(samples.len() - (LINGER * rate) as usize);
                let peak = sound.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
                assert!((0.05..0.3).contains(&peak), "{cue:?} peaks at {peak}");
                assert!(sound[0] == 0.0 && sound.last().unwrap().abs() < 0.001);
                assert!(silence.iter().all(|&sample| sample == 0.0));
            }
        }
    }
}
