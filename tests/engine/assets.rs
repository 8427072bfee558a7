//! The puzzles and the sample matches.

use std::collections::HashSet;

use sowmill::engine::Value;
use sowmill::engine::puzzles::{self, Gain, Puzzle, Solved, WIN, foresight, prove};
use sowmill::rules::{Game, Rules, mill};
use sowmill::{Move, Position, Preset, Side, Variant};

use crate::support::engine;

fn proved(game: &str, position: &str) -> Option<String> {
    let position = game.parse::<Variant>().unwrap().parse_position(position).unwrap();
    prove(&mut engine(), &position).map(|(mv, value)| format!("{mv} {value}"))
}

/// The position before the last move of a line, and the one after it.
fn last_step(start: Position, line: &[Move]) -> (mill::Position, mill::Position) {
    let step = |(_, at): (Position, Position), &mv: &Move| (at, at.play(mv).unwrap().0);
    match line.iter().fold((start, start), step) {
        (Position::Mill(before), Position::Mill(after)) => (before, after),
        _ => panic!("not Mølle"),
    }
}

fn seen(game: &str, position: &str, solution: &str, value: Value) -> Option<u32> {
    let position = game.parse::<Variant>().unwrap().parse_position(position).unwrap();
    foresight(&position, position.parse_move(solution).unwrap(), value)
}

#[test]
fn every_obridjie_puzzle_has_its_one_solution() {
    let mut engine = engine();
    for puzzle in puzzles::all(Game::Obridjie) {
        let proof = prove(&mut engine, &puzzle.position);
        assert_eq!(proof, Some((puzzle.solution, puzzle.value)), "{}", puzzle.to_row());
        assert!(matches!(puzzle.value, Value::Final(0..)));
    }
}

#[test]
fn counting_pieces_singles_out_the_solution_of_every_mill_puzzle() {
    for puzzle in puzzles::all(Game::Mill) {
        let turns = foresight(&puzzle.position, puzzle.solution, puzzle.value);
        assert!(turns.is_some_and(|turns| turns <= 2 * u32::from(puzzle.stars)), "{}", puzzle.id);
        assert!([WIN, Value::Draw].contains(&puzzle.value));
    }
}

#[test]
fn the_line_of_a_mill_puzzle_ends_with_the_solvers_gain() {
    for puzzle in puzzles::all(Game::Mill) {
        let solver = puzzle.position.turn();
        let (before, after) = last_step(puzzle.position, &puzzle.line);
        assert_eq!((puzzle.line[0], before.turn()), (puzzle.solution, solver));
        let shown = match puzzle.gain.unwrap() {
            Gain::Victory => after.outcome().unwrap().winner == Some(solver),
            Gain::Capture => after.material(!solver) < before.material(!solver),
            Gain::Block => {
                let arrived = after.pieces(solver) & !before.pieces(solver);
                puzzle.value == Value::Draw
                    && !(before.pieces(!solver).completions(before.rules().grid()) & arrived)
                        .is_empty()
            }
        };
        assert!(shown, "{}", puzzle.to_row());
    }
}

#[test]
fn every_wrong_move_of_a_mill_puzzle_is_refuted() {
    for puzzle in puzzles::all(Game::Mill) {
        let solver = puzzle.position.turn();
        assert_eq!(puzzle.refutation(puzzle.solution), None);
        for mv in puzzle.position.legal_moves().into_iter().filter(|&mv| mv != puzzle.solution) {
            let (value, line) = puzzle.refutation(mv).unwrap();
            let (before, after) = last_step(puzzle.position, &line);
            assert!(value.rank() < puzzle.value.rank() && line[0] == mv && after.turn() == solver);
            let punished = after.material(solver) < before.material(solver) || after.is_blocked();
            assert!(punished || puzzle.value == WIN && line.len() == 2, "{} {mv}", puzzle.id);
        }
    }
}

