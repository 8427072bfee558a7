//! The state of the window, and the one frame that is drawn from it.

mod apply;
mod chrome;
mod window;

use std::path::PathBuf;

use egui::{Context, Event, Ui};

pub use self::window::SMALLEST;
use super::board::Board;
use super::command::{Command, SHORTCUTS};
use super::dialogs::{self, Dialog, Message};
use super::env::{Action, Env};
use super::export::Snapshot;
use super::opening::{self, Intent, Loaded, Source};
use super::picker::{Answer, Purpose};
use super::screens::{Home, Screen};
use super::words::{Language, t};
use super::{faults, widgets};
use crate::engine::Job;
use crate::game::Match;
use crate::store::{Folders, Geometry, OpenError, Report, ReportKind, Settings, has_extension};

/// How the window is started.
pub struct Options {
    pub folders: Folders,
    /// A file to open at once.
    pub file: Option<PathBuf>,
    /// Whether the endgame tables are built in the background once Mølle is on the board.
    pub build_tables: bool,
}

/// The whole program behind the window. Dropping it waits until all is saved.
pub struct App {
    screen: Box<dyn Screen>,
    dialogs: Vec<Box<dyn Dialog>>,
    loading: Option<Job<(Loaded, Intent)>>,
    picking: Option<(Purpose, Job<Answer>)>,
    /// The game as it was when its file was asked for, since play may go on meanwhile.
    to_export: Option<Match>,
    snapshot: Option<Snapshot>,
    tables: chrome::TableWork,
    /// Why the last save of a game failed, until one succeeds.
    unsaved: Option<OpenError>,
    /// The settings as they were last handed to the disk.
    stored: Settings,
    geometry: Option<Geometry>,
    title: String,
    env: Env,
}

pub fn language(settings: &Settings) -> Language {
    Language::best(settings.language.clone().into_iter().chain(sys_locale::get_locales()))
}

impl App {
    /// The context must have been through [`install`](super::install).
    pub fn new(ctx: &Context, options: Options) -> App {
        let stored = Settings::load(&options.folders);
        language(&stored.0).apply();
        App::with_settings(ctx, options, stored)
    }

    pub(super) fn with_settings(
        ctx: &Context,
        options: Options,
        (settings, complaints): (Settings, Vec<crate::store::Complaint>),
    ) -> App {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        window::dress(ctx, &settings);
        let mut env = Env::new(ctx, options.folders, settings.clone());
        if let Some(crate::store::Complaint::SetAside(path)) = complaints.first() {
            let text = t!("settings-damaged", file = path.to_string_lossy());
            env.dialog(Message { title: t!("settings-title"), text });
        }
        env.actions.extend(options.file.map(open_file));
        App {
            screen: Box::new(Home::default()),
            dialogs: Vec::new(),
            loading: None,
            picking: None,
            to_export: None,
            snapshot: None,
            tables: chrome::TableWork::new(options.build_tables),
            unsaved: None,
            geometry: settings.window,
            stored: settings,
            title: String::new(),
            env,
        }
    }

    /// Draws one frame, and then does what was asked for in it.
    pub fn frame(&mut self, ui: &mut Ui) {
        self.collect_answers();
        self.read_input();
        if let Some(board) = self.screen.board_mut() {
            board.skip_on_space(&self.env);
            board.tick(&mut self.env);
        }
        let preset =
            self.screen.board().and_then(|board| board.position().ok()?.variant().preset());
        let progress = self.tables.advance(preset, &mut self.env);

        chrome::top(ui, &mut self.env, &*self.screen, progress, self.unsaved.as_ref());
        self.screen.show(ui, &mut self.env);
        dialogs::show(ui, &mut self.env, &mut self.dialogs);
        chrome::notice(ui, &mut self.env);
        let moved = self.screen.board().filter(|board| board.is_at_rest()).and_then(Board::summary);
        chrome::live_region(ui, "move", &moved.unwrap_or_default());
        chrome::live_region(ui, "status", &self.env.spoken);
        widgets::focus_ring(ui);

        while !self.env.actions.is_empty() {
            std::mem::take(&mut self.env.actions).into_iter().for_each(|action| self.apply(action));
            ui.ctx().request_repaint();
        }
        self.follow_window();
        self.store_settings();
    }

    fn collect_answers(&mut self) {
        self.hear_saver();
        if let Some((loaded, intent)) = Job::finish(&mut self.loading) {
            opening::arrive(loaded, intent, &mut self.env);
        }
        if let Some((purpose, answer)) =
            self.picking.as_mut().and_then(|(purpose, job)| Some((*purpose, job.poll()?)))
        {
            self.picking = None;
            match answer {
                Answer::Chosen(path) => self.env.actions.push(Action::Picked(purpose, path)),
                Answer::NoDialog => self.browse(purpose),
                Answer::Cancelled => {}
            }
        }
        let board = self.screen.board().map(|board| board.rect);
        self.snapshot.take_if(|shot| board.is_none_or(|board| shot.advance(&self.env, board)));
    }

    fn hear_saver(&mut self) {
        for Report { path, kind, result } in self.env.saver.reports() {
            match (kind, result.map_err(|cause| OpenError::new(&path, cause))) {
                (ReportKind::Game, Ok(())) => {
                    drop(self.unsaved.take_if(|error| error.path == path))
                }
                (ReportKind::Game, Err(error)) if self.screen.file() == Some(&path) => {
                    self.unsaved = Some(error)
                }
                (ReportKind::Game, Err(error)) => {
                    self.env.notify(t!("unsaved-banner", cause = faults::of_disk(&error.cause)))
                }
                (ReportKind::Settings, Ok(())) => {}
                (ReportKind::Settings, Err(error)) if self.unsaved.is_none() => {
                    self.env.notify(t!(
                        "notice-settings-unsaved",
                        cause = faults::of_disk(&error.cause)
                    ));
                }
                (ReportKind::Settings, Err(_)) => {}
                (ReportKind::Export, Ok(())) => {
                    self.unsaved.take_if(|_| !has_extension(&path, "png"));
                    self.env.notify(t!("notice-saved", file = path.to_string_lossy()));
                }
                (ReportKind::Export, Err(error)) => {
                    self.env.dialog(Message {
                        title: t!("cannot-save"),
                        text: faults::of_file(&error),
                    });
                }
            }
        }
    }

    fn read_input(&mut self) {
        let ctx = self.env.ctx.clone();
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        self.env.actions.extend(dropped.map(open_file));
        let typing = ctx.text_edit_focused();
        for (command, shortcut) in SHORTCUTS {
            let anywhere = matches!(
                command,
                Command::Quit | Command::ZoomIn | Command::ZoomOut | Command::ZoomReset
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
                    Event::Paste(text) => {
                        Some(Action::Open(Source::Text(text.clone()), Intent::Import))
                    }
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
        self.env.settings.window = self.geometry;
        let before = std::mem::replace(&mut self.stored, self.env.settings.clone());
        if before.language != self.stored.language {
            language(&self.stored).apply();
            self.screen.translate();
        }
        window::dress(&self.env.ctx, &self.stored);
        self.env.saver.save_settings(before, self.stored.clone());
    }
}

fn open_file(path: PathBuf) -> Action {
    let intent = Intent::for_file(&path);
    Action::Open(Source::File(path), intent)
}

impl eframe::App for App {
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.guard_close();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.env.settings.window = self.geometry;
        self.store_settings();
        self.env.saver.flush();
    }
}
