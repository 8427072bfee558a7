//! Going from screen to screen, and never away from a game that is not safe.

use egui::ViewportCommand;

use super::state::{App, Leaving, Subject};
use crate::live::{FileEvent, Friend, Live};
use crate::ui::board::Board;
use crate::ui::dialogs::Unsaved;
use crate::ui::screens::Demonstration;
use crate::ui::screens::{Home, Lesson, Library, Play, Puzzles, Replay, Screen, SetUp};
use crate::ui::shell::action::Idea;
use crate::ui::shell::action::{Action, Destination, MatchView, Message};
use crate::ui::text::faults;
use crate::ui::text::words::t;

impl App {
    /// Sets out. The match under way is checked against the disk first.
    pub(super) fn leave(&mut self, to: Destination) {
        if matches!(to, Destination::Match(..) | Destination::SetUp(_)) && self.is_contested() {
            return self.env.tell(t!("online-title"), t!("online-no-help"));
        }
        self.live.iter_mut().for_each(|live| live.document.verify());
        if self.leaving.replace(Leaving { to, warned: false }).is_some_and(|old| old.warned) {
            self.dialogs.clear();
        }
    }

    /// Arrives once the match is safe. If it cannot be saved the player is asked, and may wait for
    /// the fault to be mended, save elsewhere, or give the game up.
    pub(super) fn go_on_leaving(&mut self) {
        self.leaving.take_if(|leaving| leaving.warned && self.dialogs.is_empty());
        let Some(leaving) = &mut self.leaving else { return };
        let Some(document) = self.live.as_ref().map(|live| &live.document) else {
            return self.arrive();
        };
        match document.fault() {
            _ if document.is_busy() => {}
            None => self.arrive(),
            Some(_) if leaving.warned => {}
            Some(fault) => {
                let text = format!("{}\n{}", faults::of_disk(fault), t!("unsaved-text"));
                leaving.warned = true;
                self.dialogs =
                    vec![Box::new(Unsaved(Message { title: t!("unsaved-title"), text }))];
                self.env.ctx.request_repaint();
            }
        }
    }

    /// Closes the match under way, safe or not, and shows where the player was going.
    pub(super) fn arrive(&mut self) {
        let Some(Leaving { to, .. }) = self.leaving.take() else { return };
        let goes_on = |live: &mut Live| {
            live.friend().is_some_and(Friend::is_awaited) && live.document.is_safe()
        };
        let closed = match self.live.take_if(goes_on) {
            Some(live) => Some(self.away.push_mut(live).game().clone()),
            None => self.live.take().map(|live| live.document.into_game()),
        };
        if let (Some(game), Some(Subject::Live)) = (closed, &self.subject) {
            self.subject = Some(Subject::Other(Box::new(game)));
        }
        self.loading = None;
        match to {
            Destination::Home => self.show(Home::default()),
            Destination::Library => self.show(Library::new(&self.env)),
            Destination::Lesson(game) => self.show(Lesson::new(game)),
            Destination::Puzzles(game) => self.show(Puzzles::new(game, &self.env.settings)),
            Destination::SetUp(position) => self.show(SetUp::new(position)),
            Destination::Match(document, view) => {
                self.live = Some(Live::new(*document));
                self.view(view);
            }
            Destination::Friend(live) => {
                self.live = Some(*live);
                self.view(MatchView::Play);
            }
            Destination::Return(path) => {
                self.live = self.take_away(&path);
                self.show(Home::default());
                self.view(MatchView::Play);
            }
            Destination::Reopen(source, intent) => {
                self.show(Home::default());
                self.env.actions.push(Action::Open(source, intent));
            }
            Destination::Quit => {
                self.show(Home::default());
                self.env.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Shows the match under way.
    pub(super) fn view(&mut self, view: MatchView) {
        let Some(live) = &self.live else { return };
        match view {
            MatchView::Play => self.show(Play::new(live)),
            _ => self.show(Replay::new(live, view, &self.env)),
        }
    }

    /// Plays a line on a board like the screen's, and keeps the screen as it is.
    pub(super) fn demonstrate(&mut self, idea: Idea) {
        let mut board = self
            .live
            .as_ref()
            .map_or_else(|| Board::new(idea.position), |live| Board::facing(live.game()));
        board.flipped = self.screen.board().is_some_and(|own| own.flipped);
        let demonstration = Box::new(Demonstration::new(board, idea, &self.env));
        let screen = std::mem::replace(&mut self.screen, demonstration);
        self.covered.get_or_insert(screen);
    }

    fn show(&mut self, screen: impl Screen + 'static) {
        (self.screen, self.covered) = (Box::new(screen), None);
        // What they would change is no longer there.
        self.dialogs.retain(|dialog| dialog.outlives_screen());
        self.env.spoken = self.screen.title();
        self.env.ctx.request_repaint();
    }

    /// Stops a close that would lose a game or hide a failed save, even if the window is minimised.
    pub(super) fn guard_close(&mut self) {
        if !self.env.ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let safe = self.flush();
        let events = self.live.iter_mut().flat_map(|live| live.document.take_events());
        let setbacks: Vec<FileEvent> = events.filter(FileEvent::is_setback).collect();
        if safe && setbacks.is_empty() {
            return;
        }
        for command in [
            ViewportCommand::CancelClose,
            ViewportCommand::Minimized(false),
            ViewportCommand::Focus,
        ] {
            self.env.ctx.send_viewport_cmd(command);
        }
        self.leave(Destination::Quit);
        setbacks.into_iter().for_each(|event| self.hear_document(event));
    }
}
