//! Keeping two copies of a game equal, whatever becomes of the messages. No clock and no I/O.
//!
//! A game is a list of entries to which only the player to move may add, so two lists never differ
//! but in length. What the other player does meanwhile, which is to make an offer, refuse one or resign, goes
//! into sets that only grow. The caller has one duty: to store the [`Ledger`] before it sends a
//! [`DuelReport`] of it.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::message::{DuelReport, LedgerEntry, MAX_ENTRIES, Offer, TurnOffers};
use super::terms::{Role, Terms};
use crate::game::{Ending, Match};
use crate::rules::{Move, Side};

/// What a player must not forget of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    round: u32,
    entries: Vec<LedgerEntry>,
    resigned: BTreeSet<Role>,
    stance: TurnOffers,
    /// The milliseconds that this player has thought since the last entry.
    thinking: u64,
}

/// What no honest program sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Violation {
    #[error("a message cannot be read, or is past a limit")]
    Garbled,
    #[error("a move is not legal, or took more time than there was")]
    Illegal,
    #[error("something was done in this player's name, or without consent")]
    Forged,
    #[error("the two games differ")]
    Differs,
}

/// One player's copy of a game.
#[derive(Clone, Debug)]
pub struct Duel {
    terms: Terms,
    role: Role,
    ledger: Ledger,
    /// The entries as played, without a resignation.
    game: Match,
    theirs: TurnOffers,
    /// The length and the resignations in the friend's last report.
    acknowledged: Option<(usize, BTreeSet<Role>)>,
}

impl Duel {
    /// Plays a ledger through the rules. The default one is that of a new game.
    pub fn resume(terms: Terms, role: Role, ledger: Ledger) -> Result<Duel, Violation> {
        let mut duel = Duel::fresh(terms, role, ledger.round);
        ledger.entries.iter().try_for_each(|entry| duel.append(entry.clone()))?;
        Ok(Duel { ledger, ..duel })
    }

    fn fresh(terms: Terms, role: Role, round: u32) -> Duel {
        let game = Match::new(terms.variant.start()).with_clock(terms.clock);
        let ledger = Ledger { round, ..Ledger::default() };
        Duel { terms, role, ledger, game, theirs: TurnOffers::default(), acknowledged: None }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// How many entries there are.
    pub fn length(&self) -> usize {
        self.ledger.entries.len()
    }

    pub fn side(&self, role: Role) -> Side {
        let swapped = (role == Role::Guest) != (self.ledger.round % 2 == 1);
        if swapped { !self.terms.host } else { self.terms.host }
    }

    /// The game as it stands, without names. A move that crossed a resignation comes before it, and
    /// of two resignations that crossed, the host's counts.
    pub fn game(&self) -> Match {
        let mut game = self.game.clone();
        if let Some(&role) = self.ledger.resigned.first() {
            let _ = game.resign(self.side(role));
        }
        game
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() || !self.ledger.resigned.is_empty()
    }

    /// Whether a move was made in this position before, and taken back.
    pub fn was_taken_back(&self, mv: Move) -> bool {
        self.game.tree().child(self.game.head(), mv).is_some()
    }

    /// Whether this player is to move.
    pub fn has_turn(&self) -> bool {
        !self.is_over() && self.game.position().turn() == self.side(self.role)
    }

    /// Whether the game is over, and the friend knows all of it.
    pub fn is_settled(&self) -> bool {
        self.is_over() && self.is_known()
    }

    fn is_known(&self) -> bool {
        (self.acknowledged.as_ref()).is_some_and(|acknowledged| {
            acknowledged.0 == self.length() && acknowledged.1 == self.ledger.resigned
        })
    }

    /// What a side had left when the turn began.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.game.time_left(side)
    }

    pub fn thinking(&self) -> Duration {
        Duration::from_millis(self.ledger.thinking)
    }

    /// Records how long this player has thought in this turn. That may lose the game.
    pub fn think(&mut self, so_far: Duration) {
        let side = self.side(self.role);
        if !self.has_turn() || !self.game.is_on_clock(side) {
            return;
        }
        if self.time_left(side).is_some_and(|left| so_far >= left) {
            let _ = self.append(LedgerEntry::OutOfTime);
        } else {
            self.ledger.thinking = so_far.as_millis() as u64;
        }
    }

