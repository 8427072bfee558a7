//! Pits and points as controls: for the pointer, the keyboard and a screen reader.

use egui::{Context, CursorIcon, Event, Id, Key, PointerButton, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::ui::games::view::{Spot, View};
use crate::ui::look::widgets::{keys_are_free, take_key};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

/// What the player did to the spots in one frame.
#[derive(Default)]
pub struct Gesture {
    /// Clicked, entered or named, in this order.
    pub touched: Vec<usize>,
    /// The one of those that the pointer clicked.
    pub clicked: Option<usize>,
    /// Clicked with the other button, or Backspace.
    pub reversed: Option<usize>,
    /// What the other button did.
    pub right_clicked: Option<usize>,
    pub right_drag_began: Option<usize>,
    pub right_drag_ended: bool,
    /// Marked with the M key.
    pub marked: Option<usize>,
    pub pointed: Option<usize>,
    pub drag_began: Option<usize>,
    pub drag_ended: Option<usize>,
}

/// The board is one stop for the Tab key: only the spot at the cursor takes the focus.
#[derive(Default)]
pub struct Spots {
    cursor: usize,
    letters: String,
    has_short_label: bool,
}

fn id(spot: usize) -> Id {
    Id::unique(("spot", spot))
}

impl Spots {
    pub fn has_focus(&self, ctx: &Context) -> bool {
        ctx.memory(|memory| memory.has_focus(id(self.cursor)))
    }

    /// Leaves the content out of the focused spot's name until the next arrow key. A screen reader
    /// breaks off whenever that name changes, and would cut the moves short.
    pub fn shorten_label(&mut self) {
        self.has_short_label = true;
    }

    /// Takes back the focus that Escape has just cleared.
    pub fn keep_focus(&self, ctx: &Context) {
        if ctx.memory(|memory| memory.had_focus_last_frame(id(self.cursor))) {
            ctx.memory_mut(|memory| memory.request_focus(id(self.cursor)));
        }
    }

    pub fn sense(&mut self, ui: &Ui, view: &dyn View, spots: &[Spot], open: bool) -> Gesture {
        let mut gesture = Gesture::default();
        self.cursor = self.cursor.min(spots.len() - 1);
        if keys_are_free(ui.ctx()) {
            self.read_keys(ui.ctx(), view, spots, &mut gesture);
        }
        self.has_short_label &= self.has_focus(ui.ctx());
        for (index, spot) in spots.iter().enumerate() {
            let mut sense = Sense::CLICK | Sense::DRAG;
            sense.set(Sense::FOCUSABLE, index == self.cursor);
            let mut response = ui.interact(spot.rect, id(index), sense);
            let name = match spot.label.split_once(',') {
                Some((name, _)) if self.has_short_label && index == self.cursor => name,
                _ => &spot.label,
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            if open && spot.playable {
                response = response.on_hover_cursor(CursorIcon::PointingHand);
            }
            let this = |happened: bool| happened.then_some(index);
            gesture.touched.extend(this(response.clicked()));
            gesture.right_clicked = gesture.right_clicked.or(this(response.secondary_clicked()));
            gesture.pointed = gesture.pointed.or(this(response.hovered()));
            let (primary, secondary) = (PointerButton::Primary, PointerButton::Secondary);
            gesture.clicked = gesture.clicked.or(this(response.clicked_by(primary)));
            gesture.right_drag_began =
                gesture.right_drag_began.or(this(response.drag_started_by(secondary)));
            gesture.right_drag_ended |= response.drag_stopped_by(secondary);
            gesture.drag_began = gesture.drag_began.or(this(response.drag_started_by(primary)));
            gesture.drag_ended = gesture.drag_ended.or(this(response.drag_stopped_by(primary)));
        }
        gesture.reversed = gesture.reversed.or(gesture.right_clicked);
        if self.has_focus(ui.ctx()) {
            gesture.pointed = Some(self.cursor);
        }
        gesture
    }

    fn read_keys(&mut self, ctx: &Context, view: &dyn View, spots: &[Spot], gesture: &mut Gesture) {
        let focused = self.has_focus(ctx);
        if focused || ctx.memory(|memory| memory.focused().is_none()) {
            for (_, way) in ARROWS.into_iter().filter(|&(key, _)| take_key(ctx, key)) {
                self.has_short_label = false;
                if focused && let Some(next) = neighbour(spots, self.cursor, way) {
                    self.cursor = next;
                }
                ctx.memory_mut(|memory| memory.request_focus(id(self.cursor)));
            }
        }
        if focused && take_key(ctx, Key::Backspace) {
            gesture.reversed = Some(self.cursor);
        }
        if focused && take_key(ctx, Key::M) {
            gesture.marked = Some(self.cursor);
        }
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Text(text) = event else { continue };
            for letter in text.chars().filter(char::is_ascii_alphanumeric) {
                self.letters = self.letters.pop().into_iter().chain([letter]).collect();
                gesture.touched.extend(view.typed(&self.letters));
            }
        }
    }
}

/// The nearest spot in a direction, preferring one straight ahead.
fn neighbour(spots: &[Spot], from: usize, way: Vec2) -> Option<usize> {
    let origin = spots[from].rect.center();
    let cost = |spot: &Spot| {
        let offset = spot.rect.center() - origin;
        let cost = offset.dot(way) + 4.0 * offset.dot(way.rot90()).abs();
        (offset.dot(way) > 1.0).then_some(cost as u32)
    };
    (0..spots.len())
        .filter_map(|index| Some((cost(&spots[index])?, index)))
        .min()
        .map(|best| best.1)
}
