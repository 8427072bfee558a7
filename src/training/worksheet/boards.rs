//! The two boards in black and white.

use super::page::{BLACK, BOLD, PagePoint, PdfPage, REGULAR, WHITE};
use crate::rules::mill::{self, Point};
use crate::rules::obridjie::{self, Pit};
use crate::rules::{BySide, Position, Side};

const LABEL_SIZE: f32 = 8.0;

/// Draws a position into the box of this size whose top left corner is at `corner`.
pub fn draw(
    page: &mut PdfPage,
    position: &Position,
    sides: &BySide<String>,
    corner: PagePoint,
    (width, height): (f32, f32),
) {
    match position {
        Position::Obridjie(board) => {
            let centre = (corner.0 + width / 2.0, corner.1 + 0.3 * height);
            draw_sowing(page, board, sides, centre, width / 10.0);
        }
        Position::Mill(board) => {
            let unit = height / 7.2;
            draw_mill(page, board, (corner.0 + 4.0 * unit, corner.1 + 3.2 * unit), unit);
        }
    }
}

fn draw_mill(page: &mut PdfPage, board: &mill::Position, centre: PagePoint, unit: f32) {
    let at = |x: f32, y: f32| (centre.0 + (x - 3.0) * unit, centre.1 - (y - 3.0) * unit);
    let place = |point: Point| {
        let (column, row) = point.coordinates();
        at(column.into(), row.into())
    };
    for from in Point::READING_ORDER {
        for to in from.neighbours(board.rules().grid()).filter(|&to| from < to) {
            page.line(place(from), place(to));
        }
    }
    for point in Point::READING_ORDER {
        match board.piece_at(point) {
            Some(side) => page.circle(place(point), 0.34 * unit, BySide([WHITE, BLACK])[side]),
            None => page.circle(place(point), 0.05 * unit, BLACK),
        }
    }
    for (step, letter) in (0..7_u8).zip('a'..) {
        page.centred(at(step.into(), -0.7), &letter.to_string(), REGULAR, LABEL_SIZE);
        page.centred(at(-0.7, step.into()), &(step + 1).to_string(), REGULAR, LABEL_SIZE);
    }
    // The pieces in hand stand beside the board, each kind with its count.
    for side in Side::BOTH.into_iter().filter(|&side| board.hand(side) > 0) {
        let row = BySide([0.0, 6.0])[side];
        page.circle(at(7.1, row), 0.24 * unit, BySide([WHITE, BLACK])[side]);
        page.centred(at(7.85, row), &format!("× {}", board.hand(side)), BOLD, 10.0);
    }
}

fn draw_sowing(
    page: &mut PdfPage,
    board: &obridjie::Position,
    sides: &BySide<String>,
    centre: PagePoint,
    unit: f32,
) {
    // North's half is South's, turned round.
    let at = |side: Side, x: f32, y: f32| {
        let scale = unit * BySide([1.0, -1.0])[side];
        (centre.0 + x * scale, centre.1 + y * scale)
    };
    let bowl = |page: &mut PdfPage, place: PagePoint, height: f32, seeds: u8| {
        page.rounded(place, (unit, height * unit), unit / 2.0, WHITE);
        page.centred(place, &seeds.to_string(), if seeds > 0 { BOLD } else { REGULAR }, 12.0);
    };
    page.rounded(centre, (10.0 * unit, 2.8 * unit), 0.7 * unit, WHITE);
    for pit in Pit::all() {
        let (side, x) = (pit.owner(), ((pit.index() % 6) as f32 - 2.5) * 1.2);
        bowl(page, at(side, x, 0.62), 1.0, board.seeds(pit));
        page.centred(at(side, x, 1.75), &pit.to_string(), REGULAR, LABEL_SIZE);
    }
    for side in Side::BOTH {
        bowl(page, at(side, 4.28, 0.0), 2.24, board.store(side));
        page.centred(at(side, 4.28, 1.75), &sides[side], REGULAR, LABEL_SIZE);
    }
}
