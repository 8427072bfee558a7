//! Laying a match out as the rows of its list.

use crate::game::{Kind, Match, NodeId};

pub enum RowContent {
    /// A move of the first side and the answer to it; either may be missing.
    Moves([Option<NodeId>; 2]),
    Comment(NodeId),
    Title,
    /// An imported record's tag, by its place.
    Tag(usize),
}

pub struct ListRow {
    /// 0 for the match as played.
    pub depth: usize,
    /// Whether a variation begins here.
    pub opens: bool,
    pub content: RowContent,
}

impl ListRow {
    pub fn has_move(&self, id: NodeId) -> bool {
        matches!(self.content, RowContent::Moves(moves) if moves.contains(&Some(id)))
    }
}

pub fn rows(game: &Match) -> Vec<ListRow> {
    // A study has a field of its own for its name.
    let title =
        (game.kind() == Kind::Game && !game.title().is_empty()).then_some(RowContent::Title);
    let heading = title.into_iter().chain((0..game.details().tags.len()).map(RowContent::Tag));
    let mut rows: Vec<ListRow> =
        heading.map(|content| ListRow { depth: 0, opens: false, content }).collect();
    // A move, its depth, and whether it continues the line before it.
    let mut stack = vec![(NodeId::ROOT, 0, false)];
    while let Some((id, depth, continues)) = stack.pop() {
        let node = &game.tree()[id];
        let column = !node.position.turn() as usize;
        match rows.last_mut().map(|row| &mut row.content) {
            _ if id == NodeId::ROOT => {}
            Some(RowContent::Moves(moves))
                if continues && column == 1 && *moves == [node.parent, None] =>
            {
                moves[1] = Some(id)
            }
            _ => {
                let moves = [0, 1].map(|own| (own == column).then_some(id));
                rows.push(ListRow { depth, opens: !continues, content: RowContent::Moves(moves) });
            }
        }
        if !node.note.comment.is_empty() {
            rows.push(ListRow { depth, opens: false, content: RowContent::Comment(id) });
        }
        let variations = |ids: &[NodeId]| -> Vec<(NodeId, usize, bool)> {
            ids.iter().rev().map(|&id| (id, depth + 1, false)).collect()
        };
        match node.children.first() {
            // Whatever follows the last move played is analysis.
            Some(_) if id == game.head() => stack.extend(variations(&node.children)),
            next => stack.extend(next.map(|&next| (next, depth, true))),
        }
        if continues && let Some(parent) = node.parent {
            stack.extend(variations(&game.tree()[parent].children[1..]));
        }
    }
    rows
}
