//! The sowing board for print.

use vello_cpu::kurbo::{Rect, RoundedRect, Vec2};

use crate::rules::obridjie::{Pit, Setup};
use crate::rules::{BySide, Game, Side};
use crate::ui::games::diagram::{BLACK, Diagram};
use crate::ui::text::phrases;

/// How far the letters and the sides' names are from the middle line.
const RIM: f64 = 1.72;

/// A place on the near side, or its opposite on the far one.
fn place(diagram: &Diagram, side: Side, x: f64, y: f64) -> Vec2 {
    diagram.at(Vec2::new(x, y) * BySide([1.0, -1.0])[side])
}

fn bowl(diagram: &mut Diagram, centre: Vec2, height: f64, seeds: u8) {
    let outline = diagram.spot(centre, (0.92, height));
    diagram.line(outline, 0.03, BLACK);
    diagram.text(centre, &seeds.to_string(), 0.46, seeds > 0);
}

pub fn draw(setup: &Setup, flipped: bool) -> Diagram {
    let mut diagram = Diagram::new(Rect::new(-5.3, -2.2, 5.3, 2.4), flipped);
    diagram.line(RoundedRect::new(-5.0, -1.35, 5.0, 1.35, 0.7), 0.05, BLACK);
    for pit in Pit::all() {
        let x = ((pit.index() % 6) as f64 - 2.5) * 1.2;
        let [centre, letter] = [0.62, RIM].map(|y| place(&diagram, pit.owner(), x, y));
        bowl(&mut diagram, centre, 0.92, setup.pits[pit.index()]);
        diagram.text(letter, &pit.to_string(), 0.32, false);
    }
    for side in Side::BOTH {
        let [centre, name] = [0.0, RIM].map(|y| place(&diagram, side, 4.25, y));
        bowl(&mut diagram, centre, 2.16, setup.stores[side]);
        diagram.text(name, &phrases::side(Game::Obridjie, side), 0.32, false);
    }
    diagram
}
