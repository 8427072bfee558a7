//! Noto Sans, and the system's fonts for a name or a comment in any other script.

use std::sync::{Arc, LazyLock};

use egui::{Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontInsert};
use skrifa::MetadataProvider;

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
    ctx.add_font_provider(Arc::new(from_system));
}

/// Sizes are whole, so that resizing the window does not fill the glyph cache.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size.round(), FontFamily::Name("bold".into()))
}

/// The system's fonts are listed only when a character first needs one.
fn from_system(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        system
    });
    let wanted = request.cluster.chars().next().filter(|c| !c.is_control())?;
    SYSTEM.faces().filter(|face| face.style == fontdb::Style::Normal).find_map(|face| {
        SYSTEM.with_face_data(face.id, |bytes, index| {
            skrifa::FontRef::from_index(bytes, index).ok()?.charmap().map(wanted)?;
            let data = FontData { index, ..FontData::from_owned(bytes.to_vec()) };
            Some(FontInsert::new(&face.post_script_name, data, Vec::new()))
        })?
    })
}
