//! The saved games: a list to search, and the player's record.

mod record;
mod row;

use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui};

use self::row::Request;
use super::screen::Screen;
use crate::jobs::Job;
use crate::live::Live;
use crate::live::opening::Source;
use crate::rules::Variant;
use crate::store::library::{self, Deleted, Entry};
use crate::store::{Fault, OpenError};
use crate::ui::look::editor;
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

#[derive(Clone, Default, PartialEq)]
struct Filter {
    words: String,
    game: Option<Variant>,
    finished: Option<bool>,
}

/// How a change to the files went, and the list as it is after it.
type News = (Change, Result<Vec<Entry>, OpenError>);

type Change = Result<Option<Deleted>, OpenError>;

#[derive(Default)]
pub struct Library {
    /// `None` until the first scan is done.
    entries: Option<Vec<Entry>>,
    /// The places of the entries that pass the filter.
    shown: Vec<usize>,
    filter: Filter,
    showing_record: bool,
    renaming: Option<(PathBuf, String)>,
    deleted: Vec<Deleted>,
    jobs: Vec<Job<News>>,
}

impl Filter {
    fn passes(&self, entry: &Entry, words: &[String]) -> bool {
        let mut text = String::new();
        let fits = match &entry.summary {
            Ok(summary) => {
                self.game.is_none_or(|game| game == library::family(summary.position.variant()))
                    && self.finished.is_none_or(|finished| finished == summary.outcome.is_some())
            }
            Err(_) => self.game.is_none() && self.finished.is_none(),
        };
        if fits && !words.is_empty() {
            text = row::searchable(entry).to_lowercase();
        }
        fits && words.iter().all(|word| text.contains(word))
    }
}

impl Library {
    pub fn new(env: &Env) -> Library {
        let mut library = Library::default();
        library.change(env, || Ok(None));
        library
    }

    /// Makes a change on a thread, and lists the games again.
    fn change(&mut self, env: &Env, work: impl FnOnce() -> Change + Send + 'static) {
        let (folders, written) = (env.folders.clone(), env.workers.saver.barrier());
        self.jobs.push(env.job(move |_, _| {
            written.wait();
            (work(), library::scan(&folders).map_err(|error| OpenError::new(&folders.games, error)))
        }));
    }

    fn hear(&mut self, env: &mut Env) {
        while let end @ Some(_) = self.jobs.first_mut().and_then(|job| job.poll(drop)) {
            self.jobs.remove(0);
            let Some((change, list)) = env.answer(end) else { continue };
            let mut complain = |error| env.tell(t!("library-failed"), faults::of_file(&error));
            self.deleted.extend(change.map_err(&mut complain).ok().flatten());
            self.entries = Some(list.map_err(complain).unwrap_or_default());
            self.sift();
        }
    }

    fn sift(&mut self) {
        let words: Vec<String> =
            self.filter.words.split_whitespace().map(str::to_lowercase).collect();
        let entries = self.entries.iter().flatten().enumerate();
        self.shown = entries
            .filter(|(_, entry)| self.filter.passes(entry, &words))
            .map(|(place, _)| place)
            .collect();
    }

    fn heading(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.horizontal(|ui| {
            let tabs = [(false, t!("library-games")), (true, t!("library-record"))];
            for (record, text) in tabs {
                if widgets::toggle(ui, self.showing_record == record, text).clicked() {
                    self.showing_record = record;
                }
            }
            widgets::from_right(ui, |ui| {
                if widgets::button(ui, t!("library-folder")) {
                    let folder = env.folders.games.clone();
                    self.change(env, move || reveal(&folder));
                }
                if widgets::button(ui, Command::Import.label()) {
                    env.ask(Command::Import);
                }
            });
        });
    }

    fn filters(&mut self, ui: &mut Ui) {
        let before = self.filter.clone();
        widgets::from_right(ui, |ui| {
            let states = [
                (None, t!("filter-any-state")),
                (Some(false), t!("filter-unfinished")),
                (Some(true), t!("filter-finished")),
            ];
            widgets::list(ui, t!("filter-state"), &mut self.filter.finished, states.into());
            let games = [(None, t!("filter-any-game"))].into_iter().chain(
                library::families().into_iter().map(|game| (Some(game), phrases::name(game))),
            );
            widgets::list(ui, t!("filter-game"), &mut self.filter.game, games.collect());
            editor::line(ui, &mut self.filter.words, t!("filter-search"), f32::INFINITY);
        });
        if self.filter != before {
            self.sift();
        }
    }

    fn list(&mut self, ui: &mut Ui, env: &mut Env) {
        let Some(entries) = &self.entries else { return drop(ui.weak(t!("library-loading"))) };
        widgets::from_right(ui, |ui| {
            if !self.deleted.is_empty() && widgets::primary(ui, t!("library-undelete")) {
                env.ask(Command::Undo);
            }
            let count = t!("library-count", shown = self.shown.len(), all = entries.len());
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                widgets::one_line(ui, egui::RichText::new(count).weak());
            });
        });
        let mut asked = Vec::new();
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            row::HEIGHT,
            self.shown.len(),
            |ui, rows| {
                widgets::scroll_by_keys(ui);
                for entry in self.shown[rows].iter().map(|&place| &entries[place]) {
                    let title = self
                        .renaming
                        .as_mut()
                        .filter(|own| own.0 == entry.path)
                        .map(|own| &mut own.1);
                    if let Some(request) = row::show(ui, entry, title) {
                        asked.push((entry.path.clone(), request));
                    }
                }
            },
        );
        asked.into_iter().for_each(|(path, request)| self.grant(path, request, env));
    }

    fn grant(&mut self, path: PathBuf, request: Request, env: &mut Env) {
        match request {
            Request::Open(intent) => env.actions.push(Action::Open(Source::file(path), intent)),
            Request::Edit(title) => {
                let earlier = self.renaming.replace((path, title));
                if let Some((path, title)) = earlier {
                    self.grant(path, Request::Rename(Some(title)), env);
                }
            }
            Request::Rename(title) => {
                self.renaming.take_if(|own| own.0 == path);
                if let Some(title) = title {
                    self.change(env, move || library::rename(&path, title.trim()).map(|()| None));
                }
            }
            Request::Delete => self.change(env, move || library::delete(&path).map(Some)),
        }
    }
}

/// Opens a folder in the system's file manager. The error names the folder, so it is no dead end.
fn reveal(folder: &Path) -> Change {
    std::fs::create_dir_all(folder).map_err(|error| OpenError::new(folder, error))?;
    let opened = opener::open(folder);
    opened.map(|()| None).map_err(|error| OpenError::new(folder, Fault::System(error.to_string())))
}

impl Screen for Library {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&mut Live>) {
        self.hear(env);
        stage::centre(ui, |ui| {
            widgets::column(ui, 900.0, |ui| {
                self.heading(ui, env);
                if self.showing_record {
                    return record::show(ui, self.entries.as_deref().unwrap_or_default());
                }
                self.filters(ui);
                self.list(ui, env);
            });
        });
    }

    fn title(&self) -> String {
        t!("title", subject = t!("library-games"))
    }

    fn can(&self, command: Command, _: Option<&Live>) -> bool {
        command == Command::Undo && !self.deleted.is_empty()
    }

    fn obey(&mut self, _: Command, env: &mut Env, _: Option<&mut Live>) {
        if let Some(deleted) = self.deleted.pop() {
            self.change(env, move || deleted.restore().map(|()| None));
        }
    }
}
