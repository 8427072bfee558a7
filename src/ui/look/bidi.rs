//! Hebrew and Arabic in the right order.
//!
//! egui shapes each such word from the right, but lays the words out from the left. They are put in
//! order as a frame leaves, so this holds for every text, and screen readers get it as written.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::{Glyph, Row};
use egui::{Context, FullOutput, Plugin, Shape};
use unicode_bidi::{Level, ParagraphBidiInfo};

pub struct Bidi;

impl Plugin for Bidi {
    fn debug_name(&self) -> &'static str {
        "bidi"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        output.shapes.iter_mut().for_each(|clipped| reorder(&mut clipped.shape));
    }
}

/// Whether a character is in one of Unicode's blocks for scripts that are written from the right.
fn is_from_right(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn reorder(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(reorder),
        Shape::Text(text) if text.galley.text().contains(is_from_right) => {
            for placed in &mut Arc::make_mut(&mut text.galley).rows {
                reorder_row(Arc::make_mut(&mut placed.row));
            }
        }
        _ => {}
    }
}

fn reorder_row(row: &mut Row) {
    let Some(first) = row.glyphs.first() else { return };
    let mut x = first.pos.x;
    let edges: Vec<f32> = (row.glyphs.iter().map(|glyph| glyph.pos.x))
        .chain(row.glyphs.last().map(Glyph::max_x))
        .collect();
    let chars: Vec<char> = row.glyphs.iter().map(|glyph| glyph.chr).collect();
    for piece in visual_order(&chars) {
        let shift = x - edges[piece.start];
        x += edges[piece.end] - edges[piece.start];
        for glyph in &mut row.glyphs[piece] {
            glyph.pos.x += shift;
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            let vertices = row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize);
            vertices.take(corners).for_each(|vertex| vertex.pos.x += shift);
        }
    }
}

/// The pieces of a row, from left to right. A piece is a word that runs from the right, or any
/// other character.
fn visual_order(chars: &[char]) -> Vec<Range<usize>> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    for word in chars.chunk_by(|&a, &b| is_from_right(a) && is_from_right(b)) {
        let start = pieces.last().map_or(0, |last| last.end);
        pieces.push(start..start + word.len());
    }
    let stand_in = |piece: &Range<usize>| match chars[piece.start] {
        c if is_from_right(c) => 'א',
        // Our own separators keep a name apart from the name or the number after it.
        '·' | '–' | ':' => 'a',
        c => c,
    };
    let outline: String = pieces.iter().map(stand_in).collect();
    let levels = ParagraphBidiInfo::new(&outline, Some(Level::ltr()))
        .reordered_levels_per_char(0..outline.len());
    let mut order = ParagraphBidiInfo::reorder_visual(&levels);
    // A glyph cannot be mirrored, so two brackets that have changed sides change back.
    let mut closing = Vec::new();
    for place in 0..order.len() {
        match chars[pieces[order[place]].start] {
            _ if levels[order[place]].is_ltr() => {}
            ')' | ']' => closing.push(place),
            '(' | '[' => {
                if let Some(other) = closing.pop() {
                    order.swap(place, other);
                }
            }
            _ => {}
        }
    }
    order.into_iter().map(|index| pieces[index].clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::visual_order;

    /// The words from left to right.
    fn words(text: &str) -> Vec<String> {
        let chars: Vec<char> = text.chars().collect();
        let shown: String = visual_order(&chars).into_iter().flat_map(|at| &chars[at]).collect();
        shown.split(' ').map(str::to_owned).collect()
    }

    #[test]
    fn a_name_runs_from_the_right_and_the_sentence_around_it_from_the_left() {
        assert_eq!(words("דנה כהן takes 4"), ["כהן", "דנה", "takes", "4"]);
        assert_eq!(words("Ebi – عمر بن علي"), ["Ebi", "–", "علي", "بن", "عمر"]);
        assert_eq!(words("דנה – אבי · 12 turns"), ["דנה", "–", "אבי", "·", "12", "turns"]);
        assert_eq!(words("דנה (כהן) לוי"), ["לוי", "(כהן)", "דנה"]);
    }
}
