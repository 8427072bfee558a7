//! How the computer plays on the sowing board.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use sowmill::engine::obridjie::{ObridjieEngine, boards};
use sowmill::engine::{GameEngine, SearchLimit, Stop};
use sowmill::game::History;
use sowmill::rules::obridjie::SowingRules::{self, Obridjie, Whyo};
use sowmill::{Level, Match, Move, Position, Side, Variant};

use crate::support::{
    PERFECT, after, choose, engine, lead, leads, leads_in, level, obridjie, position, start,
    stopped,
};

/// Plays on until the game is over, and gives the lead of the side that was to move.
fn play_out(mut game: Match, mut opponent: impl FnMut(&Match) -> Move) -> i32 {
    let side = game.position().turn();
    while game.outcome().is_none() {
        let own = game.position().turn() == side;
        let mv =
            if own { choose(&game, PERFECT, game.played().len() as u64) } else { opponent(&game) };
        game.play(mv).unwrap();
    }
    lead(game.position()) * if game.position().turn() == side { 1 } else { -1 }
}

/// Boards on which the mover wins a four, but not at once.
fn slow_gains(rules: SowingRules) -> impl Iterator<Item = (Match, i32)> {
    boards(rules, 8).step_by(97).chain(boards(rules, 12).step_by(4999)).filter_map(|board| {
        let game = Match::new(Position::Obridjie(board));
        let &(mv, value) = leads(&game).first()?;
        let at_once = -lead(game.position().play(mv).unwrap().0);
        (value > lead(game.position()) && value > at_once).then_some((game, value))
    })
}

#[test]
fn perfect_play_collects_a_won_four_against_a_defender_who_seeks_repetition() {
    let stubborn = |game: &Match| {
        let (values, seen) = (leads(game), game.history().earlier);
        let best = values.iter().filter(|(_, value)| *value == values[0].1).map(|&(mv, _)| mv);
        best.max_by_key(|&mv| seen.contains(&game.position().play(mv).unwrap().0)).unwrap()
    };
    for rules in SowingRules::ALL {
        let games: Vec<_> = slow_gains(rules).collect();
        assert!(games.len() > 100);
        for (game, value) in games.iter().step_by(games.len() / 30) {
            assert_eq!(play_out(game.clone(), stubborn), *value, "{rules:?} {}", game.start());
        }
    }
}

#[test]
fn perfect_play_goes_round_a_position_that_has_come_twice() {
    SowingRules::ALL.into_iter().for_each(goes_round_a_position_that_has_come_twice);
}

fn goes_round_a_position_that_has_come_twice(rules: SowingRules) {
    let mut detours = 0;
    for (game, value) in slow_gains(rules).step_by(9) {
        let usual = choose(&game, PERFECT, 0);
        let dead = game.position().play(usual).unwrap().0;
        let history = History { earlier: vec![dead, dead], ..game.history() };
        let values = leads_in(&history);
        let chosen = engine().choose(&history, PERFECT, &Stop::default(), &mut |_| ()).unwrap();
        assert!(values.contains(&(chosen, values[0].1)), "{}", game.start());
        detours += u32::from(chosen != usual && values[0].1 == value);
    }
    assert!(detours > 0, "{rules:?}");
}

#[test]
fn perfect_north_wins_every_game() {
    for (seed, (rules, margin)) in
        (0..16).zip([(Obridjie, 4), (Whyo, 8), (Obridjie, 4)].into_iter().cycle())
    {
        let mut random = Rng::with_seed(seed);
        let game = after(start(rules), ["A", "B", "C", "D"][seed as usize % 4]);
        let south = |game: &Match| choose(game, level(1 + seed as u8 % 7), random.u64(..));
        assert!(play_out(game, south) >= margin, "seed {seed}");
    }
}

#[test]
fn among_equal_moves_it_varies() {
    let game = Match::new(obridjie("6-2-7-1-6-1-6-6-6-0-1-6-0-0-N"));
    let chosen: HashSet<_> = (0..40).map(|seed| choose(&game, PERFECT, seed).to_string()).collect();
    assert_eq!(chosen, ["a", "c", "e"].map(String::from).into());
}

