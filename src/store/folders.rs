//! Where the user's files live.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::files::has_extension;

/// The program's folders. None need exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    /// The saved games.
    pub games: PathBuf,
    /// Which outside file each saved game belongs to.
    pub links: PathBuf,
    /// The keys to each game with a distant friend.
    pub friends: PathBuf,
    /// The settings.
    pub config: PathBuf,
    /// What can be built again, such as the endgame tables.
    pub cache: PathBuf,
}

impl Folders {
    /// The folders under `SOWMILL_HOME` if that is set, else those that the system names.
    /// `None` for a user with no home folder.
    pub fn of_user() -> Option<Folders> {
        if let Some(home) = std::env::var_os("SOWMILL_HOME").filter(|home| !home.is_empty()) {
            return Some(Folders::under(Path::new(&home)));
        }
        let system = ProjectDirs::from("", "", "Sowmill")?;
        Some(Folders {
            games: system.data_dir().join("games"),
            links: system.data_dir().join("links"),
            friends: system.data_local_dir().join("friends"),
            config: system.config_dir().to_owned(),
            cache: system.cache_dir().to_owned(),
        })
    }

    /// All folders side by side in `home`.
    pub fn under(home: &Path) -> Folders {
        Folders {
            games: home.join("games"),
            links: home.join("links"),
            friends: home.join("friends"),
            config: home.join("config"),
            cache: home.join("cache"),
        }
    }

    /// The file with the player's exercises and puzzles, beside the saved games.
    pub fn practice(&self) -> PathBuf {
        self.games.with_file_name("practice.ron")
    }

    /// Where the endgame tables are kept.
    pub fn tables(&self) -> PathBuf {
        self.cache.join("tables")
    }

    /// The file that names a saved game's outside file.
    pub fn link_of(&self, saved: &Path) -> PathBuf {
        self.links.join(saved.file_name().unwrap_or_default()).with_added_extension("link")
    }

    /// The file with the keys of a saved game against a distant friend.
    pub fn keys_of(&self, saved: &Path) -> PathBuf {
        self.friends.join(saved.file_name().unwrap_or_default()).with_added_extension("key")
    }

    /// Whether a path names one of the saved games, however it reaches their folder.
    pub fn holds(&self, path: &Path) -> bool {
        let is_games = |folder: &Path| {
            folder == self.games
                || same_file::is_same_file(Path::new(".").join(folder), &self.games)
                    .unwrap_or(false)
        };
        path.file_name().is_some_and(is_game_name) && path.parent().is_some_and(is_games)
    }
}

/// Locks and temporary files begin with a dot.
pub(super) fn is_game_name(name: &OsStr) -> bool {
    has_extension(Path::new(name), "ron") && !name.as_encoded_bytes().starts_with(b".")
}
