//! One puzzle, and its row in a file.

use super::trick::{Gain, Line, Trick, of_sowing};
use crate::engine::{Value, Wdl};
use crate::rules::{Game, Move, Position, Variant};

/// The value of a Mølle puzzle that is to be won.
pub const WIN: Value = Value::Proved(Wdl::Win, 0);
/// The value of a wrong move that loses.
pub const LOSS: Value = Value::Proved(Wdl::Loss, 0);

/// A position in which just one move reaches the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the position, so that a player's progress outlives a new list.
    pub id: String,
    /// In Mølle it carries the preset, on which the solution may depend.
    pub position: Position,
    /// The one move.
    pub solution: Move,
    /// The solution's value, which gives the goal. [`WIN`], and `Final` above 0: win. `Draw` and
    /// `Final(0)`: hold the draw.
    pub value: Value,
    /// The difficulty, from 1 to 5.
    pub stars: u8,
    /// Mølle: the solution, and the play after it until its gain is on the board. Later moves than
    /// the first may have equals. Empty in Obridjie, where the engine knows the best play.
    pub line: Vec<Move>,
    /// What the last move of `line` achieves.
    pub gain: Option<Gain>,
    /// Mølle: for every other move its result, and a line that begins with it and shows why.
    pub refutations: Vec<(Value, Vec<Move>)>,
}

/// The first line of a game's puzzle file.
pub fn columns(game: Game) -> &'static str {
    match game {
        Game::Obridjie => "stars\tgame\tposition\tsolution\tvalue",
        Game::Mill => "stars\tgame\tposition\tsolution\tvalue\tthen\tdraws\tlosses",
    }
}

fn words(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<String>>().join(" ")
}

/// The moves of a line, if all are legal.
fn read_line<'a>(
    mut position: Position,
    words: impl Iterator<Item = &'a str>,
) -> Option<Vec<Move>> {
    let play = |word: &str| {
        let mv = position.parse_move(word).ok()?;
        position = position.play(mv).ok()?.0;
        Some(mv)
    };
    words.map(play).collect()
}

impl Puzzle {
    /// A puzzle with the id that belongs to its position, and no lines.
    pub fn new(position: Position, solution: Move, value: Value, stars: u8) -> Puzzle {
        let sum = crc32fast::hash(format!("{} {position}", position.variant()).as_bytes());
        let id = format!("{}-{sum:08x}", position.game().name());
        let (line, gain, refutations) = Default::default();
        Puzzle { id, position, solution, value, stars, line, gain, refutations }
    }

    /// The same puzzle with this line, and the gain in which it ends.
    pub fn with_line(self, line: Vec<Move>) -> Puzzle {
        let gain = Line::new(&self.position, &line).and_then(|line| line.gain());
        Puzzle { line, gain, ..self }
    }

    /// The result of a wrong move in Mølle, and a line that begins with it. Where the opponent can
    /// force a gain within a few turns the line ends with that; otherwise with the best reply.
    pub fn refutation(&self, mv: Move) -> Option<(Value, Vec<Move>)> {
        self.refutations.iter().find(|(_, line)| line.first() == Some(&mv)).cloned()
    }

    /// The idea behind the puzzle.
    pub fn trick(&self) -> Option<Trick> {
        if let (Position::Obridjie(board), Move::Obridjie(pit)) = (self.position, self.solution) {
            return Some(of_sowing(board, pit, self.value == Value::Final(0)));
        }
        let line = Line::new(&self.position, &self.line)?;
        if self.value == Value::Draw { line.defence() } else { line.attack() }
    }

    /// The puzzle's line in a file.
    pub fn to_row(&self) -> String {
        let Puzzle { position, solution, value, stars, .. } = self;
        let value = if *value == WIN { "win".to_owned() } else { value.to_string() };
        let row = format!("{stars}\t{}\t{position}\t{solution}\t{value}", position.variant());
        let Some((_, then)) = self.line.split_first() else { return row };
        let [draws, losses] = [Value::Draw, LOSS].map(|result| {
            let lines = self.refutations.iter().filter(|(value, _)| *value == result);
            lines.map(|(_, line)| words(line)).collect::<Vec<String>>().join(",")
        });
        format!("{row}\t{}\t{draws}\t{losses}", words(then))
    }

    pub(super) fn from_row(row: &str) -> Option<Puzzle> {
        let fields: Vec<&str> = row.split('\t').collect();
        let (&[stars, game, position, solution, value], lines) = fields.split_first_chunk()?;
        let position = game.parse::<Variant>().ok()?.parse_position(position).ok()?;
        let value = match value {
            "win" => WIN,
            "draw" => Value::Draw,
            _ => Value::Final(value.strip_prefix("final ")?.parse().ok()?),
        };
        let mut puzzle =
            Puzzle::new(position, position.parse_move(solution).ok()?, value, stars.parse().ok()?);
        let &[then, draws, losses] = lines else { return lines.is_empty().then_some(puzzle) };
        for (value, lines) in [(Value::Draw, draws), (LOSS, losses)] {
            for line in lines.split_terminator(',') {
                puzzle.refutations.push((value, read_line(position, line.split(' '))?));
            }
        }
        let line = read_line(position, [solution].into_iter().chain(then.split_whitespace()))?;
        Some(puzzle.with_line(line))
    }
}
