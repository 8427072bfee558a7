//! A board for print: black lines on white, drawn at any size without the window.

use vello_cpu::color::{OpaqueColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Rect, RoundedRect, Shape, Stroke, Vec2};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::lettering;
use crate::rules::{Position, Side, Variant};
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// The resolution that a picture's file states.
pub const DPI: u32 = 300;
pub const BLACK: u8 = 0;
pub const WHITE: u8 = 255;
/// The shade of arrows and rings, which shows on both of those.
const GREY: u8 = 120;
/// How far a curve may stray, in units.
const TOLERANCE: f64 = 1e-4;

/// An outline in one shade of grey. It is filled, unless it has a line's width.
#[derive(Clone)]
struct Figure {
    path: BezPath,
    shade: u8,
    line: Option<f64>,
}

/// Everything is in a board's own units, around its middle.
#[derive(Clone)]
pub struct Diagram {
    page: Rect,
    flipped: bool,
    figures: Vec<Figure>,
    /// These lie on top, so that no arrow hides a count.
    labels: Vec<Figure>,
    /// In the order of `View::spots`.
    spots: Vec<Rect>,
}

fn rounded(rect: Rect) -> RoundedRect {
    rect.to_rounded_rect(rect.width().min(rect.height()) / 2.0)
}

impl Diagram {
    pub fn new(page: Rect, flipped: bool) -> Diagram {
        Diagram { page, flipped, figures: Vec::new(), labels: Vec::new(), spots: Vec::new() }
    }

    /// Where a place is once the board has been turned.
    pub fn at(&self, place: Vec2) -> Vec2 {
        if self.flipped { -place } else { place }
    }

    pub fn fill(&mut self, shape: impl Shape, shade: u8) {
        self.figures.push(Figure { path: shape.to_path(TOLERANCE), shade, line: None });
    }

    pub fn line(&mut self, shape: impl Shape, width: f64, shade: u8) {
        self.figures.push(Figure { path: shape.to_path(TOLERANCE), shade, line: Some(width) });
    }

    /// Adds the next spot, and gives its outline: a circle, or a trough if it is longer than wide.
    pub fn spot(&mut self, centre: Vec2, size: (f64, f64)) -> RoundedRect {
        let rect = Rect::from_center_size(centre.to_point(), size);
        self.spots.push(rect);
        rounded(rect)
    }

    pub fn text(&mut self, centre: Vec2, text: &str, size: f64, bold: bool) {
        let font = if bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF };
        let path = Affine::translate(centre) * Affine::scale(size) * lettering::outline(text, font);
        self.labels.push(Figure { path: path.clone(), shade: WHITE, line: Some(0.16 * size) });
        self.labels.push(Figure { path, shade: BLACK, line: None });
    }

    /// Adds a line of text at the foot of the page.
    pub fn footnote(&mut self, text: &str, bold: bool) {
        self.text(Vec2::new(self.page.center().x, self.page.y1 + 0.05), text, 0.32, bold);
        self.page.y1 += 0.5;
    }

    /// Names the game, and says who is to move or how it has ended. A set-up may be no position.
    pub fn captioned(
        mut self,
        variant: Variant,
        turn: Side,
        position: Option<Position>,
    ) -> Diagram {
        let sides = phrases::sides(variant.game());
        let state = match position.and_then(|position| Some((position.outcome()?, position))) {
            Some((outcome, position)) => phrases::result(outcome, &position, &sides),
            None => t!("library-to-move", name = &sides[turn]),
        };
        self.footnote(&format!("{}  ·  {state}", phrases::name(variant)), true);
        self
    }

    /// Adds an arrow from each first spot to the second, or a ring where both are the same. The
    /// numbers are those of `View::spots`, and any other is passed over.
    pub fn marked(mut self, marks: &[(usize, usize)]) -> Diagram {
        for &(from, to) in marks {
            match self.spots.get(from).copied().zip(self.spots.get(to).copied()) {
                Some((spot, _)) if from == to => {
                    self.line(rounded(spot.inflate(0.09, 0.09)), 0.09, GREY);
                }
                Some((from, to)) => {
                    let arrow = arrow(from.center().to_vec2(), to.center().to_vec2());
                    self.line(&arrow, 0.06, WHITE);
                    self.fill(&arrow, GREY);
                }
                None => {}
            }
        }
        self
    }

    /// The height that goes with a width, in pixels.
    pub fn height(&self, width: u16) -> u16 {
        (f64::from(width) * self.page.height() / self.page.width()).round() as u16
    }

    /// A shade for each pixel, row by row.
    pub fn render(&self, width: u16) -> Vec<u8> {
        let height = self.height(width);
        let scale = f64::from(width) / self.page.width();
        let to_pixels = Affine::scale(scale) * Affine::translate(-self.page.origin().to_vec2());
        let grey = |shade: u8| OpaqueColor::<Srgb>::from_rgb8(shade, shade, shade);
        let mut context = RenderContext::new(width, height);
        context.set_paint(grey(WHITE));
        context.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
        for Figure { path, shade, line } in self.figures.iter().chain(&self.labels) {
            let path = to_pixels * path;
            context.set_paint(grey(*shade));
            match line {
                Some(line) => {
                    context.set_stroke(Stroke::new(line * scale));
                    context.stroke_path(&path);
                }
                None => context.fill_path(&path),
            }
        }
        context.flush();
        let mut pixmap = Pixmap::new(width, height);
        context.render(&mut pixmap, &mut Resources::new());
        pixmap.data().iter().map(|pixel| pixel.r).collect()
    }

    /// A greyscale PNG file.
    pub fn png(&self, width: u16) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width.into(), self.height(width).into());
        encoder.set_color(png::ColorType::Grayscale);
        let per_metre = DPI * 10_000 / 254;
        let unit = png::Unit::Meter;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit,
        }));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.render(width))?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// It stops short of both ends, so that what stands there can be seen.
