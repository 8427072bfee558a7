//! What the engine makes of a solution: values, play and review.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use sowmill::engine::mill::solution::{Folder, Material, Solution, SolutionError, TooFar};
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::review::{Mark, review};
use sowmill::engine::{Budget, Engine, GameEngine, SearchLimit, Stop, Value, Wdl};
use sowmill::game::History;
use sowmill::rules::mill::{self, MoverView};
use sowmill::{Level, Match, Move, Position, Variant};
use tempfile::TempDir;

use crate::{WALKING, changed, options, solve, solved};
use sowmill_test_support::plain::random_state;

/// Four pieces each, which the small tables do not hold until all of them are built.
const ENDING: Material = Material { hands: 0, mover: 4, waiting: 4 };
const PLACING: Material = Material { hands: 4, mover: 2, waiting: 2 };

type Files = Vec<(PathBuf, Vec<u8>)>;

/// The files of the small tables, and those of the solved game with four pieces each.
static FILES: LazyLock<[Files; 2]> = LazyLock::new(|| {
    let (cache, folder, _) = solved(WALKING, options(4, 8, 18));
    let tables = Tables::new(Some(cache.path().into()));
    tables.build_first(2, WALKING, &Stop::default(), &|_| ()).unwrap();
    [cache.path().into(), folder.path()].map(|folder| {
        let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
        let read =
            |file: fs::DirEntry| Some((file.file_name().into(), fs::read(file.path()).ok()?));
        files.filter_map(read).collect()
    })
});

fn write(files: &Files, folder: PathBuf) {
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
}

/// The small tables, in a cache without a solution.
fn unsolved() -> (TempDir, Tables) {
    let cache = tempfile::tempdir().unwrap();
    write(&FILES[0], cache.path().into());
    let tables = Tables::new(Some(cache.path().into()));
    (cache, tables)
}

/// An engine that has the solution, and a reader to hold it against.
struct Bench {
    engine: Engine,
    solution: Solution,
    random: fastrand::Rng,
    tables: Tables,
    _cache: TempDir,
}

fn mill(position: Position) -> mill::Position {
    let Position::Mill(position) = position else { panic!("{position} is not Mølle") };
    position
}

fn after(position: Position, mv: Move) -> Position {
    position.play(mv).unwrap().0
}

fn board(position: Position) -> MoverView {
    mill(position).mover_view()
}

fn with_count(position: Position, quiet_turns: u32) -> Position {
    let setup = mill::Setup { quiet_turns, ..mill(position).setup() };
    Position::Mill(mill::Position::new(setup).unwrap())
}

fn takes(mv: Move) -> bool {
    mv.to_string().contains('x')
}

impl Bench {
    fn new() -> Bench {
        let (cache, tables) = unsolved();
        let folder = Folder::new(cache.path(), WALKING);
        write(&FILES[1], folder.path());
        let mut engine = Engine::new(tables.clone());
        engine.reset(1);
        let (solution, random) = (Solution::open(&folder), fastrand::Rng::with_seed(1));
        Bench { engine, solution, random, tables, _cache: cache }
    }

    fn verdict(&mut self, position: Position) -> Wdl {
        self.solution.verdict(board(position)).unwrap()
    }

    fn result(&mut self, position: Position, mv: Move) -> Wdl {
        self.verdict(after(position, mv)).opposite()
    }

    fn distance(&mut self, position: Position) -> u32 {
        self.solution.distance(board(position)).unwrap().unwrap().into()
    }

    /// The next random position with this material and result that passes `test`.
    fn find(
        &mut self,
        material: Material,
        result: Wdl,
        test: impl Fn(&mut Bench, Position) -> bool,
    ) -> Position {
        for _ in 0..200_000 {
            let at = random_state(&mut self.random, material).position(WALKING, 0).unwrap();
            if at.outcome().is_none() && self.verdict(at) == result && test(self, at) {
                return at;
            }
        }
        panic!("no such position");
    }

    /// The moves with this result that take nothing, each after the distance that it leaves.
    fn quiet_moves(&mut self, at: Position, result: Wdl) -> Vec<(u32, Move)> {
        let mut moves = at.legal_moves();
        moves.retain(|&mv| !takes(mv) && self.result(at, mv) == result);
        let mut moves = Vec::from_iter(moves.iter().map(|&mv| (self.distance(after(at, mv)), mv)));
        moves.sort_by_key(|&(distance, _)| distance);
        moves
    }

