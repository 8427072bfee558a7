//! A newcomer's lesson: a few positions, in each of which the player makes the move.

use egui::{Ui, vec2};
use serde::Deserialize;

use super::screen::Screen;
use crate::game::{Level, Match, Player};
use crate::live::Live;
use crate::rules::obridjie::SowingRules;
use crate::rules::{BySide, Move, Position, Preset, Variant};
use crate::store::library;
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::games;
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::{CONTROL, GAP};
use crate::ui::look::widgets;
use crate::ui::shell::action::MatchView;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::words::t;

/// The room for any title, so that the arrows beside it stay put.
const TITLE_WIDTH: f32 = 42.0 * GAP;
/// The seconds that the opponent waits, beyond the usual pause, so that the learner can follow.
const REPLY_DELAY: f64 = 0.6;

/// One step, as `assets/lessons` has it.
#[derive(Deserialize)]
struct LessonStep {
    /// Its messages are `lesson-ID`, and that with `-title`, `-task` and `-done`.
    id: String,
    position: String,
    /// The turns in order, the learner's first. Of several moves for a turn, the learner may make
    /// any and the opponent makes the first that is legal. Any piece may be taken.
    turns: Vec<Vec<String>>,
}

fn steps(variant: Variant) -> Vec<LessonStep> {
    let text = (games::describe(variant.game()).lesson)(variant);
    ron::from_str(text).expect("the lessons are embedded, and a test plays them")
}

/// `d6-d7` for `d6-d7xb4`.
fn without_capture(mv: &str) -> &str {
    mv.split_once('x').map_or(mv, |(before, _)| before)
}

impl LessonStep {
    fn start(&self, variant: Variant) -> Position {
        variant.parse_position(&self.position).unwrap_or(variant.start())
    }

    fn allows(&self, turn: usize, mv: Move) -> bool {
        let played = mv.to_string();
        self.turns[turn].iter().any(|wanted| without_capture(wanted) == without_capture(&played))
    }

    /// The move to mark for the learner, or to make for the opponent. `None` after the last turn.
    fn next_move(&self, turn: usize, position: &Position) -> Option<Move> {
        let written = self.turns.get(turn)?.iter().find_map(|text| position.parse_move(text).ok());
        // The learner may already have taken the piece that the written move would take.
        written.or_else(|| position.legal_moves().into_iter().find(|&mv| self.allows(turn, mv)))
    }
}

/// How far a step has come.
#[derive(Clone, Copy, PartialEq)]
enum StepState {
    LearnerToMove(Move),
    OpponentToMove(Move),
    Done,
}

pub struct Lesson {
    steps: Vec<LessonStep>,
    /// The index of the step on the board.
    current: usize,
    game: Match,
    board: Board,
    /// When the opponent will reply, in the window's time.
    reply_due: Option<f64>,
}

impl Lesson {
    /// Each sowing game and each relative of Mølle has a lesson of its own.
    pub fn new(variant: Variant) -> Lesson {
        Lesson::at_step(library::family(variant), 0)
    }

    fn at_step(variant: Variant, current: usize) -> Lesson {
        let steps = steps(variant);
        let start = steps[current].start(variant);
        let (game, board) = (Match::new(start), Board::new(start));
        Lesson { steps, current, game, board, reply_due: None }
    }

    fn step(&self) -> &LessonStep {
        &self.steps[self.current]
    }

    fn is_last_step(&self) -> bool {
        self.current + 1 == self.steps.len()
    }

    fn state(&self) -> StepState {
        let turn = self.game.turns();
        match self.step().next_move(turn, &self.game.position()) {
            Some(mv) if turn.is_multiple_of(2) => StepState::LearnerToMove(mv),
            Some(mv) => StepState::OpponentToMove(mv),
            None => StepState::Done,
        }
    }

