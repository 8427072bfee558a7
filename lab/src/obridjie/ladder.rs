//! The levels in self-play.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use sowmill::engine::SearchLimit;
use sowmill::engine::obridjie::ObridjieEngine;
use sowmill::rules::BySide;
use sowmill::rules::obridjie::SowingRules;
use sowmill::{Level, Move, Side};

use crate::obridjie::games::play;
use crate::target::check;

/// Plays the pairings whose upper level is among `levels`.
pub fn run(rules: SowingRules, games: u64, levels: RangeInclusive<u8>) -> bool {
    let mut met = true;
    if levels.contains(&1) {
        let (first, two_turns) = (SearchLimit::Level(Level::MIN), Some(SearchLimit::Depth(2)));
        met &= pairing(rules, "level 1 against random", first, None, games, 50.0..=100.0);
        met &= pairing(rules, "level 1 against two turns", first, two_turns, games, 0.0..=50.0);
    }
    let rungs = Level::all().zip(Level::all().skip(1));
    for (below, level) in rungs.filter(|(_, level)| levels.contains(&level.number())) {
        let name = format!("level {level} against {below}");
        let [player, opponent] = [level, below].map(SearchLimit::Level);
        met &= pairing(rules, &name, player, Some(opponent), games, 60.0..=90.0);
    }
    met
}

fn pairing(
    rules: SowingRules,
    name: &str,
    player: SearchLimit,
    opponent: Option<SearchLimit>,
    games: u64,
    target: RangeInclusive<f64>,
) -> bool {
    let mut engine = ObridjieEngine::default().without_clock();
    let (mut wins, mut draws, mut losses, mut turns) = (0, 0, 0, 0);
    let mut openings: HashSet<Vec<Move>> = HashSet::new();
    for (seed, side) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let players = BySide::from_fn(|seat| if seat == side { Some(player) } else { opponent });
        let game = play(&mut engine, rules, players, seed);
        openings.insert(game.moves().take(10).collect());
        turns += game.played().len() as u64;
        match game.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == side => wins += 1,
            Some(_) => losses += 1,
            None => draws += 1,
        }
    }
    let score = 100.0 * (f64::from(wins) + f64::from(draws) / 2.0) / games as f64;
    let tally = format!(
        "+{wins} ={draws} -{losses}, {} openings, {} turns a game",
        openings.len(),
        turns / games.max(1)
    );
    check(&format!("{name} ({tally})"), score, "%", target)
}
