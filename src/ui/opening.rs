//! Bringing a file or a pasted text onto the screen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::dialogs::{Chooser, Message};
use super::document::Document;
use super::env::Env;
use super::faults;
use super::screens::{Play, Replay, SetUp};
use super::words::t;
use crate::formats::{self, Cause, Imported, ReadError};
use crate::rules::{Position, PositionError};
use crate::store::{self, Fault, Folders, OpenError, Slot};

pub enum Source {
    File(PathBuf),
    Text(String),
    Sample(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    /// Play on if the game is unfinished, else replay it.
    Resume,
    Replay,
    /// Add it to the saved games, and replay it.
    Import,
}

impl Intent {
    /// For a file named with no more said: our own are resumed, and others' records replayed.
    pub fn for_file(path: &Path) -> Intent {
        if store::has_extension(path, "ron") { Intent::Resume } else { Intent::Replay }
    }
}

type Games = Vec<Result<Imported, ReadError>>;

pub enum Loaded {
    /// With the file's slot if it is a saved game, or the reason why that cannot be had.
    Games(Games, Result<Option<Slot>, OpenError>),
    Position(Position),
    BadFile(OpenError),
    BadText(ReadError),
}

/// Reads a source. It blocks, so call it on a thread.
pub fn load(source: &Source, folders: &Folders) -> Loaded {
    let text: &str = match source {
        Source::File(path) => {
            let slot: Result<Option<Slot>, OpenError> =
                folders.holds(path).then(|| patiently(|| Slot::claim(path))).transpose();
            return match store::open(path) {
                Ok(games) => match &games[..] {
                    [Err(error)] => Loaded::BadFile(OpenError::new(path, error.clone())),
                    _ => Loaded::Games(games, slot),
                },
                Err(error) => Loaded::BadFile(error),
            };
        }
        Source::Text(text) => text,
        Source::Sample(text) => text,
    };
    match (formats::read_position(text), formats::read(text.as_bytes())) {
        (Ok(position), _) if text.trim().lines().count() == 1 => Loaded::Position(position),
        (_, Ok(games)) if games.iter().any(Result::is_ok) => Loaded::Games(games, Ok(None)),
        (
            Err(
                PositionError::ObridjieSyntax
                | PositionError::MillSyntax
                | PositionError::UnknownGame,
            )
            | Ok(_),
            read,
        ) => read.map_or_else(Loaded::BadText, |games| Loaded::Games(games, Ok(None))),
        (Err(impossible), _) => Loaded::BadText(Cause::Position(impossible).into()),
    }
}

/// Tries again while a file is busy, as this window's own last save may still hold it.
pub fn patiently<T>(attempt: impl Fn() -> Result<T, OpenError>) -> Result<T, OpenError> {
    for _ in 0..20 {
        match attempt() {
            Err(OpenError { cause: Fault::Busy, .. }) => {
                std::thread::sleep(Duration::from_millis(20))
            }
            settled => return settled,
        }
    }
    attempt()
}

pub fn arrive(loaded: Loaded, intent: Intent, env: &mut Env) {
    let refuse =
        |env: &mut Env, text: String| env.dialog(Message { title: t!("cannot-open"), text });
    match loaded {
        Loaded::Games(games, _) if games.len() > 1 => env.dialog(Chooser { games, intent }),
        Loaded::Games(mut games, slot) => match games.swap_remove(0) {
            Ok(imported) => {
                if slot.is_err() {
                    env.notify(t!("notice-busy"));
                }
                present(imported, slot.ok().flatten(), intent, env);
            }
            Err(error) => refuse(env, faults::of_record(&error)),
        },
        Loaded::Position(position) => env.show(SetUp::new(position)),
        Loaded::BadFile(error) => refuse(env, faults::of_file(&error)),
        Loaded::BadText(error) => refuse(env, faults::of_record(&error)),
    }
}

pub fn present(imported: Imported, slot: Option<Slot>, intent: Intent, env: &mut Env) {
    let mut document = Document { game: imported.game, slot };
    if intent == Intent::Import && document.slot.is_none() {
        document.save(env);
    }
    if let Some(preset) = document.game.variant().preset().filter(|_| imported.guessed_preset) {
        env.notify(t!(format!("notice-read-as-{}", preset.name())));
    }
    if intent == Intent::Resume && document.game.outcome().is_none() {
        env.show(Play::new(document));
    } else {
        env.show(Replay::new(document));
    }
}
