//! J'erin, whose values are exact only where they are proved.

use std::time::Duration;

use sowmill::engine::obridjie::{ObridjieEngine, boards};
use sowmill::engine::{Budget, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::obridjie::SowingRules::{Jerin, Whyo};
use sowmill::{Match, Move, Position, Side};

use crate::support::{after, choose, engine, lead, leads, level, position, start, stopped};

fn values(position: Position, nodes: u64) -> Vec<(Move, Value)> {
    engine().values(&position, Budget::Nodes(nodes), &Stop::default())
}

fn seeds_left(position: Position) -> i32 {
    let Position::Obridjie(board) = position else { panic!("not the sowing board") };
    board.seeds_left().into()
}

/// The least and the most that a move can lead to, by plain minimax down to twelve seeds.
fn plain_bounds(position: Position, mv: Move, turns: u32) -> (i32, i32) {
    let (next, outcome) = position.play(mv).unwrap();
    let (now, left) = (-lead(next), seeds_left(next));
    if outcome.is_some() {
        (now, now)
    } else if left <= 12 {
        let value = -leads(&Match::new(next))[0].1;
        (value, value)
    } else if turns == 1 {
        (now - left, now + left)
    } else {
        let replies = next.legal_moves().into_iter().map(|mv| plain_bounds(next, mv, turns - 1));
        replies.fold((48, 48), |(least, most), reply| (least.min(-reply.1), most.min(-reply.0)))
    }
}

#[test]
fn what_plain_minimax_can_prove_is_exact_and_no_value_contradicts_it() {
    let (mut proved, mut estimated) = (0, 0);
    for board in boards(Jerin, 16).step_by(199_999).map(Position::Obridjie) {
        for (mv, value) in values(board, 30_000) {
            let (least, most) = plain_bounds(board, mv, 4);
            let ranks = Value::Final(least).rank()..=Value::Final(most).rank();
            assert!(ranks.contains(&value.rank()), "{board} {mv} {value}");
            assert!(least < most || value == Value::Final(least), "{board} {mv} {value}");
            proved += u32::from(least == most);
            estimated += u32::from(!value.is_exact());
        }
    }
    assert!(proved > 10 && estimated > 10, "{proved} {estimated}");
}

#[test]
fn a_value_that_is_not_proved_says_so() {
    let values = values(start(Jerin), 20_000);
    assert_eq!(values.len(), 6);
    assert!(values.iter().all(|(_, value)| value.to_string().starts_with("cp ")), "{values:?}");
    assert!(values.is_sorted_by_key(|(_, value)| -value.rank()));
}

#[test]
fn a_number_of_nodes_gives_the_same_values_whatever_the_engine_did_before() {
    let (mut engine, stop, budget) = (engine(), Stop::default(), Budget::Nodes(50_000));
    let first = engine.values(&start(Jerin), budget, &stop);
    engine.values(&start(Whyo), budget, &stop);
    engine.values(&start(Jerin), Budget::Nodes(200_000), &stop);
    assert_eq!(engine.values(&start(Jerin), budget, &stop), first);
}

#[test]
fn with_no_time_every_move_has_a_value_and_once_stopped_none() {
    let mut engine = ObridjieEngine::isolated();
    for board in [start(Jerin), position(Jerin, "1-1-1-1-1-1-1-1-1-1-1-1-20-16-S")] {
        let values = engine.values(&board, Budget::Time(Duration::ZERO), &Stop::default());
        assert_eq!(values.iter().filter(|(_, value)| !value.is_exact()).count(), 6);
        assert_eq!(engine.values(&board, Budget::Nodes(u64::MAX), &stopped()), []);
    }
}

#[test]
fn a_search_without_end_obeys_a_stop() {
    let (stop, mut deepest) = (Stop::default(), 0);
    let history = History::new(start(Jerin));
    let chosen = engine().choose(&history, SearchLimit::Depth(u32::MAX), &stop, &mut |info| {
        deepest = info.depth;
        if deepest == 10 {
            stop.set();
        }
    });
    assert!(chosen.is_some() && deepest == 10);
}

#[test]
fn a_move_to_a_position_that_has_come_twice_is_worth_the_stores() {
    let board = position(Jerin, "0-2-1-2-0-3-0-2-3-5-1-1-12-16-N");
    let is_quiet = |mv| seeds_left(board.play(mv).unwrap().0) == seeds_left(board);
    let stores = Value::Final(lead(board));
    let free = values(board, 100_000);
    let &(mv, _) = free.iter().find(|&&(mv, value)| is_quiet(mv) && value != stores).unwrap();
    let history = History { earlier: vec![board.play(mv).unwrap().0; 2], ..History::new(board) };
    let minded = engine().values_in(&history, Budget::Nodes(100_000), &Stop::default());
    assert!(minded.contains(&(mv, stores)), "{minded:?}");
}

#[test]
fn the_top_level_collects_a_proved_lead_against_a_middling_one() {
    let mut game = Match::new(position(Jerin, "0-2-1-2-2-2-4-1-2-4-1-3-12-12-N"));
    assert_eq!(values(game.position(), 1_000_000)[0].1, Value::Final(4));
    while game.outcome().is_none() {
        let level = level(if game.position().turn() == Side::Second { 8 } else { 5 });
        game.play(choose(&game, level, 1)).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Second));
}

#[test]
fn a_best_line_can_be_played() {
    let mut game = after(start(Jerin), "A d");
    let first = values(game.position(), 50_000)[0].0;
    let line = engine().best_line(&game.position(), first, 6, &Stop::default());
    assert_eq!((line[0], line.len()), (first, 6));
    line.into_iter().for_each(|mv| game.play(mv).unwrap());
}

#[test]
fn it_gives_up_a_game_that_is_proved_lost_but_not_one_that_only_looks_so() {
    let accepts =
        |position, side| engine().accepts_end(&History::new(position), side, &Stop::default());
    assert!(accepts(position(Jerin, "1-3-2-0-1-0-2-1-1-1-2-2-12-20-N"), Side::First));
    let behind = position(Jerin, "4-4-4-4-4-4-4-4-4-0-0-0-0-12-S");
    let best = values(behind, 1_000_000)[0].1;
    assert!(!best.is_exact() && best.rank() < 0, "{best}");
    assert!(!accepts(behind, Side::First));
    assert!(accepts(behind, Side::Second));
}
