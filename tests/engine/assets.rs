//! The puzzles and the sample matches.

use std::collections::{HashMap, HashSet};

use sowmill::engine::Value;
use sowmill::engine::puzzles::{self, Puzzle, PuzzleTheme, WIN, foresight, prove};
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
fn counting_pieces_singles_out_the_solution_of_every_tenth_mill_puzzle() {
    for puzzle in puzzles::all(Game::Mill).iter().step_by(10) {
        let turns = foresight(&puzzle.position, puzzle.solution, puzzle.value);
        assert!(turns.is_some_and(|turns| turns <= 2 * u32::from(puzzle.stars)), "{}", puzzle.id);
        assert!([WIN, Value::Draw].contains(&puzzle.value));
    }
}

#[test]
fn every_line_of_a_won_mill_puzzle_ends_with_the_solvers_gain() {
    for puzzle in puzzles::all(Game::Mill).iter().filter(|puzzle| puzzle.value == WIN) {
        let solver = puzzle.position.turn();
        for line in &puzzle.lines {
            let (before, after) = last_step(puzzle.position, line);
            assert_eq!((line[0], before.turn()), (puzzle.solution, solver));
            let has_won = after.outcome().is_some_and(|outcome| outcome.winner == Some(solver));
            assert!(has_won || after.material(!solver) < before.material(!solver), "{}", puzzle.id);
        }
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
fn mill_puzzles_cover_placing_endings_draws_and_two_sets_of_rules() {
    let count = |test: &dyn Fn(&Puzzle, mill::MoverView) -> bool| {
        let passes =
            |it: &&Puzzle| matches!(it.position, Position::Mill(at) if test(it, at.mover_view()));
        puzzles::all(Game::Mill).iter().filter(passes).count()
    };
    let counts = [
        count(&|_, board| board.own.hand > 0),
        count(&|_, board| board.own.hand + board.other.hand == 0 && board.material() <= 11),
        count(&|it, _| it.value == Value::Draw),
        count(&|it, _| it.position.variant() == Preset::Molle.variant()),
    ];
    assert!(counts.iter().all(|&count| count >= 200), "{counts:?}");
    assert!(count(&|it, _| it.position.variant() == Preset::Tournament.variant()) >= 100);
}

#[test]
fn each_game_has_many_themes_and_none_makes_up_a_third() {
    for game in Game::ALL {
        let mut counts: HashMap<PuzzleTheme, usize> = HashMap::new();
        for puzzle in puzzles::all(game) {
            *counts.entry(puzzle.theme).or_default() += 1;
        }
        assert!(counts.len() >= 8 && counts.values().all(|&count| count < 333), "{counts:?}");
    }
}

#[test]
fn a_puzzle_keeps_the_id_under_which_it_was_solved() {
    let position = Variant::Obridjie.parse_position("0-1-0-0-1-1-3-0-0-0-1-1-20-20-S").unwrap();
    let puzzle = puzzles::all(Game::Obridjie).iter().find(|puzzle| puzzle.position == position);
    assert_eq!(puzzle.unwrap().id, "obridjie-988de3b5");
}

#[test]
fn each_game_has_a_thousand_different_puzzles_in_rising_difficulty() {
    for (game, file) in [
        (Game::Obridjie, include_str!("../../assets/puzzles/obridjie.tsv")),
        (Game::Mill, include_str!("../../assets/puzzles/mill.tsv")),
    ] {
        let all = puzzles::all(game);
        assert!(all.iter().map(|puzzle| puzzle.to_row()).eq(file.lines().skip(1)));
        assert!(all.len() == 1000 && all.iter().all(|puzzle| puzzle.position.game() == game));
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
