//! A position or a single move from the clipboard.

use super::{BadMove, Cause, ReadError, fen, text};
use crate::game::Match;
use crate::rules::{Game, Move, MoveError, Position, PositionError, Preset, Side, Variant};

/// A longer text is not searched for a single move.
const LONGEST_MAIL: usize = 64 << 10;

/// Reads a position of either game, also out of a `FEN` tag or a `status` line. It gets the game's
/// default rules, or in Sanmill's notation `tournament`.
pub fn read_position(text: &str) -> Result<Position, PositionError> {
    read_position_under(text, &[])
}

/// The same, under the first of the `offered` rules that are for its board, if any are.
pub fn read_position_under(text: &str, offered: &[Variant]) -> Result<Position, PositionError> {
    // No position is this long, so the rest cannot make it one.
    let text: String = text.trim().chars().take(400).filter_map(text::plain).collect();
    let text = text.replace('…', "...");
    let mut text = text.split(" | ").next().unwrap_or_default();
    for label in ["[FEN", "position", "fen"] {
        text = text.strip_prefix(label).unwrap_or(text).trim_start();
    }
    let text = text.trim_matches(['"', '“', '”', '\'', '`', ']', ' ']);
    if fen::is_sanmill(text) {
        let rules = offered.iter().find_map(|variant| variant.mill_rules());
        return fen::read(text, rules.unwrap_or(Preset::Tournament.rules())).map(Position::Mill);
    }
    let game = Game::of_position(text).ok_or(PositionError::UnknownGame)?;
    let variant = offered.iter().copied().find(|variant| variant.game() == game);
    variant.unwrap_or(game.default_variant()).parse_position(text)
}

/// A single move, as a friend sends it in a game by mail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedMove {
    text: String,
    /// The move number, if there is one.
    number: Option<u32>,
    /// The mover, as the number tells: `3.` is the first player, and `3...` the second.
    side: Option<Side>,
    /// Whether the text has other lines, such as a greeting.
    pub is_among_words: bool,
}

impl PastedMove {
    /// The move, if it is legal in this position.
    pub fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        position.parse_move(&self.text)
    }

    /// Whether its number and side, as far as it has them, are those of the next move of `game`.
    pub fn is_due(&self, game: &Match) -> bool {
        let black_began = game.start().turn() == Side::Second;
        let next_number = (game.turns() + usize::from(black_began)) / 2 + 1;
        self.number.is_none_or(|number| number as usize == next_number)
            && self.may_be_by(game.position().turn())
    }

    /// Whether it may as well be a record of one move.
    pub fn may_begin_game(&self) -> bool {
        self.number.is_none_or(|number| number <= 1) && self.may_be_by(Side::First)
    }

    /// Makes it the next move of `game`, unless it only repeats the last one.
    pub fn play_in(&self, game: &mut Match) -> Result<(), ReadError> {
        if game.moves().last().is_some_and(|last| last.to_string() == self.text) {
            return Ok(());
        }
        if !self.is_due(game) {
            return Err(
                Cause::unexpected(&format!("{}. {}", self.number.unwrap_or(0), self.text)).into()
            );
        }
        self.resolve(&game.position()).and_then(|mv| game.play(mv)).map_err(|error| {
            Cause::Move(BadMove { turn: game.turns() + 1, text: self.text.clone(), error }).into()
        })
    }

    /// False if its number says that the other side made it.
    pub fn may_be_by(&self, mover: Side) -> bool {
        self.side.is_none_or(|side| side == mover)
    }
}

/// The move, if just one line of a text is a move, with or without its number, and no other line
/// is a row of moves.
pub fn read_move(text: &str) -> Option<PastedMove> {
    if text.len() > LONGEST_MAIL {
        return None;
    }
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut moves = lines.iter().filter_map(|line| read_line(line));
    let only = moves.next()?;
    let is_alone = moves.next().is_none() && !lines.iter().any(|line| is_row_of_moves(line));
    is_alone.then_some(PastedMove { is_among_words: lines.len() > 1, ..only })
}

fn is_row_of_moves(line: &str) -> bool {
    let mut words = line.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    let mut next_is_move = || words.next().and_then(read_line).is_some();
    next_is_move() && next_is_move()
}

fn read_line(line: &str) -> Option<PastedMove> {
    let line: String = line.replace('…', "...").chars().filter_map(text::plain).collect();
    let word = line.trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
    let label = &line[..line.len() - word.len()];
    let number: Option<u32> = label.trim_end_matches(['.', ' ']).parse().ok();
    let side = if label.contains("..") { Some(Side::Second) } else { number.map(|_| Side::First) };
    let word = word.trim_end_matches(['.', '!', '?']);
    let is_move =
        |game: Game| game.default_variant().start().parse_move(word) != Err(MoveError::Syntax);
    Game::ALL.into_iter().any(is_move).then(|| PastedMove {
        text: word.to_owned(),
        number,
        side,
        is_among_words: false,
    })
}
