//! What the window consists of.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::Context;

use super::tables::TableWork;
use super::window::{self, Frame};
use crate::engine::mill::solution;
use crate::game::Match;
use crate::jobs::Job;
use crate::live::opening::{Loaded, Refusal, Source};
use crate::live::{Live, Workers};
use crate::net::Reach;
use crate::rules::Variant;
use crate::store::{Complaint, Folders, OpenError, Settings, Writing};
use crate::ui::dialogs::Dialog;
use crate::ui::screens::{Home, Screen};
use crate::ui::shell::action::{Action, Destination, Export, Intent};
use crate::ui::shell::env::Env;
use crate::ui::system::desktop;
use crate::ui::system::picker::{Answer, Question};
use crate::ui::system::sound::Speaker;
use crate::ui::text::faults;
use crate::ui::text::words::{Language, t};

/// How the window is started.
pub struct Options {
    pub folders: Folders,
    /// A file to open at once.
    pub file: Option<PathBuf>,
    /// Whether the endgame tables are built in the background once Mølle is on the board.
    pub build_tables: bool,
    /// How much of Mølle a solve takes on, and with how many threads.
    pub solver: solution::SolveOptions,
}

/// The player is on the way elsewhere, and the match under way is not yet known to be safe.
pub(super) struct Leaving {
    pub to: Destination,
    /// Whether the player has been told that it is not.
    pub warned: bool,
}

/// What is being opened, why, and the work on it.
type Loading = (Source, Intent, Job<Result<Loaded, Refusal>>);

/// A write that belongs to no document.
pub(super) enum Write {
    Settings,
    File(PathBuf),
}

/// The file that saved games go to, their number, and the work, which may fail on any of them.
type Exporting = (PathBuf, usize, Writing<Result<usize, OpenError>>);

/// That for which a file is being named. Play goes on meanwhile.
pub(super) enum Subject {
    /// The match under way, as it will be when the name comes.
    Live,
    /// A set-up, or a match that has since been closed.
    Other(Box<Match>),
    Export(Export),
}

/// The whole program behind the window. Dropping it waits until all is saved.
pub struct App {
    pub(super) screen: Box<dyn Screen>,
    /// The screen to go back to after a demonstration.
    pub(super) covered: Option<Box<dyn Screen>>,
    pub(super) dialogs: Vec<Box<dyn Dialog>>,
    pub(super) live: Option<Live>,
    /// The games with distant friends that go on behind the screen.
    pub(super) away: Vec<Live>,
    pub(super) leaving: Option<Leaving>,
    pub(super) loading: Option<Loading>,
    pub(super) picking: Option<(Question, Job<Answer>)>,
    pub(super) subject: Option<Subject>,
    pub(super) writes: Vec<(Write, Writing)>,
    pub(super) imports: Vec<Writing<(usize, usize)>>,
    pub(super) exports: Vec<Exporting>,
    pub(super) tables: TableWork,
    pub(super) speaker: Speaker,
    /// The settings as they were last handed to the disk.
    pub(super) stored: Settings,
    pub(super) window: Frame,
    pub(super) started: Instant,
    /// The time of the last tick.
    pub(super) now: Duration,
    /// Whether a frame has been drawn since. None is while the window is minimised.
    pub(super) drawn: bool,
    pub(super) env: Env,
}

pub(super) fn language(settings: &Settings) -> Language {
    Language::best(settings.language.clone().into_iter().chain(desktop::locales()))
}

impl App {
    /// The context must have been through [`install`](crate::ui::install). This is for tests and
    /// benchmarks, so whatever the settings say, it contacts no relay and no other computer.
    pub fn new(ctx: &Context, options: Options) -> App {
        let stored = Settings::load(&options.folders);
        language(&stored.0).apply();
        let mut app = App::with_settings(ctx, options, stored);
        app.env.reach = Reach::Loopback;
        app
    }

    pub(super) fn with_settings(
        ctx: &Context,
        options: Options,
        (settings, complaints): (Settings, Vec<Complaint>),
    ) -> App {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        window::dress(ctx, &settings);
        let mut env = Env::new(ctx, options.folders, settings.clone(), options.solver);
        // The player asked for this in an earlier run, and has not paused it.
        if let Some(variant) =
            settings.solving.as_deref().and_then(|name| name.parse::<Variant>().ok())
        {
            env.solving.start(variant);
        }
        if !complaints.is_empty() {
            env.tell(t!("settings-title"), faults::of_settings(&complaints));
        }
        env.actions.extend(options.file.map(Action::open_file));
        App {
            screen: Box::new(Home::default()),
            covered: None,
            dialogs: Vec::new(),
            live: None,
            away: Vec::new(),
            leaving: None,
            loading: None,
            picking: None,
            subject: None,
            writes: Vec::new(),
            imports: Vec::new(),
            exports: Vec::new(),
            tables: TableWork::new(options.build_tables),
            speaker: Speaker::default(),
            window: Frame::new(settings.window),
            stored: settings,
            started: Instant::now(),
            now: Duration::ZERO,
            drawn: false,
            env,
        }
    }

    /// For a test to wait for, so that it need not guess.
    pub fn workers(&self) -> &Workers {
        &self.env.workers
    }

    /// Whether a file or a pasted text is being read.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Writes all that can be written of the match under way, and says whether it is safe.
    pub(super) fn flush(&mut self) -> bool {
        self.away.iter_mut().for_each(|live| live.flush(self.now, &self.env.workers));
        self.live.as_mut().is_none_or(|live| {
            live.flush(self.now, &self.env.workers);
            live.document.is_safe()
        })
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.flush();
        self.live.iter_mut().chain(&mut self.away).for_each(Live::hang_up);
    }
}
