//! Quiet sounds, synthesised from a few decaying tones.

use std::f32::consts::TAU;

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

    /// The seconds until it has faded out.
    pub(super) fn length(self) -> f32 {
        self.tones().iter().map(|[start, _, decay, _]| start + 7.0 * decay).fold(0.0, f32::max)
    }

    /// The wave at `time` seconds. `pitch` is near 1, so that no two seeds sound quite alike.
    pub(super) fn sample(self, time: f32, pitch: f32) -> f32 {
        let tone = |&[start, hertz, decay, loudness]: &[f32; 4]| {
            let age = (time - start).max(0.0);
            let attack = (age / 0.001).min(1.0);
            loudness * attack * (-age / decay).exp() * (TAU * hertz * pitch * age).sin()
        };
        self.tones().iter().map(tone).sum()
    }
}
