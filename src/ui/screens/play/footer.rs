//! The words and the buttons under a game that is being played.

use egui::Ui;

use super::advice::Bout;
use super::result;
use crate::game::Level;
use crate::live::{Live, Request};
use crate::net::Wish;
use crate::rules::obridjie::Decided;
use crate::ui::board::{Board, Tempo};
use crate::ui::dialogs::speed_list;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Idea};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::endings;
use crate::ui::text::words::t;

/// What a button asks of the screen itself.
pub enum Choice {
    CancelMove,
    /// Against the same opponent, or this level.
    Rematch(Option<Level>),
}

pub struct Footer<'a> {
    pub live: &'a Live,
    pub board: &'a Board,
    pub decided: Option<Decided>,
    pub count: &'a CountWatch,
    /// Whether the board shows an earlier turn.
    pub looking_back: bool,
    /// The run of wins or losses that this game completes.
    pub run: Option<Bout>,
    pub enabled: &'a dyn Fn(Command) -> bool,
}

impl Footer<'_> {
    pub fn show(&self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let mut choice = None;
        let mut buttons = |ui: &mut Ui, env: &mut Env| {
            self.fixed_buttons(ui, env);
            widgets::from_right(ui, |ui| choice = self.choices(ui, env));
        };
        let game = self.live.game();
        let Some(outcome) = game.outcome().filter(|_| self.shows_result()) else {
            stage::footer(ui, env, self.board, (self.status(), 2), buttons);
            return choice;
        };
        stage::controls(ui, |ui| buttons(ui, env));
        let level = result::show(ui, env, (game, outcome), &self.board.names, self.run);
        choice.or(level.map(|level| Choice::Rematch(Some(level))))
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
            Some(decided) => Some(endings::why_decided(decided)),
            None => endings::stakes(&game.position(), &board.names),
        };
        let event = match live.hint() {
            _ if live.is_offering() => Some(t!("play-considering")),
            _ if live.is_hinting() => Some(t!("play-hinting")),
            Some(mv) => Some(t!("play-hint", move = mv.to_string())),
            None => board.preview().or_else(|| board.summary()),
        };
        // A warning of repetition takes the outlook's line.
        let outlook = outlook.filter(|_| game.tree()[game.head()].occurrence != 2);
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
        } else if live.awaits_person() || position.forced_pass().is_some() {
            board.prompt()
        } else if live.friend().is_some_and(|friend| !friend.is_connected()) {
            t!("online-to-move", name = name)
        } else {
            t!("play-thinking", name = name)
        }
    }

    /// The buttons on the left never move, so that Undo can be clicked again and again.
    fn fixed_buttons(&self, ui: &mut Ui, env: &mut Env) {
        ui.set_width((ui.ctx().content_rect().width() - 3.0 * GAP).clamp(GAP, 680.0));
        ui.spacing_mut().item_spacing.x = 0.75 * GAP;
        for (icon, command) in [
            (Icon::Undo, Command::Undo),
            (Icon::Redo, Command::Redo),
            (Icon::Again, Command::Again),
            (Icon::Turn, Command::Flip),
        ] {
            if widgets::icon_button(ui, (self.enabled)(command), icon, command.label()) {
                env.ask(command);
            }
        }
        speed_list(ui, env);
    }

    /// What can be done at this point of the game, from the right.
    fn choices(&self, ui: &mut Ui, env: &mut Env) -> Option<Choice> {
        let (live, mut choice) = (self.live, None);
        let commands: &[Command] = if self.looking_back {
            if widgets::primary(ui, Command::Resume.label()) {
                env.ask(Command::Resume);
            }
            return None;
        } else if self.shows_result() {
            let possible = live.friend().is_none() || live.may_want(Wish::Rematch);
            if possible && widgets::primary(ui, t!("play-rematch")) {
                choice = Some(Choice::Rematch(None));
            }
            &[Command::Review, Command::Replay]
        } else if self.board.is_entering() {
            choice = widgets::button(ui, t!("play-cancel-move")).then_some(Choice::CancelMove);
            &[]
        } else if live.friend().is_some() {
            &[Command::Resign, Command::Offer(self.board.game())]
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
            &[Command::Resign, Command::Offer(self.board.game()), Command::Hint]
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
