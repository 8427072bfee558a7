//! The rules of a game, with diagrams and its history.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::{Dialog, default_button};
use crate::rules::{Game, Position, Preset};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::command::Command;
use crate::ui::env::Env;
use crate::ui::theme::GAP;
use crate::ui::widgets;
use crate::ui::words::t;

/// The id of a section's messages, and a position with a move to show before and after.
type Section = (&'static str, Option<(&'static str, &'static str)>);

const OBRIDJIE: &[Section] = &[
    ("board", Some(("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", ""))),
    ("sowing", Some(("0-3-1-1-0-2-1-0-2-0-1-1-20-16-S", "B"))),
    ("relay", Some(("2-0-2-0-1-0-0-2-1-2-1-1-20-16-S", "A"))),
    ("fours", Some(("1-0-0-0-0-3-3-1-3-0-1-0-20-16-S", "F"))),
    ("end", None),
    ("ours", None),
    ("history", None),
];

const MILL: &[Section] = &[
    ("board", Some((".../.W./.../.B..../.../.../... w 8 8 0", "f4"))),
    ("mills", Some((".../WW./.../.B..B./.../.../... w 7 7 0", "f6xb4"))),
    ("moving", Some(("WWW/W.W/.../B...B./.B./B../..B w 0 0 0", "d7-d6xb2"))),
    ("flying", None),
    ("end", None),
    ("presets", None),
    ("ours", None),
    ("history", None),
];

pub struct RulesPage(pub Game);

impl Dialog for RulesPage {
    fn title(&self) -> String {
        Command::Rules(self.0).label()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        let (sections, aspect) = match self.0 {
            Game::Obridjie => (OBRIDJIE, 1.85),
            Game::Mill => (MILL, 1.25),
        };
        for (section, example) in sections {
            let id = format!("rules-{}-{section}", self.0.name());
            ui.label(widgets::strong(t!(format!("{id}-title")), 16.0));
            ui.label(t!(id));
            if let Some((position, mv)) = example
                && let Ok(position) = self.0.variant(Preset::Molle).parse_position(position)
            {
                diagram(ui, position, mv, aspect, t!(format!("{id}-diagram")));
            }
            ui.add_space(GAP / 2.0);
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let close = default_button(ui, t!("close"));
        let learn = widgets::button(ui, Command::Lesson(self.0).label());
        if learn {
            env.ask(Command::Lesson(self.0));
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
    use super::{Game, MILL, OBRIDJIE, Preset};

    #[test]
    fn every_diagram_is_a_valid_position_and_a_legal_move() {
        for (game, sections) in [(Game::Obridjie, OBRIDJIE), (Game::Mill, MILL)] {
            for (text, mv) in sections.iter().filter_map(|section| section.1) {
                let position = game.variant(Preset::Molle).parse_position(text).unwrap();
                assert!(mv.is_empty() || position.parse_move(mv).is_ok(), "{mv} in {text}");
            }
        }
    }
}
