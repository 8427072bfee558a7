//! The list of moves, numbered as in PGN, with comments, and with variations set in where they branch.

use egui::{Align2, Id, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::review::Review;
use super::rows::{ListRow, RowContent, rows};
use crate::engine::review::Mark;
use crate::game::{Match, NodeId};
use crate::rules::{BySide, Position, Side};
use crate::ui::board;
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::text::words::t;
use crate::ui::text::{phrases, times, values};

const ROW: f32 = 2.75 * GAP;
/// Fills a move's context menu.
type ContextMenu<'a> = Option<&'a mut dyn FnMut(&mut Ui)>;

#[derive(Default)]
pub struct MoveList {
    rows: Vec<ListRow>,
    /// The node that has been scrolled into view, and the height that the list had then.
    followed: Option<(NodeId, f32)>,
}

/// What the list is drawn from.
pub struct ListScene<'a> {
    pub game: &'a Match,
    pub current: NodeId,
    pub review: Option<&'a Review>,
    /// The moves of a temporary variation, which are drawn fainter.
    pub temporary: &'a [NodeId],
}

impl MoveList {
    pub fn new(game: &Match) -> MoveList {
        MoveList { rows: rows(game), followed: None }
    }

    /// Returns a move that was clicked. A right click counts as one too, so the menu is that of the
    /// current move.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &ListScene<'_>,
        mut menu: ContextMenu<'_>,
    ) -> Option<NodeId> {
        let (game, at) = (scene.game, scene.current);
        if game.tree()[NodeId::ROOT].children.is_empty() {
            ui.weak(t!("moves-none"));
        }
        let mut clicked = None;
        let following = (at, ui.available_height());
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).animated(false);
        area.min_scrolled_height(ROW).show_rows(ui, ROW, self.rows.len(), |ui, visible| {
            if self.followed.replace(following) != Some(following) {
                let row = self.rows.iter().position(|row| row.has_move(at)).unwrap_or(0);
                let top = ui.cursor().top() + (row as f32 - visible.start as f32) * ROW;
                // With room to spare, as the list fades towards its ends.
                let span = top - ROW / 2.0..=top + 1.5 * ROW;
                ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), span), None);
            }
            widgets::scroll_by_keys(ui);
            for row in &self.rows[visible] {
                clicked = clicked.or(scene.row(ui, row, &mut menu));
            }
        });
        clicked
    }
}

