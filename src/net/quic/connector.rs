//! Calling the friend until there is a connection, and answering only the friend's calls.
//!
//! Both ends call while they are apart, so it is enough that one still has its old address. If both
//! get through, both connections are used: a report that arrives twice does no harm.

use std::time::Duration;

use iroh::endpoint::{Connection, RelayStatus};
use iroh::{Endpoint, Watcher};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use super::channel::{Channel, Hangup, Outbox};
use super::endpoint::{self, Relays};
use super::system;
use crate::net::address::{Address, KeyBytes};
use crate::net::line::{LineError, LineEvent, LineSetup, ServerStatus};
use crate::net::message::{Hello, VERSION};

/// How long a call, or a caller's hello, may take.
const HELLO_TIMEOUT: Duration = Duration::from_secs(8);
const PAUSE_BETWEEN_CALLS: Duration = Duration::from_secs(2);
const PAUSE_BETWEEN_CALLERS: Duration = Duration::from_millis(200);
const MAX_CALLERS: usize = 4;
/// How long each of the two steps of hanging up may take.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

/// Who began a connection.
#[derive(Clone, Copy, PartialEq)]
enum Caller {
    ThisEnd,
    OtherEnd,
}

struct Connector<'a> {
    setup: LineSetup,
    relays: Relays,
    endpoint: Endpoint,
    port: u16,
    own_address: Address,
    outbox: Outbox,
    emit: &'a (dyn Fn(LineEvent) + Sync),
    /// The channels run as tasks, and pass their events on through this.
    channel_events: mpsc::Sender<LineEvent>,
    channels: JoinSet<Hangup>,
    /// The connection on which the friend called. The friend's next call replaces it.
    answered: Option<Connection>,
}

/// Runs the line until the outbox is closed, or until an error that calling again would not cure.
pub async fn run(
    setup: LineSetup,
    outbox: Outbox,
    emit: &(dyn Fn(LineEvent) + Sync),
) -> Result<(), LineError> {
    let relays = Relays::of(&setup)?;
    let (endpoint, port) = endpoint::bind(&setup, &relays).await?;
    let (channel_events, events) = mpsc::channel(1);
    let mut connector = Connector {
        setup,
        relays,
        own_address: address_of(&endpoint),
        endpoint,
        port,
        outbox,
        emit,
        channel_events,
        channels: JoinSet::new(),
        answered: None,
    };
    let result = connector.serve(events).await;
    if result.is_ok() {
        let _ = timeout(CLOSE_TIMEOUT, connector.channels.join_all()).await;
    }
    let _ = timeout(CLOSE_TIMEOUT, connector.endpoint.close()).await;
    result
}

fn address_of(endpoint: &Endpoint) -> Address {
    let sockets = endpoint.addr().ip_addrs().copied().collect();
    Address::choose(KeyBytes(*endpoint.id().as_bytes()), sockets, &system::routed_ips())
}

