//! The words and the buttons under a game that is being played.

use egui::Ui;

use crate::live::{Live, Request};
use crate::rules::obridjie::Decided;
use crate::ui::board::Board;
use crate::ui::dialogs::speed_list;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Idea};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::words::t;

/// What a button asks of the screen itself.
pub enum Choice {
    CancelMove,
    Rematch,
}

pub struct Footer<'a> {
    pub live: &'a Live,
    pub board: &'a Board,
    pub decided: Option<Decided>,
    pub count: &'a CountWatch,
    pub enabled: &'a dyn Fn(Command) -> bool,
}

impl Footer<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let mut choice = None;
        stage::footer(ui, env, self.board, (self.status(), 2), |ui, env| {
            self.fixed_buttons(ui, env);
            widgets::from_right(ui, |ui| choice = self.choices(ui, env));
        });
        choice
    }

    fn status(&self) -> Status {
        let Footer { live, board, .. } = self;
        let game = live.game();
        if let Some(end) = Status::of_end(game, game.head(), &board.names) {
            return end;
        }
        let headline = if live.is_paused() {
            t!("play-paused")
        } else if live.awaits_person() || game.position().forced_pass().is_some() {
            board.prompt()
        } else {
            t!("play-thinking", name = &board.names[live.mover()])
        };
        let note = match (live.hint(), self.decided) {
            _ if live.is_offering() => Some(t!("play-considering")),
            _ if live.is_hinting() => Some(t!("play-hinting")),
            (Some(mv), _) => Some(t!("play-hint", move = mv.to_string())),
            (_, Some(Decided::Lead)) => Some(t!("decided-lead")),
            (_, Some(Decided::NoCaptures)) => Some(t!("decided-no-captures")),
            (None, None) => None,
        };
        let note = note.or_else(|| board.preview()).or_else(|| board.summary()).unwrap_or_default();
        self.count.warn(Status::new(headline, note), &board.names).warning(game, game.head())
    }

    /// The buttons on the left never move, so that Undo can be clicked again and again.
    fn fixed_buttons(&self, ui: &mut Ui, env: &mut Env) {
        ui.set_width((ui.ctx().content_rect().width() - 3.0 * GAP).clamp(GAP, 680.0));
        ui.spacing_mut().item_spacing.x = 0.75 * GAP;
        for (icon, command) in
            [(Icon::Undo, Command::Undo), (Icon::Redo, Command::Redo), (Icon::Turn, Command::Flip)]
        {
            if widgets::icon_button(ui, (self.enabled)(command), icon, command.label()) {
                env.ask(command);
            }
        }
        speed_list(ui, env);
    }

    /// What can be done at this point of the game, from the right.
    fn choices(&self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let (live, mut choice) = (self.live, None);
        let commands: &[Command] = if live.is_over() && self.board.is_at_rest() {
            choice = widgets::primary(ui, t!("play-rematch")).then_some(Choice::Rematch);
            &[Command::Review, Command::Replay]
        } else if self.board.is_entering() {
            choice = widgets::button(ui, t!("play-cancel-move")).then_some(Choice::CancelMove);
            &[]
        } else if self.decided.is_some() && !live.is_over() {
            if widgets::primary(ui, t!("play-finish")) {
                env.request(Request::Agree);
            }
            &[]
        } else if let Some(hint) = live.hint() {
            if widgets::button(ui, t!("show-me")) {
                env.actions.push(Action::ShowMe(Box::new(Idea::of(
                    live.game().position(),
                    hint,
                    None,
                ))));
            }
            &[Command::Resign]
        } else if live.person().is_none() || live.is_paused() {
            &[]
        } else {
            &[Command::Resign, Command::Offer, Command::Hint]
        };
        for &command in commands {
            if widgets::button_if(ui, (self.enabled)(command), command.label()) {
                env.ask(command);
            }
        }
        let text = if live.is_paused() { t!("play-go-on") } else { t!("play-pause") };
        let pausable = !live.is_over() && (live.person().is_none() || live.is_paused());
        if pausable && widgets::button(ui, text) {
            env.request(Request::Pause(!live.is_paused()));
        }
        choice
    }
}
