//! What the window needs of a game besides its board.

use egui::Ui;

use crate::game::Match;
use crate::rules::Variant;
use crate::ui::text::words::t;

/// A part of a rules page.
pub struct Section {
    /// Names the messages of its title and its diagram.
    pub id: &'static str,
    pub text: String,
    /// The diagram: a position, and a move or an empty text. With a move, the position after it is
    /// shown too.
    pub example: Option<(&'static str, &'static str)>,
}

impl Section {
    /// A part that reads the same under any rules.
    pub(super) fn new(id: &'static str) -> Section {
        Section { id, text: t!(format!("rules-{id}")), example: None }
    }

    pub(super) fn with_diagram(self, position: &'static str, mv: &'static str) -> Section {
        Section { example: Some((position, mv)), ..self }
    }
}

pub struct Description {
    /// The steps of the lesson for some rules, as RON.
    pub lesson: fn(Variant) -> &'static str,
    /// A finished game, as a game file. Its comments are the ids of messages.
    pub sample: &'static str,
    /// The position that the start screen shows.
    pub showcase: &'static str,
    /// The line under the board on the start screen.
    pub subtitle: fn(Variant) -> String,
    /// The rules page.
    pub rules: fn(Variant) -> Vec<Section>,
    /// The controls for house rules, in a game that has any.
    pub switches: Option<fn(&mut Ui, &mut Variant)>,
    /// The width of a diagram, over its height.
    pub aspect: f32,
    /// What is worth knowing before playing level 8.
    pub top_level_note: fn(Variant) -> Option<String>,
}

impl Description {
    /// The sample game, with its comments in the current language.
    pub fn sample_game(&self) -> Match {
        let mut game: Match =
            self.sample.parse().expect("the samples are embedded, and a test opens them");
        for id in game.played().to_vec() {
            let comment = &mut game.note_mut(id).comment;
            if !comment.is_empty() {
                *comment = t!(comment);
            }
        }
        game
    }
}
