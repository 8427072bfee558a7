//! Drawing the Mølle board, as a pure function of a move's events and the time.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::entry::{Entry, Story, point};
use crate::rules::mill::{self, Event, Grid, Point, Points, Setup};
use crate::rules::{BySide, Move, Rules, Side};
use crate::ui::games::canvas::{CREAM, Canvas, DEEP, INK, RED, eased};
use crate::ui::games::view::{Detail, Marks, Scene, paint_glyph};
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::rgb;
use crate::ui::text::values;
use crate::ui::text::words::t;

const WOOD: Color32 = rgb(0xf0c88c);
const GROOVE: Color32 = rgb(0x5b3a1b);
const GOLD: Color32 = rgb(0xffe45c);
/// The number of the glyph `!`.
const GOOD_MOVE: u8 = 1;
const RADIUS: f32 = 0.37;
/// The size of a piece beside the board.
const SPARE: f32 = 0.8;

pub fn place(point: Point) -> Vec2 {
    let (column, row) = point.coordinates();
    vec2(f32::from(column) - 3.0, 3.0 - f32::from(row))
}

/// A place in the tray beside the board, which changes sides when the board is turned.
fn in_tray(canvas: &Canvas, side: Side, offset: Vec2) -> Pos2 {
    let left = (side == Side::First) != canvas.flipped;
    let distance = if canvas.compact { 4.32 } else { 5.15 };
    canvas.fixed(vec2(if left { -distance } else { distance }, 0.0) + offset)
}

/// Nine pieces lie in rows of three, and more in rows of four.
fn in_rows(top: f32, number: u8, pieces: u8) -> Vec2 {
    let (columns, spacing) = if pieces > 9 { (4, 0.45) } else { (3, 0.68) };
    let column = f32::from(number % columns) - f32::from(columns - 1) / 2.0;
    vec2(column * spacing, top + 0.68 * f32::from(number / columns))
}

pub fn middle_of_hand(canvas: &Canvas, side: Side) -> Pos2 {
    in_hand(canvas, side, 4, 9)
}

fn in_hand(canvas: &Canvas, side: Side, number: u8, pieces: u8) -> Pos2 {
    let stacked = vec2(0.0, -2.85 + 0.36 * f32::from(number));
    in_tray(canvas, side, if canvas.compact { stacked } else { in_rows(-1.2, number, pieces) })
}

fn among_taken(canvas: &Canvas, taker: Side, number: u8, pieces: u8) -> Pos2 {
    let stacked = vec2(0.0, 3.35 - 0.36 * f32::from(number));
    in_tray(canvas, taker, if canvas.compact { stacked } else { in_rows(1.75, number, pieces) })
}

pub fn pieces(setup: &Setup, side: Side) -> Points {
    Points::ALL.filter(|point| setup.points[point.index()] == Some(side)).collect()
}

fn lost(setup: &Setup, side: Side) -> u8 {
    setup.rules.pieces.saturating_sub(setup.hands[side] + pieces(setup, side).size() as u8)
}

fn lift(setup: &mut Setup, from: Option<Point>) {
    match from {
        Some(from) => setup.points[from.index()] = None,
        None => setup.hands[setup.turn] = setup.hands[setup.turn].saturating_sub(1),
    }
}

/// The board with the part of a move that has been entered.
pub fn entered(mut setup: Setup, entry: Entry) -> Setup {
    if let Entry::Taking { from, to, .. } = entry {
        lift(&mut setup, from);
        setup.points[to.index()] = Some(setup.turn);
    }
    setup
}

/// One instant of a move.
struct Moment {
    resting: Setup,
    /// The pieces that each side has lost.
    lost: BySide<u8>,
    /// A piece in the air, and its size.
    flying: Option<(Side, Pos2, f32)>,
    mills: Vec<Points>,
}

impl Moment {
    fn at_rest(setup: Setup) -> Moment {
        let lost = BySide::from_fn(|side| lost(&setup, side));
        Moment { resting: setup, lost, flying: None, mills: Vec::new() }
    }

