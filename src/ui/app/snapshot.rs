//! Saving the board as a picture.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use egui::{ColorImage, Rect};

use crate::jobs::Job;
use crate::store::Writing;
use crate::ui::look::theme::GAP;
use crate::ui::shell::env::Env;

/// The time that a menu or a dialog takes to fade.
const CLEARING: f64 = 0.3;

/// A picture of the board on its way to a file.
pub struct Snapshot {
    path: PathBuf,
    due: f64,
    png: Option<Job<Option<Vec<u8>>>>,
}

impl Snapshot {
    pub fn new(path: PathBuf, env: &mut Env) -> Snapshot {
        env.notice = None;
        Snapshot { path, due: env.now() + CLEARING, png: None }
    }

    /// Takes the next step, and gives the snapshot back unless that was the last. `writing` hears of
    /// the write.
    pub fn advance(
        mut self,
        env: &mut Env,
        board: Rect,
        writing: impl FnOnce(PathBuf, Writing),
    ) -> Option<Snapshot> {
        if let end @ Some(_) = Job::finish(&mut self.png) {
            let bytes = env.answer(end).flatten()?;
            writing(self.path.clone(), env.workers.saver.write(self.path, bytes));
            return None;
        }
        if self.png.is_none() && env.reached(self.due) {
            let (sender, shots) = mpsc::channel::<Arc<ColorImage>>();
            env.ctx.request_screenshot(move |window| drop(sender.send(window)));
            env.ctx.request_repaint();
            let scale = env.ctx.pixels_per_point();
            self.png = Some(env.job(move |_, _| {
                let window = shots.recv_timeout(Duration::from_secs(10)).ok();
                let part = board.expand(GAP / 2.0) * scale;
                window.and_then(|window| encode(&window, part).ok())
            }));
        }
        Some(self)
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
