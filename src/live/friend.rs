//! A distant friend: the line, the duel, and the rule that nothing is sent before it is stored.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::game::{Match, Player};
use crate::jobs::{Job, Wake};
use crate::net::{
    self, Address, Contact, Duel, DuelReport, FriendLine, Invitation, LineError, LineEvent,
    LineSetup, Offer, Reach, Role, ServerStatus, Violation,
};
use crate::rules::{BySide, Side};
use crate::store::{FileError, Folders, Relay, Saver, Writing};

/// How long after a failure the contact is written again.
const RETRY: Duration = Duration::from_secs(2);

/// What a line needs of the app.
#[derive(Clone)]
pub struct LineOptions {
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
    Failed(LineError),
}

/// What the friend has done that the player should be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Joined,
    /// A move, or an end to the game.
    Played,
    Offered(Offer),
    Refused(Offer),
    /// The rematch has begun, and the match has a new document.
    Began,
}

enum LineState {
    Closed,
    /// The player has asked for a line, which is opened once the contact is stored.
    Wanted(LineOptions),
    Open {
        line: FriendLine,
        /// Where this end is found, once the line has said so.
        address: Option<Address>,
        server: ServerStatus,
    },
}

/// The file with the keys and the ledger.
#[derive(Default)]
struct ContactFile {
    /// The saved game whose contact was last written, and that contact, unless it was removed.
    written: Option<(PathBuf, Option<Contact>)>,
    /// The saved game that had the contact before.
    former_game: Option<PathBuf>,
    writing: Option<Writing>,
    /// Why the last write failed, and when it is tried again.
    failure: Option<(FileError, Duration)>,
}

/// What has been said of the clocks.
#[derive(Default)]
struct ClockReports {
    /// Whether the last report that was sent had this player's clock running.
    own_is_running: bool,
    friends_is_running: bool,
    /// The friend's thinking in this turn, until it has been shown.
    friends_thinking: Option<Duration>,
}

pub struct Friend {
    /// Its ledger is brought up to date only to be stored.
    contact: Contact,
    pub(super) duel: Duel,
    pub(super) folders: Folders,
    connection: Connection,
    line: LineState,
    file: ContactFile,
    clocks: ClockReports,
    is_owed_report: bool,
    /// Whether the player has stopped waiting for the friend after the end of the game.
    is_released: bool,
    pub(super) signals: Vec<Signal>,
}

impl Friend {
    /// It opens no socket until [`Friend::connect`].
    pub fn new(contact: Contact, folders: &Folders) -> Result<Friend, Violation> {
        Ok(Friend {
            duel: Duel::resume(contact.terms, contact.role, contact.ledger.clone())?,
            contact,
            folders: folders.clone(),
            connection: Connection::Off,
            line: LineState::Closed,
            file: ContactFile::default(),
            clocks: ClockReports::default(),
            is_owed_report: false,
            is_released: false,
            signals: Vec::new(),
        })
    }

    /// The friend whose contact is stored for the game at `saved`.
    pub fn stored(contact: Contact, saved: &Path, folders: &Folders) -> Result<Friend, FileError> {
        let written = Some((saved.to_owned(), Some(contact.clone())));
        let friend = Friend::new(contact, folders);
        let friend = friend.map_err(|why| FileError::other(&folders.keys_of(saved), why))?;
        Ok(Friend { file: ContactFile { written, ..ContactFile::default() }, ..friend })
    }

    pub fn connect(&mut self, network: LineOptions) {
        if !matches!(self.line, LineState::Open { .. }) {
            (self.line, self.connection) = (LineState::Wanted(network), Connection::Seeking);
        }
    }

    /// Hangs up, and waits a moment for the friend to be told.
    pub fn hang_up(&mut self) {
        self.connection = Connection::Off;
        if let LineState::Open { line, .. } = std::mem::replace(&mut self.line, LineState::Closed) {
            line.close();
        }
    }

