use sowmill::engine::mill::Tables;
use sowmill::engine::obridjie::ObridjieEngine;
use sowmill::engine::{Budget, Engine, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::obridjie::{self, SowingRules};
use sowmill::{Level, Match, Move, Position, Variant};

pub const PERFECT: SearchLimit = SearchLimit::Depth(u32::MAX);

pub fn engine() -> Engine {
    Engine::new(Tables::new(None))
}

pub fn level(number: u8) -> SearchLimit {
    SearchLimit::Level(Level::new(number).unwrap())
}

pub fn stopped() -> Stop {
    let stop = Stop::default();
    stop.set();
    stop
}

pub fn obridjie(text: &str) -> Position {
    Variant::Obridjie.parse_position(text).unwrap()
}

pub fn start(rules: SowingRules) -> Position {
    Position::Obridjie(obridjie::Position::start(rules))
}

pub fn position(rules: SowingRules, text: &str) -> Position {
    Position::Obridjie(obridjie::Position::parse(text, rules).unwrap())
}

pub fn after(start: Position, moves: &str) -> Match {
    let mut game = Match::new(start);
    for mv in moves.split_whitespace() {
        game.play(game.position().parse_move(mv).unwrap()).unwrap();
    }
    game
}

/// The move on the sowing board, however long it takes.
pub fn choose(game: &Match, limit: SearchLimit, seed: u64) -> Move {
    let mut engine = ObridjieEngine::default().without_clock();
    engine.reset(seed);
    engine.choose(&game.history(), limit, &Stop::default(), &mut |_| ()).unwrap()
}

/// The final lead after each move on the sowing board, the best first.
pub fn leads(game: &Match) -> Vec<(Move, i32)> {
    leads_in(&game.history())
}

pub fn leads_in(history: &History) -> Vec<(Move, i32)> {
    let values = engine().values_in(history, Budget::Nodes(u64::MAX), &Stop::default());
    let lead = |(mv, value)| match value {
        Value::Final(lead) => (mv, lead),
        other => panic!("{other} is no final lead"),
    };
    values.into_iter().map(lead).collect()
}

/// The mover's store less the opponent's.
pub fn lead(position: Position) -> i32 {
    let Position::Obridjie(board) = position else { panic!("not Obridjie") };
    board.lead(position.turn())
}
