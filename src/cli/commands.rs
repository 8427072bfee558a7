//! `show`, `convert`, `review` and `tables`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use super::output::{name_faults, printed, tell};
use super::{GameFile, tables};
use crate::engine::mill::Tables;
use crate::engine::review::{self, Verdict};
use crate::engine::{Engine, Stop};
use crate::formats::{self, Imported, Notice};
use crate::rules::Preset;
use crate::store::{self, FileError, Folders, has_extension};

const BAR_STEPS: u64 = 1000;
/// More notices than this are only counted.
const MOST_NOTICES: usize = 20;

/// One line that names a file and what is wrong with it.
fn about(path: &Path, cause: String) -> String {
    FileError::other(path, cause).to_string()
}

impl GameFile {
    /// The chosen game, and how many the file holds.
    fn read(&self) -> Result<(Imported, usize), String> {
        let mut games = store::open(&self.file).map_err(|error| error.to_string())?;
        let (number, count) = (self.game.unwrap_or(1), games.len());
        if !(1..=count).contains(&number) {
            return Err(about(&self.file, format!("there is no game {number}; it holds {count}")));
        }
        let imported = (games.swap_remove(number - 1))
            .map_err(|error| FileError::new(&self.file, error).to_string())?;
        Ok((imported, count))
    }

    /// Says what the file holds beside the game.
    fn mention_rest(&self, notices: &[Notice], count: usize) {
        for notice in notices.iter().take(MOST_NOTICES) {
            tell(&about(&self.file, notice.to_string()));
        }
        if notices.len() > MOST_NOTICES {
            tell(&about(
                &self.file,
                format!("and {} more like these", notices.len() - MOST_NOTICES),
            ));
        }
        if self.game.is_none() && count > 1 {
            tell(&about(&self.file, format!("the first of {count} games; --game picks another")));
        }
    }
}

pub(super) fn show(source: &GameFile, ply: Option<usize>) -> Result<(), String> {
    let (Imported { game, notices, .. }, count) = source.read()?;
    let turns = game.played().len() - 1;
    let ply = ply.unwrap_or(turns);
    let node = *game.played().get(ply).ok_or_else(|| {
        about(&source.file, format!("there is no turn {ply}; the game has {turns}"))
    })?;
    source.mention_rest(&notices, count);
    printed(writeln!(io::stdout(), "{}", game.status(node)))
}

pub(super) fn convert(source: &GameFile, out: &Path) -> Result<(), String> {
    if !has_extension(out, "ron") && !has_extension(out, "pgn") {
        return Err(about(out, "the name must end in .ron or .pgn".to_owned()));
    }
    let (Imported { game, notices, .. }, count) = source.read()?;
    if count > 1 && same_file::is_same_file(&source.file, out).unwrap_or(false) {
        return Err(about(out, format!("one game would replace its {count}; name another file")));
    }
    store::save(&game, out).map_err(|error| error.to_string())?;
    source.mention_rest(&notices, count);
    if has_extension(out, "pgn")
        && let Some(beyond) = formats::beyond_sanmill(&game)
    {
        tell(&about(out, beyond.to_string()));
    }
    Ok(())
}

pub(super) fn review(source: &GameFile) -> Result<(), String> {
    let (Imported { game, notices, .. }, count) = source.read()?;
    source.mention_rest(&notices, count);
    let mut lines = BTreeMap::new();
    let mut keep = |index: usize, Verdict { played, mark, best, .. }: Verdict| {
        lines.insert(index, format!("{} {played} {} {best}\n", index + 1, mark.name()));
    };
    let tables = tables();
    let mut engine = Engine::new(tables.clone());
    review::review(&mut engine, &game, &Stop::default(), &mut keep);
    name_faults(tables.solutions());
    printed(io::stdout().write_all(lines.into_values().collect::<String>().as_bytes()))
}

pub(super) fn build_tables() -> Result<(), String> {
    let folder = Folders::of_user()
        .ok_or("there is no home folder for the tables; set SOWMILL_HOME")?
        .tables();
    // Better to fail now than after a minute's work.
    std::fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, error).to_string())?;
    let style = ProgressStyle::with_template("{msg:10} {wide_bar} {percent:>3}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    for preset in Preset::ALL {
        let bar = ProgressBar::new(BAR_STEPS).with_style(style.clone()).with_message(preset.name());
        let progress = |share: f32| bar.set_position((share * BAR_STEPS as f32) as u64);
        // A set of its own for each preset, so that only one is in memory.
        let built = Tables::new(Some(folder.clone()))
            .build(preset.rules(), &Stop::default(), &progress)
            .map_err(|error| error.to_string());
        bar.finish_and_clear();
        built?;
        printed(writeln!(io::stdout(), "{}: ready in {}", preset.name(), folder.display()))?;
    }
    Ok(())
}
