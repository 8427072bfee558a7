//! A match that shows its game well, and gives a review something to say.

use sowmill::engine::review::{Mark, review};
use sowmill::engine::{Engine, Stop};
use sowmill::rules::Game;
use sowmill::{Match, Position, Side};

use crate::puzzles::play::play;

const LEVELS: [u8; 2] = [6, 6];
const LONGEST: usize = 70;

/// A review is slow, so only this many games get one.
const REVIEWED: usize = 3;
const IDEAL_ERRORS: usize = 5;

/// A close game that was won, with a few grave errors.
pub fn find(engine: &mut Engine, game: Game, games: u64) -> Option<Match> {
    let played = (0..games).map(|seed| play(engine, game.default_variant(), LEVELS, LONGEST, seed));
    let won = played.filter(|game| game.outcome().is_some_and(|outcome| outcome.winner.is_some()));
    let close: Vec<Match> = won.filter(is_close).take(REVIEWED).collect();
    close.into_iter().min_by_key(|game| errors(engine, game).abs_diff(IDEAL_ERRORS))
}

fn is_close(game: &Match) -> bool {
    match game.position() {
        Position::Obridjie(end) => {
            // Watching the last seeds being pushed round is dull.
            let dull = game.history().earlier.iter().filter(|at| at.decided().is_some()).count();
            end.lead(Side::First).abs() <= 8
                && dull <= 2
                && (30..=50).contains(&game.played().len())
        }
        Position::Mill(end) => {
            let blocked = game.history().earlier.iter().any(|at| at.forced_pass().is_some());
            !blocked && Side::BOTH.iter().all(|&side| end.material(side) <= 6)
        }
        _ => false,
    }
}

fn errors(engine: &mut Engine, game: &Match) -> usize {
    let mut errors = 0;
    review(engine, game, &Stop::default(), &mut |_, verdict| {
        errors += usize::from(verdict.mark >= Mark::Mistake);
    });
    eprintln!("{} turns, {errors} mistakes and blunders", game.turns());
    errors
}
