//! A newcomer's lesson: a few positions, in each of which the player makes the move.

use egui::{Ui, vec2};
use serde::Deserialize;

use super::screen::Screen;
use crate::game::{Level, Match, Player};
use crate::live::Live;
use crate::rules::{BySide, Game, Move, Position};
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

/// One step, as `assets/lessons` has it.
#[derive(Deserialize)]
struct Step {
    /// Names its messages.
    id: String,
    position: String,
    /// The turns in order, the learner's first. Of several moves for a turn, the learner may make
    /// any and the opponent makes the first that is legal. Any piece may be taken.
    turns: Vec<Vec<String>>,
}

fn steps(game: Game) -> Vec<Step> {
    ron::from_str(games::describe(game).lesson)
        .expect("the lessons are embedded, and a test plays them")
}

impl Step {
    fn start(&self, game: Game) -> Position {
        let variant = game.default_variant();
        variant.parse_position(&self.position).unwrap_or(variant.start())
    }

    fn allows(&self, turn: usize, mv: Move) -> bool {
        let without_take = |text: &str| text.split('x').next().map(str::to_owned);
        self.turns[turn].iter().any(|own| without_take(own) == without_take(&mv.to_string()))
    }

    fn suggestion(&self, turn: usize, position: &Position) -> Option<Move> {
        let written = self.turns.get(turn)?.iter().find_map(|text| position.parse_move(text).ok());
        written.or_else(|| position.legal_moves().into_iter().find(|&mv| self.allows(turn, mv)))
    }
}

pub struct Lesson {
    steps: Vec<Step>,
    place: usize,
    game: Match,
    board: Board,
    reply_due: Option<f64>,
}

impl Lesson {
    pub fn new(game: Game) -> Lesson {
        Lesson::at(game, 0)
    }

    fn at(game: Game, place: usize) -> Lesson {
        let steps = steps(game);
        let start = steps[place].start(game);
        Lesson { steps, place, game: Match::new(start), board: Board::new(start), reply_due: None }
    }

    fn make(&mut self, mv: Move) {
        if self.game.play(mv).is_ok() {
            self.board.tell_node(self.game.tree(), self.game.head());
            self.reply_due = None;
        }
    }

    /// A first game, against the gentlest level.
    fn first_game(&self, env: &mut Env) {
        let person = Player::person(env.settings.names[0].clone());
        let players = BySide([person, Player::computer(Level::MIN)]);
        let start = Match::new(self.game.variant().start());
        env.begin(start, players, MatchView::Play);
    }
}

impl Screen for Lesson {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&mut Live>) {
        let game = self.board.game();
        let turn = self.game.turns();
        let step = &self.steps[self.place];
        let next = step.suggestion(turn, &self.game.position());
        let (done, last) = (next.is_none(), self.place + 1 == self.steps.len());
        let learners = !done && turn.is_multiple_of(2);
        let id = format!("lesson-{}-{}", game.name(), step.id);
        if done && last {
            env.settings.lessons_done.insert(game.name().to_owned());
        }

        let mut wanted = None;
        stage::header(ui, |ui| {
            if widgets::icon_button(ui, self.place > 0, Icon::Back, t!("lesson-previous")) {
                wanted = Some(self.place - 1);
            }
            ui.allocate_ui(vec2(TITLE_WIDTH, CONTROL), |ui| {
                widgets::centred_row(ui, |ui| {
                    ui.label(widgets::strong(t!(format!("{id}-title")), 16.0));
                    ui.weak(t!("step-of", step = self.place + 1, steps = self.steps.len()));
                });
            });
            if widgets::icon_button(ui, !last, Icon::Forward, t!("lesson-skip")) {
                wanted = Some(self.place + 1);
            }
        });
        let status = match done {
            true => Status::new(t!("lesson-well-done"), t!(format!("{id}-done"))),
            false if learners && !self.board.is_entering() => {
                Status::new(t!(format!("{id}-task"), turn = turn), t!(id))
            }
            false => Status::new(self.board.prompt(), t!(id)),
        };
        stage::footer(ui, env, &self.board, (status, 3), |ui, env| {
            if widgets::button_if(ui, turn > 0, t!("lesson-again")) {
                wanted = Some(self.place);
            }
            if done && last && stage::onward(ui, &self.board, t!("lesson-first-game")) {
                self.first_game(env);
            } else if done && !last && stage::onward(ui, &self.board, t!("lesson-next")) {
                wanted = Some(self.place + 1);
            }
        });

        let mode = match (learners, done) {
            (true, _) => Mode::Open,
            (_, true) => Mode::Locked(t!("refused-solved")),
            _ => Mode::Locked(t!("refused-not-your-turn")),
        };
        let marks = Marks { good: next.filter(|_| learners), ..Marks::default() };
        match stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            Some(mv) if step.allows(turn, mv) => self.make(mv),
            Some(_) => self.board.refuse(t!("refused-lesson")),
            None => {}
        }
        if let Some(reply) = next.filter(|_| !learners && self.board.is_at_rest())
            && env.reached(*self.reply_due.get_or_insert(env.now() + env.pause() + 0.6))
        {
            self.make(reply);
            env.ctx.request_repaint();
        }
        if let Some(place) = wanted {
            *self = Lesson::at(game, place);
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
    use super::{Game, steps};

    #[test]
    fn every_step_can_be_played_to_its_end_whatever_the_learner_takes() {
        for game in Game::ALL {
            for step in steps(game) {
                assert_eq!(step.start(game).to_string(), step.position);
                let mut positions = vec![step.start(game)];
                for turn in 0..step.turns.len() {
                    let mut next = Vec::new();
                    for position in positions {
                        let mut moves = vec![step.suggestion(turn, &position).expect(&step.id)];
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
