//! The engine and its tables under every setting of the switches.

use std::collections::HashSet;

use fastrand::Rng;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::mill;
use sowmill::{Level, Match, MillRules, Position, Preset, Side, Variant};

use crate::support::{choice, engine, values};
use sowmill_test_support::random_rules::random_mill;

fn at(rules: &str, text: &str) -> (Position, MillEngine) {
    let rules: MillRules = rules.parse().unwrap();
    (Variant::mill(rules).unwrap().parse_position(text).unwrap(), engine(rules))
}

fn level(level: Level) -> Style {
    let style = Style { time: None, ..Style::of(SearchLimit::Level(level)) };
    Style { nodes: style.nodes.min(5_000), ..style }
}

#[test]
fn every_level_plays_whole_games_with_legal_moves_and_lines() {
    let (mut random, mut engine) = (Rng::with_seed(1), engine(Preset::Molle.rules()));
    let levels: Vec<Level> = Level::all().collect();
    for round in 0..32 {
        let mut game = Match::new(random_mill(&mut random).start());
        while game.outcome().is_none() && game.played().len() < 120 {
            let now = game.position();
            let seat = if now.turn() == Side::First { round } else { round / 8 };
            let style = Style { tables: false, ..level(levels[seat % 8]) };
            let mv = engine.play(&game.history(), style, &Stop::default(), &mut |info| {
                let end = info.line.iter().try_fold(now, |at, &mv| at.play(mv).map(|next| next.0));
                assert!(end.is_ok(), "{}: {now}: {:?}", now.variant(), info.line);
            });
            game.play(mv.unwrap()).unwrap();
        }
    }
}

#[test]
fn a_double_mill_that_takes_two_wins_against_four_at_every_level() {
    let text = ".WW/BB./B../W...../.../.../W.. w 1 1 0";
    let (start, mut engine) = at("federation", text);
    for number in Level::all() {
        let (mv, value) = choice(&mut engine, &History::new(start), level(number));
        assert_eq!((mv.to_string().matches('x').count(), value), (2, Value::Win(1)));
    }
    let (start, mut engine) = at("tournament", text);
    assert_ne!(values(&mut engine, &start, 1000)[0].1, Value::Win(1));
}

#[test]
fn the_search_minds_the_quiet_limit_of_the_rules() {
    let value = |rules, turns| {
        let (start, mut engine) =
            at(rules, &format!("W.W/W.W/B.B/....../B.B/W.W/W.W w 0 0 {turns}"));
        choice(&mut engine, &History::new(start), Style::nodes(5_000)).1.rank()
    };
    assert!(value("molle quiet=40", 39) <= 0 && value("molle", 39) > 100);
    assert!(value("molle quiet=1000", 999) <= 0 && value("molle quiet=1000", 400) > 100);
}

/// A value that follows from the best reply in every position is the true one.
#[test]
fn without_flying_the_tables_hold_one_turn_deep_against_the_rules() {
    let mut random = Rng::with_seed(1);
    for switches in ["molle", "molle take=loose", "molle blocked=lose", "tournament", "twelve"] {
        let rules: MillRules = format!("{switches} flying=off").parse().unwrap();
        let (mut engine, mut results) = (engine(rules), [0; 3]);
        for counts in [[3, 3], [4, 3], [3, 4]].repeat(60) {
            let mut setup = mill::Position::start(rules).setup();
            setup.hands.0 = [0; 2];
            setup.points[..counts[0]].fill(Some(Side::First));
            setup.points[counts[0]..][..counts[1]].fill(Some(Side::Second));
            random.shuffle(&mut setup.points);
            let start = Position::Mill(mill::Position::new(setup).unwrap());
            for (mv, value) in values(&mut engine, &start, 1) {
                let next = start.play(mv).unwrap().0;
                let expected = match values(&mut engine, &next, 1).first() {
                    None => Value::Win(1),
                    Some(&(_, Value::Win(turns))) => Value::Loss(turns + 1),
                    Some(&(_, Value::Loss(turns))) => Value::Win(turns + 1),
                    Some(_) => Value::Draw,
                };
                assert_eq!(value, expected, "{rules}: {start} {mv}");
                results[(value.rank().signum() + 1) as usize] += 1;
            }
        }
        assert!(!results.contains(&0), "{rules}: {results:?}");
    }
}

#[test]
fn tables_are_kept_by_the_switches_that_they_depend_on() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Tables::new(Some(folder.path().to_owned()));
    let wins = [
        "tournament",
        "federation quiet=40",
        "molle flying=off",
        "tournament flying=off",
        "tournament",
    ]
    .map(|text| {
        let rules: MillRules = text.parse().unwrap();
        tables.build_first(1, rules, &Stop::default(), &|_| ()).unwrap();
        tables.totals(rules, 3, 3).unwrap().wins
    });
    assert!([wins[0], wins[1], wins[4]] == [2_232_160; 3] && wins[2] < wins[0], "{wins:?}");
    let mut names: Vec<_> =
        folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        [
            "mill-any-pass-one-walking-3v3.table",
            "mill-loose-lose-one-flying-3v3.table",
            "mill-loose-lose-one-walking-3v3.table"
        ]
    );
}

#[test]
fn the_move_that_fills_the_board_is_a_proved_draw_at_every_level() {
    let (start, mut engine) = at("twelve", "BBW/.WW/WWB/BBWBBW/BWW/WBB/WWB b 0 1 0");
    let only_move = start.legal_moves()[0];
    for number in Level::all() {
        assert_eq!(
            choice(&mut engine, &History::new(start), level(number)),
            (only_move, Value::Draw)
        );
    }
    assert_eq!(engine.best_line(&start, only_move, 5, &Stop::default()), [only_move]);
}

#[test]
fn in_lasker_morris_the_engine_slides_into_a_mill_while_it_has_pieces_in_hand() {
    let (start, mut engine) = at("lasker", "WW./.../.../.....W/.../BB./B.. w 1 0 0");
    let wins = values(&mut engine, &start, 1000).into_iter().filter(|it| it.1 == Value::Win(1));
    let steps: HashSet<String> =
        wins.map(|(mv, _)| mv.to_string().split('x').take(1).collect()).collect();
    assert_eq!(steps, ["g7".to_owned(), "g4-g7".to_owned()].into());
}
