//! The sowing of all three games against a plain reading of their rules.

use std::collections::HashSet;

use fastrand::Rng;
use sowmill::rules::obridjie::{Event, Pit, Position, Setup, SowingRules, SweepCause};
use sowmill::rules::{BySide, Rules, Side};

fn moves(board: &Position) -> Vec<Pit> {
    let mut moves = Vec::new();
    board.each_move(|pit| moves.push(pit));
    moves
}

/// Boards from random games, with seeds strewn at random, and with one pit of any size.
fn boards(rules: SowingRules) -> Vec<Position> {
    let mut random = Rng::with_seed(1);
    let mut boards = Vec::new();
    for _ in 0..300 {
        let mut board = Position::start(rules);
        for _ in 0..100 {
            boards.push(board);
            if random.choice(moves(&board)).is_none_or(|pit| board.sow(pit, &mut ())) {
                break;
            }
        }
    }
    for round in 0..60_000 {
        let seeds = if round < 6000 { 4 * random.u8(1..=12) } else { 4 * random.u8(2..=4) };
        let mut pits = [0; 12];
        pits[random.usize(..12)] = if round < 3000 { random.u8(..=seeds) } else { 0 };
        (pits.iter().sum()..seeds).for_each(|_| pits[random.usize(..12)] += 1);
        let turn = Side::BOTH[random.usize(..2)];
        let setup = Setup { pits, stores: BySide([48 - seeds, 0]), turn, rules };
        boards.push(Position::new(setup).unwrap());
    }
    boards.push(Position::parse("1-3-1-0-2-1-0-1-0-4-0-3-16-16-S", rules).unwrap());
    boards
}

/// The rules as they are written: seed by seed, with every lift remembered.
fn sow_plainly(mut setup: Setup, mut pit: usize) -> (Setup, bool) {
    let mut lifts = HashSet::new();
    let mover = setup.turn;
    let jerin = setup.rules == SowingRules::Jerin;
    let take_all = |mut setup: Setup, hand: u8| {
        setup.stores[mover] += hand + std::mem::take(&mut setup.pits).iter().sum::<u8>();
        (setup, false)
    };
    setup.turn = !mover;
    while lifts.insert((setup.pits, pit)) {
        for hand in (0..std::mem::take(&mut setup.pits[pit])).rev() {
            pit = (pit + 1) % 12;
            setup.pits[pit] += 1;
            let owner = Side::BOTH[pit / 6];
            if setup.pits[pit] == 4 && jerin && hand + setup.pits.iter().sum::<u8>() <= 8 {
                return take_all(setup, hand);
            } else if setup.pits[pit] == 4 && (!jerin || owner == mover) {
                setup.pits[pit] = 0;
                setup.stores[if hand == 0 { mover } else { owner }] += 4;
            }
        }
        if setup.pits[pit] <= 1 {
            let is_bare = Pit::row(!mover).all(|pit| setup.pits[pit.index()] == 0);
            let sweeps = is_bare && setup.rules == SowingRules::Whyo;
            return if sweeps { take_all(setup, 0) } else { (setup, false) };
        }
    }
    (setup, true)
}

#[test]
fn sowing_and_endless_relays_agree_with_a_plain_reading_of_the_rules() {
    for rules in SowingRules::ALL {
        let (mut endless_relays, mut after_a_capture) = (0, 0);
        for board in boards(rules) {
            for pit in moves(&board) {
                let mut next = board;
                let endless = next.sow(pit, &mut ());
                let expected = sow_plainly(board.setup(), pit.index());
                assert_eq!((next.setup(), endless), expected, "{board} {pit}");
                endless_relays += u32::from(endless);
                after_a_capture += u32::from(endless && next.seeds_left() < board.seeds_left());
            }
        }
        assert!(endless_relays > after_a_capture && after_a_capture > 0, "{rules:?}");
    }
}

/// The board that a watcher has after these events, each of which must fit what is there.
fn follow(mut shown: Setup, events: &[Event]) -> Setup {
    let (mut hand, mut latest) = (0, None);
    for &event in events {
        match event {
            Event::Lift { pit, seeds } => {
                assert_eq!((hand, seeds), (0, shown.pits[pit.index()]));
                hand = std::mem::take(&mut shown.pits[pit.index()]);
            }
            Event::Drop { pit } => {
                (hand, latest) = (hand - 1, Some(pit));
                shown.pits[pit.index()] += 1;
            }
            Event::Capture { pit, by } => {
                assert_eq!(std::mem::take(&mut shown.pits[pit.index()]), 4);
                shown.stores[by] += 4;
            }
            Event::Sweep { pit, by, seeds, cause } => {
                assert_eq!((Some(pit), by, Some(&event)), (latest, shown.turn, events.last()));
                assert!(match cause {
                    SweepCause::EmptyRow => Pit::row(!by).all(|pit| shown.pits[pit.index()] == 0),
                    SweepCause::LastEight => seeds <= 8 && shown.pits[pit.index()] == 4,
                });
                let on_board: u8 = std::mem::take(&mut shown.pits).iter().sum();
                assert!(seeds > 0 && seeds == on_board + std::mem::take(&mut hand));
                shown.stores[by] += seeds;
            }
            Event::Endless { .. } => {}
        }
    }
    Setup { turn: !shown.turn, ..shown }
}

#[test]
fn the_events_of_a_sowing_conserve_the_seeds_and_lead_to_its_position() {
    let causes = [None, Some(SweepCause::EmptyRow), Some(SweepCause::LastEight)];
    for (rules, expected) in SowingRules::ALL.into_iter().zip(causes) {
        let mut swept = None;
        for board in boards(rules) {
            for pit in moves(&board) {
                let (mut told, mut silent, mut events) = (board, board, Vec::new());
                let endless = told.sow(pit, &mut events);
                assert_eq!((silent.sow(pit, &mut ()), silent), (endless, told));
                assert_eq!(matches!(events.last(), Some(Event::Endless { .. })), endless);
                assert_eq!(follow(board.setup(), &events), told.setup(), "{board} {pit}");
                if let Some(&Event::Sweep { cause, .. }) = events.last() {
                    swept = Some(cause);
                    assert_eq!(swept, expected);
                }
            }
        }
        assert_eq!(swept, expected);
    }
}
