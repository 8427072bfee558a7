//! Finding the exercises in finished games.

use std::collections::{BTreeSet, HashSet};

use jiff::civil::Date;

use super::exercise::Exercise;
use super::judge::Judgement;
use super::played::PlayedGame;
use super::progress::ProgressChange;
use crate::engine::{Engine, Stop};
use crate::game::History;
use crate::store::{self, FileError, Folders, InFile, library};

/// An exercise for each of the player's moves that is proved to have worsened the result. `None`
/// once `stop` is set. Each position is judged without its past, as it will be asked.
pub fn mistakes(
    engine: &mut Engine,
    game: &PlayedGame,
    today: Date,
    stop: &Stop,
) -> Option<Vec<Exercise>> {
    let (sides, mut judged, mut found) =
        (game.sides.unwrap_or_default(), HashSet::new(), Vec::new());
    for (position, played) in game.steps() {
        let position = position.identity();
        let has_choice = sides[position.turn()] && position.legal_moves().len() > 1;
        if has_choice && judged.insert((position, played)) {
            let judgement = Judgement::new(engine, &History::new(position), stop)?;
            found.extend(Exercise::of_mistake(position, played, &judgement, today));
        }
    }
    Some(found)
}

/// How far the review of the saved games has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LibraryProgress {
    pub done: usize,
    /// The finished games in the library.
    pub all: usize,
}

/// Reviews the finished games in the library that are not among the `known`, the newest first. A
/// game of which it cannot tell whose it is, is reported for the player to be asked.
pub fn from_library(
    engine: &mut Engine,
    folders: &Folders,
    (known, own_names): (&BTreeSet<String>, &BTreeSet<String>),
    today: Date,
    stop: &Stop,
    report: &dyn Fn(LibraryProgress, Option<ProgressChange>),
) -> Result<(), FileError> {
    let mut entries = library::scan(folders).in_file(&folders.games)?;
    entries.retain(|entry| entry.summary.as_ref().is_ok_and(|summary| summary.outcome.is_some()));
    let mut progress = LibraryProgress { done: 0, all: entries.len() };
    report(progress, None);
    for entry in entries {
        // The library tells of a file that cannot be read.
        let game = store::load(&entry.path).ok().as_ref().and_then(PlayedGame::of);
        let change = game.filter(|game| !known.contains(&game.id())).and_then(|mut game| {
            game.recognise(own_names);
            if game.sides.is_none() {
                return Some(ProgressChange::FoundInLibrary(game));
            }
            let exercises = mistakes(engine, &game, today, stop)?;
            Some(ProgressChange::Reviewed { game: game.id(), exercises, is_new: false })
        });
        if stop.is_set() {
            break;
        }
        progress.done += 1;
        report(progress, change);
    }
    Ok(())
}
