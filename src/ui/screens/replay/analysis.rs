//! The value of every move in the position on the board.

use egui::{RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::engine::{Budget, GameEngine, Value};
use crate::game::{Match, NodeId};
use crate::jobs::Job;
use crate::rules::{BySide, Move, Side};
use crate::ui::look::theme::{GAP, Palette, rgb};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::words::t;

/// An estimate is shown at once and then improved, until the engine rests.
const BUDGETS: [u64; 3] = [20_000, 400_000, 5_000_000];
const LINE: usize = 8;

#[derive(Default)]
pub struct Finding {
    /// The best first.
    pub values: Vec<(Move, Value)>,
    line: Vec<Move>,
}

pub struct Analysis {
    node: NodeId,
    mover: Side,
    job: Option<Job<(), Finding>>,
    pub finding: Finding,
    /// From -1 to 1 for the first side. It stays while the next position is searched.
    standing: f32,
}

impl Analysis {
    pub fn start(game: &Match, node: NodeId, env: &Env) -> Analysis {
        let history = game.tree().history(node);
        let mover = history.position.turn();
        let mut budgets = BUDGETS.into_iter();
        let search = || {
            env.workers.engine.run_in_steps(move |engine, stop, report| {
                let values = budgets
                    .next()
                    .map(|nodes| engine.values_in(&history, Budget::Nodes(nodes), stop));
                let values = values.unwrap_or_default();
                let Some(&(best, _)) = values.first() else { return Some(()) };
                let exact = values.iter().all(|(_, value)| value.is_exact());
                report(Finding {
                    line: engine.best_line(&history.position, best, LINE, stop),
                    values,
                });
                exact.then_some(())
            })
        };
        let end = game.tree()[node].outcome;
        let standing = end.and_then(|end| end.winner).map_or(0.0, |side| BySide([1.0, -1.0])[side]);
        let job = end.is_none().then(search);
        Analysis { node, mover, job, finding: Finding::default(), standing }
    }

    /// False if the search has failed.
    pub fn follow(&mut self, game: &Match, node: NodeId, env: &mut Env) -> bool {
        if node != self.node {
            let next = Analysis::start(game, node, env);
            *self = Analysis {
                standing: if next.job.is_some() { self.standing } else { next.standing },
                ..next
            };
        }
        let end = Job::follow(&mut self.job, |finding| {
            self.standing = finding.values[0].1.standing() * BySide([1.0, -1.0])[self.mover];
            self.finding = finding;
        });
        end.is_none() || env.answer(end).is_some()
    }

    /// Halfway through a move the words are left out, as they speak of its end.
    pub fn show(&self, ui: &mut Ui, names: &Names, mid_move: bool) {
        let verdict = match self.finding.values.first() {
            Some(&(mv, value)) => phrases::after(mv, value, self.mover, names),
            None if self.job.is_some() => t!("analysis-thinking"),
            None => t!("refused-over"),
        };
        self.bar(ui, names);
        // The room stays the same, so that the list below does not jump with every step.
        let room = vec2(ui.available_width(), 7.5 * GAP);
        ui.allocate_ui(room, |ui| {
            ui.set_min_size(room);
            if mid_move {
                return;
            }
            ui.label(RichText::new(verdict).size(13.0));
            if !self.finding.line.is_empty() {
                let line = t!("best-line", moves = phrases::line(&self.finding.line));
                widgets::one_line(ui, RichText::new(line).size(13.0).weak());
            }
        });
        let all = self
            .finding
            .values
            .iter()
            .map(|(mv, value)| format!("{mv}: {}", phrases::brief(*value)));
        ui.ctx().accesskit_node_builder(ui.unique_id().with("bar"), |node| {
            node.set_description(all.collect::<Vec<String>>().join(", "));
        });
    }

    /// Light for the first side, dark for the second.
    fn bar(&self, ui: &mut Ui, names: &Names) {
        let rect = ui.allocate_space(vec2(ui.available_width(), 1.5 * GAP)).1;
        let response = ui.interact(rect, ui.unique_id().with("bar"), Sense::hover());
        let share = (self.standing + 1.0) / 2.0;
        let name = t!("analysis-bar", name = &names[Side::First]);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let palette = Palette::of(ui);
        ui.painter().rect_filled(rect, 3.0, rgb(0x2b2624));
        ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3.0, rgb(0xf1e6cf));
        ui.painter().rect_stroke(rect, 3.0, Stroke::new(1.0, palette.weak), StrokeKind::Inside);
        ui.painter().vline(rect.center().x, rect.y_range().expand(2.0), (2.0, palette.accent));
        response.on_hover_text(name);
    }
}
