//! Saving the board as a picture.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use egui::{ColorImage, Rect};

use super::env::Env;
use super::theme::GAP;
use crate::engine::Job;

/// The time that a menu or a dialog takes to fade.
const CLEARING: f64 = 0.3;

/// A picture of the board on its way to a file.
pub struct Snapshot {
    path: PathBuf,
    due: f64,
    png: Option<Job<Vec<u8>>>,
}

impl Snapshot {
    pub fn new(path: PathBuf, env: &mut Env) -> Snapshot {
        env.notice = None;
        Snapshot { path, due: env.now() + CLEARING, png: None }
    }

    /// Takes the next step. True once there is none left.
    pub fn advance(&mut self, env: &Env, board: Rect) -> bool {
        if self.png.is_some() {
            if let Some(bytes) = Job::finish(&mut self.png) {
                env.saver.write(self.path.clone(), bytes);
            }
            return self.png.is_none();
        }
        if env.reached(self.due) {
            let (sender, shots) = mpsc::channel::<Arc<ColorImage>>();
            env.ctx.request_screenshot(move |window| drop(sender.send(window)));
            env.ctx.request_repaint();
            let scale = env.ctx.pixels_per_point();
            self.png = Some(env.job(move |_, send| {
                let window = shots.recv_timeout(Duration::from_secs(10)).ok();
                let part = board.expand(GAP / 2.0) * scale;
                window.and_then(|window| encode(&window, part).ok()).into_iter().for_each(send);
            }));
        }
        false
    }
}

/// The pixels within `part` as a PNG file.
fn encode(window: &ColorImage, part: Rect) -> Result<Vec<u8>, png::EncodingError> {
    let whole = egui::vec2(window.width() as f32, window.height() as f32);
    let part = part.intersect(Rect::from_min_size(egui::Pos2::ZERO, whole));
    let image = window.region(&part, None);
    let pixels: Vec<u8> = image.pixels().iter().flat_map(|c| [c.r(), c.g(), c.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}
