//! A cause is a fact on the board.

use std::collections::BTreeSet;

use sowmill::engine::causes::{MoveCause, why_bad, why_good};
use sowmill::engine::{GameEngine, Stop};
use sowmill::rules::mill::{self, Point, Points};
use sowmill::rules::obridjie::Pit;
use sowmill::rules::{Game, Rules};
use sowmill::{Move, Position, Side};

use crate::support::engine;

fn bad(position: &str, played: &str, better: &str, replies: &str) -> Option<MoveCause> {
    let position: Position = position.parse().unwrap();
    let [played, better] = [played, better].map(|text| position.parse_move(text).unwrap());
    let (mut reached, mut line) = (after(position, played), Vec::new());
    for text in replies.split_whitespace() {
        let mv = reached.parse_move(text).unwrap();
        reached = after(reached, mv);
        line.push(mv);
    }
    why_bad(&position, played, better, &line)
}

fn good(position: &str, mv: &str) -> Option<MoveCause> {
    let position: Position = position.parse().unwrap();
    why_good(&position, position.parse_move(mv).unwrap())
}

fn after(position: Position, mv: Move) -> Position {
    position.play(mv).unwrap().0
}

fn point(name: &str) -> Point {
    Point::from_name(name).unwrap()
}

fn points(names: &str) -> Points {
    names.split(' ').map(point).collect()
}

fn pit(letter: char) -> Pit {
    Pit::all().find(|pit| pit.to_string() == letter.to_string()).unwrap()
}

#[test]
fn a_mill_that_is_not_blocked_is_named() {
    let position = "BB./.../.../W...../.../.../..W w 7 7 0";
    assert_eq!(bad(position, "d2", "g7", ""), Some(MoveCause::DoesNotBlock { point: point("g7") }));
    assert_eq!(good(position, "g7"), Some(MoveCause::BlocksMill { point: point("g7") }));
}

#[test]
fn what_the_better_move_allows_too_is_no_cause() {
    assert_eq!(bad("BB./.../.../W...../.../.../..W w 7 7 0", "d2", "d3", ""), None);
}

#[test]
fn a_double_threat_is_named_with_its_points() {
    let cause = bad("B../W../.../....../.../..W/..B w 7 7 0", "c3", "d6", "g7").unwrap();
    assert_eq!((cause.name(), cause.points()), ("allows-double-threat", points("d7 g4")));
    let made = good("W../B../.../....../.../..B/..W w 7 7 0", "g7");
    assert_eq!(made, Some(MoveCause::DoubleThreat { points: points("d7 g4") }));
}

#[test]
fn a_running_mill_is_one_only_if_nobody_can_step_in() {
    let running = good("WWW/W../.../...BW./B../B../B.B w 0 0 0", "f4-f6");
    assert_eq!(running, Some(MoveCause::RunningMill { points: points("d6 d7") }));
    let guarded = good("WWW/W../.B./....W./B../.../B.B w 0 0 0", "f4-f6");
    assert_ne!(guarded.as_ref().map(MoveCause::name), Some("running-mill"));
}

#[test]
fn sowing_names_the_four_that_is_fed_and_the_three_that_is_left() {
    let feeding = "1-0-0-0-0-2-3-0-1-0-1-0-20-20-S";
    assert_eq!(bad(feeding, "F", "A", ""), Some(MoveCause::FeedsFour { pit: pit('a') }));
    let leaving = "3-0-0-1-0-0-1-0-2-0-0-1-20-20-S";
    let cause = MoveCause::LeavesThree { pit: pit('A'), reply: pit('f') };
    assert_eq!(bad(leaving, "D", "A", "f"), Some(cause));
}

#[test]
fn moves_that_are_illegal_or_the_same_have_no_cause() {
    let [sowing, mill] = Game::ALL.map(|game| game.default_variant().start());
    let (pits, places) = (sowing.legal_moves(), mill.legal_moves());
    assert_eq!(why_bad(&sowing, pits[0], pits[0], &[]), None);
    assert_eq!(why_bad(&sowing, places[0], pits[0], &[]), None);
    assert_eq!(why_good(&mill, pits[0]), None);
    assert_eq!(why_bad(&mill, places[0], places[1], &[places[0], pits[0]]), None);
}

