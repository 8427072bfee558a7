//! The exact values of the sowing games.

use std::collections::HashMap;

use fastrand::Rng;
use sowmill::engine::obridjie::{EndgameTable, ObridjieEngine, boards};
use sowmill::engine::{Budget, GameEngine, Stop, Value};
use sowmill::game::History;
use sowmill::rules::BySide;
use sowmill::rules::obridjie::SowingRules::{self, Obridjie, Whyo};
use sowmill::rules::obridjie::{Position as Board, Setup};
use sowmill::{Match, Position, Side, Variant};

use crate::support::{after, engine, lead, leads, leads_in, obridjie, position, start, stopped};

/// The plainest solution there is: list every position that can arise, and revise the values from
/// "the stores stay as they are" until none changes. Positions in `dead` end the game.
fn plain_value(start: Position, dead: &[Position]) -> i32 {
    let mut positions = vec![start];
    let mut places = HashMap::new();
    let mut moves: Vec<Vec<Result<usize, i32>>> = Vec::new();
    while let Some(&position) = positions.get(moves.len()) {
        let target = |mv| match position.play(mv).unwrap() {
            (next, outcome) if outcome.is_some() || dead.contains(&next) => Err(-lead(next)),
            (next, _) => Ok(*places.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })),
        };
        moves.push(position.legal_moves().into_iter().map(target).collect());
    }
    let seeds = |place: usize| match positions[place] {
        Position::Obridjie(board) => board.seeds_left(),
        _ => unreachable!(),
    };
    let mut values: Vec<i32> = positions.iter().map(|&position| lead(position)).collect();
    for left in (0..=48).step_by(4) {
        let layer: Vec<_> = (0..positions.len()).filter(|&place| seeds(place) == left).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &place in layer.iter().rev() {
                let worth = moves[place].iter().map(|to| to.map_or_else(|v| v, |to| -values[to]));
                let best = worth.max().unwrap_or(values[place]);
                changed |= std::mem::replace(&mut values[place], best) != best;
            }
        }
    }
    values[0]
}

/// The games take turns, so that one engine would mix them up if it could.
#[test]
fn every_value_of_the_samples_holds() {
    let rows = |rules, file: &'static str| file.lines().skip(1).map(move |row| (rules, row));
    let mut rows: Vec<_> = rows(Obridjie, include_str!("../data/obridjie-values.tsv"))
        .chain(rows(Whyo, include_str!("../data/whyo-values.tsv")))
        .collect();
    rows.sort_by_key(|&(_, row)| std::cmp::Reverse(row));
    assert!(rows.len() > 170);
    for (rules, row) in rows {
        let (text, expected) = row.split_once('\t').unwrap();
        let values = leads(&Match::new(position(rules, text)));
        assert!(values.is_sorted_by_key(|(_, lead)| -lead));
        let mut found: Vec<_> = values.iter().map(|(mv, lead)| format!("{mv}={lead}")).collect();
        found.sort();
        assert_eq!(found.join(" "), expected, "{rules:?} {text}");
    }
}

/// The solver's own table ends at eight seeds, so it must find its way through these circles.
#[test]
fn the_search_agrees_with_retrograde_analysis_where_play_can_cycle() {
    for rules in [Obridjie, Whyo] {
        let table = EndgameTable::build(rules, 12);
        for board in boards(rules, 12).step_by(59) {
            let game = Match::new(Position::Obridjie(board));
            let found = leads(&game).first().map_or(lead(game.position()), |best| best.1);
            let expected = lead(game.position()) + 4 * table.gain(&board).unwrap();
            assert_eq!(found, expected, "{rules:?} {board}");
        }
    }
}

#[test]
fn small_boards_have_the_value_that_the_plainest_solution_gives() {
    for board in SowingRules::ALL.into_iter().flat_map(|rules| boards(rules, 8).step_by(37_499)) {
        let game = Match::new(Position::Obridjie(board));
        if let Some(&(_, best)) = leads(&game).first() {
            assert_eq!(best, plain_value(game.position(), &[]), "{board:?}");
        }
    }
}

