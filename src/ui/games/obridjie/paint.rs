//! Drawing the Obridjie board, as a pure function of a move's events and the time.

use std::f32::consts::PI;

use egui::emath::Rot2;
use egui::{Align2, Color32, Rect, StrokeKind, Vec2, lerp, vec2};

use super::story::{Sowing, Still};
use crate::rules::obridjie::{Event, Pit, Setup};
use crate::rules::{BySide, Move, Side};
use crate::ui::games::canvas::{CREAM, Canvas, DEEP, GLOW, INK, eased, jitter};
use crate::ui::games::view::{Detail, Marks, Plate, Scene, paint_glyph};
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::icons::Icon;
use crate::ui::look::theme::rgb;
use crate::ui::text::values;

const WOOD: Color32 = rgb(0xb4703c);
/// Marks the pits in which the last move took a four.
const CAPTURED: Color32 = rgb(0xffd84d);
const RADIUS: f32 = 0.475;
/// The angle between one seed and the next that fills a bowl most evenly.
const GOLDEN: f32 = 2.399_963;

/// 1 for the near row, -1 for the far one.
fn sign(side: Side) -> f32 {
    BySide([1.0, -1.0])[side]
}

pub fn pit_centre(pit: Pit) -> Vec2 {
    vec2(((pit.index() % 6) as f32 - 2.5) * 1.06, 0.86) * sign(pit.owner())
}

pub fn store_centre(side: Side) -> Vec2 {
    vec2(3.76 * sign(side), 0.0)
}

/// The place at `distance` from the middle line, in line with a pit.
fn beside(pit: Pit, distance: f32) -> Vec2 {
    vec2(pit_centre(pit).x, distance * sign(pit.owner()))
}

/// A seed's place and looks depend only on its bowl and its number there, so it stays put.
#[derive(Clone, Copy)]
struct Seed {
    at: Vec2,
    tilt: f32,
    tone: f32,
    size: f32,
}

impl Seed {
    fn new(at: Vec2, bowl: usize, number: u8) -> Seed {
        let random = |salt: usize| jitter(bowl + 20 * salt, number.into());
        let at = at + 0.014 * vec2(random(1), random(2));
        Seed { at, tilt: 1.5 * random(3), tone: 0.5 + 0.5 * random(4), size: 1.0 }
    }

    /// Ten seeds fill a layer, and the next lies on top of it.
    fn in_bowl(centre: Vec2, bowl: usize, number: u8, spread: f32) -> Seed {
        let reach =
            (spread - 0.012 * f32::from(number / 10)) * (f32::from(number % 10) + 0.55).sqrt();
        let angle = GOLDEN * f32::from(number) + 3.0 * jitter(bowl, 99);
        Seed::new(centre + Vec2::angled(angle) * reach, bowl, number)
    }

    fn in_pit(pit: Pit, number: u8) -> Seed {
        Seed::in_bowl(pit_centre(pit), pit.index(), number, 0.113)
    }

    fn in_hand(palm: Vec2, number: u8) -> Seed {
        Seed::in_bowl(palm, 14, number, 0.085)
    }

    fn in_store(side: Side, number: u8) -> Seed {
        let row = number / 3;
        let y = f32::from(row.div_ceil(2)) * if row.is_multiple_of(2) { 0.145 } else { -0.145 };
        let x: f32 = (f32::from(number % 3) - 1.0) * 0.21 + 0.05 * jitter(15, row.into());
        Seed::new(
            store_centre(side) + vec2(x, y + 0.03 * jitter(16, number.into())),
            12 + side as usize,
            number,
        )
    }

    /// In flight, and larger the higher it is.
    fn towards(self, goal: Seed, progress: f32) -> Seed {
        let t = eased(progress);
        Seed {
            at: lerp(self.at..=goal.at, t),
            tilt: lerp(self.tilt..=goal.tilt, t),
            tone: lerp(self.tone..=goal.tone, t),
            size: 1.0 + 0.3 * (PI * t).sin(),
        }
    }

