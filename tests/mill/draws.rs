//! Repetition, the no-capture count, and offers to end.

use sowmill::engine::mill::Style;
use sowmill::engine::review::{Mark, Reviewer};
use sowmill::engine::{Budget, Engine, GameEngine, Stop, Value, Wdl};
use sowmill::game::History;
use sowmill::{Match, Preset, Reason, Side};

use crate::support::{
    choice, endings, engine, longest_win, play, position, small_tables, values, with_quiet_turns,
};

/// White has eight pieces against four, and no mill in reach. Black is to move.
const FAR_AHEAD: &str = "W.W/W.W/B.B/....../B.B/W.W/W.W b 0 0 0";
const THERE_AND_BACK: &str = "c5-d5 a7-d7 d5-c5 d7-a7";

#[test]
fn the_losing_side_takes_a_third_occurrence() {
    let mut game = Match::new(position(Preset::Molle, &FAR_AHEAD.replace(" b ", " w ")));
    play(&mut game, "a7-d7 c5-d5 d7-a7 d5-c5 a7-d7 c5-d5 d7-a7");
    game.play(choice(&mut engine(Preset::Molle.rules()), &game.history(), Style::nodes(20_000)).0)
        .unwrap();
    assert_eq!(game.outcome().map(|end| end.reason), Some(Reason::Repetition));
}

#[test]
fn the_winning_side_avoids_a_third_occurrence() {
    // Whichever move the engine likes best is made the one that would repeat.
    let mut engine = engine(Preset::Molle.rules());
    let mut game = Match::new(position(Preset::Molle, FAR_AHEAD));
    play(&mut game, THERE_AND_BACK);
    play(&mut game, "c5-d5");
    let mut history = game.history();
    let (liked, _) = choice(&mut engine, &history, Style::nodes(20_000));
    let next = history.position.play(liked).unwrap().0;
    history.earlier = [next, history.earlier[1], history.earlier[2], history.earlier[3]].repeat(2);
    history.earlier.truncate(7);
    history.position = with_quiet_turns(&history.position, 7);
    let (mv, value) = choice(&mut engine, &history, Style::nodes(20_000));
    assert!(mv != liked && value.rank() > 100, "{mv} {value}");
}

#[test]
fn a_table_win_is_not_played_into_a_third_occurrence() {
    let ((start, _), mut engine) = (longest_win(Preset::Molle), engine(Preset::Molle.rules()));
    let (quickest, _) = values(&mut engine, &start, 1)[0];
    let next = start.play(quickest).unwrap().0;
    let filler: Vec<_> = endings(Preset::Molle).into_iter().map(|row| row.0).collect();
    let earlier = vec![next, filler[0], filler[1], filler[2], next, filler[3], filler[4]];
    let history = History { position: with_quiet_turns(&start, 7), earlier, draw_rules: true };
    let (mv, value) = choice(&mut engine, &history, Style::nodes(20_000));
    assert!(mv != quickest || !matches!(value, Value::Win(_)), "{mv} {value}");
}

#[test]
fn a_win_that_the_no_capture_count_cuts_short_is_not_claimed() {
    let ((start, turns), mut engine) = (longest_win(Preset::Molle), engine(Preset::Molle.rules()));
    let mut value = |quiet, draw_rules| {
        let history = History { draw_rules, ..History::new(with_quiet_turns(&start, quiet)) };
        choice(&mut engine, &history, Style::nodes(20_000)).1
    };
    assert_eq!(value(100 - turns, true), Value::Win(turns));
    assert!(value(98, true).rank() <= 0);
    assert_eq!(value(98, false), Value::Win(turns));
}

#[test]
fn a_lead_is_worth_nothing_on_the_last_quiet_turn() {
    let ahead = position(Preset::Molle, &FAR_AHEAD.replace(" b ", " w "));
    let value = |quiet| {
        let history = History::new(with_quiet_turns(&ahead, quiet));
        choice(&mut engine(Preset::Molle.rules()), &history, Style::nodes(5_000)).1.rank()
    };
    assert!(value(0) > 100 && value(99) <= 0);
}

#[test]
fn an_offer_to_end_is_accepted_unless_ahead() {
    let mut engine = engine(Preset::Molle.rules());
    let mut accepts = |at, side| engine.accepts_end(&History::new(at), side, &Stop::default());
    for (at, value) in endings(Preset::Molle) {
        assert_eq!(accepts(at, at.turn()), !value.starts_with("win"), "{at}");
        assert_eq!(accepts(at, !at.turn()), !value.starts_with("loss"), "{at}");
    }
    let ahead = position(Preset::Molle, FAR_AHEAD);
    assert!(!accepts(ahead, Side::First) && accepts(ahead, Side::Second));
    assert!(accepts(with_quiet_turns(&ahead, 99), Side::First));
    assert!(accepts(Preset::Molle.variant().start(), Side::First));
}

/// The games of `draw-rules.tsv`, each of them won for White and then drawn.
fn spoiled_wins() -> Vec<Match> {
    let rows = include_str!("../data/draw-rules.tsv").lines().skip(1);
    let rows = rows.filter_map(|row| row.split_once('\t')).filter(|(_, moves)| !moves.is_empty());
    let replay = |(start, moves)| {
        let mut game = Match::new(position(Preset::Molle, start));
        play(&mut game, moves);
        game
    };
    rows.map(replay).collect()
}

#[test]
fn a_move_that_lets_the_opponent_repeat_is_never_valued_as_a_win() {
    let games = spoiled_wins();
    assert_eq!(games.len(), 3);
    for mut game in games {
        assert_eq!(game.outcome().map(|end| end.reason), Some(Reason::Repetition));
        let careless = game.moves().nth(game.moves().count() - 2).unwrap();
        assert!(game.undo() && game.undo());
        let mut engine = engine(Preset::Molle.rules());
        let values =
            engine.values_in(&game.history(), None, Budget::Nodes(30_000), &Stop::default());
        let (_, value) = values.iter().find(|(mv, _)| *mv == careless).unwrap();
        assert!(value.rank() <= 0 && values[0].0 != careless, "{}: {value}", game.position());
    }
}

#[test]
fn a_proved_win_that_ends_in_a_repetition_has_a_blunder_in_its_review() {
    let mut engine = Engine::new(small_tables(Preset::Molle.rules()));
    let (mut reviewer, stop) = (Reviewer::new(&spoiled_wins()[0]), Stop::default());
    let [last, careless] = [(); 2].map(|()| reviewer.next(&mut engine, &stop).unwrap().1);
    assert_eq!((last.value, last.mark), (Value::Draw, Mark::Best));
    assert_eq!((careless.value, careless.mark), (Value::Draw, Mark::Blunder));
    assert!(careless.is_exact() && matches!(careless.best_value, Value::Win(_)));
}

#[test]
fn a_value_is_a_table_win_only_while_the_count_allows_it() {
    let (start, turns) = longest_win(Preset::Molle);
    let mut engine = engine(Preset::Molle.rules());
    let mut best = |quiet| {
        let history = History::new(with_quiet_turns(&start, quiet));
        engine.values_in(&history, None, Budget::Nodes(5_000), &Stop::default())[0].1
    };
    assert_eq!(best(100 - turns), Value::Win(turns));
    assert_eq!(best(97).wdl(), Some(Wdl::Draw));
}
