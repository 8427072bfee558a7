//! What every screen and dialog may use: the settings, the workers, and the way to ask for things.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::action::{Action, Destination, MatchView, Message};
use super::command::Command;
use super::solving::Solving;
use crate::engine::mill::solution;
use crate::game::{Match, Player};
use crate::jobs::{Crash, Job, Stop, Wake};
use crate::live::{Document, Network, Request, Workers};
use crate::net::Reach;
use crate::rules::{BySide, Variant};
use crate::store::{Folders, Settings, Speed};
use crate::ui::look::timing;

pub struct Env {
    pub ctx: Context,
    pub folders: Folders,
    pub settings: Settings,
    pub workers: Workers,
    pub solving: Solving,
    pub actions: Vec<Action>,
    /// A passing remark, and when it goes, once it has been shown.
    pub notice: Option<(String, Option<f64>)>,
    /// What a screen reader is told whenever it changes.
    pub spoken: String,
    /// Whether a file or a text is being read.
    pub loading: bool,
    /// Where a file was last named.
    pub last_folder: Option<PathBuf>,
    pub reach: Reach,
    wake: Wake,
}

impl Env {
    pub fn new(
        ctx: &Context,
        folders: Folders,
        settings: Settings,
        solver: solution::SolveOptions,
    ) -> Env {
        let waker = ctx.clone();
        let wake: Wake = Arc::new(move || waker.request_repaint());
        let workers = Workers::start(&folders, wake.clone());
        Env {
            ctx: ctx.clone(),
            solving: Solving::new(workers.tables.solutions().clone(), solver, wake.clone()),
            workers,
            folders,
            settings,
            actions: Vec::new(),
            notice: None,
            spoken: String::new(),
            loading: false,
            last_folder: None,
            reach: Reach::Anywhere,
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

    pub fn go(&mut self, destination: Destination) {
        self.actions.push(Action::Go(destination));
    }

    /// Begins a game today. One from other than the usual start is saved at once, and any other
    /// with its first change.
    pub fn begin(&mut self, mut game: Match, players: BySide<Player>, view: MatchView) {
        game.details_mut().date = Some(jiff::ZonedDateTime::now().date());
        game.set_players(players);
        let set_up = view == MatchView::Play && game.position() != game.variant().start();
        let mut document = Document::new(game);
        if set_up {
            document.play();
        }
        self.go(Destination::Match(Box::new(document), view));
    }

    /// Starts or goes on with a solve, and has the next start of the app go on with it too.
    pub fn solve(&mut self, variant: Variant) {
        self.solving.start(variant);
        self.settings.solving = Some(variant.to_string());
    }

    pub fn network(&self) -> Network {
        Network { relay: self.settings.relay.clone(), reach: self.reach, wake: self.wake.clone() }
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
