//! What holds in every position of seeded random games.

use fastrand::Rng;
use sowmill::rules::{Rules, mill};
use sowmill::{Match, Position, Preset, Variant};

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

fn moves<R: Rules>(board: &R) -> Vec<R::Move> {
    let mut moves = Vec::new();
    board.each_move(|mv| moves.push(mv));
    moves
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
