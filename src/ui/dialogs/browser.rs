//! A file dialog of our own, for systems that offer none.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{ScrollArea, Ui, vec2};

use super::dialog::Dialog;
use crate::jobs::Job;
use crate::store::{FileError, InFile};
use crate::ui::look::editor;
use crate::ui::look::theme::Palette;
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::env::Env;
use crate::ui::system::picker::{FileQuestion, Purpose};
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

const ROW: f32 = 26.0;

/// Whether each entry is a file, and its name. Folders sort first.
type FolderListing = Result<Vec<(bool, OsString)>, FileError>;

pub struct Browser {
    purpose: Purpose,
    /// The name that is proposed in any folder.
    suggestion: String,
    folder: PathBuf,
    listing: FolderListing,
    job: Option<Job<FolderListing>>,
    /// A name in the folder, or a whole path.
    name: String,
    /// A file that exists, and is replaced if the user says so again.
    to_replace: Option<PathBuf>,
    needs_focus: bool,
}

fn list(folder: &Path) -> FolderListing {
    let mut entries: Vec<(bool, OsString)> = std::fs::read_dir(folder)
        .in_file(folder)?
        .flatten()
        .map(|entry| (!entry.path().is_dir(), entry.file_name()))
        .filter(|(_, name)| !name.as_encoded_bytes().starts_with(b"."))
        .collect();
    entries.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_ascii_lowercase()));
    Ok(entries)
}

impl Browser {
    pub fn new(FileQuestion { purpose, folder, name }: FileQuestion, env: &Env) -> Browser {
        let mut browser = Browser {
            purpose,
            folder: PathBuf::new(),
            listing: Ok(Vec::new()),
            job: None,
            suggestion: name.clone(),
            name,
            to_replace: None,
            needs_focus: true,
        };
        browser.enter(folder.unwrap_or_else(|| env.saved_games.folder()), env);
        browser
    }

    /// Opens with the question whether to replace a file.
    pub fn replacing(purpose: Purpose, file: PathBuf, env: &Env) -> Browser {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let question = FileQuestion { purpose, folder: file.parent().map(Path::to_owned), name };
        Browser { to_replace: Some(file), ..Browser::new(question, env) }
    }

    fn enter(&mut self, folder: PathBuf, env: &Env) {
        (self.folder, self.to_replace, self.listing) = (folder.clone(), None, Ok(Vec::new()));
        self.job = Some(env.job(move |_, _| list(&folder)));
    }

    /// True if the path is the answer.
    fn choose(&mut self, path: PathBuf, env: &mut Env) -> bool {
        if path.is_dir() {
            self.enter(path, env);
            return false;
        }
        let path = self.purpose.completed(path);
        if self.purpose.extension().is_some()
            && path.exists()
            && self.to_replace.as_ref() != Some(&path)
        {
            self.to_replace = Some(path);
            return false;
        }
        env.actions.push(Action::Picked(self.purpose, path));
        true
    }

    fn choose_typed(&mut self, env: &mut Env) -> bool {
        let path = self.folder.join(self.name.trim());
        if path.is_dir() {
            (self.name, self.needs_focus) = (self.suggestion.clone(), true);
        }
        self.choose(path, env)
    }

    fn entries(&self, ui: &mut Ui) -> Option<PathBuf> {
        let entries = self.listing.as_deref().unwrap_or_default();
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
        area.max_height(7.0 * ROW).min_scrolled_height(7.0 * ROW).show_rows(
            ui,
            ROW,
            entries.len(),
            |ui, rows| {
                widgets::scroll_by_keys(ui);
                for (is_file, name) in &entries[rows] {
                    let text = phrases::short(&name.to_string_lossy(), 80);
                    let text =
                        if *is_file { text.into() } else { widgets::strong(text + "/", 14.0) };
                    let row = widgets::list_row(text).frame_when_inactive(false);
                    if ui.add(row.min_size(vec2(ui.available_width(), ROW))).clicked() {
                        chosen = Some(self.folder.join(name));
                    }
                }
            },
        );
        chosen
    }
}

impl Dialog for Browser {
    fn title(&self) -> String {
        self.purpose.title()
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if let Some(listing) = env.answer(Job::finish(&mut self.job)) {
            self.listing = listing;
        }
        let mut chosen = None;
        ui.horizontal(|ui| {
            if widgets::button_if(ui, self.folder.parent().is_some(), t!("browser-up")) {
                chosen = self.folder.parent().map(Path::to_owned);
            }
            widgets::one_line(ui, phrases::short(&self.folder.to_string_lossy(), 200).into());
        });
        chosen = chosen.or(ui.scope(|ui| self.entries(ui)).inner);
        let field = editor::line(ui, &mut self.name, t!("browser-name"), f32::INFINITY);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.needs_focus) {
            field.request_focus();
            let mut state = TextEditState::default();
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
            state.cursor.set_char_range(Some(all));
            state.store(ui.ctx(), field.id);
        }

        if field.changed() {
            self.to_replace = None;
        }
        let warning = match (&self.to_replace, &self.listing) {
            (Some(path), _) => Some(t!("browser-exists", file = path.to_string_lossy())),
            (None, listing) => listing.as_ref().err().map(faults::of_disk),
        };
        if let Some(text) = warning {
            env.spoken += &format!("\n{text}");
            ui.colored_label(Palette::of(ui).warning, text);
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        // Only the button replaces a file, so that a double click or a second Enter cannot.
        if entered || chosen.is_some() {
            self.to_replace = None;
        }
        entered && self.choose_typed(env) || chosen.is_some_and(|path| self.choose(path, env))
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let done = match (self.to_replace.clone(), self.purpose.extension()) {
            (Some(path), _) => {
                widgets::primary(ui, t!("browser-replace")) && self.choose(path, env)
            }
            (None, Some(_)) => widgets::primary(ui, t!("browser-save")) && self.choose_typed(env),
            (None, None) => widgets::primary(ui, t!("browser-open")) && self.choose_typed(env),
        };
        widgets::button(ui, t!("cancel")) || done
    }
}