    /// Too shallow a search to get anything right by itself.
    fn choose(&mut self, history: &History) -> Move {
        self.engine.choose(history, SearchLimit::Depth(1), &Stop::default(), &mut |_| ()).unwrap()
    }
}

#[test]
fn values_and_verdicts_give_the_result_of_every_move() {
    let (mut bench, stop) = (Bench::new(), Stop::default());
    let mut forms = HashSet::new();
    for material in [ENDING, PLACING, Material { hands: 1, mover: 3, waiting: 4 }] {
        for result in [Wdl::Win, Wdl::Draw, Wdl::Loss].repeat(4) {
            let at = bench.find(material, result, |_, _| true);
            let values = bench.engine.values(&at, Budget::Nodes(500), &stop);
            let verdicts = bench.engine.verdicts(&at, &stop);
            assert_eq!([values.len(), verdicts.len()], [at.legal_moves().len(); 2]);
            assert!(values.is_sorted_by_key(|(_, value)| -value.rank()));
            for (mv, value) in values {
                assert_eq!(value.wdl(), Some(bench.result(at, mv)), "{at} {mv}");
                assert!(verdicts.contains(&(mv, value.wdl())));
                forms.insert((matches!(value, Value::Proved(..)), value.wdl()));
            }
        }
    }
    assert!(forms.len() >= 5, "wins and losses come with and without their length: {forms:?}");
}

#[test]
fn the_small_tables_keep_their_exact_lengths() {
    let (_cache, tables) = unsolved();
    let (mut bench, mut plain) = (Bench::new(), Engine::new(tables));
    let at =
        bench.find(Material { waiting: 3, ..ENDING }, Wdl::Win, |bench, at| bench.distance(at) > 6);
    let values = |engine: &mut Engine| engine.values(&at, Budget::Nodes(1), &Stop::default());
    assert!(matches!(values(&mut bench.engine)[0].1, Value::Win(7..)));
    assert_eq!(values(&mut bench.engine), values(&mut plain));
}

#[test]
fn full_strength_and_its_lines_never_worsen_the_result() {
    let mut bench = Bench::new();
    for material in [ENDING, PLACING] {
        for result in [Wdl::Win, Wdl::Draw].repeat(10) {
            let can_err = |bench: &mut Bench, at: Position| {
                at.legal_moves().into_iter().any(|mv| bench.result(at, mv) < result)
            };
            let mut at = bench.find(material, result, can_err);
            let first = bench.choose(&History::new(at));
            for mv in bench.engine.best_line(&at, first, 6, &Stop::default()) {
                assert_eq!(bench.result(at, mv), bench.verdict(at), "{at} {mv}");
                at = after(at, mv);
            }
        }
    }
}

#[test]
fn the_winner_takes_the_shortest_way_to_a_capture_and_refuses_a_draw() {
    let mut bench = Bench::new();
    for _ in 0..10 {
        let at = bench.find(ENDING, Wdl::Win, |bench, at| bench.distance(at) > 6);
        let next = after(at, bench.choose(&History::new(at)));
        assert_eq!(bench.verdict(next), Wdl::Loss, "{at}");
        assert_eq!(bench.distance(next) + 1, bench.distance(at), "{at}");
        let mut accepts =
            |side| bench.engine.accepts_end(&History::new(at), side, &Stop::default());
        assert_eq!([accepts(at.turn()), accepts(!at.turn())], [false, true]);
    }
}

#[test]
fn while_placing_the_winner_forces_the_earliest_capture_too() {
    fn captures(bench: &mut Bench, at: Position) -> bool {
        at.legal_moves().into_iter().any(|mv| takes(mv) && bench.result(at, mv) == Wdl::Win)
    }
    fn forces(bench: &mut Bench, at: Position, mv: Move) -> bool {
        let next = after(at, mv);
        bench.result(at, mv) == Wdl::Win
            && next
                .legal_moves()
                .into_iter()
                .all(|mv| takes(mv) || captures(bench, after(next, mv)))
    }
    let mut bench = Bench::new();
    for _ in 0..5 {
        let at = bench.find(PLACING, Wdl::Win, |bench, at| {
            let mut wins = at.legal_moves();
            wins.retain(|&mv| bench.result(at, mv) == Wdl::Win);
            let quick = wins.iter().filter(|&&mv| forces(bench, at, mv)).count();
            !captures(bench, at) && (1..wins.len()).contains(&quick)
        });
        let mv = bench.choose(&History::new(at));
        assert!(forces(&mut bench, at, mv), "{at} {mv}");
    }
}

