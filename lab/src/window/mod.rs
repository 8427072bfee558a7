//! The window's speed, beside an empty eframe app. Only `start` needs a display.

mod frames;
mod launch;
mod online;

use tempfile::TempDir;

use crate::target::Finding;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The time to the first frame, and the work done while nothing moves
    Start {
        #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
        runs: u16,
    },
    /// The time to build and tessellate a frame of the busiest screens
    Frames,
    /// The time in which a move reaches a distant friend, and the work done while waiting for one
    Online,
    /// One window, as `start` runs it
    #[command(hide = true)]
    Child {
        /// Sowmill's folders; without them the app is empty
        home: Option<std::path::PathBuf>,
        #[arg(long)]
        idle: bool,
        #[arg(long)]
        file: Option<std::path::PathBuf>,
    },
}

pub fn run(command: Command) -> Finding {
    let met = match command {
        Command::Start { runs } => launch::compare(runs)?,
        Command::Frames => frames::measure()?,
        Command::Online => online::measure()?,
        Command::Child { home, idle, file } => launch::child(home, idle, file).map(|()| true)?,
    };
    Ok(met)
}

/// A temporary home with this many saved games.
fn home_with_games(games: usize) -> std::io::Result<TempDir> {
    let home = TempDir::new()?;
    let folder = home.path().join("games");
    std::fs::create_dir(&folder)?;
    let samples = [
        include_str!("../../../assets/samples/obridjie.ron"),
        include_str!("../../../assets/samples/mill.ron"),
    ];
    for number in 0..games {
        std::fs::write(folder.join(format!("{number}.ron")), samples[number % 2])?;
    }
    Ok(home)
}
