//! What holds in every position of seeded random games.

use std::collections::HashSet;

use fastrand::Rng;
use sowmill::engine::obridjie::boards;
use sowmill::rules::{BySide, Rules, mill, obridjie};
use sowmill::{Match, Move, Position, Preset, Side, Variant};

const VARIANTS: [Variant; 3] =
    [Variant::Obridjie, Variant::Mill(Preset::Molle), Variant::Mill(Preset::Tournament)];

fn positions(variant: Variant, games: u64) -> Vec<Position> {
    let one_game = |seed| {
        let (mut random, mut game) = (Rng::with_seed(seed), Match::new(variant.start()));
        while game.outcome().is_none() {
            game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
        game.history().earlier.into_iter().chain([game.position()])
    };
    (0..games).flat_map(one_game).collect()
}

fn mill_boards(games: u64) -> impl Iterator<Item = mill::Position> {
    let all = VARIANTS.into_iter().flat_map(move |variant| positions(variant, games));
    all.filter_map(|at| if let Position::Mill(board) = at { Some(board) } else { None })
}

/// Boards from play, from among those with twelve seeds, and with one pit of any size.
fn obridjie_boards() -> impl Iterator<Item = obridjie::Position> {
    let heaped = (0..3000).map(|seed| {
        let (mut random, mut pits) = (Rng::with_seed(seed), [0; 12]);
        pits[random.usize(..6)] = random.u8(..=48);
        (pits.iter().sum::<u8>()..48).for_each(|_| pits[random.usize(..12)] += 1);
        let setup = obridjie::Setup { pits, stores: BySide([0, 0]), turn: Side::First };
        obridjie::Position::new(setup).unwrap()
    });
    let played = positions(Variant::Obridjie, 300).into_iter();
    let played =
        played.filter_map(|at| if let Position::Obridjie(b) = at { Some(b) } else { None });
    let endless_after_a_capture = "1-3-1-0-2-1-0-1-0-4-0-3-16-16-S".parse();
    played.chain(boards(12).step_by(11)).chain(heaped).chain(endless_after_a_capture)
}

fn moves<R: Rules>(board: &R) -> Vec<R::Move> {
    let mut moves = Vec::new();
    board.each_move(|mv| moves.push(mv));
    moves
}

/// The rules as they are written: seed by seed, with every lift remembered.
fn sow_plainly(mut setup: obridjie::Setup, mut pit: usize) -> (obridjie::Setup, bool) {
    let mut lifts = HashSet::new();
    let mover = setup.turn;
    setup.turn = !mover;
    while lifts.insert((setup.pits, pit)) {
        for left in (0..std::mem::take(&mut setup.pits[pit])).rev() {
            pit = (pit + 1) % 12;
            setup.pits[pit] += 1;
            if setup.pits[pit] == 4 {
                setup.pits[pit] = 0;
                setup.stores[if left == 0 { mover } else { Side::BOTH[pit / 6] }] += 4;
            }
        }
        if setup.pits[pit] <= 1 {
            return (setup, false);
        }
    }
    (setup, true)
}

#[test]
fn sowing_and_endless_relays_agree_with_a_plain_reading_of_the_rules() {
    let (mut endless_relays, mut after_a_capture) = (0, 0);
    for board in obridjie_boards() {
        for pit in moves(&board) {
            let mut next = board;
            let endless = next.sow(pit, &mut ());
            assert_eq!((next.setup(), endless), sow_plainly(board.setup(), pit.index()), "{board}");
            endless_relays += u32::from(endless);
            after_a_capture += u32::from(endless && next.seeds_left() < board.seeds_left());
        }
    }
    assert!(endless_relays > after_a_capture && after_a_capture > 0, "{endless_relays}");
}

#[test]
fn the_events_of_a_sowing_conserve_the_seeds_and_lead_to_its_position() {
    for board in obridjie_boards() {
        for pit in moves(&board) {
            let (mut next, mut events) = (board, Vec::new());
            let endless = next.sow(pit, &mut events);
            let (mut shown, mut hand) = (board.setup(), 0);
            for &event in &events {
                match event {
                    obridjie::Event::Lift { pit, seeds } => {
                        assert_eq!((hand, seeds), (0, shown.pits[pit.index()]));
                        hand = std::mem::take(&mut shown.pits[pit.index()]);
                    }
                    obridjie::Event::Drop { pit } => {
                        hand -= 1;
                        shown.pits[pit.index()] += 1;
                    }
                    obridjie::Event::Capture { pit, by } => {
                        assert_eq!(std::mem::take(&mut shown.pits[pit.index()]), 4);
                        shown.stores[by] += 4;
                    }
                    obridjie::Event::Endless { .. } => {}
                }
            }
            assert_eq!(matches!(events.last(), Some(obridjie::Event::Endless { .. })), endless);
            shown.turn = !shown.turn;
            assert_eq!(obridjie::Position::new(shown), Ok(next), "{board} {pit}");
            assert_eq!(
                Position::Obridjie(board).play(Move::Obridjie(pit)).unwrap().0,
                Position::Obridjie(next)
            );
        }
    }
}

#[test]
fn the_events_of_a_mill_turn_conserve_the_pieces_and_lead_to_its_position() {
    for board in mill_boards(40) {
        for mv in moves(&board) {
            let (mut next, mut events, mover) = (board, Vec::new(), board.turn());
            next.make(mv, &mut events);
            let (mut shown, mut mills, mut taken) = (board.setup(), 0, 0);
            for event in events {
                match event {
                    mill::Event::Place { to } => {
                        shown.hands[mover] -= 1;
                        shown.points[to.index()] = Some(mover);
                    }
                    mill::Event::Slide { from, to } => shown.points.swap(from.index(), to.index()),
                    mill::Event::Mill { line } => {
                        assert_eq!(
                            line.filter(|p| shown.points[p.index()] == Some(mover)).count(),
                            3
                        );
                        mills += 1;
                    }
                    mill::Event::Take { point } => {
                        assert_eq!(shown.points[point.index()].take(), Some(!mover));
                        taken += 1;
                    }
                    mill::Event::Pass => {}
                }
            }
            assert_eq!(taken, mills.min(1).min(board.pieces(!mover).size()), "{board} {mv}");
            assert_eq!(next.material(mover), board.material(mover));
            assert_eq!(next.material(!mover) + taken, board.material(!mover));
            (shown.turn, shown.quiet_turns) = (!mover, next.quiet_turns());
            assert_eq!(mill::Position::new(shown), Ok(next), "{board} {mv}");
        }
    }
}

#[test]
fn the_mill_moves_listed_are_exactly_those_accepted() {
    let optional = || mill::Points::ALL.map(Some).chain([None]);
    let steps = optional().flat_map(|from| mill::Points::ALL.map(move |to| (from, to)));
    let all: Vec<_> = steps
        .flat_map(|(from, to)| {
            optional().map(move |take| mill::Move::Piece {
                from,
                to,
                take: take.into_iter().collect(),
            })
        })
        .chain([mill::Move::Pass])
        .collect();
    for board in mill_boards(10).step_by(7) {
        let listed = moves(&board);
        let accepted: Vec<_> = all.iter().filter(|&&mv| board.check(mv).is_ok()).collect();
        assert_eq!(accepted.len(), listed.len(), "{board}");
        assert!(accepted.iter().all(|mv| listed.contains(mv)), "{board}");
    }
}

#[test]
fn notation_round_trips() {
    for variant in VARIANTS {
        assert_eq!(Variant::from_name(&variant.to_string()), Some(variant));
        for position in positions(variant, 30) {
            assert_eq!(variant.parse_position(&position.to_string()), Ok(position));
            for mv in position.legal_moves() {
                assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
                assert_eq!(position.parse_move(&mv.to_string().to_uppercase()), Ok(mv));
            }
        }
    }
}
