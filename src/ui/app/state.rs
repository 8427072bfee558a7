//! What the window consists of.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::file_naming::FileNaming;
use super::file_tasks::FileTasks;
use super::leaving::Leaving;
use super::open_games::OpenGames;
use super::tables::TableWork;
use super::window::{self, WindowState};
use crate::engine::mill::solution;
use crate::jobs::Wake;
use crate::live::Workers;
use crate::net::Reach;
use crate::rules::Variant;
use crate::store::{Folders, Settings, SettingsWarning};
use crate::training::Trainer;
use crate::ui::dialogs::Dialog;
use crate::ui::screens::{Home, Screen};
use crate::ui::shell::action::Action;
use crate::ui::shell::env::Env;
use crate::ui::system::desktop;
use crate::ui::system::sound::Speaker;
use crate::ui::text::faults;
use crate::ui::text::words::{Language, t};

/// How the window is started.
pub struct AppOptions {
    pub folders: Folders,
    /// A file to open at once.
    pub file: Option<PathBuf>,
    /// Whether the endgame tables are built in the background once Mølle is on the board.
    pub build_tables: bool,
    /// How much of Mølle a solve takes on, and with how many threads.
    pub solver: solution::SolveOptions,
}

/// The whole program behind the window. Dropping it waits until all is saved.
pub struct App {
    pub(super) screen: Box<dyn Screen>,
    pub(super) dialogs: Vec<Box<dyn Dialog>>,
    pub(super) games: OpenGames,
    pub(super) leaving: Option<Leaving>,
    pub(super) files: FileTasks,
    pub(super) naming: FileNaming,
    pub(super) tables: TableWork,
    pub(super) speaker: Speaker,
    pub(super) window: WindowState,
    pub(super) env: Env,
    /// Declared last, so that the jobs above have been told to stop before it waits for them.
    pub(super) workers: Workers,
}

pub(super) fn language(settings: &Settings) -> Language {
    Language::best(settings.language.clone().into_iter().chain(desktop::locales()))
}

impl App {
    /// The context must have been through [`install`](crate::ui::install). This is for tests and
    /// benchmarks, so whatever the settings say, it contacts no server and no other computer.
    pub fn new(ctx: &Context, options: AppOptions) -> App {
        let stored = Settings::load(&options.folders);
        language(&stored.0).apply();
        App::with_settings(ctx, options, stored, Reach::Loopback)
    }

    pub(super) fn with_settings(
        ctx: &Context,
        options: AppOptions,
        (settings, warnings): (Settings, Vec<SettingsWarning>),
        reach: Reach,
    ) -> App {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        window::apply_style(ctx, &settings);
        let repainter = ctx.clone();
        let wake: Wake = Arc::new(move || repainter.request_repaint());
        let workers = Workers::start(&options.folders, wake.clone());
        let trainer = Trainer::new(options.folders.clone(), wake.clone());
        let files = FileTasks::new(options.folders, settings.clone());
        let saved_games = files.saved_games(&workers.saver);
        let window = WindowState::new(settings.window);
        let mut env =
            Env::new(ctx, settings, &workers, saved_games, trainer, options.solver, wake.clone());
        // The player asked for this in an earlier run, and has not paused it.
        if let Some(Ok(variant)) = env.settings.solving.as_deref().map(str::parse::<Variant>) {
            env.solving.start(variant);
        }
        if !warnings.is_empty() {
            env.tell(t!("settings-title"), faults::of_settings(&warnings));
        }
        env.actions.extend(options.file.map(Action::open_file));
        App {
            screen: Box::new(Home::default()),
            dialogs: Vec::new(),
            games: OpenGames::new(reach, wake),
            leaving: None,
            files,
            naming: FileNaming::default(),
            tables: TableWork::new(options.build_tables),
            speaker: Speaker::default(),
            window,
            env,
            workers,
        }
    }

    /// For a test to wait for, so that it need not guess.
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// Whether a file or a pasted text is being read.
    pub fn is_loading(&self) -> bool {
        self.files.is_loading()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.games.flush(&self.workers);
        self.games.hang_up();
        self.flush_practice();
    }
}
