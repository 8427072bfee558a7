//! The one place where what a screen or a dialog asks for is done.

use super::leaving::Target;
use super::state::App;
use crate::game::Level;
use crate::live::{Ability, Live, Request};
use crate::net::Offer;
use crate::rules::Variant;
use crate::ui::dialogs::{Confirm, Dialog, Seating, Solve};
use crate::ui::screens::is_enabled;
use crate::ui::shell::action::{Action, Destination, MatchView, Message};
use crate::ui::system::picker::Purpose;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command) => {
                if is_enabled(command, &*self.screen, self.games.current.as_ref()) {
                    self.run_command(command);
                }
            }
            Action::Play(request) => {
                if let Some(live) = &mut self.games.current {
                    live.request(request, &self.workers);
                }
            }
            Action::Edit(edit) => {
                if let Some(live) = &mut self.games.current {
                    edit.apply(live.document_mut().edit());
                }
            }
            Action::File(request) => match &mut self.games.current {
                Some(live) => live.document_mut().request(request),
                None => self.ask_where_to_save(Purpose::SaveAs),
            },
            Action::Rematch(level) => self.rematch(level),
            Action::ChangeRules(variant) => self.change_rules(variant),
            Action::Go(destination) => self.go(destination),
            Action::View(view) => {
                let was_flipped = self.screen.board().is_some_and(|board| board.flipped);
                self.show_match(view);
                if let Some(board) = self.screen.board_mut() {
                    board.flipped = was_flipped;
                }
            }
            Action::Open(source) => self.open(source),
            Action::ContinueSaved { saved, source } => self.continue_saved(&saved, source),
            Action::Picked(purpose, path) => self.use_file(purpose, path),
            Action::ImportAll(content) => {
                self.files.import_all(content, &self.workers.saver);
                self.go(Destination::Library);
            }
            Action::Export(export) => self.ask_where_to_export(export),
            Action::ChangeLibrary(change) => self.files.change_library(change, &self.workers.saver),
            Action::ShowGamesFolder => self.files.show_games_folder(&self.env),
            Action::PlayFrom(game) => self.open_dialog(Seating::play_on(*game, &self.env.settings)),
            Action::OfferSolve(variant) => self.open_dialog(Solve::new(variant)),
            Action::DeleteSolution(variant) => self.env.solving.delete(variant),
            Action::Tell(message) => self.open_dialog(message),
            Action::Confirm(question, yes, request) => {
                self.open_dialog(Confirm { question, yes, request })
            }
            Action::Crashed(crash) => {
                let text = t!("crashed-text", detail = phrases::short(&crash.0, 300));
                self.open_dialog(Message { title: t!("library-failed"), text });
            }
            Action::SaveAndLeave => self.save_and_leave(),
            Action::LeaveUnsaved => self.arrive(),
            Action::Practice(action) => self.apply_practice(action),
            Action::Online(action) => self.apply_online(action),
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.stay_if_question_was_dismissed();
        self.dialogs.push(Box::new(dialog));
        self.env.ctx.request_repaint();
    }

    /// Another level is remembered for the games after this one too.
    fn rematch(&mut self, level: Option<Level>) {
        let Some(live) = &mut self.games.current else { return };
        if live.friend().is_some() {
            live.request(Request::Want(Offer::Rematch), &self.workers);
        } else if live.allows(Ability::Rematch) {
            let next = live.rematch(level, jiff::ZonedDateTime::now().date());
            if let Some(level) = level {
                self.env.settings.opponent = Some(level.number());
            }
            self.leave(Target::game(next, MatchView::Play));
        }
    }

    /// Reads the open record by other rules, if its moves are legal under them.
    fn change_rules(&mut self, variant: Variant) {
        if let Some(game) =
            self.games.document().and_then(|document| document.game().under_rules(variant))
            && let Some(live) = self.games.current.take()
        {
            let view = MatchView::for_record(&game);
            let mut document = live.into_document();
            document.reinterpret(game);
            self.games.current = Some(Live::new(document));
            self.show_match(view);
        } else {
            self.env.notify(t!("notice-rules-forbid"));
        }
    }
}
