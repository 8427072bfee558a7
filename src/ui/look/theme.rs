//! The colours, the spacing scale and the type of the window.

use egui::style::WidgetVisuals;
use egui::{Color32, Context, CornerRadius, Margin, Stroke, Style, TextStyle, Theme, Ui, vec2};

use crate::engine::review::Mark;
use crate::ui::look::bidi::Bidi;
use crate::ui::look::fonts::{self, bold, regular};

/// All distances are halves and multiples of this.
pub const GAP: f32 = 8.0;
/// The height of a button.
pub const CONTROL: f32 = 32.0;
pub const ROUNDING: u8 = 8;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Every colour of text meets WCAG AA on every colour of ground.
#[derive(Clone, Copy)]
pub struct Palette {
    pub table: Color32,
    pub card: Color32,
    pub button: Color32,
    pub hover: Color32,
    pub selected: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub caution: Color32,
    pub warning: Color32,
    pub error: Color32,
}

const LIGHT: Palette = Palette {
    table: rgb(0xf3ede2),
    card: rgb(0xfffcf6),
    button: rgb(0xe9dfcd),
    hover: rgb(0xe0d4bd),
    selected: rgb(0xcbe5df),
    line: rgb(0xcfc2aa),
    text: rgb(0x2a2118),
    weak: rgb(0x5e5243),
    accent: rgb(0x08615a),
    on_accent: rgb(0xffffff),
    caution: rgb(0x695300),
    warning: rgb(0x8a4100),
    error: rgb(0xa52019),
};

const DARK: Palette = Palette {
    table: rgb(0x1d1a17),
    card: rgb(0x292521),
    button: rgb(0x39332c),
    hover: rgb(0x463f36),
    selected: rgb(0x1d4641),
    line: rgb(0x52493e),
    text: rgb(0xf1e9dc),
    weak: rgb(0xc0b4a2),
    accent: rgb(0x6fd6c8),
    on_accent: rgb(0x0a2421),
    caution: rgb(0xe6cd62),
    warning: rgb(0xf7ad63),
    error: rgb(0xff9b91),
};

impl Palette {
    pub fn of(ui: &Ui) -> Palette {
        if ui.visuals().dark_mode { DARK } else { LIGHT }
    }

    pub fn mark(&self, mark: Mark) -> Color32 {
        match mark {
            Mark::Best => self.accent,
            Mark::Good => self.weak,
            Mark::Inaccuracy => self.caution,
            Mark::Mistake => self.warning,
            Mark::Blunder => self.error,
        }
    }
}

/// Sets fonts and styles. They take effect with the next frame.
pub fn install(ctx: &Context) {
    fonts::install(ctx);
    ctx.add_plugin(Bidi);
    ctx.style_mut_of(Theme::Light, |style| dress(style, LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, DARK));
}

fn dress(style: &mut Style, palette: Palette) {
    style.text_styles.extend([
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Heading, bold(20.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.button_padding = vec2(1.5 * GAP, GAP / 2.0);
    style.spacing.interact_size.y = 3.0 * GAP;
    style.spacing.window_margin = Margin::same(2 * GAP as i8);
    style.spacing.icon_width = 18.0;
    style.spacing.icon_width_inner = 10.0;
    style.spacing.icon_spacing = GAP;
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.spacing.scroll.foreground_color = true;

    let visuals = &mut style.visuals;
    let widget = |fill: Color32, border: Stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: border,
        corner_radius: CornerRadius::same(ROUNDING - 2),
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    let line = Stroke::new(1.0, palette.line);
    visuals.widgets.noninteractive = widget(palette.card, line);
    visuals.widgets.inactive = widget(palette.button, line);
    visuals.widgets.hovered = widget(palette.hover, Stroke::new(1.0, palette.weak));
    visuals.widgets.active = widget(palette.hover, Stroke::new(1.0, palette.accent));
    visuals.widgets.open = widget(palette.hover, line);
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.weak_text_color = Some(palette.weak);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.error;
    visuals.panel_fill = palette.table;
    visuals.window_fill = palette.card;
    visuals.window_stroke = line;
    visuals.extreme_bg_color = palette.card;
    visuals.faint_bg_color = palette.table;
    visuals.window_corner_radius = CornerRadius::same(ROUNDING + 4);
    visuals.menu_corner_radius = CornerRadius::same(ROUNDING);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would repaint a window in which nothing happens.
    visuals.text_cursor.blink = false;
}

/// The contrast of two opaque colours as WCAG defines it.
#[cfg(test)]
pub fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] =
        [a, b].map(egui::Rgba::from).map(|c| 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2]);
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

#[cfg(test)]
mod tests {
    use super::{DARK, LIGHT, contrast};

    #[test]
    fn every_text_meets_aa_on_every_ground() {
        for p in [LIGHT, DARK] {
            for text in [p.text, p.weak, p.accent, p.caution, p.warning, p.error] {
                for ground in [p.table, p.card, p.button, p.hover, p.selected] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
            assert!(contrast(p.on_accent, p.accent) >= 4.5);
        }
    }
}
