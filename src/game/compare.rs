//! How two versions of one game relate, and joining them.

use super::{Match, NodeId, Note};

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
        if let Some(ending) = longer.standing_ending() {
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
