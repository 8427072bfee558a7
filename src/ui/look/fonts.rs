//! Noto Sans. For a name or a comment in any other script, eframe adds the system's fonts.

use std::sync::Arc;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, bytes, family) in [
        ("regular", notosans::REGULAR_TTF, FontFamily::Proportional),
        ("bold", notosans::BOLD_TTF, bold(1.0).family),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    ctx.set_fonts(fonts);
}

/// Sizes are whole, so that resizing the window does not fill the glyph cache.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size.round(), FontFamily::Name("bold".into()))
}