    /// Makes a finished game one like any other, although the friend has not confirmed its end.
    pub fn release(&mut self) {
        self.is_released = self.duel.is_over();
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.connection, Connection::Made { .. })
    }

    /// Whether this end can be called through a relay.
    pub fn server(&self) -> ServerStatus {
        match self.line {
            LineState::Open { server, .. } => server,
            _ => ServerStatus::Unused,
        }
    }

    /// Whether the line is open and the game still needs it.
    pub fn is_awaited(&self) -> bool {
        !matches!(self.line, LineState::Closed) && !self.is_settled()
    }

    /// Whether the game is over, and the friend need not be found again. An offer of a rematch may
    /// have been accepted just as the line dropped, so it waits for its answer.
    pub fn is_settled(&self) -> bool {
        self.is_released || (self.duel.is_settled() && self.duel.asked().is_none())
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

    /// The invitation, while it is open.
    pub fn invitation(&self) -> Option<Invitation> {
        match &self.line {
            LineState::Open { address, .. }
                if self.contact.role == Role::Host && !self.contact.met =>
            {
                Some(self.contact.invitation(address.clone()?))
            }
            _ => None,
        }
    }

    /// Why the contact cannot be written. Nothing is sent meanwhile.
    pub fn error(&self) -> Option<&FileError> {
        self.file.failure.as_ref().map(|(error, _)| error)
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
        self.clocks.friends_is_running && self.is_connected()
    }

    /// How long the friend has thought in this turn, if a report has said so since the last call.
    pub(super) fn take_thinking(&mut self) -> Option<Duration> {
        self.clocks.friends_thinking.take()
    }

    /// Takes in what the line has to tell. True if there was anything.
    pub(super) fn poll_line(&mut self) -> bool {
        let LineState::Open { line, .. } = &mut self.line else { return false };
        let mut events = Vec::new();
        let end = line.job.poll(|event| events.push(event));
        let has_events = !events.is_empty();
        let error = match (events.into_iter().try_for_each(|event| self.handle(event)), end) {
            (Err(violation), _) => violation.into(),
            (_, Some(Ok(Err(error)))) => error,
            (_, Some(Err(crash))) => LineError::System(crash.0),
            (Ok(()), None | Some(Ok(Ok(())))) => return has_events,
        };
        (self.line, self.connection) = (LineState::Closed, Connection::Failed(error));
        has_events
    }

    fn handle(&mut self, event: LineEvent) -> Result<(), Violation> {
        match event {
            LineEvent::Listening { address: own, port, server: status } => {
                self.contact.port = Some(port);
                if let LineState::Open { address, server, .. } = &mut self.line {
                    (*address, *server) = (Some(own), status);
                }
            }
            LineEvent::Met(address, name) => {
                self.contact.friend = Some(address);
                if !self.contact.met {
                    (self.contact.met, self.contact.friend_name) = (true, name);
                    self.signals.push(Signal::Joined);
                }
                self.is_owed_report = true;
            }
            LineEvent::Connected { relayed } => self.connection = Connection::Made { relayed },
            LineEvent::Dropped => {
                self.connection = Connection::Seeking;
                self.clocks.friends_is_running = false;
            }
            LineEvent::Unanswered => self.connection = Connection::Unanswered,
            LineEvent::Heard(report) => self.receive(&report)?,
        }
        Ok(())
    }

    fn receive(&mut self, report: &DuelReport) -> Result<(), Violation> {
        let duel = &mut self.duel;
        let before = (duel.length(), duel.is_over());
        let (old_offer, old_refusals) = (duel.offer(), duel.refused());
        self.is_owed_report |= duel.receive(report)?;
        if before != (duel.length(), duel.is_over()) {
            self.signals.push(Signal::Played);
        }
        if duel.offer() != old_offer {
            self.signals.extend(duel.offer().map(Signal::Offered));
        }
        let new_refusals = duel.refused().into_iter().filter(|offer| !old_refusals.contains(offer));
        self.signals.extend(new_refusals.map(Signal::Refused));
        let is_friends_turn = duel.is_current(report) && !duel.has_turn() && !duel.is_over();
        self.clocks.friends_is_running = is_friends_turn && report.running;
        self.clocks.friends_thinking =
            is_friends_turn.then(|| Duration::from_millis(report.thinking));
        Ok(())
    }

    /// Stores what has changed and then tells the friend. `own_clock` is this player's thinking,
    /// while it is being counted. The contact stays until the game `is_saved` with its end. Returns
    /// when to try a failed write again.
    pub(super) fn store_and_send(
        &mut self,
        now: Duration,
        (saved, is_saved): (&Path, bool),
        own_clock: Option<Duration>,
        saver: &Saver,
    ) -> Option<Duration> {
        if let Some(result) = self.file.writing.as_mut().and_then(Job::poll_result) {
            self.file.writing = None;
            self.file.failure = result.err().map(|error| (error, now + RETRY));
        }
        let retry_at = match (&self.file.writing, &self.file.failure) {
            (None, Some((_, time))) => Some(*time),
            _ => None,
        };
        if retry_at.is_some_and(|time| now < time) {
            return retry_at;
        }
        self.is_owed_report |= self.contact.ledger != *self.duel.ledger()
            || own_clock.is_some() != self.clocks.own_is_running;
        self.contact.ledger.clone_from(self.duel.ledger());
        if self.is_settled() && !self.is_connected() {
            self.line = LineState::Closed;
        }
        let is_needed = !(self.is_settled() && is_saved);
        let wanted = (saved.to_owned(), is_needed.then(|| self.contact.clone()));
        if self.file.written.as_ref() != Some(&wanted) || retry_at.is_some() {
            self.start_write(wanted, own_clock, saver);
        } else if self.file.writing.is_none() {
            self.open_wanted_line();
            if self.is_owed_report {
                self.prepare_report(own_clock)();
            }
        }
        None
    }

    fn start_write(
        &mut self,
        wanted: (PathBuf, Option<Contact>),
        own_clock: Option<Duration>,
        saver: &Saver,
    ) {
        if let Some((former, _)) = self.file.written.replace(wanted.clone())
            && former != wanted.0
        {
            self.file.former_game = Some(former);
        }
        // It is sent from the saver's thread, so that it does not wait for the next frame.
        let send_report = self.prepare_report(own_clock);
        self.file.writing = Some(saver.run(move |folders| {
            match wanted {
                (saved, Some(contact)) => contact.keep(&saved, folders)?,
                (saved, None) => Contact::forget(&saved, folders)?,
            }
            send_report();
            Ok(())
        }));
    }

    fn open_wanted_line(&mut self) {
        if let LineState::Wanted(LineOptions { relay, reach, wake }) = &self.line {
            let setup =
                LineSetup { contact: self.contact.clone(), relay: relay.clone(), reach: *reach };
            let line = net::open(setup, wake.clone());
            self.line = LineState::Open { line, address: None, server: ServerStatus::Unused };
        }
    }

    /// Removes the contact from the saved game that had it before, once the new one is stored.
    pub(super) fn forget_former_game(&mut self, saver: &Saver) {
        if self.file.writing.is_none()
            && self.file.failure.is_none()
            && let Some(former) = self.file.former_game.take()
        {
            saver.run(move |folders| Contact::forget(&former, folders));
        }
    }

    /// The report as it is now, to be sent by calling the result.
    fn prepare_report(&mut self, own_clock: Option<Duration>) -> impl FnOnce() + Send + use<> {
        (self.is_owed_report, self.clocks.own_is_running) = (false, own_clock.is_some());
        let mut report = self.duel.report();
        if let Some(thinking) = own_clock {
            (report.thinking, report.running) = (thinking.as_millis() as u64, true);
        }
        let send = match &self.line {
            LineState::Open { line, .. } => Some(line.post.clone()),
            _ => None,
        };
        move || {
            if let Some(send) = send {
                send(report);
            }
        }
    }
}
