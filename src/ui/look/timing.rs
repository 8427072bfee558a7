//! The time of the frame, for what only the picture waits for.

use egui::Context;

/// In seconds.
pub fn now(ctx: &Context) -> f64 {
    ctx.input(|input| input.time)
}

/// Whether `time` has come. If not, a frame is ordered for then.
pub fn reached(ctx: &Context, time: f64) -> bool {
    let left = time - now(ctx);
    if left > 0.0 {
        ctx.request_repaint_after_secs(left as f32);
    }
    left <= 0.0
}
