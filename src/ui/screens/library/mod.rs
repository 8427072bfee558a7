//! The saved games: a list to search, the player's record, and the scores between names.

mod change;
mod cursor;
mod filters;
mod lines;
mod list;
mod record;
mod rivals;
mod row;
mod selection;

use std::sync::Arc;

use egui::Ui;

use self::change::{Change, Report};
use self::list::List;
use self::rivals::Rivals;
use super::screen::Screen;
use crate::jobs::Job;
use crate::live::Live;
use crate::store::OpenError;
use crate::store::library::{self, Deleted, Entry};
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::system::desktop;
use crate::ui::text::faults;
use crate::ui::text::words::t;

/// How a change to the files went, and the list as it is after it.
type News = (Report, Result<Vec<Entry>, OpenError>);

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Games,
    Record,
    Rivals,
}

#[derive(Default)]
pub struct Library {
    /// `None` until the first scan is done.
    entries: Option<Arc<[Entry]>>,
    tab: Tab,
    list: List,
    rivals: Rivals,
    /// The deletions that can be undone, the latest last.
    deleted: Vec<Vec<Deleted>>,
    jobs: Vec<Job<News>>,
    /// Whether a file manager has opened. It may end only with that, so no other job waits for it.
    showing: Option<Job<bool>>,
}

impl Library {
    pub fn new(env: &Env) -> Library {
        let mut library = Library::default();
        library.change(env, None);
        library
    }

    /// Makes a change on a thread, and lists the games again.
    fn change(&mut self, env: &Env, change: Option<Change>) {
        let (folders, written) = (env.folders.clone(), env.workers.saver.barrier());
        self.jobs.push(env.job(move |_, _| {
            written.wait();
            let report = change.map(Change::make).unwrap_or_default();
            (report, library::scan(&folders).map_err(|error| OpenError::new(&folders.games, error)))
        }));
    }

    fn hear(&mut self, env: &mut Env) {
        if env.answer(Job::finish(&mut self.showing)) == Some(false) {
            let text = t!("folder-not-shown", folder = env.folders.games.to_string_lossy());
            env.tell(t!("library-failed"), text);
        }
        while let end @ Some(_) = self.jobs.first_mut().and_then(|job| job.poll(drop)) {
            self.jobs.remove(0);
            let Some((report, list)) = env.answer(end) else { continue };
            if let Some(text) = report.complaint() {
                env.tell(t!("library-failed"), text);
            }
            self.deleted.extend(Some(report.deleted).filter(|games| !games.is_empty()));
            let complain = |error| env.tell(t!("library-failed"), faults::of_file(&error));
            let entries = Arc::from(list.map_err(complain).unwrap_or_default());
            self.list.search(&entries, env);
            self.rivals.forget();
            self.entries = Some(entries);
        }
    }

    fn heading(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.horizontal(|ui| {
            for (tab, text) in [
                (Tab::Games, t!("library-games")),
                (Tab::Record, t!("library-record")),
                (Tab::Rivals, t!("library-rivals")),
            ] {
                if widgets::toggle(ui, self.tab == tab, text.clone()).clicked() {
                    (self.tab, env.spoken) = (tab, text);
                }
            }
            widgets::from_right(ui, |ui| {
                if widgets::button(ui, t!("library-folder")) {
                    let folder = env.folders.games.clone();
                    self.showing = Some(env.job(move |_, _| {
                        std::fs::create_dir_all(&folder).is_ok() && desktop::show_folder(&folder)
                    }));
                }
                if widgets::button(ui, Command::Import.label()) {
                    env.ask(Command::Import);
                }
            });
        });
    }
}

impl Screen for Library {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&mut Live>) {
        self.hear(env);
        stage::centre(ui, |ui| {
            widgets::column(ui, 900.0, |ui| {
                self.heading(ui, env);
                let Some(entries) = self.entries.clone() else {
                    return drop(ui.weak(t!("library-loading")));
                };
                match self.tab {
                    Tab::Games => {
                        for change in self.list.show(ui, env, &entries, !self.deleted.is_empty()) {
                            self.change(env, Some(change));
                        }
                    }
                    Tab::Record => record::show(ui, &entries),
                    Tab::Rivals => self.rivals.show(ui, env, &entries),
                }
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
        if let Some(games) = self.deleted.pop() {
            self.change(env, Some(Change::Restore(games)));
        }
    }
}
