//! What two players agree on, and what each knows of the other. Reading one of these checks it.

use std::fmt;
use std::net::SocketAddr;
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

/// A player's name: one short line, with nothing that could turn the text around it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(String);

impl Name {
    pub const MOST_CHARS: usize = 40;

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
        let short: String = plain.trim().chars().take(Name::MOST_CHARS).collect();
        Name(short.trim_end().to_owned())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        name.0
    }
}

/// What the host offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Terms {
    pub variant: Variant,
    /// The host's side in the first game. Each rematch swaps the sides.
    pub host: Side,
    pub clock: Option<TimeControl>,
}

#[derive(Serialize, Deserialize)]
struct Written {
    rules: String,
    host_begins: bool,
    clock: Option<String>,
}

impl From<Terms> for Written {
    fn from(terms: Terms) -> Written {
        Written {
            rules: terms.variant.to_string(),
            host_begins: terms.host == Side::First,
            clock: terms.clock.map(|clock| clock.to_string()),
        }
    }
}

impl TryFrom<Written> for Terms {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Terms, &'static str> {
        let clock = written.clock.map(|text| TimeControl::parse(&text).ok_or("an unknown clock"));
        Ok(Terms {
            variant: written.rules.parse::<Variant>().ok().ok_or("unknown rules")?,
            host: if written.host_begins { Side::First } else { Side::Second },
            clock: clock.transpose()?,
        })
    }
}

/// A secret or a public key, or an invitation's password.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub [u8; 32]);

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// A player's public key, and where to try it without a relay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub id: Key,
    pub sockets: Vec<SocketAddr>,
}

impl Address {
    pub const MOST_SOCKETS: usize = 6;

    pub fn new(id: Key, sockets: impl IntoIterator<Item = SocketAddr>) -> Address {
        Address { id, sockets: sockets.into_iter().take(Address::MOST_SOCKETS).collect() }
    }
}
