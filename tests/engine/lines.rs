//! A line is cut at its point.

use sowmill::Side;
use sowmill::engine::lines::{Gain, Line};
use sowmill::rules::BySide;
use sowmill::rules::mill::{Point, Points};

fn cut(rules: &str, start: &str, moves: &str, side: Side) -> (usize, Gain) {
    let start = rules.parse::<sowmill::Variant>().unwrap().parse_position(start).unwrap();
    let mut game = sowmill::Match::new(start);
    for text in moves.split(' ') {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    let line = Line::to_gain(start, &game.moves().collect::<Vec<_>>(), side);
    assert_eq!(line.end, game.tree()[game.played()[line.steps.len()]].position);
    (line.steps.len(), line.gain)
}

fn point(name: &str) -> Point {
    Point::from_name(name).unwrap()
}

#[test]
fn a_line_of_molle_ends_with_its_mill_or_else_its_block_or_else_after_one_answer() {
    let start = ".../W../.../B....B/.../..W/... w 7 7 0";
    let mill = Gain::Mill(Points::of(point("a4")));
    assert_eq!(cut("mill", start, "f6 d6 f4xa4 a1 d1", Side::First), (3, mill));
    assert_eq!(
        cut("mill", start, "f6 d6 f4xa4 a1 d1", Side::Second),
        (2, Gain::Block(point("d6")))
    );
    assert_eq!(cut("mill", start, "a7 d5 e3 c5", Side::First), (2, Gain::Later));
}

#[test]
fn a_line_of_obridjie_ends_with_its_capture() {
    let start = "0-1-0-0-1-1-3-0-0-0-1-1-20-20-S";
    assert_eq!(cut("obridjie", start, "F f A", Side::First), (1, Gain::Seeds(BySide([4, 0]))));
}
