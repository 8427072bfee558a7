//! What holds in every position of seeded random games, under rules drawn at random.

use std::collections::HashSet;

use fastrand::Rng;
use sowmill::rules::mill::{self, Event, Grid, Point, Points};
use sowmill::rules::{Game, Rules};
use sowmill::{Blocked, Double, Match, MillRules, Position, Slide, Take};

use sowmill_test_support::random_rules::random_mill;

/// A random game in which placements are drawn towards double mills, which are otherwise rare.
fn positions(start: Position, random: &mut Rng) -> Vec<Position> {
    let mut game = Match::new(start);
    let promise = |position: &Position, mv| {
        let Ok((Position::Mill(next), _)) = position.play(mv) else { return 0 };
        let view = next.mover_view();
        let open = view.other.points.double_completions(next.rules().grid()) & view.free();
        open.size() * (u32::from(view.other.hand) + u32::from(next.rules().diagonals))
    };
    while game.outcome().is_none() && game.played().len() < 200 {
        let (position, mut moves) = (game.position(), game.position().legal_moves());
        random.shuffle(&mut moves);
        moves.truncate(12);
        game.play(moves.into_iter().max_by_key(|&mv| promise(&position, mv)).unwrap()).unwrap();
    }
    game.history().earlier.into_iter().chain([game.position()]).collect()
}

fn mill_boards(games: u64) -> impl Iterator<Item = mill::Position> {
    let one_game = |seed| {
        let mut random = Rng::with_seed(seed);
        let variant = random_mill(&mut random);
        // Random play hardly ever blocks a player, so some games begin that way.
        let blocked = variant.parse_position("BBB/.W./.../BW...W/.../.../W.. b 0 0 0").unwrap();
        positions(if seed % 20 == 0 { blocked } else { variant.start() }, &mut random)
    };
    let all = (0..games).flat_map(one_game);
    all.filter_map(|at| if let Position::Mill(board) = at { Some(board) } else { None })
}

fn moves(board: &mill::Position) -> Vec<mill::Move> {
    let mut moves = Vec::new();
    board.each_move(|mv| moves.push(mv));
    moves
}

fn mills_through(point: Point, pieces: Points, grid: Grid) -> usize {
    grid.lines().filter(|&line| line.has(point) && line & pieces == line).count()
}

fn takeable(pieces: Points, rules: MillRules) -> Points {
    let loose: Points =
        pieces.filter(|&point| mills_through(point, pieces, rules.grid()) == 0).collect();
    if rules.take == Take::Any || loose.is_empty() { pieces } else { loose }
}

/// The rules as they are written: line by line, and one capture after the other.
fn moves_plainly(board: &mill::Position) -> HashSet<mill::Move> {
    let (rules, mover) = (board.rules(), board.turn());
    let (own, other) = (board.pieces(mover), board.pieces(!mover));
    let flies = rules.flying && own.size() == 3 && board.hand(mover) == 0;
    let mut origins = Vec::new();
    if board.material(mover) < 3 || board.free().is_empty() {
        return HashSet::new();
    }
    if board.hand(mover) > 0 {
        origins.push(None);
    }
    if board.hand(mover) == 0 || rules.slide == Slide::Early {
        origins.extend(own.map(Some));
    }
    let mut moves = HashSet::new();
    for from in origins {
        let reaches =
            |&to: &Point| from.is_none_or(|from| flies || from.neighbours(rules.grid()).has(to));
        for to in board.free().filter(reaches) {
            let pieces = own.filter(|&point| Some(point) != from).chain([to]).collect();
            let most = if rules.double == Double::Two { 2 } else { 1 };
            let mut takes = vec![Points::NONE];
            for _ in 0..mills_through(to, pieces, rules.grid()).min(most) {
                let more = |taken: Points| {
                    let next = takeable(other ^ taken, rules);
                    if next.is_empty() || board.material(!mover) - taken.size() < 3 {
                        return vec![taken];
                    }
                    next.map(|point| taken | Points::of(point)).collect()
                };
                takes = takes.into_iter().flat_map(more).collect();
            }
            moves.extend(takes.into_iter().map(|take| mill::Move::Piece { from, to, take }));
        }
    }
    if moves.is_empty() && rules.blocked == Blocked::Pass {
        moves.insert(mill::Move::Pass);
    }
    moves
}

fn takes_two(mv: &mill::Move) -> bool {
    matches!(mv, mill::Move::Piece { take, .. } if take.size() == 2)
}

