//! Engines, positions and games for the tests.

use std::sync::LazyLock;

use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{Budget, GameEngine, Stop, Value};
use sowmill::game::History;
use sowmill::{Match, MillRules, Move, Position, Preset};

/// The presets for which `mill-endings.tsv` holds.
pub const PLAIN_BOARD: [Preset; 4] =
    [Preset::Molle, Preset::Tournament, Preset::Federation, Preset::Lasker];

/// The tables of 3 v 3 and 4 v 3, built once for all tests.
pub fn small_tables(rules: MillRules) -> Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::default);
    TABLES.build_first(2, rules, &Stop::default(), &|_| ()).unwrap();
    TABLES.clone()
}

pub fn engine(rules: MillRules) -> MillEngine {
    let mut engine = MillEngine::new(small_tables(rules));
    engine.reset(1);
    engine
}

pub fn position(preset: Preset, text: &str) -> Position {
    preset.variant().parse_position(text).unwrap()
}

pub fn values(engine: &mut MillEngine, position: &Position, nodes: u64) -> Vec<(Move, Value)> {
    engine.values(position, Budget::Nodes(nodes), &Stop::default())
}

/// The engine's move, and the last value that it reported.
pub fn choice(engine: &mut MillEngine, history: &History, style: Style) -> (Move, Value) {
    let mut value = None;
    let mv = engine.play(history, style, &Stop::default(), &mut |info| value = Some(info.value));
    (mv.unwrap(), value.unwrap())
}

pub fn play(game: &mut Match, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
}

/// Lets the engine play both sides to the end.
pub fn play_out(engine: &mut MillEngine, mut game: Match, style: Style) -> Match {
    while game.outcome().is_none() {
        game.play(choice(engine, &game.history(), style).0).unwrap();
    }
    game
}

/// The unfinished positions of seeded random games.
pub fn random_positions(preset: Preset, games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Match::new(preset.variant().start());
        while game.outcome().is_none() {
            positions.push(game.position());
            game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
    }
    positions
}

/// The rows of `mill-endings.tsv`: a position and the value of its best move.
pub fn endings(preset: Preset) -> Vec<(Position, &'static str)> {
    let rows = include_str!("../data/mill-endings.tsv").lines().skip(1);
    rows.map(|row| row.split_once('\t').unwrap())
        .map(|(text, value)| (position(preset, text), value))
        .collect()
}

/// The row with the longest win, and its length.
pub fn longest_win(preset: Preset) -> (Position, u32) {
    let wins = endings(preset)
        .into_iter()
        .filter_map(|(at, value)| Some((at, value.strip_prefix("win ")?.parse().ok()?)));
    wins.max_by_key(|&(_, turns)| turns).unwrap()
}

/// The same position with another no-capture count.
pub fn with_quiet_turns(at: &Position, turns: u32) -> Position {
    let text = at.to_string();
    at.variant().parse_position(&format!("{} {turns}", text.rsplit_once(' ').unwrap().0)).unwrap()
}
