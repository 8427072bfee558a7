//! From a line of input to a command.

use std::time::Duration;

use super::arguments::{MOST_MILLIS, number, quoted, turns};
use super::go::Go;
use crate::formats::{read_position_exactly, read_variant};
use crate::game::Match;
use crate::rules::{MoveError, Position, Variant, VariantError};

pub(super) const MOST_THREADS: u64 = 64;
/// Counting recurses, and nothing but a forced line could be counted this deep.
const MOST_PERFT: u64 = 100;
const VALUES_MILLIS: u64 = 1000;

/// What one line asks for.
#[derive(Debug)]
pub enum ProtocolCommand {
    /// A blank line, or one that is taken and changes nothing.
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Stop,
    Quit,
    Threads(usize),
    Seed(u64),
    /// In megabytes.
    Hash(u64),
    /// Whether `bestmove` names the reply that it expects.
    Ponder(bool),
    /// `game`, `position` or the option `UCI_Variant`.
    Set(Box<Match>),
    Status,
    Perft(u32),
    Go(Go),
    Values(Duration),
    Verdicts,
}

impl ProtocolCommand {
    /// Reads a line, given the present position. An error is the cause, on one line.
    pub fn parse(line: &str, now: &Position) -> Result<ProtocolCommand, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is = |name: &str, option: &str| name.eq_ignore_ascii_case(option);
        Ok(match words[..] {
            [] | ["ponderhit"] | ["debug"] | ["debug", "on" | "off"] => ProtocolCommand::Nothing,
            ["uci"] => ProtocolCommand::Uci,
            ["isready"] => ProtocolCommand::IsReady,
            ["ucinewgame"] => ProtocolCommand::NewGame,
            ["stop"] => ProtocolCommand::Stop,
            ["quit"] => ProtocolCommand::Quit,
            ["status"] => ProtocolCommand::Status,
            ["setoption", "name", name, "value", value] if is(name, "Threads") => {
                ProtocolCommand::Threads(number("Threads", value, 1..=MOST_THREADS)? as usize)
            }
            ["setoption", "name", name, "value", value] if is(name, "Seed") => {
                ProtocolCommand::Seed(number("Seed", value, 0..=u64::MAX)?)
            }
            ["setoption", "name", name, "value", value] if is(name, "Hash") => {
                ProtocolCommand::Hash(number("Hash", value, 0..=u32::MAX.into())?)
            }
            ["setoption", "name", name, "value", value] if is(name, "Ponder") => {
                let wrong = |_| format!("Ponder takes true or false, not {}", quoted(value));
                ProtocolCommand::Ponder(value.to_ascii_lowercase().parse().map_err(wrong)?)
            }
            ["setoption", "name", name, "value", ref rules @ ..] if is(name, "UCI_Variant") => {
                new_game(read_variant(&rules.join(" ")))?
            }
            ["game", ref rules @ ..] => new_game(rules.join(" ").parse())?,
            ["position", ref rest @ ..] => {
                ProtocolCommand::Set(Box::new(position(rest, now.variant())?))
            }
            ["perft", depth] => {
                ProtocolCommand::Perft(number("perft", depth, 0..=MOST_PERFT)? as u32)
            }
            ["go", ref limits @ ..] => ProtocolCommand::Go(Go::parse(limits, now)?),
            ["verdicts"] => ProtocolCommand::Verdicts,
            ["values"] => ProtocolCommand::Values(Duration::from_millis(VALUES_MILLIS)),
            ["values", time] => ProtocolCommand::Values(Duration::from_millis(number(
                "values",
                time,
                0..=MOST_MILLIS,
            )?)),
            [name, ..] => return Err(misuse(name)),
        })
    }
}

fn misuse(name: &str) -> String {
    match name {
        "uci" | "isready" | "ucinewgame" | "stop" | "quit" | "status" | "verdicts"
        | "ponderhit" => {
            format!("{name} takes nothing after it")
        }
        "setoption" => {
            "usage: setoption name Threads|Seed|Hash|Ponder|UCI_Variant value V".to_owned()
        }
        "position" => "usage: position startpos|fen POSITION [moves M ...]".to_owned(),
        "perft" => "usage: perft N".to_owned(),
        "debug" => "usage: debug on|off".to_owned(),
        "values" => "usage: values [MS]".to_owned(),
        _ => format!("unknown command {}", quoted(name)),
    }
}

fn new_game(rules: Result<Variant, VariantError>) -> Result<ProtocolCommand, String> {
    Ok(ProtocolCommand::Set(Box::new(Match::new(rules.map_err(|why| why.to_string())?.start()))))
}

fn position(words: &[&str], variant: Variant) -> Result<Match, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => variant.start(),
        ["fen", fields @ ..] => {
            read_position_exactly(&fields.join(" "), variant).map_err(|why| why.to_string())?
        }
        _ => return Err(misuse("position")),
    };
    let mut game = Match::new(start);
    for (text, turn) in turns(parts.next().unwrap_or_default()).zip(1_usize..) {
        let mv = match game.outcome() {
            Some(_) => Err(MoveError::GameOver),
            None => game.position().parse_move(&text),
        };
        mv.and_then(|mv| game.play(mv))
            .map_err(|why| format!("turn {turn}, {}: {why}", quoted(&text)))?;
    }
    Ok(game)
}