    fn of(canvas: &Canvas, story: &Story, beat: usize, progress: f32) -> Moment {
        let mut moment = Moment::at_rest(story.before);
        let (mover, pieces) = (story.before.turn, story.before.rules.pieces);
        let at = |point: Point| (canvas.at(place(point)), 1.0);
        for (index, &event) in story.events[..=beat].iter().enumerate() {
            let t = if index == beat { eased(progress) } else { 1.0 };
            let mut fly = |side: Side, from: (Pos2, f32), to: (Pos2, f32)| {
                let size = egui::lerp(from.1..=to.1, t) + 0.2 * (PI * t).sin();
                moment.flying = Some((side, from.0.lerp(to.0, t), size));
            };
            let (from, to) = match event {
                Event::Place { to } => (None, to),
                Event::Slide { from, to } => (Some(from), to),
                Event::Take { point } => {
                    let goal = among_taken(canvas, mover, moment.lost[!mover], pieces);
                    fly(!mover, at(point), (goal, SPARE));
                    moment.resting.points[point.index()] = None;
                    continue;
                }
                Event::Mill { line } => {
                    moment.mills.push(line);
                    continue;
                }
                Event::Pass => continue,
            };
            lift(&mut moment.resting, from);
            if index == beat {
                let spare = in_hand(canvas, mover, moment.resting.hands[mover], pieces);
                fly(mover, from.map_or((spare, SPARE), at), at(to));
            } else {
                moment.resting.points[to.index()] = Some(mover);
            }
        }
        moment
    }

    fn while_entering(
        setup: Setup,
        story: Option<&Story>,
        entry: Entry,
        carried: Option<Pos2>,
    ) -> Moment {
        let mut moment = Moment::at_rest(entered(setup, entry));
        let mover = setup.turn;
        if let Entry::Taking { to, .. } = entry {
            let own = pieces(&moment.resting, mover);
            moment.mills.extend(
                setup.rules.grid().lines().filter(|&line| line.has(to) && line & own == line),
            );
            return moment;
        }
        for event in story.iter().flat_map(|story| &story.events) {
            if let Event::Mill { line } = event {
                moment.mills.push(*line);
            }
        }
        if let Some(at) = carried {
            let from = if let Entry::Chosen(from) = entry { Some(from) } else { None };
            lift(&mut moment.resting, from);
            moment.flying = Some((mover, at, 1.15));
        }
        moment
    }
}

pub fn paint(
    canvas: &Canvas,
    scene: &Scene<'_>,
    setup: Setup,
    story: Option<&Story>,
    entry: Entry,
) {
    let moment = match story.zip(scene.beat) {
        Some((story, (beat, progress))) => Moment::of(canvas, story, beat, progress),
        None => Moment::while_entering(setup, story, entry, scene.carried),
    };
    board(canvas, moment.resting.rules.grid(), scene.detail);
    for &line in &moment.mills {
        glow(canvas, line);
    }
    if let (Some(story), None) = (story, scene.beat) {
        last_move(canvas, story);
    }
    for point in Points::ALL {
        if let Some(side) = moment.resting.points[point.index()] {
            let size = if entry == Entry::Chosen(point) { 1.12 } else { 1.0 };
            piece(canvas, side, canvas.at(place(point)), size);
        }
    }
    if scene.detail == Detail::Full {
        for side in Side::BOTH {
            tray(canvas, scene, side, &moment);
        }
    }
    if scene.open
        && let Ok(board) = mill::Position::new(setup)
    {
        offers(canvas, &board, entry, scene.pointed.map(point));
    }
    for event in story.iter().flat_map(|story| &story.events) {
        if let Event::Place { to } | Event::Slide { to, .. } = *event {
            paint_glyph(canvas, corner_of(canvas, to), scene.marks.last_move_glyph);
        }
    }
    marks(canvas, scene.marks, entry);
    if let Some((side, at, size)) = moment.flying {
        piece(canvas, side, at, size);
    }
}

/// The two ends of a line.
fn ends(line: Points) -> [Point; 2] {
    let mut points: Vec<Point> = line.collect();
    points.sort_by_key(|point| point.coordinates());
    [points[0], points[2]]
}

/// Lights up a mill: a band along its line, with a half circle at each end.
fn glow(canvas: &Canvas, line: Points) {
    const STEPS: u8 = 16;
    let [one, other] = ends(line).map(|point| canvas.at(place(point)));
    let half_circle = |centre: Pos2, outwards: Vec2| {
        (0..=STEPS).map(move |step| {
            let angle = outwards.angle() - FRAC_PI_2 + PI * f32::from(step) / f32::from(STEPS);
            centre + Vec2::angled(angle) * 0.45 * canvas.unit
        })
    };
    let outline = half_circle(one, one - other).chain(half_circle(other, other - one)).collect();
    let edge = canvas.stroke(0.03, GROOVE);
    canvas.painter.add(Shape::convex_polygon(outline, GOLD.gamma_multiply(0.7), edge));
}

