//! The Mølle board.

mod diagram;
mod entry;
mod paint;
mod rules;
mod view;

pub use self::view::MillView;
use super::description::Description;
use crate::rules::Variant;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub const DESCRIPTION: Description = Description {
    lesson: |_| include_str!("../../../../assets/lessons/mill.ron"),
    sample: include_str!("../../../../assets/samples/mill.ron"),
    showcase: "..B/WWW/.B./.BW.B./W.B/.W./... w 3 3 0",
    subtitle,
    rules: rules::page,
    switches: Some(rules::switches),
    aspect: 1.25,
    top_level_note: |_| None,
};

fn subtitle(variant: Variant) -> String {
    if variant == variant.game().default_variant() {
        t!("home-mill")
    } else {
        format!("{}  ·  {}", t!("home-mill"), phrases::rules(variant))
    }
}