fn store(position: Position, side: Side) -> u8 {
    let Position::Obridjie(board) = position else { panic!("not sowing") };
    board.store(side)
}

/// The points on which the mover can close a mill.
fn closing(position: Position) -> Points {
    let closes = |mv| match mv {
        Move::Mill(mill::Move::Piece { to, take, .. }) if !take.is_empty() => Some(to),
        _ => None,
    };
    position.legal_moves().into_iter().filter_map(closes).collect()
}

/// Plays out what a cause claims, with nothing but the rules.
fn check(position: Position, played: Move, better: Move, cause: &MoveCause) {
    let (next, opponent) = (after(position, played), !position.turn());
    let along = |line: &[Pit]| line.iter().fold(next, |at, &pit| after(at, Move::Obridjie(pit)));
    let is_true = match cause {
        MoveCause::FeedsFour { .. } => store(next, opponent) > store(after(position, better), opponent),
        MoveCause::LeavesThree { pit, reply } => {
            matches!(next, Position::Obridjie(board) if board.seeds(*pit) == 3)
                && store(along(&[*reply]), opponent) > store(next, opponent)
        }
        MoveCause::AllowsFour { reply, .. } => store(along(&[*reply]), opponent) > store(next, opponent),
        MoveCause::LosesFour { line, .. } => {
            store(along(line), opponent) > store(along(&line[..line.len() - 1]), opponent)
        }
        MoveCause::EmptiesRow { side, line } => along(line).turn() == *side && along(line).legal_moves().is_empty(),
        MoveCause::DoesNotBlock { point } | MoveCause::Unblocks { point } => {
            closing(next).has(*point) && !closing(after(position, better)).has(*point)
        }
        MoveCause::AllowsDoubleThreat { reply, .. } => {
            let pressed = after(next, *reply);
            pressed.legal_moves().into_iter().all(|mv| !closing(after(pressed, mv)).is_empty())
        }
        MoveCause::ShutsIn { line, pieces } => line.iter().copied().fold(next, after).legal_moves().into_iter().all(|mv| {
            !matches!(mv, Move::Mill(mill::Move::Piece { from: Some(from), .. }) if pieces.has(from))
        }),
        MoveCause::Misses { merit, .. } => match (&**merit, position) {
            (MoveCause::ClosesMill { point }, _) => closing(position).has(*point),
            (MoveCause::TakesFour { .. }, Position::Obridjie(board)) => {
                store(after(position, better), board.turn()) > board.store(board.turn())
            }
            _ => true,
        },
        _ => true,
    };
    assert!(is_true, "{position} {played} {better}: {cause:?}");
}

#[test]
fn the_causes_of_random_moves_are_true_on_the_board() {
    let (mut engine, mut random, mut seen) =
        (engine(), fastrand::Rng::with_seed(5), BTreeSet::new());
    for (game, games) in [(Game::Obridjie, 15), (Game::Mill, 2)] {
        for _ in 0..games {
            let mut position = game.default_variant().start();
            for _ in 0..40 {
                let moves = position.legal_moves();
                let (Some(&played), Some(&other)) = (random.choice(&moves), random.choice(&moves))
                else {
                    break;
                };
                let line = match game {
                    Game::Obridjie => engine.best_line(&position, played, 9, &Stop::default()),
                    Game::Mill => vec![played],
                };
                if let Some(cause) = why_bad(&position, played, other, &line[1..]) {
                    check(position, played, other, &cause);
                    seen.insert(cause.name());
                }
                position = after(position, played);
            }
        }
    }
    for name in ["feeds-four", "leaves-three", "loses-four", "empties-row", "does-not-block"] {
        assert!(seen.contains(name), "{name} is not among {seen:?}");
    }
}