fn board(canvas: &Canvas, grid: Grid, detail: Detail) {
    canvas.slab(Vec2::splat(7.65), 0.25, WOOD);
    for (drop, colour) in [(0.025, CREAM.gamma_multiply(0.6)), (0.0, GROOVE)] {
        let at = |point: Point| canvas.at(place(point)) + vec2(0.0, drop * canvas.unit);
        for line in grid.lines() {
            canvas.painter.line_segment(ends(line).map(at), canvas.stroke(0.06, colour));
        }
        Points::ALL.for_each(|point| canvas.disc(at(point), 0.115, colour));
    }
    if detail == Detail::Picture {
        return;
    }
    for step in 0..7 {
        let along = (f32::from(step) - 3.0) * if canvas.flipped { -1.0 } else { 1.0 };
        for (at, first) in [(vec2(along, 3.6), b'a'), (vec2(-3.6, -along), b'1')] {
            let name = char::from(first + step).to_string();
            let font = regular(canvas.type_size(0.22));
            canvas.text((canvas.fixed(at), Align2::CENTER_CENTER), &name, font, INK, 2.0);
        }
    }
}

/// White is turned with rings, and Black is inlaid with a diamond.
fn piece(canvas: &Canvas, side: Side, at: Pos2, size: f32) {
    let [edge, face, gleam, inlay] = BySide([
        [0x8d7a58, 0xf1e6cf, 0xfffaf0, 0xb49f78],
        [0x0b0908, 0x2b2624, 0x413a36, 0xcfae72],
    ])[side]
        .map(rgb);
    let radius = RADIUS * size;
    let down = |by: f32| at + vec2(0.0, by * radius * canvas.unit);
    canvas.disc(down(0.2 + (size - 1.0).max(0.0)), 1.04 * radius, INK.gamma_multiply(0.25));
    canvas.disc(down(0.07), radius, edge);
    canvas.disc(down(-0.07), radius, face);
    canvas.ring(down(-0.07), radius, 0.02, if side == Side::First { edge } else { rgb(0x94897e) });
    canvas.disc(down(-0.1), 0.8 * radius, gleam);
    if side == Side::First {
        canvas.ring(down(-0.08), 0.62 * radius, 0.028, inlay);
        canvas.ring(down(-0.08), 0.3 * radius, 0.028, inlay);
    } else {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
            .map(|way| down(-0.08) + way * 0.36 * radius * canvas.unit);
        canvas.painter.add(Shape::convex_polygon(corners.to_vec(), inlay, Stroke::NONE));
    }
}

fn tray(canvas: &Canvas, scene: &Scene<'_>, side: Side, moment: &Moment) {
    let won = scene.plates[side].won;
    let lit = won || scene.turn == Some(side);
    let width = if canvas.compact { 0.82 } else { 2.3 };
    let rect =
        Rect::from_center_size(in_tray(canvas, side, Vec2::ZERO), vec2(width, 7.65) * canvas.unit);
    let (accent, weak) = (canvas.palette.accent, canvas.palette.weak);
    let edge = if lit { Stroke::new(2.5, accent) } else { Stroke::new(1.0, canvas.palette.line) };
    let ground = if won { canvas.palette.selected } else { canvas.palette.button };
    canvas.painter.rect(rect, 0.25 * canvas.unit, ground, edge, StrokeKind::Inside);
    if won {
        let star = Rect::from_center_size(rect.center_top(), Vec2::splat(0.36 * canvas.unit));
        canvas.disc(star.center(), 0.26, accent);
        Icon::Star.paint(&canvas.painter, star, canvas.palette.on_accent);
    }
    let write = |y: f32, text: &str, font: egui::FontId, colour: Color32| {
        let at = in_tray(canvas, side, vec2(0.0, y));
        canvas.text((at, Align2::CENTER_CENTER), text, font, colour, 2.2);
    };
    let (hand, taken) = (moment.resting.hands[side], moment.lost[!side]);
    let pieces = moment.resting.rules.pieces;
    (0..hand).for_each(|n| piece(canvas, side, in_hand(canvas, side, n, pieces), SPARE));
    (0..taken).for_each(|n| piece(canvas, !side, among_taken(canvas, side, n, pieces), SPARE));
    if canvas.compact {
        return write(-3.48, &hand.to_string(), bold(canvas.type_size(0.33)), canvas.palette.text);
    }
    let small = regular(canvas.type_size(0.23));
    let name = if lit { accent } else { canvas.palette.text };
    write(-3.3, &scene.plates[side].name, bold(canvas.type_size(0.33)), name);
    for (row, detail) in scene.plates[side].detail.split(", ").enumerate() {
        write(-2.86 + 0.36 * row as f32, detail, small.clone(), weak);
    }

    write(-1.85, &t!("tray-hand", pieces = hand), small.clone(), weak);
    write(1.1, &t!("tray-taken", pieces = taken), small, weak);
}