    /// Makes this player's move, if it is one.
    pub fn play(&mut self, mv: Move) {
        if self.has_turn() {
            let _ = self.append(LedgerEntry::Move(mv.to_string(), self.ledger.thinking));
        }
    }

    pub fn resign(&mut self) {
        if !self.is_over() {
            self.ledger.resigned.insert(self.role);
        }
    }

    /// Whether this player may offer or accept something. Each offer can be made once a turn.
    pub fn may_want(&self, offer: Offer) -> bool {
        let TurnOffers { wants, refuses } = &self.ledger.stance;
        self.fits(offer) && !wants.contains(&offer) && !refuses.contains(&offer)
    }

    /// Makes an offer, or accepts the friend's.
    pub fn want(&mut self, offer: Offer) {
        if self.may_want(offer) {
            self.ledger.stance.wants.insert(offer);
            self.grant();
        }
    }

    pub fn refuse(&mut self, offer: Offer) {
        if self.may_want(offer) && self.theirs.wants.contains(&offer) {
            self.ledger.stance.refuses.insert(offer);
        }
    }

    /// What the friend waits to have answered.
    pub fn offer(&self) -> Option<Offer> {
        let open = |&offer: &Offer| self.may_want(offer) && offer != Offer::TakeBack(self.role);
        self.theirs.wants.iter().copied().find(open)
    }

    /// What this player waits to have answered.
    pub fn asked(&self) -> Option<Offer> {
        self.ledger.stance.wants.iter().copied().find(|&offer| self.awaits(offer))
    }

    /// What the friend has turned down in this turn.
    pub fn refused(&self) -> Vec<Offer> {
        self.ledger.stance.wants.intersection(&self.theirs.refuses).copied().collect()
    }

    /// The next game, once both want it.
    pub fn rematch(&self) -> Option<Duel> {
        let round = self.ledger.round.checked_add(1)?;
        self.both_want(Offer::Rematch).then(|| Duel::fresh(self.terms, self.role, round))
    }

    /// What to send on meeting, after a change, and when [`Duel::receive`] says so.
    pub fn report(&self) -> DuelReport {
        let Ledger { round, entries, resigned, stance, thinking } = &self.ledger;
        let from =
            self.acknowledged.as_ref().map_or(0, |acknowledged| acknowledged.0.min(entries.len()));
        DuelReport {
            round: *round,
            length: entries.len(),
            from,
            entries: entries[from..].iter().take(MAX_ENTRIES).cloned().collect(),
            resigned: resigned.clone(),
            offers: stance.clone(),
            thinking: *thinking,
            running: false,
        }
    }

    /// Whether a report is of this very turn.
    pub fn is_current(&self, report: &DuelReport) -> bool {
        (report.round, report.length) == (self.ledger.round, self.length())
    }

    /// Takes in what is new in the friend's report, and says whether that needs one in return.
    pub fn receive(&mut self, report: &DuelReport) -> Result<bool, Violation> {
        if report.round != self.ledger.round {
            // A friend who has begun the next game has accepted the rematch.
            if report.round.checked_sub(1) == Some(self.ledger.round) && self.awaits(Offer::Rematch)
            {
                self.theirs.wants.insert(Offer::Rematch);
            }
            return Ok(report.round < self.ledger.round);
        }
        let before = (self.length(), self.ledger.resigned.len());
        self.take_entries(report)?;
        if report.resigned.contains(&self.role) && !self.ledger.resigned.contains(&self.role) {
            return Err(Violation::Forged);
        }
        let resigns = report.resigned.contains(&!self.role) && report.length <= self.length();
        if resigns && self.ledger.resigned.insert(!self.role) {
            // A rematch was offered after another ending than this.
            self.ledger.stance.wants.remove(&Offer::Rematch);
        }
        self.acknowledged = Some((report.length, report.resigned.clone()));
        if self.is_known() {
            self.theirs.wants.extend(&report.offers.wants);
            self.theirs.refuses.extend(&report.offers.refuses);
            self.grant();
        }
        Ok(!self.is_known() || before != (self.length(), self.ledger.resigned.len()))
    }

