//! The Mølle board.

mod entry;
mod paint;
mod view;

pub use self::view::MillView;
use super::description::{Description, Section};
use crate::rules::Variant;

pub const DESCRIPTION: Description = Description {
    lesson: include_str!("../../../../assets/lessons/mill.ron"),
    sample: include_str!("../../../../assets/samples/mill.ron"),
    exhibit: "..B/WWW/.B./.BW.B./W.B/.W./... w 3 3 0",
    rules,
    aspect: 1.25,
    top_level: |_| None,
};

fn rules(_: Variant) -> Vec<Section> {
    vec![
        Section::shown("mill-board", ".../.W./.../.B..../.../.../... w 8 8 0", "f4"),
        Section::shown("mill-mills", ".../WW./.../.B..B./.../.../... w 7 7 0", "f6xb4"),
        Section::shown("mill-moving", "WWW/W.W/.../B...B./.B./B../..B w 0 0 0", "d7-d6xb2"),
        Section::text("mill-flying"),
        Section::text("mill-end"),
        Section::text("mill-presets"),
        Section::text("mill-ours"),
        Section::text("mill-history"),
    ]
}
