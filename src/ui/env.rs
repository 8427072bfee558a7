//! What every screen may use: the settings, the disk, the engine, and the way to ask for things.

use std::path::PathBuf;

use egui::Context;

use super::command::Command;
use super::dialogs::Dialog;
use super::opening::{Intent, Source};
use super::picker::Purpose;
use super::screens::Screen;
use super::sound::{Cue, Speaker};
use crate::engine::mill::Tables;
use crate::engine::{Engine, GameEngine, Job, Stop};
use crate::game::Player;
use crate::rules::BySide;
use crate::store::{Folders, Saver, Settings, Speed};

/// What a screen or a dialog asks of the app. All are applied in one place, after drawing.
pub enum Action {
    Command(Command),
    Show(Box<dyn Screen>),
    Dialog(Box<dyn Dialog>),
    Open(Source, Intent),
    /// The user has named a file.
    Picked(Purpose, PathBuf),
    /// Changes who plays the game on the screen.
    Seat(BySide<Player>),
    /// Gives up a game that could not be saved, and then does this.
    Discard(Box<Action>),
}

pub struct Env {
    pub ctx: Context,
    pub folders: Folders,
    pub settings: Settings,
    pub saver: Saver,
    pub tables: Tables,
    pub actions: Vec<Action>,
    /// A passing remark, and when it goes.
    pub notice: Option<(String, f64)>,
    /// What a screen reader is told whenever it changes.
    pub spoken: String,
    /// Where our own file dialog was last used.
    pub last_folder: Option<PathBuf>,
    speaker: Speaker,
}

impl Env {
    pub fn new(ctx: &Context, folders: Folders, settings: Settings) -> Env {
        let waker = ctx.clone();
        Env {
            ctx: ctx.clone(),
            saver: Saver::start(folders.clone(), move || waker.request_repaint()),
            tables: Tables::new(Some(folders.tables())),
            folders,
            settings,
            actions: Vec::new(),
            notice: None,
            spoken: String::new(),
            last_folder: None,
            speaker: Speaker::default(),
        }
    }

    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// Whether `time` has come. If not, a frame is ordered for then.
    pub fn reached(&self, time: f64) -> bool {
        let left = time - self.now();
        if left > 0.0 {
            self.ctx.request_repaint_after_secs(left as f32);
        }
        left <= 0.0
    }

    /// The time after a pause that lets the eye catch up, unless moves are to be instant.
    pub fn after_a_breath(&self) -> f64 {
        self.now() + if self.settings.speed == Speed::Instant { 0.0 } else { 0.5 }
    }

    pub fn ask(&mut self, command: Command) {
        self.actions.push(Action::Command(command));
    }

    pub fn show(&mut self, screen: impl Screen + 'static) {
        self.actions.push(Action::Show(Box::new(screen)));
    }

    pub fn dialog(&mut self, dialog: impl Dialog + 'static) {
        self.actions.push(Action::Dialog(Box::new(dialog)));
    }

    pub fn notify(&mut self, text: String) {
        let seconds: f64 = 3.0 + text.len() as f64 / 25.0;
        self.notice = Some((text, self.now() + seconds));
    }

    pub fn sound(&mut self, cue: Cue) {
        if !self.settings.muted {
            self.speaker.play(cue);
        }
    }

    /// Starts work that would hold up a frame.
    pub fn job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Job<T> {
        let ctx = self.ctx.clone();
        Job::start(move || ctx.request_repaint(), work)
    }

    /// Starts work for the engine, which may use all cores.
    pub fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, &Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Job<T> {
        let tables = self.tables.clone();
        self.job(move |stop, send| {
            let mut engine = Engine::new(tables);
            engine.set_threads(std::thread::available_parallelism().map_or(1, usize::from));
            work(&mut engine, stop, send);
        })
    }
}
