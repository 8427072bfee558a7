//! Going from screen to screen, and never away from a game that is not safe.

use egui::ViewportCommand;

use super::leaving::{Leaving, Target};
use super::state::App;
use crate::document::{Document, FileEvent, FileRequest};
use crate::live::Live;
use crate::ui::dialogs::{Dialog, NotSaved, SaveChanges};
use crate::ui::screens::{Home, Lesson, Library, Play, Practice, Replay, Screen, SetUp};
use crate::ui::shell::action::{Action, Destination, MatchView, Message};
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

impl App {
    pub(super) fn go(&mut self, destination: Destination) {
        self.leave(Target::Destination(destination));
    }

    /// Sets out. The current game is checked against the disk first.
    pub(super) fn leave(&mut self, target: Target) {
        if target.has_engine() && self.games.is_friend_playing() {
            return self.env.tell(t!("online-title"), t!("online-no-help"));
        }
        if let Some(live) = &mut self.games.current {
            live.document_mut().verify();
        }
        if self.leaving.as_ref().is_some_and(|earlier| earlier.is_asking) {
            self.dialogs.clear();
        }
        self.leaving = Some(Leaving { target, is_asking: false });
    }

    pub(super) fn stay_if_question_was_dismissed(&mut self) {
        if self.dialogs.is_empty() && self.leaving.as_ref().is_some_and(|leaving| leaving.is_asking)
        {
            self.leaving = None;
        }
    }

    /// Arrives once the game is safe and the player's own file has it too. Otherwise it asks.
    pub(super) fn go_on_leaving(&mut self) {
        self.stay_if_question_was_dismissed();
        let Some(leaving) = &mut self.leaving else { return };
        let Some(document) = self.games.document() else { return self.arrive() };
        if document.is_busy() {
            return;
        }
        match question_before_leaving(document, &leaving.target) {
            None => self.arrive(),
            Some(_) if leaving.is_asking => {}
            Some(question) => {
                leaving.is_asking = true;
                self.dialogs = vec![question];
                self.env.ctx.request_repaint();
            }
        }
    }

    pub(super) fn save_and_leave(&mut self) {
        if let (Some(leaving), Some(live)) = (&mut self.leaving, &mut self.games.current) {
            leaving.is_asking = false;
            live.document_mut().request(FileRequest::Save);
        }
    }

    /// Closes the current game, safe or not, and shows where the player was going.
    pub(super) fn arrive(&mut self) {
        let Some(Leaving { target, .. }) = self.leaving.take() else { return };
        if let Some(closed) = self.games.close_current() {
            self.naming.remember_closed_game(closed);
        }
        self.files.cancel_loading();
        match target {
            Target::Destination(destination) => self.arrive_at(destination),
            Target::Game { live, view, possible_rules } => {
                (self.games.current, self.games.possible_rules) = (Some(*live), possible_rules);
                self.show_match(view);
            }
            Target::BackgroundGame(path) => {
                self.games.current = self.games.take_background_game(&path);
                self.show_match(MatchView::Play);
            }
            Target::Reopen(source) => {
                self.show(Home::default());
                self.env.actions.push(Action::Open(source));
            }
        }
    }

    fn arrive_at(&mut self, destination: Destination) {
        match destination {
            Destination::Home => self.show(Home::default()),
            Destination::Library => self.show(Library::new(&self.env)),
            Destination::Lesson(variant) => self.show(Lesson::new(variant)),
            Destination::Practice => {
                self.env.trainer.refresh();
                self.show(Practice::new(&self.env));
            }
            Destination::SetUp(position) => self.show(SetUp::new(position)),
            Destination::NewRecord(game, view) => {
                // A game from the usual start is not worth saving before its first move.
                let is_set_up =
                    view == MatchView::Play && game.position() != game.variant().start();
                let mut document = Document::new(*game);
                if is_set_up {
                    document.edit_as_last_played();
                }
                self.games.current = Some(Live::new(document));
                self.show_match(view);
            }
            Destination::Quit => {
                self.show(Home::default());
                self.env.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Shows the current game.
    pub(super) fn show_match(&mut self, view: MatchView) {
        match (&self.games.current, view) {
            (None, _) => self.show(Home::default()),
            (Some(live), MatchView::Play) => {
                self.env.settings.board = live.game().variant().game();
                self.show(Play::new(live));
            }
            (Some(live), _) => self.show(Replay::new(live, view, &self.env)),
        }
    }

    fn show(&mut self, screen: impl Screen + 'static) {
        self.screen = Box::new(screen);
        self.dialogs.retain(|dialog| dialog.outlives_screen());
        self.env.spoken = self.screen.title();
        self.env.ctx.request_repaint();
    }

    /// Stops a close that would lose a game or hide a failed save, even if the window is minimised.
    pub(super) fn guard_close(&mut self) {
        if !self.env.ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.games.flush(&self.workers);
        let Some(document) = self.games.current.as_mut().map(Live::document_mut) else { return };
        let mut setbacks = document.take_events();
        setbacks.retain(FileEvent::is_setback);
        if document.is_safe() && !document.has_unsaved_changes() && setbacks.is_empty() {
            return;
        }
        for command in [
            ViewportCommand::CancelClose,
            ViewportCommand::Minimized(false),
            ViewportCommand::Focus,
        ] {
            self.env.ctx.send_viewport_cmd(command);
        }
        self.go(Destination::Quit);
        for event in setbacks {
            self.report_file_event(event);
        }
    }
}

fn question_before_leaving(document: &Document, target: &Target) -> Option<Box<dyn Dialog>> {
    if let Some(error) = document.error() {
        let text = format!("{}\n{}", faults::of_disk(error), t!("unsaved-text"));
        return Some(Box::new(NotSaved(Message { title: t!("unsaved-title"), text })));
    }
    if !document.has_unsaved_changes() || matches!(target, Target::Reopen(_)) {
        return None;
    }
    let text = t!("save-changes-text", file = phrases::file_name(document.file()?));
    Some(Box::new(SaveChanges(Message { title: t!("save-changes-title"), text })))
}
