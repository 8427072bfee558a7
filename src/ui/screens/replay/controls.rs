//! Stepping through a replay, by buttons, slider and keys.

use egui::{Context, Key, Slider, Ui};

use super::state::Replay;
use crate::game::Match;
use crate::ui::board::Grain;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

#[derive(Clone, Copy)]
pub enum Step {
    On,
    Back,
    /// To the position after this many turns, or the end.
    To(usize),
    PlayOrPause,
}

impl Replay {
    pub(super) fn step(&mut self, game: &Match, step: Step) {
        let playing = std::mem::take(&mut self.playing);

        match step {
            Step::On => drop(self.cursor.step_on(game, &mut self.board, self.grain)),
            Step::Back => self.cursor.step_back(game, &mut self.board, self.grain),
            Step::To(ply) => self.cursor.seek(game, &mut self.board, ply),
            Step::PlayOrPause if playing => self.board.pause(),
            Step::PlayOrPause => {
                if !self.cursor.can_step_on(game, &self.board) {
                    self.cursor.seek(game, &mut self.board, 0);
                }
                (self.playing, self.next_due) = (true, Some(0.0));
            }
        }
    }

    /// Takes the next step of a replay that is playing.
    pub(super) fn play_on(&mut self, env: &Env, game: &Match) {
        if self.playing
            && !self.board.is_running()
            && env.reached(*self.next_due.get_or_insert(env.now() + 0.7))
        {
            self.next_due = None;
            self.playing = self.cursor.step_on(game, &mut self.board, Grain::Move);
            env.ctx.request_repaint();
        }
    }

    /// While the board has the focus, the arrows move over it instead.
    pub(super) fn read_keys(&mut self, ctx: &Context, game: &Match) {
        if !widgets::keys_are_free(ctx) {
            return;
        }
        let arrows = !self.board.has_focus(ctx);
        let space = ctx.memory(|memory| memory.focused().is_none());
        for (heard, key, step) in [
            (arrows, Key::ArrowRight, Step::On),
            (arrows, Key::ArrowLeft, Step::Back),
            (true, Key::Home, Step::To(0)),
            (true, Key::End, Step::To(usize::MAX)),
            (space, Key::Space, Step::PlayOrPause),
        ] {
            let presses = if heard { ctx.input(|input| input.num_presses(key)) } else { 0 };
            if presses > 0 && widgets::take_key(ctx, key) {
                (0..presses).for_each(|_| self.step(game, step));
            }
        }
    }

    /// The row under the board. `grain` is the size of a step, which the row may change.
    pub(super) fn controls(
        &self,
        ui: &mut Ui,
        game: &Match,
        width: f32,
        grain: &mut Grain,
    ) -> Option<Step> {
        let ply = self.cursor.ply(game);
        let onward = self.cursor.can_step_on(game, &self.board);
        let (icon, name) = if self.playing {
            (Icon::Pause, t!("step-pause"))
        } else {
            (Icon::Play, t!("step-play"))
        };
        let mut asked = None;
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for (enabled, icon, name, step) in [
            (ply > 0, Icon::First, t!("step-first"), Step::To(0)),
            (ply > 0, Icon::Back, t!("step-back"), Step::Back),
            (self.cursor.path.len() > 1, icon, name, Step::PlayOrPause),
            (onward, Icon::Forward, t!("step-forward"), Step::On),
            (onward, Icon::Last, t!("step-last"), Step::To(usize::MAX)),
        ] {
            asked = asked.or(widgets::icon_button(ui, enabled, icon, name).then_some(step));
        }
        if self.board.has_laps() {
            let grains = [
                (Grain::Move, t!("grain-move")),
                (Grain::Lap, t!("grain-lap")),
                (Grain::Seed, t!("grain-seed")),
            ];
            widgets::list(ui, t!("grain"), grain, grains.into()).on_hover_text(t!("grain"));
        }
        ui.add_space(GAP / 2.0);
        ui.spacing_mut().interact_size.y = 2.5 * GAP;
        ui.spacing_mut().slider_width =
            (width - ui.min_rect().width() - 4.0 * GAP).clamp(4.0 * GAP, 420.0);
        let mut wanted = ply;
        let last = self.cursor.path.len() - 1;
        let slider = Slider::new(&mut wanted, 0..=last.max(1)).show_value(false);
        ui.add_enabled(last > 0, slider.smart_aim(false)).accessible_name(t!("step-slider"));
        asked.or((wanted != ply).then_some(Step::To(wanted)))
    }
}
