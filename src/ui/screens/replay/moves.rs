//! The list of moves, with variations indented where they branch.

use egui::{Align2, Id, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::review::Review;
use crate::engine::review::Mark;
use crate::game::{Match, Node, NodeId};

use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

const ROW: f32 = 3.0 * GAP;

/// A move of the first side and the answer to it; either may be missing.
struct Row {
    /// 0 for the match as played.
    depth: usize,
    /// The turn that its first move makes.
    number: usize,
    moves: [Option<NodeId>; 2],
}

#[derive(Default)]
pub struct MoveList {
    rows: Vec<Row>,
    /// The node that has been scrolled into view, and the height that the list had then.
    followed: Option<(NodeId, f32)>,
}

impl MoveList {
    pub fn new(game: &Match) -> MoveList {
        let mut rows: Vec<Row> = Vec::new();
        // A move, its depth, and whether it continues the line before it.
        let mut stack = vec![(NodeId::ROOT, 0, false)];
        while let Some((id, depth, continues)) = stack.pop() {
            let node: &Node = &game.tree()[id];
            if id != NodeId::ROOT {
                let column = !node.position.turn() as usize;
                let joins = continues
                    && column == 1
                    && rows.last().is_some_and(|row| row.moves == [node.parent, None]);
                if !joins {
                    rows.push(Row { depth, number: node.ply, moves: [None; 2] });
                }
                rows.last_mut().into_iter().for_each(|row| row.moves[column] = Some(id));
            }
            let variations = |ids: &[NodeId]| -> Vec<(NodeId, usize, bool)> {
                ids.iter().rev().map(|&id| (id, depth + 1, false)).collect()
            };
            match node.children.first() {
                // Whatever follows the last move played is analysis.
                Some(_) if id == game.head() => stack.extend(variations(&node.children)),
                next => stack.extend(next.map(|&next| (next, depth, true))),
            }
            if let Some(parent) = node.parent.filter(|_| continues) {
                stack.extend(variations(&game.tree()[parent].children[1..]));
            }
        }
        MoveList { rows, followed: None }
    }

    /// Returns a move that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Match,
        at: NodeId,
        review: Option<&Review>,
    ) -> Option<NodeId> {
        if self.rows.is_empty() {
            ui.weak(t!("moves-none"));
        }
        let mut clicked = None;
        let following = (at, ui.available_height());
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).animated(false);
        area.min_scrolled_height(ROW).show_rows(ui, ROW, self.rows.len(), |ui, visible| {
            if self.followed.replace(following) != Some(following) {
                let row =
                    self.rows.iter().position(|row| row.moves.contains(&Some(at))).unwrap_or(0);
                let top = ui.cursor().top() + (row as f32 - visible.start as f32) * ROW;
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW),
                    None,
                );
            }
            widgets::scroll_by_keys(ui);
            for row in &self.rows[visible] {
                clicked = clicked.or(show_row(ui, row, game, at, review));
            }
        });
        clicked
    }
}

fn show_row(
    ui: &mut Ui,
    row: &Row,
    game: &Match,
    at: NodeId,
    review: Option<&Review>,
) -> Option<NodeId> {
    let palette = Palette::of(ui);
    let mut rect = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
    if row.depth > 0 {
        rect.min.x += GAP * row.depth.min(3) as f32 / 2.0;
        ui.painter().rect_filled(rect, 0.0, palette.table);
        ui.painter().vline(rect.left(), rect.y_range(), (2.0, palette.weak));
    }
    let (margin, cells) = rect.split_left_right_at_x(rect.left() + 3.5 * GAP);
    let end = margin.right_center() - vec2(GAP / 2.0, 0.0);
    ui.painter().text(end, Align2::RIGHT_CENTER, row.number, regular(12.0), palette.weak);
    let cells: [Rect; 2] = cells.split_left_right_at_fraction(0.5).into();
    let mut clicked = None;
    for (cell, id) in cells.into_iter().zip(row.moves).filter_map(|(cell, id)| Some((cell, id?))) {
        let node = &game.tree()[id];
        let mv = node.mv.map(|mv| mv.to_string()).unwrap_or_default();
        let mark = review.and_then(|review| review.verdict(game, id)).map(|verdict| verdict.mark);
        // Only the current move is a stop for the Tab key, as the arrows reach the others.
        let sense = if id == at || row.depth > 0 { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(cell, Id::unique(("move", id)), sense);
        response.widget_info(|| {
            let kind = if row.depth == 0 { "played" } else { "variation" };
            let mut name = t!("moves-name", turn = node.ply, move = &mv, kind = kind);
            name.extend(mark.map(|mark| format!(", {}", phrases::mark(mark))));
            WidgetInfo::selected(Role::Button, true, id == at, name)
        });
        if id == at || response.hovered() {
            ui.painter().rect_filled(
                cell,
                4.0,
                if id == at { palette.selected } else { palette.button },
            );
        }
        let size = if cell.width() < 100.0 && mv.len() > 5 { 12.0 } else { 14.0 };
        let colour =
            mark.filter(|&mark| mark.is_error()).map_or(palette.text, |mark| palette.mark(mark));
        let text = mv + mark.map_or_else(|| glyph(node.note.glyph), sign);
        let font = if id == at { bold(size) } else { regular(size) };
        let written = ui.painter().text(
            cell.left_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            font,
            colour,
        );
        if mark == Some(Mark::Best) {
            let tick = Rect::from_center_size(
                written.right_center() + vec2(7.0, 0.0),
                egui::Vec2::splat(9.0),
            );
            crate::ui::look::icons::Icon::Check.paint(ui.painter(), tick, palette.accent);
        }
        if !node.note.comment.is_empty() {
            ui.painter().circle_filled(cell.right_top() + vec2(-5.0, 6.0), 3.0, palette.accent);
        }
        clicked = clicked.or(response.clicked().then_some(id));
    }
    clicked
}

fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::Best | Mark::Good => "",
        Mark::Inaccuracy => " ?!",
        Mark::Mistake => " ?",
        Mark::Blunder => " ??",
    }
}

/// What a record's author thought of a move.
fn glyph(number: Option<u8>) -> &'static str {
    let signs = ["", " !", " ?", " !!", " ??", " !?", " ?!"];
    number.and_then(|number| signs.get(usize::from(number)).copied()).unwrap_or_default()
}
