//! One puzzle, and its row in a file.

use super::PuzzleTheme;
use crate::engine::{Value, Wdl};
use crate::rules::{Move, Position, Variant};

/// The value of a Mølle puzzle that is to be won.
pub const WIN: Value = Value::Proved(Wdl::Win, 0);
/// The value of a wrong move that loses.
pub const LOSS: Value = Value::Proved(Wdl::Loss, 0);

/// The first line of a puzzle file.
pub const COLUMNS: &str =
    "stars\tgame\tposition\tsolution\tvalue\ttheme\trating\tlines\tslower\tdraws\tlosses";

/// A position in which just one move reaches the goal. Every line begins with a first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Made from the position, so that a player's progress outlives a new list.
    pub id: String,
    /// It carries the rules, on which the solution may depend.
    pub position: Position,
    /// The one move.
    pub solution: Move,
    /// The solution's value, which gives the goal. [`WIN`], and `Final` above 0: win. `Draw` and
    /// `Final(0)`: hold the draw.
    pub value: Value,
    /// The difficulty, from 1 to 5.
    pub stars: u8,
    /// The difficulty on the scale of a player's rating.
    pub rating: u16,
    pub theme: PuzzleTheme,
    /// The equally good ways to play the puzzle out, the main one first. The opponent has one reply
    /// to each move, and the last move is the solver's.
    pub lines: Vec<Vec<Move>>,
    /// Lines that end in a later move which keeps the result, but gains less or takes longer.
    pub slower: Vec<Vec<Move>>,
    /// Mølle: for every other first move its result, and a line that shows why. In the sowing
    /// games the engine knows that.
    pub refutations: Vec<(Value, Vec<Move>)>,
}

/// Commas separate the lines. Those that differ only in their last move share an entry: `a b c/d`.
fn write_lines<'a>(lines: impl IntoIterator<Item = &'a Vec<Move>>) -> String {
    let (mut text, mut previous) = (String::new(), None);
    for line in lines {
        let Some((last, before)) = line.split_last() else { continue };
        if previous == Some(before) {
            text += &format!("/{last}");
        } else {
            let words: Vec<String> = line.iter().map(Move::to_string).collect();
            text += &format!("{}{}", if previous.is_some() { "," } else { "" }, words.join(" "));
        }
        previous = Some(before);
    }
    text
}

/// `None` if a move is not legal.
fn read_lines(start: Position, text: &str) -> Option<Vec<Vec<Move>>> {
    let mut lines = Vec::new();
    for entry in text.split_terminator(',') {
        let (words, last_moves) = entry.rsplit_once(' ').unwrap_or(("", entry));
        let (mut position, mut before) = (start, Vec::new());
        for word in words.split_whitespace() {
            let mv = position.parse_move(word).ok()?;
            position = position.play(mv).ok()?.0;
            before.push(mv);
        }
        for word in last_moves.split('/') {
            lines.push([&before[..], &[position.parse_move(word).ok()?]].concat());
        }
    }
    Some(lines)
}

impl Puzzle {
    /// The id of the puzzle that has this position.
    pub fn id_of(position: &Position) -> String {
        let sum = crc32fast::hash(format!("{} {position}", position.variant()).as_bytes());
        format!("{}-{sum:08x}", position.game().name())
    }

    /// The result that the solution keeps.
    pub fn goal(&self) -> Wdl {
        self.value.wdl().unwrap_or(Wdl::Draw)
    }

    /// The result of a wrong move in Mølle, and a line that begins with it. Where the opponent can
    /// force a gain within a few turns the line ends with that; otherwise with the best reply.
    pub fn refutation(&self, mv: Move) -> Option<(Value, Vec<Move>)> {
        self.refutations.iter().find(|(_, line)| line.first() == Some(&mv)).cloned()
    }

    /// The puzzle's line in a file.
    pub fn to_row(&self) -> String {
        let Puzzle { position, solution, value, stars, rating, theme, .. } = self;
        let value = if *value == WIN { "win".to_owned() } else { value.to_string() };
        let [draws, losses] = [Value::Draw, LOSS].map(|result| {
            let refutations = self.refutations.iter().filter(|(value, _)| *value == result);
            write_lines(refutations.map(|(_, line)| line))
        });
        let (variant, theme) = (position.variant(), theme.name());
        let (lines, slower) = (write_lines(&self.lines), write_lines(&self.slower));
        format!(
            "{stars}\t{variant}\t{position}\t{solution}\t{value}\t{theme}\t{rating}\t\
             {lines}\t{slower}\t{draws}\t{losses}"
        )
    }

    /// `None` if the row is not what [`Self::to_row`] writes.
    pub fn from_row(row: &str) -> Option<Puzzle> {
        let fields: [&str; 11] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let [stars, game, position, solution, value, theme, rating, lines, slower, draws, losses] =
            fields;
        let position = game.parse::<Variant>().ok()?.parse_position(position).ok()?;
        let mut refutations = Vec::new();
        for (value, lines) in [(Value::Draw, draws), (LOSS, losses)] {
            refutations.extend(read_lines(position, lines)?.into_iter().map(|line| (value, line)));
        }
        Some(Puzzle {
            id: Puzzle::id_of(&position),
            position,
            solution: position.parse_move(solution).ok()?,
            value: match value {
                "win" => WIN,
                "draw" => Value::Draw,
                _ => Value::Final(value.strip_prefix("final ")?.parse().ok()?),
            },
            stars: stars.parse().ok()?,
            rating: rating.parse().ok()?,
            theme: PuzzleTheme::from_name(theme)?,
            lines: read_lines(position, lines).filter(|lines| !lines.is_empty())?,
            slower: read_lines(position, slower)?,
            refutations,
        })
    }
}
