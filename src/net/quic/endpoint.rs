//! This end of a line, and the one place that decides whom it may contact.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, PortmapperConfig, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, RelayUrl};
use iroh::{SecretKey, TransportAddr};

use crate::net::line::{Reach, Setup, Trouble};
use crate::net::message::MOST_BYTES;
use crate::net::terms::Address;
use crate::store::Relay;

/// The same in every version, so that another version can be told so.
pub const ALPN: &[u8] = b"sowmill";
const HEARTBEAT: Duration = Duration::from_secs(2);
/// After this many milliseconds of silence the line counts as dropped.
pub const SILENCE: u32 = 8_000;
/// A line that has just been closed may still hold its port, so that is tried several times.
const PORT_TRIES: usize = 8;
const PORT_PAUSE: Duration = Duration::from_millis(200);

/// The relays at which this end waits, and those at which it calls the friend.
pub struct Relays {
    home: Vec<RelayUrl>,
    calls: Vec<RelayUrl>,
}

impl Relays {
    /// Both players use the invitation's relay. One who has set another waits there instead, so that
    /// two who set the same can go on when the first relay is gone.
    pub fn of(setup: &Setup) -> Result<Relays, Trouble> {
        if setup.reach == Reach::Loopback || setup.relay == Relay::Off {
            return Ok(Relays { home: Vec::new(), calls: Vec::new() });
        }
        let game = urls(&setup.contact.relay)?;
        let home = if setup.relay == Relay::Public { game.clone() } else { urls(&setup.relay)? };
        Ok(Relays { calls: [game, home.clone()].concat(), home })
    }

    /// All the ways to the friend.
    pub fn ways(&self, friend: &Address, reach: Reach) -> Result<EndpointAddr, Trouble> {
        let id = EndpointId::from_bytes(&friend.id.0).map_err(|_| Trouble::Wrong)?;
        let allowed = |socket: &&SocketAddr| match reach {
            Reach::Anywhere => !socket.ip().is_multicast() && !socket.ip().is_unspecified(),
            Reach::Loopback => socket.ip().is_loopback(),
        };
        let direct = friend.sockets.iter().filter(allowed).copied().map(TransportAddr::Ip);
        let relayed = self.calls.iter().cloned().map(TransportAddr::Relay);
        Ok(EndpointAddr::from_parts(id, direct.chain(relayed)))
    }
}

fn urls(relay: &Relay) -> Result<Vec<RelayUrl>, Trouble> {
    match relay {
        Relay::Public => Ok(RelayMode::Default.relay_map().urls()),
        Relay::Own(text) => {
            let url = text.parse().ok().filter(|_| relay.is_valid());
            Ok(vec![url.ok_or_else(|| Trouble::Relay(text.clone()))?])
        }
        Relay::Off => Ok(Vec::new()),
    }
}

/// Opens the game's port, or else any.
pub async fn bind(setup: &Setup, relays: &Relays) -> Result<(Endpoint, u16), Trouble> {
    let known = setup.contact.port.into_iter().flat_map(|port| [port; PORT_TRIES]);
    let others = std::iter::repeat_with(|| fastrand::u16(20_000..32_000)).take(PORT_TRIES);
    let mut failure = String::new();
    for port in known.chain(others) {
        match bind_port(setup, relays, port).await {
            Ok(endpoint) => return Ok((endpoint, port)),
            Err(error) => failure = format!("{error:#}"),
        }
        tokio::time::sleep(PORT_PAUSE).await;
    }
    Err(Trouble::System(failure))
}

/// `Minimal` publishes nothing and looks nobody up. Names go only to the system's own servers.
async fn bind_port(
    setup: &Setup,
    relays: &Relays,
    port: u16,
) -> Result<Endpoint, Box<dyn std::error::Error>> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(HEARTBEAT)
        .max_idle_timeout(Some(iroh::endpoint::VarInt::from_u32(SILENCE).into()))
        .max_concurrent_bidi_streams(1_u32.into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window((16 * MOST_BYTES as u32).into());
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let mut names = DnsResolver::builder().disable_fallback();
    let mut relay_mode = RelayMode::Disabled;
    if !relays.home.is_empty() {
        names = names.with_system_defaults();
        relay_mode = RelayMode::custom(relays.home.clone());
    }
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&setup.contact.secret.0))
        .alpns(vec![ALPN.to_vec()])
        .transport_config(transport.build())
        .relay_mode(relay_mode)
        .dns_resolver(names.build())
        .net_report_config(probes)
        .portmapper_config(PortmapperConfig::Disabled)
        .clear_ip_transports();
    let builder = match setup.reach {
        Reach::Loopback => builder.bind_addr((Ipv4Addr::LOCALHOST, port))?,
        Reach::Anywhere => builder.bind_addr((Ipv4Addr::UNSPECIFIED, port))?.bind_addr_with_opts(
            (Ipv6Addr::UNSPECIFIED, port),
            BindOpts::default().set_is_required(false),
        )?,
    };
    Ok(builder.bind().await?)
}
