//! Tasks on paper: a PDF with six diagrams a page, and the answers after them.

mod boards;
mod page;

use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

use self::page::{BOLD, HEIGHT, PdfPage, REGULAR, WIDTH};
use crate::rules::{BySide, Position};

pub const PER_PAGE: usize = 6;
/// All lengths are in points, from the top left corner.
const MARGIN: f32 = 48.0;
const TOP: f32 = 84.0;
const GUTTER: f32 = 20.0;
const CELL_WIDTH: f32 = (WIDTH - 2.0 * MARGIN - GUTTER) / 2.0;
const CELL_HEIGHT: f32 = 238.0;
/// The height of a cell's task and rules.
const CAPTION: f32 = 46.0;

/// The words are the caller's, in any language of Western Europe.
#[derive(Clone, Debug)]
pub struct Worksheet {
    pub title: String,
    pub answers_title: String,
    /// What the sowing board calls the sides.
    pub sides: BySide<String>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub position: Position,
    /// Who is to move, and to what end.
    pub task: String,
    /// The rules, and anything else that the diagram does not show. It has room for two lines.
    pub rules: String,
    pub answer: String,
}

impl Worksheet {
    fn titled_page(title: &str) -> PdfPage {
        let mut page = PdfPage::new();
        page.text((MARGIN, MARGIN + 12.0), title, BOLD, 16.0);
        page
    }

    fn problem_page(&self, first_number: usize, problems: &[Problem]) -> PdfPage {
        let mut page = Worksheet::titled_page(&self.title);
        for (place, problem) in problems.iter().enumerate() {
            let left = MARGIN + (place % 2) as f32 * (CELL_WIDTH + GUTTER);
            let top = TOP + (place / 2) as f32 * CELL_HEIGHT;
            let task = format!("{}. {}", first_number + place, problem.task);
            page.text((left, top + 10.0), &task, BOLD, 10.0);
            for (line, text) in (0..2).zip(PdfPage::wrap(&problem.rules, CELL_WIDTH, 8.0)) {
                page.text((left, top + 22.0 + 10.0 * line as f32), &text, REGULAR, 8.0);
            }
            let size = (CELL_WIDTH, CELL_HEIGHT - CAPTION - 14.0);
            boards::draw(&mut page, &problem.position, &self.sides, (left, top + CAPTION), size);
        }
        page
    }

    fn answer_pages(&self) -> Vec<PdfPage> {
        let (mut pages, mut page) = (Vec::new(), Worksheet::titled_page(&self.answers_title));
        let mut top = TOP;
        for (problem, number) in self.problems.iter().zip(1..) {
            let lines = PdfPage::wrap(&problem.answer, WIDTH - 2.0 * MARGIN - 24.0, 9.5);
            let height = 12.0 * lines.len() as f32 + 4.0;
            if top + height > HEIGHT - MARGIN {
                let next = Worksheet::titled_page(&self.answers_title);
                pages.push(std::mem::replace(&mut page, next));
                top = TOP;
            }
            page.text((MARGIN, top + 10.0), &format!("{number}."), BOLD, 9.5);
            for (line, text) in lines.iter().enumerate() {
                page.text((MARGIN + 24.0, top + 10.0 + 12.0 * line as f32), text, REGULAR, 9.5);
            }
            top += height;
        }
        pages.push(page);
        pages
    }

    /// The file, on A4 paper.
    pub fn to_pdf(&self) -> Vec<u8> {
        let groups = self.problems.chunks(PER_PAGE).zip((1..).step_by(PER_PAGE));
        let mut pages: Vec<PdfPage> =
            groups.map(|(group, first)| self.problem_page(first, group)).collect();
        pages.extend(self.answer_pages());

        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(&self.title)).creator(TextStr("Sowmill"));
        for (id, font) in [(regular, Name(b"Helvetica")), (bold, Name(b"Helvetica-Bold"))] {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let mut ids = Vec::new();
        for (mut page, number) in pages.into_iter().zip(1..) {
            page.centred((WIDTH / 2.0, HEIGHT - 30.0), &format!("{number}"), REGULAR, 9.0);
            let (id, content) = (next.bump(), next.bump());
            pdf.stream(content, &page.finish());
            let mut writer = pdf.page(id);
            writer.parent(tree).media_box(Rect::new(0.0, 0.0, WIDTH, HEIGHT)).contents(content);
            writer.resources().fonts().pair(REGULAR, regular).pair(BOLD, bold);
            ids.push(id);
        }
        pdf.pages(tree).count(ids.len() as i32).kids(ids);
        pdf.finish()
    }
}
