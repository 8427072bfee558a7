//! Keeping two copies of a game equal, whatever becomes of the messages. No clock and no I/O.
//!
//! A game is a list of entries to which only the player to move may add, so two lists never differ
//! but in length. What the other player does meanwhile, which is to wish, refuse or resign, goes
//! into sets that only grow. The caller has one duty: to store the [`Ledger`] before it sends a
//! [`Report`] of it.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::message::{Entry, MOST_ENTRIES, Report, Stance, Wish};
use super::terms::{Role, Terms};
use crate::game::{Ending, Match};
use crate::rules::{Move, Side};

/// What a player must not forget of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    round: u32,
    entries: Vec<Entry>,
    resigned: BTreeSet<Role>,
    stance: Stance,
    /// The milliseconds that this player has thought since the last entry.
    thinking: u64,
}

/// What no honest program sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Breach {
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
    theirs: Stance,
    /// The length and the resignations in the friend's last report.
    heard: Option<(usize, BTreeSet<Role>)>,
}

impl Duel {
    /// Plays a ledger through the rules. The default one is that of a new game.
    pub fn resume(terms: Terms, role: Role, ledger: Ledger) -> Result<Duel, Breach> {
        let mut duel = Duel::fresh(terms, role, ledger.round);
        ledger.entries.iter().try_for_each(|entry| duel.append(entry.clone()))?;
        Ok(Duel { ledger, ..duel })
    }

