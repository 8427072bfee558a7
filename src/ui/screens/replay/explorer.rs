//! The explorer's table: each move with its result, its traps and the player's own games.

use std::sync::Arc;

use egui::{Button, Popup, RichText, Ui, Vec2};

use crate::engine::Value;
use crate::rules::{BySide, Move, Position};
use crate::training::explorer::ExplorerRow;
use crate::training::own_games::{self, Occurrence, OwnGames};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, PracticeAction};
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;
use crate::ui::text::{phrases, practice, values};

/// Each column's share of the width: the move, the result, the traps and the games.
const COLUMNS: [f32; 4] = [0.31, 0.2, 0.2, 0.29];
const ROW: f32 = 2.5 * GAP;
/// The list of a move's games has only so many, the newest.
const MOST_GAMES: usize = 12;

pub struct Explorer {
    position: Position,
    rows: Vec<ExplorerRow>,
    /// The games of each row, and the index in which they were looked up.
    games: Option<(Arc<OwnGames>, Vec<Vec<Occurrence>>)>,
    has_asked_for_index: bool,
}

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.0)
}

/// A row of the table. `cell` fills the column with this number.
fn table_row(ui: &mut Ui, mut cell: impl FnMut(&mut Ui, usize)) {
    let (_, rect) = ui.allocate_space(Vec2::new(ui.available_width(), ROW));
    let mut left = rect.left();
    for (column, share) in COLUMNS.into_iter().enumerate() {
        let room = rect.with_min_x(left).with_max_x(left + share * rect.width());
        let layout = egui::Layout::left_to_right(egui::Align::Center);
        cell(&mut ui.new_child(egui::UiBuilder::new().max_rect(room).layout(layout)), column);
        left = room.right();
    }
}

/// The value in a few characters, or else the turns to the next capture.
fn result(row: &ExplorerRow) -> String {
    let capture = row.turns_to_capture.map_or(String::new(), |turns| format!(" ×{turns}"));
    values::brief(row.value) + &capture
}

impl Explorer {
    pub fn new(position: Position) -> Explorer {
        Explorer { position, rows: Vec::new(), games: None, has_asked_for_index: false }
    }

    /// An empty table for another position of the same analysis.
    pub fn moved_to(&self, position: Position) -> Explorer {
        Explorer { has_asked_for_index: self.has_asked_for_index, ..Explorer::new(position) }
    }

    pub fn set_rows(&mut self, rows: Vec<ExplorerRow>) {
        (self.rows, self.games) = (rows, None);
    }

    /// Of the best move, where the length of its win or loss is not known.
    pub fn turns_to_capture(&self) -> Option<u32> {
        self.rows.first()?.turns_to_capture
    }

    fn look_up_games(&mut self, env: &mut Env) {
        if !std::mem::replace(&mut self.has_asked_for_index, true) {
            env.practise(PracticeAction::IndexGames);
        }
        let index = env.trainer.own_games();
        if self.games.as_ref().is_none_or(|(used, _)| !Arc::ptr_eq(used, index)) {
            let moves: Vec<Move> = self.rows.iter().map(|row| row.mv).collect();
            self.games = Some((Arc::clone(index), index.with_moves(&self.position, &moves)));
        }
    }

    /// Explains the signs that the table has, and so the board too.
    fn legend(&self) -> String {
        let sign = |row: &ExplorerRow| match row.value {
            Value::Final(_) => "lead",
            Value::Lead(_) => "about",
            Value::Estimate(_) => "pieces",
            _ if row.turns_to_capture.is_some() => "capture",
            value if value.standing() == 0.0 => "draw",
            _ => "win",
        };
        let has = |name: &&str| self.rows.iter().any(|row| sign(row) == *name);
        let signs = ["win", "capture", "draw", "lead", "about", "pieces"].into_iter().filter(has);
        signs.map(|name| t!(format!("legend-{name}"))).collect::<Vec<_>>().join(" ")
    }

    /// Returns a move that was clicked.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Move> {
        self.look_up_games(env);
        if self.rows.is_empty() {
            return None;
        }
        ui.spacing_mut().button_padding = Vec2::new(2.0, 0.0);
        ui.weak(small(self.legend()));
        table_row(ui, |ui, column| {
            let id = ["move", "result", "traps", "games"][column];
            let title = egui::Label::new(widgets::strong(t!(format!("explorer-{id}")), 12.0));
            ui.add(title.truncate()).on_hover_text(t!(format!("explorer-{id}-help")));
        });
        let mut clicked = None;
        for (row, games) in self.rows.iter().zip(&self.games.as_ref()?.1) {
            table_row(ui, |ui, column| match column {
                0 => clicked = clicked.or(move_button(ui, row)),
                1 => widgets::one_line(ui, small(result(row))),
                2 => {
                    let share = row
                        .replies
                        .map(|replies| t!("explorer-percent", percent = replies.percent()));
                    widgets::one_line(ui, small(share.unwrap_or_else(|| "–".to_owned())));
                }
                _ => games_button(ui, env, &self.position, row.mv, games),
            });
        }
        clicked
    }
}

fn move_button(ui: &mut Ui, row: &ExplorerRow) -> Option<Move> {
    let mut name = t!("explorer-row", move = row.mv.to_string(), result = result(row));
    if let Some(replies) = row.replies {
        name +=
            &format!(", {}", t!("explorer-replies", losing = replies.losing, all = replies.all));
    }
    if !row.mirrors.is_empty() {
        name += &format!(", {}", t!("explorer-mirrors", moves = practice::moves(&row.mirrors, 15)));
    }
    let button = Button::new(widgets::strong(row.mv.to_string(), 12.0)).frame_when_inactive(false);
    ui.add(button.truncate()).accessible_name(&name).on_hover_text(name).clicked().then_some(row.mv)
}

/// The count and the score, which open the list of those games.
fn games_button(ui: &mut Ui, env: &mut Env, position: &Position, mv: Move, games: &[Occurrence]) {
    let Some(score) = own_games::score(games) else { return };
    let text = format!("{} · {}", games.len(), t!("explorer-percent", percent = score));
    let name = t!("explorer-own", move = mv.to_string(), games = games.len(), score = score);
    let link = ui.link(small(text)).accessible_name(&name).on_hover_text(name);
    Popup::menu(&link).show(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for Occurrence { game, result } in games.iter().take(MOST_GAMES) {
            let pairing = phrases::pairing(position.game(), BySide(game.players.0.each_ref()));
            let mut text = t!("explorer-game", players = pairing, result = result.to_string());
            text.extend(game.date.map(|date| format!(", {date}")));
            if ui.button(text).clicked() {
                env.actions.push(Action::open_file(&game.path));
            }
        }
    });
}
