//! A place in a line of moves, and the buttons, slider and keys that step a board along that line.

use egui::{Context, Key, Slider, Ui};

use crate::game::{Match, NodeId};
use crate::ui::board::{Board, Grain};
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::GAP;
use crate::ui::look::{timing, widgets};
use crate::ui::text::words::t;

/// The seconds between two moves while a line plays by itself.
const PAUSE: f64 = 0.7;

#[derive(Clone, Copy)]
pub enum StepRequest {
    Forward,
    Back,
    /// To the position after this many turns, or to the end if the line is shorter.
    To(usize),
    PlayOrPause,
}

pub struct Stepper {
    /// The line, from the root to its end.
    path: Vec<NodeId>,
    /// The index in `path` of the position on the board.
    ply: usize,
    /// The size of a step.
    pub grain: Grain,
    is_playing: bool,
    /// When a line that is playing makes its next move.
    next_move_due: Option<f64>,
}

impl Stepper {
    /// Stands at `node`, in the line that leads through it.
    pub fn new(game: &Match, node: NodeId) -> Stepper {
        let mut stepper = Stepper {
            path: Vec::new(),
            ply: 0,
            grain: Grain::Move,
            is_playing: false,
            next_move_due: None,
        };
        stepper.stand_at(game, node);
        stepper
    }

    /// Stops at `node`, in the line that leads through it. The board is left as it is.
    pub fn stand_at(&mut self, game: &Match, node: NodeId) {
        let tree = game.tree();
        self.ply = tree[node].ply;
        self.is_playing = false;
        if game.played().get(self.ply) == Some(&node) {
            self.path = game.played().to_vec();
        } else {
            self.end_line_at(game, tree.main_line(node).last().unwrap_or(node));
        }
    }

    /// Takes the line that ends at `last`, which must lead through the current node.
    pub fn end_line_at(&mut self, game: &Match, last: NodeId) {
        self.path = game.tree().ancestors(last).collect();
        self.path.reverse();
    }

    pub fn node(&self) -> NodeId {
        self.path[self.ply]
    }

    /// The turns from the root to the current node.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The node after the next move of the line.
    pub fn next_node(&self) -> Option<NodeId> {
        self.path.get(self.ply + 1).copied()
    }

    pub fn leads_through(&self, node: NodeId) -> bool {
        self.path.contains(&node)
    }

    fn can_go_forward(&self, board: &Board) -> bool {
        self.next_node().is_some() || !board.is_at_rest()
    }

    /// Plays the rest of the line by itself, after a pause.
    pub fn play(&mut self) {
        self.is_playing = true;
        self.next_move_due = None;
    }

    pub fn stop(&mut self) {
        self.is_playing = false;
    }

    pub fn step(&mut self, request: StepRequest, game: &Match, board: &mut Board) {
        let was_playing = self.is_playing;
        self.is_playing = false;
        match request {
            StepRequest::Forward => self.go_forward(self.grain, game, board),
            StepRequest::Back => {
                if !board.playhead().step_back(self.grain) {
                    self.jump(self.ply.saturating_sub(1), game, board);
                }
            }
            StepRequest::To(ply) => self.jump(ply, game, board),
            StepRequest::PlayOrPause if was_playing => board.pause(),
            StepRequest::PlayOrPause => {
                if !self.can_go_forward(board) {
                    self.jump(0, game, board);
                }
                self.is_playing = true;
                self.next_move_due = Some(0.0);
            }
        }
    }

    fn jump(&mut self, ply: usize, game: &Match, board: &mut Board) {
        self.ply = ply.min(self.path.len() - 1);
        board.set_node(game.tree(), self.node());
    }

    /// Goes on within the move on the board, or else begins the next one.
    fn go_forward(&mut self, grain: Grain, game: &Match, board: &mut Board) {
        if !board.playhead().step_on(grain)
            && let Some(next) = self.next_node()
        {
            self.ply += 1;
            board.tell_node(game.tree(), next);
            board.playhead().jump(0);
            board.playhead().step_on(grain);
        }
    }

    /// Makes the next move of a line that is playing, once it is due. Call it every frame.
    pub fn tick(&mut self, ctx: &Context, game: &Match, board: &mut Board) {
        if !self.is_playing || board.is_running() {
            return;
        }
        if !self.can_go_forward(board) {
            self.is_playing = false;
        } else if timing::reached(ctx, *self.next_move_due.get_or_insert(timing::now(ctx) + PAUSE))
        {
            self.next_move_due = None;
            self.go_forward(Grain::Move, game, board);
            ctx.request_repaint();
        }
    }

    /// Steps by the keys. While the board has the focus, the arrows move over the board instead.
    pub fn read_keys(&mut self, ctx: &Context, game: &Match, board: &mut Board) {
        if !widgets::keys_are_free(ctx) {
            return;
        }
        let mut keys =
            vec![(Key::Home, StepRequest::To(0)), (Key::End, StepRequest::To(usize::MAX))];
        if !board.has_focus(ctx) {
            keys.push((Key::ArrowRight, StepRequest::Forward));
            keys.push((Key::ArrowLeft, StepRequest::Back));
        }
        if ctx.memory(|memory| memory.focused().is_none()) {
            keys.push((Key::Space, StepRequest::PlayOrPause));
        }
        for (key, request) in keys {
            let presses = ctx.input(|input| input.num_presses(key));
            if widgets::take_key(ctx, key) {
                for _ in 0..presses {
                    self.step(request, game, board);
                }
            }
        }
    }

    /// The five buttons of a player.
    pub fn buttons(&self, ui: &mut Ui, board: &Board) -> Option<StepRequest> {
        let (back, forward) = (self.ply > 0, self.can_go_forward(board));
        let (play_icon, play_name) = match self.is_playing {
            true => (Icon::Pause, t!("step-pause")),
            false => (Icon::Play, t!("step-play")),
        };
        let mut clicked = None;
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        for (enabled, icon, name, request) in [
            (back, Icon::First, t!("step-first"), StepRequest::To(0)),
            (back, Icon::Back, t!("step-back"), StepRequest::Back),
            (self.path.len() > 1, play_icon, play_name, StepRequest::PlayOrPause),
            (forward, Icon::Forward, t!("step-forward"), StepRequest::Forward),
            (forward, Icon::Last, t!("step-last"), StepRequest::To(usize::MAX)),
        ] {
            if widgets::icon_button(ui, enabled, icon, name) {
                clicked = Some(request);
            }
        }
        clicked
    }

    /// The buttons, the size of a step and the slider, in a row that is at most `width` wide.
    pub fn controls(&mut self, ui: &mut Ui, board: &Board, width: f32) -> Option<StepRequest> {
        let clicked = self.buttons(ui, board);
        if board.has_laps() {
            let grains = vec![
                (Grain::Move, t!("grain-move")),
                (Grain::Lap, t!("grain-lap")),
                (Grain::Seed, t!("grain-seed")),
            ];
            widgets::list(ui, t!("grain"), &mut self.grain, grains).on_hover_text(t!("grain"));
        }
        ui.add_space(GAP / 2.0);
        ui.spacing_mut().interact_size.y = 2.5 * GAP;
        ui.spacing_mut().slider_width =
            (width - ui.min_rect().width() - 4.0 * GAP).clamp(4.0 * GAP, 420.0);
        let mut ply = self.ply;
        let last = self.path.len() - 1;
        let slider = Slider::new(&mut ply, 0..=last.max(1)).show_value(false).smart_aim(false);
        ui.add_enabled(last > 0, slider).accessible_name(t!("step-slider"));
        if ply == self.ply { clicked } else { Some(StepRequest::To(ply)) }
    }
}
