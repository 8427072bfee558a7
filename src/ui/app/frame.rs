//! One turn of the app: a tick, which runs even while the window is hidden, and then a frame.

use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, Ui, ViewportCommand};

use super::state::{App, Write, language};
use super::{chrome, window};
use crate::live::opening::Source;
use crate::live::{self, Pace};
use crate::ui::board::Board;
use crate::ui::dialogs;
use crate::ui::look::widgets;
use crate::ui::screens::is_enabled;
use crate::ui::shell::action::{Action, Intent};
use crate::ui::shell::command::{Command, SHORTCUTS};
use crate::ui::shell::{friend, menu, stage};
use crate::ui::system::reader::{News, Reader};
use crate::ui::text::phrases;
use crate::ui::text::words::t;

impl App {
    /// Hears the workers and lets the match move on. `now` counts from any moment.
    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        self.hear_loading();
        self.hear_picker();
        self.hear_writes();
        self.hear_solver();
        self.hear_imports();
        if self.window.termination.is_asked() {
            // Nobody is there to be asked, and the display may go before the window has closed.
            self.save_all();
            self.env.ctx.send_viewport_cmd(ViewportCommand::Close);
        } else {
            self.guard_close();
        }
        self.work_off();
        self.drawn = false;
    }

    /// Draws one frame, and then does what was asked for in it.
    pub fn frame(&mut self, ui: &mut Ui) {
        self.drawn = true;
        self.env.loading = self.loading.is_some();
        let ctx = ui.ctx().clone();
        // Asked now, as Escape may be about to close a menu or a dialog.
        let may_escape = stage::is_full_screen(&ctx) && widgets::keys_are_free(&ctx);
        self.read_input();
        self.animate();
        let position = self.screen.board().and_then(|board| board.position().ok());
        let progress = self.tables.advance(position, &mut self.env);
        let (screen, live) = (&*self.screen, self.live.as_ref());
        let enabled = |command| is_enabled(command, screen, live);
        let bar = menu::Bar {
            enabled: &enabled,
            is_home: screen.is_home(),
            variant: screen.board().map(Board::variant),
            progress,
        };
        chrome::top(ui, &mut self.env, &bar, live.and_then(|live| live.document.fault()));
        self.away.iter().for_each(|live| friend::away_bar(ui, &mut self.env, live));
        self.live.iter().for_each(|live| friend::bar(ui, &mut self.env, live));
        self.screen.show(ui, &mut self.env, self.live.as_mut());
        dialogs::show(ui, &mut self.env, &mut self.dialogs);
        if may_escape && widgets::take_key(&ctx, Key::Escape) {
            self.env.ask(Command::FullScreen);
        }
        Reader::tell(&ctx, self.news());
        chrome::notice(ui, &mut self.env);
        widgets::focus_ring(ui);

        self.work_off();
        self.window.follow(&self.env.ctx, self.title(), self.env.settings.zoom);
        self.store_settings();
    }

    /// Shows something about the board as a notice, which a screen reader speaks.
    pub(super) fn say(&mut self, words: fn(&Board) -> String) {
        self.screen.board().map(words).into_iter().for_each(|text| self.env.notify(text));
    }

    fn news(&self) -> News {
        let fresh = self.env.notice.as_ref().filter(|(_, until)| until.is_none());
        News {
            title: self.screen.title(),
            moved: self.screen.board().filter(|board| board.is_at_rest()).and_then(Board::summary),
            status: self.env.spoken.clone(),
            notice: fresh.map(|(text, _)| text.clone()),
            warning: self.live.as_ref().and_then(|live| live.document.fault()).map(chrome::warning),
        }
    }

    /// Applies the actions, and those that follow from them.
    fn work_off(&mut self) {
        loop {
            for action in std::mem::take(&mut self.env.actions) {
                self.apply(action);
                self.env.ctx.request_repaint();
            }
            self.tick_match();
            self.tick_away();
            self.go_on_leaving();
            if self.env.actions.is_empty() {
                return;
            }
        }
    }

    fn tick_match(&mut self) {
        let Some(live) = &mut self.live else { return };
        let pace = Pace {
            held: !self.screen.follows_play() || self.leaving.is_some(),
            animating: self.drawn && self.screen.board().is_some_and(Board::is_running),
            pause: Duration::from_secs_f64(self.env.pause()),
            only_move: self.env.settings.only_move,
        };
        if let Some(time) = live.tick(self.now, pace, &self.env.workers) {
            self.env.ctx.request_repaint_after(time.saturating_sub(self.now));
        }
        if pace.animating {
            // If the window is hidden meanwhile, the next tick learns that nothing is being shown.
            self.env.ctx.request_repaint();
        }
        let mut signals = Vec::new();
        for event in live.take_events() {
            self.screen.hear(&event, live);
            self.env.ctx.request_repaint();
            match event {
                live::Event::Moved | live::Event::Changed => {}
                live::Event::Declined => self.env.notify(t!("play-declined")),
                live::Event::Crashed(crash) => self.env.actions.push(Action::Crashed(crash)),
                live::Event::Friend(signal) => signals.push(signal),
            }
        }
        live.document.take_events().into_iter().for_each(|event| self.hear_document(event));
        signals.into_iter().for_each(|signal| self.hear_friend(signal));
    }

    fn animate(&mut self) {
        let (ctx, settings) = (&self.env.ctx, &self.env.settings);
        if let Some(board) = self.screen.board_mut() {
            board.skip_on_space(ctx);
            if let Some(cue) = board.tick(ctx, settings.speed).filter(|_| !settings.muted) {
                self.speaker.play(cue);
            }
        }
    }

    /// The screen's title, after the game's file and a mark while that is behind.
    pub fn title(&self) -> String {
        let document = self.live.as_ref().map(|live| &live.document);
        match document.and_then(|document| Some((document.file()?, document.is_behind()))) {
            Some((file, behind)) => t!(
                "title-file",
                mark = if behind { "*" } else { "" },
                file = phrases::file_name(file),
                rest = self.screen.title()
            ),
            None => self.screen.title(),
        }
    }

    fn read_input(&mut self) {
        let ctx = self.env.ctx.clone();
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        self.env.actions.extend(dropped.map(Action::open_file));
        ctx.input_mut(drop_keys_with_alt);
        let typing = ctx.text_edit_focused();
        for (command, shortcut) in SHORTCUTS {
            let anywhere = matches!(
                command,
                Command::Quit
                    | Command::FullScreen
                    | Command::ZoomIn
                    | Command::ZoomOut
                    | Command::ZoomReset
            );
            if (anywhere || self.dialogs.is_empty() && !(typing && command.edits_text()))
                && ctx.input_mut(|input| input.consume_shortcut(&shortcut))
            {
                self.env.ask(command);
            }
        }
        if self.dialogs.is_empty() && !typing {
            self.env.actions.extend(ctx.input(|input| {
                input.events.iter().find_map(|event| match event {
                    Event::Copy => Some(Action::Command(Command::CopyPosition)),
                    Event::Paste(text) => Some(Action::Open(Source::text(text), Intent::Import)),
                    _ => None,
                })
            }));
        }
    }

    fn store_settings(&mut self) {
        if self.env.settings == self.stored {
            return;
        }
        // The window's place goes along with other changes, so that dragging it writes nothing.
        self.env.settings.window = self.window.geometry;
        let before = std::mem::replace(&mut self.stored, self.env.settings.clone());
        if before.language != self.stored.language {
            language(&self.stored).apply();
            self.screen.translate();
        }
        window::dress(&self.env.ctx, &self.stored);
        let job = self.env.workers.saver.save_settings(before, self.stored.clone());
        self.writes.push((Write::Settings, job));
    }

    /// Waits until all that can be written has been.
    fn save_all(&mut self) {
        self.env.settings.window = self.window.geometry;
        self.store_settings();
        self.flush();
        self.env.workers.saver.flush();
    }
}

/// egui would take Ctrl+Alt+Q for Ctrl+Q, and on some systems that is AltGr+Q, which types `@`.
fn drop_keys_with_alt(input: &mut egui::InputState) {
    let with_alt = |held: Modifiers| held.alt && held.command;
    let held = input.modifiers;
    input.events.retain(|event| match event {
        Event::Key { modifiers, pressed: true, .. } => !with_alt(*modifiers),
        Event::Copy | Event::Cut | Event::Paste(_) => !with_alt(held),
        _ => true,
    });
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        // egui's own time stands still while the window is hidden.
        self.tick(self.started.elapsed());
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
