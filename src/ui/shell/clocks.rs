//! Both clocks, in a line above the board.

use std::time::Duration;

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::stage;
use crate::game::TimeControl;
use crate::rules::{BySide, Side};
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{CONTROL, GAP, Palette, ROUNDING};
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::times;
use crate::ui::text::words::t;

const WIDTH: f32 = 24.0 * GAP;

pub struct Clocks {
    pub control: TimeControl,
    pub left: BySide<Duration>,
    pub running: Option<Side>,
}

impl Clocks {
    /// Whether a side is down to an eighth of its time, though never more than a minute.
    pub fn is_short(&self, side: Side) -> bool {
        let bounds = (Duration::from_secs(5), Duration::from_secs(60));
        self.left[side] < (self.control.base() / 8).clamp(bounds.0, bounds.1)
    }

    /// `between` fills the room between the two.
    pub fn show(&self, ui: &mut Ui, names: &Names, between: impl FnOnce(&mut Ui)) {
        stage::header(ui, |ui| {
            self.face(ui, Side::First, &names[Side::First]);
            between(ui);
            self.face(ui, Side::Second, &names[Side::Second]);
        });
        if let Some(side) = self.running {
            ui.ctx().request_repaint_after(times::until_change(self.left[side]));
        }
    }

    /// A running clock has a heavy edge. One that is short of time is filled and has a warning sign.
    fn face(&self, ui: &mut Ui, side: Side, name: &str) {
        let (palette, time) = (Palette::of(ui), times::clock(self.left[side]));
        let (running, short) = (self.running == Some(side), self.is_short(side));
        let width = WIDTH.min(ui.ctx().content_rect().width() / 4.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width, CONTROL), Sense::hover());
        response.widget_info(|| {
            let id = if short { "clock-short" } else { "clock-name" };
            WidgetInfo::labeled(Role::Label, true, t!(id, name = name, time = &time))
        });
        let (ground, ink) =
            if short { (palette.error, palette.card) } else { (palette.card, palette.text) };
        let edge = if running { (2.5, palette.accent) } else { (1.0, palette.line) };
        let painter = ui.painter();
        painter.rect(rect, ROUNDING, ground, Stroke::from(edge), StrokeKind::Inside);
        let digits = if short { format!("! {time}") } else { time };
        let right = rect.right_center() - vec2(GAP, 0.0);
        let digits = painter.text(right, Align2::RIGHT_CENTER, digits, bold(19.0), ink);
        let room = Rect::from_min_max(rect.min, digits.left_bottom() + vec2(-GAP / 2.0, GAP));
        let (left, name) = (rect.left_center() + vec2(GAP, 0.0), phrases::short(name, 12));
        painter.with_clip_rect(room).text(left, Align2::LEFT_CENTER, name, regular(13.0), ink);
    }
}
