//! How long the solver takes.

use fastrand::Rng;
use sowmill::engine::obridjie::ObridjieEngine;
use sowmill::engine::{GameEngine, Limit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::BySide;
use sowmill::rules::obridjie::{self, SEEDS, Setup};
use sowmill::{Level, Match, Move, Position, Side, Variant};

use crate::sample::play;
use crate::target::{check, peak_memory, timed};

fn solved(engine: &ObridjieEngine, position: Position) -> (Vec<(Move, Value)>, f64) {
    timed(|| engine.values_in(&History::new(position), &Stop::default()))
}

pub fn solve(games: u64) -> bool {
    let mut engine: ObridjieEngine = ObridjieEngine::isolated();
    let (values, ms): (Vec<(Move, Value)>, f64) = solved(&engine, Variant::Obridjie.start());
    values.iter().for_each(|(mv, value)| println!("{mv} {value}"));
    let mut met: bool = check("all values of the start", ms, "ms", 0.0..=500.0);
    let mut times: Vec<f64> = Vec::new();
    for seed in 0..games.max(1) {
        let game: Match = play(&mut engine, Variant::Obridjie, BySide([None; 2]), seed);
        times.extend(game.history().earlier.iter().map(|&position| solved(&engine, position).1));
    }
    times.sort_by(f64::total_cmp);
    let (count, slowest): (usize, f64) = (times.len(), times[times.len() - 1]);
    println!("{count} positions: median {:.3} ms, slowest {slowest:.1} ms", times[count / 2]);
    met &= check("99 of 100 positions", times[count * 99 / 100], "ms", 0.0..=16.0);
    met & peak_memory().is_none_or(|peak| check("peak memory", peak, "MB", 0.0..=150.0))
}

pub fn setups(count: u64) -> bool {
    let (mut slowest, mut exact): (f64, u32) = (0.0, 0);
    for seed in 0..count {
        let mut random: Rng = Rng::with_seed(seed);
        let mut pits: [u8; 12] = [0; 12];
        (0..SEEDS).for_each(|_| pits[random.usize(..12)] += 1);
        let setup: Setup = Setup { pits, stores: BySide([0, 0]), turn: Side::First };
        let board: obridjie::Position = obridjie::Position::new(setup).expect("48 seeds");
        let history: History = History::new(Position::Obridjie(board));
        let (_, ms): (Option<Move>, f64) = timed(|| {
            let limit: Limit = Limit::Level(Level::MAX);
            ObridjieEngine::isolated().choose(&history, limit, &Stop::default(), &mut |info| {
                exact += u32::from(info.value.is_exact());
            })
        });
        slowest = slowest.max(ms);
    }
    println!("{exact} of {count} set-ups solved in time");
    check("slowest answer", slowest, "ms", 0.0..=2000.0)
}
