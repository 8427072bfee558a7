//! The graph of who stood better, with the errors marked.

use egui::{Role, Sense, Ui, WidgetInfo};
use egui_plot::{HLine, Line, Plot, Points, VLine};

use crate::engine::Value;
use crate::engine::review::{Mark, Verdict};
use crate::rules::{BySide, Side};
use crate::ui::look::fonts::regular;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::text::phrases::Names;
use crate::ui::text::words::t;

/// The same curve without the points inside its level stretches, which most of a long game is.
fn corners(points: impl Iterator<Item = [f64; 2]>) -> Vec<[f64; 2]> {
    let mut curve: Vec<[f64; 2]> = Vec::new();
    for point in points {
        match &mut curve[..] {
            [.., before, last] if before[1] == point[1] && last[1] == point[1] => *last = point,
            _ => curve.push(point),
        }
    }
    curve
}

/// Returns the turn that was clicked.
pub fn show(
    verdicts: &[Option<Verdict>],
    ui: &mut Ui,
    names: &Names,
    ply: Option<usize>,
) -> Option<usize> {
    let palette = Palette::of(ui);
    let height = |value: Value, side: Side| f64::from(value.standing()) * BySide([1.0, -1.0])[side];
    let judged = verdicts.iter().zip(1..).filter_map(|(own, turn)| Some((own.as_ref()?, turn)));
    let points: Vec<(Mark, [f64; 2])> = judged
        .map(|(own, turn)| (own.mark, [f64::from(turn), height(own.value, own.side)]))
        .collect();
    let start =
        verdicts.iter().take(1).flatten().map(|own| [0.0, height(own.best_value, own.side)]);
    let curve = corners(start.chain(points.iter().map(|&(_, point)| point)));
    let plot = Plot::new("standing")
        .reset()
        .height((0.2 * ui.ctx().content_rect().height() - 52.0).clamp(44.0, 140.0))
        .min_size(egui::Vec2::splat(GAP))
        .default_x_bounds(0.0, verdicts.len() as f64)
        .default_y_bounds(-1.15, 1.15)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .sense(Sense::CLICK | Sense::DRAG);
    let shown = plot.show(ui, |plot| {
        plot.hline(HLine::new("", 0.0).color(palette.line));
        plot.line(Line::new("", curve).color(palette.accent).width(1.5).fill(0.0).fill_alpha(0.2));
        for (mark, radius) in [(Mark::Inaccuracy, 2.0), (Mark::Mistake, 2.8), (Mark::Blunder, 3.6)]
        {
            let errors: Vec<[f64; 2]> =
                points.iter().filter(|own| own.0 == mark).map(|own| own.1).collect();
            plot.points(Points::new("", errors).color(palette.mark(mark)).radius(radius));
        }
        if let Some(ply) = ply {
            plot.vline(VLine::new("", ply as f64).color(palette.text));
        }
    });
    let response = shown.response.on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("review-graph")));
    let inner = response.rect.shrink2(egui::vec2(4.0, 1.0));
    for (side, corner) in
        Side::BOTH.into_iter().zip([egui::Align2::LEFT_TOP, egui::Align2::LEFT_BOTTOM])
    {
        let font = regular(11.0);
        ui.painter().text(corner.pos_in_rect(&inner), corner, &names[side], font, palette.weak);
    }
    if !response.clicked() && !response.dragged() {
        return None;
    }
    let at = response.interact_pointer_pos()?;
    Some(shown.transform.value_from_position(at).x.round().max(0.0) as usize)
}
