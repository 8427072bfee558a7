//! `sowmill engine`.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Engine, rows, script, sowmill};

const START: &str = "position 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S | legal A B C D E F | result *";
/// An hour, which no test waits for.
const LONG: &str = "game mill\ngo movetime 3600000";

fn set_up(game: &str, position: &str, moves: &str) -> String {
    let label = if position == "startpos" { "" } else { "fen " };
    format!("game {game}\nposition {label}{position} moves {moves}\n")
}

fn case(name: &str) -> String {
    let row = rows("cases.tsv").into_iter().find(|row| row[0] == name).unwrap();
    set_up(&row[1], &row[2], &row[3])
}

fn first_words(answers: &[String]) -> Vec<&str> {
    answers.iter().map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn every_case_has_its_status() {
    let mut engine = Engine::start();
    for row in [rows("cases.tsv"), rows("house-rules.tsv")].concat() {
        assert_eq!(engine.ask(set_up(&row[1], &row[2], &row[3]) + "status"), row[4], "{}", row[0]);
    }
}

#[test]
fn every_quick_move_count_holds() {
    let mut engine = Engine::start();
    for row in rows("perft.tsv").iter().filter(|row| row[3].len() <= 7) {
        let answer = engine.ask(set_up(&row[0], &row[1], "") + "perft " + &row[2]);
        assert_eq!(answer, format!("nodes {}", row[3]), "{row:?}");
    }
    assert_eq!(engine.ask("perft 0"), "nodes 1");
}

#[test]
fn perft_counts_past_a_repetition_but_not_past_an_endless_relay() {
    assert_eq!(script(&(case("endless relay") + "perft 1")), ["nodes 0"]);
    assert_ne!(script(&(case("third occurrence") + "perft 1")), ["nodes 0"]);
}

#[test]
fn it_greets_as_in_uci_and_starts_with_obridjie() {
    let answers = script("\u{feff}uci\r\n\n  isready \r\nucinewgame\nstop\nstatus");
    assert!(answers[0].starts_with("id name Sowmill "));
    assert!(answers.iter().any(|line| line.starts_with("option name Threads type spin default 1")));
    assert_eq!(answers[answers.len() - 3..], ["uciok", "readyok", START]);
}

#[test]
fn the_variant_option_takes_the_words_of_game_and_lists_the_named_ones() {
    let listed = "option name UCI_Variant type combo default obridjie var obridjie var whyo \
                  var jerin var mill molle var mill tournament var mill federation var mill lasker \
                  var mill twelve";
    assert!(script("uci").iter().any(|line| line == listed));
    let mut engine = Engine::start();
    for row in rows("house-rules.tsv") {
        let text = set_up(&row[1], &row[2], &row[3]) + "status";
        let text = text.replacen("game", "setoption name uci_variant value", 1);
        assert_eq!(engine.ask(text), row[4], "{}", row[0]);
    }
}

#[test]
fn every_kind_of_go_gives_a_legal_move() {
    let mut engine = Engine::start();
    engine.send("setoption name threads value 2");
    for (game, moves) in [
        ("obridjie", "C d A a"),
        ("mill", "d6"),
        ("mill tournament", "d6 f4"),
        ("mill federation flying=off quiet=10", "d7 b6 g7 c5 a4 d2 a1 e4"),
    ] {
        let status = engine.ask(set_up(game, "startpos", moves) + "status");
        let legal: Vec<&str> = status.split(" | ").nth(1).unwrap().split(' ').skip(1).collect();
        for limit in [
            "movetime 0",
            "movetime 20",
            "depth 1",
            "depth 4",
            "depth 4294967295 movetime 20",
            "level 1",
            "level 8 movetime 20",
            "wtime 400 btime 400 winc 10 binc 10",
        ] {
            let answer = engine.ask(format!("go {limit}"));
            let best = answer.strip_prefix("bestmove ").unwrap_or(&answer);
            assert!(legal.contains(&best), "{game}, {limit}: {answer}");
        }
        assert_eq!(engine.ask("status"), status);
    }
}

#[test]
fn a_search_reports_a_win_as_a_mate() {
    let mut engine = Engine::start();
    engine.send(set_up("mill", "WW./.W./WW./W....W/BB./..B/... w 0 0 0", "") + "go depth 3");
    let info = engine.line().unwrap();
    assert!(info.starts_with("info depth ") && info.contains(" score mate 1 "), "{info}");
    assert!(engine.answer().unwrap().starts_with("bestmove g4-g7x"));
}

#[test]
fn a_seed_makes_the_choice_among_equal_moves_repeatable() {
    let text = "setoption name Seed value 7\ngame mill\n".to_owned() + &"go level 1\n".repeat(12);
    let answers = script(&text);
    assert!(answers.iter().any(|answer| *answer != answers[0]));
    assert_eq!(script(&text), answers);
}

#[test]
fn a_finished_game_has_no_best_move_and_no_values() {
    for name in ["endless relay", "third occurrence", "down to two", "a hundred quiet turns"] {
        assert_eq!(
            script(&(case(name) + "go depth 2\nvalues\nverdicts")),
            ["bestmove none", "done", "done"]
        );
    }
}

#[test]
fn obridjie_values_are_exact() {
    let mut text = String::new();
    let mut expected = Vec::new();
    for row in rows("obridjie-values.tsv").iter().step_by(12) {
        text += &(set_up("obridjie", &row[0], "") + "values\n");
        expected.push(row[1].clone());
    }
    let answers = script(&text);
    let found = answers.split_inclusive(|line| line == "done").map(|lines| {
        let values = lines.iter().filter_map(|line| line.strip_prefix("value "));
        let mut values: Vec<String> = values.map(|value| value.replace(" final ", "=")).collect();
        values.sort();
        values.join(" ")
    });
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn mill_values_are_exact_in_a_small_ending_and_else_estimates() {
    let row = rows("mill-endings.tsv").into_iter().find(|row| row[1] == "win 3").unwrap();
    let answers = script(&(set_up("mill", &row[0], "") + "values 10"));
    assert!(answers[0].ends_with(" win 3") && !answers.iter().any(|line| line.contains(" cp ")));
    let answers = script("game mill molle double=two\nvalues 10");
    assert_eq!(answers.iter().filter(|line| line.contains(" cp ")).count(), 24);
    assert_eq!(answers[24..], ["done"]);
}

#[test]
fn during_a_search_only_stop_isready_and_quit_are_heard() {
    let mut engine = Engine::start();
    assert_eq!(engine.ask(format!("{LONG}\ngame obridjie\nstatus\nisready")), "readyok");
    assert!(engine.ask("stop").starts_with("bestmove "));
    assert_eq!(engine.answer().unwrap(), START);
    assert_eq!(engine.ask(format!("{LONG}\nisready")), "readyok");
    engine.send("quit");
    assert_eq!(first_words(&engine.rest()), ["bestmove"]);
}

#[test]
fn what_was_asked_before_quit_is_answered_and_nothing_after_it() {
    let answers = script(&format!("perft 6\n{LONG}\nvalues 3600000\nstatus\nquit\nstatus"));
    let expected = [&["nodes", "bestmove"][..], &["value"; 24], &["done", "position"]].concat();
    assert_eq!(first_words(&answers), expected);
}

#[test]
fn stop_ends_the_searches_before_it_and_none_after_it() {
    let mut engine = Engine::start();
    engine.send(format!("{LONG}\n{LONG}\nstop\n{LONG}\nisready"));
    let answers: Vec<String> = (0..3).map(|_| engine.answer().unwrap()).collect();
    assert_eq!(first_words(&answers), ["bestmove", "bestmove", "readyok"]);
    assert!(engine.ask("stop").starts_with("bestmove "));
    assert_eq!(engine.ask("perft 100\nstop"), "error perft was stopped");
}

#[test]
fn an_infinite_search_waits_for_stop_or_the_end_of_input() {
    let mut engine = Engine::start();
    engine.send(set_up("obridjie", "0-0-0-0-0-2-3-0-0-0-2-1-20-20-S", "") + "go infinite");
    while !engine.line().unwrap().starts_with("info depth 13 ") {}
    assert_eq!(engine.ask("isready"), "readyok");
    assert_eq!(engine.ask("stop"), "bestmove F");
    assert_eq!(first_words(&script("game mill\ngo infinite")), ["bestmove"]);
}

#[test]
fn at_the_end_of_input_a_search_is_finished() {
    let mut engine = Engine::start();
    engine.send("game mill\ngo depth 6");
    engine.close_input();
    let lines: Vec<String> = std::iter::from_fn(|| engine.line()).collect();
    assert!(lines[lines.len() - 2].starts_with("info depth 6 "), "{lines:?}");
}

#[test]
fn anything_wrong_gets_one_short_line_and_changes_nothing() {
    let mut engine = Engine::start();
    let before = engine.ask("position startpos moves A\nstatus");
    let huge = "9".repeat(5 << 20);
    let wrong: [(&[u8], &str); _] = [
        (b"castle", "unknown command \"castle\""),
        (b"\x1b[31m", "unknown command \" [31m\""),
        (b"status now", "takes nothing"),
        (b"game chess", "unknown game \"chess\""),
        (b"game mill morabaraba", "unknown preset \"morabaraba\""),
        (b"game mill molle fly=off", "unknown switch \"fly\"; there are take, "),
        (b"setoption name UCI_Variant value mill molle quiet=5", "from 10 to 1000"),
        (b"setoption name UCI_Variant value", "there are obridjie, whyo, jerin and mill"),
        (b"position", "usage: position"),
        (b"position startpos A", "usage: position"),
        (b"position fen 4-4", "twelve pits"),
        (b"position fen 5-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "49 seeds"),
        (b"position startpos moves A c", "turn 2, \"c\": that pit is empty"),
        (b"perft -1", "from 0 to 100"),
        (b"perft 4000000000", "from 0 to 100"),
        (b"go fast", "usage: go"),
        (b"go depth", "usage: go"),
        (b"go nodes 0", "from 1 to"),
        (b"go movetime -1", "whole number"),
        (b"debug maybe", "usage: debug"),
        (b"setoption name Hash value big", "whole number"),
        (b"setoption name Ponder value 2", "true or false"),
        (b"go level 0", "from 1 to 8"),
        (b"go level 257", "from 1 to 8"),
        (b"go depth 0", "from 1 to"),
        (b"go movetime 18446744073709551615", "whole number"),
        (b"verdicts 100", "nothing after it"),
        (b"values 1e99", "whole number"),
        (b"setoption name Threads value 0", "from 1 to 64"),
        (b"\xff\xfe", "not UTF-8"),
        (&huge.as_bytes()[..1 << 20], "unknown command"),
        (huge.as_bytes(), "longer than 4 MB"),
    ];
    for (line, cause) in wrong {
        let answer = engine.ask(line);
        assert!(
            answer.starts_with("error ") && answer.contains(cause) && answer.len() < 200,
            "{answer}"
        );
        assert_eq!(engine.ask("status"), before);
    }
    for name in ["endless relay", "third occurrence"] {
        let answers = script(&format!("{} a\nstatus", case(name).trim_end()));
        assert!(answers[0].starts_with("error ") && answers[0].ends_with("the game is over"));
        assert_eq!(answers[1], START);
    }
}

#[test]
fn a_reader_that_has_gone_ends_a_search_and_the_program_quietly() {
    let home = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sowmill(&home);
    command.arg("engine").stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{LONG}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
