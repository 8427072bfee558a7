//! One connection: a stream each way, on which every message follows its length in two bytes.

use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, Incoming, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

use super::endpoint::{ALPN, SILENCE};
use crate::net::duel::Breach;
use crate::net::line::{News, Trouble};
use crate::net::message::{MOST_BYTES, Report};

/// No more messages than this are read in a second. The rest wait with their sender.
const MOST_A_SECOND: usize = 50;
/// How often the way is looked at, as a relayed connection may become a direct one.
const LOOK: Duration = Duration::from_secs(2);
/// The codes with which a caller is turned away. They are the same in every version.
const REFUSALS: [(u32, Trouble); 3] =
    [(1, Trouble::Version), (2, Trouble::Wrong), (3, Trouble::Taken)];

pub type Outbox = watch::Receiver<Option<Report>>;

pub struct Talk {
    pub connection: Connection,
    send: SendStream,
    receive: RecvStream,
}

/// Why a connection has ended: with nothing worse than a drop, or for good.
pub type End = Option<Trouble>;

impl Talk {
    /// Calls and says hello. Gives the friend's hello too.
    pub async fn call(
        endpoint: Endpoint,
        friend: EndpointAddr,
        hello: Vec<u8>,
    ) -> Result<(Talk, Vec<u8>), End> {
        let connection = endpoint.connect(friend, ALPN).await.map_err(|_| None)?;
        let greet = async {
            let (mut send, mut receive) = connection.open_bi().await.map_err(|_| None)?;
            write(&mut send, &hello).await?;
            Ok((read(&mut receive).await?, send, receive))
        };
        let (theirs, send, receive) =
            greet.await.map_err(|end: End| end.or(refusal(&connection)))?;
        Ok((Talk { connection, send, receive }, theirs))
    }

    /// Hears a caller's hello, and says nothing yet.
    pub async fn answer(incoming: Incoming) -> Option<(Talk, Vec<u8>)> {
        let connection = incoming.await.ok()?;
        let (send, mut receive) = connection.accept_bi().await.ok()?;
        let theirs = read(&mut receive).await.ok()?;
        Some((Talk { connection, send, receive }, theirs))
    }

    pub fn refuse(self, why: &Trouble) {
        let code = REFUSALS.iter().find(|(_, own)| own == why).map_or(0, |(code, _)| *code);
        self.connection.close(code.into(), b"");
    }

    /// Says `hello` if it is still owed, and then passes reports both ways.
    pub async fn run(
        self,
        hello: Option<Vec<u8>>,
        outbox: Outbox,
        news: mpsc::Sender<News>,
    ) -> End {
        let Talk { connection, send, receive } = self;
        let end = tokio::select! {
            end = speak(send, hello, outbox) => end,
            end = listen(receive, &news) => end,
            end = watch_way(&connection, &news) => end,
        };
        end.err().flatten()
    }
}

fn refusal(connection: &Connection) -> End {
    let ConnectionError::ApplicationClosed(close) = connection.close_reason()? else { return None };
    REFUSALS.into_iter().find(|(code, _)| close.error_code == (*code).into()).map(|(_, why)| why)
}

async fn speak(
    mut send: SendStream,
    hello: Option<Vec<u8>>,
    mut outbox: Outbox,
) -> Result<(), End> {
    if let Some(hello) = hello {
        write(&mut send, &hello).await?;
    }
    outbox.mark_changed();
    while outbox.changed().await.is_ok() {
        let report = outbox.borrow_and_update().as_ref().map(Report::encode);
        if let Some(report) = report {
            write(&mut send, &report).await?;
        }
    }
    // The last report may be the last move, so it should arrive before the hang-up.
    let _ = send.finish();
    let _ = send.stopped().await;
    Ok(())
}

async fn listen(mut receive: RecvStream, news: &mpsc::Sender<News>) -> Result<(), End> {
    loop {
        let next = Instant::now() + Duration::from_secs(1);
        for _ in 0..MOST_A_SECOND {
            let report = Report::decode(&read(&mut receive).await?);
            let report = report.ok_or(Some(Breach::Garbled.into()))?;
            news.send(News::Heard(report)).await.map_err(|_| None)?;
        }
        sleep_until(next).await;
    }
}

/// Ends when the friend has fallen silent. QUIC's own timeout can be late if a link goes down.
async fn watch_way(connection: &Connection, news: &mpsc::Sender<News>) -> Result<(), End> {
    let (mut told, mut received, mut heard) = (None, 0, Instant::now());
    loop {
        let way = connection.paths().iter().find(|path| path.is_selected()).map(|it| it.is_relay());
        let relayed = way.or(told).unwrap_or(false);
        if told.replace(relayed) != Some(relayed) {
            news.send(News::Connected { relayed }).await.map_err(|_| None)?;
        }
        sleep(LOOK).await;
        let count = connection.stats().udp_rx.datagrams;
        if std::mem::replace(&mut received, count) != count {
            heard = Instant::now();
        } else if heard.elapsed() >= Duration::from_millis(SILENCE.into()) {
            connection.close(0_u32.into(), b"");
            return Err(None);
        }
    }
}

async fn write(send: &mut SendStream, message: &[u8]) -> Result<(), End> {
    let frame = [&(message.len() as u16).to_le_bytes(), message].concat();
    send.write_all(&frame).await.map_err(|_| None)
}

async fn read(receive: &mut RecvStream) -> Result<Vec<u8>, End> {
    let mut length = [0; 2];
    receive.read_exact(&mut length).await.map_err(|_| None)?;
    let length = usize::from(u16::from_le_bytes(length));
    if length > MOST_BYTES {
        return Err(Some(Breach::Garbled.into()));
    }
    let mut message = vec![0; length];
    receive.read_exact(&mut message).await.map_err(|_| None)?;
    Ok(message)
}
