//! Turning clicks, drags and keys into moves, and never into an unintended one.

use egui::{Event, Id, Key, Response, Role, Sense, Ui, WidgetInfo};

use super::canvas::Canvas;
use super::spots::Gesture;
use super::view::Touched;
use super::{Board, Mode};
use crate::rules::Move;
use crate::ui::env::Env;
use crate::ui::widgets::{keys_are_free, take_key};
use crate::ui::words::t;

/// For this many seconds after an animation was skipped, a click is the rest of a double click.
const AFTER_SKIP: f64 = 0.35;
/// And for this many after it ended by itself, a click was meant to skip it.
pub const AFTER_END: f64 = 0.15;

impl Board {
    /// Returns a move that was entered, and the spot that is pointed at.
    pub(super) fn listen(
        &mut self,
        ui: &Ui,
        env: &Env,
        canvas: &Canvas,
        mode: &Mode,
        open: bool,
    ) -> (Option<Move>, Option<usize>) {
        let ground =
            ui.interact(ui.available_rect_before_wrap(), Id::unique("board"), Sense::CLICK);
        ground.widget_info(|| WidgetInfo::labeled(Role::Group, true, t!("board")));

        self.screen_keys(env);
        let spots = self.view.spots(canvas, self.playhead.passed());
        let gesture = self.spots.sense(ui, &*self.view, &spots, open);
        let reserve = (self.view.reserve(canvas).filter(|_| open))
            .map(|rect| ui.interact(rect, Id::unique("reserve"), Sense::DRAG));
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let deaf = !self.is_at_rest() || env.now() < self.deaf_until;
        if ui.input(|input| input.pointer.any_pressed()) {
            self.stale_press = deaf;
        }
        let by_pointer = ui.input(|input| input.pointer.any_released() || input.pointer.any_down());

        let mut entered = None;
        if !self.is_at_rest() {
            if ground.clicked() || !gesture.touched.is_empty() {
                self.skip(env);
            }
        } else if !(if by_pointer { self.stale_press } else { deaf }) {
            if ground.clicked() || ground.secondary_clicked() {
                self.cancel();
            }
            let mut touched = gesture.touched.clone();
            let under = pointer.and_then(|at| spots.iter().position(|spot| spot.rect.contains(at)));
            touched.extend(self.drag(&gesture, reserve.as_ref(), under, open));
            entered = self.take(mode, &touched, gesture.reversed);
        }
        if entered.is_some() || !gesture.touched.is_empty() {
            ui.ctx().request_repaint();
        }

        (entered, gesture.pointed)
    }

    fn skip(&mut self, env: &Env) {
        self.playhead.finish();
        self.deaf_until = env.now() + AFTER_SKIP;
        env.ctx.request_repaint();
    }

    /// The space bar only ever finishes an animation, and a key held down makes no second move.
    fn screen_keys(&mut self, env: &Env) {
        if !keys_are_free(&env.ctx) {
            return;
        }
        env.ctx.input_mut(|input| {
            let held = |event: &Event| matches!(event, Event::Key { repeat: true, .. });
            if input.events.iter().any(held) {
                input.events.retain(|event| {
                    !matches!(event, Event::Text(_) | Event::Key { key: Key::Enter, .. })
                });
            }
        });
        if self.has_focus(&env.ctx) {
            take_key(&env.ctx, Key::Space);
        }
        if (self.is_entering() || self.dragging) && take_key(&env.ctx, Key::Escape) {
            self.cancel();
            self.stale_press = true;
            self.spots.keep_focus(&env.ctx);
        }
    }

    /// Lets the space bar finish the animation. Call it before any button is drawn.
    pub fn skip_on_space(&mut self, env: &Env) {
        if self.playhead.is_running() && keys_are_free(&env.ctx) && take_key(&env.ctx, Key::Space) {
            self.skip(env);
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
        self.dragging |= reserve.is_some_and(Response::drag_started)
            || gesture.drag_began.is_some_and(|spot| open && self.view.grab(spot));
        if gesture.drag_ended.is_none() && !reserve.is_some_and(Response::drag_stopped) {
            return None;
        }
        // A click that slipped is still a click, and a piece put back stays chosen.
        let carried = std::mem::take(&mut self.dragging);
        under.filter(|_| carried != (under == gesture.drag_ended))
    }

    fn take(&mut self, mode: &Mode, touched: &[usize], reversed: Option<usize>) -> Option<Move> {
        self.refusal_ends.take_if(|_| !touched.is_empty());
        match mode {
            Mode::Edit => {
                touched.iter().for_each(|&spot| self.view.edit(spot, true));
                reversed.into_iter().for_each(|spot| self.view.edit(spot, false));
            }
            Mode::Locked(reason) if !touched.is_empty() => self.refusal = Some(reason.clone()),
            Mode::Locked(_) => {}
            Mode::Open if reversed.is_some() => self.cancel(),
            Mode::Open => {
                for &spot in touched {
                    self.refusal = None;
                    match self.view.touch(spot) {
                        Touched::Nothing => {}
                        Touched::Refused(reason) => self.refusal = Some(reason),
                        Touched::Move { mv, shown } => {
                            self.entered = Some((mv, shown));
                            return Some(mv);
                        }
                    }
                }
            }
        }
        None
    }
}
