//! Running the commands of the menus. Those that belong to a screen are passed on to it.

use egui::ViewportCommand;

use super::state::App;
use super::window;
use crate::document::FileRequest;
use crate::formats;
use crate::game::Match;
use crate::live::Live;
use crate::rules::{BySide, Game, Variant};
use crate::ui::board::Board;
use crate::ui::dialogs::{
    About, Dialog, GameDetails, Invite, Picture, Preferences, Resignation, RulesPage, Seating,
    Shortcuts, Solve,
};
use crate::ui::shell::action::{Action, Destination, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::stage;
use crate::ui::system::picker::Purpose;
use crate::ui::text::faults;
use crate::ui::text::words::t;

impl App {
    pub(super) fn run_command(&mut self, command: Command) {
        let board = self.screen.board();
        let position = board.and_then(|board| board.position().ok());
        let game = board.map_or(self.env.settings.board, Board::game);
        let live = self.games.current.as_ref();
        match command {
            Command::Home => self.go(Destination::Home),
            Command::Library => self.go(Destination::Library),
            Command::Lesson(variant) => self.go(Destination::Lesson(variant)),
            Command::Practice => self.go(Destination::Practice),
            Command::SetUp => {
                self.go(Destination::SetUp(position.unwrap_or(self.variant(game).start())))
            }
            Command::Study(variant) => {
                self.env.begin(
                    Match::new(variant.start()).into_study(),
                    BySide::default(),
                    MatchView::Analysis,
                );
            }
            Command::Quit => self.env.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::NewGame => self.open_dialog(Seating::new_game(game, &self.env.settings)),
            Command::Online => self.open_dialog(Invite::new(game, &self.env.settings)),
            Command::Players => self.open_dialog_if_any(live.map(Live::game).map(Seating::change)),
            Command::Details => self.open_dialog_if_any(live.map(Live::game).map(GameDetails::new)),
            Command::Resign => {
                let dialog =
                    live.zip(board).and_then(|(live, board)| Resignation::new(live, &board.names));
                self.open_dialog_if_any(dialog);
            }
            Command::SavePicture => {
                self.open_dialog_if_any(
                    board.map(|board| Picture::new(board.diagram(), &self.env)),
                );
            }
            Command::Settings => self.open_dialog(Preferences::default()),
            Command::Solve => self.open_dialog(Solve::new(self.variant(Game::Mill))),
            Command::Rules(variant) => self.open_dialog(RulesPage::new(variant)),
            Command::Shortcuts => self.open_dialog(Shortcuts),
            Command::About => self.open_dialog(About::default()),
            Command::Open => self.ask_file_to_open(),
            Command::Save => self.apply(Action::File(FileRequest::Save)),
            Command::SaveAs => self.ask_where_to_save(Purpose::SaveAs),
            Command::ExportPgn => self.ask_where_to_save(Purpose::ExportPgn),
            Command::AddToLibrary => {
                if let Some(live) = &mut self.games.current {
                    live.document_mut().add_to_library();
                }
            }
            Command::CopyPosition => {
                if let Some(position) = position {
                    self.env.copy(position.to_string(), t!("notice-copied"));
                }
            }
            Command::CopyPgn => {
                if let Some(game) = self.set_up_game().as_ref().or(live.map(Live::game)) {
                    self.env.copy(formats::to_pgn(game), t!("notice-copied"));
                    self.env.notify_also(faults::of_export(game));
                }
            }
            Command::SendMove => {
                if let Some(live) = live {
                    // The variations are the player's own analysis.
                    let pgn = live.game().without_variations().to_pgn();
                    let mail = format!("{}\n\n{pgn}", t!("mail-instruction"));
                    self.env.copy(mail, t!("notice-mail-copied"));
                }
            }
            Command::Paste => self.env.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::SayMove => self.say(Board::last_move),
            Command::SayBoard => self.say(Board::reading),
            Command::Flip => {
                if let Some(board) = self.screen.board_mut() {
                    board.flipped = !board.flipped;
                }
            }
            Command::FullScreen => {
                let full_screen = !stage::is_full_screen(&self.env.ctx);
                self.env.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(full_screen));
            }
            Command::ZoomIn => {
                self.zoom_by(1.0);
                window::make_room(&self.env.ctx, self.env.settings.zoom);
            }
            Command::ZoomOut => self.zoom_by(-1.0),
            Command::ZoomReset => self.env.settings.zoom = 1.0,
            Command::Mute => self.env.settings.muted = !self.env.settings.muted,
            Command::Undo
            | Command::Redo
            | Command::Hint
            | Command::Offer(_)
            | Command::ShowMoveAgain
            | Command::Resume
            | Command::Replay
            | Command::Review
            | Command::Analyse
            | Command::PlayOn => self.screen.run_command(command, &mut self.env, live),
        }
    }

    fn open_dialog_if_any(&mut self, dialog: Option<impl Dialog + 'static>) {
        if let Some(dialog) = dialog {
            self.open_dialog(dialog);
        }
    }

    /// The rules for a board: those on the screen, or else those last chosen.
    pub(super) fn variant(&self, game: Game) -> Variant {
        match self.screen.board() {
            Some(board) if board.game() == game => board.variant(),
            _ => self.env.settings.variant(game),
        }
    }

    /// Shows something about the board as a notice, which a screen reader speaks.
    fn say(&mut self, words: fn(&Board) -> String) {
        if let Some(board) = self.screen.board() {
            self.env.notify(words(board));
        }
    }

    fn zoom_by(&mut self, tenths: f32) {
        let settings = &mut self.env.settings;
        settings.set_zoom((settings.zoom * 10.0 + tenths).round() / 10.0);
    }
}