    fn fresh(terms: Terms, role: Role, round: u32) -> Duel {
        let mut game = Match::new(terms.variant.start());
        terms.clock.into_iter().for_each(|clock| game.set_time_control(clock));
        let ledger = Ledger { round, ..Ledger::default() };
        Duel { terms, role, ledger, game, theirs: Stance::default(), heard: None }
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

    /// Whether this player is to move.
    pub fn has_turn(&self) -> bool {
        !self.is_over() && self.game.position().turn() == self.side(self.role)
    }

    /// Whether the game is over, and the friend knows all of it.
    pub fn is_settled(&self) -> bool {
        self.is_over() && self.is_known()
    }

    fn is_known(&self) -> bool {
        (self.heard.as_ref())
            .is_some_and(|heard| heard.0 == self.length() && heard.1 == self.ledger.resigned)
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
        match self.time_left(side).filter(|_| self.has_turn() && self.game.is_on_clock(side)) {
            Some(left) if so_far >= left => _ = self.append(Entry::OutOfTime),
            Some(_) => self.ledger.thinking = so_far.as_millis() as u64,
            None => {}
        }
    }

    /// Makes this player's move, if it is one.
    pub fn play(&mut self, mv: Move) {
        if self.has_turn() {
            let _ = self.append(Entry::Move(mv.to_string(), self.ledger.thinking));
        }
    }

    pub fn resign(&mut self) {
        if !self.is_over() {
            self.ledger.resigned.insert(self.role);
        }
    }

    /// Whether this player may offer or accept something. Each wish can be made once a turn.
    pub fn may_want(&self, wish: Wish) -> bool {
        let Stance { wants, refuses } = &self.ledger.stance;
        self.fits(wish) && !wants.contains(&wish) && !refuses.contains(&wish)
    }

    /// Makes an offer, or accepts the friend's.
    pub fn want(&mut self, wish: Wish) {
        if self.may_want(wish) {
            self.ledger.stance.wants.insert(wish);
            self.grant();
        }
    }

    pub fn refuse(&mut self, wish: Wish) {
        if self.may_want(wish) && self.theirs.wants.contains(&wish) {
            self.ledger.stance.refuses.insert(wish);
        }
    }

    /// What the friend waits to have answered.
    pub fn offer(&self) -> Option<Wish> {
        let open = |&wish: &Wish| self.may_want(wish) && wish != Wish::TakeBack(self.role);
        self.theirs.wants.iter().copied().find(open)
    }

    /// What this player waits to have answered.
    pub fn asked(&self) -> Option<Wish> {
        self.ledger.stance.wants.iter().copied().find(|&wish| self.awaits(wish))
    }

    /// What the friend has turned down in this turn.
    pub fn refused(&self) -> Vec<Wish> {
        self.ledger.stance.wants.intersection(&self.theirs.refuses).copied().collect()
    }

    /// The next game, once both want it.
    pub fn rematch(&self) -> Option<Duel> {
        let round = self.ledger.round.checked_add(1)?;
        self.both_want(Wish::Rematch).then(|| Duel::fresh(self.terms, self.role, round))
    }

    /// What to send on meeting, after a change, and when [`Duel::hear`] says so.
    pub fn report(&self) -> Report {
        let Ledger { round, entries, resigned, stance, thinking } = &self.ledger;
        let from = self.heard.as_ref().map_or(0, |heard| heard.0.min(entries.len()));
        Report {
            round: *round,
            length: entries.len(),
            from,
            entries: entries[from..].iter().take(MOST_ENTRIES).cloned().collect(),
            resigned: resigned.clone(),
            stance: stance.clone(),
            thinking: *thinking,
            running: false,
        }
    }

    /// Whether a report is of this very turn.
    pub fn is_current(&self, report: &Report) -> bool {
        (report.round, report.length) == (self.ledger.round, self.length())
    }

    /// Takes in what is new in the friend's report, and says whether that needs one in return.
    pub fn hear(&mut self, report: &Report) -> Result<bool, Breach> {
        if report.round != self.ledger.round {
            // A friend who has begun the next game has accepted the rematch.
            if report.round.checked_sub(1) == Some(self.ledger.round) && self.awaits(Wish::Rematch)
            {
                self.theirs.wants.insert(Wish::Rematch);
            }
            return Ok(report.round < self.ledger.round);
        }
        let before = (self.length(), self.ledger.resigned.len());
        self.take_entries(report)?;
        if report.resigned.contains(&self.role) && !self.ledger.resigned.contains(&self.role) {
            return Err(Breach::Forged);
        }
        let resigns = report.resigned.contains(&!self.role) && report.length <= self.length();
        if resigns && self.ledger.resigned.insert(!self.role) {
            // A rematch was wished for after another ending than this.
            self.ledger.stance.wants.remove(&Wish::Rematch);
        }
        self.heard = Some((report.length, report.resigned.clone()));
        if self.is_known() {
            self.theirs.wants.extend(&report.stance.wants);
            self.theirs.refuses.extend(&report.stance.refuses);
            self.grant();
        }
        Ok(!self.is_known() || before != (self.length(), self.ledger.resigned.len()))
    }

    fn take_entries(&mut self, report: &Report) -> Result<(), Breach> {
        if report.from.checked_add(report.entries.len()).is_none_or(|end| end > report.length) {
            return Err(Breach::Garbled);
        }
        let Some(known) = self.ledger.entries.get(report.from..) else { return Ok(()) };
        if known.iter().zip(&report.entries).any(|(own, theirs)| own != theirs) {
            return Err(Breach::Differs);
        }
        for entry in report.entries.iter().skip(known.len()) {
            let consented = match entry {
                Entry::Granted(wish) => self.ledger.stance.wants.contains(wish),
                Entry::Move(..) | Entry::OutOfTime => true,
            };
            let theirs = self.game.position().turn() != self.side(self.role);
            if !consented || !theirs || self.ledger.resigned.contains(&!self.role) {
                return Err(Breach::Forged);
            }
            self.append(entry.clone())?;
        }
        Ok(())
    }

    fn fits(&self, wish: Wish) -> bool {
        match wish {
            Wish::End => !self.is_over(),
            Wish::TakeBack(role) => !self.is_over() && self.steps_back(role).is_some(),
            Wish::Rematch => self.is_over(),
        }
    }

    fn awaits(&self, wish: Wish) -> bool {
        self.fits(wish)
            && self.ledger.stance.wants.contains(&wish)
            && !self.theirs.refuses.contains(&wish)
    }

    fn both_want(&self, wish: Wish) -> bool {
        self.awaits(wish) && self.theirs.wants.contains(&wish)
    }

    /// The player to move enters what both want.
    fn grant(&mut self) {
        let wish = self.theirs.wants.iter().copied().find(|&wish| self.both_want(wish));
        if let Some(wish) = wish.filter(|_| self.has_turn()) {
            let _ = self.append(Entry::Granted(wish));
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
    fn append(&mut self, entry: Entry) -> Result<(), Breach> {
        let mover = self.game.position().turn();
        let done = match &entry {
            _ if self.game.outcome().is_some() => None,
            Entry::Move(text, spent) => self.make(text, Duration::from_millis(*spent)),
            Entry::OutOfTime if !self.game.is_on_clock(mover) => None,
            Entry::OutOfTime => self.game.end(Ending::Time(mover)).ok(),
            Entry::Granted(Wish::End) => self.game.agree().ok(),
            Entry::Granted(Wish::TakeBack(role)) => self.steps_back(*role).map(|steps| {
                (0..steps).for_each(|_| _ = self.game.undo());
                self.game.drop_undone();
            }),
            Entry::Granted(Wish::Rematch) => None,
        };
        done.ok_or(Breach::Illegal)?;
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
