//! One puzzle after another, each picked by the player's rating.

use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::drill::{self, Activity, Drill};
use super::quiz::{Quiz, QuizWords};
use crate::engine::puzzles::Puzzle;
use crate::game::Match;
use crate::training::choice::PuzzleFilter;
use crate::training::progress::ProgressChange;
use crate::training::task::Task;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::action::PracticeAction;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::practice;
use crate::ui::text::words::t;

const MOST_STARS: u8 = 5;

pub struct Puzzles {
    filter: PuzzleFilter,
    seen: Vec<&'static Puzzle>,
    current: Option<(&'static Puzzle, Quiz)>,
    /// The player's rating before this puzzle.
    rating_before: u16,
}

impl Puzzles {
    pub fn new(filter: PuzzleFilter, env: &Env) -> Puzzles {
        let mut puzzles = Puzzles { filter, seen: Vec::new(), current: None, rating_before: 0 };
        puzzles.go_on(env);
        puzzles
    }

    fn go_on(&mut self, env: &Env) {
        let progress = env.trainer.progress();
        let next = self.filter.next(progress, &self.seen);
        self.seen.extend(next);
        self.current = next.map(|puzzle| (puzzle, Quiz::new(Task::of_puzzle(puzzle))));
        self.rating_before = progress.rating(self.filter.game).points;
    }
}

fn stars(ui: &mut Ui, lit: u8) {
    let (side, name, palette) = (2.0 * GAP, t!("puzzle-stars", stars = lit), Palette::of(ui));
    let response = ui.allocate_response(vec2(side * f32::from(MOST_STARS), side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    for star in 0..MOST_STARS {
        let corner = response.rect.min + vec2(side * f32::from(star), 0.0);
        let (shrink, colour) = if star < lit { (0.0, palette.accent) } else { (3.0, palette.line) };
        Icon::Star.paint(
            ui.painter(),
            Rect::from_min_size(corner, Vec2::splat(side)).shrink(shrink),
            colour,
        );
    }
    response.on_hover_text(name);
}

impl Activity for Puzzles {
    fn show(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let Some((puzzle, quiz)) = &mut self.current else {
            return !drill::message(ui, env, t!("puzzles-none-left"), t!("puzzles-none-left-text"));
        };
        let (puzzle, progress) = (*puzzle, env.trainer.progress());
        let rating = progress.rating(self.filter.game).points;
        let leave = drill::header(ui, practice::puzzle(puzzle), |ui| {
            stars(ui, puzzle.stars);
            let mut text = t!("puzzle-rating", rating = rating.to_string());
            if rating != self.rating_before {
                let change = i32::from(rating) - i32::from(self.rating_before);
                text += &format!(" ({change:+})").replace('-', "−");
            }
            ui.weak(text);
        });
        let outcome =
            if progress.solved.contains(&puzzle.id) { "puzzle-solved" } else { "puzzle-failed" };
        let words = QuizWords {
            task: format!("{}\n{}", t!("puzzle-note"), practice::rules(&puzzle.position)),
            outcome: t!(outcome, theme = practice::theme(puzzle.theme)),
            next: t!("puzzle-next"),
        };
        let can_play_on = quiz.finished_game().is_some_and(|game| game.outcome().is_none());
        let go_on = quiz.show(ui, env, words, |ui, env| {
            if can_play_on && widgets::button(ui, t!("puzzle-play-on")) {
                env.ask(Command::PlayOn);
            }
        });
        if let Some(solved) = quiz.take_result() {
            let change = ProgressChange::Tried { puzzle, solved, today: env.today() };
            env.practise(PracticeAction::Change(change));
        }
        if go_on {
            self.go_on(env);
            env.ctx.request_repaint();
        }
        !leave
    }

    fn drill(&self) -> Option<&Drill> {
        Some(&self.current.as_ref()?.1.drill)
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        Some(&mut self.current.as_mut()?.1.drill)
    }

    fn finished_game(&self) -> Option<&Match> {
        self.current.as_ref()?.1.finished_game()
    }

    fn hint(&mut self) {
        if let Some((_, quiz)) = &mut self.current {
            quiz.hint();
        }
    }
}
