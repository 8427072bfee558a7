//! A distant friend: the line, the shared game, and the rule that nothing is sent before it is stored.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::game::{Match, Player};
use crate::jobs::{Job, Wake};
use crate::net::{self, Address, Breach, Contact, Duel, Invitation, Line, News, Reach};
use crate::net::{Report, Role, Setup, Trouble, Wish};
use crate::rules::{BySide, Side};
use crate::store::{FileError, Folders, Relay, Saver, Writing};

/// How long after a failure the contact is written again.
const RETRY: Duration = Duration::from_secs(2);

/// What a line needs of the app.
#[derive(Clone)]
pub struct Network {
    pub relay: Relay,
    pub reach: Reach,
    pub wake: Wake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The player has not asked for one, and no socket is open.
    Off,
    Seeking,
    /// Still seeking, after a call that nobody answered.
    Unanswered,
    Made {
        relayed: bool,
    },
    Failed(Trouble),
}

/// What the friend has done that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Joined,
    /// A move, or an end to the game.
    Played,
    Offered(Wish),
    Refused(Wish),
    /// The rematch has begun, and the match has a new document.
    Began,
}

pub struct Friend {
    /// Its ledger is brought up to date only to be stored.
    contact: Contact,
    pub(super) duel: Duel,
    pub(super) folders: Folders,
    connection: Connection,
    /// Set from when the player asks for a line until it is opened.
    wanted: Option<Network>,
    line: Option<Line>,
    /// Where this end is found, and whether through a relay too.
    own: Option<(Address, bool)>,
    /// Whether the friend is owed a report, and whether the last one had this player's clock running.
    owes: bool,
    told_running: bool,
    /// Whether the friend's clock runs, and what the friend last said of it that is not shown yet.
    running: bool,
    thinking: Option<Duration>,
    /// The saved game whose contact was last written, and that contact, unless it was removed.
    stored: Option<(PathBuf, Option<Contact>)>,
    /// The saved game that had the contact before.
    former: Option<PathBuf>,
    writing: Option<Writing>,
    fault: Option<(FileError, Duration)>,
    /// Whether the player has stopped waiting for the friend to confirm the end.
    released: bool,
    pub(super) signals: Vec<Signal>,
}

impl Friend {
    /// It opens no socket until [`Friend::connect`].
    pub fn new(contact: Contact, folders: &Folders) -> Result<Friend, Breach> {
        Ok(Friend {
            duel: Duel::resume(contact.terms, contact.role, contact.ledger.clone())?,
            contact,
            folders: folders.clone(),
            connection: Connection::Off,
            wanted: None,
            line: None,
            own: None,
            owes: false,
            told_running: false,
            running: false,
            thinking: None,
            stored: None,
            former: None,
            writing: None,
            fault: None,
            released: false,
            signals: Vec::new(),
        })
    }

    /// The friend with whom a saved game is played, if any.
    pub fn of(saved: &Path, folders: &Folders) -> Result<Option<Friend>, FileError> {
        let Some(contact) = Contact::of(saved, folders)? else { return Ok(None) };
        let stored = Some((saved.to_owned(), Some(contact.clone())));
        let friend = Friend::new(contact, folders).map_err(|why| FileError::other(&folders.keys_of(saved), why))?;
        Ok(Some(Friend { stored, ..friend }))
    }

    pub fn connect(&mut self, network: Network) {
        if self.line.is_none() {
            (self.wanted, self.connection) = (Some(network), Connection::Seeking);
        }
    }

