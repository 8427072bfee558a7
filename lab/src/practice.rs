//! How fast practice is, and that its background work stays out of the way.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use jiff::civil::{Date, date};
use sowmill::engine::mill::Tables;
use sowmill::engine::{Budget, Engine, Stop, puzzles};
use sowmill::rules::Game;
use sowmill::store::Folders;
use sowmill::training::attempt::Attempt;
use sowmill::training::choice::PuzzleFilter;
use sowmill::training::deal::{Availability, EndingTheme, deal};
use sowmill::training::ending::EndingPlay;
use sowmill::training::exercise::Exercise;
use sowmill::training::own_games::OwnGames;
use sowmill::training::progress::PracticeProgress;
use sowmill::training::{Trainer, explorer};
use sowmill::{Level, Match, Player, Side, Variant};

use crate::puzzles::play::play;
use crate::target::{Finding, check, timed};

const TODAY: Date = date(2026, 5, 3);

#[derive(clap::Subcommand)]
pub enum Command {
    /// The time until the next exercise, puzzle or ending can be shown
    Next {
        /// The deals of each ending
        #[arg(long, default_value_t = 20)]
        deals: u64,
    },
    /// The explorer's answer, with many saved games
    Explorer {
        #[arg(long, default_value_t = 10_000)]
        games: u64,
    },
    /// A hint during a background review, and the threads that are left after it
    Background,
}

pub fn run(command: Command) -> Finding {
    match command {
        Command::Next { deals } => Ok(next_task() & next_ending(deals)),
        Command::Explorer { games } => explore(games),
        Command::Background => background(),
    }
}

fn slowest(times: impl Iterator<Item = f64>) -> f64 {
    times.fold(0.0, f64::max)
}

/// The first includes reading the puzzles.
fn next_task() -> bool {
    let (mut progress, mut random) = (PracticeProgress::default(), Rng::with_seed(1));
    let first = Game::ALL.map(|game| timed(|| PuzzleFilter::all(game).next(&progress, &[])).1);
    let all = Game::ALL.into_iter().flat_map(puzzles::all);
    progress.exercises = all.map(|puzzle| Exercise::of_puzzle(puzzle, TODAY)).collect();
    let exercises = (0..1000).step_by(10).map(|place| {
        let due = || progress.due(Game::Mill, date(2026, 6, 1));
        timed(|| due().get(place).map(|exercise| Attempt::new(exercise.next_task(&mut random)))).1
    });
    check("the first puzzle", slowest(first.into_iter()), "ms", 0.0..=200.0)
        & check("the next of 2,000 exercises", slowest(exercises), "ms", 0.0..=200.0)
}

/// The first deal of a theme is not counted, as it may build or load the endgame tables.
fn next_ending(deals: u64) -> bool {
    let tables = Tables::new(Folders::of_user().map(|folders| folders.tables()));
    let (mut engine, stop, mut is_met) = (Engine::new(tables.clone()), Stop::default(), true);
    for variant in Game::ALL.into_iter().flat_map(Game::named_variants) {
        for theme in EndingTheme::all(variant.game()) {
            let (name, availability) =
                (format!("{variant}, {theme:?}"), theme.availability(variant, &tables));
            if !matches!(availability, Availability::Ready | Availability::NeedsTables) {
                println!("{name}: {availability:?}");
                continue;
            }
            let mut time = |seed| {
                let (ending, time) = timed(|| {
                    let start =
                        deal(&mut engine, (theme, variant), &mut Rng::with_seed(seed), &stop)?;
                    EndingPlay::new(&mut engine, start, &stop)
                });
                if ending.is_some() { time } else { f64::INFINITY }
            };
            let name = format!("{name}, after a first of {:.0} ms", time(0));
            is_met &= check(&name, slowest((1..=deals).map(time)), "ms", 0.0..=200.0);
        }
    }
    is_met
}

/// A finished game of random moves between a person and the computer.
fn random_game(variant: Variant, random: &mut Rng) -> Match {
    let mut game = Match::new(variant.start());
    game.set_player(Side::Second, Player::computer(Level::MIN));
    while game.turns() < 60
        && let Some(mv) = random.choice(game.position().legal_moves())
        && game.play(mv).is_ok()
    {}
    // It fails only if the game is over already.
    let _ = game.agree();
    game
}

fn explore(games: u64) -> Finding {
    let (home, mut random) = (tempfile::tempdir()?, Rng::with_seed(1));
    let (folders, stop) = (Folders::under(home.path()), Stop::default());
    std::fs::create_dir_all(&folders.games)?;
    let variant = Game::Mill.default_variant();
    for number in 0..games {
        let text = sowmill::formats::to_ron(&random_game(variant, &mut random));
        std::fs::write(folders.games.join(format!("{number}.ron")), text)?;
    }
    let (_, start) = timed(|| Trainer::new(folders.clone(), Arc::new(|| ())).tick(TODAY));
    let (index, time) = timed(|| OwnGames::default().updated(&folders, &Default::default(), &stop));
    println!("indexing {games} games: {time:.0} ms");
    let (index, mut engine) = (index?, Engine::new(Tables::new(Some(folders.tables()))));
    let game = random_game(variant, &mut random);
    let answers = game.played()[..game.turns().min(30)].iter().map(|&id| {
        let history = game.tree().history(id);
        let values = engine.values_in(&history, Budget::Nodes(1), &stop);
        let answer = || {
            let rows = explorer::rows(&mut engine, &history.position, &values, &stop);
            index.with_moves(&history.position, &Vec::from_iter(rows.iter().map(|row| row.mv)))
        };
        timed(answer).1
    });
    Ok(check("the explorer's slowest answer", slowest(answers), "ms", 0.0..=100.0)
        & check("what practice adds to the start", start, "ms", 0.0..=2.0))
}

/// The threads of this process, on systems that tell.
fn threads() -> Option<usize> {
    Some(std::fs::read_dir("/proc/self/task").ok()?.count())
}

fn background() -> Finding {
    let (home, stop) = (tempfile::tempdir()?, Stop::default());
    let (mut engine, variant) = (Engine::new(Tables::new(None)), Game::Mill.default_variant());
    let mut games: Vec<Match> =
        (0..10).map(|seed| play(&mut engine, variant, [2, 5], usize::MAX, seed)).collect();
    let history = games[0].tree().history(games[0].played()[games[0].turns().min(12)]);
    let mut hint = || timed(|| engine.values_in(&history, Budget::Nodes(300_000), &stop)).1;
    let threads_before = threads();

    // Hints with and without a review take turns, so that other load on the machine hits both.
    let mut trainer = Trainer::new(Folders::under(home.path()), Arc::new(|| ()));
    let (mut alone, mut beside) = (Vec::new(), Vec::new());
    for game in &mut games {
        alone.push(hint());
        game.set_player(Side::First, Player::person(""));
        trainer.add_game(game, None);
        trainer.tick(TODAY);
        beside.push(hint());
        while trainer.is_busy() {
            std::thread::sleep(Duration::from_millis(5));
            trainer.tick(TODAY);
        }
    }
    let [alone, beside] = [alone, beside].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!("{} exercises from {} games", trainer.progress().exercises.len(), games.len());
    println!("the median hint: {alone:.0} ms alone, {beside:.0} ms beside a review");
    std::thread::sleep(Duration::from_secs(1));
    let left = threads().zip(threads_before).map(|(now, before)| now.saturating_sub(before));
    Ok(check("a hint beside a review", 100.0 * beside / alone, "% of its time", 0.0..=115.0)
        & left
            .is_none_or(|left| check("threads left afterwards", left as f64, "threads", 0.0..=0.0)))
}
