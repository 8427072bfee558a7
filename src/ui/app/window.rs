//! The window itself: its title, place, zoom and colours.

use egui::{Context, Vec2, ViewportCommand, vec2};

use crate::store::{Geometry, Settings, Theme};

/// Every screen fits into this many points, so the zoom never leaves it fewer.
pub const SMALLEST: Vec2 = vec2(640.0, 480.0);

/// The window's frame, as the app last saw it.
pub struct Frame {
    pub geometry: Option<Geometry>,
    title: String,
}

impl Frame {
    pub fn new(geometry: Option<Geometry>) -> Frame {
        Frame { geometry, title: String::new() }
    }

    /// Keeps the title and the zoom right, and notes the window's place.
    pub fn follow(&mut self, ctx: &Context, title: String, wanted_zoom: f32) {
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let window = ctx.input(|input| input.viewport().clone());
        let zoom = ctx.zoom_factor();
        ctx.set_zoom_factor(granted(wanted_zoom, ctx.viewport_rect().size() * zoom));
        match (&mut self.geometry, window.maximized == Some(true)) {
            _ if window.fullscreen == Some(true) => {}
            (Some(geometry), true) => geometry.maximized = true,
            (_, maximized) if window.minimized != Some(true) => {
                self.geometry = Some(Geometry {
                    position: window.outer_rect.map(|rect| (rect.min * zoom).round().into()),
                    size: (ctx.viewport_rect().size() * zoom).round().into(),
                    maximized,
                });
            }
            _ => {}
        }
    }
}

/// The zoom for a window of this unzoomed size: the user's, grown with a large window so that the
/// controls keep pace with the board, and never more than fits.
fn granted(zoom: f32, size: Vec2) -> f32 {
    let in_tenths = |factor: f32| (factor.max(1.0) * 10.0 + 0.05).floor() / 10.0;
    let fitting = (size / SMALLEST).min_elem();
    (zoom * in_tenths(fitting / 1.6)).min(in_tenths(fitting))
}

/// Enlarges a window that is too small for a zoom, as far as the monitor allows.
pub fn make_room(ctx: &Context, zoom: f32) {
    let (size, needed) = (ctx.viewport_rect().size(), SMALLEST * zoom / ctx.zoom_factor());
    let monitor = ctx.input(|input| input.viewport().monitor_size).unwrap_or(needed);
    if size.max(needed) != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.max(needed.min(monitor))));
    }
}

pub fn dress(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => egui::ThemePreference::System,
        Theme::Light => egui::ThemePreference::Light,
        Theme::Dark => egui::ThemePreference::Dark,
    });
    ctx.all_styles_mut(|style| {
        style.animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
        style.scroll_animation = match settings.reduced_motion {
            true => egui::style::ScrollAnimation::none(),
            false => egui::style::ScrollAnimation::default(),
        };
    });
}

#[cfg(test)]
mod tests {
    use super::{granted, vec2};

    #[test]
    fn zoom_goes_as_far_as_the_window_allows() {
        assert_eq!(granted(1.2, vec2(1000.0, 720.0)), 1.2);
        assert_eq!(granted(3.0, vec2(1000.0, 719.9)), 1.5);
        assert_eq!(granted(3.0, vec2(300.0, 200.0)), 1.0);
        assert_eq!(granted(1.0, vec2(1920.0, 1080.0)), 1.4);
    }
}
