//! Quiet sounds, synthesised from a few decaying tones.

use std::f32::consts::TAU;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const RATE: f32 = 44_100.0;
/// After this much silence the device is closed, as an open one keeps the processor awake.
const LINGER: Duration = Duration::from_secs(3);

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Seed,
    Capture,
    Piece,
    Mill,
}

impl Cue {
    /// Each tone's start in seconds, pitch, decay time and loudness.
    fn tones(self) -> &'static [[f32; 4]] {
        match self {
            Cue::Seed => &[[0.0, 1250.0, 0.008, 0.09], [0.0, 520.0, 0.014, 0.07]],
            Cue::Capture => &[
                [0.0, 900.0, 0.012, 0.08],
                [0.05, 1100.0, 0.012, 0.08],
                [0.09, 980.0, 0.012, 0.07],
                [0.14, 587.0, 0.07, 0.09],
            ],
            Cue::Piece => &[[0.0, 310.0, 0.022, 0.16], [0.0, 830.0, 0.009, 0.08]],
            Cue::Mill => {
                &[[0.0, 523.0, 0.09, 0.06], [0.07, 659.0, 0.09, 0.06], [0.14, 784.0, 0.12, 0.06]]
            }
        }
    }

    /// `pitch` is near 1, so that no two seeds sound quite alike.
    fn samples(self, pitch: f32) -> Vec<f32> {
        let end = self.tones().iter().map(|tone| tone[0] + 7.0 * tone[2]).fold(0.0, f32::max);
        let sample = |time: f32| -> f32 {
            let tone = |&[start, hertz, decay, loudness]: &[f32; 4]| {
                let age = (time - start).max(0.0);
                let attack = (age / 0.001).min(1.0);
                loudness * attack * (-age / decay).exp() * (TAU * hertz * pitch * age).sin()
            };
            self.tones().iter().map(tone).sum()
        };
        (0..(end * RATE) as usize).map(|index| sample(index as f32 / RATE)).collect()
    }
}

/// Plays cues on a thread that starts with the first. With no device they go unheard.
#[derive(Default)]
pub struct Speaker(Option<Sender<Cue>>);

impl Speaker {
    pub fn play(&mut self, cue: Cue) {
        let cues = self.0.get_or_insert_with(|| {
            let (sender, cues) = mpsc::channel::<Cue>();
            std::thread::spawn(move || serve(&cues));
            sender
        });
        let _ = cues.send(cue);
    }
}

type Voice = std::vec::IntoIter<f32>;

/// The systems worth trying. ALSA with no card would fill standard error with complaints.
fn backends() -> Vec<Backend> {
    let mut backends =
        vec![Backend::Wasapi, Backend::CoreAudio, Backend::Sndio, Backend::PulseAudio];
    backends.extend(Path::new("/dev/snd").exists().then_some(Backend::Alsa));
    backends
}

fn serve(cues: &Receiver<Cue>) -> Option<()> {
    loop {
        let mut next = Some(cues.recv().ok()?);
        let context = ContextBuilder::new().preferred_backends(backends()).build().ok()?;
        let voices: Arc<Mutex<Vec<Voice>>> = Arc::default();
        let heard = Arc::clone(&voices);
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr44100)
            .with_callback(move |_, out: &mut [f32]| match heard.lock() {
                Ok(mut voices) => mix(&mut voices, out),
                Err(_) => out.fill(0.0),
            })
            .ok()?;
        device.device_start().ok()?;
        while let Some(cue) = next {
            let voice = cue.samples(0.96 + 0.08 * fastrand::f32()).into_iter();
            voices.lock().ok()?.push(voice);
            next = cues.recv_timeout(LINGER).ok();
        }
    }
}

fn mix(voices: &mut Vec<Voice>, out: &mut [f32]) {
    for sample in out {
        *sample = voices.iter_mut().filter_map(Iterator::next).sum::<f32>().clamp(-1.0, 1.0);
    }
    voices.retain(|voice| voice.len() > 0);
}

#[cfg(test)]
mod tests {
    use super::{Cue, mix};

    #[test]
    fn every_cue_is_audible_and_quiet_and_fades_out() {
        for cue in [Cue::Seed, Cue::Capture, Cue::Piece, Cue::Mill] {
            let mut voices = vec![cue.samples(1.0).into_iter()];
            let mut out = vec![1.0; voices[0].len()];
            mix(&mut voices, &mut out);
            let peak = out.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.3).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(out[0] == 0.0 && out.last().unwrap().abs() < 0.001);
            assert!(voices.is_empty());
        }
    }
}
