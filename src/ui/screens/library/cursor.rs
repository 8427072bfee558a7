//! Moving the focus from row to row, of which only those in view exist.

use egui::scroll_area::ScrollAreaOutput;
use egui::{Id, Key, ScrollArea, Ui};

use super::row::HEIGHT;
use crate::ui::look::widgets;

/// The part of the list that was last in view, in points.
#[derive(Default)]
pub struct RowCursor {
    top: f32,
    height: f32,
}

impl RowCursor {
    pub fn note(&mut self, area: &ScrollAreaOutput<()>) {
        (self.top, self.height) = (area.state.clamped_offset().y, area.inner_rect.height());
    }

    /// If a row has the focus, the arrows, Home and End move it on, and the area scrolls after it.
    pub fn follow_keys(
        &self,
        ui: &Ui,
        area: ScrollArea,
        rows: usize,
        id: impl Fn(usize) -> Id,
    ) -> ScrollArea {
        let step = HEIGHT + ui.spacing().item_spacing.y;
        let Some(focused) = ui.memory(|memory| memory.focused()) else { return area };
        let (first, end) = (self.top / step, (self.top + self.height) / step + 2.0);
        let mut in_view = first as usize..rows.min(end as usize);
        let Some(row) = in_view.find(|&row| id(row) == focused) else { return area };
        let moves = [
            (Key::ArrowUp, row.checked_sub(1)),
            (Key::ArrowDown, Some((row + 1).min(rows - 1))),
            (Key::Home, Some(0)),
            (Key::End, Some(rows - 1)),
        ];
        let pressed =
            moves.into_iter().find(|&(key, to)| to.is_some() && widgets::take_key(ui.ctx(), key));
        let Some((_, Some(row))) = pressed else { return area };
        ui.memory_mut(|memory| memory.request_focus(id(row)));
        let top = row as f32 * step;
        area.vertical_scroll_offset(self.top.max(top + HEIGHT - self.height).min(top))
    }
}
