use sowmill::rules::obridjie;
use sowmill::{Match, MoveError, Position, Variant};

pub fn position(game: &str, text: &str) -> Position {
    let variant = game.parse::<Variant>().unwrap();
    if text == "startpos" { variant.start() } else { variant.parse_position(text).unwrap() }
}

pub fn try_play(game: &mut Match, mv: &str) -> Result<(), MoveError> {
    game.play(game.position().parse_move(mv)?)
}

pub fn play(game: &mut Match, moves: &str) {
    for mv in moves.split_whitespace() {
        try_play(game, mv).unwrap_or_else(|error| panic!("{mv}: {error}"));
    }
}

pub fn after(game: &str, start: &str, moves: &str) -> Match {
    let mut game = Match::new(position(game, start));
    play(&mut game, moves);
    game
}

pub fn result(game: &Match) -> String {
    game.outcome().map_or("*".to_owned(), |outcome| outcome.to_string())
}

pub fn board(text: &str) -> obridjie::Position {
    text.parse().unwrap()
}
