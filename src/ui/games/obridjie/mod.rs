//! The sowing board.

mod paint;
mod story;
mod view;

pub use self::view::ObridjieView;
use super::description::{Description, Section};
use crate::rules::Variant;
use crate::ui::text::words::t;

pub const DESCRIPTION: Description = Description {
    lesson: include_str!("../../../../assets/lessons/obridjie.ron"),
    sample: include_str!("../../../../assets/samples/obridjie.ron"),
    exhibit: "1-7-1-3-5-0-1-6-2-6-1-3-4-8-S",
    rules,
    aspect: 1.85,
    top_level: |_| Some(t!("seating-solved")),
};

fn rules(_: Variant) -> Vec<Section> {
    vec![
        Section::shown("obridjie-board", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", ""),
        Section::shown("obridjie-sowing", "0-3-1-1-0-2-1-0-2-0-1-1-20-16-S", "B"),
        Section::shown("obridjie-relay", "2-0-2-0-1-0-0-2-1-2-1-1-20-16-S", "A"),
        Section::shown("obridjie-fours", "1-0-0-0-0-3-3-1-3-0-1-0-20-16-S", "F"),
        Section::text("obridjie-end"),
        Section::text("obridjie-ours"),
        Section::text("obridjie-history"),
    ]
}