#[test]
fn mill_puzzles_are_varied_and_no_neighbours_share_a_trick() {
    let all = puzzles::all(Game::Mill);
    let share = |test: &dyn Fn(&Puzzle) -> bool| all.iter().filter(|it| test(it)).count();
    let placing = share(&|it| matches!(it.position, Position::Mill(at) if at.hand(at.turn()) > 0));
    let draws = share(&|it| it.value == Value::Draw);
    let molle = share(&|it| it.position.variant() == Preset::Molle.variant());
    for count in [placing, draws, molle] {
        assert!((all.len() / 4..=all.len() / 4 * 3).contains(&count), "{placing} {draws} {molle}");
    }
    for pair in all.windows(2) {
        assert_ne!(pair[0].trick().unwrap(), pair[1].trick().unwrap(), "{}", pair[1].id);
    }
}

#[test]
fn puzzles_of_an_earlier_list_stay_counted() {
    let released = "WB./WBW/WB./WW..B./B../B../WB. b 0 0 0";
    let released = Preset::Tournament.variant().parse_position(released).unwrap();
    let old = Puzzle::new(released, released.legal_moves()[0], WIN, 1).id;
    let [mill, obridjie] =
        [Game::Mill, Game::Obridjie].map(|game| puzzles::all(game)[0].id.clone());
    let ids = [old, mill, obridjie].into();
    assert_eq!(puzzles::solved(Game::Mill, &ids), Solved { listed: 1, earlier: 1 });
    assert_eq!(puzzles::solved(Game::Obridjie, &ids), Solved { listed: 1, earlier: 0 });
}

#[test]
fn each_game_has_a_hundred_different_puzzles_in_rising_difficulty() {
    for (game, file) in [
        (Game::Obridjie, include_str!("../../assets/puzzles/obridjie.tsv")),
        (Game::Mill, include_str!("../../assets/puzzles/mill.tsv")),
    ] {
        let all = puzzles::all(game);
        assert!(all.iter().map(|puzzle| puzzle.to_row()).eq(file.lines().skip(1)));
        assert!(all.len() >= 100 && all.iter().all(|puzzle| puzzle.position.game() == game));
        assert_eq!(all.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len(), all.len());
        let mut stars: Vec<_> = all.iter().map(|puzzle| puzzle.stars).collect();
        stars.dedup();
        assert_eq!(stars, [1, 2, 3, 4, 5]);
    }
}

#[test]
fn a_position_with_no_solution_or_several_is_no_puzzle() {
    assert_eq!(proved("obridjie", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"), None);
    assert_eq!(proved("obridjie", "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S"), None);
    let mill = "WW./B.B/.../W....W/.B./.../..W w 0 0 0";
    assert_eq!(seen("mill", mill, "g4-g7xb6", WIN), None);
}

#[test]
fn blocking_is_a_solution_only_where_it_wins() {
    let position = "BBB/.W./.../BW...W/.../.../.W. w 0 0 0";
    assert_eq!(seen("mill tournament", position, "d1-a1", WIN), Some(1));
    assert_ne!(seen("mill molle", position, "d1-a1", WIN), Some(1));
}

#[test]
fn a_defence_stands_out_only_if_nothing_else_saves_the_piece() {
    let position = "BB./.../.../W...../.../.../..W w 7 7 0";
    assert_eq!(seen("mill", position, "g7", Value::Draw), Some(2));
    assert_eq!(seen("mill", position, "d2", Value::Draw), None);
}

#[test]
fn each_sample_is_a_won_match_between_levels() {
    for game in Game::ALL {
        let path = format!("{}/assets/samples/{}.ron", env!("CARGO_MANIFEST_DIR"), game.name());
        let sample = sowmill::formats::read(&std::fs::read(path).unwrap()).unwrap().remove(0);
        let sample = sample.unwrap().game;
        assert_eq!(sample.variant().game(), game);
        assert!(sample.outcome().unwrap().winner.is_some());
        assert!(Side::BOTH.iter().all(|&side| sample.player(side).level.is_some()));
    }
}
