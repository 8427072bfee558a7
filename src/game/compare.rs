//! How two versions of one game relate, and joining them.

use super::{Kind, Match, NodeId, Note};
use crate::rules::Variant;

#[doc(hidden)]
impl Match {
    /// Whether this match has the start and the moves of `earlier`, and perhaps more moves.
    pub fn continues(&self, earlier: &Match) -> bool {
        let mut moves = self.moves();
        self.start() == earlier.start() && earlier.moves().all(|mv| moves.next() == Some(mv))
    }

    /// Takes over what a version that [`continues`](Match::continues) this one has besides: moves,
    /// an ending, variations, notes and times. It loses nothing of its own.
    pub fn catch_up(&mut self, longer: &Match) {
        for mv in longer.moves().skip(self.turns()) {
            if self.play(mv).is_err() {
                break;
            }
        }
        if self.turns() == longer.turns()
            && let Some(ending) = longer.standing_ending()
        {
            let _ = self.end(ending);
        }
        self.time_control = self.time_control.or(longer.time_control);
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            let (own, node) = (self.tree.node_mut(ours), &longer.tree()[theirs]);
            own.clock = own.clock.or(node.clock);
            own.note.absorb(&node.note);
            for &child in &node.children {
                let same = longer.tree()[child].mv.and_then(|mv| self.tree.add(ours, mv).ok());
                if let Some(same) = same {
                    pairs.push((same, child));
                }
            }
        }
        self.update_study_line();
    }

    /// Whether this match continues `other`, and has its ending, variations, notes and times too.
    pub fn includes(&self, other: &Match) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            let node = &other.tree()[theirs];
            let own = &self.tree()[ours];
            if (node.note != Note::default() && node.note != own.note)
                || (node.clock.is_some() && node.clock != own.clock)
            {
                return false;
            }
            for &child in &node.children {
                match other.tree()[child].mv.and_then(|mv| self.tree().child(ours, mv)) {
                    Some(same) => pairs.push((same, child)),
                    None => return false,
                }
            }
        }
        self.continues(other)
            && other.time_control().is_none_or(|control| self.time_control() == Some(control))
            && other.outcome().is_none_or(|end| self.outcome() == Some(end))
    }
}

#[doc(hidden)]
impl Match {
    /// The same record under other rules for its board, if they allow all of its moves.
    pub fn under_rules(&self, variant: Variant) -> Option<Match> {
        let is_set_up = self.start() != self.variant().start();
        let start = match variant.parse_position(&self.start().to_string()) {
            Ok(position) if is_set_up => position,
            _ if is_set_up || variant.game() != self.variant().game() => return None,
            _ => variant.start(),
        };
        let mut twin = Match::with_draw_rules(start, self.tree().draw_rules());
        twin.set_players(self.players().clone());
        *twin.details_mut() = self.details().clone();
        twin.catch_up(self);
        let moves_in = |game: &Match| game.tree().descendants(NodeId::ROOT).count();
        let twin = if self.kind() == Kind::Study { twin.into_study() } else { twin };
        (moves_in(&twin) == moves_in(self)).then_some(twin)
    }
}
