//! How long the search and the review take.

use std::time::Instant;

use fastrand::Rng;
use sowmill::engine::mill::{MillEngine, Tables};
use sowmill::engine::{Engine, GameEngine, SearchLimit, Stop, review};
use sowmill::game::History;
use sowmill::{Level, Match, MillRules};

use crate::mill::ladder::{Contender, play};
use crate::mill::selfplay::strewn;
use crate::mill::{Finding, all_tables};
use crate::target::check;

const TURNS: usize = 60;

/// The first 60 turns of the first seeded game that lasts so long and has not reached the tables,
/// which would answer at once.
fn long_game(tables: &Tables, rules: MillRules) -> Match {
    let mut random = Rng::with_seed(1);
    loop {
        let mut game =
            play(tables, rules, [Contender::Engine(SearchLimit::Depth(5)); 2], &mut random);
        while game.moves().count() > TURNS {
            game.undo();
        }
        let captures = game.moves().filter(|mv| mv.to_string().contains('x')).count();
        if game.moves().count() == TURNS && captures < 9 {
            return game;
        }
    }
}

pub fn review(rules: MillRules) -> Finding {
    let tables = all_tables(rules)?;
    let game = long_game(&tables, rules);
    let (mut engine, mut times, start) = (Engine::new(tables), Vec::new(), Instant::now());
    review::review(&mut engine, &game, &Stop::default(), &mut |_, _| {
        times.push(start.elapsed().as_secs_f64());
    });
    if times.len() != TURNS {
        return Err("the review left turns out".into());
    }
    Ok(check("the first mark", 1000.0 * times[0], "ms", 0.0..=500.0)
        & check(&format!("all {TURNS} turns"), times[TURNS - 1], "s", 0.0..=3.0))
}

pub fn search(rules: MillRules) -> Finding {
    let mut game = long_game(&all_tables(rules)?, rules);
    // As on a first run: no table is there, and the late positions ask for the small ones.
    let mut engine = MillEngine::new(Tables::new(None));
    let mut histories = Vec::new();
    while (0..10).all(|_| game.undo()) {
        histories.push(game.history());
    }
    let ending = strewn(rules, [5, 4], &mut Rng::with_seed(1));
    histories.push(History::new(ending));
    let mut longest: f64 = 0.0;
    for history in &histories {
        let (mut depth, mut nodes, mut reached): (u32, u64, f64) = (0, 0, 0.0);
        let start: Instant = Instant::now();
        engine.choose(history, SearchLimit::Level(Level::MAX), &Stop::default(), &mut |info| {
            (depth, nodes, reached) = (info.depth, info.nodes, start.elapsed().as_secs_f64());
        });
        longest = longest.max(start.elapsed().as_secs_f64());
        let rate: f64 = nodes as f64 / reached / 1e6;
        println!("{}: depth {depth}, {rate:.1} million nodes a second", history.position);
    }
    Ok(check("longest answer at level 8", longest, "s", 0.0..=2.0))
}
