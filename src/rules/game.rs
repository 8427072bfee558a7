//! The two boards.

/// A board, whatever the rules by which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Game {
    /// The mancala.
    Obridjie,
    /// Nine Men's Morris.
    Mill,
}

/// What is known of a game before there is a position.
struct Description {
    name: &'static str,
    /// Whether a text is meant as a position of this game. No text is meant for two games.
    resembles_position: fn(&str) -> bool,
}

const OBRIDJIE: Description = Description {
    name: "obridjie",
    resembles_position: |text| {
        let is_count = |field: &str| field.trim().parse::<u32>().is_ok();
        text.split_once('-').is_some_and(|(first, _)| is_count(first))
    },
};

const MILL: Description = Description {
    name: "mill",
    resembles_position: |text| {
        let is_row = |row: &str| !row.is_empty() && row.chars().all(|mark| "WBwb.".contains(mark));
        text.split_once('/').is_some_and(|(first, _)| is_row(first.trim()))
    },
};

impl Game {
    /// Every game.
    pub const ALL: [Game; 2] = [Game::Obridjie, Game::Mill];

    fn description(self) -> &'static Description {
        match self {
            Game::Obridjie => &OBRIDJIE,
            Game::Mill => &MILL,
        }
    }

    /// The name in files and in the protocol.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// The game in whose notation a text begins. It need not be a valid position.
    pub fn of_position(text: &str) -> Option<Game> {
        Game::ALL.into_iter().find(|game| (game.description().resembles_position)(text))
    }
}
