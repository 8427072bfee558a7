//! The sowing board.

mod diagram;
mod paint;
mod story;
mod view;

pub use self::view::ObridjieView;
use super::description::{Description, Section};
use crate::rules::Variant;
use crate::rules::obridjie::SowingRules;
use crate::ui::text::words::t;

pub const DESCRIPTION: Description = Description {
    lesson,
    sample: include_str!("../../../../assets/samples/obridjie.ron"),
    showcase: "1-7-1-3-5-0-1-6-2-6-1-3-4-8-S",
    subtitle: |_| t!("home-obridjie"),
    rules,
    switches: None,
    aspect: 1.85,
    top_level_note: |variant| (variant != Variant::Jerin).then(|| t!(format!("solved-{variant}"))),
};

fn lesson(variant: Variant) -> &'static str {
    match variant.sowing_rules().unwrap_or_default() {
        SowingRules::Obridjie => include_str!("../../../../assets/lessons/obridjie.ron"),
        SowingRules::Whyo => include_str!("../../../../assets/lessons/whyo.ron"),
        SowingRules::Jerin => include_str!("../../../../assets/lessons/jerin.ron"),
    }
}

fn rules(variant: Variant) -> Vec<Section> {
    let board = Section::new("obridjie-board").with_diagram("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "");
    let sowing =
        Section::new("obridjie-sowing").with_diagram("0-3-1-1-0-2-1-0-2-0-1-1-20-16-S", "B");
    let relay = |id| Section::new(id).with_diagram("2-0-2-0-1-0-0-2-1-2-1-1-20-16-S", "A");
    let fours = Section::new("obridjie-fours").with_diagram("1-0-0-0-0-3-3-1-3-0-1-0-20-16-S", "F");
    let ours = Section::new("obridjie-ours");
    match variant.sowing_rules().unwrap_or_default() {
        SowingRules::Obridjie => vec![
            board,
            sowing,
            relay("obridjie-relay"),
            fours,
            Section::new("obridjie-end"),
            ours,
            Section::new("obridjie-history"),
        ],
        SowingRules::Whyo => vec![
            board,
            sowing,
            relay("obridjie-relay"),
            fours,
            Section::new("whyo-end").with_diagram("0-1-0-2-0-1-0-0-0-0-0-0-24-20-S", "B"),
            ours,
            Section::new("whyo-source"),
        ],
        SowingRules::Jerin => vec![
            board,
            sowing,
            relay("jerin-relay"),
            Section::new("jerin-fours").with_diagram("1-0-2-0-3-3-3-0-2-1-1-0-16-16-S", "E"),
            Section::new("jerin-end").with_diagram("1-0-0-0-0-1-3-0-2-0-1-0-20-20-S", "F"),
            ours,
            Section::new("jerin-source"),
        ],
    }
}
