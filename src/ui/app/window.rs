//! The window itself: its title, place, zoom and colours.

use std::time::Instant;

use egui::{Context, Pos2, Rect, Vec2, ViewportCommand, pos2, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};

use crate::store::{Geometry, Settings, Theme};
use crate::ui::system::picker::Parent;
use crate::ui::system::signals::Termination;

/// Every screen fits into this many points, so the zoom never leaves it fewer.
pub const SMALLEST: Vec2 = vec2(640.0, 480.0);

/// The window, as the app last saw it.
pub struct WindowState {
    pub opened_at: Instant,
    /// Whether a frame was drawn since the last tick. None is while the window is minimised.
    pub was_drawn: bool,
    pub geometry: Option<Geometry>,
    pub parent: Parent,
    pub termination: Termination,
    title: String,
}

impl WindowState {
    pub fn new(geometry: Option<Geometry>) -> WindowState {
        let (parent, termination, title) = Default::default();
        WindowState {
            opened_at: Instant::now(),
            was_drawn: false,
            geometry,
            parent,
            termination,
            title,
        }
    }

    /// Keeps the title and the zoom right, and notes the window's place.
    pub fn follow(&mut self, ctx: &Context, title: String, wanted_zoom: f32) {
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let window = ctx.input(|input| input.viewport().clone());
        let zoom = ctx.zoom_factor();
        ctx.set_zoom_factor(effective_zoom(wanted_zoom, ctx.viewport_rect().size() * zoom));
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
fn effective_zoom(zoom: f32, size: Vec2) -> f32 {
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

/// Fetches a window from a monitor that is gone. On Wayland no window knows or chooses its place.
pub fn bring_on_screen(window: &winit::window::Window) {
    let rect = |at: PhysicalPosition<i32>, size: PhysicalSize<u32>| {
        let size = vec2(size.width as f32, size.height as f32);
        Rect::from_min_size(pos2(at.x as f32, at.y as f32), size)
    };
    let Ok(position) = window.outer_position() else { return };
    let monitors = window.primary_monitor().into_iter().chain(window.available_monitors());
    let monitors: Vec<Rect> = monitors.map(|own| rect(own.position(), own.size())).collect();
    if let Some(place) = better_place(rect(position, window.outer_size()), &monitors) {
        window.set_outer_position(PhysicalPosition::new(place.x, place.y));
    }
}

/// The middle of the first monitor, unless one shows enough of the title bar to take hold of.
fn better_place(window: Rect, monitors: &[Rect]) -> Option<Pos2> {
    let bar = window.with_max_y(window.top() + 40.0);
    let shows_bar = |monitor: &Rect| {
        let seen = monitor.intersect(bar).size();
        seen.x >= 100.0 && seen.y >= 20.0
    };
    if monitors.iter().any(shows_bar) {
        return None;
    }
    let first = monitors.first()?;
    Some((first.center() - window.size() / 2.0).max(first.min))
}

/// Applies the theme and the wish for less motion.
pub fn apply_style(ctx: &Context, settings: &Settings) {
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
    use super::{Rect, better_place, effective_zoom, pos2, vec2};

    #[test]
    fn a_window_is_moved_only_if_its_title_bar_is_out_of_reach() {
        let screen = |x: f32| Rect::from_min_size(pos2(x, 0.0), vec2(1200.0, 800.0));
        let window = |x: f32, y: f32| Rect::from_min_size(pos2(x, y), vec2(1000.0, 900.0));
        let (one, two) = ([screen(0.0)], [screen(0.0), screen(-1200.0)]);
        assert_eq!(better_place(window(-1100.0, 50.0), &two), None);
        assert_eq!(better_place(window(900.0, -8.0), &one), None);
        assert_eq!(better_place(window(5000.0, 0.0), &[]), None);
        for lost in [window(-1100.0, 50.0), window(1190.0, 0.0), window(0.0, -300.0)] {
            assert_eq!(better_place(lost, &one), Some(pos2(100.0, 0.0)));
        }
    }

    #[test]
    fn zoom_goes_as_far_as_the_window_allows() {
        assert_eq!(effective_zoom(1.2, vec2(1000.0, 720.0)), 1.2);
        assert_eq!(effective_zoom(3.0, vec2(1000.0, 719.9)), 1.5);
        assert_eq!(effective_zoom(3.0, vec2(300.0, 200.0)), 1.0);
        assert_eq!(effective_zoom(1.0, vec2(1920.0, 1080.0)), 1.4);
    }
}
