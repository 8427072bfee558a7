//! The levels in self-play.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use sowmill::engine::SearchLimit;
use sowmill::engine::obridjie::ObridjieEngine;
use sowmill::rules::BySide;
use sowmill::{Level, Move, Side, Variant};

use crate::sample::play;
use crate::target::check;

pub fn run(games: u64) -> bool {
    let first = SearchLimit::Level(Level::MIN);
    let mut met = pairing("level 1 against random", first, None, games, 50.0..=100.0);
    met &=
        pairing("level 1 against two turns", first, Some(SearchLimit::Depth(2)), games, 0.0..=50.0);
    for (below, level) in Level::all().zip(Level::all().skip(1)) {
        let name = format!("level {level} against {below}");
        met &= pairing(
            &name,
            SearchLimit::Level(level),
            Some(SearchLimit::Level(below)),
            games,
            60.0..=90.0,
        );
    }
    met
}

fn pairing(
    name: &str,
    player: SearchLimit,
    opponent: Option<SearchLimit>,
    games: u64,
    target: RangeInclusive<f64>,
) -> bool {
    let mut engine = ObridjieEngine::default().without_clock();
    let (mut wins, mut draws, mut losses) = (0, 0, 0);
    let mut openings: HashSet<Vec<Move>> = HashSet::new();
    for (seed, side) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let players = BySide::from_fn(|seat| if seat == side { Some(player) } else { opponent });
        let game = play(&mut engine, Variant::Obridjie, players, seed);
        openings.insert(game.moves().take(10).collect());
        match game.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == side => wins += 1,
            Some(_) => losses += 1,
            None => draws += 1,
        }
    }
    let score = 100.0 * (f64::from(wins) + f64::from(draws) / 2.0) / games as f64;
    let tally = format!("+{wins} ={draws} -{losses}, {} openings", openings.len());
    check(&format!("{name} ({tally})"), score, "%", target)
}
