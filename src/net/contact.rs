//! The private file of a game with a distant friend: the keys, and the game as both have it.
//!
//! It is named after its saved game and lies in [`Folders::friends`], so that no game file and no
//! export holds a key.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::address::{Address, KeyBytes};
use super::duel::Ledger;
use super::invitation::Invitation;
use super::terms::{Name, Role, Terms};
use crate::formats::{Cause, ReadError};
use crate::store::{self, FileError, FileErrorKind, Folders, InFile, Relay};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    version: u64,
    pub role: Role,
    pub name: Name,
    /// Made for this invitation alone, so that two games cannot be traced to one player.
    pub secret: KeyBytes,
    pub password: KeyBytes,
    pub terms: Terms,
    /// The relay that the invitation names.
    pub relay: Relay,
    /// The same after a restart, so that the friend finds it without a relay.
    pub port: Option<u16>,
    /// A host has none until the invitation is accepted, and from then on lets in no other.
    pub friend: Option<Address>,
    pub friend_name: Name,
    /// Whether the two have ever been connected.
    pub met: bool,
    pub ledger: Ledger,
}

#[derive(Deserialize)]
#[serde(rename = "Contact")]
struct VersionOnly {
    version: u64,
}

impl Contact {
    pub fn host(
        name: Name,
        terms: Terms,
        relay: Relay,
        secret: KeyBytes,
        password: KeyBytes,
    ) -> Contact {
        Contact {
            version: VERSION,
            role: Role::Host,
            name,
            secret,
            password,
            terms,
            relay,
            port: None,
            friend: None,
            friend_name: Name::default(),
            met: false,
            ledger: Ledger::default(),
        }
    }

    pub fn guest(name: Name, invitation: Invitation, secret: KeyBytes) -> Contact {
        let Invitation { name: friend_name, terms, relay, host, password } = invitation;
        let own = Contact::host(name, terms, relay, secret, password);
        Contact { role: Role::Guest, friend: Some(host), friend_name, ..own }
    }

    /// What a host who is found at `host` gives to the friend. It may be posted in a group, so it
    /// has a public address only if there is no relay to find the host by.
    pub fn invitation(&self, host: Address) -> Invitation {
        let Contact { name, terms, relay, password, .. } = self.clone();
        let host = if relay == Relay::Off { host } else { host.without_public_ips() };
        Invitation { name, terms, relay, host, password }
    }

    /// The contact of a saved game, if it has one.
    pub fn of(saved: &Path, folders: &Folders) -> Result<Option<Contact>, FileError> {
        let path = folders.keys_of(saved);
        let bytes = match store::read_bytes(&path) {
            Err(error) if error.kind() == FileErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        let damaged = |error: ron::error::SpannedError| FileError::other(&path, error);
        match ron::de::from_bytes::<VersionOnly>(&bytes).map_err(damaged)?.version {
            ..=VERSION => ron::de::from_bytes(&bytes).map(Some).map_err(damaged),
            newer => Err(FileError::new(&path, ReadError::from(Cause::Newer(newer)))),
        }
    }

    /// Whether a saved game has a contact, sound or not.
    pub fn exists(saved: &Path, folders: &Folders) -> bool {
        folders.keys_of(saved).exists()
    }

    /// The saved game that came of an invitation, on either side.
    pub fn find_saved(invitation: &Invitation, folders: &Folders) -> Option<PathBuf> {
        fs::read_dir(&folders.friends).ok()?.flatten().find_map(|entry| {
            let saved = folders.games.join(entry.path().file_stem()?);
            let contact = Contact::of(&saved, folders).ok()??;
            (contact.password == invitation.password && saved.is_file()).then_some(saved)
        })
    }

    /// Stores this as the contact of a saved game.
    pub fn keep(&self, saved: &Path, folders: &Folders) -> Result<(), FileError> {
        let path = folders.keys_of(saved);
        let text = ron::to_string(self).map_err(|error| FileError::other(&path, error))?;
        store::write_privately(&path, format!("{text}\n").as_bytes()).in_file(&path)
    }

    /// Makes a saved game one like any other.
    pub fn forget(saved: &Path, folders: &Folders) -> Result<(), FileError> {
        let path = folders.keys_of(saved);
        match fs::remove_file(&path).in_file(&path) {
            Err(error) if error.kind() == FileErrorKind::NotFound => Ok(()),
            other => other,
        }
    }
}
