//! This end of a line, and the one place that decides whom it may contact.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use hyper_util::client::proxy::matcher::Matcher;
use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, PortmapperConfig, QuicTransportConfig, VarInt, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, RelayUrl};
use iroh::{SecretKey, TransportAddr};

use super::system::{self, SystemResolver};
use crate::net::address::Address;
use crate::net::line::{LineError, LineSetup, Reach};
use crate::net::message::MAX_BYTES;
use crate::store::Relay;

/// The protocol's name. It is the same in every version, so that another version can be told so.
pub const ALPN: &[u8] = b"sowmill";
const HEARTBEAT: Duration = Duration::from_secs(2);
/// After this long a silence the connection counts as dropped.
pub const IDLE_TIMEOUT_MS: u32 = 8_000;
/// A line that has just been closed may still hold its port, so that is tried several times.
const PORT_TRIES: usize = 8;
const PORT_PAUSE: Duration = Duration::from_millis(200);

#[derive(Debug, Default, PartialEq)]
pub struct Relays {
    /// This end waits for calls at the nearest of these.
    home: Vec<RelayUrl>,
    /// It calls the friend at all of these.
    calls: Vec<RelayUrl>,
}

impl Relays {
    /// Both players use the invitation's relay. A player whose settings name another calls there
    /// too, and waits there, so that two who name the same can go on when the first is gone.
    pub fn of(setup: &LineSetup) -> Result<Relays, LineError> {
        if setup.reach == Reach::Loopback || setup.relay == Relay::Off {
            return Ok(Relays::default());
        }
        let invited = urls(&setup.contact.relay)?;
        if setup.relay == Relay::Public {
            return Ok(Relays { home: invited.clone(), calls: invited });
        }
        let own = urls(&setup.relay)?;
        let calls = [&invited[..], &own].concat();
        // A new guest can only find the host at the invitation's relay. By waiting there, the
        // guest learns whether that one answers.
        let is_new_guest = setup.contact.friend.is_some() && !setup.contact.met;
        Ok(Relays { home: if is_new_guest { invited } else { own }, calls })
    }

    pub fn has_home(&self) -> bool {
        !self.home.is_empty()
    }

    /// All the direct and relayed routes to the friend.
    pub fn routes_to(&self, friend: &Address, reach: Reach) -> Result<EndpointAddr, LineError> {
        let id = EndpointId::from_bytes(&friend.id.0).map_err(|_| LineError::Wrong)?;
        let is_allowed = |socket: &SocketAddr| match reach {
            Reach::Anywhere => !socket.ip().is_multicast() && !socket.ip().is_unspecified(),
            Reach::Loopback => socket.ip().is_loopback(),
        };
        let direct = friend.sockets.iter().copied().filter(is_allowed).map(TransportAddr::Ip);
        let relayed = self.calls.iter().cloned().map(TransportAddr::Relay);
        Ok(EndpointAddr::from_parts(id, direct.chain(relayed)))
    }
}

fn urls(relay: &Relay) -> Result<Vec<RelayUrl>, LineError> {
    match relay {
        Relay::Public => Ok(RelayMode::Default.relay_map().urls()),
        Relay::Own(text) => match text.parse() {
            Ok(url) if relay.is_valid() => Ok(vec![url]),
            _ => Err(LineError::Relay(text.clone())),
        },
        Relay::Off => Ok(Vec::new()),
    }
}

/// Opens the port that the game had before, or else any. Returns the endpoint and its port.
pub async fn bind(setup: &LineSetup, relays: &Relays) -> Result<(Endpoint, u16), LineError> {
    let mut ports = setup.contact.port.map_or(Vec::new(), |port| vec![port; PORT_TRIES]);
    ports.extend((0..PORT_TRIES).map(|_| fastrand::u16(20_000..32_000)));
    let mut failure = String::new();
    for port in ports {
        match bind_port(setup, relays, port).await {
            Ok(endpoint) => return Ok((endpoint, port)),
            Err(error) => failure = format!("{error:#}"),
        }
        tokio::time::sleep(PORT_PAUSE).await;
    }
    Err(LineError::System(failure))
}

async fn bind_port(
    setup: &LineSetup,
    relays: &Relays,
    port: u16,
) -> Result<Endpoint, Box<dyn std::error::Error>> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(HEARTBEAT)
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()))
        .max_concurrent_bidi_streams(1_u32.into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window((16 * MAX_BYTES as u32).into());
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    // The preset `Minimal` publishes nothing, and uses neither relays nor iroh's name service.
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&setup.contact.secret.0))
        .alpns(vec![ALPN.to_vec()])
        .transport_config(transport.build())
        .relay_mode(RelayMode::Disabled)
        .dns_resolver(DnsResolver::custom(SystemResolver))
        .net_report_config(probes)
        .portmapper_config(PortmapperConfig::Disabled)
        .clear_ip_transports();
    if relays.has_home() {
        builder = builder
            .relay_mode(RelayMode::custom(relays.home.clone()))
            .ca_tls_config(CaTlsConfig::system());
        // iroh takes one proxy for all relays.
        let rules = Matcher::from_system();
        if let Some(proxy) = relays.calls.iter().find_map(|url| system::proxy_for(url, &rules)) {
            builder = builder.proxy_url(proxy);
        }
    }
    builder = match setup.reach {
        Reach::Loopback => builder.bind_addr((Ipv4Addr::LOCALHOST, port))?,
        Reach::Anywhere => builder.bind_addr((Ipv4Addr::UNSPECIFIED, port))?.bind_addr_with_opts(
            (Ipv6Addr::UNSPECIFIED, port),
            BindOpts::default().set_is_required(false),
        )?,
    };
    Ok(builder.bind().await?)
}
