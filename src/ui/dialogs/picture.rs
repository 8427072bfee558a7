//! The board as a diagram: how it will look, and how large it is to be.

use std::ops::RangeInclusive;

use egui::{ColorImage, DragValue, Id, Image, TextureHandle, TextureOptions, Ui, vec2};

use super::dialog::{Dialog, default_button};
use crate::jobs::Job;
use crate::ui::games::diagram::{DPI, Diagram};
use crate::ui::look::theme::{CONTROL, GAP};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Export};
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;

/// In pixels. The largest picture takes 100 MB while it is drawn.
const WIDTHS: RangeInclusive<u16> = 200..=4800;
const SMALL: u16 = 600;
const MEDIUM: u16 = 1200;
const LARGE: u16 = 2400;
/// The room for the preview, in points.
const PREVIEW: egui::Vec2 = vec2(440.0, 220.0);

pub struct Picture {
    diagram: Diagram,
    width: u16,
    drawing: Option<Job<ColorImage>>,
    preview: Option<TextureHandle>,
    /// The picture that is being drawn for the clipboard.
    copying: Option<Job<ColorImage>>,
}

/// Where the width is kept for the next picture.
fn last_width_id() -> Id {
    Id::unique("picture width")
}

fn preview_size(diagram: &Diagram) -> egui::Vec2 {
    let size = vec2(LARGE.into(), diagram.height(LARGE).into());
    (size * (PREVIEW / size).min_elem()).round()
}

fn draw(diagram: &Diagram, width: u16, env: &Env) -> Job<ColorImage> {
    let diagram = diagram.clone();
    env.job(move |_, _| {
        ColorImage::from_gray([width.into(), diagram.height(width).into()], &diagram.render(width))
    })
}

impl Picture {
    pub fn new(diagram: Diagram, env: &Env) -> Picture {
        let pixels = (2.0 * preview_size(&diagram).x * env.ctx.pixels_per_point()) as u16;
        let drawing = draw(&diagram, pixels, env);
        let width = env.ctx.data(|data| data.get_temp(last_width_id())).unwrap_or(MEDIUM);
        Picture { diagram, width, drawing: Some(drawing), preview: None, copying: None }
    }
}

impl Dialog for Picture {
    fn title(&self) -> String {
        t!("pick-picture")
    }

    /// The usual id comes from the title, which the file dialog that follows has too.
    fn id(&self) -> Id {
        Id::unique("picture dialog")
    }

    fn width(&self) -> f32 {
        PREVIEW.x + 2.0 * GAP
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if let Some(image) = env.answer(Job::finish(&mut self.drawing)) {
            self.preview = Some(ui.ctx().load_texture("picture", image, TextureOptions::LINEAR));
        }
        let size = preview_size(&self.diagram);
        ui.vertical_centered(|ui| match &self.preview {
            Some(texture) => {
                ui.add(Image::new((texture.id(), size)).alt_text(t!("picture-preview")));
            }
            None => {
                ui.allocate_space(size);
            }
        });
        ui.horizontal(|ui| {
            widgets::name_group(ui, t!("group-size"));
            ui.spacing_mut().interact_size.y = CONTROL;
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for (width, text) in [
                (SMALL, t!("picture-small")),
                (MEDIUM, t!("picture-medium")),
                (LARGE, t!("picture-large")),
            ] {
                if widgets::toggle(ui, self.width == width, text).clicked() {
                    self.width = width;
                }
            }
            ui.add_space(1.5 * GAP);
            let name = ui.label(t!("picture-width")).id;
            ui.add(DragValue::new(&mut self.width).range(WIDTHS).speed(10)).labelled_by(name);
        });
        // An inch is 25.4 mm. Adding half of the divisor rounds to the nearest.
        let millimetres = (u32::from(self.width) * 254 + 5 * DPI) / (10 * DPI);
        ui.weak(t!(
            "picture-size",
            width = self.width,
            height = self.diagram.height(self.width),
            centimetres = t!("decimal", whole = millimetres / 10, tenths = millimetres % 10),
            dpi = DPI
        ));
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let save = default_button(ui, t!("picture-save"));
        if save {
            ui.data_mut(|data| data.insert_temp(last_width_id(), self.width));
            env.actions.push(Action::Export(Export::Picture(self.diagram.clone(), self.width)));
        }
        if widgets::button_if(ui, self.copying.is_none(), t!("picture-copy")) {
            self.copying = Some(draw(&self.diagram, self.width, env));
        }
        if let Some(image) = env.answer(Job::finish(&mut self.copying)) {
            ui.ctx().copy_image(image);
            env.notify(t!("notice-copied"));
            return true;
        }
        widgets::button(ui, t!("cancel")) || save
    }
}
