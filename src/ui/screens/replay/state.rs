//! Where a replay stands, and what it has to say there.

use egui::Id;

use super::analysis::Analysis;
use super::cursor::Cursor;
use super::moves::MoveList;
use super::practice::Practice;
use super::review::Review;
use crate::engine::review::Verdict;
use crate::game::{Match, NodeId};
use crate::live::{Document, Live};
use crate::rules::{BySide, Move};
use crate::ui::board::{Board, Grain, Marks};
use crate::ui::shell::action::Idea;
use crate::ui::shell::action::MatchView;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage::Status;
use crate::ui::text::phrases;
use crate::ui::text::values;
use crate::ui::text::words::t;

pub struct Replay {
    /// Keeps the comment fields of different games apart, with what they can undo.
    pub(super) id: Id,
    pub(super) board: Board,
    pub(super) cursor: Cursor,
    pub(super) list: MoveList,
    pub(super) grain: Grain,
    pub(super) playing: bool,
    /// When a replay that is playing takes its next step.
    pub(super) next_due: Option<f64>,
    pub(super) review: Option<Review>,
    pub(super) analysis: Option<Analysis>,
    pub(super) count: CountWatch,
    /// It takes the screen's place while it lasts.
    pub(super) practice: Option<Practice>,
    /// The moves that were deleted since the last other change, each with its place among its
    /// siblings.
    pub(super) deletions: Vec<(NodeId, usize)>,
}

impl Replay {
    pub fn new(live: &Live, view: MatchView, env: &Env) -> Replay {
        let game = live.game();
        let at = match view {
            MatchView::Replay => NodeId::ROOT,
            MatchView::Review if live.is_over() => NodeId::ROOT,
            _ => game.head(),
        };
        let mut board = Board::facing(game);
        board.set_node(game.tree(), at);
        Replay {
            id: Id::unique(fastrand::u64(..)),
            board,
            cursor: Cursor::new(game, at),
            list: MoveList::new(game),
            grain: Grain::Move,
            playing: false,
            next_due: None,
            review: (view == MatchView::Review).then(|| Review::start(game, env)),
            analysis: (view == MatchView::Analysis).then(|| Analysis::start(game, at, env)),
            count: CountWatch::default(),
            practice: None,
            deletions: Vec::new(),
        }
    }

    pub(super) fn go_to(&mut self, game: &Match, id: NodeId) {
        self.cursor = Cursor::new(game, id);
        self.board.set_node(game.tree(), id);
        self.playing = false;
    }

    /// The tree has changed, and the replay now stands at `id`.
    pub(super) fn relist(&mut self, game: &Match, id: NodeId) {
        self.list = MoveList::new(game);
        self.go_to(game, id);
    }

    /// The game, for a change after which no deletion can be undone.
    pub(super) fn edit<'a>(&mut self, document: &'a mut Document) -> &'a mut Match {
        self.deletions.clear();
        document.edit()
    }

    /// A move that is already there is only stepped to.
    pub(super) fn try_move(&mut self, mv: Move, document: &mut Document) {
        let at = self.cursor.at;
        let id = document.game().tree().child(at, mv).or_else(|| {
            let id = self.edit(document).add_variation(at, mv).ok();
            self.list = MoveList::new(document.game());
            id
        });
        let Some(id) = id else { return };
        (self.cursor, self.playing) = (Cursor::new(document.game(), id), false);
        self.board.tell_node(document.game().tree(), id);
    }

    fn verdict(&self, game: &Match) -> Option<&Verdict> {
        self.review.as_ref()?.verdict(game, self.cursor.at)
    }

    pub(super) fn status(&self, game: &Match) -> Status {
        let mut status = self.status_here(game);
        if let Some(error) = self.coming_error(game) {
            let sentence =
                self.consequence(game, error, self.cursor.path[self.cursor.ply(game) + 1]);
            status.note = t!("review-coming", sentence = sentence);
        }
        self.count.warn(status, &self.board.names)
    }

    /// An estimate gives way to the analysis, so that one position never shows two numbers.
    fn consequence(&self, game: &Match, verdict: &Verdict, id: NodeId) -> String {
        let analysis = self.analysis.as_ref().filter(|_| !verdict.value.is_exact());
        let value = analysis.and_then(|own| own.value_of(game, id)).unwrap_or(verdict.value);
        values::consequence(verdict, value, &self.board.names)
    }

    /// The error that the text under the board speaks of: the better move, and what is wrong with
    /// the one that was played.
    pub(super) fn ideas(&self, game: &Match) -> Option<[Idea; 2]> {
        let here = &game.tree()[self.cursor.at];
        let (error, before) = match self.verdict(game).filter(|own| own.mark.is_error()) {
            Some(made) => (made, game.tree()[here.parent?].position),
            None => (self.coming_error(game)?, here.position),
        };
        Some([
            Idea::of(before, error.best, Some(error.best_value)),
            Idea::against(before, error.played, Some(error.value)),
        ])
    }

    fn status_here(&self, game: &Match) -> Status {
        let (board, at) = (&self.board, self.cursor.at);
        let end = Status::of_end(game, at, &board.names);
        if let Some(verdict) =
            self.verdict(game).filter(|verdict| end.is_none() || verdict.mark.is_error())
        {
            let headline = t!(
                "review-verdict",
                move = verdict.played.to_string(),
                mark = values::mark(verdict.mark),
                exact = if verdict.is_exact() { "yes" } else { "no" }
            );
            return Status::new(headline, self.consequence(game, verdict, at));
        }
        end.unwrap_or_else(|| {
            let headline = match self.cursor.ply(game) {
                _ if board.is_entering() || game.tree()[at].position.forced_pass().is_some() => {
                    board.prompt()
                }
                0 => phrases::pairing(board.game(), BySide::from_fn(|side| game.player(side))),
                turn => t!(
                    if game.played().get(turn) == Some(&at) {
                        "replay-move"
                    } else {
                        "replay-variation"
                    },
                    number = game.move_number(at),
                    last = game.move_number(game.head()),
                    side = phrases::side(board.game(), !game.tree()[at].position.turn())
                ),
            };
            let help = || t!("replay-help", variant = phrases::variant(game.variant()));
            let note = board.preview().or_else(|| board.summary()).unwrap_or_else(help);
            Status::new(headline, note).warning(game, at)
        })
    }

    /// The error that the next move of the match makes, unless the last move was one too.
    fn coming_error(&self, game: &Match) -> Option<&Verdict> {
        let next = *self.cursor.path.get(self.cursor.ply(game) + 1)?;
        let is_error = |verdict: &&Verdict| verdict.mark.is_error();
        let coming = self.review.as_ref()?.verdict(game, next).filter(is_error);
        coming.filter(|_| self.verdict(game).filter(is_error).is_none())
    }

    pub(super) fn marks(&self, game: &Match) -> Marks {
        if let Some(analysis) = &self.analysis {
            return Marks { values: analysis.values.clone(), ..Marks::default() };
        }
        let made = self.verdict(game).filter(|verdict| verdict.mark.is_error());
        let error = made.or(self.coming_error(game));
        Marks {
            good: error.map(|own| own.best),
            bad: error.map(|own| own.played),
            past: made.is_some(),
            values: Vec::new(),
        }
    }
}