    fn take_entries(&mut self, report: &DuelReport) -> Result<(), Violation> {
        if report.from.checked_add(report.entries.len()).is_none_or(|end| end > report.length) {
            return Err(Violation::Garbled);
        }
        let Some(known) = self.ledger.entries.get(report.from..) else { return Ok(()) };
        if known.iter().zip(&report.entries).any(|(own, theirs)| own != theirs) {
            return Err(Violation::Differs);
        }
        for entry in report.entries.iter().skip(known.len()) {
            let consented = match entry {
                LedgerEntry::Granted(offer) => self.ledger.stance.wants.contains(offer),
                LedgerEntry::Move(..) | LedgerEntry::OutOfTime => true,
            };
            let theirs = self.game.position().turn() != self.side(self.role);
            if !consented || !theirs || self.ledger.resigned.contains(&!self.role) {
                return Err(Violation::Forged);
            }
            self.append(entry.clone())?;
        }
        Ok(())
    }

    fn fits(&self, offer: Offer) -> bool {
        match offer {
            Offer::End => !self.is_over(),
            Offer::TakeBack(role) => !self.is_over() && self.steps_back(role).is_some(),
            Offer::Rematch => self.is_over(),
        }
    }

    fn awaits(&self, offer: Offer) -> bool {
        self.fits(offer)
            && self.ledger.stance.wants.contains(&offer)
            && !self.theirs.refuses.contains(&offer)
    }

    fn both_want(&self, offer: Offer) -> bool {
        self.awaits(offer) && self.theirs.wants.contains(&offer)
    }

    /// The player to move enters what both want.
    fn grant(&mut self) {
        let offer = self.theirs.wants.iter().copied().find(|&offer| self.both_want(offer));
        if self.has_turn()
            && let Some(offer) = offer
        {
            let _ = self.append(LedgerEntry::Granted(offer));
        }
    }

    /// How many moves lead back to a player's last choice.
    fn steps_back(&self, role: Role) -> Option<usize> {
        let earlier = self.game.played().iter().rev().skip(1);
        let mut positions = earlier.map(|&id| self.game.tree()[id].position);
        let choice =
            positions.position(|at| at.turn() == self.side(role) && at.legal_moves().len() > 1);
        choice.map(|steps| steps + 1)
    }

    /// Changes nothing if the rules refuse the entry.
    fn append(&mut self, entry: LedgerEntry) -> Result<(), Violation> {
        let mover = self.game.position().turn();
        let done = match &entry {
            _ if self.game.outcome().is_some() => None,
            LedgerEntry::Move(text, spent) => self.make(text, Duration::from_millis(*spent)),
            LedgerEntry::OutOfTime if !self.game.is_on_clock(mover) => None,
            LedgerEntry::OutOfTime => self.game.end(Ending::Time(mover)).ok(),
            LedgerEntry::Granted(Offer::End) => self.game.agree().ok(),
            LedgerEntry::Granted(Offer::TakeBack(role)) => self.steps_back(*role).map(|steps| {
                for _ in 0..steps {
                    self.game.undo();
                }
                self.game.drop_undone();
            }),
            LedgerEntry::Granted(Offer::Rematch) => None,
        };
        done.ok_or(Violation::Illegal)?;
        self.ledger.entries.push(entry);
        (self.ledger.stance, self.theirs, self.ledger.thinking) = Default::default();
        Ok(())
    }

    fn make(&mut self, text: &str, spent: Duration) -> Option<()> {
        let position = self.game.position();
        let left = match self.time_left(position.turn()).zip(self.terms.clock) {
            Some((left, clock)) => left.checked_sub(spent)? + clock.increment(),
            None => Duration::ZERO,
        };
        // One spelling only, which also bounds what the friend can have stored here.
        self.game.play(position.parse_move(text).ok().filter(|mv| mv.to_string() == text)?).ok()?;
        self.game.set_clock(self.game.head(), left);
        Some(())
    }
}
