//! Drawing in a board's own units: wood, hollows, rings and labels.

use std::f32::consts::{PI, TAU};

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, ColorImage, Context, FontId, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke,
    StrokeKind, TextureHandle, TextureId, TextureOptions, Ui, Vec2, pos2, vec2,
};

use crate::ui::look::fonts::bold;
use crate::ui::look::theme::{Palette, rgb};

/// The boards look the same in both themes, and so do the marks on them.
pub const GLOW: Color32 = rgb(0x7fe8d9);
pub const DEEP: Color32 = rgb(0x075a53);
pub const RED: Color32 = rgb(0xb3261e);
pub const INK: Color32 = rgb(0x24160b);
pub const CREAM: Color32 = rgb(0xfff6e4);

/// A part of the window, with its origin in the middle.
pub struct Canvas {
    pub painter: Painter,
    pub palette: Palette,
    /// The length of one unit on the screen.
    pub unit: f32,
    pub flipped: bool,
    /// Whether the room is so narrow that what lies beside the board must shrink.
    pub compact: bool,
    centre: Pos2,
}

impl Canvas {
    /// The largest drawing of `size` units that fits into `rect`.
    pub fn fit(ui: &Ui, rect: Rect, size: Vec2, flipped: bool) -> Canvas {
        let unit = (rect.size() / size).min_elem().max(1.0);
        let (painter, palette) = (ui.painter().clone(), Palette::of(ui));
        Canvas { painter, palette, unit, flipped, compact: false, centre: rect.center() }
    }

    /// A place that turns with the board.
    pub fn at(&self, place: Vec2) -> Pos2 {
        self.fixed(if self.flipped { -place } else { place })
    }

    /// A place that stays when the board is turned.
    pub fn fixed(&self, place: Vec2) -> Pos2 {
        self.centre + place * self.unit
    }

    pub fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new((width * self.unit).max(0.6), colour)
    }

    /// A thick slab of wood that casts a shadow.
    pub fn slab(&self, size: Vec2, rounding: f32, tint: Color32) {
        let rect = Rect::from_center_size(self.centre, size * self.unit);
        let (radius, depth) = (rounding * self.unit, vec2(0.0, 0.07 * self.unit));
        let shadow =
            RectShape::filled(rect.translate(1.6 * depth), radius, Color32::from_black_alpha(80));
        self.painter.add(shadow.with_blur_width(0.22 * self.unit));
        let foot = rect.with_min_y(rect.bottom() - 2.0 * radius).translate(depth);
        self.painter.rect_filled(foot, radius, tint.lerp_to_gamma(INK, 0.62));
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let grain = grain(self.painter.ctx());
        self.painter.add(RectShape::filled(rect, radius, tint).with_texture(grain, whole));
        let bevel = self.stroke(0.03, CREAM.gamma_multiply(0.22));
        self.painter.rect_stroke(rect, radius, bevel, StrokeKind::Inside);
    }

    /// A bowl cut into the wood and lit from above. `stretch` makes it a trough.
    pub fn hollow(&self, centre: Pos2, radius: f32, stretch: f32) {
        let halves = self.half_circles(radius);
        // Two corners in one place would leave a line with no direction.
        let shift = vec2(0.0, stretch.max(0.002));
        let outline = |radius: f32| {
            let lower = halves[0].iter().map(move |&way| (way, way * radius + shift));
            let upper = halves[1].iter().map(move |&way| (way, way * radius - shift));
            lower.chain(upper).map(|(way, place)| (way, centre + place * self.unit))
        };
        let rim: Vec<Pos2> = outline(radius).map(|(_, at)| at).collect();
        let lip: Vec<Pos2> = rim.iter().map(|&at| at + vec2(0.0, 0.018 * self.unit)).collect();
        self.painter.add(Shape::closed_line(lip, self.stroke(0.035, CREAM.gamma_multiply(0.25))));
        let mut mesh = Mesh::default();
        let count = rim.len() as u32;
        mesh.reserve_vertices(4 * rim.len());
        mesh.reserve_triangles(6 * rim.len());
        for (ring, (share, dark, slope)) in
            [(1.0, 185.0, 60.0), (0.85, 150.0, 48.0), (0.55, 118.0, 18.0), (0.0, 104.0, 0.0)]
                .into_iter()
                .enumerate()
        {
            for (way, at) in outline(radius * share) {
                mesh.colored_vertex(at, INK.gamma_multiply((dark - slope * way.y) / 255.0));
            }
            if ring == 0 {
                continue;
            }
            for index in 0..count {
                let (inner, next) = (ring as u32 * count, (index + 1) % count);
                mesh.add_triangle(inner + index, inner + next, inner - count + index);
                mesh.add_triangle(inner + next, inner - count + next, inner - count + index);
            }
        }
        self.painter.add(mesh);
        self.painter.add(Shape::closed_line(rim, self.stroke(0.014, INK.gamma_multiply(0.7))));
    }

    /// How many corners make a circle of this radius look round: its sides stray from it by a sixth
    /// of a pixel at most.
    fn corners(&self, radius: f32) -> usize {
        let pixels = radius * self.unit * self.painter.pixels_per_point();
        ((PI * (3.0 * pixels).sqrt()) as usize).clamp(10, 64)
    }

    /// The directions of the corners of a circle's lower half and of its upper one.
    fn half_circles(&self, radius: f32) -> [Vec<Vec2>; 2] {
        let sides = self.corners(radius) / 2;
        let lower =
            Vec::from_iter((0..=sides).map(|nth| Vec2::angled(PI * nth as f32 / sides as f32)));
        let upper = lower.iter().map(|&way| -way).collect();
        [lower, upper]
    }

    /// An ellipse, turned by `tilt`. egui's own has 32 corners however small it is.
    pub fn oval(&self, centre: Pos2, radii: Vec2, tilt: f32, colour: Color32) {
        let corners = self.corners(radii.max_elem());
        let (tilt, step) = (Rot2::from_angle(tilt), Rot2::from_angle(TAU / corners as f32));
        let mut way = Vec2::X;
        let corner = |_| {
            way = step * way;
            centre + tilt * (way * radii) * self.unit
        };
        let outline = (0..corners).map(corner).collect();
        self.painter.add(Shape::convex_polygon(outline, colour, Stroke::NONE));
    }

    pub fn disc(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.painter.circle_filled(centre, radius * self.unit, colour);
    }

    pub fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(centre, radius * self.unit, self.stroke(width, colour));
    }

    pub fn dashed_ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        for dash in 0..10 {
            let along = |step: u8| TAU * (dash as f32 + 0.15 * f32::from(step)) / 10.0;
            let arc = (0..5).map(|step| centre + Vec2::angled(along(step)) * radius * self.unit);
            self.painter.line(arc.collect(), self.stroke(width, colour));
        }
    }

    pub fn cross(&self, centre: Pos2, reach: f32, width: f32, colour: Color32) {
        for arm in [vec2(reach, reach), vec2(reach, -reach)].map(|arm| arm * self.unit) {
            self.painter.line_segment([centre - arm, centre + arm], self.stroke(width, colour));
        }
    }

    pub fn arrow(&self, from: Pos2, to: Pos2, colour: Color32) {
        let along = (to - from).normalized() * self.unit;
        let (tip, neck) = (to - 0.12 * along, to - 0.48 * along);
        self.painter.line_segment([from + 0.2 * along, neck], self.stroke(0.14, colour));
        let head = vec![tip, neck - 0.23 * along.rot90(), neck + 0.23 * along.rot90()];
        self.painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
    }

    /// A size of type that grows with the board, and stays readable on a small one.
    pub fn type_size(&self, size: f32) -> f32 {
        (size * self.unit).clamp(11.0, 64.0)
    }

    /// A line of text, cut short at `width` units. Returns where it stands.
    pub fn text(
        &self,
        (at, anchor): (Pos2, Align2),
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
    ) -> Rect {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
        job.wrap = TextWrapping::truncate_at_width(width * self.unit);
        let galley = self.painter.layout_job(job);
        let rect = anchor.anchor_size(at, galley.size());
        self.painter.galley(rect.min, galley, colour);
        rect
    }

    /// Light text on a dark ground of its own, so that it can be read on any wood.
    pub fn chip(&self, centre: Pos2, text: &str, size: f32, ground: Color32) {
        let size = self.type_size(size);
        let galley = self.painter.layout_no_wrap(text.to_owned(), bold(size), CREAM);
        let room = vec2((galley.size().x + 0.7 * size).max(1.6 * size), 1.35 * size);
        self.painter.rect_filled(Rect::from_center_size(centre, room), 0.5 * size, ground);
        self.painter.galley(centre - galley.size() / 2.0, galley, CREAM);
    }
}