#[test]
fn the_mill_moves_listed_agree_with_a_plain_reading_of_the_rules() {
    let (mut doubles, mut double_slides, mut passes, mut grounded) = (0, 0, 0, 0);
    for board in mill_boards(200) {
        let (listed, plain) = (moves(&board), moves_plainly(&board));
        assert_eq!(listed.len(), plain.len(), "{}: {board}", board.rules());
        assert_eq!(HashSet::from_iter(listed), plain, "{}: {board}", board.rules());
        assert_eq!(plain.is_empty(), board.outcome().is_some(), "{board}");
        doubles += u32::from(plain.iter().any(takes_two));
        double_slides += u32::from(board.hand(board.turn()) == 0 && plain.iter().any(takes_two));
        passes += u32::from(plain.contains(&mill::Move::Pass));
        grounded += u32::from(!board.rules().flying && board.material(board.turn()) == 3);
    }
    assert!(double_slides > 0);
    assert!(doubles > 50 && passes > 0 && grounded > 50, "{doubles} {passes} {grounded}");
}

#[test]
fn the_events_of_a_mill_turn_take_in_a_legal_order_and_lead_to_its_position() {
    for board in mill_boards(80) {
        for mv in moves(&board) {
            let (mut next, mut events, mover) = (board, Vec::new(), board.turn());
            next.make(mv, &mut events);
            let (mut shown, mut mills, mut left) = (board.setup(), 0, board.pieces(!mover));
            for event in events {
                match event {
                    Event::Place { to } => {
                        shown.hands[mover] -= 1;
                        shown.points[to.index()] = Some(mover);
                    }
                    Event::Slide { from, to } => shown.points.swap(from.index(), to.index()),
                    Event::Mill { line } => {
                        let own = line.filter(|point| shown.points[point.index()] == Some(mover));
                        assert_eq!(own.count(), 3);
                        mills += 1;
                    }
                    Event::Take { point } => {
                        assert!(takeable(left, board.rules()).has(point), "{board} {mv}");
                        assert_eq!(shown.points[point.index()].take(), Some(!mover));
                        left = left ^ Points::of(point);
                    }
                    Event::Pass => {}
                }
            }
            let taken = board.pieces(!mover).size() - left.size();
            assert!(taken <= mills && (taken > 0 || mills == 0 || left.is_empty()), "{board} {mv}");
            (shown.turn, shown.quiet_turns) = (!mover, next.quiet_turns());
            assert_eq!(mill::Position::new(shown), Ok(next), "{board} {mv}");
        }
    }
}

#[test]
fn the_mill_moves_listed_are_exactly_those_accepted() {
    let optional = || Points::ALL.map(Some).chain([None]);
    for (nth, board) in mill_boards(30).enumerate() {
        let listed: HashSet<_> = moves(&board).into_iter().collect();
        if nth % 40 != 0 && !listed.iter().any(takes_two) {
            continue;
        }
        // Every set of up to two among the opposing pieces and one other point.
        let targets = board.pieces(!board.turn()) | Points::of(Point::new(nth % 24));
        let pairs = targets.flat_map(|one| targets.map(move |two| Points::from_iter([one, two])));
        let mut accepted = HashSet::new();
        for take in pairs.chain([Points::NONE]) {
            let to_any = |from| Points::ALL.map(move |to| mill::Move::Piece { from, to, take });
            let tried = optional().flat_map(to_any).chain([mill::Move::Pass]);
            accepted.extend(tried.filter(|&mv| board.check(mv).is_ok()));
        }
        assert_eq!(accepted, listed, "{}: {board}", board.rules());
    }
}

#[test]
fn notation_round_trips() {
    let mut random = Rng::with_seed(1);
    let mut variants: Vec<_> = (0..60).map(|_| random_mill(&mut random)).collect();
    variants.extend(Game::Obridjie.named_variants().repeat(20));
    for variant in variants {
        assert_eq!(variant.to_string().parse(), Ok(variant));
        for position in positions(variant.start(), &mut random) {
            assert_eq!(position.variant(), variant);
            assert_eq!(variant.parse_position(&position.to_string()), Ok(position));
            for mv in position.legal_moves() {
                assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
                assert_eq!(position.parse_move(&mv.to_string().to_uppercase()), Ok(mv));
            }
        }
    }
}

#[test]
fn closing_slides_are_those_that_end_in_a_mill() {
    let mut random = Rng::with_seed(1);
    for grid in [Grid::PLAIN, Grid::DIAGONALS].repeat(10_000) {
        let own = Points(random.u32(..)) & Points::ALL;
        let free = Points(random.u32(..)) & !own;
        let (mut movers, mut ends) = (Points::NONE, Points::NONE);
        for from in own {
            for to in from.neighbours(grid) & free {
                if mills_through(to, own ^ Points::of(from) ^ Points::of(to), grid) > 0 {
                    (movers, ends) = (movers | Points::of(from), ends | Points::of(to));
                }
            }
        }
        assert_eq!(own.closing_slides(free, grid), (movers, ends), "{own:?} {free:?}");
    }
}
