//! From a line of input to a command.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::SearchLimit;
use crate::formats::excerpt;
use crate::game::{Level, Match};
use crate::rules::{BySide, MoveError, Position, Side, Variant};

pub(super) const MOST_THREADS: u64 = 64;
/// Counting recurses, and nothing but a forced line could be counted this deep.
const MOST_PERFT: u64 = 100;
/// A year, which every system's clock can add to the present.
const MOST_MILLIS: u64 = 365 * 24 * 60 * 60 * 1000;
const VALUES_MILLIS: u64 = 1000;
/// The moves over which a clock's time is spread, unless `movestogo` says.
const MOVES_TO_GO: u64 = 25;

/// What one line asks for.
#[derive(Debug)]
pub enum Command {
    /// A blank line.
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Stop,
    Quit,
    Threads(usize),
    Seed(u64),
    /// `game`, `position` or the option `UCI_Variant`.
    Set(Box<Match>),
    Status,
    Perft(u32),
    Go(Go),
    Values(Duration),
    Verdicts,
}

/// The limits of a search.
#[derive(Clone, Copy, Debug)]
pub struct Go {
    pub limit: SearchLimit,
    /// A time that was given beside a depth or a level.
    pub cut_off: Option<Duration>,
    /// Whether the answer waits for `stop`.
    pub infinite: bool,
}

impl Command {
    /// Reads a line, given the present position. An error is the cause, on one line.
    pub fn parse(line: &str, now: &Position) -> Result<Command, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is = |name: &str, option: &str| name.eq_ignore_ascii_case(option);
        Ok(match words[..] {
            [] => Command::Nothing,
            ["uci"] => Command::Uci,
            ["isready"] => Command::IsReady,
            ["ucinewgame"] => Command::NewGame,
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            ["status"] => Command::Status,
            ["setoption", "name", name, "value", value] if is(name, "Threads") => {
                Command::Threads(number("Threads", value, 1..=MOST_THREADS)? as usize)
            }
            ["setoption", "name", name, "value", value] if is(name, "Seed") => {
                Command::Seed(number("Seed", value, 0..=u64::MAX)?)
            }
            ["setoption", "name", name, "value", ref rules @ ..] if is(name, "UCI_Variant") => {
                new_game(rules)?
            }
            ["game", ref rules @ ..] => new_game(rules)?,
            ["position", ref rest @ ..] => Command::Set(Box::new(position(rest, now.variant())?)),
            ["perft", depth] => Command::Perft(number("perft", depth, 0..=MOST_PERFT)? as u32),
            ["go", ref limits @ ..] => Command::Go(go(limits, now.turn())?),
            ["verdicts"] => Command::Verdicts,
            ["values"] => Command::Values(Duration::from_millis(VALUES_MILLIS)),
            ["values", time] => {
                Command::Values(Duration::from_millis(number("values", time, 0..=MOST_MILLIS)?))
            }
            [name, ..] => return Err(misuse(name)),
        })
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

fn misuse(name: &str) -> String {
    match name {
        "uci" | "isready" | "ucinewgame" | "stop" | "quit" | "status" | "verdicts" => {
            format!("{name} takes nothing after it")
        }
        "setoption" => "usage: setoption name Threads|Seed|UCI_Variant value V".to_owned(),
        "position" => "usage: position startpos|fen POSITION [moves M ...]".to_owned(),
        "perft" => "usage: perft N".to_owned(),
        "go" => "usage: go movetime MS, go depth N or go level L".to_owned(),
        "values" => "usage: values [MS]".to_owned(),
        _ => format!("unknown command {}", quoted(name)),
    }
}

fn number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        format!("{name} takes a whole number from {least} to {most}, not {}", quoted(text))
    })
}

fn new_game(words: &[&str]) -> Result<Command, String> {
    let variant = words.join(" ").parse::<Variant>().map_err(|why| why.to_string())?;
    Ok(Command::Set(Box::new(Match::new(variant.start()))))
}

fn position(words: &[&str], variant: Variant) -> Result<Match, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => variant.start(),
        ["fen", fields @ ..] => {
            variant.parse_position(&fields.join(" ")).map_err(|why| why.to_string())?
        }
        _ => return Err(misuse("position")),
    };
    let mut game = Match::new(start);
    for (text, turn) in parts.next().unwrap_or_default().iter().zip(1_usize..) {
        let mv = match game.outcome() {
            Some(_) => Err(MoveError::GameOver),
            None => game.position().parse_move(text),
        };
        mv.and_then(|mv| game.play(mv))
            .map_err(|why| format!("turn {turn}, {}: {why}", quoted(text)))?;
    }
    Ok(game)
}

fn go(words: &[&str], turn: Side) -> Result<Go, String> {
    let year = SearchLimit::Time(Duration::from_millis(MOST_MILLIS));
    if words == ["infinite"] {
        return Ok(Go { limit: year, cut_off: None, infinite: true });
    }
    let (mut limit, mut millis) = (None, None);
    let (mut clocks, mut increments): (BySide<Option<u64>>, BySide<u64>) = Default::default();
    let mut moves = MOVES_TO_GO;
    for pair in words.chunks(2) {
        let &[name, text] = pair else { return Err(misuse("go")) };
        let time = || number(name, text, 0..=MOST_MILLIS);
        let count = || number(name, text, 1..=u32::MAX.into());
        match name {
            "depth" if limit.is_none() => limit = Some(SearchLimit::Depth(count()? as u32)),
            "level" if limit.is_none() => {
                let levels: RangeInclusive<u64> =
                    Level::MIN.number().into()..=Level::MAX.number().into();
                limit = Level::new(number(name, text, levels)? as u8).map(SearchLimit::Level);
            }
            "movetime" => millis = Some(time()?),
            "wtime" => clocks[Side::First] = Some(time()?),
            "btime" => clocks[Side::Second] = Some(time()?),
            "winc" => increments[Side::First] = time()?,
            "binc" => increments[Side::Second] = time()?,
            "movestogo" => moves = count()?,
            _ => return Err(misuse("go")),
        }
    }
    let share = clocks[turn].map(|left| (left / moves + increments[turn] / 2).min(left / 2));
    let time = millis.into_iter().chain(share).min().map(Duration::from_millis);
    match (limit, time) {
        (Some(limit), cut_off) => Ok(Go { limit, cut_off, infinite: false }),
        (None, Some(time)) => {
            Ok(Go { limit: SearchLimit::Time(time), cut_off: None, infinite: false })
        }
        (None, None) => Err(misuse("go")),
    }
}
