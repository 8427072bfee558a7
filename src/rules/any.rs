//! A position and a move of either game: the one place in the rules where the game is picked.

use std::fmt;
use std::str::FromStr;

use super::variant::{BoardRules, CheckedRules};
use super::{Game, MoveError, Outcome, PositionError, Rules, Side, Variant, mill, obridjie};

/// A valid position of either game, without its history. Get one from [`Variant`]; it prints in
/// the notation of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    #[doc(hidden)]
    Obridjie(obridjie::Position),
    #[doc(hidden)]
    Mill(mill::Position),
}

/// A whole turn of either game. Get one from [`Position`]; it prints in the notation of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    #[doc(hidden)]
    Obridjie(obridjie::Pit),
    #[doc(hidden)]
    Mill(mill::Move),
}

impl Variant {
    /// The position in which the game begins.
    pub fn start(self) -> Position {
        match self.board_rules() {
            BoardRules::Sowing(rules) => Position::Obridjie(obridjie::Position::start(rules)),
            BoardRules::Mill(rules) => Position::Mill(mill::Position::start(rules)),
        }
    }

    /// Reads a position of this game.
    ///
    /// ```
    /// use sowmill::{PositionError, Variant};
    ///
    /// let short = Variant::Obridjie.parse_position("3-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    /// assert_eq!(short, Err(PositionError::SeedTotal(47)));
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not in the game's notation, or the rules cannot hold the position.
    pub fn parse_position(self, text: &str) -> Result<Position, PositionError> {
        match self.board_rules() {
            BoardRules::Sowing(rules) => {
                obridjie::Position::parse(text, rules).map(Position::Obridjie)
            }
            BoardRules::Mill(rules) => mill::Position::parse(text, rules).map(Position::Mill),
        }
    }
}

impl Position {
    /// The game and its rules.
    pub fn variant(&self) -> Variant {
        match self {
            Position::Obridjie(board) => Variant::sowing(board.rules()),
            Position::Mill(board) => Variant::Mill(CheckedRules(board.rules())),
        }
    }

    #[doc(hidden)]
    pub fn game(&self) -> Game {
        self.variant().game()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        match self {
            Position::Obridjie(board) => board.turn(),
            Position::Mill(board) => board.turn(),
        }
    }

    /// The legal moves, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        match self {
            Position::Obridjie(board) => board.each_move(|mv| moves.push(Move::Obridjie(mv))),
            Position::Mill(board) => board.each_move(|mv| moves.push(Move::Mill(mv))),
        }
        moves
    }

    /// Reads a move in either case, and checks that it is legal here.
    ///
    /// ```
    /// use sowmill::{MoveError, Preset, Variant};
    ///
    /// let start = Preset::Molle.variant().start();
    /// assert_eq!(start.parse_move("D6")?.to_string(), "d6");
    /// assert_eq!(start.parse_move("d6-d5"), Err(MoveError::MustPlace));
    /// # Ok::<(), MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no move of this game, or with the rule that the move breaks.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        match self {
            Position::Obridjie(board) => board.parse_move(text).map(Move::Obridjie),
            Position::Mill(board) => board.parse_move(text).map(Move::Mill),
        }
    }

    /// The position after a move, and the outcome if the move ends the game. Repetition and the
    /// count of quiet turns are left to [`Match`](crate::Match).
    ///
    /// ```
    /// let start = sowmill::Variant::Obridjie.start();
    /// let (next, outcome) = start.play(start.parse_move("A")?)?;
    /// assert_eq!((next.turn(), outcome), (sowmill::Side::Second, None));
    /// # Ok::<(), sowmill::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    pub fn play(&self, mv: Move) -> Result<(Position, Option<Outcome>), MoveError> {
        let mut next = *self;
        let by_move = match (&mut next, mv) {
            (Position::Obridjie(board), Move::Obridjie(mv)) => checked_advance(board, mv)?,
            (Position::Mill(board), Move::Mill(mv)) => checked_advance(board, mv)?,
            _ => return Err(MoveError::Syntax),
        };
        Ok((next, by_move.or_else(|| next.outcome())))
    }

    /// The ending that the position shows by itself.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Position::Obridjie(board) => board.outcome(),
            Position::Mill(board) => board.outcome(),
        }
    }

    /// See [`Rules::leader`].
    #[doc(hidden)]
    pub fn leader(&self) -> Option<Side> {
        match self {
            Position::Obridjie(board) => board.leader(),
            Position::Mill(board) => board.leader(),
        }
    }

    /// See [`Rules::identity`].
    #[doc(hidden)]
    pub fn identity(&self) -> Position {
        match self {
            Position::Obridjie(board) => Position::Obridjie(board.identity()),
            Position::Mill(board) => Position::Mill(board.identity()),
        }
    }

    fn quiet_count(&self) -> Option<(u32, u32)> {
        match self {
            Position::Obridjie(board) => board.quiet_count(),
            Position::Mill(board) => board.quiet_count(),
        }
    }

    /// The turns since the last placement or capture, in a game that counts them.
    #[doc(hidden)]
    pub fn quiet_turns(&self) -> Option<u32> {
        self.quiet_count().map(|(turns, _)| turns)
    }

    /// How many quiet turns draw the game, if it counts them.
    #[doc(hidden)]
    pub fn quiet_limit(&self) -> Option<u32> {
        self.quiet_count().map(|(_, limit)| limit)
    }

    /// Whether the quiet turns have reached their limit.
    #[doc(hidden)]
    pub fn is_quiet_too_long(&self) -> bool {
        self.quiet_count().is_some_and(|(turns, limit)| turns >= limit)
    }

    /// See [`Rules::forced_pass`].
    #[doc(hidden)]
    pub fn forced_pass(&self) -> Option<Move> {
        match self {
            Position::Obridjie(board) => board.forced_pass().map(Move::Obridjie),
            Position::Mill(board) => board.forced_pass().map(Move::Mill),
        }
    }

    /// Why no further play can change the result, if that is so.
    #[doc(hidden)]
    pub fn decided(&self) -> Option<obridjie::Decided> {
        match self {
            Position::Obridjie(board) => board.decided(),
            Position::Mill(_) => None,
        }
    }

    /// See [`Rules::perft`].
    #[doc(hidden)]
    pub fn perft(&self, depth: u32, stopped: &impl Fn() -> bool) -> Option<u64> {
        match self {
            Position::Obridjie(board) => board.perft(depth, stopped),
            Position::Mill(board) => board.perft(depth, stopped),
        }
    }
}

fn checked_advance<R: Rules>(board: &mut R, mv: R::Move) -> Result<Option<Outcome>, MoveError> {
    board.check(mv)?;
    Ok(board.advance(mv))
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads a position of either game. The notation names no rules, so it is Obridjie or `molle`;
    /// [`Variant::parse_position`] takes others.
    ///
    /// ```
    /// use sowmill::{Position, Variant};
    ///
    /// let position: Position = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S".parse()?;
    /// assert_eq!(position, Variant::Obridjie.start());
    /// # Ok::<(), sowmill::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is in neither game's notation, or the rules cannot hold the position.
    fn from_str(text: &str) -> Result<Position, PositionError> {
        let game = Game::of_position(text).ok_or(PositionError::UnknownGame)?;
        game.default_variant().parse_position(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Position::Obridjie(board) => board.fmt(f),
            Position::Mill(board) => board.fmt(f),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Obridjie(mv) => mv.fmt(f),
            Move::Mill(mv) => mv.fmt(f),
        }
    }
}
