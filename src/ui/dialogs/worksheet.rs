//! Choosing the puzzles or exercises for a worksheet.

use egui::{Sense, Ui, vec2};

use super::dialog::{Dialog, default_button};
use crate::engine::puzzles::Puzzle;
use crate::rules::Game;
use crate::training::task::Task;
use crate::training::worksheet::{PER_PAGE, Problem, Worksheet};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Export, WorksheetSource};
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;
use crate::ui::text::{phrases, practice};

/// No more are offered at a time.
const OFFERED: usize = 24;
const COLUMNS: usize = 4;
/// No more right moves are named in an answer.
const MOST_ANSWERS: usize = 12;

#[derive(Clone)]
struct WorksheetItem {
    name: String,
    task: Task,
    puzzle: Option<&'static Puzzle>,
}

impl WorksheetItem {
    fn problem(&self) -> Problem {
        let task = &self.task;
        let answer = match self.puzzle {
            Some(puzzle) => {
                let line = practice::moves(&puzzle.lines[0], usize::MAX);
                format!("{line} ({}; {})", practice::theme(puzzle.theme), practice::puzzle(puzzle))
            }
            None => {
                let answers = task.answers();
                t!(
                    "worksheet-answer",
                    count = answers.len(),
                    moves = practice::moves(&answers, MOST_ANSWERS)
                )
            }
        };
        Problem {
            position: task.position,
            task: practice::goal(&task.position, task.goal),
            rules: practice::rules(&task.position),
            answer,
        }
    }
}

pub struct WorksheetDialog {
    source: WorksheetSource,
    stars: u8,
    /// The first of the tasks that are on offer, and how many there are in all.
    first: usize,
    all: usize,
    offered: Vec<WorksheetItem>,
    /// In the order in which they were chosen.
    chosen: Vec<WorksheetItem>,
}

impl WorksheetDialog {
    /// One page is chosen to begin with.
    pub fn new(source: WorksheetSource, env: &Env) -> WorksheetDialog {
        let stars = match source {
            WorksheetSource::Puzzles(filter) => {
                filter.next(env.trainer.progress(), &[]).or(filter.puzzles().next())
            }
            WorksheetSource::Exercises(_) => None,
        };
        let stars = stars.map_or(1, |puzzle| puzzle.stars);
        let (offered, chosen) = Default::default();
        let mut dialog = WorksheetDialog { source, stars, first: 0, all: 0, offered, chosen };
        dialog.offer(0, env);
        dialog.chosen = dialog.offered.iter().take(PER_PAGE).cloned().collect();
        dialog
    }

    fn game(&self) -> Game {
        match self.source {
            WorksheetSource::Exercises(game) => game,
            WorksheetSource::Puzzles(filter) => filter.game,
        }
    }

    fn offer(&mut self, first: usize, env: &Env) {
        self.first = first;
        (self.all, self.offered) = match self.source {
            WorksheetSource::Puzzles(filter) => {
                let puzzles = || filter.puzzles().filter(|puzzle| puzzle.stars == self.stars);
                let item = |puzzle| WorksheetItem {
                    name: practice::puzzle(puzzle),
                    task: Task::of_puzzle(puzzle),
                    puzzle: Some(puzzle),
                };
                (puzzles().count(), puzzles().skip(first).take(OFFERED).map(item).collect())
            }
            WorksheetSource::Exercises(game) => {
                let exercises = || env.trainer.progress().of_game(game).zip(1..);
                let items =
                    exercises().skip(first).take(OFFERED).map(|(exercise, number)| WorksheetItem {
                        name: t!("worksheet-exercise", number = number),
                        task: exercise.task(),
                        puzzle: exercise.puzzle(),
                    });
                (exercises().count(), items.collect())
            }
        };
    }

    fn choices(&mut self, ui: &mut Ui, env: &Env) {
        if let WorksheetSource::Puzzles(_) = self.source {
            let (before, options) =
                (self.stars, (1..=5).map(|stars| (stars, t!("puzzle-stars", stars = stars))));
            widgets::list(ui, t!("worksheet-difficulty"), &mut self.stars, options.collect());
            if self.stars != before {
                self.offer(0, env);
            }
        }
        if widgets::button_if(ui, self.all > OFFERED, t!("worksheet-others")) {
            let next = self.first + OFFERED;
            self.offer(if next < self.all { next } else { 0 }, env);
        }
        if widgets::button_if(ui, !self.chosen.is_empty(), t!("worksheet-clear")) {
            self.chosen.clear();
        }
    }

    fn worksheet(&self) -> Worksheet {
        Worksheet {
            title: t!("worksheet-title", game = phrases::game(self.game())),
            answers_title: t!("worksheet-answers"),
            sides: phrases::sides(Game::Obridjie),
            problems: self.chosen.iter().map(WorksheetItem::problem).collect(),
        }
    }
}

/// A picture with a checkbox under it. A click on either changes the choice.
fn show_item(ui: &mut Ui, item: &WorksheetItem, chosen: &mut Vec<WorksheetItem>) {
    let position = item.task.position;
    let size = match position.game() {
        Game::Mill => vec2(12.0 * GAP, 12.0 * GAP),
        Game::Obridjie => vec2(ui.available_width(), 6.0 * GAP),
    };
    let picture = ui.allocate_response(size, Sense::CLICK);
    board::picture(ui, picture.rect, position, Detail::Picture, &Marks::default());
    let place = chosen.iter().position(|own| own.task.position == position);
    if ui.checkbox(&mut place.is_some(), &item.name).changed() || picture.clicked() {
        match place {
            Some(place) => _ = chosen.remove(place),
            None => chosen.push(item.clone()),
        }
    }
}

impl Dialog for WorksheetDialog {
    fn title(&self) -> String {
        t!("worksheet-dialog")
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        ui.horizontal_wrapped(|ui| self.choices(ui, env));
        if self.offered.is_empty() {
            ui.weak(t!("worksheet-nothing"));
        }
        for row in self.offered.chunks(COLUMNS) {
            ui.columns(COLUMNS, |columns| {
                for (item, ui) in row.iter().zip(columns) {
                    show_item(ui, item, &mut self.chosen);
                }
            });
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let has_any = !self.chosen.is_empty();
        let save = ui.add_enabled_ui(has_any, |ui| default_button(ui, t!("worksheet-save"))).inner
            && has_any;
        if save {
            env.actions.push(Action::Export(Export::Worksheet(self.worksheet())));
        }
        let cancel = widgets::button(ui, t!("cancel"));
        ui.weak(t!("worksheet-chosen", count = self.chosen.len(), each = PER_PAGE));
        save || cancel
    }
}
