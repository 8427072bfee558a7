//! Turning clicks, drags and keys into moves, and never into an unintended one.

use egui::{Context, Event, Id, Key, PointerButton, Response, Role, Sense, Ui, WidgetInfo};

use super::spots::Gesture;
use super::{Board, Mode};
use crate::rules::Move;
use crate::ui::games::canvas::Canvas;
use crate::ui::games::view::{Spot, Touched};
use crate::ui::look::timing::now;
use crate::ui::look::widgets::{keys_are_free, take_key};
use crate::ui::text::words::t;

/// For this many seconds after a click, another is the rest of a double click.
const DOUBLE_CLICK: f64 = 0.35;

fn is_grabbed(response: &Response) -> bool {
    response.drag_started_by(PointerButton::Primary)
}

impl Board {
    /// Takes a legal move as if the player had made it on the board.
    pub fn enter(&mut self, mv: Move) {
        self.cancel();
        self.playhead.finish();
        self.pasted = Some(mv);
    }

    /// Returns a move that was entered, and the spot that is pointed at.
    pub(super) fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        spots: &[Spot],
        mode: &Mode,
    ) -> (Option<Move>, Option<usize>) {
        let ground =
            ui.interact(ui.available_rect_before_wrap(), Id::unique("board"), Sense::CLICK);
        ground.widget_info(|| WidgetInfo::labeled(Role::Group, true, t!("board")));

        let ctx = ui.ctx();
        self.screen_keys(ctx);
        let early = self.view.takes_early_input();
        let open = matches!(mode, Mode::Open) && (self.is_at_rest() || early);
        let mut gesture = self.spots.sense(ui, &*self.view, spots, open);
        let reserve = match self.view.reserve(canvas) {
            Some(rect) if open => Some(ui.interact(rect, Id::unique("reserve"), Sense::DRAG)),
            _ => None,
        };
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let under = pointer.and_then(|at| spots.iter().position(|spot| spot.rect.contains(at)));
        if early && matches!(mode, Mode::Open) {
            self.take_early(ctx, &mut gesture, reserve.as_ref());
        }
        self.typed_ahead.clear();
        let ignores_input = !early && (!self.is_at_rest() || now(ctx) < self.ignores_input_until);
        if ui.input(|input| input.pointer.any_pressed()) {
            self.stale_press = ignores_input;
        }
        let by_pointer = ui.input(|input| input.pointer.any_released() || input.pointer.any_down());
        if !matches!(mode, Mode::Edit) && !self.is_running() && !self.is_entering() {
            self.draw(ctx, &gesture, under, ground.clicked());
        }

        let mut entered = None;
        if !self.is_at_rest() {
            if ground.clicked() || !gesture.touched.is_empty() {
                self.skip(ctx);
            }
        } else if !(if by_pointer { self.stale_press } else { ignores_input }) {
            if ground.clicked() || ground.secondary_clicked() {
                self.cancel();
            }
            let mut touched = gesture.touched.clone();
            touched.extend(self.drag(&gesture, reserve.as_ref(), under, open));
            entered = self.take(mode, &touched, gesture.reversed);
        }
        match (self.pasted.take(), mode) {
            (Some(mv), Mode::Open) => entered = Some(mv),
            (Some(_), Mode::Locked(reason)) => self.refusal = Some(reason.clone()),
            (Some(_), Mode::Edit) | (None, _) => {}
        }
        if entered.is_some() || !gesture.touched.is_empty() {
            ui.ctx().request_repaint();
        }
        let drawing = ui.input(|input| input.pointer.secondary_down());
        (entered, if drawing { under } else { gesture.pointed })
    }

    /// Lets the next move begin while the last is still being shown.
    fn take_early(&mut self, ctx: &Context, gesture: &mut Gesture, reserve: Option<&Response>) {
        if let Some(spot) = gesture.clicked {
            // A double click that takes a piece must not also place one where that stood.
            let repeats =
                |(last, time): (usize, f64)| last == spot && now(ctx) < time + DOUBLE_CLICK;
            if self.last_click.replace((spot, now(ctx))).is_some_and(repeats) && !self.is_entering()
            {
                gesture.touched.clear();
            }
        }
        gesture.touched.splice(0..0, self.typed_ahead.drain(..));
        let grabbed = gesture.drag_began.is_some() || reserve.is_some_and(is_grabbed);
        if grabbed || !gesture.touched.is_empty() {
            self.playhead.finish();
        }
    }

    /// Draws with the right button or the M key. A click beside the spots wipes the drawing.
    fn draw(&mut self, ctx: &Context, gesture: &Gesture, under: Option<usize>, wiped: bool) {
        let began = gesture.right_clicked.or(gesture.right_drag_began);
        let ended = gesture.right_clicked.is_some() || gesture.right_drag_ended;
        if let Some(spot) = began {
            self.sketch.begin(spot);
        }
        if ended {
            self.sketch.end(gesture.right_clicked.or(under));
        }
        if let Some(spot) = gesture.marked {
            self.sketch.mark(spot);
        }
        if wiped && !self.keeps_drawings {
            self.sketch.clear();
        }
        if ended || gesture.marked.is_some() {
            ctx.request_repaint();
        }
    }

    fn skip(&mut self, ctx: &Context) {
        self.playhead.finish();
        self.ignores_input_until = now(ctx) + DOUBLE_CLICK;
        ctx.request_repaint();
    }

    /// The space bar only ever finishes an animation, and a key held down makes no second move.
    fn screen_keys(&mut self, ctx: &Context) {
        if !keys_are_free(ctx) {
            return;
        }
        ctx.input_mut(|input| {
            let held = |event: &Event| matches!(event, Event::Key { repeat: true, .. });
            if input.events.iter().any(held) {
                input.events.retain(|event| {
                    !matches!(event, Event::Text(_) | Event::Key { key: Key::Enter, .. })
                });
            }
        });
        if self.has_focus(ctx) {
            take_key(ctx, Key::Space);
        }
        if (self.is_entering() || self.dragging) && take_key(ctx, Key::Escape) {
            self.cancel();
            self.stale_press = true;
            self.spots.keep_focus(ctx);
        } else if self.sketch.has_open_stroke() && take_key(ctx, Key::Escape) {
            self.sketch.end(None);
            self.spots.keep_focus(ctx);
        } else if !self.keeps_drawings && !self.sketch.is_empty() && take_key(ctx, Key::Escape) {
            self.sketch.clear();
            self.spots.keep_focus(ctx);
            ctx.request_repaint();
        }
    }

    /// Lets the space bar finish the animation. Call it before any button is drawn.
    pub fn skip_on_space(&mut self, ctx: &Context) {
        if self.playhead.is_running() && keys_are_free(ctx) && take_key(ctx, Key::Space) {
            self.skip(ctx);
        }
    }

    /// Follows a drag, and returns the spot that its end touches.
    fn drag(
        &mut self,
        gesture: &Gesture,
        reserve: Option<&Response>,
        under: Option<usize>,
        open: bool,
    ) -> Option<usize> {
        self.dragging |= reserve.is_some_and(is_grabbed)
            || gesture.drag_began.is_some_and(|spot| open && self.view.grab(spot));
        if gesture.drag_ended.is_none() && !reserve.is_some_and(Response::drag_stopped) {
            return None;
        }
        // A click that slipped is still a click, and a piece put back stays chosen.
        let was_carried = std::mem::take(&mut self.dragging);
        let ended_where_it_began = under == gesture.drag_ended;
        if was_carried == ended_where_it_began { None } else { under }
    }

    fn take(&mut self, mode: &Mode, touched: &[usize], reversed: Option<usize>) -> Option<Move> {
        if !touched.is_empty() {
            self.refusal_ends = None;
        }
        match mode {
            Mode::Edit => {
                for &spot in touched {
                    self.view.edit(spot, true);
                }
                if let Some(spot) = reversed {
                    self.view.edit(spot, false);
                }
            }
            Mode::Locked(reason) if !touched.is_empty() => self.refusal = Some(reason.clone()),
            Mode::Locked(_) => {}
            Mode::Open if reversed.is_some() => self.cancel(),
            Mode::Open => {
                for (place, &spot) in touched.iter().enumerate() {
                    self.refusal = None;
                    match self.view.touch(spot) {
                        Touched::Nothing => {}
                        Touched::Refused(reason) => self.refusal = Some(reason),
                        Touched::Move { mv, shown } => {
                            self.entered = Some((mv, shown));
                            self.typed_ahead = touched[place + 1..].to_vec();
                            return Some(mv);
                        }
                    }
                }
            }
        }
        None
    }
}
