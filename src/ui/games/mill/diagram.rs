//! The Mølle board for print.

use vello_cpu::kurbo::{Circle, Line, Rect, Vec2};

use crate::rules::Side;
use crate::rules::mill::{Point, Setup};
use crate::ui::games::diagram::{BLACK, Diagram, WHITE};
use crate::ui::text::words::t;

/// How far the coordinates are from the middle.
const RIM: f64 = 3.75;

fn place(point: Point) -> Vec2 {
    let (column, row) = point.coordinates();
    Vec2::new(f64::from(column) - 3.0, 3.0 - f64::from(row))
}

pub fn draw(setup: &Setup, flipped: bool) -> Diagram {
    let mut diagram = Diagram::new(Rect::new(-4.2, -3.8, 4.2, 4.4), flipped);
    for from in Point::READING_ORDER {
        for to in from.neighbours(setup.rules.grid()).filter(|&to| from < to) {
            let [from, to] = [from, to].map(|point| diagram.at(place(point)).to_point());
            diagram.line(Line::new(from, to), 0.04, BLACK);
        }
    }
    for point in Point::READING_ORDER {
        let centre = diagram.at(place(point));
        let piece = diagram.spot(centre, (0.68, 0.68));
        match setup.points[point.index()] {
            Some(side) => {
                diagram.fill(piece, if side == Side::First { WHITE } else { BLACK });
                diagram.line(piece, 0.05, BLACK);
            }
            None => diagram.fill(Circle::new(centre.to_point(), 0.07), BLACK),
        }
    }
    for (step, letter) in (0..7).zip('a'..) {
        let Vec2 { x, y } = diagram.at(Vec2::new(f64::from(step) - 3.0, 3.0 - f64::from(step)));
        diagram.text(Vec2::new(x, RIM), &letter.to_string(), 0.32, false);
        diagram.text(Vec2::new(-RIM, y), &(step + 1).to_string(), 0.32, false);
    }
    let [white, black] = setup.hands.0;
    if white > 0 || black > 0 {
        diagram.footnote(&t!("picture-in-hand", white = white, black = black), false);
    }
    diagram
}
