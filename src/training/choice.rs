//! Which puzzle comes next.

use super::progress::PracticeProgress;
use crate::engine::Wdl;
use crate::engine::puzzles::{self, Puzzle, PuzzleTheme};
use crate::rules::{Game, Variant};

/// A newcomer gets only wins for this many puzzles.
const PLAIN_WINS: u32 = 8;
/// A puzzle of the same theme as the last counts as this many points farther from the rating.
const SAME_THEME: u16 = 60;

/// The puzzles that the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleFilter {
    pub game: Game,
    pub theme: Option<PuzzleTheme>,
    pub rules: Option<Variant>,
}

impl PuzzleFilter {
    /// All puzzles of a game.
    pub fn all(game: Game) -> PuzzleFilter {
        PuzzleFilter { game, theme: None, rules: None }
    }

    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> {
        puzzles::all(self.game).iter().filter(move |puzzle| {
            self.theme.is_none_or(|theme| theme == puzzle.theme)
                && self.rules.is_none_or(|rules| rules == puzzle.position.variant())
        })
    }

    /// The unsolved puzzle nearest to the player's rating. One that was failed comes only when no
    /// new one is left, and those `seen` in this sitting not at all.
    pub fn next(self, progress: &PracticeProgress, seen: &[&Puzzle]) -> Option<&'static Puzzle> {
        let (rating, last_theme) = (progress.rating(self.game), seen.last().map(|last| last.theme));
        let is_newcomer = rating.puzzles < PLAIN_WINS;
        let is_open = |puzzle: &&Puzzle| {
            !progress.solved.contains(&puzzle.id) && seen.iter().all(|own| own.id != puzzle.id)
        };
        self.puzzles().filter(is_open).min_by_key(|puzzle| {
            let is_plain = puzzle.goal() == Wdl::Win
                && puzzle.position.variant() == self.game.default_variant();
            let penalty = if last_theme == Some(puzzle.theme) { SAME_THEME } else { 0 };
            (
                progress.failed.contains(&puzzle.id),
                is_newcomer && !is_plain,
                puzzle.rating.abs_diff(rating.points).saturating_add(penalty),
            )
        })
    }
}