fn arrow(from: Vec2, to: Vec2) -> BezPath {
    let along = (to - from).normalize();
    let (tail, tip) = (from + along * 0.26, to - along * 0.22);
    let neck = tip - along * 0.32;
    let corners = [
        (tail, 0.06),
        (neck, 0.06),
        (neck, 0.2),
        (tip, 0.0),
        (neck, -0.2),
        (neck, -0.06),
        (tail, -0.06),
    ];
    let [first, rest @ ..] =
        corners.map(|(at, aside)| (at + Vec2::new(-along.y, along.x) * aside).to_point());
    let mut path = BezPath::new();
    path.move_to(first);
    rest.into_iter().for_each(|corner| path.line_to(corner));
    path.close_path();
    path
}

#[cfg(test)]
mod tests {
    use super::{Diagram, GREY, Rect, Vec2, WHITE};
    use crate::rules::Game;
    use crate::ui::games::canvas::Canvas;
    use crate::ui::games::view_of;

    /// Three spots on a page of 100 pixels a unit, and the shades at some places.
    fn shades<const N: usize>(marks: &[(usize, usize)], places: [(usize, usize); N]) -> [u8; N] {
        let mut diagram = Diagram::new(Rect::new(0.0, 0.0, 4.0, 4.0), false);
        for (x, y) in [(1.0, 1.0), (3.0, 1.0), (1.0, 3.0)] {
            diagram.spot(Vec2::new(x, y), (0.8, 0.8));
        }
        let pixels = diagram.marked(marks).render(400);
        places.map(|(x, y)| pixels[400 * y + x])
    }

    #[test]
    fn an_arrow_has_its_head_at_the_second_spot() {
        let places = [(200, 100), (250, 112), (150, 112), (100, 200)];
        assert_eq!(shades(&[(0, 1)], places), [GREY, GREY, WHITE, WHITE]);
        assert_eq!(shades(&[(1, 0)], places), [GREY, WHITE, GREY, WHITE]);
    }

    #[test]
    fn a_ring_lies_around_its_spot_and_an_unknown_spot_is_passed_over() {
        let places = [(149, 300), (100, 251), (100, 300), (149, 100)];
        assert_eq!(shades(&[(2, 2), (0, 3), (9, 9)], places), [GREY, GREY, WHITE, WHITE]);
    }

    #[test]
    fn the_spots_lie_as_they_do_on_the_screen() {
        egui::__run_test_ui(|ui| {
            for (game, flipped) in Game::ALL.into_iter().flat_map(|g| [(g, false), (g, true)]) {
                let view = view_of(game.default_variant().start());
                let canvas = Canvas::fit(ui, ui.max_rect(), egui::vec2(9.0, 9.0), flipped);
                let shown: Vec<_> =
                    view.spots(&canvas, None).iter().map(|s| s.rect.center()).collect();
                let drawn: Vec<_> = view.diagram(flipped).spots.iter().map(Rect::center).collect();
                assert_eq!(shown.len(), drawn.len());
                let way = |distance: f64| ((distance * 100.0).round() as i64).signum();
                for (a, b) in (0..shown.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                    let (screen, paper) = (shown[a] - shown[b], drawn[a] - drawn[b]);
                    assert_eq!(
                        [screen.x.into(), screen.y.into()].map(way),
                        [paper.x, paper.y].map(way)
                    );
                }
            }
        });
    }
}
