//! The puzzles and the sample matches.

use std::collections::HashSet;

use sowmill::engine::Value;
use sowmill::engine::puzzles::{self, prove};
use sowmill::rules::Game;
use sowmill::{Side, Variant};

use crate::support::engine;

fn proved(game: &str, position: &str) -> Option<String> {
    let position = Variant::from_name(game).unwrap().parse_position(position).unwrap();
    prove(&mut engine(), &position).map(|(mv, value)| format!("{mv} {value}"))
}

fn prove_all(game: Game) {
    let mut engine = engine();
    for puzzle in puzzles::all(game) {
        let proof = prove(&mut engine, &puzzle.position);
        assert_eq!(proof, Some((puzzle.solution, puzzle.value)), "{}", puzzle.to_row());
        assert!(matches!(puzzle.value, Value::Final(0..) | Value::Win(_) | Value::Draw));
    }
}

#[test]
fn every_obridjie_puzzle_has_its_one_solution() {
    prove_all(Game::Obridjie);
}

#[test]
fn every_mill_puzzle_has_its_one_solution() {
    prove_all(Game::Mill);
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
    assert_eq!(proved("mill", "WW./B.B/.../W....W/.B./.../..W w 0 0 0"), None);
}

#[test]
fn blocking_is_a_solution_only_where_it_wins() {
    let position = "BBB/.W./.../BW...W/.../.../.W. w 0 0 0";
    assert_eq!(proved("mill tournament", position).as_deref(), Some("d1-a1 win 1"));
    assert_ne!(proved("mill molle", position).as_deref(), Some("d1-a1 win 1"));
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