/// A game in which `twice` has occurred twice, so many turns before or after `at`.
fn history(bench: &mut Bench, at: Position, twice: Position, turns: usize) -> History {
    let mut earlier = Vec::from_iter((0..8).map(|_| bench.find(ENDING, Wdl::Draw, |_, _| true)));
    (earlier[turns % 2], earlier[turns % 2 + 4]) = (twice, twice);
    History { position: with_count(at, 8), earlier, draw_rules: true }
}

#[test]
fn the_winner_goes_round_a_position_that_would_occur_for_the_third_time() {
    let mut bench = Bench::new();
    let has_a_detour = |bench: &mut Bench, at: Position| {
        let moves = bench.quiet_moves(at, Wdl::Win);
        // The second way is too short to lead back through the first.
        matches!(moves[..], [(first @ 4.., _), (second, _), ..] if second == first + 2)
    };
    let mut detours = [0; 2];
    for _ in 0..10 {
        let at = bench.find(ENDING, Wdl::Win, has_a_detour);
        let shortest = bench.quiet_moves(at, Wdl::Win)[0].1;
        let next = after(at, shortest);
        let longest_defence = bench.quiet_moves(next, Wdl::Loss).pop().unwrap().1;
        for (turns, twice) in [(1, next), (2, after(next, longest_defence))] {
            let history = history(&mut bench, at, twice, turns);
            let mv = bench.choose(&history);
            assert_eq!(bench.result(at, mv), Wdl::Win, "{at}");
            detours[turns - 1] += u32::from(mv != shortest);
            assert_eq!(bench.choose(&History { draw_rules: false, ..history }), shortest);
        }
    }
    // Where the opponent repeats on every way, there is no detour to take.
    assert!(detours[0] == 10 && detours[1] >= 5, "{detours:?}");
}

#[test]
fn a_capture_too_far_for_the_count_is_told_and_saves_the_loser() {
    let mut bench = Bench::new();
    let at = bench.find(ENDING, Wdl::Loss, |bench, at| {
        matches!(bench.quiet_moves(at, Wdl::Loss)[..], [.., (less, _), (most @ 7.., _)] if less < most)
    });
    let (needed, solutions) = (bench.distance(at), bench.tables.solutions().clone());
    let too_far = |left| solutions.too_far(&mill(with_count(at, 100 - left)));
    assert_eq!(too_far(needed), None);
    assert_eq!(too_far(needed - 1), Some(TooFar { winner: !at.turn(), needed, left: needed - 1 }));
    let mv = bench.choose(&History::new(with_count(at, 101 - needed)));
    assert_eq!(bench.distance(after(at, mv)), needed - 1);
}

impl Bench {
    /// The mover's result after the moves of `game`, by trying every move up to the next capture.
    fn result_by_trial(&mut self, game: &mut Match) -> Wdl {
        let at = game.position();
        match game.outcome() {
            Some(end) => return if end.winner.is_some() { Wdl::Loss } else { Wdl::Draw },
            None if at.quiet_turns() == Some(0) => return self.verdict(at),
            None => {}
        }
        let (free, mut best) = (self.verdict(at), Wdl::Loss);
        if free == Wdl::Draw || self.distance(at) + at.quiet_turns().unwrap() > 100 {
            return Wdl::Draw;
        }
        for mv in at.legal_moves() {
            // A draw rule can only turn a win or a loss into a draw.
            if best > free || best == Wdl::Win {
                break;
            }
            if self.result(at, mv) == free {
                game.play(mv).unwrap();
                best = best.max(self.result_by_trial(game).opposite());
                game.undo();
                game.drop_undone();
            }
        }
        best
    }

