//! The progress as a RON file, which several windows may change.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::played::PlayedGame;
use super::progress::{PracticeProgress, ProgressChange};
use super::rating::Rating;
use super::schedule::Recurrence;
use crate::engine::Wdl;
use crate::formats::{Cause, ReadError};
use crate::rules::{BySide, Game, Move, Position, Variant};
use crate::store::{FileError, Folders, SharedFile};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct VersionField {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredProgress {
    version: u64,
    ratings: BTreeMap<String, Rating>,
    own_names: BTreeSet<String>,
    exercises: Vec<StoredExercise>,
    waiting: Vec<StoredGame>,
    solved: BTreeSet<String>,
    failed: BTreeSet<String>,
    reviewed: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredExercise {
    game: String,
    position: String,
    goal: String,
    right: String,
    unproved: String,
    played: Option<String>,
    schedule: Recurrence,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    game: String,
    start: String,
    moves: String,
    names: [String; 2],
    sides: Option<[bool; 2]>,
}

fn words(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn read_position(game: &str, position: &str) -> Option<Position> {
    game.parse::<Variant>().ok()?.parse_position(position).ok()
}

impl StoredExercise {
    fn of(exercise: &Exercise) -> StoredExercise {
        StoredExercise {
            game: exercise.position.variant().to_string(),
            position: exercise.position.to_string(),
            goal: exercise.goal.to_string(),
            right: words(&exercise.right),
            unproved: words(&exercise.unproved),
            played: exercise.played.as_ref().map(Move::to_string),
            schedule: exercise.schedule,
        }
    }

    fn read(&self) -> Option<Exercise> {
        let position = read_position(&self.game, &self.position)?;
        let moves = |text: &str| -> Option<Vec<Move>> {
            text.split_whitespace().map(|word| position.parse_move(word).ok()).collect()
        };
        Some(Exercise {
            position,
            goal: [Wdl::Win, Wdl::Draw].into_iter().find(|goal| goal.to_string() == self.goal)?,
            right: moves(&self.right).filter(|right| !right.is_empty())?,
            unproved: moves(&self.unproved)?,
            played: self
                .played
                .as_deref()
                .map(|word| position.parse_move(word))
                .transpose()
                .ok()?,
            schedule: self.schedule,
        })
    }
}

impl StoredGame {
    fn of(game: &PlayedGame) -> StoredGame {
        StoredGame {
            game: game.start.variant().to_string(),
            start: game.start.to_string(),
            moves: words(&game.moves),
            names: game.names.0.clone(),
            sides: game.sides.map(|sides| sides.0),
        }
    }

    fn read(&self) -> Option<PlayedGame> {
        let start = read_position(&self.game, &self.start)?;
        let (mut position, mut moves) = (start, Vec::new());
        for word in self.moves.split_whitespace() {
            let mv = position.parse_move(word).ok()?;
            position = position.play(mv).ok()?.0;
            moves.push(mv);
        }
        Some(PlayedGame {
            start,
            moves,
            names: BySide(self.names.clone()),
            sides: self.sides.map(BySide),
        })
    }
}

/// Why a text is not progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It has this later version.
    Newer(u64),
    Damaged,
}

pub fn to_text(progress: &PracticeProgress) -> Result<String, ron::Error> {
    let ratings = progress.ratings.iter();
    let stored = StoredProgress {
        version: VERSION,
        ratings: ratings.map(|(game, &rating)| (game.name().to_owned(), rating)).collect(),
        own_names: progress.own_names.clone(),
        exercises: progress.exercises.iter().map(StoredExercise::of).collect(),
        waiting: progress.waiting.iter().map(StoredGame::of).collect(),
        solved: progress.solved.clone(),
        failed: progress.failed.clone(),
        reviewed: progress.reviewed.clone(),
    };
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    Ok(ron::ser::to_string_pretty(&stored, layout)? + "\n")
}

pub fn from_bytes(bytes: &[u8]) -> Result<PracticeProgress, Unreadable> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match ron::de::from_bytes(bytes) {
        Ok(VersionField { version: VERSION }) => read(bytes).ok_or(Unreadable::Damaged),
        Ok(VersionField { version }) if version > VERSION => Err(Unreadable::Newer(version)),
        _ => Err(Unreadable::Damaged),
    }
}

fn read(bytes: &[u8]) -> Option<PracticeProgress> {
    let stored: StoredProgress = ron::de::from_bytes(bytes).ok()?;
    let rating = |game: Game| Some((game, *stored.ratings.get(game.name())?));
    Some(PracticeProgress {
        ratings: Game::ALL.into_iter().filter_map(rating).collect(),
        exercises: stored.exercises.iter().map(StoredExercise::read).collect::<Option<_>>()?,
        waiting: stored.waiting.iter().map(StoredGame::read).collect::<Option<_>>()?,
        own_names: stored.own_names,
        solved: stored.solved,
        failed: stored.failed,
        reviewed: stored.reviewed,
    })
}

/// The progress that the file holds after an update.
#[derive(Debug)]
pub struct Updated {
    pub progress: PracticeProgress,
    /// The file was damaged, and is now here.
    pub set_aside: Option<PathBuf>,
}

/// Applies `changes` to whatever the file holds, while no other window can. A damaged file is set
/// aside, and `fallback` takes its place. A file of a later version is left alone.
pub fn update(
    folders: &Folders,
    changes: &[ProgressChange],
    fallback: &PracticeProgress,
) -> Result<Updated, FileError> {
    let path = folders.practice();
    if changes.is_empty() && !path.exists() {
        return Ok(Updated { progress: fallback.clone(), set_aside: None });
    }
    let file = SharedFile::lock(&path)?;
    let (stored, set_aside) = match file.read()?.as_deref().map(from_bytes) {
        None => (None, None),
        Some(Ok(stored)) => (Some(stored), None),
        Some(Err(Unreadable::Damaged)) => (None, Some(file.set_aside()?)),
        Some(Err(Unreadable::Newer(version))) => {
            return Err(FileError::new(&path, ReadError::from(Cause::Newer(version))));
        }
    };
    let mut progress = stored.clone().unwrap_or_else(|| fallback.clone());
    for change in changes {
        progress.apply(change);
    }
    if stored.as_ref() != Some(&progress) {
        let text = to_text(&progress).map_err(|error| FileError::other(&path, error))?;
        file.write(text.as_bytes())?;
    }
    Ok(Updated { progress, set_aside })
}