    fn paint(self, canvas: &Canvas) {
        let unit = canvas.unit * self.size;
        let oval = |shift: Vec2, scale: f32, colour: Color32| {
            let centre = canvas.at(self.at) + shift * unit;
            canvas.oval(centre, vec2(0.112, 0.084) * scale * self.size, self.tilt, colour);
        };
        let colour = rgb(0xf6ead0).lerp_to_gamma(rgb(0xbfc5a2), self.tone);
        if unit < 20.0 {
            return oval(Vec2::ZERO, 1.15, colour);
        }
        oval(vec2(0.006, 0.02), 1.08, INK.gamma_multiply(0.55));
        oval(Vec2::ZERO, 1.0, colour.lerp_to_gamma(rgb(0x6b5a36), 0.35));
        oval(vec2(-0.005, -0.011), 0.84, colour);
        oval(vec2(-0.02, -0.03), 0.32, Color32::WHITE.gamma_multiply(0.55));
    }
}

/// One instant of a move.
struct SowingMoment {
    /// The seeds that lie still.
    resting: Still,
    /// The counts to show.
    counted: Setup,
    palm: Option<(Vec2, f32)>,
    flying: Vec<Seed>,
    /// The pit that is being lifted or emptied.
    lit: Option<Pit>,
}

impl SowingMoment {
    fn at_rest(setup: Setup) -> SowingMoment {
        let resting = Still { setup, hand: 0, laps: 0 };
        SowingMoment { resting, counted: setup, palm: None, flying: Vec::new(), lit: None }
    }

    fn of(story: &Sowing, beat: usize, t: f32) -> SowingMoment {
        let (before, after) = (story.stills[beat], story.stills[beat + 1]);
        let (pit, from) = (story.pit(beat), story.pit(beat.saturating_sub(1)));
        let travel = eased(t * 1.5);
        let palm = lerp(beside(from, 0.05)..=beside(pit, 0.05), travel);
        let turning = if from.owner() == pit.owner() { 0.0 } else { 1.0 - travel };
        let heading = PI * (turning + BySide([0.0, 1.0])[pit.owner()]);
        let had = before.setup.pits[pit.index()];
        let mut resting = before;
        let flying = match story.events[beat] {
            Event::Lift { .. } => {
                resting.setup = after.setup;
                (0..had).map(|n| Seed::in_pit(pit, n).towards(Seed::in_hand(palm, n), t)).collect()
            }
            Event::Drop { .. } => {
                resting.hand = after.hand;
                vec![Seed::in_hand(palm, after.hand).towards(Seed::in_pit(pit, had), t)]
            }
            Event::Capture { by, .. } => {
                resting.setup.pits = after.setup.pits;
                let flight = |n: u8| {
                    let goal = Seed::in_store(by, before.setup.stores[by] + n);
                    Seed::in_pit(pit, n).towards(goal, (t - 0.2 - 0.05 * f32::from(n)) / 0.65)
                };
                (0..had).map(flight).collect()
            }
            Event::Sweep { by, seeds, .. } => {
                (resting.setup.pits, resting.hand) = (after.setup.pits, 0);
                let in_pit = |pit: Pit| {
                    (0..before.setup.pits[pit.index()]).map(move |n| Seed::in_pit(pit, n))
                };
                let all = (0..before.hand)
                    .map(|n| Seed::in_hand(palm, n))
                    .chain(Pit::all().flat_map(in_pit));
                let flight = |(seed, n): (Seed, u8)| {
                    let start = 0.3 + 0.3 * f32::from(n) / f32::from(seeds);
                    seed.towards(Seed::in_store(by, before.setup.stores[by] + n), (t - start) / 0.3)
                };
                all.zip(0..).map(flight).collect()
            }
            Event::Endless { .. } => Vec::new(),
        };
        SowingMoment {
            resting,
            counted: if t < 0.75 { before.setup } else { after.setup },
            palm: Some((palm, heading)),
            flying,
            lit: (!matches!(story.events[beat], Event::Drop { .. })).then_some(pit),
        }
    }
}

