//! What each game's position offers, and how a move reports what happens during it.

use std::fmt::Display;
use std::hash::Hash;

use super::{MoveError, Outcome, Side};

/// What a game's position must offer. [`Position`](super::Position) picks the game, so
/// that matches, files and screens are written once.
pub trait Rules: Copy + Eq + Hash + Display {
    /// One whole turn.
    type Move: Copy + Eq + Display;

    /// The side to move.
    fn turn(&self) -> Side;

    /// Visits every legal move; none if the position ends the game.
    fn each_move(&self, visit: impl FnMut(Self::Move));

    /// Reads a move in either case, and checks that it is legal.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// Says why a move is not legal.
    fn check(&self, mv: Self::Move) -> Result<(), MoveError>;

    /// Makes a legal move. Returns an ending that belongs to the move and not to the position.
    fn advance(&mut self, mv: Self::Move) -> Option<Outcome>;

    /// The ending that the position shows by itself, whatever came before.
    fn outcome(&self) -> Option<Outcome>;

    /// Who wins if play stops here, by repetition or agreement.
    fn leader(&self) -> Option<Side>;

    /// The position without its counters: what repetition compares.
    fn identity(&self) -> Self;

    /// The turns without progress, and how many of them draw the game, if it counts them.
    fn quiet_count(&self) -> Option<(u32, u32)> {
        None
    }

    /// The pass that a blocked player must make, if the game has passes.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// The number of move sequences of exactly `depth` turns, or `None` once `stopped` says so.
    fn perft(&self, depth: u32, stopped: &impl Fn() -> bool) -> Option<u64> {
        let mut nodes = Some(0);
        match depth {
            0 => return Some(1),
            1 => self.each_move(|_| nodes = nodes.map(|count| count + 1)),
            _ if depth > 3 && stopped() => return None,
            _ => self.each_move(|mv| {
                let mut next = *self;
                if next.advance(mv).is_none() {
                    nodes = nodes.and_then(|count| Some(count + next.perft(depth - 1, stopped)?));
                }
            }),
        }
        nodes
    }
}

/// Receives the events of a move. A search passes `()`, which costs nothing, and an animation
/// passes a `Vec`.
pub trait Sink<E> {
    /// False if events are thrown away, so that they need not be worked out.
    const KEEPS_EVENTS: bool;

    /// Takes one event.
    fn record(&mut self, event: E);
}

impl<E> Sink<E> for () {
    const KEEPS_EVENTS: bool = false;

    #[inline]
    fn record(&mut self, _event: E) {}
}

impl<E> Sink<E> for Vec<E> {
    const KEEPS_EVENTS: bool = true;

    fn record(&mut self, event: E) {
        self.push(event);
    }
}
