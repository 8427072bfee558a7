//! The frame around a board: what is happening in words, and a row of buttons.

use egui::text::LayoutJob;
use egui::{
    Align, CentralPanel, Color32, Context, FontId, Frame, Label, Margin, Panel, Ui, UiBuilder,
};

use crate::game::{Match, NodeId};
use crate::ui::board::{Board, Tempo};
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{CONTROL, GAP, Palette};
use crate::ui::look::widgets::{self, centred_row};
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::words::t;

/// The quiet turns are shown from this many hundredths of their limit on.
const QUIET_WARNING: u32 = 80;

/// The text under a board.
#[derive(Default)]
pub struct Status {
    pub headline: String,
    pub note: String,
    /// Whether the note must not be overlooked.
    pub urgent: bool,
}

impl Status {
    pub fn new(headline: String, note: String) -> Status {
        Status { headline, note, urgent: false }
    }

    /// Who won and why, if the match or a variation ends at this node.
    pub fn of_end(game: &Match, id: NodeId, names: &Names) -> Option<Status> {
        let outcome = if id == game.head() { game.outcome() } else { game.tree()[id].outcome }?;
        let position = &game.tree()[id].position;
        let headline = phrases::result(outcome, position, names);
        Some(Status::new(headline, phrases::reason(outcome, position, names)))
    }

    /// Puts a warning of any ending that is near before the note.
    pub fn warning(mut self, game: &Match, id: NodeId) -> Status {
        if !game.tree().draw_rules() {
            return self;
        }
        let node = &game.tree()[id];
        let quiet = node.position.quiet_turns().unwrap_or(0);
        let limit = node.position.quiet_limit().unwrap_or(0);
        let warnings = [
            (quiet > 0 && quiet >= limit * QUIET_WARNING / 100)
                .then(|| t!("warn-quiet", turns = quiet, limit = limit)),
            (node.occurrence == 2).then(|| t!("warn-repetition")),
        ];
        for warning in warnings.into_iter().flatten() {
            (self.note, self.urgent) = (format!("{warning} {}", self.note), true);
        }
        self
    }

    /// What the board has to say comes first: a move under way, or a refused click.
    fn with(self, board: &Board) -> Status {
        match (board.caption(), board.refusal()) {
            // So short a move would only make the note flicker.
            (Some(headline), _) if board.tempo() == Tempo::Brisk => Status { headline, ..self },
            (Some(caption), _) => {
                let can_skip = board.is_running() && board.click_skips();
                let note = board.caption_note().or_else(|| can_skip.then(|| t!("skip-help")));
                Status::new(caption, note.unwrap_or_default())
            }
            (None, Some(note)) => Status { note, urgent: true, ..self },
            (None, None) => self,
        }
    }
}

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

/// How much larger captions are on a full screen: as large as lets each line hold all that it holds
/// in the smallest window, up to what a room needs.
pub fn caption_scale(ui: &Ui) -> f32 {
    if is_full_screen(ui.ctx()) { (ui.available_width() / 640.0).clamp(1.0, 1.8) } else { 1.0 }
}

fn strip(id: &'static str, height: f32) -> Panel {
    let frame = Frame::new().inner_margin(Margin::symmetric(GAP as i8, 0));
    Panel::bottom(id).frame(frame).show_separator_line(false).resizable(false).exact_size(height)
}

/// A row of buttons at the bottom.
pub fn controls(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    strip("controls", CONTROL + 1.5 * GAP).show(ui, |ui| {
        ui.add_space(GAP / 2.0);
        centred_row(ui, add);
    });
}

/// Shows the status and the buttons below the board. The height does not depend on the text, so
/// that the board never jumps; `lines` is the room for the note.
pub fn footer(
    ui: &mut Ui,
    env: &mut Env,
    board: &Board,
    (status, lines): (Status, usize),
    buttons: impl FnOnce(&mut Ui, &mut Env),
) {
    controls(ui, |ui| buttons(ui, env));
    caption(ui, env, board, (status, lines));
}

/// The status alone, above whatever is at the bottom already.
pub fn caption(ui: &mut Ui, env: &mut Env, board: &Board, (status, lines): (Status, usize)) {
    let status = status.with(board);
    if !board.is_running() {
        // The last move is announced by itself.
        let note = status.note.replace(&board.summary().unwrap_or_default(), "");
        env.spoken = format!("{}\n{}", status.headline, note.trim());
    }
    let scale = caption_scale(ui);
    strip("status", ((26.0 + 19.0 * lines as f32) * scale).round()).show(ui, |ui| {
        let palette = Palette::of(ui);
        let room = ui.max_rect();
        let width = room.width().min(760.0 * scale);
        let mut write = |text: String, font: FontId, colour: Color32, top: f32, rows: usize| {
            let mut job = LayoutJob::simple(text, font, colour, width);
            (job.halign, job.wrap.max_rows) = (Align::Center, rows);
            let galley = ui.painter().layout_job(job);
            ui.scope_builder(UiBuilder::new().max_rect(room.with_min_y(room.top() + top)), |ui| {
                ui.vertical_centered(|ui| ui.add(Label::new(galley)));
            });
        };
        write(status.headline, bold(16.0 * scale), palette.text, 0.0, 1);
        let colour = if status.urgent { palette.warning } else { palette.text };
        write(status.note, regular(14.0 * scale), colour, 24.0 * scale, lines);
    });
}

/// The button that leads on from a board with nothing left to do. Enter presses it too.
pub fn onward(ui: &mut Ui, board: &Board, text: String) -> bool {
    let unclaimed = ui.memory(|memory| memory.focused().is_none()) || board.has_focus(ui.ctx());
    widgets::primary(ui, text) || unclaimed && board.is_at_rest() && widgets::take_enter(ui.ctx())
}

/// The room that is left, with a margin.
pub fn centre<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    CentralPanel::no_frame().frame(Frame::new().inner_margin(GAP)).show(ui, add).inner
}

/// A line above the board.
pub fn header(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { top: GAP as i8, ..Margin::ZERO });
    let panel = Panel::top("header").frame(frame).show_separator_line(false);
    panel.resizable(false).exact_size(CONTROL + GAP).show(ui, |ui| centred_row(ui, add));
}
