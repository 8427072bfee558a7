//! Why rules, a position, a move or a result is refused.

use thiserror::Error;

/// Why a text or a set-up is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not in Obridjie's notation.
    #[error("an Obridjie position is twelve pits, two stores and S or N, joined by dashes")]
    ObridjieSyntax,
    /// The pits and stores hold this many seeds, and not 48.
    #[error("there are {0} seeds in all, not 48")]
    SeedTotal(u32),
    /// A store holds this many seeds.
    #[error("a store holds {0} seeds, which is not a multiple of four")]
    Store(u32),
    /// The text is not in Mølle's notation.
    #[error("a Mølle position is seven rows of W, B and dots, then w or b, both hands and a count")]
    MillSyntax,
    /// A side has too many pieces.
    #[error("a side has more pieces than it begins with, board and hand together")]
    TooManyPieces,
    /// A side has too few pieces.
    #[error("the side to move needs at least two pieces and the other at least three")]
    TooFewPieces,
    /// The hands do not fit the side to move.
    #[error(
        "the hands must be equal with White to move; with Black to move, Black holds one more \
         or both are empty"
    )]
    Hands,
    /// Another program's position stands between a mill and its capture.
    #[error("a piece is yet to be taken; copy the position after the whole turn")]
    MidTurn,
    /// The text is in neither game's notation.
    #[error("that is a position of neither Obridjie nor Mølle")]
    UnknownGame,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text or the move does not belong to this game.
    #[error("that is not a move of this game")]
    Syntax,
    /// Nothing follows the end.
    #[error("the game is over")]
    GameOver,
    /// Obridjie: the pit is the opponent's.
    #[error("that pit is in the opponent's row")]
    NotOwnPit,
    /// Obridjie: there is nothing to lift.
    #[error("that pit is empty")]
    EmptyPit,
    /// Mølle: the target is not free.
    #[error("that point is taken")]
    Occupied,
    /// Mølle: a move while pieces are in hand.
    #[error("the pieces in hand must be placed first")]
    MustPlace,
    /// Mølle: a placement from an empty hand.
    #[error("there is no piece left to place")]
    EmptyHand,
    /// Mølle: the piece to move is not the mover's.
    #[error("the mover has no piece there")]
    NotOwnPiece,
    /// Mølle: a jump by a player who may not fly.
    #[error("a piece moves along a line to the next point")]
    NotAdjacent,
    /// Mølle: a mill was closed and nothing taken.
    #[error("the move closes a mill and must take a piece")]
    MustTake,
    /// Mølle: a piece was taken without a mill.
    #[error("the move closes no mill and may take nothing")]
    NoMill,
    /// Mølle: the piece to take is not the opponent's.
    #[error("there is no opposing piece to take there")]
    NothingToTake,
    /// Mølle, where mills are safe: the piece to take stands in one.
    #[error("a piece in a mill is safe while another stands outside one")]
    Protected,
    /// Mølle: a pass by a player who can move.
    #[error("only a player who cannot move may pass")]
    CannotPass,
    /// Mølle, where two mills at once take two: only one piece was taken.
    #[error("the move closes two mills and must take two pieces")]
    MustTakeTwo,
    /// Mølle: two pieces were taken where one is due.
    #[error("the move may take only one piece")]
    OnlyOne,
}

/// Why a text names no game or no rules. Each message lists what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum VariantError {
    /// No game has this name.
    #[error("unknown game {}; there are obridjie, whyo, jerin and mill", quoted(.0))]
    UnknownGame(String),
    /// No preset of Mølle has this name.
    #[error("unknown preset {}; there are molle, tournament, federation, lasker and twelve", quoted(.0))]
    UnknownPreset(String),
    /// No switch of Mølle has this name.
    #[error("unknown switch {}; there are take, blocked, double, flying, quiet, pieces, diagonals and slide", quoted(.0))]
    UnknownSwitch(String),
    /// A switch has no value, or one that it cannot have.
    #[error("{switch} is {allowed}, not {}", quoted(.given))]
    BadValue {
        /// The switch's name.
        switch: &'static str,
        /// The text after `=`.
        given: String,
        /// The values that it can have, in English.
        allowed: String,
    },
    /// This switch is set twice.
    #[error("{0} is set twice; set each switch once")]
    RepeatedSwitch(&'static str),
    /// Something follows the name of a game that has no presets and no switches.
    #[error("{game} has no presets or switches, so {} cannot follow it", quoted(.given))]
    NoSwitches {
        /// The game's name.
        game: &'static str,
        /// What followed it.
        given: String,
    },
}

/// Why a text is no result.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum OutcomeError {
    /// This is no score.
    #[error("unknown score {}; there are 1-0, 0-1 and 1/2-1/2", quoted(.0))]
    UnknownScore(String),
    /// No ending has this name.
    #[error("unknown ending {}", quoted(.0))]
    UnknownReason(String),
}

/// The start of a user's text, fit for one line of a terminal.
fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let start: String =
        text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{start}{}\"", if text.chars().nth(MOST).is_some() { "…" } else { "" })
}
