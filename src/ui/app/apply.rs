//! The one place where what the player asked for is done.

use egui::ViewportCommand;

use super::state::App;
use super::window;
use crate::formats;
use crate::live::FileRequest;
use crate::rules::{Game, Variant};
use crate::ui::board::Board;
use crate::ui::dialogs::{
    About, Confirm, Dialog, Invite, Preferences, Resignation, RulesPage, Seating, Shortcuts, Solve,
};
use crate::ui::screens::is_enabled;
use crate::ui::shell::action::{Action, Destination, Message};
use crate::ui::shell::command::Command;
use crate::ui::shell::stage;
use crate::ui::system::picker::Purpose;
use crate::ui::text::faults;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command) if is_enabled(command, &*self.screen, self.live.as_ref()) => {
                self.obey(command);
            }
            Action::Command(_) => {}
            Action::Play(request) => {
                if let Some(live) = &mut self.live {
                    live.request(request, &self.env.workers);
                }
            }
            Action::File(request) => match &mut self.live {
                Some(live) => live.document.request(request),
                None => self.pick(Purpose::SaveAs),
            },
            Action::Go(destination) => self.leave(destination),
            Action::View(view) => {
                let flipped = self.screen.board().is_some_and(|board| board.flipped);
                self.view(view);
                self.screen.board_mut().into_iter().for_each(|board| board.flipped = flipped);
            }
            Action::Open(source, intent) => self.open(source, intent),
            Action::Picked(purpose, path) => self.use_file(purpose, path),
            Action::Import(content) => self.import_all(content),
            Action::Export(export) => self.export(export),
            Action::PlayFrom(game) => self.ask(Seating::from(*game, &self.env.settings)),
            Action::OfferSolve(variant) => self.ask(Solve::new(variant)),
            Action::ShowMe(idea) => self.demonstrate(*idea),
            Action::Back => self.covered.take().into_iter().for_each(|screen| self.screen = screen),
            Action::Tell(message) => self.ask(message),
            Action::Confirm(question, yes, request) => self.ask(Confirm { question, yes, request }),
            Action::Crashed(crash) => {
                let text = t!("crashed-text", detail = phrases::short(&crash.0, 300));
                self.ask(Message { title: t!("library-failed"), text });
            }
            Action::Abandon => self.arrive(),
            Action::Online(action) => self.apply_online(action),
        }
    }

    pub(super) fn ask(&mut self, dialog: impl Dialog + 'static) {
        // A dialog in place of the warning means that the player is staying.
        self.leaving.take_if(|leaving| leaving.warned && self.dialogs.is_empty());
        self.dialogs.push(Box::new(dialog));
        self.env.ctx.request_repaint();
    }

    fn obey(&mut self, command: Command) {
        let position = self.screen.board().and_then(|board| board.position().ok());
        let game = self.screen.board().map_or(Game::Obridjie, Board::game);
        match command {
            Command::Home => self.leave(Destination::Home),
            Command::Library => self.leave(Destination::Library),
            Command::Lesson(game) => self.leave(Destination::Lesson(game)),
            Command::Puzzles(game) => self.leave(Destination::Puzzles(game)),
            Command::SetUp => {
                self.leave(Destination::SetUp(position.unwrap_or(self.variant(game).start())))
            }
            Command::Quit => self.env.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::NewGame => self.ask(Seating::new_game(game, &self.env.settings)),
            Command::Online => self.ask(Invite::new(game, &self.env.settings)),
            Command::Players => {
                let seating = self.live.as_ref().map(|live| Seating::change(live.game()));
                seating.into_iter().for_each(|seating| self.ask(seating));
            }
            Command::Resign => {
                let asked = self.live.as_ref().zip(self.screen.board());
                let question = asked.and_then(|(live, board)| Resignation::new(live, &board.names));
                question.into_iter().for_each(|question| self.ask(question));
            }
            Command::Settings => self.ask(Preferences::default()),
            Command::Solve => self.ask(Solve::new(self.variant(Game::Mill))),
            Command::Rules(game) => self.ask(RulesPage::new(self.variant(game))),
            Command::Shortcuts => self.ask(Shortcuts),
            Command::About => self.ask(About::default()),
            Command::Open => self.pick(Purpose::Open),
            Command::Import => self.pick(Purpose::Import),
            Command::Save => self.apply(Action::File(FileRequest::Save)),
            Command::SaveAs => self.pick(Purpose::SaveAs),
            Command::ExportPgn => self.pick(Purpose::ExportPgn),
            Command::SavePicture => self.offer_picture(),
            Command::CopyPosition => self.copy(position.map(|position| position.to_string())),
            Command::CopyPgn => {
                let set_up = self.set_up_game();
                let game = set_up.as_ref().or(self.live.as_ref().map(|live| live.game()));
                let warning = game.and_then(faults::of_export);
                self.copy(game.map(formats::to_pgn));
                self.env.notify_also(warning);
            }
            Command::Paste => self.env.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::SayMove => self.say(Board::last_move),
            Command::SayBoard => self.say(Board::reading),
            Command::Flip => {
                self.screen.board_mut().into_iter().for_each(|board| board.flipped ^= true);
            }
            Command::FullScreen => {
                let full = !stage::is_full_screen(&self.env.ctx);
                self.env.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(full));
            }
            Command::ZoomIn => {
                self.zoom_by(1.0);
                window::make_room(&self.env.ctx, self.env.settings.zoom);
            }
            Command::ZoomOut => self.zoom_by(-1.0),
            Command::ZoomReset => self.env.settings.zoom = 1.0,
            Command::Mute => self.env.settings.muted ^= true,
            Command::Undo
            | Command::Redo
            | Command::Hint
            | Command::Offer(_)
            | Command::Again
            | Command::Resume
            | Command::Replay
            | Command::Review
            | Command::Analyse
            | Command::Keep
            | Command::PlayOn => self.screen.obey(command, &mut self.env, self.live.as_mut()),
        }
    }

    /// The rules for a board: those on the screen, or else those last chosen.
    pub(super) fn variant(&self, game: Game) -> Variant {
        let shown = self.screen.board().filter(|board| board.game() == game);
        shown.map_or_else(|| self.env.settings.variant(game), Board::variant)
    }

    fn zoom_by(&mut self, tenths: f32) {
        let settings = &mut self.env.settings;
        settings.set_zoom((settings.zoom * 10.0 + tenths).round() / 10.0);
    }

    fn copy(&mut self, text: Option<String>) {
        if let Some(text) = text {
            self.env.ctx.copy_text(text);
            self.env.notify(t!("notice-copied"));
        }
    }
}