fn last_move(canvas: &Canvas, story: &Story) {
    let at = |point: Point| canvas.at(place(point));
    let trace = DEEP.gamma_multiply(0.55);
    for &event in &story.events {
        match event {
            Event::Place { to } => canvas.disc(at(to), 0.48, trace),
            Event::Slide { from, to } => {
                canvas.painter.line_segment([at(from), at(to)], canvas.stroke(0.14, trace));
                canvas.dashed_ring(at(from), 0.27, 0.05, DEEP);
                canvas.disc(at(to), 0.48, trace);
            }
            Event::Take { point } => taken(canvas, at(point)),
            Event::Mill { .. } | Event::Pass => {}
        }
    }
}

/// Where a point's sign stands.
fn corner_of(canvas: &Canvas, point: Point) -> Pos2 {
    canvas.at(place(point)) + vec2(0.36, -0.36) * canvas.unit
}

fn taken(canvas: &Canvas, at: Pos2) {
    canvas.dashed_ring(at, RADIUS - 0.03, 0.05, RED);
    canvas.cross(at, 0.16, 0.07, RED);
}

/// Marks what may be touched next.
fn offers(canvas: &Canvas, board: &mill::Position, entry: Entry, pointed: Option<Point>) {
    let at = |point: Point| canvas.at(place(point));
    let targets = match entry {
        Entry::Idle => {
            let own = board.pieces(board.turn());
            for from in own.filter(|&from| !board.targets(Some(from)).is_empty()) {
                canvas.ring(at(from), 0.43, if pointed == Some(from) { 0.08 } else { 0.03 }, DEEP);
            }
            board.targets(None)
        }
        Entry::Chosen(from) => {
            canvas.ring(at(from), 0.47, 0.08, DEEP);
            board.targets(Some(from))
        }
        Entry::Taking { first, .. } => {
            if let Some(first) = first {
                canvas.disc(at(first), 0.42, WOOD.gamma_multiply(0.7));
                taken(canvas, at(first));
            }
            for point in entry.takeable(board) {
                canvas.ring(at(point), 0.44, if pointed == Some(point) { 0.12 } else { 0.07 }, RED);
                canvas.disc(at(point) - vec2(0.0, 0.03 * canvas.unit), 0.2, RED);
                canvas.cross(at(point) - vec2(0.0, 0.03 * canvas.unit), 0.09, 0.05, CREAM);
            }
            Points::NONE
        }
    };
    for to in targets {
        let radius = match entry {
            _ if pointed == Some(to) => 0.28,
            Entry::Idle => 0.125,
            _ => 0.19,
        };
        canvas.disc(at(to), radius, DEEP);
        canvas.disc(at(to), 0.4 * radius, CREAM);
    }
}

fn marks(canvas: &Canvas, marks: &Marks, entry: Entry) {
    let at = |point: Point| canvas.at(place(point));
    let target = |mv: Move| match mv {
        Move::Mill(mill::Move::Piece { from, to, .. }) => Some((from, to)),
        _ => None,
    };
    let bad = marks.bad.map(|(mv, mark)| (mv, RED, mark.glyph()));
    let good = marks.good.map(|mv| (mv, DEEP, Some(GOOD_MOVE)));
    // If two moves differ only in what they take, the signs go on the pieces that are taken.
    let differ_in_capture =
        bad.zip(good).is_some_and(|(bad, good)| target(bad.0) == target(good.0));
    for (mv, colour, glyph) in bad.into_iter().chain(good) {
        let Move::Mill(mill::Move::Piece { from, to, mut take }) = mv else { continue };
        let path_colour = if differ_in_capture { INK } else { colour };
        if let Some(from) = from {
            canvas.arrow(at(from), at(to), path_colour);
        }
        canvas.ring(at(to), 0.42, 0.09, path_colour);
        for taken in take {
            canvas.dashed_ring(at(taken), 0.47, 0.09, colour);
        }
        if marks.values.is_empty() {
            let signed = if differ_in_capture { take.next().unwrap_or(to) } else { to };
            paint_glyph(canvas, corner_of(canvas, signed), glyph);
        }
    }
    // Each point shows the best of the moves that touching it next would lead to.
    let mut shown = Points::NONE;
    for &(mv, value) in &marks.values {
        let Move::Mill(mill::Move::Piece { from, to, take }) = mv else { continue };
        let next = match entry {
            Entry::Idle => Points::of(from.unwrap_or(to)),
            Entry::Chosen(chosen) if from == Some(chosen) => Points::of(to),
            Entry::Taking { first, .. } if entry == (Entry::Taking { from, to, first }) => {
                match first {
                    Some(first) if take.has(first) => take ^ Points::of(first),
                    Some(_) => Points::NONE,
                    None => take,
                }
            }
            _ => Points::NONE,
        };
        for next in next & !shown {
            shown = shown | Points::of(next);
            let best = marks.values[0].1;
            canvas.chip(
                at(next),
                &values::brief(value),
                0.24,
                if values::brief(value) == values::brief(best) { DEEP } else { INK },
            );
        }
    }
}
