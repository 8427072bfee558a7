//! One engine that serves every move, hint and analysis.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use sowmill::engine::mill::{MillEngine, Style};
use sowmill::engine::{Budget, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::{Level, Position, Preset};

use crate::support::{engine, position, values};

const MIDDLE_GAME: &str = "W.B/BW./.WB/W.B.W./BW./.BW/B.. w 0 0 0";

/// The nodes and the value of each iteration.
fn trace(engine: &mut MillEngine, at: Position, style: Style) -> Vec<(u64, Value)> {
    let mut trace = Vec::new();
    engine.play(&History::new(at), style, &Stop::default(), &mut |info| {
        trace.push((info.nodes, info.value));
    });
    trace
}

fn depth(turns: u32) -> Style {
    Style::of(SearchLimit::Depth(turns))
}

fn analyse(engine: &mut MillEngine, at: Position) {
    let (first, _) = values(engine, &at, 30_000)[0];
    engine.best_line(&at, first, 8, &Stop::default());
    engine.values(&at, Budget::Time(Duration::ZERO), &Stop::default());
}

#[test]
fn what_one_move_found_serves_the_next_whatever_is_asked_between_them() {
    let (at, mut engine) = (position(Preset::Molle, MIDDLE_GAME), engine(Preset::Molle.rules()));
    let nodes = |engine: &mut MillEngine| trace(engine, at, depth(9)).last().unwrap().0;
    let first = nodes(&mut engine);
    analyse(&mut engine, at);
    trace(&mut engine, at, depth(3));
    engine.accepts_end(&History::new(at), at.turn(), &Stop::default());
    assert!(nodes(&mut engine) < first / 2);
}

#[test]
fn a_level_learns_nothing_from_a_hint_or_an_analysis() {
    let at = position(Preset::Molle, MIDDLE_GAME);
    for level in Level::all().filter(|&level| level != Level::MAX) {
        let style = Style { time: None, ..Style::of(SearchLimit::Level(level)) };
        // Each engine makes two searches first, so that both draw the same random numbers after.
        let after = |earlier: [u32; 2], analyses: bool| {
            let mut engine = engine(Preset::Molle.rules());
            if analyses {
                analyse(&mut engine, at);
            }
            earlier.into_iter().for_each(|turns| drop(trace(&mut engine, at, depth(turns))));
            trace(&mut engine, at, style)
        };
        assert_eq!(after([9, 6], true), after([1, 1], false), "level {level}");
    }
}

#[test]
fn nothing_found_under_other_rules_is_used() {
    let [molle, tournament] =
        [Preset::Molle, Preset::Tournament].map(|preset| position(preset, MIDDLE_GAME));
    let after = |earlier: u32| {
        let mut engine = engine(Preset::Tournament.rules());
        trace(&mut engine, molle, Style { tables: false, ..depth(earlier) });
        trace(&mut engine, tournament, Style { tables: false, ..depth(8) })
    };
    assert_eq!(after(9), after(1));
}

#[test]
fn a_panic_in_a_search_on_several_threads_reaches_the_caller_and_the_engine_goes_on() {
    let (at, mut engine) = (position(Preset::Molle, MIDDLE_GAME), engine(Preset::Molle.rules()));
    engine.set_threads(3);
    let search = AssertUnwindSafe(|| {
        engine.play(&History::new(at), Style::FULL, &Stop::default(), &mut |_| panic!("on purpose"))
    });
    assert!(catch_unwind(search).is_err());
    assert_eq!(trace(&mut engine, at, depth(7)).len(), 7);
}
