//! The rules of a game, with diagrams and its history.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::dialog::{Dialog, default_button};
use crate::rules::{Position, Variant};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::games::{self, Section};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

pub struct RulesPage(pub Variant);

impl Dialog for RulesPage {
    fn title(&self) -> String {
        Command::Rules(self.0.game()).label()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        let description = games::describe(self.0.game());
        for Section { id, example } in (description.rules)(self.0) {
            let id = format!("rules-{id}");
            ui.label(widgets::strong(t!(format!("{id}-title")), 16.0));
            ui.label(t!(id));
            if let Some((position, mv)) = example
                && let Ok(position) = self.0.parse_position(position)
            {
                diagram(ui, position, mv, description.aspect, t!(format!("{id}-diagram")));
            }
            ui.add_space(GAP / 2.0);
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let close = default_button(ui, t!("close"));
        let learn = widgets::button(ui, Command::Lesson(self.0.game()).label());
        if learn {
            env.ask(Command::Lesson(self.0.game()));
        }
        close || learn
    }
}

/// A position and, beside it, what the rules make of a move.
fn diagram(ui: &mut Ui, before: Position, mv: &str, aspect: f32, caption: String) {
    let width = ui.available_width();
    let response = ui.allocate_response(vec2(width, width / 2.0 / aspect), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    let marks = Marks { good: before.parse_move(mv).ok(), ..Marks::default() };
    match marks.good.and_then(|mv| before.play(mv).ok()) {
        Some((after, _)) => {
            let (left, right) = response.rect.split_left_right_at_fraction(0.5);
            board::picture(ui, left, before, Detail::Diagram, &marks);
            board::picture(ui, right, after, Detail::Diagram, &Marks::default());
        }
        None => board::picture(ui, response.rect, before, Detail::Diagram, &marks),
    }
    ui.vertical_centered(|ui| ui.weak(caption));
}

#[cfg(test)]
mod tests {
    use crate::rules::Game;
    use crate::ui::games;

    #[test]
    fn every_diagram_is_a_valid_position_and_a_legal_move() {
        for variant in Game::ALL.map(Game::default_variant) {
            let sections = (games::describe(variant.game()).rules)(variant);
            for (text, mv) in sections.iter().filter_map(|section| section.example) {
                let position = variant.parse_position(text).unwrap();
                assert!(mv.is_empty() || position.parse_move(mv).is_ok(), "{mv} in {text}");
            }
        }
    }
}
