//! The games of a file that holds several.

use egui::{ScrollArea, Ui, vec2};

use super::dialog::Dialog;
use crate::document::opening::Source;
use crate::formats::{Imported, ReadError};
use crate::game::Match;
use crate::rules::BySide;
use crate::ui::look::theme::CONTROL;
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

pub struct GameChooser {
    pub games: Vec<Result<Imported, ReadError>>,
    pub source: Source,
}

fn describe(game: &Match) -> String {
    t!(
        "chooser-game",
        players =
            phrases::pairing(game.variant().game(), BySide::from_fn(|side| game.player(side))),
        game = phrases::name(game.variant()),
        turns = game.turns(),
        score =
            game.outcome().map_or_else(|| t!("unfinished"), |outcome| outcome.score().to_owned())
    )
}

impl Dialog for GameChooser {
    fn title(&self) -> String {
        t!("chooser-title", games = self.games.len())
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let mut chosen = None;
        ScrollArea::vertical().max_height(280.0).show_rows(
            ui,
            CONTROL,
            self.games.len(),
            |ui, rows| {
                widgets::scroll_by_keys(ui);
                for place in rows {
                    let game = &self.games[place];
                    let text = game.as_ref().map_or_else(faults::of_record, |g| describe(&g.game));
                    let row = widgets::list_row(format!("{}. {text}", place + 1));
                    let row = row.min_size(vec2(ui.available_width(), CONTROL));
                    if ui.add_enabled(game.is_ok(), row).clicked() {
                        chosen = Some(place);
                    }
                }
            },
        );
        let source = chosen.map(|number| Source { number: Some(number), ..self.source.clone() });
        env.actions.extend(source.map(Action::Open));
        chosen.is_some()
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let sound = self.games.iter().flatten().count();
        let cancel = widgets::button(ui, t!("cancel"));
        let all = widgets::button_if(ui, sound > 0, t!("chooser-all"));
        if all {
            env.actions.push(Action::ImportAll(self.source.content.clone()));
        }
        cancel || all
    }
}