    /// The lesson's name in the settings.
    fn name(&self) -> &'static str {
        let variant = self.game.variant();
        match variant.preset() {
            Some(relative @ (Preset::Lasker | Preset::Twelve)) => relative.name(),
            _ => variant.sowing_rules().map_or(variant.game().name(), SowingRules::name),
        }
    }

    fn play(&mut self, mv: Move) {
        if self.game.play(mv).is_ok() {
            self.board.tell_node(self.game.tree(), self.game.head());
            self.reply_due = None;
        }
    }

    /// Begins a game against the gentlest level.
    fn begin_first_game(&self, env: &mut Env) {
        let person = Player::person(env.settings.names[0].clone());
        let players = BySide([person, Player::computer(Level::MIN)]);
        let start = Match::new(self.game.variant().start());
        env.begin(start, players, MatchView::Play);
    }

    /// Shows the title between two arrows, and returns the step that an arrow asks for.
    fn header(&self, ui: &mut Ui) -> Option<usize> {
        let mut wanted = None;
        stage::header(ui, |ui| {
            if widgets::icon_button(ui, self.current > 0, Icon::Back, t!("lesson-previous")) {
                wanted = Some(self.current - 1);
            }
            ui.allocate_ui(vec2(TITLE_WIDTH, CONTROL), |ui| {
                widgets::centred_row(ui, |ui| {
                    ui.label(widgets::strong(t!(format!("lesson-{}-title", self.step().id)), 16.0));
                    ui.weak(t!("step-of", step = self.current + 1, steps = self.steps.len()));
                });
            });
            if widgets::icon_button(ui, !self.is_last_step(), Icon::Forward, t!("lesson-skip")) {
                wanted = Some(self.current + 1);
            }
        });
        wanted
    }

    /// Shows the text and the buttons, and returns the step that a button asks for.
    fn footer(&self, ui: &mut Ui, env: &mut Env, state: StepState) -> Option<usize> {
        let (id, turn) = (format!("lesson-{}", self.step().id), self.game.turns());
        let status = match state {
            StepState::Done => Status::new(t!("lesson-well-done"), t!(format!("{id}-done"))),
            StepState::LearnerToMove(_) if !self.board.is_entering() => {
                Status::new(t!(format!("{id}-task"), turn = turn), t!(id))
            }
            _ => Status::new(self.board.prompt(), t!(id)),
        };
        let mut wanted = None;
        stage::footer(ui, env, &self.board, (status, 3), |ui, env| {
            if widgets::button_if(ui, turn > 0, t!("lesson-again")) {
                wanted = Some(self.current);
            }
            let onward =
                if self.is_last_step() { t!("lesson-first-game") } else { t!("lesson-next") };
            if state != StepState::Done {
                widgets::button_if(ui, false, onward);
            } else if stage::onward(ui, &self.board, onward) {
                if self.is_last_step() {
                    self.begin_first_game(env);
                } else {
                    wanted = Some(self.current + 1);
                }
            }
        });
        wanted
    }
}

impl Screen for Lesson {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&Live>) {
        let state = self.state();
        if state == StepState::Done && self.is_last_step() {
            env.settings.lessons_done.insert(self.name().to_owned());
        }
        let from_header = self.header(ui);
        let from_footer = self.footer(ui, env, state);

        let (mode, marked) = match state {
            StepState::LearnerToMove(mv) => (Mode::Open, Some(mv)),
            StepState::OpponentToMove(_) => (Mode::Locked(t!("refused-not-your-turn")), None),
            StepState::Done => (Mode::Locked(t!("refused-solved")), None),
        };
        let marks = Marks { good: marked, ..Marks::default() };
        match stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            Some(mv) if self.step().allows(self.game.turns(), mv) => self.play(mv),
            Some(_) => self.board.refuse(t!("refused-lesson")),
            None => {}
        }

        if let StepState::OpponentToMove(reply) = state
            && self.board.is_at_rest()
        {
            let due = *self.reply_due.get_or_insert(env.now() + env.pause() + REPLY_DELAY);
            if env.reached(due) {
                self.play(reply);
                env.ctx.request_repaint();
            }
        }
        if let Some(step) = from_header.or(from_footer) {
            *self = Lesson::at_step(self.game.variant(), step);
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }
}

#[cfg(test)]
mod tests {
    use super::{library, steps};

    #[test]
    fn every_step_can_be_played_to_its_end_whatever_the_learner_takes() {
        for game in library::families() {
            for step in steps(game) {
                assert_eq!(step.start(game).to_string(), step.position);
                let mut positions = vec![step.start(game)];
                for turn in 0..step.turns.len() {
                    let mut next = Vec::new();
                    for position in positions {
                        let mut moves = vec![step.next_move(turn, &position).expect(&step.id)];
                        let own = position.legal_moves().into_iter();
                        moves.extend(own.filter(|&mv| turn % 2 == 0 && step.allows(turn, mv)));
                        next.extend(moves.into_iter().map(|mv| position.play(mv).unwrap().0));
                    }
                    positions = next;
                }
            }
        }
    }
}
