//! How long the solver takes.

use fastrand::Rng;
use sowmill::engine::mill::Tables;
use sowmill::engine::obridjie::{ObridjieEngine, boards};
use sowmill::engine::{self, Engine, GameEngine, SearchLimit, Stop, Value};
use sowmill::game::History;
use sowmill::rules::BySide;
use sowmill::rules::obridjie::{self, SEEDS, Setup, SowingRules};
use sowmill::{Level, Move, Position, Side};

use crate::obridjie::games::{UNLIMITED, play, start};
use crate::obridjie::processor::processor_timed;
use crate::target::{check, peak_memory, timed};

fn solved(engine: &mut ObridjieEngine, position: Position) -> (Vec<(Move, Value)>, f64) {
    timed(|| engine.values(&position, UNLIMITED, &Stop::default()))
}

pub fn solve(rules: SowingRules, games: u64) -> bool {
    let mut engine = ObridjieEngine::isolated();
    let ((values, _), ms) = processor_timed(|| solved(&mut engine, start(rules)));
    values.iter().for_each(|(mv, value)| println!("{mv} {value}"));
    let mut met = check("all values of the start", ms, "ms", 0.0..=500.0);
    let mut times = Vec::new();
    for seed in 0..games.max(1) {
        let game = play(&mut engine, rules, BySide([None; 2]), seed);
        times
            .extend(game.history().earlier.iter().map(|&position| solved(&mut engine, position).1));
    }
    times.sort_by(f64::total_cmp);
    let (count, slowest) = (times.len(), times[times.len() - 1]);
    println!("{count} positions: median {:.3} ms, slowest {slowest:.1} ms", times[count / 2]);
    met &= check("99 of 100 positions", times[count * 99 / 100], "ms", 0.0..=16.0);
    met & peak_memory().is_none_or(|peak| check("peak memory", peak, "MB", 0.0..=150.0))
}

pub fn setups(rules: SowingRules, count: u64) -> bool {
    let (mut slowest, mut exact) = (0.0_f64, 0);
    for seed in 0..count {
        let mut random = Rng::with_seed(seed);
        let mut pits = [0; 12];
        (0..SEEDS).for_each(|_| pits[random.usize(..12)] += 1);
        let setup = Setup { pits, stores: BySide([0, 0]), turn: Side::First, rules };
        let board = obridjie::Position::new(setup).expect("48 seeds");
        let history = History::new(Position::Obridjie(board));
        let (_, ms) = processor_timed(|| {
            let limit = SearchLimit::Level(Level::MAX);
            let mut engine = ObridjieEngine::isolated().without_clock();
            engine.choose(&history, limit, &Stop::default(), &mut |info| {
                exact += u32::from(info.value.is_exact());
            })
        });
        slowest = slowest.max(ms);
    }
    println!("{exact} of {count} set-ups solved");
    check("slowest answer", slowest, "ms", 0.0..=2000.0)
}

/// The window asks after every move, so the answer must fit well within a frame.
pub fn decided(rules: SowingRules) -> bool {
    let mut slowest: f64 = 0.0;
    for seeds in [4, 8, 12] {
        let (mut all, mut barren) = (0, 0);
        for board in boards(rules, seeds) {
            let ask = || timed(|| std::hint::black_box(board).can_capture());
            let (can_capture, ms) = ask();
            // Among a million timings some are interrupted, so a record must repeat itself.
            if ms > slowest {
                slowest = slowest.max((0..3).map(|_| ask().1).fold(ms, f64::min));
            }
            all += 1;
            barren += u32::from(!can_capture);
        }
        println!("{seeds} seeds: {barren} of {all} boards allow no capture");
    }
    check("slowest answer", slowest, "ms", 0.0..=4.0)
}

pub fn shuffles(rules: SowingRules) -> bool {
    let mut engine = ObridjieEngine::default();
    let (mut moves, mut values) = (Vec::new(), Vec::new());
    // J'erin's values are exact only up to twelve seeds.
    let samples = [(8, 97), (12, 997), (16, 49_999)].into_iter();
    let samples = samples.filter(|&(seeds, _)| seeds <= 12 || rules != SowingRules::Jerin);
    for board in samples.flat_map(|(seeds, step)| boards(rules, seeds).step_by(step)) {
        let mut history = History::new(Position::Obridjie(board));
        let Some(&(best, value)) = solved(&mut engine, history.position).0.first() else {
            continue;
        };
        let Ok((next @ Position::Obridjie(after), _)) = history.position.play(best) else {
            continue;
        };
        if value.rank() > Value::Final(board.lead(Side::First)).rank()
            && after.seeds_left() == board.seeds_left()
        {
            let limit = SearchLimit::Level(Level::MAX);
            let choose = || engine.choose(&history, limit, &Stop::default(), &mut |_| ());
            moves.push(timed(choose).1);
            history.earlier = vec![next; 2];
            values.push(
                processor_timed(|| engine.values_in(&history, UNLIMITED, &Stop::default())).1,
            );
        }
    }
    let report = |name: &str, mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        println!("{name}, {} boards: median {:.2} ms", times.len(), times[times.len() / 2]);
        check("slowest", times[times.len() - 1], "ms", 0.0..=1500.0)
    };
    report("a move", moves) & report("the values with the best move barred", values)
}

pub fn review(rules: SowingRules) -> bool {
    const TURNS: usize = 100;
    // Players who look so little ahead leave the solver's cache empty.
    let players = BySide([Some(SearchLimit::Depth(2)); 2]);
    let mut engine = Engine::new(Tables::new(None));
    let mut game = (0..)
        .map(|seed| play(&mut engine, rules, players, seed))
        .find(|game| game.moves().count() >= TURNS)
        .expect("the seeds never run out");
    while game.moves().count() > TURNS {
        game.undo();
    }
    let mut judged = 0;
    let ((), ms) = processor_timed(|| {
        engine::review::review(&mut engine, &game, &Stop::default(), &mut |_, _| judged += 1);
    });
    let most = if rules == SowingRules::Jerin { 5000.0 } else { 1000.0 };
    check(&format!("review of {judged} moves"), ms, "ms", 0.0..=most) && judged == TURNS
}
