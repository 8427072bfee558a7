//! Setting up a position by hand.

use egui::{Frame, Panel, Ui};

use super::screen::Screen;
use crate::formats;
use crate::game::Match;
use crate::live::Live;
use crate::rules::{BySide, Game, Position, PositionError};
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::games::{self, RulesChoice, RulesDetail};
use crate::ui::look::editor;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

pub struct SetUp {
    board: Board,
    rules: RulesChoice,
    /// Whether the player has asked to see the position as text.
    text_shown: bool,
    /// The position as text, which follows the board unless it is being typed.
    text: String,
    /// Why the text being typed is no position.
    text_error: Option<PositionError>,
}

impl SetUp {
    pub fn new(position: Position) -> SetUp {
        SetUp {
            board: Board::new(position),
            rules: RulesChoice::default(),
            text_shown: false,
            text: String::new(),
            text_error: None,
        }
    }

    fn position(&self) -> Result<Position, PositionError> {
        match self.text_error {
            Some(error) => Err(error),
            None => self.board.position(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, env: &mut Env) {
        let mut game = self.board.game();
        let boards = Game::ALL.map(|game| (game, phrases::game(game)));
        if widgets::choice(ui, t!("group-game"), &mut game, boards) {
            self.board = Board::new(env.settings.variant(game).start());
        }
        self.board.editor(ui);
        let mut variant = self.board.variant();
        self.rules.show(ui, games::describe(game), &mut variant, RulesDetail::NamesOnly);
        self.board.set_variant(variant);
        if widgets::button(ui, t!("setup-start")) {
            self.board = Board::new(variant.start());
        }
        if widgets::toggle(ui, self.text_shown, t!("setup-show-text")).clicked() {
            self.text_shown = !self.text_shown;
            self.text_error = None;
        }
        if self.text_shown {
            self.text_field(ui);
            if widgets::button_if(ui, self.position().is_ok(), t!("setup-copy")) {
                env.ask(Command::CopyPosition);
            }
        }
    }

    fn text_field(&mut self, ui: &mut Ui) {
        let field = editor::line(ui, &mut self.text, t!("setup-text"), f32::INFINITY);
        if field.changed() {
            match formats::read_position_under(&self.text, &[self.board.variant()]) {
                Ok(position) => {
                    self.board = Board::new(position);
                    self.text_error = None;
                }
                Err(error) => self.text_error = Some(error),
            }
        } else if !field.has_focus() {
            self.text_error = None;
            self.text =
                self.board.position().map(|position| position.to_string()).unwrap_or_default();
        }
    }
}

impl Screen for SetUp {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&Live>) {
        let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(GAP);
        let width = (0.25 * ui.available_width()).clamp(200.0, 320.0);
        Panel::right("editor").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP * 0.75;
            widgets::scrolling(ui, f32::INFINITY, |ui| self.controls(ui, env));
        });

        let help = t!(format!("setup-help-{}", self.board.game().name()));
        let status = match self.position() {
            Ok(_) => Status::new(t!("setup-title"), help),
            Err(error) => Status {
                headline: t!("setup-impossible"),
                note: format!("{}\n{help}", faults::of_position(error)),
                urgent: true,
            },
        };
        stage::footer(ui, env, &self.board, (status, 3), |ui, env| {
            for (text, command) in [
                (t!("setup-play"), Command::PlayOn),
                (t!("setup-analyse"), Command::Analyse),
                (t!("setup-save"), Command::SaveAs),
            ] {
                if widgets::button_if(ui, self.position().is_ok(), text) {
                    env.ask(command);
                }
            }
        });
        stage::centre(ui, |ui| self.board.show(ui, &env.settings, Mode::Edit, &Marks::default()));
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn edits_position(&self) -> bool {
        self.text_error.is_none()
    }

    fn can(&self, command: Command, _: Option<&Live>) -> bool {
        matches!(command, Command::PlayOn | Command::Analyse) && self.position().is_ok()
    }

    fn run_command(&mut self, command: Command, env: &mut Env, _: Option<&Live>) {
        let Ok(game) = self.position().map(Match::new) else { return };
        match command {
            Command::PlayOn => env.actions.push(Action::PlayFrom(Box::new(game))),
            _ => env.begin(game.into_study(), BySide::default(), MatchView::Analysis),
        }
    }
}
