//! Keeping a review with its game: as glyphs, comments and variations, which every format holds.

use super::review::Review;
use crate::game::{Match, NodeId, Note};
use crate::rules::Side;
use crate::ui::shell::edit::RecordEdit;
use crate::ui::text::words::t;
use crate::ui::text::{phrases, values};

/// Begins each line that a review wrote, so that a later review replaces it and nothing else.
const SIGNATURE: &str = "Sowmill: ";

/// The edits that write the review into the record. They name the players for any reader, so they
/// never say "You".
pub fn edits(review: &Review, game: &Match) -> Vec<RecordEdit> {
    let names = phrases::names(game.variant().game(), game.players());
    let accuracy = |side: Side| {
        let percent = review.accuracy[side]?.round() as u32;
        Some(t!("review-accuracy", name = &names[side], percent = percent))
    };
    let summary: Vec<String> = Side::BOTH.into_iter().filter_map(accuracy).collect();
    let mut note = game.tree()[NodeId::ROOT].note.clone();
    replace_own_line(&mut note, Some(summary.join("; ")));
    let mut edits = vec![RecordEdit::SetNote { node: NodeId::ROOT, note }];
    for &[from, node] in game.played().array_windows() {
        let Some(verdict) = review.verdict(game, node) else { continue };
        let is_error = verdict.mark.is_error();
        let mut note = game.tree()[node].note.clone();
        let sentence = is_error.then(|| {
            let cause = review.cause(game, node).map_or(String::new(), |cause| cause + " ");
            cause + &values::consequence(verdict, verdict.value, &names)
        });
        // A glyph without a line of ours is somebody else's.
        if replace_own_line(&mut note, sentence) || note.glyph.is_none() {
            note.glyph = verdict.mark.glyph();
        }
        edits.push(RecordEdit::SetNote { node, note });
        if is_error {
            edits.push(RecordEdit::AddMove { from, mv: verdict.best });
        }
    }
    edits
}

/// Replaces the review's line in a comment. True if there was one.
fn replace_own_line(note: &mut Note, text: Option<String>) -> bool {
    let ours = |line: &&str| line.starts_with(SIGNATURE);
    let had = note.comment.split('\n').any(|line| ours(&line));
    let own = text.map(|text| format!("{SIGNATURE}{text}"));
    let others = note.comment.split('\n').filter(|line| !note.comment.is_empty() && !ours(line));
    note.comment = others.chain(own.as_deref()).collect::<Vec<_>>().join("\n");
    had
}
