//! The words and the buttons under a game that is being played.

use egui::Ui;

use super::advice::LevelResult;
use super::result;
use crate::live::{Ability, Live, Request};
use crate::rules::obridjie::Decided;
use crate::ui::board::{Board, Tempo};
use crate::ui::dialogs::speed_list;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::endings;
use crate::ui::text::words::t;

/// The greatest width of the row of buttons. With less, "Send my move" is only an icon.
const ROW_WIDTH: f32 = 780.0;

pub struct Footer<'a> {
    pub live: &'a Live,
    pub board: &'a Board,
    pub decided: Option<Decided>,
    pub count: &'a CountWatch,
    /// The hint in words.
    pub hint: Option<String>,
    /// Whether the board shows an earlier turn.
    pub looking_back: bool,
    /// The run of wins or losses that this game completes.
    pub run: Option<LevelResult>,
    pub enabled: &'a dyn Fn(Command) -> bool,
}

impl Footer<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) {
        let width = (ui.available_width() - 3.0 * GAP).clamp(GAP, ROW_WIDTH);
        let buttons = |ui: &mut Ui, env: &mut Env| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui.spacing_mut().button_padding.x = GAP;
            self.left_buttons(ui, env, width >= ROW_WIDTH);
            widgets::from_right(ui, |ui| self.right_buttons(ui, env));
        };
        match self.live.game().outcome() {
            Some(outcome) if self.shows_result() => {
                stage::controls(ui, |ui| buttons(ui, env));
                if let Some(level) =
                    result::show(ui, env, (self.live, outcome), &self.board.names, self.run)
                {
                    env.actions.push(Action::Rematch(Some(level)));
                }
            }
            _ => stage::footer(ui, env, self.board, (self.status(), 2), buttons),
        }
    }

    /// The result waits until the last move has been seen once.
    fn shows_result(&self) -> bool {
        self.live.is_over()
            && !self.looking_back
            && (self.board.is_at_rest() || self.board.tempo() == Tempo::Again)
    }

    fn status(&self) -> Status {
        let Footer { live, board, .. } = self;
        if self.looking_back {
            return Status::new(t!("history-looking"), board.summary().unwrap_or_default());
        }
        let game = live.game();
        let outlook = match self.decided {
            // A warning of repetition takes this line.
            _ if game.tree()[game.head()].occurrence == 2 => None,
            Some(decided) => Some(endings::why_decided(decided)),
            None if game.turns() < 2 && live.series().games() > 0 => {
                result::series_score(live, &board.names)
            }
            None => endings::stakes(&game.position(), &board.names),
        };
        let event = match live.hint() {
            _ if live.is_offering() => Some(t!("play-considering")),
            _ if live.is_hinting() => Some(t!("play-hinting")),
            Some(_) => self.hint.clone(),
            None => board.preview().or_else(|| board.summary()),
        };
        let note: Vec<String> = event.into_iter().chain(outlook).collect();
        let status = Status::new(self.headline(), note.join("\n"));
        self.count.warn(status, &board.names).warning(game, game.head())
    }

    fn headline(&self) -> String {
        let Footer { live, board, .. } = self;
        let (position, name) = (live.game().position(), &board.names[live.mover()]);
        if live.is_paused() {
            t!("play-paused")
        } else if self.decided.is_some() {
            endings::decided(&position, &board.names)
        } else if let Some(mv) = live.only_move() {
            t!("play-only-move", name = name, move = mv.to_string())
        } else if live.allows(Ability::Move) || position.forced_pass().is_some() {
            board.prompt()
        } else if live.friend().is_some_and(|friend| !friend.is_connected()) {
            t!("online-to-move", name = name)
        } else {
            t!("play-thinking", name = name)
        }
    }

    fn command_button(&self, ui: &mut Ui, env: &mut Env, command: Command) {
        if widgets::button_if(ui, (self.enabled)(command), command.label()) {
            env.ask(command);
        }
    }

    fn icon_button(&self, ui: &mut Ui, env: &mut Env, icon: Icon, command: Command) {
        if widgets::icon_button(ui, (self.enabled)(command), icon, command.label()) {
            env.ask(command);
        }
    }

    fn left_buttons(&self, ui: &mut Ui, env: &mut Env, is_wide: bool) {
        self.icon_button(ui, env, Icon::Undo, Command::Undo);
        self.icon_button(ui, env, Icon::Redo, Command::Redo);
        self.icon_button(ui, env, Icon::Again, Command::ShowMoveAgain);
        self.icon_button(ui, env, Icon::Turn, Command::Flip);
        let players = self.live.game().players();
        let may_be_by_mail =
            self.live.friend().is_none() && players.0.iter().all(|player| player.level.is_none());
        if may_be_by_mail && is_wide {
            self.command_button(ui, env, Command::SendMove);
        } else if may_be_by_mail {
            self.icon_button(ui, env, Icon::Mail, Command::SendMove);
        }
        ui.spacing_mut().combo_width = 0.0;
        speed_list(ui, env);
    }

    /// From the right. While the game lasts only the last button changes, so no other one moves.
    fn right_buttons(&self, ui: &mut Ui, env: &mut Env) {
        if self.shows_result() {
            let rematch = |ui: &mut Ui| widgets::primary(ui, t!("play-rematch"));
            if ui.add_enabled_ui(self.live.allows(Ability::Rematch), rematch).inner {
                env.actions.push(Action::Rematch(None));
            }
            self.command_button(ui, env, Command::Review);
            self.command_button(ui, env, Command::Replay);
        } else {
            self.command_button(ui, env, Command::Resign);
            self.command_button(ui, env, Command::Offer(self.board.game()));
            self.next_step_button(ui, env);
        }
    }

    /// "Hint", unless something else is more pressing.
    fn next_step_button(&self, ui: &mut Ui, env: &mut Env) {
        let live = self.live;
        let (label, action) = if self.looking_back {
            (Command::Resume.label(), Action::Command(Command::Resume))
        } else if self.board.is_entering() {
            (t!("play-cancel-move"), Action::Command(Command::Resume))
        } else if live.is_paused() {
            (t!("play-go-on"), Action::Play(Request::Pause(false)))
        } else if self.decided.is_some()
            && live.allows(Ability::OfferEnd)
            && live.friend().is_none()
        {
            (t!("play-finish"), Action::Play(Request::Agree))
        } else if let Some(hint) = live.hint() {
            (t!("show-me"), Action::View(MatchView::Line(hint)))
        } else if live.person().is_none() {
            (t!("play-pause"), Action::Play(Request::Pause(true)))
        } else {
            return self.command_button(ui, env, Command::Hint);
        };
        if widgets::primary(ui, label) {
            env.actions.push(action);
        }
    }
}
