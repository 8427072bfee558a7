//! What goes into a match under way, and what comes out of it.

use std::time::Duration;

use super::friend::Signal;
use crate::game::Player;
use crate::jobs::Crash;
use crate::net::Offer;
use crate::rules::{BySide, Move, Side};

/// What a person at this computer can ask of a match. One that is not allowed now is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Move),
    /// Back to the last choice that a person made.
    Undo,
    Redo,
    Hint,
    /// This side offers the computer to end the game.
    OfferEnd(Side),
    /// Ends the game, as both sides agree or it is decided.
    Agree,
    Resign(Side),
    Pause(bool),
    /// Changes who plays.
    Seat(BySide<Player>),
    /// Offers this to a distant friend, or accepts the friend's offer.
    Want(Offer),
    Refuse(Offer),
}

/// What has happened to a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchEvent {
    /// A move was made, which is now the last.
    Moved,
    /// The match stands elsewhere, has ended without a move, or has other players.
    Changed,
    /// The computer has turned an offer down.
    Declined,
    /// The engine has failed. If it was to move, the match is paused.
    Crashed(Crash),
    Friend(Signal),
}

/// What whoever watches needs of the moves that no person makes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// Nobody follows the game now, so it waits if it can.
    pub held: bool,
    /// The last move is still being shown.
    pub animating: bool,
    /// The time to take in a move once it has been shown.
    pub pause: Duration,
    /// Whether a person's only move in a sowing game is made for them.
    pub only_move: bool,
}
