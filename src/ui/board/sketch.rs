//! Arrows and rings that a teacher draws. They last until the position changes.

use egui::{Color32, Pos2, Shape, Stroke};

use crate::ui::games::canvas::{CREAM, Canvas};
use crate::ui::games::view::Spot;
use crate::ui::look::theme::rgb;
use crate::ui::text::words::t;

/// No mark of the program's own has this colour.
const BLUE: Color32 = rgb(0x1c4fd6);

#[derive(Default)]
pub struct Sketch {
    /// From one spot to another, or to itself for a ring.
    strokes: Vec<(usize, usize)>,
    /// Where the stroke that is being drawn began.
    from: Option<usize>,
}

impl Sketch {
    pub fn is_empty(&self) -> bool {
        self.strokes.is_empty() && self.from.is_none()
    }

    pub fn strokes(&self) -> &[(usize, usize)] {
        &self.strokes
    }

    pub fn clear(&mut self) {
        *self = Sketch::default();
    }

    pub fn begin(&mut self, spot: usize) {
        self.from = Some(spot);
    }

    /// Ends the stroke on a spot, or gives it up. One that is already there is rubbed out.
    pub fn end(&mut self, spot: Option<usize>) {
        let Some(stroke) = self.from.take().zip(spot) else { return };
        match self.strokes.iter().position(|&own| own == stroke) {
            Some(place) => _ = self.strokes.remove(place),
            None => self.strokes.push(stroke),
        }
    }

    /// Begins a stroke, or ends the one that has been begun.
    pub fn mark(&mut self, spot: usize) {
        if self.from.is_some() { self.end(Some(spot)) } else { self.begin(spot) }
    }

    /// Adds what is drawn to the spots' names, for a screen reader.
    pub fn describe(&self, spots: &mut [Spot]) {
        for &(from, to) in &self.strokes {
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
        let begun = self.from.map(|from| (from, pointed.unwrap_or(from)));
        // The pale edge sets a stroke off from dark wood and black pieces.
        for (edge, colour) in [(0.025, CREAM), (0.0, BLUE)] {
            for &(from, to) in self.strokes.iter().chain(&begun) {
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
