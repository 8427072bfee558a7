//! The player's progress, and the reviews in the background that add to it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;
use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::exercise::Exercise;
use super::harvest::{self, LibraryProgress};
use super::journal::Journal;
use super::own_games::OwnGames;
use super::played::PlayedGame;
use super::progress::{PracticeProgress, ProgressChange};
use crate::engine::Engine;
use crate::engine::mill::Tables;
use crate::game::Match;
use crate::jobs::{Job, Stop, Wake};
use crate::rules::BySide;
use crate::store::{FileError, Folders};

/// What the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrainerEvent {
    /// The file was damaged, and is now here.
    SetAside(PathBuf),
    /// The review of the saved games has ended or was stopped, with this many new exercises.
    LibraryReviewed {
        exercises: usize,
    },
    Failed(FileError),
}

/// The review of the saved games.
struct LibraryReview {
    job: Job<Result<(), FileError>, (LibraryProgress, Option<ProgressChange>)>,
    progress: LibraryProgress,
    new_exercises: usize,
}

/// A review has a thread of the lowest priority and an engine of its own, so a move or a hint never
/// waits for it. Both end with the review.
pub struct Trainer {
    folders: Folders,
    wake: Wake,
    journal: Journal,
    /// The id of the game that is being reviewed.
    review: Option<(String, Job<Option<Vec<Exercise>>>)>,
    library: Option<LibraryReview>,
    own_games: Arc<OwnGames>,
    indexing: Option<Job<Result<OwnGames, FileError>>>,
}

/// An engine for the calling thread, which from now on yields to all others.
fn background_engine(folders: &Folders) -> Engine {
    // Where the system refuses, a review at the usual priority is still right.
    let _ = set_current_thread_priority(ThreadPriority::Min);
    Engine::new(Tables::new(Some(folders.tables())))
}

impl Trainer {
    /// It touches no file until the first [`Self::tick`], and never on the calling thread.
    pub fn new(folders: Folders, wake: Wake) -> Trainer {
        let journal = Journal::new(folders.clone(), wake.clone());
        Trainer {
            folders,
            wake,
            journal,
            review: None,
            library: None,
            own_games: Arc::default(),
            indexing: None,
        }
    }

    pub fn progress(&self) -> &PracticeProgress {
        self.journal.progress()
    }

    pub fn is_loaded(&self) -> bool {
        self.journal.is_loaded()
    }

    /// Why the progress cannot be read or stored at present.
    pub fn error(&self) -> Option<&FileError> {
        self.journal.error()
    }

    /// Whether a finished game is being reviewed.
    pub fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    /// Whether any thread is at work.
    pub fn is_busy(&self) -> bool {
        self.journal.is_busy()
            || self.review.is_some()
            || self.library.is_some()
            || self.indexing.is_some()
    }

    pub fn apply(&mut self, change: ProgressChange) {
        self.journal.apply(change);
        (self.wake)();
    }

    /// Takes in what other windows have stored.
    pub fn refresh(&mut self) {
        self.journal.refresh();
    }

    /// Counts these puzzles as solved, if they are not yet.
    pub fn credit(&mut self, solved: &BTreeSet<String>) {
        if !solved.is_subset(&self.progress().solved) {
            self.apply(ProgressChange::Credited(solved.clone()));
        }
    }

    /// Has a game reviewed, if it is finished. `sides` are the player's, where the caller knows
    /// more than the record does.
    pub fn add_game(&mut self, game: &Match, sides: Option<BySide<bool>>) {
        if let Some(game) = PlayedGame::of(game) {
            self.apply(ProgressChange::Finished(PlayedGame {
                sides: sides.or(game.sides),
                ..game
            }));
        }
    }

    /// Begins to review the saved games.
    pub fn add_library(&mut self, today: Date) {
        if self.library.is_some() {
            return;
        }
        let folders = self.folders.clone();
        let PracticeProgress { reviewed, own_names, .. } = self.progress().clone();
        let job = Job::start(self.wake.clone(), move |stop, report| {
            let engine = &mut background_engine(&folders);
            let report = |progress, change| report((progress, change));
            harvest::from_library(engine, &folders, (&reviewed, &own_names), today, stop, &report)
        });
        self.library =
            Some(LibraryReview { job, progress: LibraryProgress::default(), new_exercises: 0 });
    }

    /// `None` unless the saved games are being reviewed.
    pub fn library_progress(&self) -> Option<LibraryProgress> {
        self.library.as_ref().map(|review| review.progress)
    }

    /// Ends the review of the saved games. What it has found is kept.
    pub fn stop_library(&self) {
        if let Some(review) = &self.library {
            review.job.stop();
        }
    }

    /// The saved games as they were last indexed. There are none until [`Self::index_games`].
    pub fn own_games(&self) -> &Arc<OwnGames> {
        &self.own_games
    }

    /// Begins to bring the index of the saved games up to date.
    pub fn index_games(&mut self) {
        if self.indexing.is_none() {
            let (known, folders) = (Arc::clone(&self.own_games), self.folders.clone());
            let names = self.progress().own_names.clone();
            let update =
                move |stop: &Stop, _: &(dyn Fn(()) + Sync)| known.updated(&folders, &names, stop);
            self.indexing = Some(Job::start(self.wake.clone(), update));
        }
    }

    /// Follows the threads, and begins the next review. Call it after every wake.
    pub fn tick(&mut self, today: Date) -> Vec<TrainerEvent> {
        let mut events = Vec::from_iter(self.journal.poll().map(TrainerEvent::SetAside));
        events.extend(self.follow_review());
        events.extend(self.follow_library());
        // The list of saved games tells of a folder that cannot be read.
        if let Some(Ok(Ok(index))) = Job::finish(&mut self.indexing) {
            self.own_games = Arc::new(index);
        }
        if self.review.is_none()
            && let Some(game) = self.progress().waiting.iter().find(|game| game.sides.is_some())
        {
            let (id, game, folders) = (game.id(), game.clone(), self.folders.clone());
            let job = Job::start(self.wake.clone(), move |stop, _| {
                harvest::mistakes(&mut background_engine(&folders), &game, today, stop)
            });
            self.review = Some((id, job));
        }
        events
    }

    /// A review that has crashed is not tried again.
    fn follow_review(&mut self) -> Option<TrainerEvent> {
        let end = self.review.as_mut()?.1.poll(drop)?;
        let (game, _) = self.review.take()?;
        let exercises = end.clone().ok().flatten().unwrap_or_default();
        self.journal.apply(ProgressChange::Reviewed { game, exercises, is_new: true });
        end.err().map(|crash| TrainerEvent::Failed(crash.into()))
    }

    fn follow_library(&mut self) -> Option<TrainerEvent> {
        let (review, journal) = (self.library.as_mut()?, &mut self.journal);
        let before = journal.progress().exercises.len();
        let end = review.job.poll(|(progress, change)| {
            review.progress = progress;
            if let Some(change) = change {
                journal.apply(change);
            }
        });
        review.new_exercises += journal.progress().exercises.len() - before;
        let exercises = review.new_exercises;
        let result = end?.unwrap_or_else(|crash| Err(crash.into()));
        self.library = None;
        Some(
            result.map_or_else(TrainerEvent::Failed, |()| TrainerEvent::LibraryReviewed {
                exercises,
            }),
        )
    }

    /// Blocks until the progress is stored. A game that still waits is reviewed at the next start.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.journal.flush()
    }
}
