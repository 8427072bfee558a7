//! Where a replay stands, and how it answers what the player does there.

use std::rc::Rc;

use egui::Id;

use super::analysis::Analysis;
use super::moves::MoveList;
use super::review::Review;
use super::temporary::{TemporaryVariation, WayBack};
use crate::game::{Kind, Match, NodeId};
use crate::live::Live;
use crate::rules::Move;
use crate::ui::board::Board;
use crate::ui::screens::line::Idea;
use crate::ui::screens::stepper::{StepRequest, Stepper};
use crate::ui::shell::action::{Action, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::edit::RecordEdit;
use crate::ui::shell::env::Env;

/// What the player did in a frame. It is carried out after drawing, so that all of one frame is
/// drawn from the same record.
pub enum ReplayInput {
    GoTo(NodeId),
    /// A move that was made on the board.
    Move(Move),
    Edit(RecordEdit),
    /// "Show me" or "Why not?" for a move from this node.
    Explain(NodeId, Idea),
    KeepVariation,
    /// Leaves the temporary variation.
    Back,
}

/// Where the replay goes once the app has applied its edits.
struct AfterEdit {
    node: NodeId,
    /// A move from there, which is animated.
    then_play: Option<Move>,
}

pub struct Replay {
    /// Keeps the text fields of different games apart, with what they can undo.
    pub(super) id: Id,
    pub(super) board: Board,
    pub(super) stepper: Stepper,
    pub(super) list: MoveList,
    pub(super) review: Option<Review>,
    pub(super) analysis: Option<Analysis>,
    pub(super) count: CountWatch,
    pub(super) temporary: Option<TemporaryVariation>,
    /// The moves that were deleted since the last other change, each with its place among its
    /// siblings.
    pub(super) deletions: Vec<(NodeId, usize)>,
    /// Whether a menu or a text field had the keys in the last frame. Escape is then meant for it.
    pub(super) keys_were_taken: bool,
    /// The end of the main line before the last edit. In a study, edits can change that line.
    head: NodeId,
    after_edit: Option<AfterEdit>,
}

impl Replay {
    pub fn new(live: &Live, view: MatchView, env: &Env) -> Replay {
        let game = live.game();
        let node = match view {
            MatchView::Replay if game.kind() == Kind::Game => NodeId::ROOT,
            MatchView::Review if live.is_over() => NodeId::ROOT,
            MatchView::AnalysisOfStart => NodeId::ROOT,
            _ => game.head(),
        };
        let mut board = Board::for_match(live);
        board.keeps_drawings = true;
        board.set_node(game.tree(), node);
        let temporary = match view {
            MatchView::Line(mv) => {
                Some(TemporaryVariation::new(game, node, Idea::good(mv, None), WayBack::Game, env))
            }
            _ => None,
        };
        Replay {
            id: Id::unique(fastrand::u64(..)),
            board,
            stepper: Stepper::new(game, node),
            list: MoveList::new(game),
            review: (view == MatchView::Review).then(|| Review::start(game, env)),
            analysis: matches!(view, MatchView::Analysis | MatchView::AnalysisOfStart)
                .then(|| Analysis::start(game, node, env)),
            count: CountWatch::default(),
            temporary,
            deletions: Vec::new(),
            keys_were_taken: false,
            head: game.head(),
            after_edit: None,
        }
    }

    /// The copy of the record that is shown in its place while there is a temporary variation.
    pub(super) fn temporary_game(&self) -> Option<Rc<Match>> {
        self.temporary.as_ref().map(|temporary| Rc::clone(&temporary.game))
    }

    /// Takes in what has happened since the last frame: edits, and answers from the engine.
    pub(super) fn catch_up(&mut self, record: &Match, env: &mut Env) {
        if let Some(AfterEdit { node, then_play }) = self.after_edit.take() {
            self.temporary = None;
            self.list = MoveList::new(record);
            match then_play.and_then(|mv| record.tree().child(node, mv)) {
                Some(next) => self.play_move_to(record, next),
                None if node == self.stepper.node() => {
                    self.stepper.stand_at(record, node);
                    self.board.show_drawings(&record.tree()[node].note);
                }
                None => self.jump_to(record, node),
            }
            if self.head != record.head() && self.review.is_some() {
                self.review = (record.turns() > 0).then(|| Review::start(record, env));
            }
            self.head = record.head();
        }
        if let Some(temporary) = &mut self.temporary
            && temporary.poll(env)
        {
            self.list = MoveList::new(&temporary.game);
            if self.stepper.node() == temporary.first_node() {
                self.stepper.end_line_at(&temporary.game, temporary.last_node());
                self.stepper.play();
            }
        }
        self.review.take_if(|review| !review.advance(env));
    }

    pub(super) fn handle(&mut self, input: ReplayInput, record: &Match, env: &mut Env) {
        match input {
            ReplayInput::GoTo(node) => self.go_to(record, node, env),
            ReplayInput::Move(mv) => self.try_move(mv, record, env),
            ReplayInput::Edit(edit) => self.edit(edit, record, env),
            ReplayInput::Explain(from, idea) => self.explain(from, idea, record, env),
            ReplayInput::KeepVariation => self.keep_variation(env),
            ReplayInput::Back => match self.temporary.as_ref().map(|own| own.way_back) {
                Some(WayBack::Node(node)) => self.drop_variation(record, node, env),
                Some(WayBack::Game) => env.ask(Command::Resume),
                None => {}
            },
        }
        env.ctx.request_repaint();
    }

    fn jump_to(&mut self, game: &Match, node: NodeId) {
        self.stepper.stand_at(game, node);
        self.board.set_node(game.tree(), node);
    }

    fn play_move_to(&mut self, game: &Match, node: NodeId) {
        self.stepper.stand_at(game, node);
        self.board.tell_node(game.tree(), node);
    }

    /// Going to a move outside the temporary variation leaves it.
    fn go_to(&mut self, record: &Match, node: NodeId, env: &Env) {
        let Some(temporary) = &self.temporary else { return self.jump_to(record, node) };
        let game = Rc::clone(&temporary.game);
        if !temporary.contains(node) {
            self.drop_variation(record, node, env);
        } else if self.stepper.leads_through(node) {
            self.stepper.step(StepRequest::To(game.tree()[node].ply), &game, &mut self.board);
        } else {
            self.jump_to(&game, node);
        }
    }

    /// A move that the record has already is only stepped to.
    fn try_move(&mut self, mv: Move, record: &Match, env: &mut Env) {
        let from = self.stepper.node();
        if let Some(temporary) = &mut self.temporary {
            let Some(node) = temporary.add_move(from, mv) else { return };
            let game = Rc::clone(&temporary.game);
            self.list = MoveList::new(&game);
            self.play_move_to(&game, node);
        } else if let Some(known) = record.tree().child(from, mv) {
            self.play_move_to(record, known);
        } else {
            self.edit(RecordEdit::AddMove { from, mv }, record, env);
            self.after_edit = Some(AfterEdit { node: from, then_play: Some(mv) });
        }
    }

    /// Asks the app for an edit. Writing anything while a variation is temporary keeps it.
    fn edit(&mut self, edit: RecordEdit, record: &Match, env: &mut Env) {
        let copy = self.temporary_game();
        let game = copy.as_deref().unwrap_or(record);
        if self.after_edit.is_none() {
            self.keep_variation(env);
        }
        let mut after = AfterEdit { node: self.stepper.node(), then_play: None };
        match edit {
            RecordEdit::Delete(node) => {
                self.deletions.extend(game.place(node).map(|place| (node, place)));
                after.node = game.tree()[node].parent.unwrap_or(NodeId::ROOT);
            }
            RecordEdit::Restore { node, .. } => after.node = node,
            _ => self.deletions.clear(),
        }
        self.after_edit = Some(after);
        env.actions.push(Action::Edit(edit));
    }

    fn keep_variation(&mut self, env: &mut Env) {
        if let Some(temporary) = &self.temporary {
            env.actions.extend(temporary.edits().into_iter().map(Action::Edit));
            self.deletions.clear();
            self.after_edit = Some(AfterEdit { node: self.stepper.node(), then_play: None });
        }
    }

    /// Forgets the temporary variation, and goes to a node of the record.
    fn drop_variation(&mut self, record: &Match, node: NodeId, env: &Env) {
        self.temporary = None;
        self.list = MoveList::new(record);
        self.jump_to(record, node);
        // The analysis may be of a node that only the copy had.
        if self.analysis.is_some() {
            self.analysis = Some(Analysis::start(record, node, env));
        }
    }

    /// Begins a temporary variation. If there is one already, the new line is added to it.
    fn explain(&mut self, from: NodeId, idea: Idea, record: &Match, env: &Env) {
        let copy = self.temporary_game();
        let game = copy.as_deref().unwrap_or(record);
        let way_back = WayBack::Node(self.stepper.node());
        let mut temporary = TemporaryVariation::new(game, from, idea, way_back, env);
        if let Some(earlier) = self.temporary.take() {
            temporary.added = earlier.added;
            temporary.way_back = earlier.way_back;
        }
        self.temporary = Some(temporary);
        self.jump_to(game, from);
    }
}
