//! Finding the friend, again and again, and letting in nobody else.
//!
//! Both ends call while they are apart, so it is enough that one is still where it was. If both get
//! through, both connections are used: a report that comes twice does no harm.

use std::time::Duration;

use iroh::endpoint::Connection;
use iroh::{Endpoint, EndpointAddr, Watcher};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use super::endpoint::{self, Relays};
use super::talk::{End, Outbox, Talk};
use crate::net::line::{News, Setup, Trouble};
use crate::net::message::{Hello, VERSION};
use crate::net::terms::{Address, Key};

/// How long a call or a caller's hello may take.
const GREETING: Duration = Duration::from_secs(8);
const BETWEEN_CALLS: Duration = Duration::from_secs(2);
const BETWEEN_CALLERS: Duration = Duration::from_millis(200);
const MOST_CALLERS: usize = 4;
/// How long each of the two steps of hanging up may take.
const FAREWELL: Duration = Duration::from_millis(500);

struct Exchange<'a> {
    setup: Setup,
    relays: Relays,
    endpoint: Endpoint,
    outbox: Outbox,
    tell: &'a (dyn Fn(News) + Sync),
    news: mpsc::Sender<News>,
    talks: JoinSet<End>,
    /// The connection on which the friend called. The next such call replaces it.
    answered: Option<Connection>,
}

pub async fn run(
    setup: Setup,
    outbox: Outbox,
    tell: &(dyn Fn(News) + Sync),
) -> Result<(), Trouble> {
    let relays = Relays::of(&setup)?;
    let (endpoint, port) = endpoint::bind(&setup, &relays).await?;
    let (news, inbox) = mpsc::channel(1);
    let talks = JoinSet::new();
    let mut exchange =
        Exchange { setup, relays, endpoint, outbox, tell, news, talks, answered: None };
    let end = exchange.serve(port, inbox).await;
    if end.is_ok() {
        let _ = timeout(FAREWELL, exchange.talks.join_all()).await;
    }
    let _ = timeout(FAREWELL, exchange.endpoint.close()).await;
    end
}

fn address(own: &EndpointAddr) -> Address {
    Address::new(Key(*own.id.as_bytes()), own.ip_addrs().copied())
}

impl Exchange<'_> {
    async fn serve(&mut self, port: u16, mut inbox: mpsc::Receiver<News>) -> Result<(), Trouble> {
        let (endpoint, tell, mut outbox) = (self.endpoint.clone(), self.tell, self.outbox.clone());
        let listening = |own: EndpointAddr| {
            let relayed = own.relay_urls().next().is_some();
            tell(News::Listening { address: address(&own), port, relayed });
        };
        let mut own = endpoint.watch_addr();
        listening(own.get());
        let (mut calls, mut callers) = (JoinSet::new(), JoinSet::new());
        let (mut next_call, mut next_caller) = (Instant::now(), Instant::now());
        loop {
            let apart = self.talks.is_empty() && calls.is_empty();
            let friend = self.setup.contact.friend.clone().filter(|_| apart);
            let caller = async {
                sleep_until(next_caller).await;
                endpoint.accept().await
            };
            tokio::select! {
                // What a connection has heard is told before its end.
                biased;
                Some(news) = inbox.recv() => tell(news),
                changed = outbox.changed() => if changed.is_err() {
                    return Ok(());
                },
                Some(end) = self.talks.join_next() => {
                    end.map_err(|panic| Trouble::System(panic.to_string()))?.map_or(Ok(()), Err)?;
                    if self.talks.is_empty() {
                        tell(News::Dropped);
                    }
                }
                Ok(own) = own.updated() => listening(own),
                Some(call) = calls.join_next() => {
                    next_call = Instant::now() + BETWEEN_CALLS;
                    match call {
                        Ok(Ok(Ok((talk, hello)))) => self.admit(talk, hello, false)?,
                        Ok(Ok(Err(Some(trouble)))) => return Err(trouble),
                        _ if self.talks.is_empty() => tell(News::Unanswered),
                        _ => {}
                    }
                }
                Some(caller) = callers.join_next() => if let Ok(Ok(Some((talk, hello)))) = caller {
                    self.admit(talk, hello, true)?;
                },
                () = sleep_until(next_call), if friend.is_some() => if let Some(friend) = &friend {
                    let ways = self.relays.ways(friend, self.setup.reach)?;
                    calls.spawn(timeout(GREETING, Talk::call(endpoint.clone(), ways, self.hello())));
                },
                Some(incoming) = caller, if callers.len() < MOST_CALLERS => {
                    next_caller = Instant::now() + BETWEEN_CALLERS;
                    callers.spawn(timeout(GREETING, Talk::answer(incoming)));
                }
            }
        }
    }

    fn hello(&self) -> Vec<u8> {
        let contact = &self.setup.contact;
        let (name, sockets) = (contact.name.clone(), address(&self.endpoint.addr()).sockets);
        Hello { password: contact.password, terms: contact.terms, name, sockets }.encode()
    }

    /// Talks with the friend, and turns anybody else away. Only the friend's refusal is an error.
    fn admit(&mut self, talk: Talk, hello: Vec<u8>, answered: bool) -> Result<(), Trouble> {
        let contact = &self.setup.contact;
        let id = Key(*talk.connection.remote_id().as_bytes());
        let is_friend = contact.friend.as_ref().map(|friend| friend.id == id);
        let fits =
            |hello: &Hello| (hello.password, hello.terms) == (contact.password, contact.terms);
        let verdict = match Hello::decode(&hello).filter(fits) {
            _ if hello.first() != Some(&VERSION) => Err(Trouble::Version),
            None => Err(Trouble::Wrong),
            Some(_) if is_friend == Some(false) => Err(Trouble::Taken),
            Some(hello) => Ok(hello),
        };
        let hello = match verdict {
            Ok(hello) => hello,
            Err(why) => {
                talk.refuse(&why);
                return if is_friend == Some(true) { Err(why) } else { Ok(()) };
            }
        };
        let friend = Address::new(id, hello.sockets);
        self.setup.contact.friend = Some(friend.clone());
        (self.tell)(News::Met(friend, hello.name));
        if answered && let Some(old) = self.answered.replace(talk.connection.clone()) {
            old.close(0_u32.into(), b"");
        }
        let owed = answered.then(|| self.hello());
        self.talks.spawn(talk.run(owed, self.outbox.clone(), self.news.clone()));
        Ok(())
    }
}
