//! Arrows and rings that a player draws on the board.

use egui::{Color32, Pos2, Shape, Stroke};

use crate::game::{Drawing, Ink};
use crate::ui::games::canvas::{CREAM, Canvas};
use crate::ui::games::view::{Spot, View};
use crate::ui::look::theme::rgb;
use crate::ui::text::words::t;

/// What the player draws with. No mark of the program's own has this colour.
const OWN_INK: Ink = Ink::Blue;

fn colour(ink: Ink) -> Color32 {
    rgb(match ink {
        Ink::Green => 0x1d7a2c,
        Ink::Red => 0xc0271d,
        Ink::Yellow => 0xb97a00,
        Ink::Blue => 0x1c4fd6,
    })
}

#[derive(Default)]
pub struct Sketch {
    /// From one spot to another, or to itself for a ring.
    strokes: Vec<(usize, usize, Ink)>,
    /// Where the stroke that is being drawn began.
    from: Option<usize>,
    is_changed: bool,
}

impl Sketch {
    pub fn is_empty(&self) -> bool {
        self.strokes.is_empty()
    }

    pub fn has_open_stroke(&self) -> bool {
        self.from.is_some()
    }

    pub fn strokes(&self) -> Vec<(usize, usize)> {
        self.strokes.iter().map(|&(from, to, _)| (from, to)).collect()
    }

    pub fn set_drawings(&mut self, drawings: &[Drawing], view: &dyn View) {
        let stroke =
            |drawing: &Drawing| (view.spot_of(drawing.from), view.spot_of(drawing.to), drawing.ink);
        self.strokes = drawings.iter().map(stroke).collect();
    }

    /// The strokes, if the player has changed them since the last call. A record has no way to name
    /// a store, so strokes to one are left out.
    pub fn take_changed_drawings(&mut self, view: &dyn View) -> Option<Vec<Drawing>> {
        let drawing = |&(from, to, ink): &(usize, usize, Ink)| {
            Some(Drawing { ink, from: view.anchor_of(from)?, to: view.anchor_of(to)? })
        };
        std::mem::take(&mut self.is_changed)
            .then(|| self.strokes.iter().filter_map(drawing).collect())
    }

    pub fn clear(&mut self) {
        *self = Sketch::default();
    }

    pub fn begin(&mut self, spot: usize) {
        self.from = Some(spot);
    }

    /// Ends the stroke on a spot, or gives it up. One that is already there is rubbed out.
    pub fn end(&mut self, spot: Option<usize>) {
        let Some((from, to)) = self.from.take().zip(spot) else { return };
        self.is_changed = true;
        match self.strokes().iter().position(|&stroke| stroke == (from, to)) {
            Some(place) => _ = self.strokes.remove(place),
            None => self.strokes.push((from, to, OWN_INK)),
        }
    }

    /// Begins a stroke, or ends the one that has been begun.
    pub fn mark(&mut self, spot: usize) {
        if self.from.is_some() { self.end(Some(spot)) } else { self.begin(spot) }
    }

    /// Adds what is drawn to the spots' names, for a screen reader.
    pub fn describe(&self, spots: &mut [Spot]) {
        for &(from, to, _) in &self.strokes {
            let goal = spots[to].label.split(',').next().unwrap_or_default();
            let words =
                if from == to { t!("sketch-ring") } else { t!("sketch-arrow", spot = goal) };
            spots[from].label += &format!(", {words}");
        }
        if let Some(from) = self.from {
            spots[from].label += &format!(", {}", t!("sketch-begun"));
        }
    }

    /// A stroke that has been begun is shown as far as the spot that is pointed at.
    pub fn paint(&self, canvas: &Canvas, spots: &[Spot], pointed: Option<usize>) {
        let begun = self.from.map(|from| (from, pointed.unwrap_or(from), OWN_INK));
        // The pale edge sets a stroke off from dark wood and black pieces.
        for is_edge in [true, false] {
            for &(from, to, ink) in self.strokes.iter().chain(&begun) {
                let (edge, colour) = if is_edge { (0.025, CREAM) } else { (0.0, colour(ink)) };
                if from == to {
                    canvas.ring(spots[to].centre, 0.44 - edge, 0.08 + 2.0 * edge, colour);
                } else {
                    arrow(canvas, [spots[from].centre, spots[to].centre], edge, colour);
                }
            }
        }
    }
}

fn arrow(canvas: &Canvas, [from, to]: [Pos2; 2], edge: f32, colour: Color32) {
    let along = (to - from).normalized() * canvas.unit;
    let neck = to - (0.44 + edge) * along;
    let shaft = [from + (0.12 - edge) * along, neck + 0.05 * along];
    canvas.painter.line_segment(shaft, canvas.stroke(0.13 + 2.0 * edge, colour));
    let barb = (0.23 + 1.8 * edge) * along.rot90();
    let head = vec![to - (0.06 - 2.0 * edge) * along, neck - barb, neck + barb];
    canvas.painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
}
