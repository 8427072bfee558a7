//! Adding all games of a file or a text to the saved games.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::link::Link;
use super::opening::Content;
use crate::formats::{self, Imported};
use crate::game::Match;
use crate::jobs::Stop;
use crate::rules::Position;
use crate::store::{self, FileError, Folders, InFile, Slot, library};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    /// The games that were there already.
    pub duplicates: usize,
    /// Of the added games, those of which some text was not read as moves.
    pub with_notices: usize,
}

/// Adds every sound game that is not there already, so a stopped import can simply be repeated.
pub fn import_all(
    content: &Content,
    folders: &Folders,
    stop: &Stop,
) -> Result<ImportReport, FileError> {
    let (bytes, path) = match content {
        Content::File(path) => (store::read_bytes(path)?, Some(path.as_path())),
        Content::Text(text) => (text.clone().into_bytes(), None),
    };
    let games = formats::read(&bytes).in_file(path.unwrap_or(Path::new("")))?;
    let file = path.zip(games.iter().flatten().next());
    let file = file.map(|(path, first)| Link::new(path, &bytes, 0, &first.game));
    let mut known = KnownGames::find(file.as_ref(), folders)?;

    let mut report = ImportReport::default();
    for (number, read) in games.into_iter().enumerate().take_while(|_| !stop.is_set()) {
        let Ok(Imported { game, notices, .. }) = read else { continue };
        if known.has(number, &game) {
            report.duplicates += 1;
            continue;
        }
        let slot = Slot::fresh(folders);
        slot.write(&game)?;
        if let Some(file) = &file {
            file.of_other(number, &game).keep(&slot.path(), folders)?;
        }
        known.by_end.entry(end_of(&game)).or_default().push(slot.path());
        report.added += 1;
        report.with_notices += usize::from(!notices.is_empty());
    }
    Ok(report)
}

/// The last position, the turns, the names, and the text that a search would find.
type GameEnd = (Position, usize, [String; 2], Option<String>);

fn end_of(game: &Match) -> GameEnd {
    summary_end(&library::Summary::of(game))
}

fn summary_end(game: &library::Summary) -> GameEnd {
    (game.position, game.turns, game.players.0.clone().map(|player| player.name), game.text.clone())
}

struct KnownGames {
    /// Those that came from the same file, by their number in it. They may have been played on.
    from_file: HashMap<usize, Link>,
    by_end: HashMap<GameEnd, Vec<PathBuf>>,
}

impl KnownGames {
    fn find(file: Option<&Link>, folders: &Folders) -> Result<KnownGames, FileError> {
        let mut known = KnownGames { from_file: HashMap::new(), by_end: HashMap::new() };
        if let Some(file) = file {
            let links = file.saved_from_file(folders);
            known.from_file = links.map(|(_, link)| (link.number(), link)).collect();
        }
        for entry in library::scan(folders).in_file(&folders.games)? {
            if let Ok(summary) = entry.summary {
                known.by_end.entry(summary_end(&summary)).or_default().push(entry.path);
            }
        }
        Ok(known)
    }

    fn has(&self, number: usize, game: &Match) -> bool {
        let is_same = |saved: Match| saved.includes(game) && saved.details() == game.details();
        let mut alike = self.by_end.get(&end_of(game)).into_iter().flatten();
        self.from_file.get(&number).is_some_and(|link| link.knows_game(game))
            || alike.any(|path| store::load(path).is_ok_and(is_same))
    }
}
