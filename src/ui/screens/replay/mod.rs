//! Replaying a match: stepping, review, analysis, variations and comments.

mod analysis;
mod controls;
mod cursor;
mod moves;
mod panel;
mod practice;
mod review;

use egui::Ui;

use self::analysis::Analysis;
use self::cursor::Cursor;
use self::moves::MoveList;
use self::practice::Practice;
use self::review::Review;
use super::{Play, Screen};
use crate::engine::review::Verdict;
use crate::game::{Match, NodeId, Player};
use crate::rules::{BySide, Move};
use crate::ui::board::{Board, Grain, Marks, Mode};
use crate::ui::command::Command;
use crate::ui::dialogs::Seating;
use crate::ui::document::Document;
use crate::ui::env::Env;
use crate::ui::phrases;
use crate::ui::stage::{self, Status};
use crate::ui::words::t;

pub struct Replay {
    document: Document,
    board: Board,
    cursor: Cursor,
    list: MoveList,
    grain: Grain,
    playing: bool,
    /// When a replay that is playing takes its next step.
    next_due: Option<f64>,
    review: Option<Review>,
    analysis: Option<Analysis>,
    /// It takes the screen's place while it lasts.
    practice: Option<Practice>,
    /// The match before each of the latest deletions, and the move that went.
    deletions: Vec<(Match, NodeId)>,
}

impl Replay {
    pub fn new(document: Document) -> Replay {
        Replay {
            board: Board::facing(&document.game),
            cursor: Cursor::new(&document.game, NodeId::ROOT),
            list: MoveList::new(&document.game),
            document,
            grain: Grain::Move,
            playing: false,
            next_due: None,
            review: None,
            analysis: None,
            practice: None,
            deletions: Vec::new(),
        }
    }

    pub fn go_to_end(&mut self) {
        self.go_to(self.document.game.head());
    }

    fn go_to(&mut self, id: NodeId) {
        self.cursor = Cursor::new(&self.document.game, id);
        self.board.set_node(self.document.game.tree(), id);
        self.playing = false;
    }

    /// The tree has changed, and the replay now stands at `id`.
    fn relist(&mut self, id: NodeId) {
        self.list = MoveList::new(&self.document.game);
        self.go_to(id);
    }

    /// Saves a change, after which undoing a deletion would lose it.
    fn save(&mut self, env: &mut Env) {
        self.deletions.clear();
        self.document.save(env);
    }

    /// A move that is already there is only stepped to.
    fn try_move(&mut self, mv: Move, env: &mut Env) {
        let known = self.document.game.tree().child(self.cursor.at, mv).is_some();
        let Ok(id) = self.document.game.add_variation(self.cursor.at, mv) else { return };
        if !known {
            self.list = MoveList::new(&self.document.game);
            self.save(env);
        }
        (self.cursor, self.playing) = (Cursor::new(&self.document.game, id), false);
        self.board.tell_node(self.document.game.tree(), id);
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.review.as_ref()?.verdict(&self.document.game, self.cursor.at)
    }

    fn status(&self) -> Status {
        let (game, at) = (&self.document.game, self.cursor.at);
        let board = &self.board;
        let end = Status::of_end(game, at, &board.names);
        if let Some(verdict) =
            self.verdict().filter(|verdict| end.is_none() || verdict.mark.is_error())
        {
            let headline = t!(
                "review-verdict",
                move = verdict.played.to_string(),
                mark = phrases::mark(verdict.mark),
                exact = if verdict.is_exact() { "yes" } else { "no" }
            );
            return Status::new(headline, phrases::consequence(verdict, &board.names));
        }
        end.unwrap_or_else(|| {
            let headline = match self.cursor.ply(game) {
                _ if board.is_entering() || game.tree()[at].position.forced_pass().is_some() => {
                    board.prompt()
                }
                0 => phrases::pairing(board.game(), BySide::from_fn(|side| game.player(side))),
                turn if game.played().get(turn) == Some(&at) => {
                    t!("replay-turn", turn = turn, turns = game.played().len() - 1)
                }
                turn => t!("replay-variation", turn = turn),
            };
            let help = || t!("replay-help", variant = phrases::variant(game.variant()));
            let note = board.preview().or_else(|| board.summary()).unwrap_or_else(help);
            Status::new(headline, note).warning(game, at)
        })
    }

