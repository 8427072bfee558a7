//! Editing a text of any length. Laying out a character takes some hundred bytes, so a field gets
//! only one page of a very long text, and the rest stays as it is.

use std::ops::Range;

use egui::{Id, Response, TextEdit, Ui, ViewportCommand};

use super::icons::Icon;
use super::theme::GAP;
use super::widgets;
use crate::ui::text::words::t;

/// The bytes of a page.
const PAGE: usize = 10_000;
/// A page may grow to this many characters while it is edited.
const MOST: usize = 5 * PAGE;

/// The part of a text that a field shows.
#[derive(Clone)]
struct Page {
    range: Range<usize>,
    /// The length of the whole text. Another length means another text.
    of: usize,
}

impl Page {
    fn at(text: &str, start: usize) -> Page {
        let range = text.floor_char_boundary(start)..text.floor_char_boundary(start + PAGE);
        Page { range, of: text.len() }
    }

    fn recall(ui: &Ui, id: Id, text: &str) -> Page {
        let known = ui.data(|data| data.get_temp::<Page>(id));
        let fits = |page: &Page| page.of == text.len() && text.get(page.range.clone()).is_some();
        known.filter(fits).unwrap_or_else(|| Page::at(text, 0))
    }

    /// Lets `add` edit this page, and gives the whole new text if it did.
    fn edit(
        mut self,
        ui: &mut Ui,
        id: Id,
        text: &str,
        add: impl FnOnce(&mut Ui, &mut String) -> Response,
    ) -> (Response, Option<String>) {
        let mut part = text[self.range.clone()].to_owned();
        let response = add(ui, &mut part);
        clipboard_menu(ui, &response);
        let edited = (part != text[self.range.clone()]).then(|| {
            let whole = [&text[..self.range.start], &part, &text[self.range.end..]].concat();
            (self.range.end, self.of) = (self.range.start + part.len(), whole.len());
            whole
        });
        ui.data_mut(|data| data.insert_temp(id, self));
        (response, edited)
    }
}

/// The menu on a right click. A click in it takes the focus from the field, so the choice is
/// carried out a frame later, when the field can have the focus back.
fn clipboard_menu(ui: &Ui, field: &Response) {
    let choice = field.id.with("clipboard");
    if let Some(command) =
        ui.data_mut(|data| data.remove_temp::<Option<ViewportCommand>>(choice)).flatten()
    {
        field.request_focus();
        ui.ctx().send_viewport_cmd(command);
    }
    field.context_menu(|ui| {
        for (label, command) in [
            (t!("field-cut"), ViewportCommand::RequestCut),
            (t!("field-copy"), ViewportCommand::RequestCopy),
            (t!("field-paste"), ViewportCommand::RequestPaste),
        ] {
            if ui.button(label).clicked() {
                ui.data_mut(|data| data.insert_temp(choice, Some(command)));
                ui.ctx().request_repaint();
            }
        }
    });
}

/// A line of text to edit, with its name as the hint.
pub fn line(ui: &mut Ui, text: &mut String, name: String, width: f32) -> Response {
    let id = ui.next_auto_id().with("page");
    let (response, edited) = Page::recall(ui, id, text).edit(ui, id, text, |ui, part| {
        let edit = TextEdit::singleline(part).char_limit(MOST).hint_text(name.clone());
        let edit = edit.desired_width(width).margin(egui::Margin::symmetric(GAP as i8, 6));
        ui.add(edit).accessible_name(name)
    });
    if let Some(edited) = edited {
        *text = edited;
    }
    response
}

/// Several lines to edit, with buttons to turn the pages if there are several. Gives the new text
/// if it was changed.
pub fn paragraphs(
    ui: &mut Ui,
    id: Id,
    text: &str,
    name: String,
    rows: usize,
) -> (Response, Option<String>) {
    let mut page = Page::recall(ui, id, text);
    if page.range.len() < text.len() {
        ui.horizontal(|ui| {
            let Range { start, end } = page.range;
            if widgets::icon_button(ui, start > 0, Icon::Back, t!("page-previous")) {
                page = Page::at(text, start.saturating_sub(PAGE));
            }
            if widgets::icon_button(ui, end < text.len(), Icon::Forward, t!("page-next")) {
                page = Page::at(text, end);
            }
            let step = page.range.start.div_ceil(PAGE) + 1;
            let steps = step + (text.len() - page.range.end).div_ceil(PAGE);
            ui.weak(t!("step-of", step = step, steps = steps));
        });
    }
    let height = 2.5 * GAP * (rows + 1) as f32;
    let salt = id.with(page.range.start);
    page.edit(ui, id, text, |ui, part| {
        let edit = TextEdit::multiline(part).id_salt(salt).char_limit(MOST).hint_text(name.clone());
        let edit = edit.desired_rows(rows).desired_width(f32::INFINITY).margin(GAP / 2.0);
        let area = egui::ScrollArea::vertical().id_salt(salt).max_height(height);
        area.min_scrolled_height(height).show(ui, |ui| ui.add(edit).accessible_name(name)).inner
    })
}
