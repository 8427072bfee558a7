//! The limits of `go`.

use std::time::Duration;

use super::arguments::{MOST_MILLIS, number, quoted, turns};
use crate::engine::SearchLimit;
use crate::game::Level;
use crate::rules::{BySide, Move, Position, Side};

/// The moves over which a clock's time is spread, unless `movestogo` says.
const MOVES_TO_GO: u64 = 25;
const USAGE: &str = "usage: go [movetime MS] [depth N | level L] [nodes N] [wtime MS btime MS] \
                     [ponder] [infinite] [searchmoves M ...]";
/// The words that end the list of `searchmoves`.
const NAMES: [&str; 13] = [
    "searchmoves",
    "ponder",
    "infinite",
    "depth",
    "mate",
    "level",
    "nodes",
    "movetime",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
];

/// The limits of a search.
#[derive(Clone, Debug)]
pub struct Go {
    pub limit: SearchLimit,
    /// Nodes that were given beside a depth or a level.
    pub nodes: Option<u64>,
    /// The moves to choose from, or none for all.
    pub only: Vec<Move>,
    pub wait: Wait,
}

/// When a search must answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wait {
    /// A time that the search does not keep by itself.
    pub cut_off: Option<Duration>,
    /// Whether the answer and the time wait for `ponderhit`.
    pub ponder: bool,
    /// Whether the answer waits for `stop`.
    pub infinite: bool,
}

impl Go {
    pub(super) fn parse(mut words: &[&str], now: &Position) -> Result<Go, String> {
        let (mut limit, mut nodes, mut millis) = (None, None, None);
        let (mut clocks, mut increments): (BySide<Option<u64>>, BySide<u64>) = Default::default();
        let (mut moves, mut only, mut wait) = (MOVES_TO_GO, Vec::new(), Wait::default());
        while let Some(&name) = words.split_off_first() {
            let values;
            (values, words) =
                words.split_at(words.iter().take_while(|word| !NAMES.contains(word)).count());
            let count = |text| number(name, text, 1..=u32::MAX.into());
            let time = |text| number(name, text, 0..=MOST_MILLIS);
            // A runner that allows some lag lets a clock go below zero.
            let left = |text: &str| match text.parse::<i64>() {
                Ok(..0) => Ok(0),
                _ => number(name, text, 0..=MOST_MILLIS),
            };
            match (name, values) {
                ("ponder", []) => wait.ponder = true,
                ("infinite", []) => wait.infinite = true,
                ("searchmoves", _) => only = legal(values, now)?,
                ("depth", &[text]) if limit.is_none() => {
                    limit = Some(SearchLimit::Depth(count(text)? as u32))
                }
                ("mate", &[text]) if limit.is_none() => {
                    limit = Some(SearchLimit::Depth((count(text)? as u32).saturating_mul(2)))
                }
                ("level", &[text]) if limit.is_none() => {
                    let levels = Level::MIN.number().into()..=Level::MAX.number().into();
                    limit = Level::new(number(name, text, levels)? as u8).map(SearchLimit::Level);
                }
                ("nodes", &[text]) => nodes = Some(number(name, text, 1..=u64::MAX)?),
                ("movetime", &[text]) => millis = Some(time(text)?),
                ("wtime", &[text]) => clocks[Side::First] = Some(left(text)?),
                ("btime", &[text]) => clocks[Side::Second] = Some(left(text)?),
                ("winc", &[text]) => increments[Side::First] = time(text)?,
                ("binc", &[text]) => increments[Side::Second] = time(text)?,
                ("movestogo", ["0"]) => {}
                ("movestogo", &[text]) => moves = count(text)?,
                _ => return Err(USAGE.to_owned()),
            }
        }
        let turn = now.turn();
        let share = clocks[turn].map(|left| (left / moves + increments[turn] / 2).min(left / 2));
        let time = millis.into_iter().chain(share).min().map(Duration::from_millis);
        wait.cut_off = if wait.infinite { None } else { time };
        let is_held = wait.infinite || wait.ponder;
        let limit =
            limit.or_else(|| nodes.take().map(SearchLimit::Nodes)).unwrap_or_else(|| match time {
                None if !wait.infinite => SearchLimit::Level(Level::MAX),
                Some(time) if !is_held => {
                    wait.cut_off = None;
                    SearchLimit::Time(time)
                }
                _ => SearchLimit::Time(Duration::from_millis(MOST_MILLIS)),
            });
        Ok(Go { limit, nodes, only, wait })
    }
}

fn legal(words: &[&str], now: &Position) -> Result<Vec<Move>, String> {
    let mut moves = Vec::new();
    // Once the game is over the answer is `none`, whatever was offered.
    if now.outcome().is_some() {
        return Ok(Vec::new());
    }
    for text in turns(words) {
        let mv = now.parse_move(&text).and_then(|mv| now.play(mv).map(|_| mv));
        let mv = mv.map_err(|why| format!("searchmoves, {}: {why}", quoted(&text)))?;
        if !moves.contains(&mv) {
            moves.push(mv);
        }
    }
    Ok(moves)
}
