//! How a player's computer is identified and reached.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use serde::{Deserialize, Serialize};

/// A secret key, a public key, or an invitation's password. It is never printed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyBytes(pub [u8; 32]);

impl fmt::Debug for KeyBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("KeyBytes(..)")
    }
}

/// A player's public key, and the sockets at which to try a direct connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub id: KeyBytes,
    pub sockets: Vec<SocketAddr>,
}

impl Address {
    pub const MAX_SOCKETS: usize = 6;

    /// Keeps the sockets that a friend on the same network is most likely to reach.
    ///
    /// `routed` are this computer's addresses on networks that have a router. They come first,
    /// because containers and virtual machines can add many addresses that nobody else reaches.
    pub fn choose(id: KeyBytes, mut sockets: Vec<SocketAddr>, routed: &[IpAddr]) -> Address {
        sockets.sort_by_key(|socket| {
            (!routed.contains(&socket.ip()), socket.is_ipv6(), is_public(socket.ip()))
        });
        sockets.truncate(Address::MAX_SOCKETS);
        Address { id, sockets }
    }

    /// Removes the addresses that would tell a stranger where the player is.
    pub fn without_public_ips(mut self) -> Address {
        self.sockets.retain(|socket| !is_public(socket.ip()));
        self
    }
}

fn is_public(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => !(ip.is_private() || ip.is_link_local() || ip.is_loopback()),
        IpAddr::V6(ip) => !(ip.is_unique_local() || ip.is_unicast_link_local() || ip.is_loopback()),
    }
}
