//! Output to the default device of Windows or macOS.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::cue::Cue;
use super::mixer::Mixer;

/// A device that asks for nothing for so long has hung. Waking a wireless headset takes seconds.
const TIMEOUT: Duration = Duration::from_secs(5);

pub fn play(cues: Receiver<Cue>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    // With another rate than its own, macOS would switch the device for every program.
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mut mixer = Mixer::new(cues, config.sample_rate);
    let (going, news) = mpsc::channel();
    let failed = going.clone();
    let fill = move |out: &mut [f32], _: &_| {
        let mut more = true;
        for frame in out.chunks_mut(channels) {
            let sample = mixer.next();
            more = sample.is_some();
            frame.fill(sample.unwrap_or(0.0));
        }
        let _ = going.send(more);
    };
    let on_error = move |error: cpal::Error| {
        let _ = failed.send(matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged));
    };
    let stream = device.build_output_stream(config, fill, on_error, Some(TIMEOUT)).ok()?;
    stream.play().ok()?;
    while news.recv_timeout(TIMEOUT).ok()? {}
    Some(())
}
