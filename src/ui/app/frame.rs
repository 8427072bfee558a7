//! One turn of the app: a tick, which runs even while the window is hidden, and then a frame.

use std::time::Duration;

use egui::{Context, Key, Ui, ViewportCommand};

use super::state::{App, language};
use super::{chrome, keys, practice, window};
use crate::document::Document;
use crate::live::{MatchEvent, Pace};
use crate::ui::board::Board;
use crate::ui::dialogs;
use crate::ui::look::widgets;
use crate::ui::screens::is_enabled;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::{friend, menu, stage};
use crate::ui::system::reader::{Announcements, ScreenReader};
use crate::ui::text::phrases;
use crate::ui::text::words::t;

impl App {
    /// Takes in what the workers have done, and lets the games move on. `now` counts from any moment.
    pub fn tick(&mut self, now: Duration) {
        self.games.now = now;
        self.poll_loading();
        self.poll_system_dialog();
        self.poll_file_tasks();
        self.poll_solver();
        self.poll_trainer();
        if self.window.termination.is_asked() {
            // Nobody is there to be asked, and the display may go before the window has closed.
            self.save_all();
            self.env.ctx.send_viewport_cmd(ViewportCommand::Close);
        } else {
            self.guard_close();
        }
        self.apply_actions();
        self.window.was_drawn = false;
    }

    /// Draws one frame, and then does what was asked for in it.
    pub fn frame(&mut self, ui: &mut Ui) {
        self.window.was_drawn = true;
        self.env.is_loading = self.files.is_loading();
        let ctx = ui.ctx().clone();
        // Asked now, as Escape may be about to close a menu or a dialog.
        let may_leave_full_screen = stage::is_full_screen(&ctx) && widgets::keys_are_free(&ctx);
        keys::read(&mut self.env, !self.dialogs.is_empty());
        self.animate();
        let position = self.screen.board().and_then(|board| board.position().ok());
        self.tables.advance(position, &self.workers.tables, &mut self.env);

        self.show_bars(ui);
        let top_of_screen = ui.available_rect_before_wrap().top();
        self.screen.show(ui, &mut self.env, self.games.current.as_ref());
        dialogs::show(ui, &mut self.env, &mut self.dialogs);
        if may_leave_full_screen && widgets::take_key(&ctx, Key::Escape) {
            self.env.ask(Command::FullScreen);
        }
        ScreenReader::tell(&ctx, self.news());
        chrome::notice(ui, &mut self.env, top_of_screen);
        widgets::focus_ring(ui);

        self.apply_actions();
        self.window.follow(&self.env.ctx, self.title(), self.env.settings.zoom);
        self.store_settings();
    }

    /// The menu, and the lines under it.
    fn show_bars(&mut self, ui: &mut Ui) {
        let (screen, live) = (&*self.screen, self.games.current.as_ref());
        let bar = menu::MenuState {
            enabled: &|command| is_enabled(command, screen, live),
            is_home: screen.is_home(),
            variant: screen.board().map(Board::variant),
        };
        chrome::menu(ui, &mut self.env, &bar);
        if let Some(document) = self.games.document() {
            if let Some(error) = document.error() {
                chrome::save_warning(ui, &mut self.env, error);
            } else if document.is_only_outside() || self.games.possible_rules.is_some() {
                let possible_rules = self.games.possible_rules.as_deref();
                chrome::outside_record(ui, &mut self.env, document, possible_rules);
            }
        }
        for live in &self.games.background {
            friend::background_bar(ui, &mut self.env, live);
        }
        if let Some(live) = live {
            friend::bar(ui, &mut self.env, live);
        }
    }

    /// What a screen reader is to be told.
    fn news(&self) -> Announcements {
        let new_notice = self.env.notice.as_ref().filter(|(_, until)| until.is_none());
        Announcements {
            title: self.screen.title(),
            moved: self.screen.board().filter(|board| board.is_at_rest()).and_then(Board::summary),
            status: self.env.spoken.clone(),
            notice: new_notice.map(|(text, _)| text.clone()),
            warning: self.games.document().and_then(Document::error).map(chrome::warning_text),
        }
    }

    /// Applies the actions, and those that follow from them.
    fn apply_actions(&mut self) {
        loop {
            for action in std::mem::take(&mut self.env.actions) {
                self.apply(action);
                self.env.ctx.request_repaint();
            }
            self.tick_current_game();
            self.tick_background_games();
            self.go_on_leaving();
            if self.env.actions.is_empty() {
                return;
            }
        }
    }

    fn tick_current_game(&mut self) {
        let Some(live) = &mut self.games.current else { return };
        let pace = Pace {
            held: !self.screen.follows_play() || self.leaving.is_some(),
            animating: self.window.was_drawn && self.screen.board().is_some_and(Board::is_running),
            pause: Duration::from_secs_f64(self.env.pause()),
            only_move: self.env.settings.only_move,
        };
        if let Some(time) = live.tick(self.games.now, pace, &self.workers) {
            self.env.ctx.request_repaint_after(time.saturating_sub(self.games.now));
        }
        if pace.animating {
            // If the window is hidden meanwhile, the next tick learns that nothing is being shown.
            self.env.ctx.request_repaint();
        }
        if let Some(finished) = live.take_finished_game() {
            self.naming.remember_closed_game(finished);
        }
        let mut signals = Vec::new();
        for event in live.take_events() {
            self.screen.on_match_event(&event, live);
            self.env.ctx.request_repaint();
            match event {
                MatchEvent::Moved | MatchEvent::Changed => {
                    practice::review_if_over(live, &mut self.env);
                }
                MatchEvent::Declined => self.env.notify(t!("play-declined")),
                MatchEvent::Crashed(crash) => self.env.actions.push(Action::Crashed(crash)),
                MatchEvent::Friend(signal) => signals.push(signal),
            }
        }
        for event in live.document_mut().take_events() {
            self.report_file_event(event);
        }
        for signal in signals {
            self.report_signal(signal);
        }
    }

    fn animate(&mut self) {
        let (ctx, settings) = (&self.env.ctx, &self.env.settings);
        let Some(board) = self.screen.board_mut() else { return };
        board.skip_on_space(ctx);
        if let Some(cue) = board.tick(ctx, settings.speed)
            && !settings.muted
        {
            self.speaker.play(cue);
        }
    }

    /// The screen's title, after the name of the game's file. A star marks a file that is behind.
    pub fn title(&self) -> String {
        if let Some(document) = self.games.document()
            && let Some(file) = document.file()
        {
            let mark = if document.is_behind() { "*" } else { "" };
            t!(
                "title-file",
                mark = mark,
                file = phrases::file_name(file),
                rest = self.screen.title()
            )
        } else {
            self.screen.title()
        }
    }

    fn store_settings(&mut self) {
        let settings = &mut self.env.settings;
        if *settings == self.files.stored_settings {
            return;
        }
        // The window's place goes along with other changes, so that dragging it writes nothing.
        settings.window = self.window.geometry;
        if settings.language != self.files.stored_settings.language {
            language(settings).apply();
            self.screen.translate();
        }
        window::apply_style(&self.env.ctx, settings);
        self.files.store_settings(settings, &self.workers.saver);
    }

    /// Waits until all that can be written has been. An import is stopped, as it can be repeated.
    fn save_all(&mut self) {
        self.files.stop_imports();
        self.env.settings.window = self.window.geometry;
        self.store_settings();
        self.games.flush(&self.workers);
        self.workers.saver.flush_all();
        self.flush_practice();
    }
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        // egui's own time stands still while the window is hidden.
        self.tick(self.window.opened_at.elapsed());
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_all();
    }
}