    /// A won game with four turns left on the count, after both sides have moved to and fro.
    fn late_game(&mut self) -> Match {
        loop {
            let start = self.find(ENDING, Wdl::Win, |bench, at| bench.distance(at) < 6);
            let mut game = Match::new(with_count(start, 90));
            let mut steps: Vec<String> = Vec::new();
            for nth in 0..6 {
                let at = game.position();
                let mv = if nth < 2 {
                    let result = self.verdict(at);
                    let moves = self.quiet_moves(at, result);
                    self.random.choice(moves).map(|(_, mv)| mv)
                } else {
                    let back = steps[nth - 2].split_once('-').map(|(a, b)| format!("{b}-{a}"));
                    back.and_then(|text| at.parse_move(&text).ok())
                };
                let Some(mv) = mv else { break };
                game.play(mv).unwrap();
                steps.push(mv.to_string());
            }
            if steps.len() == 6 && game.outcome().is_none() {
                return game;
            }
        }
    }
}

#[test]
fn values_in_a_game_are_those_of_trying_every_move_under_the_draw_rules() {
    let (mut bench, mut spoiled, mut kept) = (Bench::new(), 0, 0);
    for round in 0..40 {
        let mut game = bench.late_game();
        let mut quiet_moves = game.position().legal_moves();
        quiet_moves.retain(|&mv| !takes(mv));
        if round % 2 == 1
            && let Some(mv) = bench.random.choice(quiet_moves)
        {
            game.play(mv).unwrap();
        }
        let at = game.position();
        let values = bench.engine.values_in(&game.history(), Budget::Nodes(500), &Stop::default());
        for (mv, value) in values {
            let mut next = game.clone();
            next.play(mv).unwrap();
            let expected = bench.result_by_trial(&mut next).opposite();
            assert_eq!(value.wdl(), Some(expected), "{at} {mv}");
            spoiled += u32::from(expected != bench.result(at, mv));
            kept += u32::from(expected != Wdl::Draw);
        }
    }
    assert!(spoiled > 10 && kept > 10, "{spoiled} {kept}");
}

#[test]
fn following_the_hints_takes_the_shortest_way_and_wins() {
    let mut bench = Bench::new();
    for _ in 0..5 {
        let start = bench.find(ENDING, Wdl::Win, |bench, at| bench.distance(at) > 10);
        let needed = bench.distance(start);
        let mut game = Match::new(with_count(start, 100 - needed));
        while game.outcome().is_none() {
            let (history, stop) = (game.history(), Stop::default());
            game.play(bench.engine.values_in(&history, Budget::Nodes(1), &stop)[0].0).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(start.turn()), "{start}");
    }
}

/// With so few pieces no capture leads that far, so the last placement restarts the count here.
#[test]
fn a_move_after_which_the_win_is_too_far_for_the_count_is_a_draw_and_is_not_played() {
    let mut bench = Bench::new();
    let winning_moves = |bench: &mut Bench, at: Position| {
        let mut moves = at.legal_moves();
        moves.retain(|&mv| bench.result(at, mv) == Wdl::Win);
        let mut moves = Vec::from_iter(moves.iter().map(|&mv| (bench.distance(after(at, mv)), mv)));
        moves.sort_by_key(|&(distance, _)| distance);
        moves
    };
    for _ in 0..5 {
        let at = bench.find(Material { hands: 1, mover: 3, waiting: 4 }, Wdl::Win, |bench, at| {
            matches!(winning_moves(bench, at)[..], [(..=10, _), .., (11.., _)])
        });
        let too_far = winning_moves(&mut bench, at).pop().unwrap().1;
        let short_count = Variant::mill(changed(WALKING, |rules| rules.quiet = 10)).unwrap();
        let history = History::new(short_count.parse_position(&at.to_string()).unwrap());
        let values = bench.engine.values_in(&history, Budget::Nodes(1), &Stop::default());
        assert!(values.iter().any(|(mv, value)| *mv == too_far && value.wdl() == Some(Wdl::Draw)));
        for mv in [values[0].0, bench.choose(&history)] {
            assert!(bench.distance(after(at, mv)) <= 10, "{at} {mv}");
        }
    }
}

