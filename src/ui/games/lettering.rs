//! A line of text as an outline, for drawing without the window.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::kurbo::{Affine, BezPath};

/// Collects glyphs side by side, in the font's units.
#[derive(Default)]
struct Pen {
    path: BezPath,
    left: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f64, f64) {
        ((self.left + x).into(), (-y).into())
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(x0, y0), self.at(x, y));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(x0, y0), self.at(x1, y1), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}

/// The text at a font size of 1, with the middle of its capitals at the origin. It is meant for
/// our own words: there is no shaping, and no other font to fall back on.
pub fn outline(text: &str, font: &[u8]) -> BezPath {
    let Ok(font) = FontRef::new(font) else { return BezPath::new() };
    let (size, location) = (Size::unscaled(), LocationRef::default());
    let (widths, outlines) = (font.glyph_metrics(size, location), font.outline_glyphs());
    let mut pen = Pen::default();
    for id in text.chars().map(|c| font.charmap().map(c).unwrap_or_default()) {
        if let Some(glyph) = outlines.get(id) {
            // The fonts are embedded, and sound.
            let _ = glyph.draw(DrawSettings::unhinted(size, location), &mut pen);
        }
        pen.left += widths.advance_width(id).unwrap_or_default();
    }
    let metrics = font.metrics(size, location);
    let em = f64::from(metrics.units_per_em);
    let capitals = metrics.cap_height.map_or(0.7 * em, f64::from);
    let centred = Affine::translate((-f64::from(pen.left) / 2.0, capitals / 2.0));
    Affine::scale(1.0 / em) * centred * pen.path
}
