//! The replay as a screen: its layout and its commands.

use egui::{Key, Ui};

use super::analysis::Analysis;
use super::clocks;
use super::review::Review;
use super::state::{Replay, ReplayInput};
use crate::game::Match;
use crate::live::{Live, MatchEvent};
use crate::ui::board::{Board, Mode};
use crate::ui::look::widgets;
use crate::ui::screens::screen::Screen;
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::edit::RecordEdit;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::words::t;

/// The lines of text under the board.
const NOTE_LINES: usize = 4;

impl Replay {
    /// Draws the screen, and returns what the player did on it.
    fn draw(&mut self, ui: &mut Ui, env: &mut Env, live: &Live) -> Vec<ReplayInput> {
        let copy = self.temporary_game();
        let game = copy.as_deref().unwrap_or(live.game());
        self.stepper.read_keys(ui.ctx(), game, &mut self.board);
        self.stepper.tick(ui.ctx(), game, &mut self.board);
        let mut inputs = self.panel(ui, env, game, live);

        self.count.follow(game, self.stepper.node(), env);
        let (status, width) = (self.status(game), ui.available_width());
        let mut step = None;
        stage::footer(ui, env, &self.board, (status, NOTE_LINES), |ui, _| {
            step = self.stepper.controls(ui, &self.board, width);
        });
        if let Some(request) = step {
            self.stepper.step(request, game, &mut self.board);
        }
        let node = self.stepper.node();
        self.analysis.take_if(|analysis| !analysis.follow(game, node, env));
        clocks::show(ui, game, node, &self.board.names);
        inputs.extend(self.show_board(ui, env, game));
        inputs
    }

    fn show_board(&mut self, ui: &mut Ui, env: &Env, game: &Match) -> Option<ReplayInput> {
        let node = self.stepper.node();
        let mode = match game.tree()[node].outcome {
            Some(_) => Mode::Locked(t!("refused-over")),
            None => Mode::Open,
        };
        let marks = self.marks(game);
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            return Some(ReplayInput::Move(mv));
        }
        let note = self.board.redrawn_note(&game.tree()[node].note)?;
        Some(ReplayInput::Edit(RecordEdit::SetNote { node, note }))
    }

    /// Escape leaves a temporary variation, or else goes back to a game that is under way.
    fn read_escape(&mut self, env: &mut Env, record: &Match) {
        let keys_are_free = widgets::keys_are_free(&env.ctx);
        let has_way_back = self.temporary.is_some() || record.is_under_way();
        if has_way_back
            && keys_are_free
            && !self.keys_were_taken
            && widgets::take_key(&env.ctx, Key::Escape)
        {
            match self.temporary {
                Some(_) => self.handle(ReplayInput::Back, record, env),
                None => env.ask(Command::Resume),
            }
        }
        self.keys_were_taken = !keys_are_free;
    }
}

impl Screen for Replay {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, live: Option<&Live>) {
        let Some(live) = live else { return };
        let record = live.game();
        self.catch_up(record, env);
        for input in self.draw(ui, env, live) {
            self.handle(input, record, env);
        }
        self.read_escape(env, record);
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn can(&self, command: Command, live: Option<&Live>) -> bool {
        let Some(live) = live else { return false };
        let copy = self.temporary_game();
        let game = copy.as_deref().unwrap_or(live.game());
        match command {
            Command::Review => live.game().turns() > 0,
            Command::Analyse => true,
            Command::PlayOn => game.tree()[self.stepper.node()].outcome.is_none(),

            Command::Undo => self.temporary.is_none() && !self.deletions.is_empty(),

            Command::Resume => true,
            _ => false,
        }
    }

    fn run_command(&mut self, command: Command, env: &mut Env, live: Option<&Live>) {
        let Some(record) = live.map(Live::game) else { return };
        let copy = self.temporary_game();
        let game = copy.as_deref().unwrap_or(record);
        let node = self.stepper.node();
        match command {
            Command::Review if self.review.is_some() => self.review = None,
            Command::Review => self.review = Some(Review::start(record, env)),
            Command::Analyse if self.analysis.is_some() => self.analysis = None,
            Command::Analyse => self.analysis = Some(Analysis::start(game, node, env)),
            Command::PlayOn => env.actions.push(Action::PlayFrom(Box::new(game.branch(node)))),
            Command::Resume => env.actions.push(Action::View(MatchView::Play)),
            Command::Undo => {
                if let Some((node, place)) = self.deletions.pop() {
                    self.handle(
                        ReplayInput::Edit(RecordEdit::Restore { node, place }),
                        record,
                        env,
                    );
                }
            }
            _ => {}
        }
    }

    fn on_solved(&mut self, env: &Env, live: &Live) {
        let copy = self.temporary_game();
        if let Some(review) = &mut self.review {
            *review = Review::start(live.game(), env);
        }
        if let Some(analysis) = &mut self.analysis {
            let game = copy.as_deref().unwrap_or(live.game());
            *analysis = Analysis::start(game, self.stepper.node(), env);
        }
        self.count = CountWatch::default();
    }

    fn on_match_event(&mut self, _: &MatchEvent, live: &Live) {
        self.board.seat(live);
    }
}
