//! The value of every move in the position on the board.

use egui::{Color32, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::explorer::Explorer;
use crate::engine::{Budget, Value};
use crate::game::{Match, NodeId};
use crate::jobs::Job;
use crate::rules::{BySide, Move, Position, Side};
use crate::training::explorer::{self, ExplorerRow};
use crate::ui::look::theme::{GAP, Palette, rgb};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::Names;
use crate::ui::text::values;
use crate::ui::text::words::t;

/// An estimate is shown at once and then improved, until the engine rests.
const BUDGETS: [u64; 3] = [20_000, 400_000, 5_000_000];

pub struct Analysis {
    pub node: NodeId,
    position: Position,
    job: Option<Job<(), Vec<ExplorerRow>>>,
    /// Every move with its value, the best first.
    pub values: Vec<(Move, Value)>,
    pub explorer: Explorer,
    /// From -1 to 1 for the first side. It stays while the next position is searched.
    standing: f32,
}

impl Analysis {
    pub fn start(game: &Match, node: NodeId, env: &Env) -> Analysis {
        let history = game.tree().history(node);
        let position = history.position;
        let mut budgets = BUDGETS.into_iter();
        let search = || {
            env.engine.run_in_steps(move |engine, stop, report| {
                let values = budgets
                    .next()
                    .map(|nodes| engine.values_in(&history, Budget::Nodes(nodes), stop));
                let values = values.unwrap_or_default();
                let exact = values.iter().all(|(_, value)| value.is_exact());
                if !values.is_empty() {
                    report(explorer::rows(engine, &history.position, &values, stop));
                }
                exact.then_some(())
            })
        };
        let end = game.tree()[node].outcome;
        let standing = end.and_then(|end| end.winner).map_or(0.0, |side| BySide([1.0, -1.0])[side]);
        let job = end.is_none().then(search);
        Analysis {
            node,
            position,
            job,
            values: Vec::new(),
            explorer: Explorer::new(position),
            standing,
        }
    }

    /// False if the search has failed.
    pub fn follow(&mut self, game: &Match, node: NodeId, env: &mut Env) -> bool {
        if node != self.node {
            let next = Analysis::start(game, node, env);
            *self = Analysis {
                standing: if next.job.is_some() { self.standing } else { next.standing },
                explorer: self.explorer.moved_to(next.position),
                ..next
            };
        }
        let end = Job::follow(&mut self.job, |rows| {
            let moves = |row: &ExplorerRow| [&[row.mv], &row.mirrors[..]].concat();
            let values =
                rows.iter().flat_map(|row| moves(row).into_iter().map(|mv| (mv, row.value)));
            self.values = values.collect();
            self.standing = rows[0].value.standing() * BySide([1.0, -1.0])[self.position.turn()];
            self.explorer.set_rows(rows);
        });
        end.is_none() || env.answer(end).is_some()
    }

    /// What the analysis makes of the move that led to a node, if it is looking at that or its parent.
    pub fn value_of(&self, game: &Match, id: NodeId) -> Option<Value> {
        let node = &game.tree()[id];
        if node.parent == Some(self.node) {
            return self.values.iter().find(|own| Some(own.0) == node.mv).map(|own| own.1);
        }
        if id != self.node {
            return None;
        }
        Some(match self.values.first()?.1 {
            Value::Win(turns) => Value::Loss(turns + 1),
            Value::Loss(turns) => Value::Win(turns + 1),
            other => other.flipped(),
        })
    }

    /// Halfway through a move the words are left out, as they speak of its end.
    /// Returns the best move if the player asks to be shown its point.
    pub fn show(&self, ui: &mut Ui, names: &Names, mid_move: bool) -> Option<(Move, Value)> {
        let mut to_show = None;
        self.bar(ui, names);
        // The room stays the same, so that the list below does not jump with every step.
        let room = vec2(ui.available_width(), 7.0 * GAP);
        let small = |text: String| RichText::new(text).size(13.0);
        ui.allocate_ui(room, |ui| {
            ui.set_min_size(room);
            let best = if mid_move { None } else { self.values.first() };
            if let Some(&(mv, value)) = best {
                let mut text = values::after(mv, value, self.position.turn(), names);
                let capture = self.explorer.turns_to_capture();
                text.extend(
                    capture.map(|turns| format!(" {}", t!("outlook-capture", turns = turns))),
                );
                ui.label(small(text));
            } else if !mid_move && self.job.is_none() {
                ui.label(small(t!("refused-over")));
            }
            ui.horizontal(|ui| {
                if let Some(&(mv, value)) = best
                    && ui.link(small(t!("show-me"))).accessible_name(t!("show-best")).clicked()
                {
                    to_show = Some((mv, value));
                }
                if self.job.is_some() {
                    widgets::one_line(ui, small(t!("analysis-thinking")).weak());
                }
            });
        });
        let all = self.values.iter().map(|(mv, value)| format!("{mv}: {}", values::brief(*value)));
        ui.ctx().accesskit_node_builder(ui.unique_id().with("bar"), |node| {
            node.set_description(all.collect::<Vec<String>>().join(", "));
        });
        to_show
    }

    /// Light for the first side, dark for the second.
    fn bar(&self, ui: &mut Ui, names: &Names) {
        let rect = ui.allocate_space(vec2(ui.available_width(), 1.5 * GAP)).1;
        let response = ui.interact(rect, ui.unique_id().with("bar"), Sense::hover());
        let share = (self.standing + 1.0) / 2.0;
        let name = t!("analysis-bar", name = &names[Side::First]);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let palette = Palette::of(ui);
        // The rim sets Black's share off from a dark panel, in which it would look like a hole.
        ui.painter().rect_filled(rect, 3.0, rgb(0x94897e));
        let rect = rect.shrink(2.0);
        ui.painter().rect_filled(rect, 2.0, Color32::BLACK);
        ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 2.0, rgb(0xf1e6cf));

        ui.painter().vline(rect.center().x, rect.y_range().expand(2.0), (2.0, palette.accent));
        response.on_hover_text(name);
    }
}