pub fn paint(
    canvas: &Canvas,
    scene: &Scene<'_>,
    setup: &Setup,
    story: Option<&Sowing>,
    foreseen: Option<&Sowing>,
) {
    let moment = match story.zip(scene.beat) {
        Some((story, (beat, progress))) => SowingMoment::of(story, beat, progress),
        None => SowingMoment::at_rest(*setup),
    };
    canvas.slab(vec2(8.85, 3.8), 0.62, WOOD);
    if scene.detail > Detail::Picture || canvas.unit > 20.0 {
        carving(canvas);
    }
    for pit in Pit::all() {
        canvas.hollow(canvas.at(pit_centre(pit)), RADIUS, 0.0);
        (0..moment.resting.setup.pits[pit.index()])
            .for_each(|n| Seed::in_pit(pit, n).paint(canvas));
    }
    for side in Side::BOTH {
        canvas.hollow(canvas.at(store_centre(side)), RADIUS, 0.86);
        if scene.plates[side].won {
            let size = 2.0 * vec2(RADIUS, RADIUS + 0.86) * canvas.unit;
            let store = Rect::from_center_size(canvas.at(store_centre(side)), size);
            let (rounding, edge) = (RADIUS * canvas.unit, canvas.stroke(0.07, GLOW));
            canvas.painter.rect_stroke(store, rounding, edge, StrokeKind::Middle);
        }
        (0..moment.resting.setup.stores[side]).for_each(|n| Seed::in_store(side, n).paint(canvas));
    }
    if scene.detail > Detail::Picture {
        labels(canvas, &moment.counted, story.map(|story| story.first));
    }
    if scene.detail == Detail::Full {
        for side in Side::BOTH {
            plate(canvas, side, &scene.plates[side], scene.turn == Some(side));
        }
    }
    if let Some(story) = story {
        let beats_seen = scene.beat.map_or(story.events.len(), |(beat, _)| beat + 1);
        for four in story.captures(0..beats_seen) {
            canvas.dashed_ring(canvas.at(pit_centre(four.pit)), RADIUS - 0.045, 0.06, CAPTURED);
        }
        let beside_letter = canvas.at(beside(story.first, 2.17)) + vec2(0.4, 0.04) * canvas.unit;
        paint_glyph(canvas, beside_letter, scene.marks.last_move_glyph);
    }
    for pit in Pit::row(setup.turn).filter(|pit| scene.open && setup.pits[pit.index()] > 0) {
        let pointed = scene.pointed == Some(pit.index());
        let (width, colour) =
            if pointed { (0.06, GLOW) } else { (0.022, CREAM.gamma_multiply(0.75)) };
        canvas.ring(canvas.at(pit_centre(pit)), RADIUS, width, colour);
    }
    if let Some(pit) = moment.lit {
        canvas.ring(canvas.at(pit_centre(pit)), RADIUS, 0.06, GLOW);
    }
    if let Some(foreseen) = foreseen {
        forecast(canvas, foreseen);
    }
    marks(canvas, scene.marks);
    if let Some((palm, heading)) = moment.palm {
        hand(canvas, palm, heading);
        (0..moment.resting.hand).for_each(|n| Seed::in_hand(palm, n).paint(canvas));
    }
    moment.flying.into_iter().for_each(|seed| seed.paint(canvas));
}

/// A band of chevrons for each row, which point the way of sowing.
fn carving(canvas: &Canvas) {
    for way in [1.0, -1.0] {
        for step in -10..=10 {
            let x = step as f32 * 0.28;
            let corners = [vec2(x - 0.05, 0.05), vec2(x + 0.05, 0.13), vec2(x - 0.05, 0.21)];
            for (drop, colour) in
                [(0.014, CREAM.gamma_multiply(0.2)), (0.0, INK.gamma_multiply(0.42))]
            {
                let line = corners.map(|at| canvas.at(at * way) + vec2(0.0, drop * canvas.unit));
                canvas.painter.line(line.to_vec(), canvas.stroke(0.024, colour));
            }
        }
    }
}

/// Counts are digits on the wood, and names are letters on the table.
fn labels(canvas: &Canvas, counted: &Setup, last: Option<Pit>) {
    for pit in Pit::all() {
        let count = counted.pits[pit.index()].to_string();
        canvas.chip(canvas.at(beside(pit, 1.6)), &count, 0.22, INK);
        let at = canvas.at(beside(pit, 2.17)) + vec2(0.0, 0.04 * canvas.unit);
        let size = canvas.type_size(0.2);
        let (font, colour) = if last == Some(pit) {
            canvas.painter.circle_filled(at, 0.8 * size, canvas.palette.accent);
            (bold(size), canvas.palette.on_accent)
        } else {
            (regular(size), canvas.palette.weak)
        };
        canvas.text((at, Align2::CENTER_CENTER), &pit.to_string(), font, colour, 2.0);
    }
    for side in Side::BOTH {
        let at = canvas.at(store_centre(side) + vec2(0.0, 1.56 * sign(side)));
        canvas.chip(at, &counted.stores[side].to_string(), 0.3, INK);
    }
}

