//! A home folder with its workers, and a clock that only the test moves.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sowmill::document::opening::{self, Loaded, Source};
use sowmill::document::{Document, FileEvent, FileRequest};
use sowmill::live::{Live, Pace, Request, Workers};
use sowmill::net::{Contact, KeyBytes, Terms};
use sowmill::store::{Folders, Relay, library};
use sowmill::{Level, Match, Player, Side, Variant};
use tempfile::TempDir;

pub struct Desk {
    pub workers: Workers,
    pub folders: Folders,
    pub now: Duration,
    home: TempDir,
}

pub fn play(game: &mut Match, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
}

/// A game of Mølle.
pub fn played(moves: &str) -> Match {
    let mut game = Match::new("mill".parse::<Variant>().unwrap().start());
    play(&mut game, moves);
    game
}

pub fn written(game: &Match) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn moves_in(path: &Path) -> String {
    written(&sowmill::load(path).unwrap())
}

/// The host begins. `clock` is as in PGN, or empty.
pub fn terms(rules: &str, clock: &str) -> Terms {
    let clock = clock.parse().ok();
    Terms { variant: rules.parse().unwrap(), host: Side::First, clock }
}

pub fn host(terms: Terms) -> Contact {
    Contact::host("Åse".to_owned().into(), terms, Relay::Off, KeyBytes([1; 32]), KeyBytes([2; 32]))
}

impl Desk {
    pub fn new() -> Desk {
        let home = TempDir::new().unwrap();
        let folders = Folders::under(home.path());
        let workers = Workers::start(&folders, Arc::new(|| ()));
        Desk { workers, folders, now: Duration::ZERO, home }
    }

    /// Moves the time on, but by less than a sleep. `None` once it is at `goal`.
    pub fn step_towards(&mut self, goal: Duration) -> Option<Duration> {
        self.now = goal.min(self.now + Duration::from_secs(10));
        (self.now < goal).then_some(self.now)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Lets the disk do all that is due, and gives the news.
    pub fn settle(&self, document: &mut Document) -> Vec<FileEvent> {
        document.tick(self.now, &self.workers.saver);
        while document.is_busy() {
            self.workers.saver.flush();
            document.tick(self.now, &self.workers.saver);
        }
        document.take_events()
    }

    /// Makes moves, and waits for the library.
    pub fn play(&self, document: &mut Document, moves: &str) -> Vec<FileEvent> {
        play(document.edit_as_last_played(), moves);
        self.settle(document)
    }

    /// A new game with these moves.
    pub fn begin(&self, moves: &str) -> Document {
        let mut document = Document::new(played(""));
        self.play(&mut document, moves);
        document
    }

    pub fn request(&self, document: &mut Document, request: FileRequest) -> Vec<FileEvent> {
        document.request(request);
        self.settle(document)
    }

    /// What quitting does. True if nothing is lost.
    pub fn close(&self, mut document: Document) -> bool {
        document.flush(self.now, &self.workers.saver);
        document.is_safe()
    }

    pub fn load(&self, source: &Source) -> Loaded {
        opening::load(source, &self.folders, &[]).unwrap()
    }

    pub fn open_source(&self, source: &Source) -> Document {
        let Loaded::Game(opened) = self.load(source) else { panic!("{source:?} needs an answer") };
        let mut document = opened.document;
        self.settle(&mut document);
        document
    }

    pub fn open(&self, path: &Path) -> Document {
        self.open_source(&Source::file(path))
    }

    pub fn saved_paths(&self) -> Vec<PathBuf> {
        library::scan(&self.folders).unwrap().into_iter().map(|entry| entry.path).collect()
    }

    /// The moves of each saved game, sorted.
    pub fn saved(&self) -> Vec<String> {
        let mut games: Vec<_> = self.saved_paths().iter().map(|path| moves_in(path)).collect();
        games.sort();
        games
    }
}

pub const PACE: Pace =
    Pace { held: false, animating: false, pause: Duration::from_millis(500), only_move: true };

pub struct Table {
    pub live: Live,
    pub desk: Desk,
}

impl Table {
    pub fn new(mut game: Match, computers: &[Side]) -> Table {
        computers.iter().for_each(|&side| game.set_player(side, Player::computer(Level::MIN)));
        Table { live: Live::new(Document::new(game)), desk: Desk::new() }
    }

    pub fn request(&mut self, request: Request) {
        self.live.request(request, &self.desk.workers);
    }

    pub fn make(&mut self, text: &str) {
        self.request(Request::Move(self.live.game().position().parse_move(text).unwrap()));
    }

    /// Ticks at this time until the engine has answered, and gives the next time to wake.
    pub fn at(&mut self, millis: u64, pace: Pace) -> Option<Duration> {
        let (mut wake, now) = (None, Duration::from_millis(millis));
        while let Some(next) = self.desk.step_towards(now) {
            if self.live.running_clock().is_some() {
                self.live.tick(next, pace, &self.desk.workers);
            }
        }
        for _ in 0..3 {
            self.live.take_events();
            wake = self.live.tick(now, pace, &self.desk.workers);
            self.desk.workers.engine.barrier().wait();
        }
        wake
    }

    pub fn turns(&self) -> usize {
        self.live.game().moves().count()
    }
}
