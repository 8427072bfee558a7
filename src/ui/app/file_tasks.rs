//! The work on files that belongs to no open game: loading, importing, exporting and the settings.

use std::path::PathBuf;

use crate::document::opening::{self, Content, Loaded, Refusal, Source};
use crate::document::{self, ImportReport};
use crate::jobs::{Crash, Job};
use crate::rules::Variant;
use crate::store::{
    self, Change, ChangeReport, FileError, Folders, SavedGames, Saver, Settings, Writing, library,
};
use crate::ui::shell::action::Export;
use crate::ui::shell::env::Env;
use crate::ui::system::desktop;

/// What a task has done.
pub enum TaskReport {
    Saved(PathBuf),
    Exported { file: PathBuf, games: usize, beyond_sanmill: usize },
    Imported(ImportReport),
    LibraryChanged(ChangeReport),
    FolderShown(bool),
}

/// How the reading of a source has ended.
pub type LoadResult = Result<Result<Loaded, Refusal>, Crash>;

pub struct FileTasks {
    pub folders: Folders,
    loading: Option<(Source, Job<Result<Loaded, Refusal>>)>,
    /// Dropping a task stops an import. Any other runs to its end all the same.
    tasks: Vec<Writing<TaskReport>>,
    /// The settings as they were last handed to the disk.
    pub stored_settings: Settings,
    settings_write: Option<Writing>,
}

impl FileTasks {
    pub fn new(folders: Folders, stored_settings: Settings) -> FileTasks {
        FileTasks {
            folders,
            loading: None,
            tasks: Vec::new(),
            stored_settings,
            settings_write: None,
        }
    }

    pub fn saved_games(&self, saver: &Saver) -> SavedGames {
        SavedGames::new(self.folders.clone(), saver.pending())
    }

    /// Begins to read a source, in place of any other. A bare position gets the `offered` rules.
    pub fn load(&mut self, source: Source, offered: [Variant; 2], saver: &Saver, env: &Env) {
        // A second reader would find the game locked by the first.
        if self.loading.as_ref().is_some_and(|(current, _)| *current == source) {
            return;
        }
        let (wanted, folders, writes) =
            (source.clone(), self.folders.clone(), saver.pending().barrier());
        let job = env.job(move |_, _| {
            writes.wait();
            opening::load(&wanted, &folders, &offered)
        });
        self.loading = Some((source, job));
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn cancel_loading(&mut self) {
        self.loading = None;
    }

    pub fn poll_loading(&mut self) -> Option<(Source, LoadResult)> {
        let result = self.loading.as_mut()?.1.poll(drop)?;
        Some((self.loading.take()?.0, result))
    }

    pub fn import_all(&mut self, content: Content, saver: &Saver) {
        self.tasks.push(saver.run_bulk(move |folders, stop| {
            document::import_all(&content, folders, stop).map(TaskReport::Imported)
        }));
    }

    pub fn change_library(&mut self, change: Change, saver: &Saver) {
        let writes = saver.pending().barrier();
        self.tasks.push(saver.run_bulk(move |_, _| {
            writes.wait();
            Ok(TaskReport::LibraryChanged(change.apply()))
        }));
    }

    pub fn export(&mut self, export: Export, file: PathBuf, saver: &Saver) {
        self.tasks.push(match export {
            Export::Game(game) => saver.run_named(move |_| {
                store::write_game(&game, &file)?;
                Ok(TaskReport::Saved(file))
            }),
            Export::SavedGames { paths, .. } => saver.run_bulk(move |_, _| {
                let beyond_sanmill = library::export(&paths, &file)?;
                Ok(TaskReport::Exported { file, games: paths.len(), beyond_sanmill })
            }),
            Export::Worksheet(worksheet) => saver.run_named(move |_| {
                store::write_file(&file, &worksheet.to_pdf())?;
                Ok(TaskReport::Saved(file))
            }),
            Export::Picture(diagram, width) => saver.run_named(move |_| {
                let png = diagram.png(width).map_err(|error| FileError::other(&file, error))?;
                store::write_file(&file, &png)?;
                Ok(TaskReport::Saved(file))
            }),
        });
    }

    /// It has a thread of its own, since the call may return only when the file manager closes.
    pub fn show_games_folder(&mut self, env: &Env) {
        let folder = self.folders.games.clone();
        self.tasks.push(env.job(move |_, _| {
            let is_shown =
                std::fs::create_dir_all(&folder).is_ok() && desktop::show_folder(&folder);
            Ok(TaskReport::FolderShown(is_shown))
        }));
    }

    /// The results of the tasks that have ended since the last call.
    pub fn poll(&mut self) -> Vec<Result<TaskReport, FileError>> {
        let mut results = Vec::new();
        self.tasks.retain_mut(|task| {
            let result = task.poll_result();
            let is_running = result.is_none();
            results.extend(result);
            is_running
        });
        results
    }

    pub fn stop_imports(&mut self) {
        self.tasks.clear();
    }

    pub fn store_settings(&mut self, settings: &Settings, saver: &Saver) {
        let before = std::mem::replace(&mut self.stored_settings, settings.clone());
        self.settings_write = Some(saver.save_settings(before, settings.clone()));
    }

    /// Why the settings could not be stored, if that has just come out.
    pub fn poll_settings(&mut self) -> Option<FileError> {
        let result = self.settings_write.as_mut()?.poll_result()?;
        self.settings_write = None;
        result.err()
    }
}
