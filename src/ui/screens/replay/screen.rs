//! The replay as a screen: its layout and its commands.

use egui::Ui;

use super::analysis::Analysis;
use super::clocks;
use super::review::Review;
use super::state::Replay;
use crate::live::{Event, Live};
use crate::ui::board::{Board, Mode};
use crate::ui::screens::screen::Screen;
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::words::t;

impl Screen for Replay {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, live: Option<&mut Live>) {
        let Some(live) = live else { return };
        if let Some(practice) = &mut self.practice {
            if !practice.show(ui, env, live.game()) {
                self.practice = None;
            }
            return;
        }
        self.read_keys(ui.ctx(), live.game());
        self.play_on(env, live.game());
        self.review.take_if(|review| !review.advance(env));
        self.panel(ui, env, live);

        let game = live.game();
        self.count.follow(game, self.cursor.at, env);
        let (width, mut grain, mut step) = (ui.available_width(), self.grain, None);
        stage::footer(ui, env, &self.board, (self.status(game), 2), |ui, _| {
            step = self.controls(ui, game, width, &mut grain)
        });
        self.grain = grain;
        step.into_iter().for_each(|step| self.step(game, step));
        self.analysis.take_if(|analysis| !analysis.follow(game, self.cursor.at, env));

        clocks::show(ui, game, self.cursor.at, &self.board.names);
        let over = game.tree()[self.cursor.at].outcome.is_some();
        let mode = if over { Mode::Locked(t!("refused-over")) } else { Mode::Open };
        let marks = self.marks(game);
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            self.try_move(mv, &mut live.document);
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(self.practice.as_ref().map_or(&self.board, |practice| &practice.quiz.board))
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(self.practice.as_mut().map_or(&mut self.board, |practice| &mut practice.quiz.board))
    }

    fn can(&self, command: Command, live: Option<&Live>) -> bool {
        live.filter(|_| self.practice.is_none()).is_some_and(|live| match command {
            Command::Review => live.game().turns() > 0,
            Command::PlayOn => live.game().tree()[self.cursor.at].outcome.is_none(),
            Command::Keep => !live.document.is_kept(),
            Command::Undo => !self.deletions.is_empty(),
            Command::Players => live.friend().is_none(),
            Command::Analyse | Command::Resume => true,
            _ => false,
        })
    }

    fn obey(&mut self, command: Command, env: &mut Env, live: Option<&mut Live>) {
        let Some(Live { document, .. }) = live else { return };
        let (game, at) = (document.game(), self.cursor.at);
        match command {
            Command::Review => {
                self.review = self.review.is_none().then(|| Review::start(game, env));
            }
            Command::Analyse => {
                self.analysis = self.analysis.is_none().then(|| Analysis::start(game, at, env));
            }
            Command::PlayOn => env.actions.push(Action::PlayFrom(Box::new(game.branch(at)))),
            Command::Resume => env.actions.push(Action::View(MatchView::Play)),
            Command::Keep => document.keep(),
            Command::Undo => {
                if let Some((id, place)) = self.deletions.pop() {
                    document.edit().restore_variation(id, place);
                    self.relist(document.game(), id);
                }
            }
            _ => {}
        }
    }

    fn reconsider(&mut self, env: &Env, live: &Live) {
        let (game, at) = (live.game(), self.cursor.at);
        self.review.iter_mut().for_each(|review| *review = Review::start(game, env));
        self.analysis.iter_mut().for_each(|analysis| *analysis = Analysis::start(game, at, env));
        self.count = Default::default();
    }

    fn hear(&mut self, _: &Event, live: &Live) {
        self.board.seat(live.game());
    }

    fn translate(&mut self) {
        self.board.translate();
        self.practice.iter_mut().for_each(|practice| practice.quiz.board.translate());
    }
}
