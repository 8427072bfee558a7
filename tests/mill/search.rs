//! The search: true to the rules, repeatable, and quick to stop.

use std::collections::HashSet;
use std::time::Duration;

use sowmill::engine::mill::{MillEngine, Style, Tables, network};
use sowmill::engine::{Budget, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::{Level, Preset};

use crate::support::{choice, endings, engine, longest_win, position, random_positions, values};

#[test]
fn the_embedded_weights_are_whole() {
    for bytes in sowmill::engine::mill::keys::WeightSet::ALL.map(network::shipped) {
        assert!(network::encode(&network::decode(bytes).unwrap()) == bytes);
        assert!(network::decode(&bytes[..bytes.len() / 2]).is_none());
    }
}

#[test]
fn without_tables_the_search_finds_the_short_wins_and_losses_that_they_hold() {
    let style = Style { tables: false, depth: 6, ..Style::FULL };
    let mut engine = MillEngine::new(Tables::new(None));
    let short = ["win 1", "loss 2", "win 3", "loss 4", "win 5"];
    let mut rows = endings(Preset::Molle);
    rows.retain(|(_, value)| short.contains(value));
    assert!(rows.len() >= short.len());
    for (position, expected) in rows {
        let (_, value) = choice(&mut engine, &History::new(position), style);
        assert_eq!(value.to_string(), expected, "{position}");
    }
}

#[test]
fn blocking_wins_only_under_tournament_rules() {
    let text = "BBW/.W./.../BW..../.../.../B.W w 0 0 0";
    let closing_in = |preset| {
        let at = position(preset, text);
        let mv = at.parse_move("g1-d1").unwrap();
        let value = values(&mut engine(preset.rules()), &at, 1000).into_iter().find(|v| v.0 == mv);
        (at.play(mv).unwrap().0, value.unwrap().1)
    };
    assert_eq!(closing_in(Preset::Tournament).1, Value::Win(1));
    let (blocked, value) = closing_in(Preset::Molle);
    assert_ne!(value, Value::Win(1));
    let (reply, _) =
        choice(&mut engine(Preset::Molle.rules()), &History::new(blocked), Style::nodes(500));
    assert_eq!(reply.to_string(), "pass");
}

#[test]
fn a_count_of_nodes_gives_the_same_values_whatever_came_before() {
    for preset in Preset::ALL {
        let mut used = engine(preset.rules());
        used.set_threads(4);
        for position in random_positions(preset, 1).iter().step_by(15).take(5) {
            choice(&mut used, &History::new(*position), Style::of(SearchLimit::Depth(7)));
            let fresh = values(&mut engine(preset.rules()), position, 20_000);
            assert_eq!(fresh.len(), position.legal_moves().len());
            assert_eq!(values(&mut used, position, 20_000), fresh, "{position}");
        }
    }
}

#[test]
fn stop_ends_an_unlimited_search_within_the_iteration() {
    let start = Preset::Molle.variant().start();
    for threads in [1, 3] {
        let (mut engine, stop, mut deepest) = (engine(Preset::Molle.rules()), Stop::default(), 0);
        engine.set_threads(threads);
        let mv = engine.play(&History::new(start), Style::FULL, &stop, &mut |info| {
            deepest = info.depth;
            if info.depth == 6 {
                stop.set();
            }
        });
        assert_eq!(deepest, 6);
        assert!(start.legal_moves().contains(&mv.unwrap()));
    }
}

#[test]
fn a_stopped_search_waits_for_no_table() {
    let ((ending, _), stop) = (longest_win(Preset::Molle), Stop::default());
    stop.set();
    let mut engine = MillEngine::new(Tables::new(None));
    let (hour, mut exact) = (Duration::from_secs(3600), false);
    let mv = engine.choose(&History::new(ending), SearchLimit::Time(hour), &stop, &mut |info| {
        exact |= info.value.is_exact();
    });
    assert!(ending.legal_moves().contains(&mv.unwrap()) && !exact);
    assert_eq!(engine.values(&ending, Budget::Time(hour), &stop), []);
}

#[test]
fn every_limit_gives_a_legal_move_and_a_legal_line() {
    let levels = Level::all().filter(|&level| level != Level::MAX).map(SearchLimit::Level);
    let limits: Vec<SearchLimit> =
        levels.chain([SearchLimit::Time(Duration::ZERO), SearchLimit::Depth(0)]).collect();
    for preset in Preset::ALL {
        let mut engine = engine(preset.rules());
        for (at, &limit) in random_positions(preset, 3).into_iter().zip(limits.iter().cycle()) {
            let mv = engine.choose(&History::new(at), limit, &Stop::default(), &mut |info| {
                let end = info.line.iter().try_fold(at, |at, &mv| at.play(mv).map(|next| next.0));
                assert!(end.is_ok(), "{at}: {:?}", info.line);
            });
            assert!(at.legal_moves().contains(&mv.unwrap()), "{at}");
        }
    }
}

#[test]
fn the_best_line_of_a_won_ending_runs_to_the_end() {
    let ((start, turns), mut engine) = (longest_win(Preset::Molle), engine(Preset::Molle.rules()));
    let (first, _) = values(&mut engine, &start, 1)[0];
    let line = engine.best_line(&start, first, 100, &Stop::default());
    assert_eq!(line.len(), turns as usize);
    let end = line.iter().fold(start, |at, &mv| at.play(mv).unwrap().0);
    assert_eq!(end.outcome().unwrap().winner, Some(start.turn()));
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    let opening = |seed| {
        let (mut engine, mut at) = (engine(Preset::Molle.rules()), Preset::Molle.variant().start());
        engine.reset(seed);
        for _ in 0..4 {
            at = at.play(choice(&mut engine, &History::new(at), Style::nodes(5_000)).0).unwrap().0;
        }
        at
    };
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() >= 12);
    assert_eq!(opening(7), opening(7));
}
