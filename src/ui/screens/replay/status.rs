//! What a replay says under the board, and what it marks on it.

use super::state::Replay;
use crate::engine::review::Verdict;
use crate::game::{Kind, Match, NodeId};
use crate::rules::BySide;
use crate::ui::board::{Grain, Marks};
use crate::ui::shell::stage::Status;
use crate::ui::text::words::t;
use crate::ui::text::{phrases, values};

impl Replay {
    pub(super) fn status(&self, game: &Match) -> Status {
        if let Some(status) = self.temporary_status(game) {
            return status;
        }
        let node = self.stepper.node();
        let mut status =
            match (self.verdict(game, node), Status::of_end(game, node, &self.board.names)) {
                (Some(verdict), _) if verdict.mark.is_error() => self.verdict_status(game, verdict),
                (_, Some(end)) => end,
                (Some(verdict), None) => self.verdict_status(game, verdict),
                (None, None) => {
                    Status::new(self.headline(game), self.note(game)).warning(game, node)
                }
            };
        if let Some((next, error)) = self.next_error(game) {
            status.note = if self.error_at(game, node).is_some() {
                let another = t!("review-another", move = values::name(error.best));
                format!("{} {another}", status.note)
            } else {
                t!("review-coming", sentence = self.consequence(game, error, next))
            };
        }
        // One who steps by lap or by seed has not read the caption of the move's last step yet.
        if self.stepper.grain != Grain::Move
            && let Some(last_lap) = self.board.last_lap()
        {
            status.note = last_lap;
        }
        self.count.warn(status, &self.board.names)
    }

    /// `None` where the player has left the line that is being explained.
    fn temporary_status(&self, game: &Match) -> Option<Status> {
        let temporary = self.temporary.as_ref()?;
        let (node, names) = (self.stepper.node(), &self.board.names);
        if !temporary.nodes.contains(&node) || self.board.is_entering() {
            return None;
        }
        let is_cut_short = temporary.nodes.len() <= temporary.line.moves().len();
        let note = if temporary.line.is_searching() {
            t!("analysis-thinking")
        } else if node == temporary.first_node() {
            temporary.line.prospect(names).unwrap_or_default()
        } else if node != temporary.last_node() {
            self.board.summary().unwrap_or_default()
        } else if is_cut_short {
            return Status::of_end(game, node, names);
        } else {
            temporary.line.conclusion(names)
        };
        Some(Status::new(temporary.line.idea.title(), note))
    }

    fn verdict_status(&self, game: &Match, verdict: &Verdict) -> Status {
        let headline = t!(
            "review-verdict",
            move = verdict.played.to_string(),
            mark = values::mark(verdict.mark),
            exact = if verdict.is_exact() { "yes" } else { "no" }
        );
        Status::new(headline, self.consequence(game, verdict, self.stepper.node()))
    }

    fn headline(&self, game: &Match) -> String {
        let node = self.stepper.node();
        let position = game.tree()[node].position;
        let is_empty_study = game.kind() == Kind::Study && game.turns() == 0;
        if self.board.is_entering() || position.forced_pass().is_some() || is_empty_study {
            return self.board.prompt();
        }
        if node == NodeId::ROOT {
            return match game.kind() {
                Kind::Study => t!("study-start"),
                Kind::Game => {
                    phrases::pairing(position.game(), BySide::from_fn(|side| game.player(side)))
                }
            };
        }
        let was_played = game.played().get(self.stepper.ply()) == Some(&node);
        t!(
            if was_played { "replay-move" } else { "replay-variation" },
            number = game.move_number(node),
            last = game.move_number(game.head()),
            side = phrases::side(position.game(), !position.turn())
        )
    }

    fn note(&self, game: &Match) -> String {
        let help = || match game.kind() {
            Kind::Study => t!("study-help"),
            Kind::Game => t!("replay-help", variant = phrases::variant(game.variant())),
        };
        self.board.preview().or_else(|| self.board.summary()).unwrap_or_else(help)
    }

    /// What the move to `node` leads to. An estimate gives way to the analysis, so that one
    /// position never shows two numbers.
    fn consequence(&self, game: &Match, verdict: &Verdict, node: NodeId) -> String {
        let value = match &self.analysis {
            Some(analysis) if !verdict.value.is_exact() => analysis.value_of(game, node),
            _ => None,
        };
        let consequence =
            values::consequence(verdict, value.unwrap_or(verdict.value), &self.board.names);
        match self.review.as_ref().and_then(|review| review.cause(game, node)) {
            Some(cause) => format!("{cause} {consequence}"),
            None => consequence,
        }
    }

    fn verdict(&self, game: &Match, node: NodeId) -> Option<&Verdict> {
        self.review.as_ref()?.verdict(game, node)
    }

    fn error_at(&self, game: &Match, node: NodeId) -> Option<&Verdict> {
        self.verdict(game, node).filter(|verdict| verdict.mark.is_error())
    }

    /// The next move of the line, if it is an error.
    fn next_error(&self, game: &Match) -> Option<(NodeId, &Verdict)> {
        let next = self.stepper.next_node()?;
        Some((next, self.error_at(game, next)?))
    }

    /// The error that the text under the board speaks of, and the node from which it was made.
    pub(super) fn error_in_focus(&self, game: &Match) -> Option<(NodeId, &Verdict)> {
        let node = self.stepper.node();
        match self.error_at(game, node) {
            Some(error) => Some((game.tree()[node].parent?, error)),
            None => Some((node, self.next_error(game)?.1)),
        }
    }

    /// A move is drawn only on the position in which it can be played. The last move gets its sign.
    pub(super) fn marks(&self, game: &Match) -> Marks {
        let node = self.stepper.node();
        let review_glyph = self.verdict(game, node).and_then(|verdict| verdict.mark.glyph());
        let glyph = review_glyph.or(game.tree()[node].note.glyph);
        let mut marks = Marks { last_move_glyph: glyph, ..Marks::default() };
        if let Some(analysis) = &self.analysis {
            marks.values = analysis.values.clone();
        } else if let Some((_, error)) = self.next_error(game) {
            marks.good = Some(error.best);
            marks.bad = Some((error.played, error.mark));
        } else if let Some(temporary) = &self.temporary
            && node == temporary.first_node()
            && !temporary.line.idea.is_error
        {
            marks.good = Some(temporary.line.idea.mv);
        }
        marks
    }
}
