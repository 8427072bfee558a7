//! The list of games: what is searched for, what was found, and what is done with it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Checkbox, Key, Layout, Modifiers, RichText, ScrollArea, Ui};

use super::cursor::RowCursor;
use super::filters;
use super::lines;
use super::row::{self, RowRequest};
use super::selection::Selection;
use crate::jobs::Job;
use crate::store::Change;
use crate::store::library::{self, Entry, Query};
use crate::ui::look::theme::CONTROL;
use crate::ui::look::{editor, widgets};
use crate::ui::shell::action::{Action, Export};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::{Language, t};

/// The answer of a search. It stays on the screen until the next one is there.
#[derive(Default)]
struct SearchResult {
    entries: Arc<[Entry]>,
    places: Vec<usize>,
}

impl SearchResult {
    fn games(&self) -> impl Iterator<Item = &Entry> {
        self.places.iter().map(|&place| &self.entries[place])
    }
}

#[derive(Default)]
pub struct GameList {
    query: Query,
    searching: Option<Job<SearchResult>>,
    found: SearchResult,
    cursor: RowCursor,
    selection: Selection,
    renaming: Option<(PathBuf, String)>,
    /// Whether the query has changed since the list was last at its top.
    scroll_to_top: bool,
}

impl GameList {
    /// Begins to search these games, and gives up any earlier search.
    pub fn search(&mut self, entries: &Arc<[Entry]>, env: &Env) {
        let (entries, language) = (Arc::clone(entries), Language::current());
        let query = Query { own_name: env.settings.names[0].clone(), ..self.query.clone() };
        self.searching = Some(env.job(move |stop, _| {
            language.apply();
            let places =
                library::search(&entries, &query, |entry| lines::of(entry).join(" "), stop);
            SearchResult { entries, places }
        }));
    }

    pub fn set_query(&mut self, query: Query, entries: &Arc<[Entry]>, env: &Env) {
        (self.query, self.scroll_to_top) = (query, true);
        self.search(entries, env);
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, entries: &Arc<[Entry]>, can_undo: bool) {
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if let Some(found) = env.answer(Job::finish(&mut self.searching)) {
            self.selection.narrow(found.games());
            self.found = found;
            if std::mem::take(&mut self.scroll_to_top) {
                area = area.vertical_scroll_offset(0.0);
            }
        }
        self.keys(ui, env);
        let before = self.query.clone();
        self.search_field(ui);
        ui.horizontal(|ui| {
            filters::rules(ui, &mut self.query.rules);
            filters::standing(ui, &mut self.query.standing);
            filters::own_side(ui, &mut self.query.own_side);
        });
        self.bar(ui, env, can_undo);
        if self.query != before {
            self.set_query(self.query.clone(), entries, env);
        }
        self.rows(ui, env, area);
    }

    /// If only the games between two players are shown, a button beside the field undoes that.
    fn search_field(&mut self, ui: &mut Ui) {
        widgets::from_right(ui, |ui| {
            if let Some(names) = &self.query.between {
                let [first, second] = names.each_ref().map(|name| phrases::short(name, 12));
                if widgets::toggle(ui, true, t!("filter-between", first = first, second = second))
                    .clicked()
                {
                    self.query.between = None;
                }
            }
            editor::line(ui, &mut self.query.words, t!("filter-search"), f32::INFINITY);
        });
    }

    fn keys(&mut self, ui: &Ui, env: &mut Env) {
        if !widgets::keys_are_free(ui.ctx()) {
            return;
        }
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::A)) {
            self.selection.add(self.found.games());
        }
        if self.selection.count() > 0 && widgets::take_key(ui.ctx(), Key::Delete) {
            self.delete(env);
        }
        if self.renaming.is_none() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.selection.clear();
        }
    }

    fn selected(&self) -> impl Iterator<Item = &Entry> {
        self.found.games().filter(|entry| self.selection.has(&entry.path))
    }

    fn delete(&mut self, env: &mut Env) {
        let paths = self.selected().map(|entry| entry.path.clone()).collect();
        env.actions.push(Action::ChangeLibrary(Change::Delete(paths)));
        self.selection.clear();
    }

    /// The selected games, without the files that are broken.
    fn export(&self) -> Export {
        let (mut paths, mut pairs) = (Vec::new(), BTreeSet::new());
        for entry in self.selected() {
            if let Ok(summary) = &entry.summary {
                let mut names = summary.players.0.clone().map(|player| player.name);
                names.sort();
                pairs.insert(names);
                paths.push(entry.path.clone());
            }
        }
        let players = if pairs.len() == 1 { pairs.pop_first() } else { None };
        Export::SavedGames { paths, players }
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
                    self.selection_buttons(ui, env);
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

    fn selection_buttons(&mut self, ui: &mut Ui, env: &mut Env) {
        if widgets::button(ui, t!("library-delete")) {
            self.delete(env);
        }
        // Only the broken files are looked up, as this is asked in every frame.
        let broken = self.found.games().filter(|entry| entry.summary.is_err());
        let broken = broken.filter(|entry| self.selection.has(&entry.path)).count();
        if widgets::button_if(ui, broken < self.selection.count(), t!("library-export")) {
            env.actions.push(Action::Export(self.export()));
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
            self.handle(number, request, env);
            ui.ctx().request_repaint();
        }
    }

    fn handle(&mut self, row: usize, request: RowRequest, env: &mut Env) {
        let path = self.found.entries[self.found.places[row]].path.clone();
        match request {
            RowRequest::Open => env.actions.push(Action::open_file(path)),
            RowRequest::Select { run } => {
                self.selection.toggle(&self.found.games().collect::<Vec<_>>(), row, run);
            }
            RowRequest::Edit(title) => {
                if let Some((path, title)) = self.renaming.replace((path, title)) {
                    env.actions.push(Action::ChangeLibrary(Change::Rename(path, title)));
                }
            }
            RowRequest::Rename(title) => {
                if self.renaming.take_if(|(renamed, _)| *renamed == path).is_some()
                    && let Some(title) = title
                {
                    env.actions.push(Action::ChangeLibrary(Change::Rename(path, title)));
                }
            }
        }
    }
}
