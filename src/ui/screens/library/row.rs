//! One saved game in the list.

use egui::{Align, Id, Key, Layout, RichText, Ui, UiBuilder, vec2};

use crate::rules::BySide;
use crate::store::library::{Entry, Summary};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::look::editor;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{GAP, Palette, ROUNDING};
use crate::ui::look::widgets;
use crate::ui::shell::action::Intent;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

pub const HEIGHT: f32 = 9.0 * GAP;

pub enum Request {
    Open(Intent),
    /// Begin to edit the title.
    Edit(String),
    /// End the editing, with the new title unless it was called off.
    Rename(Option<String>),
    Delete,
}

/// What a search looks through. It needs no translation, which keeps a long list quick.
pub fn searchable(entry: &Entry) -> String {
    let Ok(Summary { title, players, date, .. }) = &entry.summary else {
        return phrases::file_name(&entry.path);
    };
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    format!("{title}\n{}\n{}\n{date}", players.0[0].name, players.0[1].name)
}

/// The heading, and two lines under it.
fn lines(summary: &Summary) -> [String; 3] {
    let game = summary.position.game();
    let players = phrases::pairing(game, BySide(summary.players.0.each_ref()));
    let mut facts = vec![phrases::variant(summary.position.variant())];

    let mut state = vec![
        match summary.outcome {
            Some(end) => {
                phrases::result(end, &summary.position, &phrases::names(game, &summary.players))
            }
            None => t!("unfinished"),
        },
        t!("turns", turns = summary.turns),
    ];
    state.splice(1..1, summary.date.map(|date| date.to_string()));
    let heading = match phrases::short(&summary.title, 80) {
        title if title.is_empty() => players,
        title => {
            facts.insert(0, players);
            title
        }
    };
    [heading, state.join("  ·  "), facts.join("  ·  ")]
}

/// `title` is the text being typed, while this game is renamed.
pub fn show(ui: &mut Ui, entry: &Entry, title: Option<&mut String>) -> Option<Request> {
    let palette = Palette::of(ui);
    let rect = ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1;
    ui.painter().rect_filled(rect, ROUNDING, palette.card);
    let (picture, rest) = rect.shrink(GAP / 2.0).split_left_right_at_x(rect.left() + 15.0 * GAP);
    let [heading, state, facts] = match &entry.summary {
        Ok(summary) => {
            board::picture(ui, picture, summary.position, Detail::Picture, &Marks::default());
            lines(summary)
        }
        Err(fault) => {
            Icon::Close.paint(ui.painter(), picture.shrink(2.0 * GAP), palette.error);
            [phrases::file_name(&entry.path), t!("library-broken"), faults::of_disk(fault)]
        }
    };
    let place =
        UiBuilder::new().scope_id(Id::unique(&entry.path)).max_rect(rest.shrink2(vec2(GAP, 0.0)));
    let mut ui = ui.new_child(place.layout(Layout::right_to_left(Align::Center)));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(egui::Role::Group);
        node.set_label(heading.as_str());
    });
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let mut request = None;
    if widgets::icon_button(&mut ui, true, Icon::Delete, t!("library-delete")) {
        request = Some(Request::Delete);
    }
    let field = Id::unique("title");
    if let Ok(summary) = &entry.summary {
        if widgets::icon_button(&mut ui, true, Icon::Rename, t!("library-rename")) {
            request = Some(Request::Edit(summary.title.clone()));
            ui.data_mut(|data| data.insert_temp(field, true));
        }
        if widgets::button(&mut ui, t!("library-replay")) {
            request = Some(Request::Open(Intent::Replay));
        }
        if summary.outcome.is_none() && widgets::primary(&mut ui, t!("home-continue")) {
            request = Some(Request::Open(Intent::Resume));
        }
    }
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add_space(2.0);
        let Some(title) = title else {
            widgets::one_line(ui, widgets::strong(heading, 15.0));
            widgets::one_line(ui, RichText::new(state).size(13.0));
            return widgets::one_line(ui, RichText::new(facts).size(13.0).weak());
        };
        let edit = editor::line(ui, title, t!("library-title"), f32::INFINITY);
        widgets::one_line(ui, RichText::new(t!("library-rename-help")).size(13.0).weak());
        if ui.data_mut(|data| data.remove_temp::<bool>(field)).is_some() {
            edit.request_focus();
        } else if edit.lost_focus() {
            let kept = !ui.input(|input| input.key_pressed(Key::Escape));
            request = Some(Request::Rename(kept.then(|| title.clone())));
        }
    });
    request
}
