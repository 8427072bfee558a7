//! A match against a distant friend. Every change goes into the shared game, and the document
//! follows that, so a document that a kill has left behind catches up by itself.

use std::time::Duration;

use super::friend::{Friend, Network, Signal};
use super::play::Live;
use super::request::{Event, Request};
use super::{Document, Workers};
use crate::net::{Duel, Wish};
use crate::rules::Move;
use crate::store::Slot;

impl Live {
    /// A new game with a friend. It is saved at once, so that an invitation outlasts a restart.
    pub fn begin_with(friend: Friend) -> Live {
        Live::with_friend(fresh_document(&friend), friend)
    }

    /// A saved game with a friend.
    pub fn with_friend(document: Document, friend: Friend) -> Live {
        let mut live = Live::new(document);
        (live.friend, live.paused) = (Some(friend), false);
        live.follow_friend();
        if let Some(duel) = live.friend().map(Friend::duel).filter(|duel| duel.has_turn()) {
            let thinking = duel.thinking();
            live.show_thinking(thinking);
        }
        live.take_events();
        live
    }

    pub fn friend(&self) -> Option<&Friend> {
        self.friend.as_ref()
    }

    /// Opens the line to the friend, if there is one.
    pub fn connect(&mut self, network: Network) {
        if let Some(friend) = &mut self.friend {
            friend.connect(network);
            self.document.play();
        }
    }

    /// See [`Friend::close`].
    pub fn hang_up(&mut self) {
        self.friend.iter_mut().for_each(Friend::close);
    }

    /// Makes a finished game one like any other, although the friend has not confirmed its end.
    pub fn release_friend(&mut self) {
        self.friend.iter_mut().for_each(Friend::release);
    }

    /// Whether a game with a friend is under way, so that the engine must not help.
    pub fn is_contested(&self) -> bool {
        self.friend.is_some() && !self.is_over()
    }

    /// Whether the game waits for the friend to come or to move.
    pub fn awaits_friend(&self) -> bool {
        self.friend().is_some_and(|friend| !(friend.contact().met && friend.duel.has_turn()))
            && !self.is_over()
    }

    /// Whether this can be offered to the friend now.
    pub fn may_want(&self, wish: Wish) -> bool {
        // The keys go with the end of a game, so a friend who has left cannot come back for another.
        self.friend().is_some_and(|friend| {
            let is_there = friend.is_connected() || wish != Wish::Rematch;
            friend.contact().met && is_there && friend.duel.may_want(wish)
        })
    }

    /// The wish to have this player's last move back.
    pub fn take_back(&self) -> Option<Wish> {
        let wish = Wish::TakeBack(self.friend()?.contact().role);
        self.may_want(wish).then_some(wish)
    }

    pub(super) fn ask_friend(&mut self, request: Request) {
        match request {
            Request::Move(mv) if self.awaits_person() => self.send_move(mv),
            Request::Undo => self.take_back().into_iter().for_each(|wish| self.want(wish)),
            Request::Offer(_) | Request::Agree => self.want(Wish::End),
            Request::Want(wish) => self.want(wish),
            Request::Refuse(wish) => self.act(|duel| duel.refuse(wish)),
            Request::Resign(_) => self.act(Duel::resign),
            Request::Move(_)
            | Request::Redo
            | Request::Hint
            | Request::Pause(_)
            | Request::Seat(_) => {}
        }
    }

    pub(super) fn send_move(&mut self, mv: Move) {
        self.record_thinking();
        self.act(|duel| duel.play(mv));
    }

    fn want(&mut self, wish: Wish) {
        if self.may_want(wish) {
            self.act(|duel| duel.want(wish));
        }
    }

    pub(super) fn act(&mut self, act: impl FnOnce(&mut Duel)) {
        if let Some(friend) = self.friend.as_mut().filter(|friend| friend.contact().met) {
            act(&mut friend.duel);
            self.follow_friend();
        }
    }

    pub(super) fn hear_friend(&mut self) {
        if self.friend.as_mut().is_some_and(Friend::listen) {
            self.follow_friend();
        }
        let Some(friend) = &mut self.friend else { return };
        let is_kept = self.document.is_safe() && !self.document.is_busy();
        if let Some(next) = friend.duel.rematch().filter(|_| is_kept) {
            friend.duel = next;
            friend.signals.push(Signal::Began);
            self.document = fresh_document(friend);
        }
        self.events.extend(friend.signals.drain(..).map(Event::Friend));
        if let Some(thinking) = friend.take_thinking().filter(|_| !friend.duel.has_turn()) {
            self.show_thinking(thinking);
        }
    }

    /// Stores the shared game and tells the friend. Returns when to try a failed write again.
    pub(super) fn tell_friend(&mut self, now: Duration, workers: &Workers) -> Option<Duration> {
        let clock = (self.clock.is_running() && !self.awaits_friend()).then(|| self.used());
        let friend = self.friend.as_mut()?;
        let is_whole = self.document.is_safe();
        let retry = friend.store(now, (self.document.path()?, is_whole), clock, &workers.saver);
        if is_whole {
            friend.tidy(&workers.saver);
        }
        retry
    }

    /// Sets the clock of the side to move.
    fn show_thinking(&mut self, thinking: Duration) {
        self.clock.take();
        if self.game().time_control().is_some() && self.game().thinking() != thinking {
            self.document.play().set_thinking(thinking);
        }
    }

    fn follow_friend(&mut self) {
        let Some(shared) = self.friend().map(Friend::game) else { return };
        let own = self.game();
        // A name that the player has changed among the saved games stays.
        let unnamed =
            |side| own.player(side).name.is_empty() && own.player(side) != shared.player(side);
        if let Some(side) = self.person().map(|own| !own).filter(|&side| unnamed(side)) {
            self.document.play().set_player(side, shared.player(side).clone());
            self.events.push(Event::Changed);
        }
        let own = self.game();
        let kept =
            own.moves().zip(shared.moves()).take_while(|(own, theirs)| own == theirs).count();
        if (kept, kept, own.outcome()) == (own.turns(), shared.turns(), shared.outcome()) {
            return;
        }
        let moved = kept == own.turns() && kept < shared.turns();
        let game = self.document.play();
        while game.turns() > kept || game.ending().is_some() && game.undone() == 0 {
            game.undo();
        }
        game.drop_undone();
        for &id in &shared.played()[kept + 1..] {
            let node = &shared.tree()[id];
            if let (Some(Ok(())), Some(left)) = (node.mv.map(|mv| game.play(mv)), node.clock) {
                game.set_clock(game.head(), left);
            }
        }
        shared.ending().into_iter().for_each(|ending| _ = game.end(ending));
        game.set_thinking(Duration::ZERO);
        self.begin_turn(if moved { Event::Moved } else { Event::Changed });
    }
}

fn fresh_document(friend: &Friend) -> Document {
    let mut game = friend.game();
    game.details_mut().date = Some(jiff::ZonedDateTime::now().date());
    let mut document = Document::opened(game, Some(Slot::fresh(&friend.folders)), None);
    document.play();
    document
}