    /// The error that the next move of the match makes, unless the last move was one too.
    fn coming_error(&self) -> Option<&Verdict> {
        let game = &self.document.game;
        let next = *self.cursor.path.get(self.cursor.ply(game) + 1)?;
        let is_error = |verdict: &&Verdict| verdict.mark.is_error();
        let coming = self.review.as_ref()?.verdict(game, next).filter(is_error);
        coming.filter(|_| self.verdict().filter(is_error).is_none())
    }

    fn marks(&self) -> Marks {
        if let Some(analysis) = &self.analysis {
            return Marks { values: analysis.finding.values.clone(), ..Marks::default() };
        }
        let made = self.verdict().filter(|verdict| verdict.mark.is_error());
        let error = made.or(self.coming_error());
        Marks {
            good: error.map(|own| own.best),
            bad: error.map(|own| own.played),
            past: made.is_some(),
            values: Vec::new(),
        }
    }
}

impl Screen for Replay {
    fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        if let Some(practice) = &mut self.practice {
            if !practice.show(ui, env, &self.document.game) {
                self.practice = None;
            }
            return;
        }
        self.read_keys(ui.ctx());
        self.play_on(env);
        self.review.iter_mut().for_each(Review::advance);
        self.panel(ui, env);

        let (width, mut grain, mut step) = (ui.available_width(), self.grain, None);
        let mut status = self.status();
        if let Some(error) = self.coming_error() {
            status.note =
                t!("review-coming", sentence = phrases::consequence(error, &self.board.names));
        }
        stage::footer(ui, env, &self.board, (status, 2), |ui, _| {
            step = self.controls(ui, width, &mut grain)
        });
        self.grain = grain;
        step.into_iter().for_each(|step| self.step(step));
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(&self.document.game, self.cursor.at, env);
        }

        let node = &self.document.game.tree()[self.cursor.at];
        let mode =
            if node.outcome.is_some() { Mode::Locked(t!("refused-over")) } else { Mode::Open };
        let marks = self.marks();
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, env, mode, &marks)) {
            self.try_move(mv, env);
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(self.practice.as_ref().map_or(&self.board, |practice| &practice.quiz.board))
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(self.practice.as_mut().map_or(&mut self.board, |practice| &mut practice.quiz.board))
    }

    fn document(&self) -> Option<&Document> {
        Some(&self.document)
    }

    fn can(&self, command: Command) -> bool {
        let game = &self.document.game;
        self.practice.is_none()
            && match command {
                Command::Review => game.played().len() > 1,
                Command::PlayOn => game.tree()[self.cursor.at].outcome.is_none(),
                Command::Keep => self.document.slot.is_none(),
                Command::Undo => !self.deletions.is_empty(),
                Command::Analyse | Command::Players | Command::Resume => true,
                _ => false,
            }
    }

    fn obey(&mut self, command: Command, env: &mut Env) {
        let game = &self.document.game;
        match command {
            Command::Review => {
                self.review = self.review.is_none().then(|| Review::start(game, env))
            }
            Command::Analyse => {
                self.analysis =
                    self.analysis.is_none().then(|| Analysis::start(game, self.cursor.at, env));
            }
            Command::PlayOn => {
                env.dialog(Seating::from(game.branch(self.cursor.at), &env.settings))
            }
            Command::Resume => env.show(Play::new(self.document.clone())),
            Command::Keep => self.document.save(env),
            Command::Undo => {
                if let Some((game, id)) = self.deletions.pop() {
                    self.document.game = game;
                    self.document.save(env);
                    self.relist(id);
                }
            }
            _ => {}
        }
    }

    fn seat(&mut self, players: BySide<Player>, env: &mut Env) {
        self.document.seat(players);
        self.board.seat(&self.document.game);
        self.save(env);
    }

    fn translate(&mut self) {
        self.board.translate();
        self.practice.iter_mut().for_each(|practice| practice.quiz.board.translate());
    }
}
