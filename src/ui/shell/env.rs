//! What every screen and dialog may use. Nothing here writes a game: for that they queue actions.

use egui::Context;

use super::action::{Action, Destination, MatchView, Message, PracticeAction};
use super::command::Command;
use super::solving::Solving;
use crate::engine::Engine;
use crate::engine::mill::solution;
use crate::game::{Match, Player};
use crate::jobs::{Crash, Job, Stop, Wake, Worker};
use crate::live::{Request, Workers};
use crate::rules::{BySide, Variant};
use crate::store::{SavedGames, Settings, Speed};
use crate::training::Trainer;
use crate::ui::look::timing;

pub struct Env {
    pub ctx: Context,
    /// The app stores them after any frame in which they have changed.
    pub settings: Settings,
    pub engine: Worker<Engine>,
    pub saved_games: SavedGames,
    pub solving: Solving,
    /// Screens read it, and change it by actions.
    pub trainer: Trainer,
    pub actions: Vec<Action>,
    /// A passing remark, and when it goes, once it has been shown.
    pub notice: Option<(String, Option<f64>)>,
    /// What a screen reader is told whenever it changes.
    pub spoken: String,
    /// Whether a file or a text is being read.
    pub is_loading: bool,
    wake: Wake,
}

impl Env {
    pub fn new(
        ctx: &Context,
        settings: Settings,
        workers: &Workers,
        saved_games: SavedGames,
        trainer: Trainer,
        solver: solution::SolveOptions,
        wake: Wake,
    ) -> Env {
        Env {
            ctx: ctx.clone(),
            settings,
            engine: workers.engine.clone(),
            saved_games,
            trainer,
            solving: Solving::new(workers.tables.solutions().clone(), solver, wake.clone()),
            actions: Vec::new(),
            notice: None,
            spoken: String::new(),
            is_loading: false,
            wake,
        }
    }

    pub fn now(&self) -> f64 {
        timing::now(&self.ctx)
    }

    /// Whether `time` has come. If not, a frame is ordered for then.
    pub fn reached(&self, time: f64) -> bool {
        timing::reached(&self.ctx, time)
    }

    /// The seconds to wait before a reply, so that the eye can catch up.
    pub fn pause(&self) -> f64 {
        if self.settings.speed == Speed::Instant { 0.0 } else { 0.5 }
    }

    pub fn ask(&mut self, command: Command) {
        self.actions.push(Action::Command(command));
    }

    /// Asks something of the match under way.
    pub fn request(&mut self, request: Request) {
        self.actions.push(Action::Play(request));
    }

    pub fn practise(&mut self, action: PracticeAction) {
        self.actions.push(Action::Practice(action));
    }

    pub fn today(&self) -> jiff::civil::Date {
        jiff::ZonedDateTime::now().date()
    }

    pub fn go(&mut self, destination: Destination) {
        self.actions.push(Action::Go(destination));
    }

    /// Begins a game or a study today.
    pub fn begin(&mut self, mut game: Match, players: BySide<Player>, view: MatchView) {
        game.details_mut().date = Some(self.today());
        game.set_players(players);
        self.go(Destination::NewRecord(Box::new(game), view));
    }

    /// Starts or goes on with a solve, and has the next start of the app go on with it too.
    pub fn solve(&mut self, variant: Variant) {
        self.solving.start(variant);
        self.settings.solving = Some(variant.to_string());
    }

    /// Puts a text on the clipboard, and says so.
    pub fn copy(&mut self, text: String, notice: String) {
        self.ctx.copy_text(text);
        self.notify(notice);
    }

    pub fn tell(&mut self, title: String, text: String) {
        self.actions.push(Action::Tell(Message { title, text }));
    }

    pub fn notify(&mut self, text: String) {
        self.notice = Some((text, None));
    }

    /// Adds a line to the notice that has just been given.
    pub fn notify_also(&mut self, more: Option<String>) {
        if let Some(more) = more {
            let before = self.notice.take().map_or(String::new(), |(text, _)| text + "\n");
            self.notify(before + &more);
        }
    }

    /// Starts work that would hold up a frame, on a thread of its own.
    pub fn job<T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop, &(dyn Fn(P) + Sync)) -> T + Send + 'static,
    ) -> Job<T, P> {
        Job::start(self.wake.clone(), work)
    }

    /// The answer of a job that has just ended. If it has crashed, the player is told.
    pub fn answer<T>(&mut self, end: Option<Result<T, Crash>>) -> Option<T> {
        end?.map_err(|crash| self.actions.push(Action::Crashed(crash))).ok()
    }
}
