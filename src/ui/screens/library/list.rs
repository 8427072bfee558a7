//! The list of games: what is searched for, what was found, and what is done with it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Checkbox, Key, Layout, Modifiers, RichText, ScrollArea, Ui};

use super::change::Change;
use super::cursor::Cursor;
use super::filters;
use super::row::{self, Request};
use super::selection::Selection;
use crate::jobs::Job;
use crate::live::opening::Source;
use crate::store::library::{self, Entry, Query};
use crate::ui::look::theme::CONTROL;
use crate::ui::look::{editor, widgets};
use crate::ui::shell::action::{Action, Export};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

/// The answer of a search. It stays on the screen until the next one is there.
#[derive(Default)]
struct Found {
    entries: Arc<[Entry]>,
    places: Vec<usize>,
}

impl Found {
    fn games(&self) -> impl Iterator<Item = &Entry> {
        self.places.iter().map(|&place| &self.entries[place])
    }
}

#[derive(Default)]
pub struct List {
    query: Query,
    searching: Option<Job<Found>>,
    found: Found,
    cursor: Cursor,
    selection: Selection,
    renaming: Option<(PathBuf, String)>,
    /// Whether the query has changed since the list was last at its top.
    rewind: bool,
    /// What the player has asked for in this frame.
    changes: Vec<Change>,
}

impl List {
    /// Begins to search these games, and gives up any earlier search.
    pub fn search(&mut self, entries: &Arc<[Entry]>, env: &Env) {
        let (entries, query) = (Arc::clone(entries), self.query.clone());
        self.searching = Some(env.job(move |stop, _| Found {
            places: library::search(&entries, &query, stop),
            entries,
        }));
    }

    /// Gives the changes that the player has asked for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        entries: &Arc<[Entry]>,
        can_undo: bool,
    ) -> Vec<Change> {
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if let Some(found) = env.answer(Job::finish(&mut self.searching)) {
            self.selection.narrow(found.games());
            self.found = found;
            if std::mem::take(&mut self.rewind) {
                area = area.vertical_scroll_offset(0.0);
            }
        }
        self.keys(ui);
        let before = self.query.clone();
        widgets::from_right(ui, |ui| {
            filters::state(ui, &mut self.query.finished);
            filters::game(ui, &mut self.query.game);
            editor::line(ui, &mut self.query.words, t!("filter-search"), f32::INFINITY);
        });
        self.bar(ui, env, can_undo);
        if self.query != before {
            self.rewind = true;
            self.search(entries, env);
        }
        self.rows(ui, env, area);
        std::mem::take(&mut self.changes)
    }

    fn keys(&mut self, ui: &Ui) {
        if !widgets::keys_are_free(ui.ctx()) {
            return;
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::A)) {
            self.selection.add(self.found.games());
        }
        if self.selection.count() > 0 && widgets::take_key(ui.ctx(), Key::Delete) {
            self.delete();
        }
        if self.renaming.is_none() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.selection.clear();
        }
    }

    fn selected(&self) -> impl Iterator<Item = &Entry> {
        self.found.games().filter(|entry| self.selection.has(&entry.path))
    }

    fn delete(&mut self) {
        let paths = self.selected().map(|entry| entry.path.clone()).collect();
        self.changes.push(Change::Delete(paths));
        self.selection.clear();
    }

    /// The selected games, without the files that are broken.
    fn exportable(&self) -> impl Iterator<Item = PathBuf> {
        self.selected().filter(|entry| entry.summary.is_ok()).map(|entry| entry.path.clone())
    }

    /// The line above the rows: their number and order, or else what a selection is good for.
    fn bar(&mut self, ui: &mut Ui, env: &mut Env, can_undo: bool) {
        let (selected, shown) = (self.selection.count(), self.found.places.len());
        let all = self.found.entries.len();
        env.spoken = match selected {
            0 if all == 0 && self.searching.is_some() => t!("library-loading"),
            0 => t!("library-count", shown = shown, all = all),
            _ => t!("library-selected", games = selected),
        };
        let size = egui::vec2(ui.available_width(), CONTROL);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            if shown > 0 {
                let mut ticked = selected > 0;
                let tick = Checkbox::without_text(&mut ticked);
                let tick = tick.indeterminate((1..shown).contains(&selected));
                let place = ui.allocate_space(egui::vec2(row::GUTTER, size.y)).1;
                let name = t!("library-select-all");
                if row::tick_box(ui, place, tick, name.clone()).on_hover_text(name).clicked() {
                    match selected == shown {
                        true => self.selection.clear(),
                        false => self.selection.add(self.found.games()),
                    }
                }
            }
            widgets::from_right(ui, |ui| {
                if selected > 0 {
                    self.offers(ui, env);
                } else if all > 0 {
                    filters::order(ui, &mut self.query.order);
                }
                if selected == 0 && can_undo && widgets::primary(ui, t!("library-undelete")) {
                    env.ask(Command::Undo);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let count = RichText::new(&env.spoken);
                    widgets::one_line(ui, if selected > 0 { count } else { count.weak() });
                });
            });
        });
    }

    fn offers(&mut self, ui: &mut Ui, env: &mut Env) {
        if widgets::button(ui, t!("library-delete")) {
            self.delete();
        }
        // Only the broken files are looked up, as this is asked in every frame.
        let broken = self.found.games().filter(|entry| entry.summary.is_err());
        let broken = broken.filter(|entry| self.selection.has(&entry.path)).count();
        if widgets::button_if(ui, broken < self.selection.count(), t!("library-export")) {
            env.actions.push(Action::Export(Export::Games(self.exportable().collect())));
        }
    }

    fn rows(&mut self, ui: &mut Ui, env: &mut Env, area: ScrollArea) {
        let area = self.cursor.follow_keys(ui, area, self.found.places.len(), |row| {
            row::id(&self.found.entries[self.found.places[row]])
        });
        let mut asked = Vec::new();
        let shown = area.show_rows(ui, row::HEIGHT, self.found.places.len(), |ui, rows| {
            widgets::scroll_by_keys(ui);
            for number in rows {
                let entry = &self.found.entries[self.found.places[number]];
                let title = self.renaming.as_mut().filter(|own| own.0 == entry.path);
                let selected = self.selection.has(&entry.path);
                let request = row::show(ui, entry, selected, title.map(|own| &mut own.1));
                asked.extend(request.map(|request| (number, request)));
            }
        });
        self.cursor.note(&shown);
        for (number, request) in asked {
            self.grant(number, request, env);
            ui.ctx().request_repaint();
        }
    }

    fn grant(&mut self, row: usize, request: Request, env: &mut Env) {
        let path = self.found.entries[self.found.places[row]].path.clone();
        match request {
            Request::Open(intent) => env.actions.push(Action::Open(Source::file(path), intent)),
            Request::Select { run } => {
                self.selection.toggle(&self.found.games().collect::<Vec<_>>(), row, run);
            }
            Request::Edit(title) => {
                let earlier = self.renaming.replace((path, title));
                self.changes.extend(earlier.map(|(path, title)| Change::Rename(path, title)));
            }
            Request::Rename(title) => {
                if self.renaming.take_if(|own| own.0 == path).is_some() {
                    self.changes.extend(title.map(|title| Change::Rename(path, title)));
                }
            }
        }
    }
}
