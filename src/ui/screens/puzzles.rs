//! The puzzles of one game, in rising difficulty.

use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::quiz::{Question, Quiz};
use super::screen::Screen;
use crate::engine::Wdl;
use crate::engine::puzzles::{self, Puzzle};
use crate::live::Live;
use crate::rules::BySide;
use crate::rules::Game;
use crate::store::Settings;
use crate::ui::board::Board;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub struct Puzzles {
    all: &'static [Puzzle],
    place: usize,
    quiz: Quiz,
}

impl Puzzles {
    /// Begins with the first puzzle that has not been solved.
    pub fn new(game: Game, settings: &Settings) -> Puzzles {
        let all = puzzles::all(game);
        Puzzles::at(all, unsolved_from(all, 0, settings))
    }

    fn at(all: &'static [Puzzle], place: usize) -> Puzzles {
        let puzzle = &all[place];
        let (position, moves) = (puzzle.position, puzzle.position.legal_moves());
        let line = puzzle.lines[0].clone();
        let wrong = moves.into_iter().filter_map(|mv| puzzle.refutation(mv)).collect();
        let question = Question {
            position,
            right: vec![(puzzle.value, line)],
            wrong,
            bad: None,
            goes_on: true,
        };
        let quiz = Quiz::new(Board::new(position), question);
        Puzzles { all, place, quiz }
    }

    fn task(&self) -> Status {
        let puzzle = &self.all[self.place];
        let name = &self.quiz.board.names[puzzle.position.turn()];
        let goal = match puzzle.value.wdl() {
            Some(Wdl::Win) => t!("puzzle-win", name = name),
            _ => t!("puzzle-draw", name = name),
        };
        let variant = puzzle.position.variant();
        let mut note = t!("puzzle-note", variant = phrases::variant(variant));
        note.extend(variant.mill_rules().map(|_| format!("\n{}", phrases::rules_help(variant))));
        Status::new(goal, note)
    }

    /// Returns the place of another puzzle that is asked for.
    fn header(&self, ui: &mut Ui, settings: &Settings) -> Option<usize> {
        let puzzle = &self.all[self.place];
        let back = widgets::icon_button(ui, self.place > 0, Icon::Back, t!("puzzle-previous"));
        let mut number = self.place + 1;
        let name = ui.label(widgets::strong(t!("puzzle-title"), 16.0)).id;
        let field = egui::DragValue::new(&mut number).range(1..=self.all.len());
        if ui.add(field.update_while_editing(false)).labelled_by(name).lost_focus() {
            // That Enter ends the number, and must not press the button below as well.
            widgets::take_key(ui.ctx(), egui::Key::Enter);
        }
        let on = widgets::icon_button(
            ui,
            number < self.all.len(),
            Icon::Forward,
            t!("puzzle-following"),
        );
        badges(ui, Icon::Star, (puzzle.stars, 5), t!("puzzle-stars", stars = puzzle.stars));
        let puzzles::Solved { listed, earlier } =
            puzzles::solved(puzzle.position.game(), &settings.puzzles_solved);
        ui.weak(t!("puzzle-progress", solved = listed, all = self.all.len(), earlier = earlier));
        if settings.puzzles_solved.contains(&puzzle.id) {
            badges(ui, Icon::Check, (1, 1), t!("puzzle-solved"));
        }
        let place = (number + usize::from(on)).saturating_sub(1 + usize::from(back));
        Some(place.min(self.all.len() - 1)).filter(|&place| place != self.place)
    }
}

/// The next unsolved puzzle from `start` on, round the list; `start` if all are solved.
fn unsolved_from(all: &[Puzzle], start: usize, settings: &Settings) -> usize {
    let mut places = (start..start + all.len()).map(|place| place % all.len());
    places
        .find(|&place| !settings.puzzles_solved.contains(&all[place].id))
        .unwrap_or(start % all.len())
}

fn badges(ui: &mut Ui, icon: Icon, (lit, count): (u8, u8), name: String) {
    let side = 2.0 * GAP;
    let response = ui.allocate_response(vec2(side * f32::from(count), side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    for n in 0..count {
        let rect = Rect::from_min_size(
            response.rect.min + vec2(side * f32::from(n), 0.0),
            Vec2::splat(side),
        );
        let (shrink, colour) =
            if n < lit { (0.0, Palette::of(ui).accent) } else { (3.0, Palette::of(ui).line) };
        icon.paint(ui.painter(), rect.shrink(shrink), colour);
    }
    response.on_hover_text(name);
}

impl Screen for Puzzles {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&mut Live>) {
        let mut wanted = None;
        stage::header(ui, |ui| wanted = self.header(ui, &env.settings));
        let playable = self.can(Command::PlayOn, None);
        let enabled = |command| playable || command == Command::Analyse;
        let more = |ui: &mut Ui, env: &mut Env| {
            for (text, command) in
                [(t!("setup-analyse"), Command::Analyse), (t!("puzzle-play-on"), Command::PlayOn)]
            {
                if widgets::button_if(ui, enabled(command), text) {
                    env.ask(command);
                }
            }
        };
        if self.quiz.show(ui, env, self.task(), t!("puzzle-next"), more) {
            wanted = Some(unsolved_from(self.all, self.place + 1, &env.settings));
        }
        if self.quiz.is_solved() {
            env.settings.puzzles_solved.insert(self.all[self.place].id.clone());
        }
        if let Some(place) = wanted {
            *self = Puzzles::at(self.all, place);
        }
    }

    fn can(&self, command: Command, _: Option<&Live>) -> bool {
        self.quiz.outcome().is_some_and(|game| {
            command == Command::Analyse || command == Command::PlayOn && game.outcome().is_none()
        })
    }

    fn obey(&mut self, command: Command, env: &mut Env, _: Option<&mut Live>) {
        match (self.quiz.outcome(), command) {
            (Some(game), Command::PlayOn) => env.actions.push(Action::PlayFrom(Box::new(game))),
            (Some(game), _) => env.begin(game, BySide::default(), MatchView::Analysis),
            (None, _) => {}
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.quiz.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.quiz.board)
    }
}
