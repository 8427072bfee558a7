//! The words and the buttons under a game that is being played.

use egui::Ui;

use super::{Play, Turn};
use crate::rules::obridjie::Decided;
use crate::ui::command::Command;
use crate::ui::dialogs::speed_list;
use crate::ui::env::Env;
use crate::ui::icons::Icon;
use crate::ui::screens::Screen;
use crate::ui::stage::Status;
use crate::ui::theme::GAP;
use crate::ui::words::t;
use crate::ui::{menu, widgets};

/// What a button asks of this screen alone.
pub enum Wish {
    None,
    Cancel,
    Finish,
    Pause,
    Rematch,
}

impl Play {
    pub(super) fn status(&self) -> Status {
        let (game, board) = (self.record(), &self.board);
        if let Some(end) = Status::of_end(game, game.head(), &board.names) {
            return end;
        }
        let headline = if self.paused {
            t!("play-paused")
        } else if self.awaits_person() || game.position().forced_pass().is_some() {
            board.prompt()
        } else {
            t!("play-thinking", name = &board.names[self.mover()])
        };
        let note = match &self.turn {
            Turn { offering: Some(_), .. } => Some(t!("play-considering")),

            Turn { hinting: Some(_), .. } => Some(t!("play-hinting")),
            Turn { hint: Some(mv), .. } => Some(t!("play-hint", move = mv.to_string())),
            Turn { decided: Some(Decided::Lead), .. } => Some(t!("decided-lead")),
            Turn { decided: Some(Decided::NoCaptures), .. } => Some(t!("decided-no-captures")),
            _ => None,
        };
        let note = note.or_else(|| board.preview()).or_else(|| board.summary()).unwrap_or_default();
        Status::new(headline, note).warning(game, game.head())
    }

    /// The buttons on the left never move, so that Undo can be clicked again and again.
    pub(super) fn buttons(&self, ui: &mut Ui, env: &mut Env) -> Wish {
        ui.set_width((ui.ctx().content_rect().width() - 3.0 * GAP).clamp(GAP, 680.0));
        ui.spacing_mut().item_spacing.x = 0.75 * GAP;
        for (icon, command) in
            [(Icon::Undo, Command::Undo), (Icon::Redo, Command::Redo), (Icon::Turn, Command::Flip)]
        {
            if widgets::icon_button(ui, menu::is_enabled(command, self), icon, command.label()) {
                env.ask(command);
            }
        }
        speed_list(ui, env);
        let mut wish = Wish::None;
        widgets::from_right(ui, |ui| wish = self.choices(ui, env));
        wish
    }

    /// What can be done at this point of the game, from the right.
    fn choices(&self, ui: &mut Ui, env: &mut Env) -> Wish {
        let wish_if = |clicked: bool, wish: Wish| if clicked { wish } else { Wish::None };
        let (wish, commands): (Wish, &[Command]) = if self.is_over() && self.board.is_at_rest() {
            (
                wish_if(widgets::primary(ui, t!("play-rematch")), Wish::Rematch),
                &[Command::Review, Command::Replay],
            )
        } else if self.board.is_entering() {
            (wish_if(widgets::button(ui, t!("play-cancel-move")), Wish::Cancel), &[])
        } else if self.turn.decided.is_some() && !self.is_over() {
            (wish_if(widgets::primary(ui, t!("play-finish")), Wish::Finish), &[])
        } else if self.person().is_none() {
            (Wish::None, &[])
        } else {
            (Wish::None, &[Command::Resign, Command::Offer, Command::Hint])
        };
        for &command in commands {
            if widgets::button_if(ui, self.can(command), command.label()) {
                env.ask(command);
            }
        }
        let text = if self.paused { t!("play-go-on") } else { t!("play-pause") };
        let watching = self.person().is_none() && !self.is_over();
        if watching && widgets::button(ui, text) { Wish::Pause } else { wish }
    }
}
