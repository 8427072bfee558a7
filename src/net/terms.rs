//! The players' roles and names, and the terms of their game. Deserialising checks them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::game::TimeControl;
use crate::rules::{Side, Variant};

/// Who invited, and who accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
}

impl Not for Role {
    type Output = Role;

    fn not(self) -> Role {
        match self {
            Role::Host => Role::Guest,
            Role::Guest => Role::Host,
        }
    }
}

/// A player's name: one short line, without characters that change the direction of nearby text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Name {
        let is_layout = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let plain = text.replace(is_layout, " ");
        let short: String = plain.trim().chars().take(Name::MAX_CHARS).collect();
        Name(short.trim_end().to_owned())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.0
    }
}

/// The game that the host proposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RawTerms", into = "RawTerms")]
pub struct Terms {
    pub variant: Variant,
    /// The host's side in the first game. Each rematch swaps the sides.
    pub host: Side,
    pub clock: Option<TimeControl>,
}

/// [`Terms`] as they are sent and stored, with the rules and the clock as text.
#[derive(Serialize, Deserialize)]
struct RawTerms {
    rules: String,
    host_begins: bool,
    clock: Option<String>,
}

impl From<Terms> for RawTerms {
    fn from(terms: Terms) -> RawTerms {
        RawTerms {
            rules: terms.variant.to_string(),
            host_begins: terms.host == Side::First,
            clock: terms.clock.map(|clock| clock.to_string()),
        }
    }
}

impl TryFrom<RawTerms> for Terms {
    type Error = &'static str;

    fn try_from(raw: RawTerms) -> Result<Terms, &'static str> {
        let clock = raw.clock.map(|text| text.parse().ok().ok_or("an unknown clock"));
        Ok(Terms {
            variant: raw.rules.parse().map_err(|_| "unknown rules")?,
            host: if raw.host_begins { Side::First } else { Side::Second },
            clock: clock.transpose()?,
        })
    }
}
