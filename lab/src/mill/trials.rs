//! Games between levels 3 to 6, on which the engine is tried as if there were no solution.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use sowmill::engine::mill::network::Network;
use sowmill::engine::mill::{Style, Tables};
use sowmill::engine::{SearchLimit, Stop};
use sowmill::store::{Folders, write_atomically};
use sowmill::{Level, Match, MillRules};

use crate::mill::ladder::{Contender, play};
use crate::mill::selfplay::start_position;
use crate::mill::weights::about;

#[derive(clap::Args)]
pub struct Games {
    /// How many games
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Picks the games. Training plays none of them, whatever its seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A file that keeps the games, so that other weights can be tried on the same ones
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// Every endgame table of `rules`, in a cache of their own where the engine finds no solution.
pub fn unsolved_tables(rules: MillRules) -> Result<Tables, Box<dyn Error>> {
    let tables = Tables::new(Folders::of_user().map(|user| user.tables().join("unsolved")));
    tables.build(rules, &Stop::default(), &|_| ())?;
    Ok(tables)
}

fn read(path: &Path, rules: MillRules) -> Result<Vec<Match>, String> {
    let replay = |line: &str| {
        let mut game = Match::new(start_position(rules));
        for word in line.split_whitespace() {
            let played = game.position().parse_move(word).and_then(|mv| game.play(mv));
            played.map_err(|error| about(path, format!("`{word}`: {error}")))?;
        }
        Ok(game)
    };
    fs::read_to_string(path).map_err(|error| about(path, error))?.lines().map(replay).collect()
}

impl Games {
    pub fn get(&self, rules: MillRules) -> Result<Vec<Match>, String> {
        if let Some(path) = self.keep.as_ref().filter(|path| path.exists()) {
            return Ok(read(path, rules)?.into_iter().take(self.games as usize).collect());
        }
        let (tables, mut random) = (Tables::new(None), Rng::with_seed(self.seed));
        let network = Network::tuned(rules);
        let game = |_| {
            let levels = [(); 2].map(|()| Level::new(random.u8(3..=6)).expect("from 1 to 8"));
            let styles = levels.map(|level| Style::of(SearchLimit::Level(level)));
            play(
                &tables,
                rules,
                styles.map(|style| Contender::Styled(style, &network)),
                &mut random,
            )
        };
        let games: Vec<Match> = (0..self.games).map(game).collect();
        if let Some(path) = &self.keep {
            let line =
                |game: &Match| game.moves().map(|mv| format!("{mv} ")).collect::<String>() + "\n";
            let text: String = games.iter().map(line).collect();
            write_atomically(path, text.as_bytes()).map_err(|error| about(path, error))?;
        }
        Ok(games)
    }
}
