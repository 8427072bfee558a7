//! The few controls from which every screen is made.

use egui::{
    Align, Button, ComboBox, Context, Event, Frame, Id, Key, Label, LayerId, Layout, Order,
    Response, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use crate::ui::look::fonts::bold;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{CONTROL, GAP, Palette, ROUNDING};

pub fn button(ui: &mut Ui, text: String) -> bool {
    button_if(ui, true, text)
}

pub fn button_if(ui: &mut Ui, enabled: bool, text: String) -> bool {
    ui.add_enabled(enabled, plain(text)).clicked()
}

/// An ordinary button, for a caller that needs its response.
pub fn plain<'a>(text: String) -> Button<'a> {
    Button::new(text).min_size(vec2(0.0, CONTROL))
}

/// The button for what most people want next.
pub fn primary(ui: &mut Ui, text: String) -> bool {
    let palette = Palette::of(ui);
    let text = RichText::new(text).font(bold(14.0)).color(palette.on_accent);
    ui.add(Button::new(text).fill(palette.accent).min_size(vec2(0.0, CONTROL))).clicked()
}

/// A button with its text on the left, however wide it is.
pub fn list_row<'a>(text: impl Into<RichText>) -> Button<'a> {
    Button::new((text.into(), egui::Atom::grow())).truncate()
}

pub fn icon_button(ui: &mut Ui, enabled: bool, icon: Icon, name: String) -> bool {
    let response = ui.add_enabled(enabled, Button::new("").min_size(Vec2::splat(CONTROL)));
    let colour = Palette::of(ui).text.gamma_multiply(if enabled { 1.0 } else { 0.35 });
    icon.paint(ui.painter(), response.rect.shrink(GAP), colour);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, &name));
    response.on_hover_text(name).clicked()
}

/// A button that stays down. It is bold and outlined then, so as not to depend on colour.
pub fn toggle(ui: &mut Ui, on: bool, text: String) -> Response {
    let text = if on { RichText::new(text).font(bold(14.0)) } else { text.into() };
    let button = Button::new(text).selected(on).min_size(vec2(0.0, CONTROL));
    ui.add(if on { button.stroke(Stroke::new(1.0, Palette::of(ui).accent)) } else { button })
}

/// Tells a screen reader what the controls in this `ui` choose between.
pub fn name_group(ui: &Ui, name: String) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::RadioGroup);
        node.set_label(name);
    });
}

/// A row of toggles of which one is down. `name` is for screen readers. True if the choice was
/// changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        name_group(ui, name);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
        for (option, text) in options {
            if toggle(ui, option == *value, text).clicked() && option != *value {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// A list that drops down. `name` is for screen readers.
pub fn list<T: PartialEq>(
    ui: &mut Ui,
    name: String,
    value: &mut T,
    options: Vec<(T, String)>,
) -> Response {
    let current = options.iter().find(|own| own.0 == *value).map(|own| own.1.clone());
    let current = current.unwrap_or_default();
    ui.spacing_mut().interact_size.y = CONTROL;
    let list = ComboBox::from_id_salt(&name).height(400.0);
    let entries = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (option, text) in options {
            if ui.selectable_value(value, option, text).clicked() {
                ui.close();
            }
        }
    };
    // On Linux a screen reader is given a list's name, but not its value.
    let spoken = format!("{name}, {current}");
    list.selected_text(current).show_ui(ui, entries).response.accessible_name(spoken)
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

/// A label that is cut short where the room ends.
pub fn one_line(ui: &mut Ui, text: RichText) {
    ui.add(Label::new(text).truncate());
}

pub fn card(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.line))
        .corner_radius(ROUNDING + 4)
        .inner_margin(1.5 * GAP)
}

/// An area that is painted by the caller, and is a button with this name.
pub fn hot_area(ui: &mut Ui, size: Vec2, name: &str) -> Response {
    let response = ui.allocate_response(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(response.rect, ROUNDING, Palette::of(ui).button);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A row of controls in the middle. Its width is known from the pass before.
pub fn centred_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let id = ui.next_auto_id().with("width");
    let known = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let room = ui.available_rect_before_wrap();
    let left = room.left() + ((room.width() - known) / 2.0).max(0.0).round();
    let row = room.with_min_x(left).with_max_y(room.top() + CONTROL);
    let mut inner =
        ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    add(&mut inner);
    let width = inner.min_rect().width();
    ui.allocate_space(vec2(room.width(), CONTROL));
    if (width - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a centred row changed its width");
        ui.ctx().request_repaint();
    }
}

/// A row that is filled from the right.
pub fn from_right(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), CONTROL);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), add);
}

/// A column in the middle, at most `width` wide.
pub fn column(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap();
    let margin = ((room.width() - width) / 2.0).max(0.0).round();
    ui.scope_builder(UiBuilder::new().max_rect(room.shrink2(vec2(margin, 0.0))), add);
}

/// A scrolling area that the page keys scroll too.
pub fn scrolling(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        scroll_by_keys(ui);
        add(ui);
    });
}

/// To be called inside a scrolling area.
pub fn scroll_by_keys(ui: &Ui) {
    if !ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id())) {
        return;
    }
    let pages = ui.input(|input| {
        input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(focused) = focused.filter(|focused| focused.gained_focus())
        && focused.layer_id == ui.layer_id()
        && ui.max_rect().x_range().contains(focused.rect.center().x)
    {
        ui.scroll_to_rect(focused.rect.expand(GAP), None);
    }
}

/// Whether a key is meant for the screen, and not for a dialog, a menu or a text field.
pub fn keys_are_free(ctx: &Context) -> bool {
    !ctx.text_edit_focused()
        && !ctx.any_popup_open()
        && ctx.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether a key was pressed by itself. It then does not move the focus as well.
pub fn take_key(ctx: &Context, key: Key) -> bool {
    let pressed = ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    if pressed {
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    pressed
}

/// Whether Enter was pressed for the screen, and is not just being held down.
pub fn take_enter(ctx: &Context) -> bool {
    let fresh = |event: &Event| matches!(event, Event::Key { key: Key::Enter, repeat: false, .. });
    keys_are_free(ctx)
        && ctx.input(|input| input.events.iter().any(fresh))
        && take_key(ctx, Key::Enter)
}

/// Outlines whatever has the keyboard's focus.
pub fn focus_ring(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    if let Some(response) = focused.and_then(|id| ui.ctx().read_response(id))
        && response.interact_rect.is_positive()
    {
        let palette = Palette::of(ui);
        let layer = LayerId::new(Order::Tooltip, Id::unique("focus"));
        for (width, colour) in [(6.0, palette.card), (2.5, palette.text)] {
            ui.ctx().layer_painter(layer).rect_stroke(
                response.interact_rect.expand(3.0),
                ROUNDING,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        }
    }
}

/// Whether this frame has the second half of a double click, which was meant for whatever stood
/// under the pointer at the first.
pub fn is_second_click(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.button_double_clicked(egui::PointerButton::Primary))
}
