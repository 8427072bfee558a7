//! The saved games: a list to search, the player's record, and the scores between names.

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

use self::list::GameList;
use self::rivals::Rivals;
use super::screen::Screen;
use crate::jobs::Job;
use crate::live::Live;
use crate::store::library::{Deleted, Entry};
use crate::store::{Change, FileError};
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::faults;
use crate::ui::text::words::t;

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
    scan: Option<Job<Result<Vec<Entry>, FileError>>>,
    tab: Tab,
    list: GameList,
    rivals: Rivals,
    /// The deletions that can be undone, the latest last.
    deletions: Vec<Vec<Deleted>>,
}

impl Library {
    pub fn new(env: &Env) -> Library {
        let mut library = Library::default();
        library.start_scan(env);
        library
    }

    fn start_scan(&mut self, env: &Env) {
        let saved_games = env.saved_games.clone();
        self.scan = Some(env.job(move |_, _| saved_games.scan()));
    }

    fn poll_scan(&mut self, env: &mut Env) {
        let Some(result) = env.answer(Job::finish(&mut self.scan)) else { return };
        if let Err(error) = &result {
            env.tell(t!("library-failed"), faults::of_file(error));
        }
        let entries = Arc::from(result.unwrap_or_default());
        self.list.search(&entries, env);
        self.rivals.forget();
        self.entries = Some(entries);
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
                    env.actions.push(Action::ShowGamesFolder);
                }
                if widgets::button(ui, Command::Open.label()) {
                    env.ask(Command::Open);
                }
            });
        });
    }
}

impl Screen for Library {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&Live>) {
        self.poll_scan(env);
        stage::centre(ui, |ui| {
            widgets::column(ui, 900.0, |ui| {
                self.heading(ui, env);
                let Some(entries) = &self.entries else {
                    ui.weak(t!("library-loading"));
                    return;
                };
                match self.tab {
                    Tab::Games => self.list.show(ui, env, entries, !self.deletions.is_empty()),
                    Tab::Record => record::show(ui, entries),
                    Tab::Rivals => {
                        if let Some(query) = self.rivals.show(ui, env, entries) {
                            self.tab = Tab::Games;
                            self.list.set_query(query, entries, env);
                        }
                    }
                }
            });
        });
    }

    fn title(&self) -> String {
        t!("title", subject = t!("library-games"))
    }

    fn can(&self, command: Command, _: Option<&Live>) -> bool {
        command == Command::Undo && !self.deletions.is_empty()
    }

    fn run_command(&mut self, _: Command, env: &mut Env, _: Option<&Live>) {
        if let Some(games) = self.deletions.pop() {
            env.actions.push(Action::ChangeLibrary(Change::Restore(games)));
        }
    }

    fn on_library_change(&mut self, deleted: Vec<Deleted>, env: &Env) {
        if !deleted.is_empty() {
            self.deletions.push(deleted);
        }
        self.start_scan(env);
    }
}