fn plate(canvas: &Canvas, side: Side, plate: &Plate, lit: bool) {
    let y = canvas.at(vec2(0.0, 2.62 * sign(side))).y + 0.03 * canvas.unit;
    let size = canvas.type_size(0.23).clamp(14.0, 40.0);
    let text = match plate.detail.as_str() {
        "" => plate.name.clone(),
        detail => format!("{}  ·  {detail}", plate.name),
    };
    let colour = if lit || plate.won { canvas.palette.accent } else { canvas.palette.weak };
    let at = egui::pos2(canvas.fixed(Vec2::ZERO).x, y);
    let rect = canvas.text((at, Align2::CENTER_CENTER), &text, bold(size), colour, 7.5);
    let mark = rect.left_center() - vec2(0.9 * size, 0.0);
    if plate.won {
        let star = Rect::from_center_size(mark, Vec2::splat(1.25 * size));
        Icon::Star.paint(&canvas.painter, star, colour);
    } else if lit {
        canvas.painter.circle_filled(mark, 0.3 * size, colour);
    }
}

fn forecast(canvas: &Canvas, story: &Sowing) {
    canvas.dashed_ring(canvas.at(pit_centre(story.last_pit())), RADIUS - 0.07, 0.06, GLOW);
    for side in Side::BOTH.into_iter().filter(|&side| story.gains()[side] > 0) {
        let at = canvas.at(store_centre(side) + vec2(0.0, 1.02 * sign(side)));
        canvas.chip(at, &format!("+{}", story.gains()[side]), 0.28, DEEP);
    }
}

fn marks(canvas: &Canvas, marks: &Marks) {
    if let Some((Move::Obridjie(pit), mark)) = marks.bad {
        canvas.ring(canvas.at(pit_centre(pit)), RADIUS, 0.07, rgb(0xff8a7a));
        paint_glyph(canvas, canvas.at(beside(pit, 0.33)), mark.glyph());
    }
    if let Some(Move::Obridjie(pit)) = marks.good {
        canvas.ring(canvas.at(pit_centre(pit)), RADIUS, 0.09, GLOW);
        if marks.bad.is_some() {
            canvas.chip(canvas.at(beside(pit, 0.33)), "!", 0.22, DEEP);
        } else {
            canvas.arrow(canvas.at(beside(pit, -0.45)), canvas.at(beside(pit, 0.56)), GLOW);
        }
    }
    for &(mv, value) in &marks.values {
        if let Move::Obridjie(pit) = mv {
            let ground = if value == marks.values[0].1 { DEEP } else { INK };
            canvas.chip(canvas.at(beside(pit, 0.33)), &values::brief(value), 0.22, ground);
        }
    }
}

/// An open hand whose fingers point the way it travels.
fn hand(canvas: &Canvas, palm: Vec2, heading: f32) {
    const FINGERS: [(Vec2, Vec2); 5] = [
        (vec2(0.1, -0.19), vec2(0.53, -0.22)),
        (vec2(0.1, -0.06), vec2(0.62, -0.07)),
        (vec2(0.1, 0.07), vec2(0.59, 0.08)),
        (vec2(0.1, 0.2), vec2(0.47, 0.23)),
        (vec2(-0.1, -0.18), vec2(0.14, -0.43)),
    ];
    let at = |place: Vec2| canvas.at(palm + Rot2::from_angle(heading) * place);
    for (grow, colour) in [(0.022, GLOW), (0.0, DEEP)] {
        canvas.disc(at(Vec2::ZERO), 0.33 + grow, colour);
        for (root, tip) in FINGERS {
            canvas
                .painter
                .line_segment([at(root), at(tip)], canvas.stroke(2.0 * (0.055 + grow), colour));
            canvas.disc(at(tip), 0.055 + grow, colour);
        }
    }
}
