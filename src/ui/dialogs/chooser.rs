//! The games of a file that holds several.

use egui::{ScrollArea, Ui, vec2};

use super::Dialog;
use crate::formats::{Imported, ReadError};
use crate::game::Match;
use crate::rules::BySide;
use crate::store::Slot;
use crate::ui::command::Command;
use crate::ui::env::Env;
use crate::ui::opening::{self, Intent};
use crate::ui::theme::CONTROL;
use crate::ui::words::t;
use crate::ui::{faults, phrases, widgets};

pub struct Chooser {
    pub games: Vec<Result<Imported, ReadError>>,
    pub intent: Intent,
}

fn describe(game: &Match) -> String {
    t!(
        "chooser-game",
        players =
            phrases::pairing(game.variant().game(), BySide::from_fn(|side| game.player(side))),
        game = phrases::game(game.variant().game()),
        turns = game.played().len() - 1,
        score =
            game.outcome().map_or_else(|| t!("unfinished"), |outcome| outcome.score().to_owned())
    )
}

impl Dialog for Chooser {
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
                        chosen = game.as_ref().ok();
                    }
                }
            },
        );
        chosen.map(|game| opening::present(game.clone(), None, self.intent, env)).is_some()
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let sound = self.games.iter().flatten().count();
        let cancel = widgets::button(ui, t!("cancel"));
        let all = widgets::button_if(ui, sound > 0, t!("chooser-all"));
        if all {
            for imported in self.games.drain(..).flatten() {
                env.saver.save(&Slot::fresh(&env.folders), imported.game);
            }
            env.notify(t!("notice-imported", games = sound));
            env.ask(Command::Library);
        }
        cancel || all
    }
}