/// If two boards shared a key in the cache, one would get the other's value.
#[test]
fn with_more_than_31_seeds_in_a_pit_each_value_follows_from_the_replies() {
    for seed in 0..12 {
        let (mut random, mut pits) = (Rng::with_seed(seed), [0; 12]);
        pits[seed as usize] = 32;
        (0..4).for_each(|_| pits[random.usize(..12)] += 1);
        pits[random.usize(..6)] += 2;
        pits[random.usize(6..12)] += 2;
        let board =
            Board::new(Setup { pits, stores: BySide([4, 4]), turn: Side::First, rules: Obridjie })
                .unwrap();
        let position = Position::Obridjie(board);
        let fresh =
            ObridjieEngine::isolated().values(&position, Budget::Nodes(1), &Stop::default());
        for ((mv, value), (_, unshared)) in leads(&Match::new(position)).into_iter().zip(fresh) {
            let (next, outcome) = position.play(mv).unwrap();
            let reply = outcome.map_or_else(|| leads(&Match::new(next))[0].1, |_| lead(next));
            assert_eq!((value, unshared), (-reply, Value::Final(value)), "{position} {mv}");
        }
    }
}

#[test]
fn an_endless_relay_is_worth_the_stores_as_it_leaves_them() {
    for (position, pit, expected) in
        [("2-1-0-1-3-1-0-1-0-2-1-0-20-16-S", "E", 4), ("1-3-1-0-2-1-0-1-0-4-0-3-16-16-S", "B", -4)]
    {
        let mv = obridjie(position).parse_move(pit).unwrap();
        assert!(leads(&Match::new(obridjie(position))).contains(&(mv, expected)));
    }
}

#[test]
fn a_position_that_has_come_twice_counts_as_the_end() {
    SowingRules::ALL.into_iter().for_each(minds_a_position_that_has_come_twice);
}

fn minds_a_position_that_has_come_twice(rules: SowingRules) {
    // The plain solution is slow, so it checks one value that changes and one that does not.
    let (mut random, mut checked) = (Rng::with_seed(1), [false; 2]);
    for board in boards(rules, 8).step_by(1201) {
        let position = Position::Obridjie(board);
        let Some(&(best, free)) = leads(&Match::new(position)).first() else { continue };
        let mut dead = position.play(best).unwrap().0;
        if random.bool() && dead.outcome().is_none() {
            dead = dead.play(leads(&Match::new(dead))[0].0).unwrap().0;
        }
        let Position::Obridjie(later) = dead else { unreachable!() };
        if free == lead(position) || later.seeds_left() != 8 {
            continue;
        }
        let mut history = History { position, earlier: vec![dead, dead], draw_rules: true };
        let value = |history: &History| leads_in(history)[0].1;
        let minded = value(&history);
        if !std::mem::replace(&mut checked[usize::from(minded != free)], true) {
            assert_eq!(minded, plain_value(position, &[dead]), "{position} with {dead}");
        }
        history.draw_rules = false;
        assert_eq!(value(&history), free);
    }
    assert_eq!(checked, [true; 2], "{rules:?}");
}

#[test]
fn the_best_line_keeps_the_value() {
    for (rules, turns) in [(Obridjie, 12), (Whyo, 6)] {
        let mut game = after(start(rules), "C d A a");
        let (first, mut value) = leads(&game)[0];
        let line = engine().best_line(&game.position(), first, turns, &Stop::default());
        assert_eq!((line[0], line.len()), (first, turns));
        for mv in line {
            assert!(leads(&game).contains(&(mv, value)));
            game.play(mv).unwrap();
            value = -value;
        }
    }
}

#[test]
fn a_stopped_search_gives_no_values_and_spoils_none() {
    let (mut engine, position) =
        (ObridjieEngine::isolated(), after(Variant::Obridjie.start(), "C d A a").position());
    assert_eq!(engine.values(&position, Budget::Nodes(1), &stopped()), []);
    let values = engine.values(&position, Budget::Nodes(1), &Stop::default());
    assert_eq!(values[0].1, Value::Final(leads(&Match::new(position))[0].1));
}
