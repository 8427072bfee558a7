//! Practice: an overview, from which the player goes to exercises, puzzles or endings and back.

mod drill;
mod endings;
mod exercises;
mod overview;
mod puzzles;
mod quiz;

use egui::Ui;

use self::drill::{Activity, Drill};
use self::overview::Overview;
use super::screen::Screen;
use crate::live::Live;
use crate::rules::BySide;
use crate::ui::board::Board;
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

pub struct Practice {
    overview: Overview,
    activity: Option<Box<dyn Activity>>,
}

impl Practice {
    pub fn new(env: &Env) -> Practice {
        Practice { overview: Overview::new(env.settings.board, env), activity: None }
    }

    fn drill(&self) -> Option<&Drill> {
        self.activity.as_ref()?.drill()
    }
}

impl Screen for Practice {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&Live>) {
        let has_changed = match &mut self.activity {
            Some(activity) => !activity.show(ui, env) && self.activity.take().is_some(),
            None => {
                self.activity = self.overview.show(ui, env);
                self.activity.is_some()
            }
        };
        if has_changed {
            env.ctx.request_repaint();
        }
    }

    fn title(&self) -> String {
        t!("title", subject = t!("command-practice"))
    }

    fn board(&self) -> Option<&Board> {
        self.drill().map(|drill| &drill.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.activity.as_mut()?.drill_mut()?.board)
    }

    fn can(&self, command: Command, _: Option<&Live>) -> bool {
        let finished = self.activity.as_ref().and_then(|activity| activity.finished_game());
        match command {
            Command::Hint => finished.is_none() && self.drill().is_some_and(Drill::is_open),
            Command::Analyse => finished.is_some(),
            Command::PlayOn => finished.is_some_and(|game| game.outcome().is_none()),
            _ => false,
        }
    }

    fn run_command(&mut self, command: Command, env: &mut Env, _: Option<&Live>) {
        let Some(activity) = &mut self.activity else { return };
        match (command, activity.finished_game()) {
            (Command::Hint, _) => activity.hint(),
            (Command::PlayOn, Some(game)) => {
                env.actions.push(Action::PlayFrom(Box::new(game.clone())))
            }
            (Command::Analyse, Some(game)) => {
                env.begin(game.clone().into_study(), BySide::default(), MatchView::AnalysisOfStart);
            }
            _ => {}
        }
    }
}
