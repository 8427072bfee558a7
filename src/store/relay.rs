//! The server that passes messages on when two players cannot reach each other.

use serde::{Deserialize, Serialize};

/// As the settings, an invitation and a game's contact name it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relay {
    /// Those that iroh's makers run.
    #[default]
    Public,
    /// The address of another.
    Own(String),
    Off,
}

impl Relay {
    const MOST_BYTES: usize = 200;

    /// An address is plain enough that whoever reads it sees which server it names.
    pub fn is_valid(&self) -> bool {
        let Relay::Own(url) = self else { return true };
        let place = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or("");
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._:/[]".contains(c);
        url.len() <= Relay::MOST_BYTES
            && place.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && place.chars().all(is_plain)
    }
}