    /// Hangs up, and waits a moment for the friend to hear of it.
    pub fn close(&mut self) {
        (self.wanted, self.connection) = (None, Connection::Off);
        self.line.take().into_iter().for_each(Line::close);
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.connection, Connection::Made { .. })
    }

    /// Whether the line is open and the game still needs it.
    pub fn is_awaited(&self) -> bool {
        let hopes = self.is_connected() && self.duel.asked().is_some();
        (self.line.is_some() || self.wanted.is_some()) && (!self.is_settled() || hopes)
    }

    /// Whether the game is over, and the friend need not be found again.
    pub fn is_settled(&self) -> bool {
        self.duel.is_settled() || self.released
    }

    /// Stops waiting for the friend to confirm the end of the game.
    pub(super) fn release(&mut self) {
        self.released = self.duel.is_over();
    }

    pub fn contact(&self) -> &Contact {
        &self.contact
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The side of the player at this computer.
    pub fn own_side(&self) -> Side {
        self.duel.side(self.contact.role)
    }

    /// The invitation while it is open, and whether a relay has answered.
    pub fn invitation(&self) -> Option<(Invitation, bool)> {
        let open = self.contact.role == Role::Host && !self.contact.met && self.line.is_some();
        let (address, relayed) = self.own.clone().filter(|_| open)?;
        Some((self.contact.invitation(address), relayed))
    }

    /// Why the contact cannot be written. Nothing is sent meanwhile.
    pub fn fault(&self) -> Option<&FileError> {
        self.fault.as_ref().map(|(fault, _)| fault)
    }

    /// The game as both have it.
    pub(super) fn game(&self) -> Match {
        let mut game = self.duel.game();
        game.set_players(BySide::from_fn(|side| {
            let Contact { name, friend_name, .. } = &self.contact;
            Player::person(if side == self.own_side() { name } else { friend_name }.as_str())
        }));
        game
    }

    /// Whether the friend's clock is running.
    pub(super) fn is_thinking(&self) -> bool {
        self.running && self.is_connected()
    }

    /// How long the friend has thought in this turn, if a report has said so since the last call.
    pub(super) fn take_thinking(&mut self) -> Option<Duration> {
        self.thinking.take()
    }

    /// Takes in what the line has to tell. True if there was anything.
    pub(super) fn listen(&mut self) -> bool {
        let mut news = Vec::new();
        let end = self.line.as_mut().and_then(|line| line.job.poll(|item| news.push(item)));
        let any = !news.is_empty();
        let heard = news.into_iter().try_for_each(|news| self.hear(news)).map_err(Trouble::from);
        let end = end.map(|end| end.unwrap_or_else(|crash| Err(Trouble::System(crash.0))));
        if let Err(trouble) = heard.and(end.unwrap_or(Ok(()))) {
            (self.line, self.connection) = (None, Connection::Failed(trouble));
        }
        any
    }

    fn hear(&mut self, news: News) -> Result<(), Breach> {
        match news {
            News::Listening { address, port, relayed } => {
                (self.own, self.contact.port) = (Some((address, relayed)), Some(port));
            }
            News::Met(address, name) => {
                self.contact.friend = Some(address);
                if !std::mem::replace(&mut self.contact.met, true) {
                    self.contact.friend_name = name;
                    self.signals.push(Signal::Joined);
                }
                self.owes = true;
            }
            News::Connected { relayed } => self.connection = Connection::Made { relayed },
            News::Dropped => (self.connection, self.running) = (Connection::Seeking, false),
            News::Unanswered => self.connection = Connection::Unanswered,
            News::Heard(report) => self.hear_report(&report)?,
        }
        Ok(())
    }

    fn hear_report(&mut self, report: &Report) -> Result<(), Breach> {
        let duel = &mut self.duel;
        let before = (duel.length(), duel.is_over());
        let (offer, refused) = (duel.offer(), duel.refused());
        self.owes |= duel.hear(report)?;
        if before != (duel.length(), duel.is_over()) {
            self.signals.push(Signal::Played);
        }
        self.signals.extend(duel.offer().filter(|&new| Some(new) != offer).map(Signal::Offered));
        let newly_refused = duel.refused().into_iter().filter(|wish| !refused.contains(wish));
        self.signals.extend(newly_refused.map(Signal::Refused));
        let theirs = duel.is_current(report) && !duel.has_turn() && !duel.is_over();
        self.running = theirs && report.running;
        self.thinking = theirs.then(|| Duration::from_millis(report.thinking));
        Ok(())
    }

    /// Stores what has changed and then tells the friend. `clock` is this player's thinking, while it
    /// is being counted. The contact stays until the saved game `is_whole`. Returns when to try a
    /// failed write again.
    pub(super) fn store(
        &mut self,
        now: Duration,
        (saved, is_whole): (&Path, bool),
        clock: Option<Duration>,
        saver: &Saver,
    ) -> Option<Duration> {
        if let Some(end) = Job::finish(&mut self.writing) {
            let fault = end.unwrap_or_else(|crash| Err(crash.into())).err();
            self.fault = fault.map(|fault| (fault, now + RETRY));
        }
        let retry = self.fault.as_ref().map(|&(_, time)| time).filter(|_| self.writing.is_none());
        if retry.is_some_and(|time| now < time) {
            return retry;
        }
        self.owes |= self.contact.ledger != *self.duel.ledger();
        self.contact.ledger.clone_from(self.duel.ledger());
        if self.is_settled() && !self.is_connected() {
            (self.line, self.wanted) = (None, None);
        }
        let needed = (!(self.is_settled() && is_whole)).then(|| self.contact.clone());
        let due = Some((saved.to_owned(), needed.clone()));
        self.owes |= clock.is_some() != self.told_running;
        if due != self.stored || retry.is_some() {
            let before = std::mem::replace(&mut self.stored, due).map(|(path, _)| path);
            self.former = before.filter(|path| path != saved).or(self.former.take());
            let (send, saved) = (self.letter(clock), saved.to_owned());
            // From the saver's thread, so that the report does not wait for the next frame.
            self.writing = Some(saver.run(move |folders| {
                match needed {
                    Some(contact) => contact.keep(&saved, folders)?,
                    None => Contact::forget(&saved, folders)?,
                }
                send();
                Ok(())
            }));
        } else if self.writing.is_none() {
            if let Some(Network { relay, reach, wake }) = self.wanted.take() {
                let setup = Setup { contact: self.contact.clone(), relay, reach };
                self.line = Some(net::open(setup, wake));
            }
            if self.owes {
                self.letter(clock)();
            }
        }
        None
    }

    /// Removes the contact from the saved game that had it before, once the new one is whole.
    pub(super) fn tidy(&mut self, saver: &Saver) {
        if let Some(former) =
            self.former.take_if(|_| self.writing.is_none() && self.fault.is_none())
        {
            saver.run(move |folders| Contact::forget(&former, folders));
        }
    }

    /// The report as it is now, to be sent by calling this.
    fn letter(&mut self, clock: Option<Duration>) -> impl FnOnce() + Send + use<> {
        (self.owes, self.told_running) = (false, clock.is_some());
        let mut report = self.duel.report();
        if let Some(thinking) = clock {
            (report.thinking, report.running) = (thinking.as_millis() as u64, true);
        }
        let post = self.line.as_ref().map(|line| line.post.clone());
        move || post.into_iter().for_each(|post| post(report.clone()))
    }
}