impl Connector<'_> {
    async fn serve(&mut self, mut events: mpsc::Receiver<LineEvent>) -> Result<(), LineError> {
        let (endpoint, mut outbox) = (self.endpoint.clone(), self.outbox.clone());
        let (mut addresses, mut home_relays) =
            (endpoint.watch_addr(), endpoint.home_relay_status());
        self.emit_listening();
        let (mut calls, mut callers) = (JoinSet::new(), JoinSet::new());
        let (mut next_call, mut next_caller) = (Instant::now(), Instant::now());
        loop {
            let should_call =
                self.setup.contact.friend.is_some() && self.channels.is_empty() && calls.is_empty();
            let incoming = async {
                sleep_until(next_caller).await;
                endpoint.accept().await
            };
            tokio::select! {
                // In this order, a channel's last events are passed on before its end is.
                biased;
                Some(event) = events.recv() => (self.emit)(event),
                changed = outbox.changed() => if changed.is_err() {
                    return Ok(());
                },
                Some(ended) = self.channels.join_next() => match ended {
                    Ok(Hangup::Dropped) if self.channels.is_empty() => (self.emit)(LineEvent::Dropped),
                    Ok(Hangup::Dropped) => {}
                    Ok(Hangup::Fatal(error)) => return Err(error),
                    Err(panic) => return Err(LineError::System(panic.to_string())),
                },
                Ok(_) = addresses.updated() => self.emit_listening(),
                Ok(_) = home_relays.updated() => self.emit_listening(),
                Some(call) = calls.join_next() => {
                    next_call = Instant::now() + PAUSE_BETWEEN_CALLS;
                    match call.unwrap_or(Err(Hangup::Dropped)) {
                        Ok((channel, hello)) => self.admit(channel, hello, Caller::ThisEnd)?,
                        Err(Hangup::Fatal(error)) => return Err(error),
                        Err(Hangup::Dropped) if self.channels.is_empty() => {
                            (self.emit)(LineEvent::Unanswered);
                        }
                        Err(Hangup::Dropped) => {}
                    }
                }
                Some(answered) = callers.join_next() => if let Ok(Some((channel, hello))) = answered {
                    self.admit(channel, hello, Caller::OtherEnd)?;
                },
                () = sleep_until(next_call), if should_call => {
                    if let Some(friend) = &self.setup.contact.friend {
                        let routes = self.relays.routes_to(friend, self.setup.reach)?;
                        let call = Channel::call(endpoint.clone(), routes, self.hello());
                        calls.spawn(async {
                            timeout(HELLO_TIMEOUT, call).await.unwrap_or(Err(Hangup::Dropped))
                        });
                    }
                }
                Some(incoming) = incoming, if callers.len() < MAX_CALLERS => {
                    next_caller = Instant::now() + PAUSE_BETWEEN_CALLERS;
                    callers.spawn(async {
                        timeout(HELLO_TIMEOUT, Channel::answer(incoming)).await.ok()?
                    });
                }
            }
        }
    }

    fn emit_listening(&mut self) {
        // iroh lists a relay in the endpoint's address once it has picked it, even with no answer.
        let server = if !self.relays.has_home() {
            ServerStatus::Unused
        } else if self.endpoint.home_relay_status().get().iter().any(RelayStatus::is_connected) {
            ServerStatus::Connected
        } else {
            ServerStatus::NoAnswer
        };
        self.own_address = address_of(&self.endpoint);
        let address = self.own_address.clone();
        (self.emit)(LineEvent::Listening { address, port: self.port, server });
    }

    fn hello(&self) -> Vec<u8> {
        let contact = &self.setup.contact;
        let (name, sockets) = (contact.name.clone(), self.own_address.sockets.clone());
        Hello { password: contact.password, terms: contact.terms, name, sockets }.encode()
    }

    /// Reads the hello of the computer with the key `id`, or says why it is refused.
    fn check_hello(&self, id: KeyBytes, bytes: &[u8]) -> Result<Hello, LineError> {
        let contact = &self.setup.contact;
        if bytes.first() != Some(&VERSION) {
            return Err(LineError::Version);
        }
        let hello = Hello::decode(bytes).ok_or(LineError::Wrong)?;
        if hello.password != contact.password || hello.terms != contact.terms {
            return Err(LineError::Wrong);
        }
        if contact.friend.as_ref().is_some_and(|friend| friend.id != id) {
            return Err(LineError::Taken);
        }
        Ok(hello)
    }

    /// Starts the channel if it leads to the friend. Refusing a stranger is no error, so that a
    /// stranger cannot end the line.
    fn admit(&mut self, channel: Channel, hello: Vec<u8>, caller: Caller) -> Result<(), LineError> {
        let id = KeyBytes(*channel.connection.remote_id().as_bytes());
        let hello = match self.check_hello(id, &hello) {
            Ok(hello) => hello,
            Err(error) => {
                channel.refuse(&error);
                let is_friend = self.setup.contact.friend.as_ref().is_some_and(|it| it.id == id);
                return if is_friend { Err(error) } else { Ok(()) };
            }
        };
        let friend = Address { id, sockets: hello.sockets };
        self.setup.contact.friend = Some(friend.clone());
        (self.emit)(LineEvent::Met(friend, hello.name));
        let mut reply = None;
        if caller == Caller::OtherEnd {
            reply = Some(self.hello());
            if let Some(old) = self.answered.replace(channel.connection.clone()) {
                old.close(0_u32.into(), b"");
            }
        }
        self.channels.spawn(channel.run(reply, self.outbox.clone(), self.channel_events.clone()));
        Ok(())
    }
}
