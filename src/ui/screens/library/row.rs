//! One saved game in the list.

use egui::{
    Align, Checkbox, CursorIcon, Id, Key, Layout, Rect, Response, RichText, Role, Sense, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use super::lines;
use crate::game::Kind;
use crate::store::library::Entry;
use crate::ui::board::{self, Detail, Marks};
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{GAP, Palette, ROUNDING};
use crate::ui::look::{editor, widgets};
use crate::ui::text::words::t;

pub const HEIGHT: f32 = 9.0 * GAP;
/// The width of the column of tick boxes.
pub const GUTTER: f32 = 4.0 * GAP;
const PICTURE: f32 = 13.0 * GAP;

pub enum RowRequest {
    Open,
    /// Tick or untick the game, and with `run` all those back to the one before.
    Select {
        run: bool,
    },
    /// Begin to edit the title.
    Edit(String),
    /// End the editing, with the new title unless it was called off.
    Rename(Option<String>),
}

/// The row as a control.
pub fn id(entry: &Entry) -> Id {
    Id::unique(("row", &entry.path))
}

/// A tick box that takes a click anywhere in its part of the gutter.
pub fn tick_box(ui: &mut Ui, gutter: Rect, tick: Checkbox<'_>, name: String) -> Response {
    let place = UiBuilder::new().max_rect(gutter.with_min_x(gutter.left() + GAP / 2.0));
    let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
    let mut ui = ui.new_child(place.layout(layout));
    // The usual outline is too faint for a box with no label.
    ui.visuals_mut().widgets.inactive.bg_stroke.color = Palette::of(&ui).weak;
    ui.add(tick).accessible_name(name)
}

/// `title` is the text being typed, while this game is renamed.
pub fn show(
    ui: &mut Ui,
    entry: &Entry,
    mut selected: bool,
    title: Option<&mut String>,
) -> Option<RowRequest> {
    let palette = Palette::of(ui);
    let rect = ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1;
    let (gutter, body) = rect.split_left_right_at_x(rect.left() + GUTTER);
    let (picture, rest) = body.split_left_right_at_x(body.left() + PICTURE);
    let lines = lines::of(entry);
    let place =
        UiBuilder::new().scope_id(Id::unique(&entry.path)).max_rect(rest.shrink2(vec2(GAP, 0.0)));
    let ui = &mut ui.new_child(place.layout(Layout::right_to_left(Align::Center)));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_label(lines[0].as_str());
    });
    let whole = ui.interact(body, id(entry), Sense::click());
    whole.widget_info(|| WidgetInfo::labeled(Role::Button, true, lines.join(", ")));
    let ground = match (selected, whole.hovered()) {
        (true, _) => palette.selected,
        (false, true) => palette.button,
        (false, false) => palette.card,
    };
    ui.painter().rect_filled(rect, ROUNDING, ground);
    match &entry.summary {
        Ok(summary) => {
            let room = picture.shrink2(vec2(0.0, GAP / 2.0));
            board::picture(ui, room, summary.position, Detail::Picture, &Marks::default());
        }
        Err(_) => Icon::Close.paint(ui.painter(), picture.shrink(2.5 * GAP), palette.error),
    }
    let name = t!("library-select", game = &lines[0]);
    let ticked = tick_box(ui, gutter, Checkbox::without_text(&mut selected), name).clicked();
    let clicked = whole.on_hover_cursor(CursorIcon::PointingHand).clicked() && title.is_none();
    let (held, space) = ui.input(|input| (input.modifiers, input.key_pressed(Key::Space)));
    let request = match ticked || clicked && (held.command || held.shift || space) {
        true => Some(RowRequest::Select { run: held.shift }),
        false => clicked.then_some(RowRequest::Open),
    };
    let pressed = buttons(ui, entry);
    let renamed = ui.with_layout(Layout::top_down(Align::Min), |ui| text(ui, lines, title)).inner;
    renamed.or(pressed).or(request)
}

/// Set while the field for the title has yet to take the focus.
fn fresh_field() -> Id {
    Id::unique("title")
}

fn buttons(ui: &mut Ui, entry: &Entry) -> Option<RowRequest> {
    let summary = entry.summary.as_ref().ok()?;
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let rename = widgets::icon_button(ui, true, Icon::Rename, t!("library-rename"));
    let label = match summary.kind {
        Kind::Study => t!("browser-open"),
        Kind::Game if summary.is_under_way() => t!("home-continue"),
        Kind::Game => t!("library-replay"),
    };
    let open = widgets::button(ui, label);
    if rename {
        ui.data_mut(|data| data.insert_temp(fresh_field(), true));
        return Some(RowRequest::Edit(summary.title.clone()));
    }
    open.then_some(RowRequest::Open)
}

fn text(
    ui: &mut Ui,
    [heading, state, facts]: [String; 3],
    title: Option<&mut String>,
) -> Option<RowRequest> {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add_space(6.0);
    let Some(title) = title else {
        widgets::one_line(ui, widgets::strong(heading, 15.0));
        widgets::one_line(ui, RichText::new(state).size(13.0));
        widgets::one_line(ui, RichText::new(facts).size(13.0).weak());
        return None;
    };
    let edit = editor::line(ui, title, t!("library-title"), f32::INFINITY);
    widgets::one_line(ui, RichText::new(t!("library-rename-help")).size(13.0).weak());
    if ui.data_mut(|data| data.remove_temp::<bool>(fresh_field())).is_some() {
        edit.request_focus();
        return None;
    }
    let kept = !ui.input(|input| input.key_pressed(Key::Escape));
    edit.lost_focus().then(|| RowRequest::Rename(kept.then(|| title.clone())))
}