#[test]
fn among_drawing_moves_it_draws_more_errors_than_the_search_alone() {
    let ((_cache, tables), stop) = (unsolved(), Stop::default());
    let (mut bench, mut plain, mut errors) = (Bench::new(), MillEngine::new(tables), [0; 2]);
    plain.reset(1);
    let mut search = |at: Position, depth: u32| {
        let style = Style { depth, tables: false, ..Style::FULL };
        plain.play(&History::new(at), style, &stop, &mut |_| ()).unwrap()
    };
    for _ in 0..100 {
        let at = bench.find(PLACING, Wdl::Draw, |_, _| true);
        let moves = [bench.choose(&History::new(at)), search(at, 1)];
        if bench.result(at, moves[1]) == Wdl::Draw {
            for (errors, next) in errors.iter_mut().zip(moves.map(|mv| after(at, mv))) {
                *errors += u32::from(bench.result(next, search(next, 4)) == Wdl::Loss);
            }
        }
    }
    assert!(errors[0] > errors[1], "{errors:?}");
}

#[test]
fn the_levels_below_the_top_do_not_ask_the_solution() {
    let (_cache, tables) = unsolved();
    let (mut bench, mut plain) = (Bench::new(), Engine::new(tables));
    plain.reset(1);
    for level in Level::all().filter(|&level| level != Level::MAX) {
        for _ in 0..5 {
            let history = History::new(bench.find(PLACING, Wdl::Win, |_, _| true));
            let choice = |engine: &mut Engine| {
                engine.choose(&history, SearchLimit::Level(level), &Stop::default(), &mut |info| {
                    assert!(!matches!(info.value, Value::Proved(..)));
                })
            };
            assert_eq!(choice(&mut bench.engine), choice(&mut plain), "{level:?}");
        }
    }
}

#[test]
fn a_blunder_is_exactly_a_move_that_worsens_the_result() {
    let (mut bench, mut marks) = (Bench::new(), HashSet::new());
    for result in [Wdl::Win, Wdl::Draw] {
        let start = bench.find(PLACING, result, |_, _| true);
        let (mut game, mut positions) = (Match::new(start), Vec::new());
        while game.outcome().is_none() && positions.len() < 4 {
            positions.push(game.position());
            game.play(bench.random.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
        let mut verdicts = Vec::new();
        review(&mut bench.engine, &game, &Stop::default(), &mut |index, verdict| {
            verdicts.push((positions[index], verdict));
        });
        for (at, verdict) in verdicts {
            assert!(verdict.is_exact());
            for mv in at.legal_moves() {
                let mark = verdict.mark_of(mv).unwrap();
                let worsens = bench.result(at, mv) < bench.verdict(at);
                assert!(if worsens { mark == Mark::Blunder } else { mark <= Mark::Inaccuracy });
                marks.insert(mark);
            }
        }
    }
    assert!(marks.len() >= 3 && marks.contains(&Mark::Blunder), "{marks:?}");
}

#[test]
fn an_engine_notices_a_solve_damage_a_repair_and_a_deletion() {
    let (mut bench, cache) = (Bench::new(), tempfile::tempdir().unwrap());
    let at = bench.find(ENDING, Wdl::Draw, |_, at| !at.legal_moves().into_iter().any(takes));
    let tables = Tables::new(Some(cache.path().into()));
    let (solutions, engine) = (tables.solutions().clone(), MillEngine::new(tables));
    let is_exact = || engine.look_up(&at).iter().all(|(_, result)| result.is_some());
    let faults = || Vec::from_iter(solutions.take_faults().iter().map(SolutionError::to_string));
    let folder = solutions.folder(WALKING).unwrap();
    assert!(!is_exact() && faults().is_empty());

    let stop = Stop::default();
    let mut pause = |_| {
        if folder.path().exists() {
            stop.set();
        }
    };
    assert!(matches!(
        folder.solve(options(4, 8, 0), &stop, &mut pause),
        Err(SolutionError::Stopped)
    ));
    assert!(!is_exact() && faults().is_empty(), "a table not yet written is no fault");

    let path = folder.path().join("00-4v4.lost");
    write(&FILES[1], folder.path());
    assert_eq!(solve(&folder, options(4, 8, 0)), []);
    assert!(is_exact() && faults().is_empty());

    fs::remove_file(&path).unwrap();
    assert!(!is_exact() && !is_exact());
    assert_eq!(faults(), [format!("{} is missing", path.display())]);
    fs::write(&path, "no table").unwrap();
    assert!(!is_exact());
    assert_eq!(faults(), [format!("{} is damaged", path.display())]);

    solve(&folder, options(4, 8, 0));
    assert!(is_exact() && faults().is_empty());
    folder.delete().unwrap();
    assert!(!is_exact() && faults().is_empty());
}
