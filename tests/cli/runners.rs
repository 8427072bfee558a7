//! The lines that match runners send to `sowmill engine`.

use crate::support::{Engine, script};

/// After `c5 g4`.
const FEN: &str = "*******O/********/**@***** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
/// An ending of Obridjie in which `F` is best.
const ENDING: &str = "position fen 0-0-0-0-1-2-3-0-0-0-1-1-20-20-S";

#[test]
fn every_go_gets_a_move() {
    let mut engine = Engine::start();
    for set_up in [ENDING, "game mill molle double=two"] {
        engine.send(set_up);
        for limits in [
            "",
            "nodes 1",
            "nodes 3000",
            "depth 90 nodes 300",
            "mate 1",
            "wtime 50 btime 50 movestogo 0",
            "wtime -20 btime -5 winc 100",
        ] {
            let answer = engine.ask(format!("go {limits}"));
            assert!(
                answer.starts_with("bestmove ") && answer != "bestmove none",
                "{limits}: {answer}"
            );
        }
    }
}

#[test]
fn a_search_keeps_to_its_nodes() {
    for game in ["mill molle double=two", "obridjie"] {
        let mut engine = Engine::start();
        engine.send(format!("game {game}\ngo nodes 200"));
        engine.close_input();
        let lines: Vec<String> = std::iter::from_fn(|| engine.line()).collect();
        let nodes = lines.iter().filter_map(|line| line.split(" nodes ").nth(1)?.split(' ').next());
        let most = nodes.map(|count| count.parse::<u64>().unwrap()).max().unwrap();
        assert!((20..=500).contains(&most), "{game}: {most}");
    }
}

#[test]
fn searchmoves_limits_the_choice() {
    let mut engine = Engine::start();
    let mill = "game mill\nposition startpos moves a1 b2 a4 b4";
    for (set_up, moves) in
        [(ENDING, &["E", "F"][..]), (mill, &["g1", "a7 xb2"]), ("game mill", &["a1", "g7"])]
    {
        engine.send(set_up);
        for mv in moves {
            for limit in ["depth 2", "level 1", "nodes 2000", "movetime 20"] {
                let expected = format!("bestmove {}", mv.replace(' ', ""));
                assert_eq!(engine.ask(format!("go searchmoves {mv} {limit}")), expected);
            }
        }
    }
    assert_eq!(engine.ask(format!("{mill}\ngo depth 1 searchmoves g1 a7xb2 d1")), "bestmove a7xb2");
    assert_eq!(engine.ask("go searchmoves a1"), "error searchmoves, \"a1\": that point is taken");
}

#[test]
fn pondering_answers_only_after_ponderhit_or_stop() {
    let mut engine = Engine::start();
    engine.send("game mill molle double=two\nponderhit");
    for (limits, end) in [
        ("depth 1", "ponderhit"),
        ("depth 90 nodes 300", "ponderhit"),
        ("wtime 50 btime 50", "ponderhit"),
        ("movetime 0", "stop"),
    ] {
        engine.send(format!("go ponder {limits}"));
        assert!(engine.line().unwrap().starts_with("info "));
        assert_eq!(engine.ask("status\nisready"), "readyok");
        assert!(engine.ask(end).starts_with("bestmove "));
        assert!(engine.answer().unwrap().starts_with("position "));
    }
    assert_eq!(engine.ask("go depth 3").split(' ').count(), 2);
    let answer = engine.ask("setoption name Ponder value true\ngo depth 3");
    assert_eq!(answer.split(' ').nth(2), Some("ponder"));
}

#[test]
fn options_and_debug_are_taken_in_silence() {
    let mut text = "debug on\ndebug off\nsetoption name Hash value 64\n".to_owned();
    for name in ["NineMensMorris", "Mill Tournament", "mølle", "J'erin"] {
        text += &format!("setoption name UCI_Variant value {name}\nperft 1\n");
    }
    assert_eq!(script(&text), ["nodes 24", "nodes 24", "nodes 24", "nodes 6"]);
    assert!(script("uci").iter().any(|line| line.starts_with("option name Hash type spin")));
}

#[test]
fn sanmills_positions_and_captures_are_read() {
    let mut engine = Engine::start();
    let expected = engine.ask("game mill\nposition startpos moves c5 g4 c4 e3 c3xg4\nstatus");
    for position in [
        "startpos moves c5 g4 c4 e3 c3 xg4",
        &format!("fen {FEN} moves c4 e3 c3 xg4"),
        "fen *******O/********/**@***** w p p 1 8 1 8 0 0 2 moves (1,7) (1,4) (1,6) -(3,3)",
    ] {
        assert_eq!(engine.ask(format!("ucinewgame\nposition {position}\nstatus")), expected);
    }
    for (moves, cause) in [("c3", "must take"), ("c3 xg4 d6 xc3", "turn 6, \"d6xc3\"")] {
        let answer = engine.ask(format!("position startpos moves c5 g4 c4 e3 {moves}"));
        assert!(answer.starts_with("error ") && answer.contains(cause), "{answer}");
    }
}

#[test]
fn stop_ends_a_perft_whatever_came_between() {
    let stopped = "error perft was stopped";
    assert_eq!(
        script("perft 100\n\nisready\nperft 100\nstop\nperft 1"),
        [stopped, "readyok", stopped, "nodes 6"]
    );
    let answers = script("game mill\ngo movetime 3600000\nperft 100\ngo movetime 3600000\nstop");
    assert!(matches!(&answers[..], [_, second, _] if second == stopped), "{answers:?}");
}
