//! Drawing on one sheet of paper.

use pdf_writer::{Content, Name, Str};

/// A4, in points.
pub const WIDTH: f32 = 595.0;
pub const HEIGHT: f32 = 842.0;
/// The two weights of Helvetica, which every reader of PDF has.
pub const REGULAR: Name<'static> = Name(b"Regular");
pub const BOLD: Name<'static> = Name(b"Bold");
pub const BLACK: f32 = 0.0;
pub const WHITE: f32 = 1.0;
/// The width of a digit, as a share of the font's size. Running text is a little narrower.
const DIGIT_WIDTH: f32 = 0.556;
const LETTER_WIDTH: f32 = 0.5;
/// How far along its tangents the control points of a quarter circle lie.
const QUARTER_CIRCLE: f32 = 0.5523;

/// A place, in points from the top left corner.
pub type PagePoint = (f32, f32);

pub struct PdfPage(Content);

impl PdfPage {
    pub fn new() -> PdfPage {
        PdfPage(Content::new())
    }

    /// The lines into which a text must be broken to fit `width`.
    pub fn wrap(text: &str, width: f32, size: f32) -> Vec<String> {
        let columns = (width / (LETTER_WIDTH * size)) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < columns => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Writes from `place` on its baseline. A character that the font lacks becomes `?`.
    pub fn text(&mut self, (x, y): PagePoint, text: &str, font: Name<'_>, size: f32) {
        let encode = |character: char| {
            let mut buffer = [0; 4];
            match encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut buffer)) {
                (bytes, _, false) => bytes[0],
                (.., true) => b'?',
            }
        };
        let bytes: Vec<u8> = text.chars().map(encode).collect();
        self.0.set_fill_gray(BLACK).begin_text().set_font(font, size);
        self.0.next_line(x, HEIGHT - y).show(Str(&bytes)).end_text();
    }

    /// Writes a number or a short name around `place`.
    pub fn centred(&mut self, (x, y): PagePoint, text: &str, font: Name<'_>, size: f32) {
        let width = DIGIT_WIDTH * size * text.chars().count() as f32;
        self.text((x - width / 2.0, y + 0.35 * size), text, font, size);
    }

    pub fn line(&mut self, from: PagePoint, to: PagePoint) {
        self.0.set_line_width(0.8).move_to(from.0, HEIGHT - from.1);
        self.0.line_to(to.0, HEIGHT - to.1).stroke();
    }

    /// An outlined box around `centre`, whose corners are rounded by `radius`.
    pub fn rounded(
        &mut self,
        centre: PagePoint,
        (width, height): (f32, f32),
        radius: f32,
        shade: f32,
    ) {
        let (x, y) = (centre.0, HEIGHT - centre.1);
        let (half_x, half_y) = (width / 2.0, height / 2.0);
        let near = radius * (1.0 - QUARTER_CIRCLE);
        self.0.set_line_width(0.8).set_fill_gray(shade).move_to(x + half_x, y);
        for (right, up) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)] {
            let at = |(inward_x, inward_y): (f32, f32)| {
                (x + right * (half_x - inward_x), y + up * (half_y - inward_y))
            };
            let mut arc = [(0.0, radius), (0.0, near), (near, 0.0), (radius, 0.0)].map(at);
            if right * up < 0.0 {
                arc.reverse();
            }
            let [start, first, second, end] = arc;
            self.0.line_to(start.0, start.1);
            self.0.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
        self.0.close_fill_nonzero_and_stroke();
    }

    pub fn circle(&mut self, centre: PagePoint, radius: f32, shade: f32) {
        self.rounded(centre, (2.0 * radius, 2.0 * radius), radius, shade);
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().into_vec()
    }
}
