//! A large library, and the time to list and search it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, SystemTime};

use fastrand::Rng;
use sowmill::formats::to_ron;
use sowmill::game::NodeId;
use sowmill::jobs::Stop;
use sowmill::store::Folders;
use sowmill::store::library::{Order, Query, rivalries, scan, search};
use sowmill::{Level, Match, Player, Preset, Side, Variant};

use crate::files::Failure;
use crate::target::{check, timed};

const VARIANTS: [Variant; 3] =
    [Variant::Obridjie, Preset::Molle.variant(), Preset::Tournament.variant()];

/// Random moves: to the end in four games of five, and at most 200 turns.
fn random_game(seed: u64) -> Match {
    let mut rng = Rng::with_seed(seed);
    let mut game = Match::new(VARIANTS[rng.usize(..VARIANTS.len())].start());
    for _ in 0..if rng.u8(..5) == 0 { rng.u32(1..30) } else { 200 } {
        if rng.choice(game.position().legal_moves()).is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    let person = Side::BOTH[rng.usize(..2)];
    game.set_player(person, Player::person(format!("Player {}", rng.u8(1..=20))));
    let opponent = match Level::new(rng.u8(..=8)) {
        Some(level) => Player::computer(level),
        None => Player::person(format!("Guest {}", rng.u8(1..=20))),
    };
    game.set_player(!person, opponent);
    // Half of the comments fit into the index, and half are searched in their files.
    let remarks = "A remark on the game. ".repeat(if seed.is_multiple_of(2) { 10 } else { 50 });
    game.note_mut(NodeId::ROOT).comment = format!("{remarks}Round{}.", seed % 5);
    game
}

/// One game an hour, back from now. No file is replaced.
pub fn fill(folder: &Path, games: u64) -> Result<(), Failure> {
    fs::create_dir_all(folder)?;
    let (now, batch) = (SystemTime::now(), fastrand::u32(..));
    for seed in 0..games {
        let time = now - Duration::from_secs(3600 * (seed + 1));
        let mut game = random_game(seed);
        game.details_mut().date = Some(jiff::ZonedDateTime::try_from(time)?.date());
        let mut file = File::create_new(folder.join(format!("{batch:08x}-{seed}.ron")))?;
        file.write_all(to_ron(&game).as_bytes())?;
        file.set_modified(time)?;
    }
    Ok(())
}

pub fn measure(games: u64) -> Result<bool, Failure> {
    let home = tempfile::tempdir()?;
    let folders = Folders::under(home.path());
    fill(&folders.games, games)?;
    let mut met = true;
    for name in ["first scan, no index", "later scan"] {
        let (entries, millis) = timed(|| scan(&folders));
        let turns: Vec<usize> =
            entries?.into_iter().filter_map(|entry| Some(entry.summary.ok()?.turns)).collect();
        let mean = turns.iter().sum::<usize>() / turns.len().max(1);
        let name = format!("{name}, {} games of {mean} turns", turns.len());
        met &= check(&name, millis, "ms", 0.0..=1000.0) && turns.len() as u64 == games;
    }
    let entries = scan(&folders)?;
    let query = Query { words: "round0".to_owned(), order: Order::Name, ..Query::default() };
    let (found, millis) = timed(|| search(&entries, &query, |_| String::new(), &Stop::default()));
    let name = format!("searching the comments and sorting, {} found", found.len());
    met &= check(&name, millis, "ms", 0.0..=1000.0) && found.len() as u64 == games.div_ceil(5);
    let (pairs, millis) = timed(|| rivalries(&entries, None));
    met &= check(&format!("the scores of {} pairs", pairs.len()), millis, "ms", 0.0..=1000.0);
    Ok(met)
}
