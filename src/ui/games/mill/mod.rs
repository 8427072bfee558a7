//! The Mølle board.

mod diagram;
mod entry;
mod paint;
mod rules;
mod view;

pub use self::view::MillView;
use super::description::Description;
use crate::rules::{MillRules, Preset, Variant};
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub const DESCRIPTION: Description = Description {
    lesson,
    sample: include_str!("../../../../assets/samples/mill.ron"),
    showcase: "..B/WWW/.B./.BW.B./W.B/.W./... w 3 3 0",
    subtitle,
    rules: rules::page,
    switches: Some(rules::switches),
    aspect: 1.25,
    top_level_note: |_| None,
};

fn lesson(variant: Variant) -> &'static str {
    match variant.preset() {
        Some(Preset::Lasker) => include_str!("../../../../assets/lessons/lasker.ron"),
        Some(Preset::Twelve) => include_str!("../../../../assets/lessons/twelve.ron"),
        _ => include_str!("../../../../assets/lessons/mill.ron"),
    }
}

fn subtitle(variant: Variant) -> String {
    if variant == variant.game().default_variant() {
        t!("home-mill")
    } else if let Some(preset @ (Preset::Lasker | Preset::Twelve)) = variant.preset() {
        // The title has the name of these already.
        t!(format!("preset-{}-help", preset.name()))
    } else if variant.mill_rules().and_then(MillRules::relative) != Some(Preset::Tournament) {
        // It is not the game of nine pieces.
        phrases::rules(variant)
    } else {
        format!("{}  ·  {}", t!("home-mill"), phrases::rules(variant))
    }
}
