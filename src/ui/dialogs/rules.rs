//! The rules of a game, with diagrams and its history.

use egui::{Id, Role, Sense, Ui, WidgetInfo, vec2};

use super::dialog::{Dialog, default_button};
use super::seating::begin_as_remembered;
use crate::rules::{Position, Variant};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::games::{self, Section};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub struct RulesPage {
    variant: Variant,
    /// The rules that have names, and those that the page was opened for.
    choices: Vec<Variant>,
}

impl RulesPage {
    pub fn new(variant: Variant) -> RulesPage {
        let mut choices = variant.game().named_variants();
        if !choices.contains(&variant) {
            choices.push(variant);
        }
        RulesPage { variant, choices }
    }
}

impl Dialog for RulesPage {
    fn title(&self) -> String {
        t!("command-rules", game = phrases::name(self.variant))
    }

    fn id(&self) -> Id {
        Id::unique("rules")
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        let choices = self.choices.iter().map(|&variant| (variant, phrases::rules(variant)));
        widgets::choice(ui, t!("group-rules"), &mut self.variant, choices);
        let description = games::describe(self.variant.game());
        for Section { id, text, example } in (description.rules)(self.variant) {
            let id = format!("rules-{id}");
            ui.label(widgets::strong(t!(format!("{id}-title")), 16.0));
            ui.label(text);
            if let Some((position, mv)) = example
                && let Ok(position) = self.variant.parse_position(position)
            {
                diagram(ui, position, mv, description.aspect, t!(format!("{id}-diagram")));
            }
            ui.add_space(GAP / 2.0);
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let mut close = default_button(ui, t!("close"));
        let lesson = Command::Lesson(self.variant);
        if widgets::button(ui, lesson.label()) {
            env.ask(lesson);
            close = true;
        }
        if widgets::button(ui, t!("home-play", game = phrases::name(self.variant))) {
            begin_as_remembered(self.variant, env);
            close = true;
        }
        close
    }
}

/// Draws a position, and beside it the position after `mv` if that is a move.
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
        let house = "mill molle double=two flying=off".parse().unwrap();
        for variant in Game::ALL.into_iter().flat_map(Game::named_variants).chain([house]) {
            let sections = (games::describe(variant.game()).rules)(variant);
            for (text, mv) in sections.iter().filter_map(|section| section.example) {
                let position = variant.parse_position(text).unwrap();
                assert!(mv.is_empty() || position.parse_move(mv).is_ok(), "{mv} in {text}");
            }
        }
    }
}
