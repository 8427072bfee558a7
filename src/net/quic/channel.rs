//! One connection: a stream each way, on which every message follows its length in two bytes.

use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, Incoming, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

use super::endpoint::{ALPN, IDLE_TIMEOUT_MS};
use crate::net::duel::Violation;
use crate::net::line::{LineError, LineEvent};
use crate::net::message::{DuelReport, MAX_BYTES};

/// No more messages than this are read in a second. The rest wait with their sender.
const MAX_MESSAGES_A_SECOND: usize = 50;
/// How often the route is checked, since a relayed connection may become a direct one.
const ROUTE_CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// The close codes with which a caller is refused. They are the same in every version.
const REFUSALS: [(u32, LineError); 3] =
    [(1, LineError::Version), (2, LineError::Wrong), (3, LineError::Taken)];

/// Holds the newest report to send. It is closed when the player hangs up.
pub type Outbox = watch::Receiver<Option<DuelReport>>;

pub struct Channel {
    pub connection: Connection,
    send: SendStream,
    receive: RecvStream,
}

/// How a connection ended.
pub enum Hangup {
    /// Calling again may help.
    Dropped,
    Fatal(LineError),
}

const GARBLED: Hangup = Hangup::Fatal(LineError::Breach(Violation::Garbled));

impl Channel {
    /// Calls the friend and sends our hello. Returns the friend's hello too.
    pub async fn call(
        endpoint: Endpoint,
        friend: EndpointAddr,
        hello: Vec<u8>,
    ) -> Result<(Channel, Vec<u8>), Hangup> {
        let connection = endpoint.connect(friend, ALPN).await.map_err(|_| Hangup::Dropped)?;
        let exchange_hellos = async {
            let (mut send, mut receive) =
                connection.open_bi().await.map_err(|_| Hangup::Dropped)?;
            write(&mut send, &hello).await?;
            Ok((read(&mut receive).await?, send, receive))
        };
        match exchange_hellos.await {
            Ok((reply, send, receive)) => Ok((Channel { connection, send, receive }, reply)),
            Err(hangup) => Err(refusal(&connection).map_or(hangup, Hangup::Fatal)),
        }
    }

    /// Accepts a call and reads the caller's hello. It sends nothing yet.
    pub async fn answer(incoming: Incoming) -> Option<(Channel, Vec<u8>)> {
        let connection = incoming.await.ok()?;
        let (send, mut receive) = connection.accept_bi().await.ok()?;
        let hello = read(&mut receive).await.ok()?;
        Some((Channel { connection, send, receive }, hello))
    }

    pub fn refuse(self, reason: &LineError) {
        let code = REFUSALS.iter().find(|(_, error)| error == reason).map_or(0, |(code, _)| *code);
        self.connection.close(code.into(), b"");
    }

    /// Sends `hello`, if there is one to send, and then passes reports both ways.
    pub async fn run(
        self,
        hello: Option<Vec<u8>>,
        outbox: Outbox,
        events: mpsc::Sender<LineEvent>,
    ) -> Hangup {
        let Channel { connection, send, receive } = self;
        let result = tokio::select! {
            result = send_reports(send, hello, outbox) => result,
            result = receive_reports(receive, &events) => result,
            result = watch_connection(&connection, &events) => result,
        };
        result.err().unwrap_or(Hangup::Dropped)
    }
}

/// Why the other end has refused this connection, if it has.
fn refusal(connection: &Connection) -> Option<LineError> {
    let ConnectionError::ApplicationClosed(close) = connection.close_reason()? else { return None };
    let (_, error) = REFUSALS.into_iter().find(|(code, _)| close.error_code == (*code).into())?;
    Some(error)
}

async fn send_reports(
    mut send: SendStream,
    hello: Option<Vec<u8>>,
    mut outbox: Outbox,
) -> Result<(), Hangup> {
    if let Some(hello) = hello {
        write(&mut send, &hello).await?;
    }
    outbox.mark_changed();
    while outbox.changed().await.is_ok() {
        let report = outbox.borrow_and_update().as_ref().map(DuelReport::encode);
        if let Some(report) = report {
            write(&mut send, &report).await?;
        }
    }
    // The last report may hold the last move, so wait for it to arrive before hanging up.
    let _ = send.finish();
    let _ = send.stopped().await;
    Ok(())
}

async fn receive_reports(
    mut receive: RecvStream,
    events: &mpsc::Sender<LineEvent>,
) -> Result<(), Hangup> {
    loop {
        let next_second = Instant::now() + Duration::from_secs(1);
        for _ in 0..MAX_MESSAGES_A_SECOND {
            let report = DuelReport::decode(&read(&mut receive).await?).ok_or(GARBLED)?;
            events.send(LineEvent::Heard(report)).await.map_err(|_| Hangup::Dropped)?;
        }
        sleep_until(next_second).await;
    }
}

/// Reports whether the connection is relayed, and ends it when the friend has fallen silent.
/// QUIC's own timeout can be late if a link goes down.
async fn watch_connection(
    connection: &Connection,
    events: &mpsc::Sender<LineEvent>,
) -> Result<(), Hangup> {
    let mut was_relayed = None;
    let (mut datagrams, mut last_received) = (0, Instant::now());
    loop {
        let is_relayed =
            connection.paths().iter().find(|path| path.is_selected()).map(|path| path.is_relay());
        let relayed = is_relayed.or(was_relayed).unwrap_or(false);
        if was_relayed != Some(relayed) {
            was_relayed = Some(relayed);
            events.send(LineEvent::Connected { relayed }).await.map_err(|_| Hangup::Dropped)?;
        }
        sleep(ROUTE_CHECK_INTERVAL).await;
        let count = connection.stats().udp_rx.datagrams;
        if count != datagrams {
            (datagrams, last_received) = (count, Instant::now());
        } else if last_received.elapsed() >= Duration::from_millis(IDLE_TIMEOUT_MS.into()) {
            connection.close(0_u32.into(), b"");
            return Err(Hangup::Dropped);
        }
    }
}

async fn write(send: &mut SendStream, message: &[u8]) -> Result<(), Hangup> {
    let frame = [&(message.len() as u16).to_le_bytes(), message].concat();
    send.write_all(&frame).await.map_err(|_| Hangup::Dropped)
}

async fn read(receive: &mut RecvStream) -> Result<Vec<u8>, Hangup> {
    let mut length = [0; 2];
    receive.read_exact(&mut length).await.map_err(|_| Hangup::Dropped)?;
    let length = usize::from(u16::from_le_bytes(length));
    if length > MAX_BYTES {
        return Err(GARBLED);
    }
    let mut message = vec![0; length];
    receive.read_exact(&mut message).await.map_err(|_| Hangup::Dropped)?;
    Ok(message)
}