impl ListScene<'_> {
    fn row(&self, ui: &mut Ui, row: &ListRow, menu: &mut ContextMenu<'_>) -> Option<NodeId> {
        let palette = Palette::of(ui);
        let mut rect = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
        if row.depth > 0 {
            rect.min.x += GAP * row.depth.min(3) as f32;
            let ground = rect.with_min_y(rect.top() + if row.opens { 2.0 } else { 0.0 });
            ui.painter().rect_filled(ground, 0.0, palette.table);
            ui.painter().vline(ground.left(), ground.y_range(), (2.0, palette.accent));
        }
        let (margin, cells) = rect.split_left_right_at_x(rect.left() + 3.5 * GAP);
        let moves = match row.content {
            RowContent::Moves(moves) => moves,
            RowContent::Comment(id) => {
                let text = RichText::new(phrases::short(&self.game.tree()[id].note.comment, 300));
                return line(ui, cells, text.italics()).clicked().then_some(id);
            }
            RowContent::Title => {
                line(ui, rect, widgets::strong(phrases::short(self.game.title(), 200), 12.0));
                return None;
            }
            RowContent::Tag(place) => {
                let (name, value) = self.game.details().tags.get(place)?;
                let text = format!("{}: {}", phrases::short(name, 30), phrases::short(value, 200));
                line(ui, rect, text.into());
                return None;
            }
        };
        let number = self.game.move_number(moves[0].or(moves[1])?);
        let end = margin.right_center() - vec2(GAP / 2.0, 0.0);
        ui.painter().text(
            end,
            Align2::RIGHT_CENTER,
            format!("{number}."),
            regular(12.0),
            palette.weak,
        );
        let cells: [Rect; 2] = cells.split_left_right_at_fraction(0.5).into();
        let mut clicked = None;
        for (cell, id) in cells.into_iter().zip(moves) {
            let Some(id) = id else {
                let at = cell.left_center() + vec2(4.0, 0.0);
                let gap = if moves[1].is_some() { "…" } else { "" };
                ui.painter().text(at, Align2::LEFT_CENTER, gap, regular(14.0), palette.weak);
                continue;
            };
            let response = self.cell(ui, cell, id, row.depth > 0);
            let by_right = menu.is_some() && response.secondary_clicked();
            clicked = clicked.or((response.clicked() || by_right).then_some(id));
            if let Some(menu) = menu {
                response.context_menu(|ui| menu(ui));
            }
        }
        clicked
    }

    /// The seeds that each side took in the move to a node. A move of Mølle names its captures itself.
    fn seeds_taken(&self, id: NodeId) -> BySide<u8> {
        let tree = self.game.tree();
        match (tree[id].parent.map(|parent| tree[parent].position), tree[id].position) {
            (Some(Position::Obridjie(before)), Position::Obridjie(after)) => {
                BySide::from_fn(|side| after.store(side) - before.store(side))
            }
            _ => BySide::default(),
        }
    }

    fn cell(&self, ui: &Ui, cell: Rect, id: NodeId, variation: bool) -> Response {
        let (palette, node, current) = (Palette::of(ui), &self.game.tree()[id], id == self.current);
        let mv = node.mv.map(|mv| mv.to_string()).unwrap_or_default();
        let mark = self.review.and_then(|review| review.verdict(self.game, id)).map(|own| own.mark);
        let (taken, mover) = (self.seeds_taken(id), !node.position.turn());
        // Only the current move is a stop for the Tab key, as the arrows reach the others.
        let sense = if current || variation { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(cell, Id::unique(("move", id)), sense);
        response.widget_info(|| {
            let mut name = t!(
                "moves-name",
                number = self.game.move_number(id),
                side = phrases::side(node.position.game(), !node.position.turn()),
                move = &mv,
                kind = if variation { "variation" } else { "played" }
            );
            name.extend(mark.map(|mark| format!(", {}", values::mark(mark))));
            for side in [mover, !mover].into_iter().filter(|&side| taken[side] > 0) {
                let taker = phrases::side(node.position.game(), side);
                name += &format!(", {}", t!("moves-takes", name = taker, seeds = taken[side]));
            }
            WidgetInfo::selected(Role::Button, true, current, name)
        });
        if current || response.hovered() {
            ui.painter().rect_filled(
                cell,
                4.0,
                if current { palette.selected } else { palette.button },
            );
        }
        let size = if variation || cell.width() < 100.0 && mv.len() > 5 { 12.0 } else { 14.0 };
        let colour = match mark {
            Some(mark) if mark.is_error() => palette.mark(mark),
            _ if self.temporary.contains(&id) => palette.weak,
            _ => palette.text,
        };
        let glyph = mark.and_then(Mark::glyph).or(node.note.glyph);
        let text = format!(
            "{mv}{} {}",
            captures_sign(taken, mover),
            glyph.and_then(board::glyph_sign).unwrap_or("")
        );
        let font = if current { bold(size) } else { regular(size) };
        let written = ui.painter().text(
            cell.left_center() + vec2(4.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            font,
            colour,
        );
        if let Some(time) = self.game.time_spent(id)
            && cell.right() - written.right() > 6.0 * GAP
        {
            let end = cell.right_center() - vec2(GAP / 2.0, 0.0);
            ui.painter().text(
                end,
                Align2::RIGHT_CENTER,
                times::spent(time),
                regular(11.0),
                palette.weak,
            );
        }
        if self.review.is_some_and(|review| review.earns_tick(self.game, id)) {
            let tick =
                Rect::from_center_size(written.right_center() + vec2(5.0, 0.0), vec2(9.0, 9.0));
            Icon::Check.paint(ui.painter(), tick, palette.accent);
        }
        response
    }
}

/// " +4" for seeds that the mover took, and " −4" for those that went to the opponent.
fn captures_sign(taken: BySide<u8>, mover: Side) -> String {
    let signed =
        [('+', taken[mover]), ('−', taken[!mover])].into_iter().filter(|&(_, seeds)| seeds > 0);
    signed.map(|(sign, seeds)| format!(" {sign}{seeds}")).collect()
}

/// A row of text. What does not fit is shown when it is pointed at.
fn line(ui: &mut Ui, rect: Rect, text: RichText) -> Response {
    let place = egui::UiBuilder::new()
        .max_rect(rect)
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    ui.new_child(place).add(egui::Label::new(text.size(12.0).weak()).truncate().sense(Sense::CLICK))
}
