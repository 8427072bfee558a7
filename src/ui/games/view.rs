//! What each game supplies to have a board on the screen.

use egui::{Pos2, Rect, Ui, Vec2};

use crate::engine::Value;
use crate::engine::review::Mark;
use crate::game::Anchor;
use crate::rules::{BySide, Move, Position, PositionError, Side, Variant};
use crate::ui::games::canvas::{Canvas, DEEP, RED};
use crate::ui::games::diagram::Diagram;
use crate::ui::system::sound::Cue;
use crate::ui::text::phrases::Names;

/// How far one step of a replay goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    Seed,
    Lap,
    Move,
}

/// One event of a move, as time sees it.
pub struct Beat {
    /// At normal speed.
    pub seconds: f32,
    /// Heard when the beat ends.
    pub cue: Option<Cue>,
    /// The coarsest kind of step that stops after this beat.
    pub ends: Option<Grain>,
}

/// How much of a board is drawn.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    /// Wood, and seeds or pieces.
    Picture,
    /// Counts and coordinates too.
    Diagram,
    /// The players as well.
    Full,
}

/// What is drawn over the position.
#[derive(Clone, Default)]
pub struct Marks {
    /// The value of each move, the best first.
    pub values: Vec<(Move, Value)>,
    /// A move to make, or one that would have been better.
    pub good: Option<Move>,
    /// A move that was an error.
    pub bad: Option<(Move, Mark)>,
    /// The glyph of the move that led to the position.
    pub last_move_glyph: Option<u8>,
}

/// The signs of PGN's first glyphs, by their numbers from 1.
pub const GLYPH_SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub fn glyph_sign(glyph: u8) -> Option<&'static str> {
    GLYPH_SIGNS.get(usize::from(glyph).checked_sub(1)?).copied()
}

/// Draws a glyph's sign: on red if it doubts the move, and on green otherwise.
pub fn paint_glyph(canvas: &Canvas, at: Pos2, glyph: Option<u8>) {
    if let Some(sign) = glyph.and_then(glyph_sign) {
        canvas.chip(at, sign, 0.22, if sign.starts_with('?') { RED } else { DEEP });
    }
}

/// A player, as shown beside the board.
#[derive(Clone, Default)]
pub struct Plate {
    pub name: String,
    pub detail: String,
    pub won: bool,
}

/// Everything that a drawing depends on, beside the position and the last move.
pub struct Scene<'a> {
    pub detail: Detail,
    /// The beat under way, and how far it has come from 0 to 1. `None` at rest.
    pub beat: Option<(usize, f32)>,
    pub plates: &'a BySide<Plate>,
    /// Whose plate is lit.
    pub turn: Option<Side>,
    pub marks: &'a Marks,
    /// Whether a move may be entered.
    pub open: bool,
    /// The spot under the pointer or the keyboard's focus.
    pub pointed: Option<usize>,
    pub preview: bool,
    /// Where a dragged piece is.
    pub carried: Option<Pos2>,
}

/// A pit, a store or a point.
pub struct Spot {
    pub rect: Rect,
    /// Where it is drawn, which need not be the middle of what can be touched.
    pub centre: Pos2,
    /// Its name, and after a comma its content, for a screen reader.
    pub label: String,
    /// False for a store, which is only looked at.
    pub playable: bool,
}

/// What came of touching a spot.
pub enum Touched {
    /// A move has been begun or called off.
    Nothing,
    /// A whole move. Its first `shown` beats were seen while it was entered.
    Move { mv: Move, shown: usize },
    /// Why that is not allowed.
    Refused(String),
}

/// One game's board: its position, its last move, and a move that is being entered.
pub trait View {
    /// The size of the drawing, in units.
    fn size(&self, detail: Detail) -> Vec2;

    /// A narrower size for the full drawing, if it has one.
    fn compact_size(&self) -> Option<Vec2> {
        None
    }

    /// Whether each player has a side of the board, which should be the nearer one.
    fn has_near_side(&self) -> bool {
        false
    }

    /// Whether a move has laps and seeds to step through.
    fn has_laps(&self) -> bool {
        false
    }

    /// Whether a touch during an animation is part of the next move. That suits a game whose moves
    /// are short, and plain to see before they have been shown.
    fn takes_early_input(&self) -> bool {
        false
    }

    /// Makes a legal move, and keeps its events to draw them.
    fn tell(&mut self, mv: Move) -> Vec<Beat>;

    /// What happens in a beat of that move.
    fn caption(&self, beat: usize, names: &Names) -> String;

    /// What there is to add to that.
    fn caption_note(&self, _beat: usize, _names: &Names) -> Option<String> {
        None
    }

    /// What the last lap of that move took, if it had several.
    fn last_lap(&self, _names: &Names) -> Option<String> {
        None
    }

    /// That move in a sentence or two.
    fn summary(&self, names: &Names) -> String;

    /// What the player to move has to do now.
    fn prompt(&self, name: &str) -> String;

    /// What playing the spot would do.
    fn preview(&self, _spot: usize, _names: &Names) -> Option<String> {
        None
    }

    /// The spots as they are once `beat` beats have passed, or at rest.
    fn spots(&self, canvas: &Canvas, beat: Option<usize>) -> Vec<Spot>;

    /// All that a side has by then, in words.
    fn reading(&self, side: Side, beat: Option<usize>) -> String;

    /// The spot that the last letters typed name.
    fn typed(&self, letters: &str) -> Option<usize>;

    /// What a record calls a spot, unless that is a store.
    fn anchor_of(&self, spot: usize) -> Option<Anchor>;

    fn spot_of(&self, anchor: Anchor) -> usize;

    fn touch(&mut self, spot: usize) -> Touched;

    /// Picks up the piece on a spot to drag it, if it may move.
    fn grab(&mut self, _spot: usize) -> bool {
        false
    }

    /// The place from which a new piece can be dragged.
    fn reserve(&self, _canvas: &Canvas) -> Option<Rect> {
        None
    }

    /// Whether a move has been begun and can be called off.
    fn is_entering(&self) -> bool {
        false
    }

    fn cancel(&mut self) {}

    fn paint(&self, canvas: &Canvas, scene: &Scene<'_>);

    /// The board at rest, for print.
    fn diagram(&self, flipped: bool) -> Diagram;

    /// Changes what a spot holds, forwards or backwards, whatever the rules say.
    fn edit(&mut self, spot: usize, forwards: bool);

    /// The controls for the rest of a set-up.
    fn editor(&mut self, ui: &mut Ui);

    /// The rules.
    fn variant(&self) -> Variant;

    /// Keeps the set-up, and plays it by other rules for the same board.
    fn set_variant(&mut self, variant: Variant);

    /// What is on the board, which after editing may be impossible.
    fn position(&self) -> Result<Position, PositionError>;
}
