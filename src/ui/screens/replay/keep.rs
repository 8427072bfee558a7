//! Keeping a review with its game: as glyphs, comments and variations, which every format holds.

use super::review::Review;
use crate::game::{Match, NodeId, Note};
use crate::rules::Side;
use crate::ui::text::phrases::Names;
use crate::ui::text::values;
use crate::ui::text::words::t;

/// Begins each line that a review wrote, so that a later review replaces it and nothing else.
const SIGNATURE: &str = "Sowmill: ";

pub fn write(review: &Review, game: &mut Match, names: &Names) {
    let accuracy = |side: Side| {
        let percent = review.accuracy[side]?.round() as u32;
        Some(t!("review-accuracy", name = &names[side], percent = percent))
    };
    let summary: Vec<String> = Side::BOTH.into_iter().filter_map(accuracy).collect();
    sign(game.note_mut(NodeId::ROOT), Some(summary.join("; ")));
    for pair in game.played().to_vec().windows(2) {
        let Some(verdict) = review.verdict(game, pair[1]) else { continue };
        let error = verdict.mark.is_error();
        let note = game.note_mut(pair[1]);
        let sentence = error.then(|| values::consequence(verdict, verdict.value, names));
        // A glyph without a line of ours is somebody else's.
        if sign(note, sentence) || note.glyph.is_none() {
            note.glyph = verdict.mark.glyph();
        }
        if error {
            let _ = game.add_variation(pair[0], verdict.best);
        }
    }
}

/// Replaces the review's line in a comment. True if there was one.
fn sign(note: &mut Note, text: Option<String>) -> bool {
    let ours = |line: &&str| line.starts_with(SIGNATURE);
    let had = note.comment.split('\n').any(|line| ours(&line));
    let own = text.map(|text| format!("{SIGNATURE}{text}"));
    let others = note.comment.split('\n').filter(|line| !note.comment.is_empty() && !ours(line));
    note.comment = others.chain(own.as_deref()).collect::<Vec<_>>().join("\n");
    had
}
