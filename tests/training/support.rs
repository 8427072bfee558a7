use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use jiff::civil::{Date, date};
use sowmill::engine::Engine;
use sowmill::engine::mill::Tables;
use sowmill::store::Folders;
use sowmill::training::{Trainer, TrainerEvent};
use sowmill::{Level, Match, Player, Position, Side};

pub const TODAY: Date = date(2026, 5, 3);
/// South wins with F alone.
pub const ONE_WIN: &str = "0-1-0-0-1-1-3-0-0-0-1-1-20-20-S";

/// All tests share the small endgame tables.
pub fn engine() -> Engine {
    static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::new(None));
    Engine::new(TABLES.clone())
}

pub fn days_on(days: i32) -> Date {
    TODAY + jiff::Span::new().days(days)
}

pub fn play(start: Position, moves: &str) -> Match {
    let mut game = Match::new(start);
    for mv in moves.split_whitespace() {
        game.play(game.position().parse_move(mv).unwrap()).unwrap();
    }
    game
}

/// South throws a win away with this move, and resigns.
pub fn lost_game(mv: &str, north: Player) -> Match {
    let mut game = play(ONE_WIN.parse().unwrap(), mv);
    game.set_player(Side::First, Player::person("Åse"));
    game.set_player(Side::Second, north);
    game.resign(Side::First).unwrap();
    game
}

pub fn computer() -> Player {
    Player::computer(Level::MIN)
}

pub fn home() -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    (home, folders)
}

pub fn trainer(folders: &Folders) -> Trainer {
    let mut trainer = Trainer::new(folders.clone(), Arc::new(|| ()));
    settle(&mut trainer);
    trainer
}

/// Ticks until no thread is at work.
pub fn settle(trainer: &mut Trainer) -> Vec<TrainerEvent> {
    let (deadline, mut events) = (Instant::now() + Duration::from_secs(300), Vec::new());
    loop {
        events.extend(trainer.tick(TODAY));
        if !trainer.is_busy() {
            return events;
        }
        assert!(Instant::now() < deadline, "the trainer never came to rest");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn save(folders: &Folders, name: &str, game: &Match) {
    std::fs::create_dir_all(&folders.games).unwrap();
    sowmill::save(game, folders.games.join(format!("{name}.ron"))).unwrap();
}
