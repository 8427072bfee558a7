//! What the window needs of a game besides its board.

use crate::rules::Variant;

/// A part of a rules page.
pub struct Section {
    /// Names the messages of its title and its diagram.
    pub id: &'static str,
    /// A position, and a move to show it before and after, or none.
    pub example: Option<(&'static str, &'static str)>,
}

impl Section {
    pub(super) const fn text(id: &'static str) -> Section {
        Section { id, example: None }
    }

    pub(super) const fn shown(
        id: &'static str,
        position: &'static str,
        mv: &'static str,
    ) -> Section {
        Section { id, example: Some((position, mv)) }
    }
}

pub struct Description {
    /// The steps of the lesson, as RON.
    pub lesson: &'static str,
    /// A finished match, as a game file.
    pub sample: &'static str,
    /// A position that shows the board off.
    pub exhibit: &'static str,
    /// The rules page.
    pub rules: fn(Variant) -> Vec<Section>,
    /// The width of a diagram, over its height.
    pub aspect: f32,
    /// What is worth knowing before playing level 8.
    pub top_level: fn(Variant) -> Option<String>,
}