#[test]
fn when_lost_it_keeps_the_value_and_leaves_ways_to_go_wrong() {
    let (mut by_choice, mut by_chance) = (0.0, 0.0);
    for seed in 0..80 {
        let (mut random, mut game) = (Rng::with_seed(seed), Match::new(Variant::Obridjie.start()));
        while game.outcome().is_none() && game.played().len() < 8 {
            game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
        let values = leads(&game);
        if game.outcome().is_some() || values[0].1 >= 0 {
            continue;
        }
        let share_of_errors = |mv| {
            let (next, outcome) = game.position().play(mv).unwrap();
            let replies = if outcome.is_none() { leads(&Match::new(next)) } else { Vec::new() };
            let errors = replies.iter().filter(|(_, value)| *value <= 0).count();
            errors as f32 / replies.len().max(1) as f32
        };
        let best = values.iter().filter(|(_, value)| *value == values[0].1);
        let shares: Vec<_> = best.map(|&(mv, _)| share_of_errors(mv)).collect();
        let chosen = choose(&game, PERFECT, seed);
        assert!(values.contains(&(chosen, values[0].1)), "{}", game.position());
        by_choice += share_of_errors(chosen);
        by_chance += shares.iter().sum::<f32>() / shares.len() as f32;
    }
    assert!(by_choice > by_chance + 1.0, "{by_choice} against {by_chance}");
}

#[test]
fn from_the_lost_side_it_often_beats_a_middling_level() {
    let wins = (0..4).filter(|&seed| {
        let mut random = Rng::with_seed(seed);
        let north = |game: &Match| choose(game, level(4), random.u64(..));
        play_out(Match::new(Variant::Obridjie.start()), north) > 0
    });
    assert!(wins.count() >= 2);
}

#[test]
fn every_level_takes_a_four_that_wins_on_the_spot() {
    let game = Match::new(obridjie("0-1-0-0-1-1-3-0-0-0-1-1-20-20-S"));
    for (level, seed) in Level::all().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(
            choose(&game, SearchLimit::Level(level), seed).to_string(),
            "F",
            "level {level}"
        );
    }
}

#[test]
fn every_level_sees_that_the_last_seeds_win() {
    for (rules, text, winning) in [
        (Whyo, "0-0-1-0-4-3-0-0-0-0-0-0-20-20-S", "C"),
        (SowingRules::Jerin, "0-1-0-0-0-2-3-0-0-0-1-1-20-20-S", "F"),
    ] {
        let game = Match::new(position(rules, text));
        for (level, seed) in Level::all().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
            let chosen = choose(&game, SearchLimit::Level(level), seed);
            assert_eq!(chosen.to_string(), winning, "{rules:?}, level {level}");
        }
    }
}

#[test]
fn a_seed_fixes_a_level_s_choices() {
    let game = after(Variant::Obridjie.start(), "C d");
    let choices = || (0..20).map(|seed| choose(&game, level(3), seed)).collect::<Vec<_>>();
    assert_eq!(choices(), choices());
    assert!(choices().iter().any(|&mv| mv != choices()[0]));
}

#[test]
fn stopped_or_out_of_time_it_still_has_a_legal_move() {
    for (limit, stop) in [
        (level(8), stopped()),
        (level(1), stopped()),
        (SearchLimit::Time(Duration::MAX), stopped()),
        (SearchLimit::Time(Duration::ZERO), Stop::default()),
        (SearchLimit::Depth(0), Stop::default()),
    ] {
        for history in SowingRules::ALL.map(|rules| History::new(start(rules))) {
            let mv = ObridjieEngine::isolated().choose(&history, limit, &stop, &mut |_| ());
            assert!(history.position.legal_moves().contains(&mv.unwrap()), "{limit:?}");
        }
    }
}

#[test]
fn with_an_empty_row_it_has_no_move() {
    let history = History::new(obridjie("0-0-0-0-0-0-1-1-1-1-0-0-24-20-S"));
    for limit in [level(1), level(5), PERFECT] {
        assert_eq!(engine().choose(&history, limit, &Stop::default(), &mut |_| ()), None);
    }
}

#[test]
fn it_accepts_an_end_that_costs_it_nothing() {
    let accepts = |position| {
        let history = History::new(obridjie(position));
        Side::BOTH.map(|side| engine().accepts_end(&history, side, &Stop::default()))
    };
    assert_eq!(accepts("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"), [true, false]);
    assert_eq!(accepts("0-1-0-0-1-1-3-0-0-0-1-1-20-20-S"), [false, true]);
    assert_eq!(accepts("1-0-0-1-0-0-1-0-0-1-0-0-24-20-S"), [true, true]);
}

#[test]
fn an_offer_is_judged_by_the_rules_of_the_game() {
    // North leads, and South can end the game with all eight seeds left on the board.
    let accepts = |rules| {
        let history = History::new(position(rules, "1-0-2-0-5-0-0-0-0-0-0-0-16-24-S"));
        engine().accepts_end(&history, Side::First, &Stop::default())
    };
    assert_eq!([Obridjie, Whyo].map(accepts), [true, false]);
}
