//! The fields and menu entries with which a player changes a record.

use egui::{Button, Id, Response, Ui};

use crate::game::{Match, NodeId, Note};
use crate::ui::board::GLYPH_SIGNS;
use crate::ui::look::editor;
use crate::ui::shell::edit::RecordEdit;
use crate::ui::text::words::t;

/// The name of a study.
pub fn name_field(ui: &mut Ui, game: &Match) -> Option<RecordEdit> {
    let mut title = game.title().to_owned();
    editor::line(ui, &mut title, t!("study-name"), f32::INFINITY);
    (title != game.title()).then_some(RecordEdit::SetTitle(title))
}

/// The comment on a move, or at the root on the whole record.
pub fn comment_field(
    ui: &mut Ui,
    screen: Id,
    game: &Match,
    node: NodeId,
) -> (Response, Option<RecordEdit>) {
    let name = if node == NodeId::ROOT { t!("comment-game") } else { t!("comment-move") };
    let rows = if ui.ctx().content_rect().height() < 600.0 { 1 } else { 3 };
    let note = &game.tree()[node].note;
    let (field, edited) = editor::paragraphs(ui, screen.with(node), &note.comment, name, rows);
    let edit =
        edited.map(|comment| RecordEdit::SetNote { node, note: Note { comment, ..note.clone() } });
    (field, edit)
}

/// The entries of a menu that change a move.
pub fn menu_entries(ui: &mut Ui, game: &Match, node: NodeId) -> Option<RecordEdit> {
    let note = &game.tree()[node].note;
    let mut chosen = None;
    if node != NodeId::ROOT {
        ui.separator();
        if ui.add_enabled(game.can_promote(node), Button::new(t!("variation-promote"))).clicked() {
            chosen = Some(RecordEdit::Promote(node));
        }
        if ui.add_enabled(game.can_delete(node), Button::new(t!("variation-delete"))).clicked() {
            chosen = Some(RecordEdit::Delete(node));
        }
        ui.menu_button(t!("glyph-menu"), |ui| {
            for (sign, number) in GLYPH_SIGNS.into_iter().zip(1..) {
                let is_set = note.glyph == Some(number);
                let name = t!(format!("glyph-{number}"));
                let entry = Button::new(&name).shortcut_text(sign).selected(is_set);
                if ui.add(entry).accessible_name(name).clicked() {
                    let glyph = if is_set { None } else { Some(number) };
                    chosen =
                        Some(RecordEdit::SetNote { node, note: Note { glyph, ..note.clone() } });
                }
            }
        });
    }
    if !note.drawings.is_empty() && ui.button(t!("drawings-remove")).clicked() {
        let note = Note { drawings: Vec::new(), ..note.clone() };
        chosen = Some(RecordEdit::SetNote { node, note });
    }
    if chosen.is_some() {
        ui.close();
    }
    chosen
}