/// A number from -1 to 1 that looks random, and is the same for the same arguments.
pub fn jitter(a: usize, b: usize) -> f32 {
    fastrand::Rng::with_seed((a as u64) << 32 | b as u64).f32() * 2.0 - 1.0
}

/// Starts and stops gently.
pub fn eased(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The grain of wood in shades of grey, made once.
fn grain(ctx: &Context) -> TextureId {
    const SIZE: [usize; 2] = [256, 512];
    let id = Id::unique("grain");
    if let Some(known) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
        return known.id();
    }
    let wave = |at: f32, salt: usize| {
        let cell = at as usize;
        egui::lerp(jitter(salt, cell)..=jitter(salt, cell + 1), eased(at.fract()))
    };
    let shades: Vec<u8> = (0..4096)
        .map(|n| n as f32)
        .map(|n| {
            228.0 + 11.0 * wave(n / 190.0, 1) + 9.0 * wave(n / 27.0, 2) + 7.0 * wave(n / 7.0, 3)
        })
        .map(|shade| shade as u8)
        .collect();
    let bends: Vec<(f32, f32)> =
        (0..SIZE[0]).map(|x| (wave(x as f32 / 70.0, 4), wave(x as f32 / 45.0, 5))).collect();
    let mut pixels = Vec::with_capacity(SIZE[0] * SIZE[1]);
    for y in (0..SIZE[1]).map(|y| y as f32) {
        let (broad, fine) = (90.0 * wave(y / 130.0, 6), 30.0 * wave(y / 60.0, 7));
        let row = bends.iter().map(|(a, b)| 200.0 + 5.0 * y + a * broad + b * fine);
        pixels.extend(row.map(|place| shades[place as usize]));
    }
    let texture =
        ctx.load_texture("grain", ColorImage::from_gray(SIZE, &pixels), TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture.id()
}

#[cfg(test)]
mod tests {
    use super::{CREAM, DEEP, INK, RED};
    use crate::ui::look::theme::contrast;

    #[test]
    fn every_chip_meets_aa() {
        assert!([DEEP, INK, RED].iter().all(|&ground| contrast(CREAM, ground) >= 4.5));
    }
}
