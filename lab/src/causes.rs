//! How many blunders get a cause.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

use sowmill::engine::causes::{MoveCause, why_bad};
use sowmill::engine::lines::LONGEST;
use sowmill::engine::mill::Tables;
use sowmill::engine::review::{Mark, review};
use sowmill::engine::{Engine, GameEngine, Stop};
use sowmill::{Move, Position, Variant};

use crate::puzzles::play::play;
use crate::target::{Finding, check, timed};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game and its rules, such as `obridjie` or "mill tournament"
    rules: Variant,
    /// Games of level 2 against level 5
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Keeps the blunders in this file. If it exists, they are read from it and no game is played
    #[arg(long)]
    blunders: Option<PathBuf>,
    /// Prints each blunder with its cause
    #[arg(long)]
    list: bool,
}

/// A row for each blunder: the position, the better move, and the best line from the move played.
fn find_blunders(arguments: &Arguments) -> String {
    let (mut engine, stop, mut rows) =
        (Engine::new(Tables::new(None)), Stop::default(), String::new());
    for seed in arguments.seed..arguments.seed + arguments.games {
        let levels = if seed % 2 == 0 { [2, 5] } else { [5, 2] };
        let game = play(&mut engine, arguments.rules, levels, usize::MAX, seed);
        let mut verdicts = Vec::new();
        review(&mut engine, &game, &stop, &mut |index, own| verdicts.push((index, own)));
        let positions = game.history().earlier;
        for (index, verdict) in verdicts.iter().filter(|(_, own)| own.mark == Mark::Blunder) {
            let line = engine.best_line(&positions[*index], verdict.played, LONGEST, &stop);
            let line: Vec<String> = line.iter().map(Move::to_string).collect();
            rows += &format!("{}\t{}\t{}\n", positions[*index], verdict.best, line.join(" "));
        }
        eprintln!("game {seed}: {} blunders so far", rows.lines().count());
    }
    rows
}

fn read_row(rules: Variant, row: &str) -> Result<(Position, Move, Vec<Move>), Box<dyn Error>> {
    let [position, better, words] = row.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("not a blunder: {row}").into());
    };
    let position = rules.parse_position(position)?;
    let (mut reached, mut line) = (position, Vec::new());
    for word in words.split(' ') {
        let mv = reached.parse_move(word)?;
        reached = reached.play(mv)?.0;
        line.push(mv);
    }
    Ok((position, position.parse_move(better)?, line))
}

pub fn run(arguments: Arguments) -> Finding {
    let rows = match &arguments.blunders {
        Some(file) if file.exists() => fs::read_to_string(file)?,
        _ => find_blunders(&arguments),
    };
    if let Some(file) = &arguments.blunders {
        fs::write(file, &rows)?;
    }
    let (mut counts, mut without_line, mut slowest) = (BTreeMap::<String, u32>::new(), 0, 0.0_f64);
    for row in rows.lines() {
        let (position, better, line) = read_row(arguments.rules, row)?;
        let (cause, time) = timed(|| why_bad(&position, line[0], better, &line[1..]));
        slowest = slowest.max(time);
        without_line += u32::from(why_bad(&position, line[0], better, &[]).is_some());
        if arguments.list {
            println!("{row}\t{cause:?}");
        }
        let name = match cause {
            Some(MoveCause::Misses { merit, .. }) => format!("misses {}", merit.name()),
            Some(cause) => cause.name().to_owned(),
            None => continue,
        };
        *counts.entry(name).or_default() += 1;
    }
    let all = rows.lines().count();
    let share = |count: u32| 100.0 * f64::from(count) / all as f64;
    for (name, &count) in &counts {
        println!("{name}: {count} ({:.1}%)", share(count));
    }
    println!("{all} blunders; the slowest cause took {slowest:.1} ms");
    println!("with a cause if no line is given: {:.1}%", share(without_line));
    Ok(check("with a cause", share(counts.values().sum()), "%", 80.0..=100.0))
}
