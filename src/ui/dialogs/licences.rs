//! The licences of the fonts and libraries in the program, with a page for each text.

use std::sync::LazyLock;

use egui::{Align, Label, Ui};

use crate::ui::look::icons::Icon;
use crate::ui::look::{editor, widgets};
use crate::ui::text::words::t;

/// `packaging/licences` writes the file. A row of hashes begins a page, and a title follows it.
static PAGES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let rule = "#".repeat(80);
    include_str!("../../../assets/licences.txt").split(&rule).map(str::trim).collect()
});

pub struct Licences {
    query: String,
    found: Vec<&'static str>,
    page: usize,
    /// Set when another page has come up, which is to be shown from its top.
    scroll_to_top: bool,
}

impl Licences {
    pub fn new() -> Licences {
        Licences { query: String::new(), found: PAGES.clone(), page: 0, scroll_to_top: true }
    }

    pub fn body(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.scroll_to_top) {
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        // The same height for every page, so that the buttons stay where they are.
        ui.set_min_height(ui.available_height());
        let Some(page) = self.found.get(self.page) else {
            ui.label(t!("licences-none"));
            return;
        };
        let (title, text) = page.split_once('\n').unwrap_or((page, ""));
        ui.label(widgets::strong(title.trim(), 16.0));
        for paragraph in paragraphs(text) {
            ui.add(Label::new(paragraph).wrap());
        }
    }

    /// The buttons that turn the pages, and the search field, laid out from the right.
    pub fn controls(&mut self, ui: &mut Ui) {
        let before = self.page;
        let count = self.found.len();
        if widgets::icon_button(ui, count > 1, Icon::Forward, t!("page-next")) {
            self.page = (self.page + 1) % count;
        }
        ui.label(t!("licences-page", page = count.min(self.page + 1), count = count));
        if widgets::icon_button(ui, count > 1, Icon::Back, t!("page-previous")) {
            self.page = (self.page + count - 1) % count;
        }
        self.scroll_to_top |= self.page != before;
        if editor::line(ui, &mut self.query, t!("licences-search"), 220.0).changed() {
            let query = self.query.trim().to_lowercase();
            let fits = |page: &&str| page.to_lowercase().contains(&query);
            self.found = PAGES.iter().copied().filter(fits).collect();
            (self.page, self.scroll_to_top) = (0, true);
        }
    }

    /// What a screen reader is told of the page.
    pub fn title(&self) -> String {
        match self.found.get(self.page).and_then(|page| page.lines().next()) {
            Some(title) => {
                let place = t!("licences-page", page = self.page + 1, count = self.found.len());
                format!("{title}, {place}")
            }
            None => t!("licences-none"),
        }
    }
}

/// The texts are broken into lines for a terminal. Here only a list's items keep their own lines.
fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs = vec![String::new()];
    for line in text.lines().map(str::trim) {
        match paragraphs.last_mut() {
            Some(last) if !line.is_empty() => {
                last.push(if line.starts_with("* ") { '\n' } else { ' ' });
                last.push_str(line);
            }
            _ => paragraphs.push(String::new()),
        }
    }
    paragraphs.iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
}
